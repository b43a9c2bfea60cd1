//! A match that is being played, against the clock.

use spacewar_rules::{
    Applies, Change, Controls, Error, Game, Observer, Parameter, PerShip, RuleSet, Rules, Scene,
    Setup,
};
use spacewar_timeline::Timeline;

use crate::pace::Pace;
use crate::preferences::Preferences;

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
    /// A Listener in a terminal, where the game moves only when stepped.
    Experiment,
}

pub struct Session {
    pub purpose: Purpose,
    pub process: Process,
    /// What System 46's `db` holds in place of the players' switches.
    pub forced: Option<PerShip<Controls>>,
    timeline: Timeline,
    pace: Pace,
    /// The game when this round was set up, which has the parameters that it took.
    round_start: Game,
    /// Whether the players have dismissed the coming round's introduction.
    introduced: bool,
}

impl Session {
    pub fn new(purpose: Purpose, setup: Setup, pilots: PerShip<String>) -> Session {
        let timeline = Timeline::new(setup, pilots);
        Session {
            purpose,
            process: Process::Running,
            forced: None,
            round_start: timeline.game().clone(),
            timeline,
            pace: Pace::new(),
            introduced: false,
        }
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub fn game(&self) -> &Game {
        self.timeline.game()
    }

    pub fn rules(&self) -> RuleSet {
        self.game().rule_set()
    }

    /// The game as players should see it: once a round is over, the next one about to start.
    pub fn upcoming(&self) -> Game {
        let mut game = self.game().clone();
        if game.round_is_over() {
            game.apply(Change::Restart).ok();
        }
        game
    }

    /// How far through the latest tick the clock is, from 0 to 1.
    pub fn phase(&self) -> f32 {
        self.pace.phase()
    }

    /// Whether a parameter has been changed, and will not take effect until the next round.
    pub fn is_pending(&self, parameter: &Parameter) -> bool {
        parameter.applies == Applies::NextRound
            && self.game().value(parameter) != self.round_start.value(parameter)
    }

    /// Whether System 303's introduction is up, and no tick will be played until a start key.
    pub fn is_introducing(&self) -> bool {
        self.rules() == RuleSet::System303
            && self.purpose == Purpose::Match
            && matches!(self.process, Process::Running | Process::Frozen)
            && !self.introduced
            && (self.game().round_ticks() == 0 || self.game().round_is_over())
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
        self.process == Process::Running && !self.is_introducing() && !self.timeline.is_full()
    }

    /// Lets real time pass. Call [`tick_if_due`](Self::tick_if_due) until it has caught up.
    pub fn wait(&mut self, seconds: f32, preferences: &Preferences) {
        if self.is_moving() {
            self.pace.wait(seconds, preferences.speed);
        }
    }

    pub fn tick_if_due(
        &mut self,
        preferences: &Preferences,
        scene: &mut Scene,
        controls: impl FnOnce() -> PerShip<Controls>,
    ) -> bool {
        let due = self.pace.is_due() && self.is_moving();
        if due {
            self.step(controls(), scene);
            self.pace.begin_tick(self.rules(), scene, preferences.uneven_pace);
        }
        due
    }

    /// Plays one tick, whatever the clock and the process are doing.
    pub fn step(&mut self, controls: PerShip<Controls>, observer: &mut impl Observer) {
        if self.game().round_is_over() {
            self.round_start = self.game().clone();
        }
        self.timeline.step(self.forced.unwrap_or(controls), observer);
        self.introduced = false;
    }

    pub fn apply(&mut self, change: Change) -> Result<(), Error> {
        self.timeline.apply(change)?;
        if change == Change::Restart {
            self.round_start = self.game().clone();
            self.introduced = false;
        }
        Ok(())
    }
}
