//! One game's episodes, one after another.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use spacewar_pilots::{Kind, Pilot};
use spacewar_rules::{Controls, Game, PerShip, RoundResult, Rules, Seat, Setup, with_rules};
use spacewar_timeline::Timeline;

use crate::{Observation, Optics, Task};

/// All that it takes to play an episode again.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct History {
    /// The game's seed and the pilots' come from this.
    pub entropy: u64,
    /// Of each tick, those of a random start among them.
    pub controls: Vec<PerShip<Controls>>,
}

impl History {
    pub(crate) fn setup(&self, task: &Task) -> Setup {
        task.setup.clone().with_derived_seed(self.entropy)
    }

    /// The text of its replay file.
    pub fn replay(&self, task: &Task) -> String {
        let name = |seat| {
            task.opponent.filter(|it| it.1 == seat).map_or("learner", |it| it.0.name()).to_owned()
        };
        let mut timeline = Timeline::new(self.setup(task), PerShip::from_fn(name));
        self.controls.iter().for_each(|&controls| timeline.step(controls, &mut ()));
        timeline.replay().to_string()
    }
}

/// A lane as plain data: its episode before this one, and this one.
pub type Saved = [History; 2];

/// One of a batch's games.
#[derive(Clone, Debug)]
pub struct Lane {
    game: Game,
    opponent: Option<Pilot>,
    pub(crate) history: History,
    pub(crate) previous: History,
}

/// How a step left an episode.
#[derive(Clone, Copy, Default)]
pub(crate) struct Outcome {
    /// The first seat's. The second's is its negative.
    pub reward: f32,
    pub terminated: bool,
    pub truncated: bool,
}

/// A well-mixed number from another.
pub(crate) fn mix(number: u64) -> u64 {
    SplitMix64::seed_from_u64(number).next_u64()
}

impl Lane {
    pub(crate) fn new(task: &Task, entropy: u64) -> Lane {
        let history = History { entropy, controls: Vec::new() };
        let opponent = task.opponent.map(|(kind, seat)| Pilot::new(kind, seat, entropy));
        let mut lane = Lane {
            game: history.setup(task).start(),
            opponent,
            history,
            previous: History::default(),
        };
        if task.random_start > 0 {
            lane.scatter(1 + mix(!entropy) % u64::from(task.random_start));
        }
        lane
    }

    /// Flies both ships at random, and takes back all but the first half of a flight that ends badly.
    fn scatter(&mut self, ticks: u64) {
        let start = self.game.clone();
        let mut pilots =
            PerShip::from_fn(|seat| Pilot::new(Kind::Random, seat, !self.history.entropy));
        for _ in 0..ticks {
            let mut controls = PerShip::from_fn(|seat| pilots[seat].controls(&self.game));
            controls = controls.map(|held| held - Controls::FIRE - Controls::HYPERSPACE);
            self.game.step(controls, &mut ());
            self.history.controls.push(controls);
            if self.game.round_is_over()
                || Seat::BOTH.iter().any(|&seat| self.game.ship(seat).state.is_dead())
            {
                self.history.controls.truncate(self.history.controls.len() / 2);
                self.game = start;
                return self
                    .history
                    .controls
                    .iter()
                    .for_each(|&controls| self.game.step(controls, &mut ()));
            }
        }
    }

    /// Begins the next episode, which has other luck.
    pub(crate) fn reset(&mut self, task: &Task) {
        let finished = std::mem::replace(self, Lane::new(task, mix(self.history.entropy)));
        self.previous = finished.history;
        self.history.controls.reserve(self.previous.controls.len());
    }

    /// Plays a saved lane again. The opponent goes through the same thoughts, and so flies on as it would have.
    pub fn restore(task: &Task, [previous, history]: Saved) -> Lane {
        let mut lane = Lane { previous, ..Lane::new(task, history.entropy) };
        let every_tick = Task { frame_skip: 1, ..task.clone() };
        for &controls in history.controls.iter().skip(lane.history.controls.len()) {
            lane.step(&every_tick, controls);
        }
        lane
    }

    /// As plain data.
    pub fn save(&self) -> Saved {
        [self.previous.clone(), self.history.clone()]
    }

    /// This episode so far, or the whole of the one before.
    pub fn history(&self, previous: bool) -> &History {
        if previous { &self.previous } else { &self.history }
    }

    /// Whether its episode is over, and the next has yet to begin.
    #[inline]
    pub fn has_ended(&self, task: &Task) -> bool {
        self.game.round_is_over() || self.game.tick() >= task.max_ticks
    }

    #[inline]
    pub(crate) fn step(&mut self, task: &Task, mut controls: PerShip<Controls>) -> Outcome {
        with_rules!(&mut self.game, game => {
            for _ in 0..task.frame_skip {
                if let (Some(pilot), Some((_, seat))) = (&mut self.opponent, task.opponent) {
                    controls[seat] = pilot.controls(game);
                }
                game.step(controls, &mut ());
                self.history.controls.push(controls);
                let terminated = game.round_is_over();
                if terminated || game.tick() >= task.max_ticks {
                    let reward = match RoundResult::of(PerShip::from_fn(|seat| game.ship(seat).state.is_dead())) {
                        RoundResult::Win(Seat::First) => 1.0,
                        RoundResult::Win(Seat::Second) => -1.0,
                        RoundResult::Draw => 0.0,
                    };
                    return Outcome { reward, terminated, truncated: !terminated };
                }
            }
        });
        Outcome::default()
    }

    #[inline]
    pub(crate) fn observe(&self, optics: &mut Optics, seats: &[Seat], out: &mut [Observation]) {
        with_rules!(&self.game, game => optics.observe(game, seats, out))
    }
}
