//! One frame of a film.

use std::io::{self, Write};

use spacewar_display::Frame;

/// Red, green and blue, row by row from the top.
#[derive(Clone, Debug, Default)]
pub struct Still {
    /// In pixels.
    pub width: usize,
    /// In pixels.
    pub height: usize,
    /// `width` × `height` of them.
    pub pixels: Vec<[u8; 3]>,
}

impl Still {
    /// Takes the first frame's size. A later one of another shape, after the field has changed, is
    /// sampled to fit.
    pub(crate) fn copy(&mut self, frame: &Frame) {
        let (width, height) = (frame.width as usize, frame.height as usize);
        if self.pixels.is_empty() {
            *self = Still { width, height, pixels: vec![[0; 3]; width * height] };
        }
        let opaque = |&[red, green, blue, _]: &[u8; 4]| [red, green, blue];
        if (width, height) != (self.width, self.height) {
            for (place, pixel) in self.pixels.iter_mut().enumerate() {
                let (x, y) = (
                    place % self.width * width / self.width,
                    place / self.width * height / self.height,
                );
                *pixel = opaque(&frame.pixels[y * width + x]);
            }
            return;
        }
        for &rect in &frame.changed {
            for (y, row) in (rect.y as usize..).zip(frame.rows(rect)) {
                let ours = &mut self.pixels[y * width + rect.x as usize..];
                ours.iter_mut().zip(row).for_each(|(ours, theirs)| *ours = opaque(theirs));
            }
        }
    }

    pub(crate) fn write_ppm(&self, out: &mut impl Write) -> io::Result<()> {
        write!(out, "P6\n{} {}\n255\n", self.width, self.height)?;
        out.write_all(self.pixels.as_flattened())
    }
}

/// Writes a picture as a PNG.
pub fn write_png(out: impl Write, still: &Still) -> io::Result<()> {
    let mut encoder = png::Encoder::new(out, still.width as u32, still.height as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(still.pixels.as_flattened())?;
    Ok(writer.finish()?)
}
