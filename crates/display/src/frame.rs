//! A finished picture.

use spacewar_rules::Vector;

/// A picture of a machine's screen.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Frame {
    /// In pixels, at least 1.
    pub width: u32,
    /// In pixels, at least 1.
    pub height: u32,
    /// Opaque sRGB red, green, blue and alpha, row by row from the top.
    pub pixels: Vec<[u8; 4]>,
    /// Rectangles that hold every pixel changed since the previous draw, and do not overlap. They
    /// cover the whole frame when its size is new.
    pub changed: Vec<Rect>,
    /// The size that fills the room. It is the frame's own unless a cap kept that smaller.
    pub shown_size: [u32; 2],
    /// The top left corner of the field, in pixels from the frame's.
    pub origin: Vector,
    /// Pixels to a screen dot.
    pub scale: f32,
}

impl Frame {
    /// Where a place in screen dots is, in pixels from the frame's top left corner.
    pub fn locate(&self, place: Vector) -> Vector {
        self.origin + place * self.scale
    }

    /// The rows of a rectangle, which must lie within the frame.
    pub fn rows(&self, rect: Rect) -> impl Iterator<Item = &[[u8; 4]]> {
        let rows = self.pixels.chunks_exact(self.width as usize).skip(rect.y as usize);
        rows.take(rect.height as usize)
            .map(move |row| &row[rect.x as usize..][..rect.width as usize])
    }
}

/// A rectangle of pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    /// The leftmost column.
    pub x: u32,
    /// The top row.
    pub y: u32,
    /// In pixels.
    pub width: u32,
    /// In pixels.
    pub height: u32,
}

/// The largest size with the proportions of `shape` that fits `room`, but at least 1 × 1.
pub(crate) fn fit(shape: [u32; 2], room: [u32; 2]) -> [u32; 2] {
    let scale = |axis: usize| f64::from(room[axis]) / f64::from(shape[axis]);
    shape.map(|side| ((f64::from(side) * scale(0).min(scale(1))).round() as u32).max(1))
}
