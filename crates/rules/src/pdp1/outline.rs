//! The ships' outlines, compiled from the digit strings of the listing, and the flame.

use arrayvec::ArrayVec;
use std::sync::LazyLock;

use super::Parameters;
use super::word::Pair;
use crate::PerShip;

/// One side of each ship, from the nose. See [`compile`] for the digits.
const NEEDLE: &str = "111131 111111 111111 111163 311111 146111 111114 7";
const WEDGE: &str = "013113 113111 116313 131111 161151 111633 365114 7";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outline {
    Needle,
    Wedge,
}

/// A dot of an outline, as a number of steps aft from the nose and out from the axis.
#[derive(Clone, Copy, Default)]
struct Steps {
    aft: i32,
    out: i32,
}

type Side = ArrayVec<Steps, 42>;

fn compile(digits: &str) -> Side {
    let (mut side, mut pen, mut remembered) = (Side::new(), Steps::default(), None);
    for digit in digits.chars().filter(char::is_ascii_digit) {
        let (aft, out) = match digit {
            '0' | '1' => (1, 0),
            '2' => (0, 1),
            '3' => (1, 1),
            '4' => (0, -1),
            '5' => (1, -1),
            '6' => {
                match remembered.take() {
                    Some(place) => pen = place,
                    None => remembered = Some(pen),
                }
                continue;
            }
            _ => break,
        };
        pen = Steps { aft: pen.aft + aft, out: pen.out + out };
        side.push(pen);
    }
    side
}

impl Outline {
    pub fn of_ships(parameters: &Parameters) -> PerShip<Outline> {
        let first = if parameters.distinct_outlines { Outline::Needle } else { Outline::Wedge };
        PerShip::new(first, Outline::Wedge)
    }

    pub fn digits(self) -> &'static str {
        [NEEDLE, WEDGE][self as usize]
    }

    /// The pen's places: down one side, then down its mirror image.
    pub fn trace(self, centre: Pair, heading: Pair) -> impl Iterator<Item = Pair> + Clone {
        static SIDES: LazyLock<[Side; 2]> = LazyLock::new(|| [NEEDLE, WEDGE].map(compile));
        let nose = centre + heading.shifted_down(5);
        let [aft, out] = steps(heading);
        [1, -1].into_iter().flat_map(move |mirror| {
            let place = move |dot: &Steps| nose + aft.times(dot.aft) + out.times(mirror * dot.out);
            SIDES[self as usize].iter().map(place)
        })
    }
}

/// The steps aft and out, each about a screen point.
pub fn steps(heading: Pair) -> [Pair; 2] {
    let aft = heading.shifted_down(9).times(-1);
    [aft, Pair::new(-aft.y, aft.x)]
}

/// The pen goes on from the outline's last dot, two points at a time.
pub fn flame(tail: Pair, heading: Pair, dots: u32) -> impl Iterator<Item = Pair> {
    (1..=dots as i32).map(move |dot| tail - heading.shifted_down(8).times(dot))
}

#[cfg(test)]
mod tests {
    use super::super::angle::Angle;
    use super::*;

    #[derive(serde::Deserialize)]
    struct Recorded {
        name: String,
        ship: String,
        x: i32,
        y: i32,
        angle: i32,
        points: Vec<[i32; 2]>,
    }

    #[test]
    fn outlines_are_the_dots_that_the_original_plotted() {
        let recorded: Vec<Recorded> =
            serde_json::from_str(include_str!("../../tests/outlines.json")).unwrap();
        assert_eq!(recorded.len(), 10);
        for case in recorded {
            let outline = if case.ship == "needle" { Outline::Needle } else { Outline::Wedge };
            let pens = outline.trace(Pair::new(case.x, case.y), Angle(case.angle).heading());
            let points: Vec<_> = pens.map(|pen| pen.dot(0).point()).collect();
            assert_eq!(points, case.points, "{}", case.name);
        }
    }
}
