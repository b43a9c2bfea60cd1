//! The table of objects.

use std::ops::{Index, IndexMut};

use super::word::{Countdown, Pair};
use crate::{Motion, Seat};

pub const SLOTS: usize = 24;

/// With room for every bit of a [`Slots`], no look-up needs its bounds checked.
const ROOM: usize = u32::BITS as usize;

/// Which calculation updates an object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Kind {
    Flying,
    /// A ship in the first phase of hyperspace.
    Hidden,
    /// A ship in the second.
    BreakingOut,
    Torpedo {
        fired_by: Seat,
    },
    Explosion,
}

impl Kind {
    #[inline]
    fn collides(self) -> bool {
        !matches!(self, Kind::Hidden | Kind::Explosion)
    }

    /// Roughly what its calculation costs. An explosion keeps the size of what exploded.
    #[inline]
    pub fn size(self) -> Option<u16> {
        match self {
            Kind::Flying => Some(1024),
            Kind::Hidden => Some(3),
            Kind::BreakingOut => Some(7),
            Kind::Torpedo { .. } => Some(16),
            Kind::Explosion => None,
        }
    }
}

/// Padded to a power of two, which makes finding a slot a shift.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C, align(32))]
pub struct Object {
    pub position: Pair,
    /// In eighths of a position unit a tick.
    pub velocity: Pair,
    /// Until it changes kind or vanishes. A flying ship has no use for it.
    pub countdown: Countdown,
    /// The higher slots whose objects it might ever hit.
    pub rivals: Slots,
    pub size: u16,
    pub kind: Kind,
}

impl Object {
    const NOTHING: Object = Object {
        position: Pair::ZERO,
        velocity: Pair::ZERO,
        countdown: Countdown(0),
        rivals: Slots::ALL,
        size: 0,
        kind: Kind::Explosion,
    };

    /// The distance covered in a tick.
    #[inline]
    pub fn stride(&self) -> Pair {
        Pair::new(self.velocity.x / 8, self.velocity.y / 8)
    }

    #[inline]
    pub fn drift(&mut self) {
        self.position += self.stride();
    }

    /// The drift that brought it here.
    pub fn motion(&self) -> Motion {
        Motion { centre: self.position.place(), moved: self.stride().in_dots(), turned: 0.0 }
    }
}

/// A place in the table. The ships start in the first two and never move to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot(u32);

impl Slot {
    #[inline]
    pub fn of(seat: Seat) -> Slot {
        Slot(seat as u32)
    }

    /// Whose ship is here, given that one is.
    #[inline]
    pub fn seat(self) -> Seat {
        if self.0 == 0 { Seat::First } else { Seat::Second }
    }

    pub fn number(self) -> u32 {
        self.0
    }

    #[inline]
    fn bit(self) -> u32 {
        1 << self.0
    }
}

/// A set of slots, one bit each, which yields them in rising order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slots(u32);

impl Slots {
    pub const ALL: Slots = Slots((1 << SLOTS) - 1);

    #[inline]
    pub fn among(self, others: Slots) -> Slots {
        Slots(self.0 & others.0)
    }

    #[inline]
    pub fn contains(self, slot: Slot) -> bool {
        self.0 & slot.bit() != 0
    }

    #[inline]
    pub fn above(self, slot: Slot) -> Slots {
        Slots(self.0 & (!1 << slot.0))
    }

    #[inline]
    pub fn set(&mut self, slot: Slot, member: bool) {
        self.0 = if member { self.0 | slot.bit() } else { self.0 & !slot.bit() };
    }
}

impl Iterator for Slots {
    type Item = Slot;

    #[inline]
    fn next(&mut self) -> Option<Slot> {
        let lowest = std::num::NonZero::new(self.0)?.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(Slot(lowest))
    }
}

/// What an empty slot held last stays in it, unused, as on the machine.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    objects: [Object; ROOM],
    occupied: Slots,
    colliding: Slots,
}

impl Table {
    /// Two ships at rest, halfway to opposite corners.
    pub fn at_start() -> Table {
        let mut table =
            Table { objects: [Object::NOTHING; ROOM], occupied: Slots(0), colliding: Slots(0) };
        for (seat, offset) in [(Seat::First, 65_536), (Seat::Second, -65_536)] {
            table[Slot::of(seat)].position = Pair::new(offset, offset);
            table.make(Slot::of(seat), Kind::Flying, 0);
        }
        table
    }

    #[inline]
    pub fn occupied(&self) -> Slots {
        self.occupied
    }

    #[inline]
    pub fn colliding(&self) -> Slots {
        self.colliding
    }

    #[inline]
    pub fn lowest_empty(&self) -> Option<Slot> {
        Slots(!self.occupied.0 & Slots::ALL.0).next()
    }

    /// Turns what is in a slot into another kind, where it is and at its speed.
    #[inline]
    pub fn make(&mut self, slot: Slot, kind: Kind, countdown: u32) {
        let object = &mut self[slot];
        object.kind = kind;
        object.size = kind.size().unwrap_or(object.size);
        object.countdown = Countdown(countdown);
        object.rivals = if kind.collides() { Slots::ALL } else { Slots(0) };
        self.occupied.set(slot, true);
        self.colliding.set(slot, kind.collides());
    }

    #[inline]
    pub fn empty(&mut self, slot: Slot) {
        self.occupied.set(slot, false);
    }
}

impl Index<Slot> for Table {
    type Output = Object;

    #[inline]
    fn index(&self, slot: Slot) -> &Object {
        &self.objects[slot.0 as usize]
    }
}

impl IndexMut<Slot> for Table {
    #[inline]
    fn index_mut(&mut self, slot: Slot) -> &mut Object {
        &mut self.objects[slot.0 as usize]
    }
}
