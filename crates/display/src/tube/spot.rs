//! The shape of a dot's light, sampled at the pixels.

/// Pixels that are worked on together: a row of a spot is padded to a multiple of this.
pub const LANES: usize = 8;

/// How many places between two pixels a spot can have.
const SUBPIXELS: usize = 16;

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
    /// For each subpixel, weights that add up to 1.
    profiles: [Vec<[f32; LANES]>; SUBPIXELS],
}

impl Spot {
    /// A spot that would have a standard deviation of `spread` pixels if those were no limit.
    pub fn new(spread: f32) -> Self {
        let spread = spread.hypot(PIXEL_BLUR);
        let width = (2.0 * REACH * spread).ceil() as usize;
        let gaussian = |deviations: f32| (-0.5 * deviations * deviations).exp();
        let profiles = std::array::from_fn(|subpixel| {
            let middle = width as f32 / 2.0 - 1.0 + (subpixel as f32 + 0.5) / SUBPIXELS as f32;
            // Lowered to meet zero at its reach, or a bright spot would show a square edge.
            let weight = |pixel: usize| {
                (gaussian((pixel as f32 - middle) / spread) - gaussian(REACH)).max(0.0)
            };
            let total: f32 = (0..width).map(weight).sum();
            let lanes = |run| std::array::from_fn(|lane| weight(run * LANES + lane) / total);
            (0..width.div_ceil(LANES)).map(lanes).collect()
        });
        Spot { width, spread, profiles }
    }

    /// The first pixel that a spot centred at `middle` lights on an axis, and the weights from there.
    #[inline]
    pub fn profile(&self, middle: f32) -> (usize, &[[f32; LANES]]) {
        let start = ((middle + 0.5 - self.width as f32 / 2.0) * SUBPIXELS as f32) as u32 as usize;
        (start / SUBPIXELS, &self.profiles[start % SUBPIXELS])
    }
}
