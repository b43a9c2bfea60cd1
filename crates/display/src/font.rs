//! The Lisp Machine's sprites: our own drawing of its `SHIP` font.

use spacewar_rules::Glyph;

/// Three bands of cells: the torpedo and the sun, then each ship from 0° to 45°.
const ART: &str = include_str!("font.txt");

/// The dots of one glyph.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bitmap([u32; Bitmap::SIDE]);

impl Bitmap {
    /// The cell's width and height, in dots.
    pub const SIDE: usize = 19;

    /// Asks whether there is ink at each column and row, counted from the top left.
    pub fn from_fn(mut is_ink: impl FnMut(usize, usize) -> bool) -> Self {
        Bitmap(std::array::from_fn(|y| (0..Self::SIDE).map(|x| u32::from(is_ink(x, y)) << x).sum()))
    }

    /// Whether there is ink at a column and row. There is none outside the cell.
    pub fn is_ink(&self, x: usize, y: usize) -> bool {
        x < Self::SIDE && y < Self::SIDE && self.0[y] >> x & 1 == 1
    }

    /// The column and row of each dot of ink.
    pub fn dots(&self) -> impl Iterator<Item = [usize; 2]> {
        let cell = (0..Self::SIDE).flat_map(|y| (0..Self::SIDE).map(move |x| [x, y]));
        cell.filter(|&[x, y]| self.is_ink(x, y))
    }

    fn transposed(self) -> Self {
        Bitmap::from_fn(|x, y| self.is_ink(y, x))
    }

    fn turned_clockwise(self) -> Self {
        Bitmap::from_fn(|x, y| self.is_ink(y, Self::SIDE - 1 - x))
    }
}

/// A bitmap for each [`Glyph`]. The default is our own drawing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SpriteFont {
    by_code: Box<[Bitmap; 256]>,
}

impl SpriteFont {
    /// Asks for the bitmap of each glyph.
    pub fn from_fn(mut bitmap: impl FnMut(Glyph) -> Bitmap) -> Self {
        let mut by_code = Box::new([Bitmap::default(); 256]);
        for glyph in Glyph::all() {
            by_code[usize::from(glyph.code())] = bitmap(glyph);
        }
        SpriteFont { by_code }
    }

    /// How a glyph looks.
    pub fn bitmap(&self, glyph: Glyph) -> Bitmap {
        self.by_code[usize::from(glyph.code())]
    }
}

impl Default for SpriteFont {
    fn default() -> Self {
        let rows: Vec<_> = ART.lines().filter(|line| line.starts_with(['.', '#'])).collect();
        let cell = |band: usize, column: u8| {
            let (left, top) = (usize::from(column) * (Bitmap::SIDE + 1), band * Bitmap::SIDE);
            Bitmap::from_fn(|x, y| rows[top + y].as_bytes()[left + x] == b'#')
        };
        SpriteFont::from_fn(|glyph| match glyph {
            Glyph::Torpedo => cell(0, 0),
            Glyph::Sun => cell(0, 1),
            Glyph::Ship(seat, step) => {
                const QUARTER: u8 = Glyph::ORIENTATIONS / 4;
                let band = 1 + seat as usize;
                let within_quarter = match step % QUARTER {
                    step if step <= QUARTER / 2 => cell(band, step),
                    step => cell(band, QUARTER - step).transposed(),
                };
                (0..step / QUARTER).fold(within_quarter, |bitmap, _| bitmap.turned_clockwise())
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::f32::consts::TAU;

    use spacewar_rules::{Seat, Vector};

    use super::*;

    #[test]
    fn every_glyph_is_different() {
        let font = SpriteFont::default();
        let bitmaps: HashSet<_> = Glyph::all().map(|glyph| font.bitmap(glyph)).collect();
        assert_eq!(bitmaps.len(), 66);
    }

    #[test]
    fn a_ship_is_narrow_ahead_and_wide_astern_in_every_orientation() {
        let font = SpriteFont::default();
        for glyph in Glyph::all() {
            let Glyph::Ship(_, step) = glyph else { continue };
            let upright = Vector::from_angle(-f32::from(step) * TAU / 32.0);
            let from_centre = |[x, y]: [usize; 2]| Vector::new(x as f32 - 9.0, y as f32 - 9.0);
            let dots: Vec<_> =
                font.bitmap(glyph).dots().map(|dot| from_centre(dot).turned(upright)).collect();
            let nose = dots.iter().max_by(|a, b| a.x.total_cmp(&b.x)).unwrap();
            assert!(nose.x > 8.0 && nose.y.abs() < 1.0, "{glyph:?} has its nose at {nose:?}");
            assert!(dots.iter().any(|dot| dot.x < 0.0 && dot.y.abs() > 5.0), "{glyph:?}");
        }
    }

    #[test]
    fn a_ship_on_a_diagonal_or_an_axis_is_its_own_mirror_image() {
        let font = SpriteFont::default();
        for seat in Seat::BOTH {
            let ship = |step| font.bitmap(Glyph::Ship(seat, step));
            assert_eq!(ship(4).transposed(), ship(4));
            assert_eq!(ship(0).transposed(), ship(8));
        }
    }
}
