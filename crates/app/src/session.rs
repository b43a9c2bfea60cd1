//! A match that is being played, against the clock.

use anyhow::Result;
use spacewar_net::{Goal, Table};
use spacewar_pilots::{Pilot, duel};
use spacewar_rules::{
    Applies, Change, Controls, Game, Observer, Parameter, PerShip, RuleSet, Rules, Scene, Seat,
    Setup, Supplies, Value,
};
use spacewar_school::{Attempt, Lesson, Progress};
use spacewar_timeline::Timeline;

use crate::online::Online;
use crate::pace::Pace;
use crate::players::{Player, Players, lone_human};
use crate::preferences::Preferences;
use crate::viewing::Viewing;

/// Seconds for which a round waits while people find their ships.
const NOTICE: f32 = 1.2;

/// The state of the Lisp Machine's game process, which we give the PDP-1 too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Process {
    Running,
    /// Halted, with everything visible.
    Frozen,
    /// Halted, with every body hidden.
    Stopped,
    /// System 303's program is loaded, and has no window yet.
    Loaded,
}

/// Who a session is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// To be looked at, behind the title page. It is not recorded.
    Demonstration,
    /// People at the window.
    Match,
    /// A person at flight school. It is not recorded.
    Lesson,
    /// A person watching a replay.
    Replay,
    /// A player or a watcher in a room.
    Online,
    /// A Listener in a terminal, where the game moves only when stepped.
    Experiment,
}

pub struct Session {
    pub purpose: Purpose,
    pub players: Players,
    /// The wins that end the match.
    pub wins_needed: Option<u64>,
    pub lesson: Option<(&'static Lesson, Attempt)>,
    /// With this, the game is the replay's and the timeline stays empty.
    pub viewing: Option<Viewing>,
    /// With this, the game and the timeline are the room's, once it has answered.
    pub online: Option<Box<Online>>,
    pub process: Process,
    /// What System 46's `db` holds in place of the players' switches.
    pub forced: Option<PerShip<Controls>>,
    timeline: Timeline,
    pilots: PerShip<Option<Pilot>>,
    pace: Pace,
    /// The game when this round was set up, which has the parameters that it took.
    round_start: Game,
    /// Whether the players have dismissed the coming round's introduction.
    introduced: bool,
    /// Seconds for which they have been shown its ships.
    noticed: f32,
    /// The tick at which the players sat down.
    began: u64,
}

impl Session {
    pub fn new(purpose: Purpose, setup: Setup, players: Players) -> Session {
        Session::on(
            Timeline::new(setup, players.map(|player| player.to_string())),
            purpose,
            players,
        )
    }

    /// Goes on from where a timeline has got to.
    pub fn on(timeline: Timeline, purpose: Purpose, players: Players) -> Session {
        let seed = timeline.replay().setup().seed();
        let pilots = PerShip::from_fn(|seat| match players[seat] {
            Player::Computer(kind) => Some(Pilot::new(kind, seat, seed)),
            Player::Human | Player::Remote => None,
        });
        Session {
            purpose,
            players,
            pilots,
            wins_needed: None,
            lesson: None,
            viewing: None,
            online: None,
            noticed: 0.0,
            began: timeline.game().tick(),
            process: Process::Running,
            forced: None,
            round_start: timeline.game().clone(),
            timeline,
            pace: Pace::new(),
            introduced: false,
        }
    }

    pub fn table(&self) -> Option<&Table> {
        self.online.as_ref()?.peer.table()
    }

    pub fn timeline(&self) -> &Timeline {
        self.table().map_or(&self.timeline, Table::timeline)
    }

    pub fn is_recorded(&self) -> bool {
        matches!(self.purpose, Purpose::Match | Purpose::Experiment)
            || self.table().is_some_and(Table::is_live)
    }

    /// Online, its last few ticks may rest on a guess.
    pub fn game(&self) -> &Game {
        let elsewhere = self.viewing.as_ref().map(Viewing::game).or(self.table().map(Table::game));
        elsewhere.unwrap_or(self.timeline.game())
    }

