//! The machine that people sit at: a session, its screen and the platform. The window and the
//! Listener both work it.

use anyhow::{Context, Result};
use spacewar_display::{Monitor, SpriteFont};
use spacewar_net::Address;
use spacewar_pilots::Kind;
use spacewar_rules::{Change, Controls, PerShip, RuleSet, Rules, Scene, Setup};
use spacewar_school::Lesson;
use spacewar_timeline::{Replay, Timeline};

use crate::chart::Chart;
use crate::host::Host;
use crate::input::Bindings;
use crate::library;
use crate::picture::Picture;
use crate::players::{DEMONSTRATORS, Player, Players};
use crate::sealed::Sealed;
use crate::session::{Process, Purpose, Session};
use crate::viewing::Viewing;

pub struct Machine {
    pub host: Box<dyn Host>,
    pub session: Session,
    pub picture: Picture,
    pub bindings: Bindings,
    /// What the players held at the latest tick.
    pub held: PerShip<Controls>,
    /// Troubles that the user has yet to be told of.
    pub warnings: Vec<String>,
    /// A room that a link has named, for the window to enter.
    pub invitation: Option<Address>,
    /// In a kiosk, who plays when a visitor starts a game. Without them it is the visitor against the computer.
    pub kiosk: Option<Option<Players>>,
    /// The seed that every session of one rule set takes, if the user gave one.
    seed: Option<(RuleSet, u64)>,
}

impl Machine {
    pub fn new(
        mut host: Box<dyn Host>,
        purpose: Purpose,
        setup: Setup,
        players: Players,
        seed_given: bool,
    ) -> Machine {
        let seed = seed_given.then(|| (setup.rules(), setup.seed()));
        let session = Session::new(purpose, seeded(&mut *host, seed, setup), players);
        let mut machine = Machine {
            host,
            session,
            picture: Picture::default(),
            bindings: Bindings::default(),
            held: PerShip::default(),
            warnings: Vec::new(),
            invitation: None,
            kiosk: None,
            seed,
        };
        machine.redraw();
        machine
    }

    /// The machine that a command or a link asks for: at a match if it has pilots, unless it is a kiosk.
    pub fn asked_for(
        host: Box<dyn Host>,
        setup: Setup,
        seed_given: bool,
        pilots: Option<Players>,
        kiosk: bool,
    ) -> Machine {
        let (purpose, players) = pilots
            .filter(|_| !kiosk)
            .map_or((Purpose::Demonstration, DEMONSTRATORS), |pilots| (Purpose::Match, pilots));
        Machine {
            kiosk: kiosk.then_some(pilots),
            ..Machine::new(host, purpose, setup, players, seed_given)
        }
    }

    /// Cuts a kiosk off from files and the network, once the operator's own have been read.
    pub fn sealed(self) -> Machine {
        if self.kiosk.is_some() {
            Machine { host: Box::new(Sealed(self.host)), ..self }
        } else {
            self
        }
    }

    /// Starts a long demonstration afresh between two rounds, so that its history never grows large.
    pub fn renew_demonstration(&mut self) {
        const TICKS: u64 = 20_000;
        let (session, game) = (&self.session, self.session.game());
        if session.purpose == Purpose::Demonstration
            && game.tick() > TICKS
            && game.round_ticks() < 5
        {
            self.begin(Purpose::Demonstration, session.setup(), session.players);
        }
    }

    /// Ends this session and begins another.
    pub fn begin(&mut self, purpose: Purpose, setup: Setup, players: Players) {
        let session = Session::new(purpose, self.seeded(setup), players);
        self.sit_down(session);
    }

    pub(crate) fn seeded(&mut self, setup: Setup) -> Setup {
        seeded(&mut *self.host, self.seed, setup)
    }

    pub fn begin_lesson(&mut self, lesson: &'static Lesson) {
        let players = PerShip::new(Player::Human, Player::Computer(Kind::Idle));
        let mut session = Session::new(Purpose::Lesson, lesson.setup(), players);
        session.lesson = Some((lesson, lesson.attempt()));
        self.sit_down(session);
    }

    pub fn watch(&mut self, replay: Replay) {
        let mut session =
            Session::new(Purpose::Replay, replay.setup().clone(), library::players(&replay));
        session.viewing = Some(Viewing::new(replay));
        self.sit_down(session);
    }

