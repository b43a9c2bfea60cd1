//! System 46's register of wired switches.

use spacewar_rules::{Controls, PerShip};

/// FOO's bits. BAR's are two octal digits higher.
const WIRING: [(Controls, u16); 5] = [
    (Controls::THRUST, 0o2),
    (Controls::FIRE, 0o4),
    (Controls::HYPERSPACE, 0o10),
    (Controls::LEFT, 0o20),
    (Controls::RIGHT, 0o40),
];

/// A mask in which 1 means held.
pub fn to_mask(held: PerShip<Controls>) -> u16 {
    let bits = |held: Controls| {
        WIRING.iter().filter(|wire| held.contains(wire.0)).map(|wire| wire.1).sum::<u16>()
    };
    bits(held.0[0]) | bits(held.0[1]) << 6
}

pub fn from_mask(mask: u16) -> PerShip<Controls> {
    let held =
        |bits: u16| WIRING.iter().filter(|wire| bits & wire.1 != 0).map(|wire| wire.0).collect();
    PerShip::new(held(mask), held(mask >> 6))
}
