//! Both ships' controls for every tick of a match.

use spacewar_rules::{Controls, PerShip};

/// The longest match: more than eleven days on the PDP-1.
pub const MAX_TICKS: u64 = 20_000_000;

/// The controls of ticks 1, 2, 3 and so on, stored as runs of equal ones.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Inputs {
    runs: Vec<Run>,
}

/// A run knows where it ends, not its length, so that any tick can be found by bisection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Run {
    last_tick: u32,
    controls: PerShip<Controls>,
}

impl Inputs {
    /// How many ticks there are.
    pub fn ticks(&self) -> u64 {
        self.runs.last().map_or(0, |run| run.last_tick.into())
    }

    /// The controls of a tick, counted from 1.
    pub fn at(&self, tick: u64) -> Option<PerShip<Controls>> {
        self.runs_after(tick.checked_sub(1)?).first().map(|run| run.controls)
    }

    /// Adds ticks, unless that would make more than [`MAX_TICKS`]. Says whether it did.
    pub(crate) fn hold(&mut self, controls: PerShip<Controls>, ticks: u64) -> bool {
        if ticks > MAX_TICKS - self.ticks() {
            return false;
        }
        let last_tick = (self.ticks() + ticks) as u32;
        match self.runs.last_mut() {
            Some(run) if run.controls == controls => run.last_tick = last_tick,
            _ if ticks > 0 => self.runs.push(Run { last_tick, controls }),
            _ => {}
        }
        true
    }

    /// Drops the ticks after this one.
    pub(crate) fn truncate(&mut self, tick: u64) {
        let held = self.at(tick).filter(|_| tick < self.ticks());
        self.runs.retain(|run| u64::from(run.last_tick) <= tick);
        if let Some(controls) = held {
            self.hold(controls, tick - self.ticks());
        }
    }

    /// The ticks after `from` up to and including `to`, as lengths and controls.
    pub(crate) fn rows(
        &self,
        from: u64,
        to: u64,
    ) -> impl Iterator<Item = (u64, PerShip<Controls>)> {
        self.runs_after(from).iter().scan(from, move |reached, run| {
            let held = to.min(run.last_tick.into()) - *reached;
            *reached += held;
            (held > 0).then_some((held, run.controls))
        })
    }

    fn runs_after(&self, tick: u64) -> &[Run] {
        &self.runs[self.runs.partition_point(|run| u64::from(run.last_tick) <= tick)..]
    }
}
