//! All that one player has done in a room.

use serde::{Deserialize, Serialize};
use spacewar_rules::{Controls, RuleSet, Seat};

use crate::{Order, Refusal, limits};

/// A player's controls for each beat, counted from 0, and their orders.
#[derive(Clone, Debug, Default)]
pub struct Track {
    controls: Vec<u8>,
    /// Each with its beat, in order.
    orders: Vec<(u32, Order)>,
    /// The player's latest.
    pub remarks: Remarks,
}

/// What a player says of its own progress.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remarks {
    /// The beats by which its track is longer than what it has of the other.
    pub lead: i32,
    /// The number of its latest hash of the settled game, and the hash.
    pub hash: Option<(u32, u64)>,
}

/// Some beats of a track, as they travel.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stretch {
    /// The first beat's number.
    pub from: u32,
    /// The bits of each beat's controls.
    pub controls: Vec<u8>,
    /// Those of the last beat.
    pub orders: Vec<Order>,
    /// The player's latest.
    pub remarks: Remarks,
}

impl Track {
    /// How many beats it has.
    pub fn beats(&self) -> u32 {
        self.controls.len() as u32
    }

    /// The most memory that it can be taking.
    pub fn bytes(&self) -> usize {
        self.controls.capacity()
            + self.orders.capacity() * (size_of::<(u32, Order)>() + limits::SETTING_BYTES)
    }

    /// As much as one message holds, from a beat that it has or from its end.
    pub fn stretch(&self, from: u32) -> Stretch {
        let ordered = self.orders_from(from).first().map_or(u32::MAX, |&(beat, _)| beat + 1);
        let to = self.beats().min(from + limits::BEATS_TO_A_MESSAGE as u32).min(ordered);
        Stretch {
            from,
            controls: self.controls[from as usize..to as usize].to_vec(),
            orders: if to == ordered {
                self.orders_at(to - 1).cloned().collect()
            } else {
                Vec::new()
            },
            remarks: self.remarks,
        }
    }

    /// Adds what a seat's player has sent, or refuses it and adds nothing.
    pub fn extend(&mut self, stretch: Stretch, rules: RuleSet, seat: Seat) -> Result<(), Refusal> {
        let Stretch { from, controls, orders, remarks } = stretch;
        Refusal::unless(from == self.beats(), "some beats came out of order")?;
        Refusal::unless(
            controls.iter().all(|&bits| Controls::from_bits(bits).is_some()),
            "a ship has only five controls",
        )?;
        Refusal::unless(
            self.controls.len() + controls.len() <= limits::BEATS as usize,
            "the room has run as long as one can",
        )?;
        let allowed =
            if controls.is_empty() { 0 } else { self.orders_left().min(limits::ORDERS_TO_A_BEAT) };
        Refusal::unless(orders.len() <= allowed, "there were too many orders")?;
        orders.iter().try_for_each(|order| order.rule_change(rules, seat).map(drop))?;
        self.add(&controls, orders);
        self.remarks = remarks;
        Ok(())
    }

    /// Whether a stretch shows that somebody is at the controls.
    pub fn is_stirred_by(&self, stretch: &Stretch) -> bool {
        !stretch.orders.is_empty()
            || stretch.controls.iter().any(|bits| Some(bits) != self.controls.last())
    }

    /// The orders are the last beat's.
    pub(crate) fn add(&mut self, controls: &[u8], orders: impl IntoIterator<Item = Order>) {
        self.controls.extend(controls);
        let last = self.beats().saturating_sub(1);
        self.orders.extend(orders.into_iter().map(|order| (last, order)));
    }

    /// Beyond the end, the player is taken to hold on.
    pub(crate) fn controls_or_guess(&self, beat: u32) -> Controls {
        let bits = self.controls.get(beat as usize).or(self.controls.last());
        bits.map_or(Controls::NONE, |&bits| Controls::from_bits_truncate(bits))
    }

    pub(crate) fn orders_at(&self, beat: u32) -> impl Iterator<Item = &Order> {
        self.orders_from(beat)
            .iter()
            .take_while(move |stamped| stamped.0 == beat)
            .map(|stamped| &stamped.1)
    }

    pub(crate) fn orders_from(&self, beat: u32) -> &[(u32, Order)] {
        &self.orders[self.orders.partition_point(|stamped| stamped.0 < beat)..]
    }

    pub(crate) fn orders_left(&self) -> usize {
        limits::ORDERS - self.orders.len()
    }
}
