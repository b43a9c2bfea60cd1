//! The program's insides, for someone explaining it.

use super::table::{Kind, SLOTS};
use super::{Game, outline};
use crate::{Seat, Vector};

/// An entry in the table of objects.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry {
    /// The routine that updates it.
    pub calculation: &'static str,
    /// What it counts against the time allowance.
    pub size: u16,
    /// Ticks until it changes or vanishes, or 0.
    pub countdown: u32,
    /// In screen dots.
    pub place: Vector,
    /// Whether it takes part in the octagon test.
    pub collides: bool,
}

/// How a ship's outline is made. Vectors have x rightward and y upward.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Draughting {
    /// One side of the ship, as in the listing.
    pub digits: &'static str,
    /// The unit vector from tail to nose, in which 131072 stands for 1.
    pub heading: [i32; 2],
    /// The pen's step toward the tail, in 1/256 of a screen point.
    pub aft: [i32; 2],
    /// Its step away from the axis.
    pub out: [i32; 2],
}

impl Game {
    /// What is in each slot.
    pub fn entries(&self) -> [Option<Entry>; SLOTS] {
        let mut entries = [None; SLOTS];
        for slot in self.table.occupied() {
            let object = &self.table[slot];
            entries[slot.number() as usize] = Some(Entry {
                calculation: match object.kind {
                    Kind::Flying => "ship",
                    Kind::Hidden => "hidden",
                    Kind::BreakingOut => "breakout",
                    Kind::Torpedo { .. } => "torpedo",
                    Kind::Explosion => "explosion",
                },
                size: object.size,
                countdown: object.countdown.0,
                place: object.position.place(),
                collides: self.table.colliding().any(|colliding| colliding == slot),
            });
        }
        entries
    }

    /// What a ship's outline is drawn from.
    pub fn draughting(&self, seat: Seat) -> Draughting {
        let heading = self.ships[seat].angle.heading();
        let [aft, out] = outline::steps(heading).map(|step| [step.x, step.y]);
        Draughting {
            digits: self.outlines[seat].digits(),
            heading: [heading.x, heading.y],
            aft,
            out,
        }
    }
}
