//! The face of the tube, where light adds up. Only its lit tiles are ever visited.

use spacewar_rules::Vector;

use super::POINTS;
use super::colour::Palette;
use super::phosphor::Light;
use super::spot::{ALIGNMENT, LANES, Spot};
use crate::canvas::{BLACK, Canvas};

/// The spot's standard deviation in points: 1.7 wide at half power.
const SPOT_SPREAD: f32 = 0.72;
/// The halo's.
const HALO_SPREAD: f32 = 4.0;

/// The side of a tile, in pixels.
const TILE: usize = LANES;

/// A tile has afterglow.
const GLOWS: u8 = 1;
/// A tile has a flash. Most have only a trail, and cost half as much.
const FLASHES: u8 = 2;
/// A tile had light in the previous picture, which must be wiped.
const WAS_LIT: u8 = 4;

#[derive(Clone)]
pub struct Glass {
    /// Of the picture, in pixels.
    side: usize,
    /// Pixels to a point.
    scale: f32,
    /// Pixels beyond each edge of the picture, so that no spot needs clipping. Whole tiles.
    margin: usize,
    spot: Spot,
    halo: Spot,
    /// What a spot that gives a light of 1 adds to all its pixels together.
    energy: f32,
    flash: Layer,
    afterglow: Layer,
    tiles: Tiles,
}

impl Glass {
    /// Dark glass for a canvas, which it blacks out.
    pub fn new(canvas: &mut Canvas) -> Self {
        canvas.fill(BLACK);
        let side = canvas.size()[0];
        let scale = side as f32 / POINTS as f32;
        let (spot, halo) = (Spot::new(SPOT_SPREAD * scale), Spot::new(HALO_SPREAD * scale));
        let margin = (halo.width / 2 + LANES).next_multiple_of(TILE);
        let stride = side.next_multiple_of(TILE) + 2 * margin;
        // This keeps a line of dots equally bright at any size, though pixels widen it when small.
        let energy = scale * spot.spread * std::f32::consts::TAU.sqrt();
        let layer = || Layer { stride, light: vec![0.0; stride * stride] };
        let tiles = Tiles { across: stride / TILE, states: vec![0; (stride / TILE).pow(2)] };
        Glass { side, scale, margin, spot, halo, energy, flash: layer(), afterglow: layer(), tiles }
    }

    pub fn side(&self) -> usize {
        self.side
    }

    #[inline]
    pub fn add_spot(&mut self, place: Vector, light: Light) {
        let middle = self.pixel(place);
        let corner = self.afterglow.add(&self.spot, middle, light.afterglow * self.energy);
        if light.flash > 0.0 {
            self.flash.add(&self.spot, middle, light.flash * self.energy);
            self.tiles.mark(corner, self.spot.width, FLASHES);
        }
        self.tiles.mark(corner, self.spot.width, GLOWS);
    }

    pub fn add_halo(&mut self, place: Vector, light: f32) {
        // Pixels hardly widen a halo, so its energy simply goes with the area.
        let energy = self.scale * self.scale * SPOT_SPREAD * std::f32::consts::TAU.sqrt();
        let corner = self.flash.add(&self.halo, self.pixel(place), light * energy);
        self.tiles.mark(corner, self.halo.width, FLASHES);
    }

    #[inline]
    fn pixel(&self, place: Vector) -> [f32; 2] {
        [place.x, place.y]
            .map(|points| points.clamp(0.0, POINTS as f32) * self.scale + self.margin as f32)
    }

    /// Paints the light that has been added, and leaves the glass dark for the next picture.
    pub fn develop(&mut self, canvas: &mut Canvas) {
        let palette = Palette::shared();
        let picture = self.margin..self.margin + self.side;
        for (row, states) in self.tiles.states.chunks_mut(self.tiles.across).enumerate() {
            for (column, state) in states.iter_mut().enumerate().filter(|(_, state)| **state != 0) {
                let flashes = *state & FLASHES != 0;
                *state = if *state == WAS_LIT { 0 } else { WAS_LIT };
                let x = column * TILE;
                for y in row * TILE..(row + 1) * TILE {
                    let flash = flashes.then(|| self.flash.take(x, y));
                    let afterglow = self.afterglow.take(x, y);
                    if picture.contains(&x) && picture.contains(&y) {
                        let colours = palette.colours(flash, afterglow);
                        canvas.paint(x - self.margin, y - self.margin, colours);
                    }
                }
            }
        }
    }
}

/// The light of one colour at each pixel.
#[derive(Clone)]
struct Layer {
    stride: usize,
    light: Vec<f32>,
}

impl Layer {
    /// Adds a spot, and returns its top left pixel.
    #[inline(always)]
    fn add(&mut self, spot: &Spot, [x, y]: [f32; 2], energy: f32) -> [usize; 2] {
        let ((left, across), (top, down)) = (spot.across(x), spot.down(y));
        for (run, across) in across.iter().enumerate() {
            let across = across.map(|weight| weight * energy);
            let mut start = top * self.stride + left - left % ALIGNMENT + run * LANES;
            for down in down {
                let row = &mut self.light[start..start + LANES];
                let sum: [f32; LANES] = std::array::from_fn(|lane| row[lane] + across[lane] * down);
                row.copy_from_slice(&sum);
                start += self.stride;
            }
        }
        [left, top]
    }

    /// Removes the light from a tile's row.
    #[inline]
    fn take(&mut self, x: usize, y: usize) -> [f32; LANES] {
        std::mem::take(&mut self.light.as_chunks_mut().0[(y * self.stride + x) / LANES])
    }
}

#[derive(Clone)]
struct Tiles {
    across: usize,
    states: Vec<u8>,
}

impl Tiles {
    /// Notes that there is light in a square of pixels.
    #[inline(always)]
    fn mark(&mut self, [left, top]: [usize; 2], width: usize, light: u8) {
        let [columns, rows] = [left, top].map(|first| [first / TILE, (first + width - 1) / TILE]);
        if width <= TILE {
            // Nearly every call: at most four tiles, with no loop whose length must be guessed.
            for row in rows {
                for column in columns {
                    self.states[row * self.across + column] |= light;
                }
            }
        } else {
            for row in rows[0]..=rows[1] {
                let states = &mut self.states[row * self.across..][columns[0]..=columns[1]];
                states.iter_mut().for_each(|state| *state |= light);
            }
        }
    }
}
