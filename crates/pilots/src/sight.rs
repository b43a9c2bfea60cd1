//! All that a pilot may know. The game itself is private to this file.

use std::cell::{Cell, OnceCell};
use std::f32::consts::{PI, TAU};

use spacewar_rules::{Arena, Flight, Rules, Seat, ShipState, ShipView, TorpedoView};

use crate::dice::Dice;

pub struct Sight<'a, G> {
    game: &'a G,
    luck: u64,
    imagined: OnceCell<G>,
    /// Ticks played on copies during this decision.
    pub simulated: Cell<u64>,
    pub seat: Seat,
    pub tick: u64,
    pub arena: Arena,
    pub ship: ShipView,
    pub flight: Flight,
    /// The other ship while it is alive and on the screen.
    pub enemy: Option<Flight>,
    /// Ticks until it can jump, as anyone who saw it return can count.
    pub enemy_recharging: u32,
    pub enemy_torpedoes: u32,
}

impl<'a, G: Rules> Sight<'a, G> {
    /// Gives `None` unless the ship is flying.
    pub fn of(game: &'a G, seat: Seat, dice: &mut Dice) -> Option<Self> {
        let (ship, other) = (game.ship(seat), game.ship(seat.other()));
        let flight = ship.flight.filter(|_| ship.state == ShipState::Flying)?;
        let mut arena = game.arena();
        // A turn of more than half a circle is a smaller one the other way.
        arena.turn = (arena.turn + PI).rem_euclid(TAU) - PI;
        let enemy = other.flight.filter(|_| !other.state.is_dead());
        let (luck, tick) = (dice.bits(), game.tick());
        Some(Sight {
            game,
            luck,
            imagined: OnceCell::new(),
            simulated: Cell::new(0),
            seat,
            tick,
            arena,
            ship,
            flight,
            enemy,
            enemy_recharging: ticks_to_jump(&other),
            enemy_torpedoes: other.supplies.torpedoes,
        })
    }

    /// A copy of the game with other luck, the same for every copy within one decision.
    pub fn imagine(&self) -> G {
        let reseeded = || {
            let mut copy = self.game.clone();
            copy.reseed(self.game.rule_set().derive_seed(self.luck));
            copy
        };
        self.imagined.get_or_init(reseeded).clone()
    }

    pub fn each_torpedo(&self, visit: impl FnMut(TorpedoView)) {
        self.game.each_torpedo(visit);
    }

    /// Whether more is left than the third that should be kept for emergencies.
    pub fn has_fuel_to_spare(&self) -> bool {
        self.ship.supplies.fuel > self.game.full_supplies().fuel / 3
    }

    /// The nearest whole number of ticks, but at least one.
    pub fn ticks(&self, seconds: f32) -> u32 {
        ((seconds * self.game.rule_set().ticks_per_second() as f32).round() as u32).max(1)
    }

    /// How long a burn takes to move the ship out of a torpedo's way.
    pub fn dodge_ticks(&self) -> u32 {
        let ticks = (2.0 * self.arena.hit_radius / self.arena.thrust.abs().max(1e-6)).sqrt();
        (ticks.ceil() as u32).clamp(1, self.ticks(3.0))
    }
}

/// 0 if a ship can jump now.
pub fn ticks_to_jump(ship: &ShipView) -> u32 {
    if ship.supplies.jumps == Some(0) { u32::MAX } else { ship.recharging }
}
