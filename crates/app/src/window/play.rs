//! Starting, running, painting and leaving a match.

use egui::{Rect, Ui};
use spacewar_net::Status;
use spacewar_rules::{Change, Event, PerShip, RuleSet, Rules, Seat, Setup};

use super::pages::{Page, Pages};
use super::stage::Placement;
use super::{Window, captions, coach, inspector, path, status};
use crate::players::{DEMONSTRATORS, Player, Players};
use crate::session::{Process, Purpose, Session};
use crate::{effects, introduction, presets, words};

/// The most columns that System 303's introduction is set in, and its margin.
const INTRODUCTION: (usize, usize) = (76, 4);

impl Window {
    /// Whether there is more than the title page's demonstration.
    pub(super) fn in_match(&self) -> bool {
        self.machine.session.purpose != Purpose::Demonstration
    }

    /// It gives way to a page that needs its place.
    pub(super) fn shows_inspector(&self) -> bool {
        self.inspecting && self.in_match() && !self.pages.iter().any(Page::is_docked)
    }

    /// Whether the open pages let the game go on.
    pub(super) fn is_running(&self) -> bool {
        self.pages.iter().all(|page| match page {
            Page::Listener => self.listener.listener.wishes.run_while_typing,
            Page::Parameters => self.runs_under_panel,
            _ => !self.in_match(),
        })
    }

    /// Starts a match, or the title page and what plays behind it.
    pub(super) fn begin(&mut self, purpose: Purpose, setup: Setup, players: Players) {
        let on_title = !self.in_match();
        self.machine.begin(purpose, setup, players);
        if self.in_match() || !on_title {
            self.pages = Pages::at_start(purpose);
        }
        self.settle_in();
    }

    /// The game in play, or the one from before a lesson, a replay or a room.
    pub(super) fn chosen_game(&self) -> Setup {
        let session = &self.machine.session;
        if matches!(session.purpose, Purpose::Lesson | Purpose::Replay | Purpose::Online) {
            self.chosen_game.clone()
        } else {
            session.setup()
        }
    }

    pub(super) fn show_title(&mut self) {
        self.begin(Purpose::Demonstration, self.chosen_game(), DEMONSTRATORS);
    }

    pub(super) fn play_the_computer(&mut self) {
        let players = PerShip::new(Player::Human, Player::Computer(self.preferences.opponent));
        self.begin(Purpose::Match, self.chosen_game(), players);
    }

    /// Makes the window ready for the machine's new session.
    pub(super) fn settle_in(&mut self) {
        self.machine.bindings.learn(self.machine.host.layout());
        self.machine.session.wins_needed = self.preferences.wins_needed;
        self.round = self.machine.session.certain().score().round();
        self.studio.film = None;
        self.captions.clear();
        self.switches.release_all();
        self.last_frame = None;
        self.read_presets();
        self.update_address();
    }

    pub(super) fn read_presets(&mut self) {
        let rules = self.machine.session.rules();
        self.presets = presets::all(self.machine.host.store(), rules).unwrap_or_else(|failure| {
            self.captions.warn(format!("{failure:#}"));
            rules.presets().to_vec()
        });
    }

    pub(super) fn adopt(&mut self, setup: &Setup) {
        if let Err(refusal) = self.machine.adopt(setup) {
            self.captions.warn(refusal.to_string());
        }
    }

    pub(super) fn next_round(&mut self) {
        self.machine.session.process = Process::Running;
        if let Err(refusal) = self.machine.apply(Change::Restart) {
            self.captions.warn(refusal.to_string());
        }
    }

    /// Plays the ticks that fall due in `elapsed` seconds.
    pub(super) fn play(&mut self, elapsed: f32) {
        let (machine, mut events) = (&mut self.machine, Vec::new());
        let starting = self.switches.fire_or(introduction::SHIFT_KEYS, &machine.bindings);
        let mut elapsed = elapsed;
        loop {
            if machine.session.is_introducing() && starting {
                machine.session.end_introduction();
                machine.redraw();
                self.switches.forget_taps();
            }
            machine.session.wait(std::mem::take(&mut elapsed), &self.preferences);
            let controls = || {
                machine.held = self.switches.controls(&machine.bindings);
                machine.held
            };
            if !machine.session.tick_if_due(&self.preferences, &mut machine.picture.scene, controls)
            {
                break;
            }
            machine.picture.show(machine.session.game());
            events.extend(&machine.picture.scene.events);
            if machine.session.is_giving_notice() {
                machine.redraw();
            }
        }
        if !machine.session.is_moving() || machine.session.is_giving_notice() {
            self.switches.forget_taps();
        }
        machine.renew_demonstration();
        if self.in_match() {
            events.into_iter().for_each(|event| self.react(event));
        }
    }

