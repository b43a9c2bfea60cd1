//! The shape of a dot's light, sampled at the pixels.

/// Pixels that are worked on together.
pub const LANES: usize = 8;

/// A row of a spot starts at a multiple of this many pixels. Neighbouring dots then read back the
/// very words that were just written, which a processor does much faster than overlapping ones.
pub const ALIGNMENT: usize = 4;

/// How many places between two pixels a spot can have.
const SUBPIXELS: usize = 16;
/// How many places between two starts of a row.
const PLACES: usize = ALIGNMENT * SUBPIXELS;

/// The blur of a pixel itself, as a standard deviation. Any less, and a moving dot would twinkle.
const PIXEL_BLUR: f32 = 0.4;

/// Standard deviations from the middle of a spot to where it ends.
const REACH: f32 = 3.0;

/// A Gaussian spot. It is the product of one profile across and the same down.
#[derive(Clone)]
pub struct Spot {
    /// Pixels from edge to edge.
    pub width: usize,
    /// Its standard deviation in pixels.
    pub spread: f32,
    /// For each place, weights that add up to 1.
    profiles: [Vec<[f32; LANES]>; PLACES],
}

impl Spot {
    /// A spot that would have a standard deviation of `spread` pixels if those were no limit.
    pub fn new(spread: f32) -> Self {
        let spread = spread.hypot(PIXEL_BLUR);
        let width = (2.0 * REACH * spread).ceil() as usize;
        let gaussian = |deviations: f32| (-0.5 * deviations * deviations).exp();
        let profiles = std::array::from_fn(|place| {
            let middle = width as f32 / 2.0 - 1.0 + (place as f32 + 0.5) / SUBPIXELS as f32;
            let end = place / SUBPIXELS + width;
            // Lowered to meet zero at its reach, or a bright spot would show a square edge.
            let weight = |pixel: usize| {
                (gaussian((pixel as f32 - middle) / spread) - gaussian(REACH)).max(0.0)
            };
            let total: f32 = (0..end).map(weight).sum();
            let lanes = |run| std::array::from_fn(|lane| weight(run * LANES + lane) / total);
            (0..end.div_ceil(LANES)).map(lanes).collect()
        });
        Spot { width, spread, profiles }
    }

    /// The first pixel that a spot centred at `middle` lights on an axis, and its place from there.
    #[inline]
    fn start(&self, middle: f32) -> (usize, usize) {
        let edge = middle + 0.5 - self.width as u32 as f32 / 2.0;
        let subpixels = (edge * SUBPIXELS as f32) as i32 as usize;
        (subpixels / SUBPIXELS, subpixels % PLACES)
    }

    /// The leftmost pixel that a spot centred at `x` lights, and weights from the multiple of
    /// [`ALIGNMENT`] at or before it.
    #[inline]
    pub fn across(&self, x: f32) -> (usize, &[[f32; LANES]]) {
        let (left, place) = self.start(x);
        (left, &self.profiles[place])
    }

    /// The top pixel that a spot centred at `y` lights, and the weights from there.
    #[inline]
    pub fn down(&self, y: f32) -> (usize, &[f32]) {
        let (top, place) = self.start(y);
        (top, &self.profiles[place % SUBPIXELS].as_flattened()[..self.width])
    }
}
