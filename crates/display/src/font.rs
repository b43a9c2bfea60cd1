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
