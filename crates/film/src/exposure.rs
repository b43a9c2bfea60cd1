//! A long exposure: the light of every tick on one plate.

use crate::Still;

/// The share of its light that a tick leaves on the plate.
const SPEED: f32 = 0.035;
/// Near enough to sRGB's curve for adding light.
const GAMMA: f32 = 2.2;

/// No pixel ends brighter than it ever was, so the stars stay points however long the shutter is open.
#[derive(Default)]
pub struct Exposure {
    /// For each colour of each pixel, its sum and its peak.
    light: Vec<[f32; 2]>,
    /// All ones if the screen is white, where it is the ink that leaves a mark.
    inverted: u8,
    linear: Vec<f32>,
}

impl Exposure {
    pub fn add(&mut self, still: &Still) {
        let levels = still.pixels.as_flattened();
        if self.light.is_empty() {
            let white = levels.iter().filter(|&&level| level > 127).count() > levels.len() / 2;
            self.inverted = if white { u8::MAX } else { 0 };
            self.light = vec![[0.0; 2]; levels.len()];
            self.linear =
                (0..=u8::MAX).map(|level| (f32::from(level) / 255.0).powf(GAMMA)).collect();
        }
        // Most of a screen is blank, and is passed over in blocks.
        const BLOCK: usize = 48;
        let blank = [self.inverted; BLOCK];
        for (levels, light) in
            levels.chunks(BLOCK).zip(self.light.chunks_mut(BLOCK)).filter(|block| block.0 != blank)
        {
            for (level, [sum, peak]) in levels.iter().zip(light) {
                let lit = self.linear[usize::from(level ^ self.inverted)];
                (*sum, *peak) = (*sum + lit, peak.max(lit));
            }
        }
    }

    /// Prints the plate over the last frame, so that the ships show at the ends of their paths.
    pub fn develop(&self, mut last: Still) -> Still {
        for (level, [sum, peak]) in last.pixels.as_flattened_mut().iter_mut().zip(&self.light) {
            let exposed = ((sum * SPEED).min(*peak).powf(1.0 / GAMMA) * 255.0).round() as u8;
            *level = exposed.max(*level ^ self.inverted) ^ self.inverted;
        }
        last
    }
}
