//! A screen of dots, kept in step with a canvas of any size.
//!
//! A pixel's shade is the part of it that ink covers. That is counted in whole numbers, so flipping
//! a dot twice restores the pixels exactly.

use crate::canvas::Canvas;

/// A pixel's side is divided into this many parts.
const PARTS: u64 = 256;

#[derive(Clone)]
pub struct Paper {
    dots: [u32; 2],
    size: [usize; 2],
    /// For each dot.
    ink: Vec<bool>,
    /// For each pixel, in square parts.
    covered: Vec<u32>,
    dark: bool,
    /// The strength of the ink, by the number of a pixel's 256ths that it covers.
    strengths: [u8; PARTS as usize + 1],
}

impl Paper {
    /// A blank screen of so many dots, which it paints on the canvas.
    pub fn new(dots: [u32; 2], dark: bool, canvas: &mut Canvas) -> Self {
        let size = canvas.size();
        // Favouring the ink keeps a line as strong across two pixels as it looks on one.
        let strength = |parts| ((parts as f32 / PARTS as f32).powf(0.8) * 255.0).round() as u8;
        let (covered, strengths) = (vec![0; size[0] * size[1]], std::array::from_fn(strength));
        let ink = vec![false; dots[0] as usize * dots[1] as usize];
        let paper = Paper { dots, size, ink, covered, dark, strengths };
        canvas.fill(paper.colour(0));
        paper
    }

    /// In pixels.
    pub fn size(&self) -> [usize; 2] {
        self.size
    }

    pub fn set_dark(&mut self, dark: bool, canvas: &mut Canvas) {
        if self.dark != dark {
            self.dark = dark;
            canvas.fill(self.colour(0));
            for (pixel, &covered) in self.covered.iter().enumerate().filter(|(_, c)| **c != 0) {
                canvas.paint(pixel % self.size[0], pixel / self.size[0], [self.colour(covered)]);
            }
        }
    }

    /// Inverts a dot, which must be on the screen.
    pub fn flip(&mut self, dot: [u32; 2], canvas: &mut Canvas) {
        let index = dot[1] as usize * self.dots[0] as usize + dot[0] as usize;
        let inked = !self.ink[index];
        self.ink[index] = inked;
        let columns = self.overlaps(dot, 0);
        for (y, height) in self.overlaps(dot, 1) {
            for (x, width) in columns.clone() {
                let pixel = y * self.size[0] + x;
                let (before, area) = (self.covered[pixel], width * height);
                self.covered[pixel] = if inked { before + area } else { before - area };
                canvas.paint(x, y, [self.colour(self.covered[pixel])]);
            }
        }
    }

    /// The pixels that a dot overlaps on an axis, each with how many of its parts.
    fn overlaps(
        &self,
        dot: [u32; 2],
        axis: usize,
    ) -> impl Iterator<Item = (usize, u32)> + Clone + use<> {
        let edge =
            |dot: u32| u64::from(dot) * self.size[axis] as u64 * PARTS / u64::from(self.dots[axis]);
        let (start, end) = (edge(dot[axis]), edge(dot[axis] + 1));
        (start / PARTS..end.div_ceil(PARTS)).map(move |pixel| {
            (pixel as usize, (end.min((pixel + 1) * PARTS) - start.max(pixel * PARTS)) as u32)
        })
    }

    fn colour(&self, covered: u32) -> [u8; 4] {
        let strength = self.strengths[covered.div_ceil(PARTS as u32) as usize];
        let grey = if self.dark { strength } else { 255 - strength };
        [grey, grey, grey, 255]
    }
}