    /// The game to take scores and fates from, which nothing can undo.
    pub fn certain(&self) -> Game {
        self.table().map_or_else(|| self.upcoming(), |table| table.timeline().game().clone())
    }

    /// The parameters as last set, though online they may be still on their way.
    pub fn setup(&self) -> Setup {
        self.table().map_or_else(|| self.game().setup(), Table::intended)
    }

    pub fn value(&self, parameter: &Parameter) -> Value {
        self.table().map_or(self.game().value(parameter), |table| table.intended().value(parameter))
    }

    pub fn rules(&self) -> RuleSet {
        self.game().rule_set()
    }

    /// The game as players should see it: once a round is over, the next one about to start.
    pub fn upcoming(&self) -> Game {
        let mut game = self.game().clone();
        if game.round_is_over() && self.viewing.is_none() {
            game.apply(Change::Restart).ok();
        }
        game
    }

    /// How far through the latest tick the clock is, from 0 to 1. A halted replay or room is at a tick exactly.
    pub fn phase(&self) -> Option<f32> {
        match &self.online {
            Some(online) => online.ticking.then(|| online.peer.phase()),
            None => (self.viewing.is_none() || self.is_moving()).then(|| self.pace.phase()),
        }
    }

    /// Whether a parameter has been changed, and will not take effect until the next round.
    pub fn is_pending(&self, parameter: &Parameter) -> bool {
        parameter.applies == Applies::NextRound
            && self.online.is_none()
            && self.game().value(parameter) != self.round_start.value(parameter)
    }

    /// What the ships had at the start of the round that is shown.
    pub fn full_supplies(&self) -> Supplies {
        let local = self.viewing.is_none() && self.online.is_none() && !self.game().round_is_over();
        if local { &self.round_start } else { self.game() }.full_supplies()
    }

    /// The wins that end a match that people are in.
    pub fn wins_to_end(&self) -> Option<u64> {
        match self.table().map(|table| table.terms().goal()) {
            Some(Goal::Wins(wins)) => Some(wins),
            _ => self.wins_needed.filter(|_| self.has_people()),
        }
    }

    /// Who has won the match.
    pub fn winner(&self) -> Option<Seat> {
        let least = match self.table() {
            Some(table) => table.settled().over.then_some(0)?,
            None => self.wins_needed.filter(|_| self.is_before_round())?,
        };
        let wins = self.certain().score().wins;
        Seat::BOTH.into_iter().find(|&seat| wins[seat] >= least && wins[seat] > wins[seat.other()])
    }

    /// Whether the match has been won, or the lesson passed or failed.
    pub fn is_finished(&self) -> bool {
        let judged =
            |(_, attempt): &(_, Attempt)| !matches!(attempt.progress(), Progress::Flying { .. });
        let over = self.table().is_some_and(|table| table.settled().over);
        over || self.winner().is_some() || self.lesson.as_ref().is_some_and(judged)
    }

    /// Enters the end of the last round, which no further tick will.
    pub fn close(&mut self) {
        if self.game().round_is_over() {
            self.apply(Change::Restart).ok();
        }
    }

    /// Whether this is a match with a person in it.
    pub fn has_people(&self) -> bool {
        self.purpose == Purpose::Match && self.players.0.contains(&Player::Human)
    }

    /// Whether people are playing, and the next tick is the first of a round.
    fn is_before_round(&self) -> bool {
        self.has_people() && (self.game().round_ticks() == 0 || self.game().round_is_over())
    }

    /// Whether System 303's introduction is up, and no tick will be played until a start key.
    pub fn is_introducing(&self) -> bool {
        self.rules() == RuleSet::System303
            && matches!(self.process, Process::Running | Process::Frozen)
            && !self.introduced
            && self.is_before_round()
            && self.winner().is_none()
    }

