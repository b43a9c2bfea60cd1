//! Starting, running, painting and leaving a match.

use eframe::egui::{Rect, Ui};
use spacewar_rules::{Change, Event, PerShip, Rules};

use super::pages::{Page, Pages};
use super::{Window, captions, status};
use crate::session::Session;
use crate::words;

impl Window {
    pub(super) fn in_match(&self) -> bool {
        !self.pages.contains(Page::Title)
    }

    pub(super) fn is_running(&self) -> bool {
        self.pages.is_empty() || !self.in_match()
    }

    pub(super) fn start_match(&mut self, pilots: PerShip<String>) {
        self.begin(pilots);
        self.pages = Pages::default();
    }

    /// Leaves any match, or starts the title page's backdrop afresh.
    pub(super) fn show_title(&mut self) {
        self.begin(PerShip::default());
        if self.in_match() {
            self.pages = Pages::at(Page::Title);
        }
    }

    fn begin(&mut self, pilots: PerShip<String>) {
        self.keep_match(true);
        let setup = self.setup.clone();
        let setup =
            if self.seed_given { setup } else { setup.with_derived_seed(self.host.entropy()) };
        self.session = Session::new(setup, pilots);
        self.stage.start(self.session.scene());
        self.captions.clear();
        self.keyboard.release_all();
        self.last_frame = None;
    }

    pub(super) fn next_round(&mut self) {
        let round = self.session.game().score().round();
        if let Err(refusal) = self.session.apply(Change::Restart) {
            self.captions.warn(refusal.to_string());
        }
        self.announce_result_since(round);
    }

    pub(super) fn keep_match(&mut self, over: bool) {
        if self.in_match()
            && let Err(failure) = self.host.keep(self.session.timeline(), over)
        {
            self.captions.warn(format!("{failure:#}"));
        }
    }

    /// Plays the ticks that fall due in `elapsed` seconds.
    pub(super) fn play(&mut self, elapsed: f32) {
        let (in_match, rules) = (self.in_match(), self.session.rules());
        let round = self.session.game().score().round();
        self.session.wait(elapsed, &self.preferences);
        while let Some(scene) =
            self.session.tick_if_due(&self.preferences, || self.keyboard.controls(&self.bindings))
        {
            self.stage.show(scene);
            for event in scene.events.iter().filter(|_| in_match) {
                match *event {
                    Event::Tone(tone) if self.preferences.sound => self.host.sound(tone),
                    _ if self.preferences.status => self.captions.explain(rules, event),
                    _ => {}
                }
            }
        }
        self.announce_result_since(round);
    }

    fn announce_result_since(&mut self, round: u64) {
        let score = self.session.game().score();
        let wanted = score.round() != round && self.in_match() && self.preferences.status;
        if let Some(result) = score.latest.filter(|_| wanted) {
            self.captions.announce(words::result(self.session.rules(), result));
        }
    }

    pub(super) fn paint_game(&mut self, ui: &Ui, room: Rect) {
        let status = self.in_match() && self.preferences.status;
        let layout = status.then(|| status::Layout::new(room, self.stage.aspect()));
        let picture = layout.as_ref().map_or(room, |layout| layout.picture);
        let placement = self.stage.paint(ui, picture, self.preferences.look, self.session.phase());
        if let Some(layout) = &layout {
            status::paint(ui.painter(), layout, self.session.game(), &self.bindings);
            captions::paint_name_tags(ui.painter(), &placement, self.session.game());
        }
        self.captions.paint(ui.painter(), &placement);
    }
}
