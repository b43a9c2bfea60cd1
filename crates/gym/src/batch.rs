//! Many games, stepped together on some threads.

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};
use spacewar_rules::{Controls, PerShip, Seat};

use crate::camera::Camera;
use crate::episode::{Outcome, mix};
use crate::{FEATURES, Lane, Observation, Optics, Task};

/// When an episode that has ended gives way to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reset {
    /// At once. The step gives the new one's first observation, and the old one's last as a [`Final`].
    SameStep,
    /// In the next step, whose action is passed over.
    NextStep,
}

/// Where a step's results go. Observations and rewards are by game, then by the learner's seat.
#[expect(missing_docs, reason = "these are Gymnasium's terms")]
pub struct Buffers<'a> {
    pub observations: &'a mut [Observation],
    pub rewards: &'a mut [f32],
    pub terminated: &'a mut [bool],
    pub truncated: &'a mut [bool],
}

/// A game's number, and the last observations of the episode that it has just finished.
pub type Final = (usize, [Observation; 2]);

/// What one thread works on. It has the same games in every step.
#[repr(align(128))]
struct Share {
    lanes: Vec<Lane>,
    optics: Optics,
    finals: Vec<Final>,
    /// Made when a picture is first wanted.
    cameras: Vec<Camera>,
}

/// Many games of one task. What they do never depends on the number of threads.
pub struct Batch {
    task: Task,
    reset: Reset,
    shares: Vec<Share>,
    /// The caller's thread takes the first share.
    helpers: Option<ThreadPool>,
}

impl Batch {
    /// At least one game, on at least one thread.
    pub fn new(
        task: Task,
        games: usize,
        threads: usize,
        reset: Reset,
        seed: u64,
    ) -> Result<Batch, ThreadPoolBuildError> {
        let (optics, to_a_share) =
            (Optics::new(&task.setup.start(), task.max_ticks), games.div_ceil(threads));
        let share = |first: usize| {
            let lanes = Vec::from_iter(
                (first..games.min(first + to_a_share)).map(|game| lane(&task, seed, game)),
            );
            Share { lanes, optics: optics.clone(), finals: Vec::new(), cameras: Vec::new() }
        };
        let shares = Vec::from_iter((0..games).step_by(to_a_share).map(share));
        let helpers = (shares.len() > 1)
            .then(|| ThreadPoolBuilder::new().num_threads(shares.len() - 1).build())
            .transpose()?;
        Ok(Batch { task, reset, shares, helpers })
    }

    /// What is being played.
    pub fn task(&self) -> &Task {
        &self.task
    }

    /// The games, in order.
    pub fn lanes(&self) -> impl Iterator<Item = &Lane> {
        self.shares.iter().flat_map(|share| &share.lanes)
    }

    /// Puts saved games in place of these.
    pub fn set_lanes(&mut self, lanes: &[Lane]) {
        replace_lanes(&mut self.shares).zip(lanes).for_each(|(ours, saved)| ours.clone_from(saved));
    }

    /// Begins new episodes: the first of a seed's run, or else each game's next.
    pub fn reset(&mut self, seed: Option<u64>) {
        for (game, ours) in replace_lanes(&mut self.shares).enumerate() {
            match seed {
                Some(seed) => *ours = lane(&self.task, seed, game),
                None => ours.reset(&self.task),
            }
        }
    }

    /// Fills the observations of the games as they stand.
    pub fn observe(&mut self, out: &mut [Observation]) {
        let (seats, mut out) = (self.task.seats(), out.chunks_mut(self.task.seats().len()));
        for Share { lanes, optics, .. } in &mut self.shares {
            lanes.iter().zip(&mut out).for_each(|(lane, out)| lane.observe(optics, seats, out));
        }
    }

    /// Plays one step of every game. Bits of an action beyond the five controls are passed over.
    pub fn step(&mut self, actions: &[u8], out: Buffers) -> Vec<Final> {
        let Batch { task, reset, shares, helpers } = self;
        let (games, seats) = (shares[0].lanes.len(), task.seats().len());
        let inputs = shares.iter_mut().zip(actions.chunks(games * seats)).zip((0..).step_by(games));
        let by_seat =
            out.observations.chunks_mut(games * seats).zip(out.rewards.chunks_mut(games * seats));
        let by_game = out.terminated.chunks_mut(games).zip(out.truncated.chunks_mut(games));
        share_out(
            helpers,
            inputs.zip(by_seat.zip(by_game)),
            |(((share, actions), first), ((observations, rewards), (terminated, truncated)))| {
                share.step(
                    task,
                    *reset,
                    first,
                    actions,
                    Buffers { observations, rewards, terminated, truncated },
                )
            },
        );
        shares.iter_mut().flat_map(|share| share.finals.drain(..)).collect()
    }

