//! The page over a waiting match.

use super::heading;
use crate::session::Process;
use crate::window::Window;
use crate::window::menu::Menu;

impl Window {
    pub(super) fn pause_page(&mut self, menu: &mut Menu) {
        heading(menu, "Paused");
        if menu.action("Resume", "") {
            self.machine.set_process(Process::Running);
            self.pages.back();
        }
        if let Some(&(lesson, _)) = self.machine.session.lesson.as_ref() {
            self.try_again_row(menu, lesson);
            return self.other_lessons_row(menu);
        }
        if menu.action(
            "Next round",
            "End this round as it stands. If one ship is dead, the other wins it.",
        ) {
            self.next_round();
            self.pages.back();
        }
        menu.gap();
        self.common_rows(menu);
        menu.gap();
        if menu.action("Leave the match", "Back to the first page.") {
            self.show_title();
        }
    }
}
