//! A frame being painted, which notes where it changes.

use spacewar_rules::Vector;

use crate::frame::{Frame, Rect, fit};

/// Changes are noted in squares of this side, in pixels: a few large uploads beat many small ones.
const BLOCK: usize = 64;

pub const BLACK: [u8; 4] = [0, 0, 0, 255];

#[derive(Clone, Default)]
pub struct Canvas {
    frame: Frame,
    changed_blocks: Vec<bool>,
    blocks_across: usize,
}

impl Canvas {
    /// Makes the frame as large a picture of `shape` dots as `room` and `cap` allow. The field
    /// starts `inset` dots from its corner. If the size is new, the pixels are black.
    pub fn fit(&mut self, shape: [u32; 2], inset: u32, room: [u32; 2], cap: u32) {
        let [width, height] = fit(shape, room.map(|side| side.min(cap)));
        let frame = &mut self.frame;
        frame.shown_size = fit(shape, room);
        frame.scale = width.max(height) as f32 / shape[0].max(shape[1]) as f32;
        frame.origin = Vector::new(inset as f32, inset as f32) * frame.scale;
        if [frame.width, frame.height] != [width, height] {
            [frame.width, frame.height] = [width, height];
            let [width, height] = self.size();
            self.frame.pixels = vec![BLACK; width * height];
            self.blocks_across = width.div_ceil(BLOCK);
            self.changed_blocks = vec![true; self.blocks_across * height.div_ceil(BLOCK)];
        }
    }

    pub fn size(&self) -> [usize; 2] {
        [self.frame.width as usize, self.frame.height as usize]
    }

    pub fn fill(&mut self, colour: [u8; 4]) {
        self.frame.pixels.fill(colour);
        self.changed_blocks.fill(true);
    }

    /// Paints rightward from a pixel. `N` must divide both `x` and the side of a block. Whatever
    /// overhangs the right edge is dropped.
    #[inline]
    pub fn paint<const N: usize>(&mut self, x: usize, y: usize, colours: [[u8; 4]; N]) {
        let width = self.frame.width as usize;
        let row = &mut self.frame.pixels[y * width + x..(y + 1) * width];
        let changed = match row.first_chunk_mut() {
            Some(run) => std::mem::replace(run, colours).as_flattened() != colours.as_flattened(),
            None => {
                let colours = &colours[..row.len()];
                let changed = row != colours;
                row.copy_from_slice(colours);
                changed
            }
        };
        self.changed_blocks[y / BLOCK * self.blocks_across + x / BLOCK] |= changed;
    }

    /// Hands over the frame, with a rectangle for each row's run of changed blocks.
    pub fn finish(&mut self) -> &Frame {
        let [width, height] = self.size();
        self.frame.changed.clear();
        for (row, blocks) in self.changed_blocks.chunks(self.blocks_across).enumerate() {
            let (mut x, y) = (0, row * BLOCK);
            for run in blocks.chunk_by(|left, right| left == right) {
                let end = width.min(x + run.len() * BLOCK);
                if run[0] {
                    let sides = [x, y, end - x, BLOCK.min(height - y)];
                    let [x, y, width, height] = sides.map(|side| side as u32);
                    self.frame.changed.push(Rect { x, y, width, height });
                }
                x = end;
            }
        }
        self.changed_blocks.fill(false);
        &self.frame
    }
}