    /// Fills a square picture of each game.
    pub fn pictures(&mut self, side: usize, out: &mut [[u8; 3]]) {
        let Batch { task, shares, helpers, .. } = self;
        let pixels = shares[0].lanes.len() * side * side;
        share_out(helpers, shares.iter_mut().zip(out.chunks_mut(pixels)), |(share, out)| {
            out.chunks_mut(side * side)
                .enumerate()
                .for_each(|(game, out)| share.shoot(task, game, false, side, out))
        });
    }

    /// Fills a square picture of one game, or of how its previous episode ended.
    pub fn picture(&mut self, game: usize, previous: bool, side: usize, out: &mut [[u8; 3]]) {
        let games = self.shares[0].lanes.len();
        self.shares[game / games].shoot(&self.task, game % games, previous, side, out);
    }
}

fn lane(task: &Task, seed: u64, game: usize) -> Lane {
    Lane::new(task, mix(mix(seed) ^ game as u64))
}

/// The games, for putting others in their places. The cameras that followed them are dropped.
fn replace_lanes(shares: &mut [Share]) -> impl Iterator<Item = &mut Lane> {
    shares.iter_mut().flat_map(|share| {
        share.cameras.clear();
        &mut share.lanes
    })
}

/// Does the first job here and the others on the helpers.
fn share_out<T: Send>(
    helpers: &Option<ThreadPool>,
    mut jobs: impl Iterator<Item = T>,
    work: impl Fn(T) + Sync,
) {
    /// How many times to look for the helpers to finish, before sleeping. Waking takes as long as a small step.
    const SPINS: usize = 20_000;
    let Some(helpers) = helpers else { return jobs.for_each(work) };
    let (own, busy) = (jobs.next(), AtomicUsize::new(0));
    helpers.in_place_scope(|scope| {
        for job in jobs {
            busy.fetch_add(1, Ordering::Relaxed);
            scope.spawn(|_| {
                work(job);
                busy.fetch_sub(1, Ordering::Relaxed);
            });
        }
        own.into_iter().for_each(&work);
        (0..SPINS)
            .take_while(|_| busy.load(Ordering::Relaxed) > 0)
            .for_each(|_| std::hint::spin_loop());
    });
}

impl Share {
    fn step(&mut self, task: &Task, reset: Reset, first: usize, actions: &[u8], out: Buffers) {
        let seats = task.seats();
        for (game, lane) in self.lanes.iter_mut().enumerate() {
            let (places, mut controls) =
                (game * seats.len()..(game + 1) * seats.len(), PerShip::default());
            for (&seat, &action) in seats.iter().zip(&actions[places.clone()]) {
                controls[seat] = Controls::from_bits_truncate(action);
            }
            let outcome = if reset == Reset::NextStep && lane.has_ended(task) {
                lane.reset(task);
                Outcome::default()
            } else {
                lane.step(task, controls)
            };
            if reset == Reset::SameStep && (outcome.terminated || outcome.truncated) {
                let mut last = [[0.0; FEATURES]; 2];
                lane.observe(&mut self.optics, seats, &mut last);
                self.finals.push((first + game, last));
                lane.reset(task);
            }
            lane.observe(&mut self.optics, seats, &mut out.observations[places.clone()]);
            for (&seat, reward) in seats.iter().zip(&mut out.rewards[places]) {
                *reward = if seat == Seat::First { outcome.reward } else { 0.0 - outcome.reward };
            }
            (out.terminated[game], out.truncated[game]) = (outcome.terminated, outcome.truncated);
        }
    }

    fn shoot(
        &mut self,
        task: &Task,
        game: usize,
        previous: bool,
        side: usize,
        out: &mut [[u8; 3]],
    ) {
        self.cameras.resize_with(self.cameras.len().max(game + 1), Camera::default);
        self.cameras[game].shoot(task, self.lanes[game].history(previous), side, out);
    }
}
