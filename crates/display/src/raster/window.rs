//! Where things go on a Lisp Machine's screen: System 303's border and label, text and sprites.
//!
//! Each method hands `flip` the dots to invert, counted from the outside corner.

use std::convert::Infallible;

use embedded_graphics::mono_font::iso_8859_1::FONT_8X13;
use embedded_graphics::mono_font::{MonoFont, MonoTextStyle};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::{DrawTarget, OriginDimensions, Pixel, Point, Size};
use embedded_graphics::text::Baseline;
use embedded_graphics::text::renderer::TextRenderer;
use spacewar_rules::lisp_machine::System;

use crate::Bitmap;

const TYPE: MonoFont = FONT_8X13;
/// In dots.
const LINE_HEIGHT: u32 = 14;
/// A border and a gap, of a dot each.
const BORDER: u32 = 2;
const LABEL: &str = "Spacewar Window 1";

/// How many columns and rows of text fit so many dots.
pub fn text_grid([width, height]: [u32; 2]) -> [usize; 2] {
    [(width / TYPE.character_size.width) as usize, (height / LINE_HEIGHT) as usize]
}

/// System 303's window, or the whole of System 46's screen.
#[derive(Clone, Copy)]
pub struct Window {
    pub system: System,
    /// The width and height of what sprites are drawn on, in dots.
    pub inside: [u32; 2],
}

impl Window {
    /// Dots from the outside corner to the inside one.
    pub fn inset(self) -> u32 {
        match self.system {
            System::S46 => 0,
            System::S303 => BORDER,
        }
    }

    pub fn outside(self) -> [u32; 2] {
        let [width, height] = self.inside;
        match self.system {
            System::S46 => self.inside,
            System::S303 => [width + 2 * BORDER, height + 2 * BORDER + LINE_HEIGHT],
        }
    }

    pub fn draw_border(self, mut flip: impl FnMut([u32; 2])) {
        if self.system == System::S46 {
            return;
        }
        let [right, bottom] = self.outside().map(|side| side - 1);
        let above_label = bottom - LINE_HEIGHT;
        (0..=bottom).flat_map(|y| [[0, y], [right, y]]).for_each(&mut flip);
        (1..right).flat_map(|x| [[x, 0], [x, above_label], [x, bottom]]).for_each(&mut flip);
        self.draw_text(LABEL, [BORDER + 1, above_label + 1], flip);
    }

    /// Draws a row of the backdrop.
    pub fn draw_line(self, row: usize, line: &str, flip: impl FnMut([u32; 2])) {
        if row < text_grid(self.inside)[1] {
            self.draw_text(line, [self.inset(), self.inset() + row as u32 * LINE_HEIGHT], flip);
        }
    }

    /// Draws as much of a bitmap as is inside.
    pub fn draw_bitmap(self, bitmap: &Bitmap, corner: [i64; 2], mut flip: impl FnMut([u32; 2])) {
        for dot in bitmap.dots() {
            let on_axis = |axis: usize| {
                let inside = u32::try_from(corner[axis].saturating_add(dot[axis] as i64)).ok()?;
                (inside < self.inside[axis]).then(|| inside + self.inset())
            };
            if let (Some(x), Some(y)) = (on_axis(0), on_axis(1)) {
                flip([x, y]);
            }
        }
    }

    fn draw_text(self, text: &str, [left, top]: [u32; 2], mut flip: impl FnMut([u32; 2])) {
        let fitting: String = text.chars().take(text_grid(self.inside)[0]).collect();
        let mut pen = Pen(|point: Point| flip([left + point.x as u32, top + point.y as u32]));
        let style = MonoTextStyle::new(&TYPE, BinaryColor::On);
        let Ok(_) = style.draw_string(&fitting, Point::zero(), Baseline::Top, &mut pen);
    }
}

/// Passes on each dot of ink in a line of text.
struct Pen<F>(F);

impl<F> OriginDimensions for Pen<F> {
    fn size(&self) -> Size {
        Size::new(i32::MAX as u32, LINE_HEIGHT)
    }
}

impl<F: FnMut(Point)> DrawTarget for Pen<F> {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, ink: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<BinaryColor>>,
    {
        ink.into_iter().for_each(|Pixel(point, _)| self.0(point));
        Ok(())
    }
}
