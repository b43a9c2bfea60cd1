//! Flight school: the list of lessons, the briefing before each and the verdict after.

use spacewar_school::{LESSONS, Lesson, Progress};

use super::{Page, heading, paragraph};
use crate::window::Window;
use crate::window::menu::Menu;
use crate::words;

impl Window {
    pub(super) fn school_page(&mut self, menu: &mut Menu) {
        heading(menu, "Flight school");
        for lesson in &LESSONS {
            let mark = if self.records.lessons.contains(lesson.name) { "✓" } else { "·" };
            if menu.action(&format!("{mark} {}", lesson.title), "") {
                self.start_lesson(lesson);
            }
        }
        self.back_row(menu);
    }

    pub(super) fn start_lesson(&mut self, lesson: &'static Lesson) {
        self.chosen_game = self.chosen_game();
        self.machine.begin_lesson(lesson);
        self.settle_in();
        self.pages.close_all();
        self.pages.open(Page::Briefing);
    }

    pub(super) fn briefing_page(&mut self, menu: &mut Menu) {
        let Some(&(lesson, _)) = self.machine.session.lesson.as_ref() else {
            return self.pages.back();
        };
        heading(menu, lesson.title);
        paragraph(menu, &words::with_keys(lesson.briefing, &self.machine.bindings));
        if menu.action("Start", "") {
            self.pages.back();
        }
        self.other_lessons_row(menu);
    }

    pub(super) fn verdict_page(
        &mut self,
        menu: &mut Menu,
        lesson: &'static Lesson,
        progress: Progress,
    ) {
        let next = LESSONS.iter().skip_while(|other| other.name != lesson.name).nth(1);
        let (passed, remark) = match progress {
            Progress::Passed { praise } => (true, praise),
            Progress::Failed { hint } => (false, hint),
            Progress::Flying { .. } => return,
        };
        heading(menu, if passed { "Passed" } else { "Not yet" });
        paragraph(menu, &words::with_keys(remark, &self.machine.bindings));
        match next.filter(|_| passed) {
            Some(next) if menu.action("Next lesson", "") => self.start_lesson(next),
            None if passed && menu.action("Play the computer", "") => self.play_the_computer(),
            _ => {}
        }
        self.try_again_row(menu, lesson);
        self.other_lessons_row(menu);
    }

    pub(super) fn try_again_row(&mut self, menu: &mut Menu, lesson: &'static Lesson) {
        if menu.action("Try again", "") {
            self.start_lesson(lesson);
            self.pages.back();
        }
    }

    pub(super) fn other_lessons_row(&mut self, menu: &mut Menu) {
        if menu.action("Other lessons", "") {
            self.show_title();
            self.pages.open(Page::School);
        }
    }
}