    /// Whether the next round waits, for its introduction or for people to find their ships.
    pub fn is_giving_notice(&self) -> bool {
        if let Some(table) = self.table() {
            return table.game().round_ticks() == 0;
        }
        let just_taken_over = self.began == self.game().tick() && self.has_people();
        self.noticed < NOTICE
            && (self.is_before_round() || just_taken_over)
            && self.winner().is_none()
    }

    /// The round is set up after its introduction, so changes made while reading apply to it.
    pub fn end_introduction(&mut self) {
        if self.game().round_ticks() == 0
            && self.rules().parameters().iter().any(|it| self.is_pending(it))
        {
            self.apply(Change::Restart).ok();
        }
        self.introduced = true;
    }

    pub fn is_moving(&self) -> bool {
        self.process == Process::Running
            && !self.is_introducing()
            && !self.is_finished()
            && !self.viewing.as_ref().is_some_and(Viewing::is_at_end)
            && !self.timeline.is_full()
    }

    /// Lets real time pass. Call [`tick_if_due`](Self::tick_if_due) until it has caught up.
    pub fn wait(&mut self, seconds: f32, preferences: &Preferences) {
        match (self.is_moving(), self.is_giving_notice()) {
            (true, true) => self.noticed += seconds * preferences.speed.max(1.0),
            (true, false) => self
                .pace
                .wait(seconds, self.viewing.as_ref().map_or(preferences.speed, |it| it.speed)),
            (false, _) => {}
        }
    }

    pub fn tick_if_due(
        &mut self,
        preferences: &Preferences,
        scene: &mut Scene,
        controls: impl FnOnce() -> PerShip<Controls>,
    ) -> bool {
        if !self.pace.is_due() || !self.is_moving() || self.is_giving_notice() {
            return false;
        }
        match &mut self.viewing {
            Some(Viewing { place, reel, .. }) => {
                place.step(reel.replay(), scene);
            }
            None => self.play(controls(), scene),
        }
        self.pace.begin_tick(self.rules(), scene, preferences.uneven_pace);
        true
    }

    fn play(&mut self, mut controls: PerShip<Controls>, scene: &mut Scene) {
        // A person who is alone may use either set of keys.
        if let Some((seat, _)) = lone_human(self.players) {
            controls[seat] = controls[Seat::First] | controls[Seat::Second];
        }
        self.step(controls, scene);
        if let Some((_, attempt)) = &mut self.lesson {
            attempt.watch(self.timeline.game(), &scene.events);
        }
    }

    /// Plays one tick, whatever the clock and the process are doing. The controls are for people's seats.
    pub fn step(&mut self, mut controls: PerShip<Controls>, observer: &mut impl Observer) {
        let unwatched =
            self.purpose != Purpose::Experiment && !self.players.0.contains(&Player::Human);
        if unwatched && self.game().round_ticks() >= duel::round_limit(self.rules()) {
            self.apply(Change::Restart).ok();
        }
        let game = self.timeline.game();
        if game.round_is_over() {
            self.round_start = game.clone();
        }
        for seat in Seat::BOTH {
            controls[seat] =
                self.pilots[seat].as_mut().map_or(controls[seat], |pilot| pilot.controls(game));
        }
        if let Some((_, attempt)) = &mut self.lesson {
            controls[Seat::Second] = attempt.instructor(game);
        }
        self.timeline.step(self.forced.unwrap_or(controls), observer);
        (self.introduced, self.noticed) = (false, 0.0);
    }

    /// The ticks played so far, in the game and in the pilots' heads.
    pub fn work_done(&self) -> u64 {
        self.game().tick() + self.pilots.iter().flatten().map(Pilot::simulated_ticks).sum::<u64>()
    }

    pub fn apply(&mut self, change: Change) -> Result<()> {
        if let Some(online) = &mut self.online {
            return Ok(online.order(change.into())?);
        }
        self.timeline.apply(change)?;
        if change == Change::Restart {
            self.round_start = self.game().clone();
            (self.introduced, self.noticed) = (false, 0.0);
        }
        Ok(())
    }
}
