//! The page over a waiting match.

use super::{Page, heading, paragraph};
use crate::session::Process;
use crate::window::Window;
use crate::window::menu::Menu;
use crate::words;

impl Window {
    pub(super) fn pause_page(&mut self, menu: &mut Menu) {
        let watching =
            self.machine.session.online.as_ref().is_some_and(|online| online.seat().is_none());
        heading(menu, if watching { "Watching" } else { "Paused" });
        words::room(&self.machine.session).iter().for_each(|news| paragraph(menu, news));
        if menu.action("Resume", "") {
            self.machine.set_process(Process::Running);
            self.resume();
        }
        if self.machine.session.viewing.is_some() {
            return self.replay_rows(menu);
        }
        if let Some(&(lesson, _)) = self.machine.session.lesson.as_ref() {
            self.try_again_row(menu, lesson);
            return self.other_lessons_row(menu);
        }
        if !watching
            && menu.action(
                "Next round",
                "End this round as it stands. If one ship is dead, the other wins it.",
            )
        {
            self.next_round();
            self.resume();
        }
        menu.gap();
        self.inspector_row(menu);
        self.common_rows(menu);
        menu.gap();
        if menu.action("Leave the match", "Back to the first page.") {
            self.leave();
        }
    }

    pub(super) fn inspector_row(&mut self, menu: &mut Menu) {
        let label = if self.inspecting { "Close the inspector" } else { "Inspector" };
        if menu.action(label, "See inside the machine. The I key opens it in play.") {
            self.toggle_inspector();
        }
    }

    /// From the pause page it leaves the game halted, with nothing over the picture.
    pub(in crate::window) fn toggle_inspector(&mut self) {
        self.inspecting ^= true;
        if self.inspecting && self.pages.top() == Some(Page::Pause) {
            if self.machine.session.online.is_none() {
                self.machine.set_process(Process::Frozen);
            }
            self.pages.back();
        }
    }
}