    /// Sounds or explains something that has happened.
    pub(super) fn react(&mut self, event: Event) {
        let (rules, volume) =
            (self.machine.session.rules(), self.preferences.volume as f32 / 100.0);
        let host = &mut self.machine.host;
        match event {
            _ if volume == 0.0 => {}
            Event::Tone(tone) => host.sound(tone, volume),
            _ if rules == RuleSet::Pdp1 && self.preferences.pdp1_sounds => {
                effects::tones(event).for_each(|tone| host.sound(tone, volume * effects::RESTRAINT))
            }
            _ => {}
        }
        if self.preferences.status {
            self.captions.explain(&self.machine.session, &event);
        }
    }

    pub(super) fn paint_game(&mut self, ui: &Ui, room: Rect) -> Placement {
        let (game, status) =
            (self.machine.session.upcoming(), self.in_match() && self.preferences.status);
        let (backdrop, inspecting) = (self.backdrop(), self.shows_inspector());
        // The inspector shows a tick exactly, and nothing between two.
        let phase = self.machine.session.phase().filter(|_| !inspecting);
        let footer = self.footer(ui.input(|input| input.time));
        let look = self.look();
        let Window { machine, stage, preferences, .. } = self;
        machine.picture.monitor.set_backdrop(&backdrop);
        let layout = status.then(|| status::Layout::new(room, machine.picture.aspect()));
        let picture = layout.as_ref().map_or(room, |layout| layout.picture);
        let placement = stage.paint(ui, picture, &mut machine.picture, look, phase);

        let visible = !machine.hides_bodies();
        let Session { players, lesson, .. } = &machine.session;
        if visible && inspecting {
            inspector::paint_overlay(ui.painter(), &placement, machine, look);
        }
        if visible && (inspecting || lesson.is_some() || preferences.path.is_drawn(&game)) {
            let people =
                Seat::BOTH.into_iter().filter(|&seat| inspecting || players[seat] == Player::Human);
            let seconds = if lesson.is_some() { path::LESSON_SECONDS } else { path::FIGHT_SECONDS };
            path::paint(ui.painter(), &placement, &game, people, seconds, look);
        }
        if let Some((_, attempt)) = lesson {
            coach::paint(ui.painter(), &placement, attempt, &game, &machine.bindings);
        }
        if let Some(layout) = &layout {
            status::paint(
                ui.painter(),
                layout,
                &machine.session.certain(),
                &machine.session,
                &machine.bindings,
            );
        }
        if visible
            && machine.session.purpose != Purpose::Demonstration
            && !machine.session.is_finished()
        {
            captions::paint_name_tags(ui.painter(), &placement, &game, &machine.session, look);
        }
        let keyless = layout.is_some_and(|layout| !layout.beside) && self.pages.is_empty();
        if let Some(words) = footer.or_else(|| self.first_keys().filter(|_| keyless)) {
            captions::paint_footer(ui.painter(), &placement, &words);
        }
        placement
    }

    /// The keys, at the start of a match in a window that has no room for them beside the picture.
    fn first_keys(&self) -> Option<String> {
        const SECONDS: u64 = 8;
        let (session, bindings) = (&self.machine.session, &self.machine.bindings);
        let early = session.game().tick() < SECONDS * u64::from(session.rules().ticks_per_second());
        let people = Seat::BOTH.into_iter().filter(|&seat| session.players[seat] == Player::Human);
        let line = |seat| {
            format!(
                "{}: {}",
                words::owner(session.rules(), session.players, seat),
                words::keys(bindings, seat)
            )
        };
        let wanted = early && !bindings.touch && session.is_recorded() && !session.is_introducing();
        Some(Vec::from_iter(people.map(line)).join("\n"))
            .filter(|lines| wanted && !lines.is_empty())
    }

    /// Why nothing is moving. A hiccup on the network is over before it could be read.
    fn footer(&mut self, now: f64) -> Option<String> {
        const HICCUP: f64 = 0.5;
        let session = &self.machine.session;
        let Some(online) = &session.online else { return words::halt(session).map(str::to_owned) };
        let flowing = online.peer.status() == Status::Playing;
        self.room.last_flowing = if flowing { now } else { self.room.last_flowing };
        let worth_saying = (flowing || now > self.room.last_flowing + HICCUP)
            && !self.pages.has(Page::Room)
            && self.pages.top() != Some(Page::Pause);
        let watching = (online.peer.table().is_some() && online.seat().is_none())
            .then(|| "Watching".to_owned());
        words::room(session).filter(|_| worth_saying).or(watching)
    }

    /// The text behind the Lisp Machine's sprites.
    fn backdrop(&self) -> Vec<String> {
        let (session, grid) = (&self.machine.session, self.machine.picture.text_grid());
        if session.is_introducing() {
            let columns = grid[0].saturating_sub(2 * INTRODUCTION.1).min(INTRODUCTION.0);
            let lines = introduction::lines(&self.machine.bindings, session.players, columns);
            let (left, above) = ((grid[0] - columns) / 2, grid[1].saturating_sub(lines.len()) / 2);
            let indented = lines.iter().map(|line| format!("{:left$}{line}", ""));
            std::iter::repeat_n(String::new(), above).chain(indented).collect()
        } else if session.rules() == RuleSet::System46 {
            self.listener.screenful(grid, self.pages.top() == Some(Page::Listener))
        } else {
            Vec::new()
        }
    }
}
