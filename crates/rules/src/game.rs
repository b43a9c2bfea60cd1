//! What every rule set can do, and a game whose rule set is chosen at run time.

use serde::Serialize;

use crate::{
    Arena, Controls, Error, Observer, Parameter, PerShip, RuleSet, Scene, Score, Seat, Setting,
    Setup, ShipView, Supplies, TorpedoView, Value, lisp_machine, pdp1,
};

/// Something other than controls that is done to a game, between two ticks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    /// A parameter takes a new value. It tells when that has an effect.
    Set(Setting),
    /// The round ends as it stands and a new one is set up. A round that has had no tick is set up
    /// again without being counted.
    Restart,
    /// A Lisp Machine game gets another sun, for the rest of the round.
    MakeSun {
        /// In units.
        x: i64,
        /// In units.
        y: i64,
    },
}

/// A game of Spacewar in progress.
pub trait Rules: Clone {
    /// Which game this is.
    fn rule_set(&self) -> RuleSet;

    /// Plays one tick.
    fn step<O: Observer>(&mut self, controls: PerShip<Controls>, observer: &mut O);

    /// Makes a change, or refuses it and changes nothing.
    fn apply(&mut self, change: Change) -> Result<(), Error>;

    /// A parameter's value as last set. One of another rule set gives its default.
    fn value(&self, parameter: &Parameter) -> Value;

    /// Ticks played since the game began.
    fn tick(&self) -> u64;

    /// Ticks played in this round.
    fn round_ticks(&self) -> u64;

    /// Whether the next tick will end this round and be the first of another.
    fn round_is_over(&self) -> bool;

    /// The results of the rounds before this one.
    fn score(&self) -> Score;

    /// A ship as the players see it.
    fn ship(&self, seat: Seat) -> ShipView;

    /// Visits each torpedo in flight.
    fn each_torpedo(&self, visit: impl FnMut(TorpedoView));

    /// The physics in round numbers.
    fn arena(&self) -> Arena;

    /// Replaces all that chance has decided and the players have not seen, so that this copy of a game
    /// tells nothing of the real one's luck. The seed should come from [`RuleSet::derive_seed`].
    fn reseed(&mut self, seed: u64);

    /// What each ship would start a round with now.
    fn full_supplies(&self) -> Supplies;

    /// A hash of everything but the parameters that decides how the game goes on.
    fn fingerprint(&self) -> u64;

    /// The picture that the next tick would draw with no control held, for a game that has none yet.
    fn preview(&self) -> Scene {
        let mut scene = Scene::default();
        self.clone().step(PerShip::default(), &mut scene);
        scene.events.clear();
        scene
    }
}

/// A game under any rule set.
#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "a box would make every copy allocate")]
pub enum Game {
    /// Spacewar! 3.1.
    Pdp1(pdp1::Game),
    /// System 46 or System 303.
    LispMachine(lisp_machine::Game),
}

/// Evaluates an expression with the rule set's own type out of a [`Game`], so that a loop inside
/// is compiled for each rule set and chooses only once.
#[macro_export]
macro_rules! with_rules {
    ($game:expr, $rules:pat => $body:expr) => {
        match $game {
            $crate::Game::Pdp1($rules) => $body,
            $crate::Game::LispMachine($rules) => $body,
        }
    };
}

/// A game's state in the original's own units, with the fields of the recordings.
#[derive(Debug, Serialize)]
#[serde(untagged)]
pub enum State {
    /// Spacewar! 3.1.
    Pdp1(pdp1::State),
    /// System 46 or System 303.
    LispMachine(lisp_machine::State),
}

impl Game {
    /// The start of a new game with this one's rule set and present parameters, and seed 0.
    pub fn setup(&self) -> Setup {
        let mut setup = Setup::new(self.rule_set());
        let parameters = self.rule_set().parameters().iter();
        setup.extend(
            parameters.filter_map(|parameter| parameter.accept(self.value(parameter)).ok()),
        );
        setup
    }

    /// The state, for printing.
    pub fn state(&self) -> State {
        match self {
            Game::Pdp1(game) => State::Pdp1(game.state()),
            Game::LispMachine(game) => State::LispMachine(game.state()),
        }
    }
}

impl Rules for Game {
    fn rule_set(&self) -> RuleSet {
        with_rules!(self, game => game.rule_set())
    }

    fn step<O: Observer>(&mut self, controls: PerShip<Controls>, observer: &mut O) {
        with_rules!(self, game => game.step(controls, observer))
    }

    fn apply(&mut self, change: Change) -> Result<(), Error> {
        with_rules!(self, game => game.apply(change))
    }

    fn value(&self, parameter: &Parameter) -> Value {
        with_rules!(self, game => game.value(parameter))
    }

    fn tick(&self) -> u64 {
        with_rules!(self, game => game.tick())
    }

    fn round_ticks(&self) -> u64 {
        with_rules!(self, game => game.round_ticks())
    }

    fn round_is_over(&self) -> bool {
        with_rules!(self, game => game.round_is_over())
    }

    fn each_torpedo(&self, visit: impl FnMut(TorpedoView)) {
        with_rules!(self, game => game.each_torpedo(visit))
    }

    fn arena(&self) -> Arena {
        with_rules!(self, game => game.arena())
    }

    fn reseed(&mut self, seed: u64) {
        with_rules!(self, game => game.reseed(seed))
    }

    fn score(&self) -> Score {
        with_rules!(self, game => game.score())
    }

    fn ship(&self, seat: Seat) -> ShipView {
        with_rules!(self, game => game.ship(seat))
    }

    fn full_supplies(&self) -> Supplies {
        with_rules!(self, game => game.full_supplies())
    }

    fn fingerprint(&self) -> u64 {
        with_rules!(self, game => game.fingerprint())
    }
}
