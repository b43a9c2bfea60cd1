//! The bar under a replay, and its keys.

use egui::{
    Align, Align2, Button, Layout, Rect, Sense, Stroke, Ui, UiBuilder, WidgetInfo, pos2, vec2,
};
use spacewar_rules::Rules;

use super::Window;
use super::pages::Page;
use super::theme::{self, DIM, FLASH, PANEL, RULE, SMALL, TEXT};
use crate::input::Intent;
use crate::session::Process;
use crate::{library, words};

pub const BAR_HEIGHT: f32 = 76.0;

impl Window {
    /// Opens a replay file, or says why not and changes nothing.
    pub(super) fn watch(&mut self, name: &str) {
        match library::open(&*self.machine.host, name) {
            Ok((replay, torn)) => {
                self.chosen_game = self.chosen_game();
                self.shelf.open = None;
                self.machine.watch(replay);
                self.pages.close_all();
                self.settle_in();
                self.machine.warnings.extend(torn);
            }
            Err(failure) => self.captions.warn(format!("{failure:#}")),
        }
    }

    /// Reads ahead in the replay, and tells of a fault once it is found.
    pub(super) fn scout(&mut self) -> bool {
        let Some(viewing) = self.machine.session.viewing.as_mut().filter(|it| !it.is_scouted())
        else {
            return false;
        };
        let known = viewing.reel.fault().is_some();
        viewing.scout();
        self.machine
            .warnings
            .extend(viewing.reel.fault().filter(|_| !known).map(ToString::to_string));
        true
    }

    /// Space plays or pauses, left and right step, and up and down go to just before a death.
    pub(super) fn steer_replay(&mut self, intent: Intent) {
        let Some(viewing) = &self.machine.session.viewing else { return };
        let (tick, run_up) =
            (viewing.game().tick(), 2 * u64::from(viewing.game().rule_set().ticks_per_second()));
        let mut cues = viewing.reel.deaths().iter().map(|&(death, _)| death.saturating_sub(run_up));
        let (to, process) = match intent {
            Intent::Confirm if viewing.is_at_end() => (0, Process::Running),
            Intent::Confirm if self.machine.session.process == Process::Running => {
                (tick, Process::Frozen)
            }
            Intent::Confirm => (tick, Process::Running),
            Intent::Left => (tick.saturating_sub(1), Process::Frozen),
            Intent::Right => (tick + 1, Process::Frozen),
            Intent::Up => (
                cues.rfind(|&cue| cue + run_up / 2 < tick).unwrap_or(0),
                self.machine.session.process,
            ),
            Intent::Down => (
                cues.find(|&cue| cue > tick).unwrap_or(viewing.ticks()),
                self.machine.session.process,
            ),
            Intent::Back => return self.pages.open(Page::Pause),
        };
        self.machine.session.process = process;
        self.seek(to);
    }

    fn seek(&mut self, tick: u64) {
        if tick != self.machine.session.game().tick() {
            self.machine.seek(tick);
            self.captions.forget_places();
        }
    }

    pub(super) fn show_replay_bar(&mut self, ui: &mut Ui, rect: Rect) {
        let Some(viewing) = &self.machine.session.viewing else { return };
        let (rules, tick, ticks, speed) =
            (viewing.game().rule_set(), viewing.game().tick(), viewing.ticks(), viewing.speed);
        let (upper, lower) = rect.shrink2(vec2(16.0, 6.0)).split_top_bottom_at_y(rect.top() + 36.0);
        let (painter, level) = (ui.painter(), upper.center().y);
        let x =
            |tick: u64| upper.left() + upper.width() * (tick as f64 / ticks.max(1) as f64) as f32;
        painter.rect_filled(rect, 0.0, PANEL);
        painter.hline(upper.left()..=x(viewing.reel.scouted()), level, Stroke::new(4.0, RULE));
        painter.hline(upper.left()..=x(tick), level, Stroke::new(4.0, DIM));
        // The first ship's deaths are marked above the bar and the second's below, one to a pixel at most.
        let mut marked = [f32::MIN; 2];
        for &(death, seat) in viewing.reel.deaths() {
            if x(death) >= marked[seat as usize] + 1.0 {
                marked[seat as usize] = x(death);
                let side = [-1.0, 1.0][seat as usize];
                let ends = [4.0, 12.0].map(|away| pos2(x(death), level + side * away));
                painter.line_segment(ends, Stroke::new(2.0, theme::ship_colour(seat)));
            }
        }
        painter.circle_filled(pos2(x(tick), level), 7.0, FLASH);
        let time =
            format!("{} / {}  tick {tick}", words::clock(rules, tick), words::clock(rules, ticks));
        if lower.width() > 720.0 {
            painter.text(
                lower.center() + vec2(40.0, 0.0),
                Align2::CENTER_CENTER,
                time,
                theme::font(SMALL),
                DIM,
            );
        }

        let bar =
            ui.interact(upper.expand2(vec2(12.0, 0.0)), ui.scope_id().with("bar"), Sense::DRAG);
        bar.widget_info(|| WidgetInfo::labeled(egui::Role::Slider, true, "Position"));
        let playing = self.machine.session.is_moving();
        if let Some(at) = bar.interact_pointer_pos() {
            self.machine.session.process = Process::Frozen;
            self.seek(
                (f64::from((at.x - upper.left()) / upper.width()).clamp(0.0, 1.0) * ticks as f64)
                    .round() as u64,
            );
        }

        let button = |ui: &mut Ui, words: &str| {
            ui.add(
                Button::new(theme::text(words, SMALL, TEXT))
                    .sense(Sense::CLICK)
                    .min_size(vec2(30.0, 26.0)),
            )
            .clicked()
        };
        let left = &mut ui.new_child(
            UiBuilder::new().max_rect(lower).layout(Layout::left_to_right(Align::Center)),
        );
        for (words, intent) in [
            ("←", Intent::Left),
            (if playing { "Pause" } else { "Play " }, Intent::Confirm),
            ("→", Intent::Right),
        ] {
            if button(left, words) {
                self.steer_replay(intent);
            }
        }
        if lower.width() > 520.0 {
            let slower = button(left, "−");
            left.label(theme::text(words::speed(speed), SMALL, DIM));
            let steps = isize::from(button(left, "+")) - isize::from(slower);
            self.machine.session.viewing.iter_mut().for_each(|viewing| viewing.change_speed(steps));
        }
        let right = &mut ui.new_child(
            UiBuilder::new().max_rect(lower).layout(Layout::right_to_left(Align::Center)),
        );
        let pages = [("Menu", Page::Pause), ("Film", Page::Film), ("Take over", Page::TakeOver)];
        for (words, page) in pages.into_iter().take(if lower.width() > 520.0 { 3 } else { 1 }) {
            if button(right, words) {
                self.pages.open(page);
            }
        }
    }
}
