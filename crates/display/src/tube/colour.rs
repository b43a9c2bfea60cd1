//! From amounts of the phosphor's two lights to the colour of a pixel.

use std::sync::LazyLock;

use super::spot::LANES;

/// Linear red, green and blue of the flash. Blue fills up first, so a bright dot is nearly white
/// with a blue rim.
const FLASH: [f32; 3] = [0.26, 0.5, 1.3];
/// The same of the afterglow.
const AFTERGLOW: [f32; 3] = [0.46, 0.86, 0.11];

/// How many amounts of each light are told apart.
const LEVELS: usize = 256;
const TOP_LEVEL: f32 = (LEVELS - 1) as f32;

/// The colour of each pair of levels.
pub struct Palette(Box<[[u8; 4]; LEVELS * LEVELS]>);

impl Palette {
    pub fn shared() -> &'static Palette {
        static PALETTE: LazyLock<Palette> = LazyLock::new(Palette::new);
        &PALETTE
    }

    fn new() -> Self {
        let colour = |index: usize| {
            let (flash, afterglow) = (amount(index / LEVELS), amount(index % LEVELS));
            let channel = |c: usize| srgb(shoulder(flash * FLASH[c] + afterglow * AFTERGLOW[c]));
            [channel(0), channel(1), channel(2), 255]
        };
        let colours: Box<[_]> = (0..LEVELS * LEVELS).map(colour).collect();
        Palette(colours.try_into().expect("there is a colour for each pair of levels"))
    }

    #[inline]
    pub fn colours(
        &self,
        flash: Option<[f32; LANES]>,
        afterglow: [f32; LANES],
    ) -> [[u8; 4]; LANES] {
        let mut indexes = afterglow.map(level);
        if let Some(flash) = flash {
            for (index, flash) in indexes.iter_mut().zip(flash) {
                *index += level(flash) * LEVELS as u32;
            }
        }
        indexes.map(|index| self.0[usize::from(index as u16)])
    }
}

/// Levels are close together in the dark, where the eye is keenest, and reach any brightness.
#[inline]
fn level(amount: f32) -> u32 {
    // Adding 2²³ leaves the rounded number in the low bits. Unlike a cast, it vectorises.
    const ROUNDER: f32 = (1 << 23) as f32;
    ((amount / (amount + 1.0)).sqrt() * TOP_LEVEL + ROUNDER).to_bits() % LEVELS as u32
}

/// The inverse of [`level`].
fn amount(level: usize) -> f32 {
    let part = (level as f32 / TOP_LEVEL).powi(2);
    part / (1.0 - part)
}

/// Leaves dim light as it is, and brings bright light gently up to 1.
fn shoulder(light: f32) -> f32 {
    1.0 - (-light).exp()
}

fn srgb(linear: f32) -> u8 {
    let encoded =
        if linear <= 0.003_130_8 { 12.92 * linear } else { 1.055 * linear.powf(1.0 / 2.4) - 0.055 };
    (encoded * 255.0).round() as u8
}