    /// Turns the replay being watched into a match from this tick on. The picture stays, trails and all.
    pub fn take_over(&mut self, players: Players) {
        if let Some(Viewing { reel, place, .. }) = &self.session.viewing {
            let timeline = Timeline::taken_over(
                reel.replay(),
                place,
                players.map(|player| player.to_string()),
            );
            self.session = Session::on(timeline, Purpose::Match, players);
        }
    }

    pub(crate) fn sit_down(&mut self, session: Session) {
        self.keep(true);
        self.session = session;
        self.picture.chart = Chart::default();
        self.redraw();
    }

    /// Goes to a tick of the replay being watched, with the trails and the chart that playing would have left.
    pub fn seek(&mut self, tick: u64) {
        let (Some(Viewing { reel, place, .. }), picture) =
            (&mut self.session.viewing, &mut self.picture)
        else {
            return;
        };
        let tick = tick.min(reel.scouted());
        *place = reel.seek(tick.saturating_sub(Chart::TICKS as u64));
        picture.chart = Chart::default();
        picture.show_still(place.game().preview());
        for left in (0..tick - place.game().tick()).rev() {
            if left < Monitor::MEMORY_TICKS as u64 {
                place.step(reel.replay(), &mut picture.scene);
                picture.show(place.game());
            } else {
                place.step(reel.replay(), &mut ());
                picture.chart.add(place.game());
            }
        }
    }

    /// Hands the host what is new to record.
    pub fn keep(&mut self, over: bool) {
        if self.session.is_recorded()
            && let Err(failure) = self.host.keep(self.session.timeline(), over)
        {
            self.warnings.push(format!("{failure:#}"));
        }
    }

    pub fn apply(&mut self, change: Change) -> Result<()> {
        self.session.apply(change)?;
        if !matches!(change, Change::Set(_)) && self.session.online.is_none() {
            self.redraw();
        }
        Ok(())
    }

    /// Gives every parameter the value that it has in `setup`, which is of this rule set.
    pub fn adopt(&mut self, setup: &Setup) -> Result<()> {
        for parameter in setup.rules().parameters() {
            if setup.value(parameter) != self.session.value(parameter) {
                self.apply(Change::Set(parameter.accept(setup.value(parameter))?))?;
            }
        }
        Ok(())
    }

    pub fn set_process(&mut self, process: Process) {
        let was_hidden = self.hides_bodies();
        self.session.process = process;
        if was_hidden != self.hides_bodies() {
            self.redraw();
        }
    }

    /// Plays ticks at once, which are `drawn` or not.
    pub fn step(&mut self, ticks: u64, controls: PerShip<Controls>, drawn: bool) {
        for _ in 0..ticks {
            if drawn {
                self.session.step(controls, &mut self.picture.scene);
                self.picture.show(self.session.game());
            } else {
                self.session.step(controls, &mut ());
            }
        }
        if drawn && self.hides_bodies() {
            self.redraw();
        }
    }

    pub fn hides_bodies(&self) -> bool {
        matches!(self.session.process, Process::Stopped | Process::Loaded)
            || self.session.is_introducing()
    }

    /// Shows the game as it stands.
    pub fn redraw(&mut self) {
        let scene = self.session.game().preview();
        let blank = Scene { screen: scene.screen, tick: scene.tick, ..Scene::default() };
        self.picture.show_still(if self.hides_bodies() { blank } else { scene });
    }

    /// Replaces the Lisp Machine's sprites with those of a BDF file.
    pub fn load_font(&mut self, file: &str) -> Result<()> {
        let text = self.host.open(file, SpriteFont::MAX_BYTES)?;
        self.picture
            .monitor
            .set_font(SpriteFont::from_bdf(&text).with_context(|| file.to_owned())?);
        Ok(())
    }
}

/// A game with the seed that the user gave for its rule set, or else a new one.
fn seeded(host: &mut dyn Host, seed: Option<(RuleSet, u64)>, setup: Setup) -> Setup {
    let given = seed.filter(|&(rules, _)| rules == setup.rules());
    let seeded = given.and_then(|(_, seed)| setup.clone().with_seed(seed).ok());
    seeded.unwrap_or_else(|| setup.with_derived_seed(host.entropy()))
}
