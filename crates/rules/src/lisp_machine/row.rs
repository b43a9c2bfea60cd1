//! The row: every body, in an order that carries over from cycle to cycle.

use std::ops::{Deref, DerefMut};

use smallvec::SmallVec;

use super::Cycle;
use super::body::{Body, Kind};
use crate::Seat;

/// The default parameters allow two ships, a sun and 18 torpedoes, and two more until the oldest expire.
const WITHOUT_ALLOCATING: usize = 23;

/// From this many bodies on, the system's sort goes another way, which reverses equals.
const LONG: usize = 12;

/// A spent torpedo's storage serves the next shot, as the original's free list did.
#[derive(Debug, Default, PartialEq)]
pub struct Row {
    bodies: SmallVec<[Body; WITHOUT_ALLOCATING]>,
    /// No body's deadline is earlier.
    next_deadline: Cycle,
}

impl Row {
    /// A newcomer stands at the front.
    pub fn join(&mut self, body: Body) {
        self.next_deadline = self.next_deadline.min(body.deadline);
        self.bodies.insert(0, body);
    }

    pub fn keep(&mut self, wanted: impl Fn(&Body) -> bool) {
        self.bodies.retain(|body| wanted(body));
    }

    #[inline]
    pub fn expire_torpedoes(&mut self, cycle: Cycle) {
        if self.next_deadline < cycle {
            self.keep(|body| body.deadline >= cycle);
            self.next_deadline = self.iter().map(|body| body.deadline).fold(Cycle::MAX, Cycle::min);
        }
    }

    #[inline]
    pub fn ship(&self, seat: Seat) -> Option<&Body> {
        self.iter().find(|body| body.kind == Kind::Ship(seat))
    }

    #[inline]
    pub fn torpedoes(&self) -> impl Iterator<Item = &Body> {
        self.iter().filter(|body| body.kind.is_torpedo())
    }

    /// Sorts by x, leaving equals in the order that the system's own sort does.
    #[inline]
    pub fn sort(&mut self) {
        let bodies = &mut **self;
        if bodies.len() >= LONG {
            bodies.sort_by_key(|body| body.position.x);
            let level = |a: &Body, b: &Body| a.position.x == b.position.x;
            if bodies.windows(2).any(|pair| level(&pair[0], &pair[1])) {
                bodies.chunk_by_mut(level).for_each(<[Body]>::reverse);
            }
            return;
        }
        // Equals swap in every pass, so only a pass with no swap at all makes the rest needless.
        for _ in 1..bodies.len() {
            let mut swapped = false;
            for later in 1..bodies.len() {
                if bodies[later].position.x <= bodies[later - 1].position.x {
                    bodies.swap(later - 1, later);
                    swapped = true;
                }
            }
            if !swapped {
                break;
            }
        }
    }
}

impl Clone for Row {
    /// One block copy, where `SmallVec`'s own would go body by body.
    #[inline]
    fn clone(&self) -> Self {
        Row { bodies: SmallVec::from_slice(self), ..*self }
    }
}

impl Deref for Row {
    type Target = [Body];

    #[inline]
    fn deref(&self) -> &[Body] {
        &self.bodies
    }
}

impl DerefMut for Row {
    #[inline]
    fn deref_mut(&mut self) -> &mut [Body] {
        &mut self.bodies
    }
}
