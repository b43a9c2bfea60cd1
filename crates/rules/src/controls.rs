//! The five controls of a ship, and their letters.

use std::fmt::{self, Write};
use std::str::FromStr;

use crate::Error;

bitflags::bitflags! {
    /// The controls that one player holds during one tick.
    ///
    /// As text they are the letters `L`, `R`, `T`, `F` and `H`, in any order and either case.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Controls: u8 {
        /// Turn counter-clockwise.
        const LEFT = 1;
        /// Turn clockwise.
        const RIGHT = 2;
        /// Burn fuel.
        const THRUST = 4;
        /// Launch a torpedo.
        const FIRE = 8;
        /// Jump. On the PDP-1 this is the same as left and right together.
        const HYPERSPACE = 16;
    }
}

const LETTERS: [(char, Controls); 5] = [
    ('L', Controls::LEFT),
    ('R', Controls::RIGHT),
    ('T', Controls::THRUST),
    ('F', Controls::FIRE),
    ('H', Controls::HYPERSPACE),
];

impl Controls {
    /// Hands off.
    pub const NONE: Controls = Controls::empty();
    /// Both ways of turning.
    pub const TURNS: Controls = Controls::LEFT.union(Controls::RIGHT);
}

impl FromStr for Controls {
    type Err = Error;

    fn from_str(letters: &str) -> Result<Self, Error> {
        let control = |letter: char| {
            let known = LETTERS.iter().find(|(known, _)| known.eq_ignore_ascii_case(&letter));
            known.map(|&(_, control)| control).ok_or(Error::ControlLetter(letter))
        };
        letters.chars().filter(|letter| !letter.is_whitespace()).map(control).collect()
    }
}

impl fmt::Display for Controls {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut held = LETTERS.iter().filter(|&&(_, control)| self.contains(control));
        held.try_for_each(|&(letter, _)| f.write_char(letter))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_set_of_controls_survives_its_letters_in_either_case() {
        for controls in (0..32).map(Controls::from_bits_truncate) {
            assert_eq!(controls.to_string().parse(), Ok(controls));
            assert_eq!(controls.to_string().to_lowercase().parse(), Ok(controls));
        }
    }

    #[test]
    fn a_wrong_letter_is_named() {
        assert_eq!("TX".parse::<Controls>(), Err(Error::ControlLetter('X')));
    }
}
