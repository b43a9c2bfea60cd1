//! Sprites from a font in the Glyph Bitmap Distribution Format.
//!
//! `bdf-parser` is no use here: it refuses `ENCODING -1 64`, which is how the Lisp Machine's own
//! font gives its codes, and its errors name no line.

use std::collections::HashMap;

use spacewar_rules::Glyph;

use crate::{Bitmap, SpriteFont};

/// Why a font cannot be used.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum FontError {
    /// Something wrong on a line, counted from 1.
    #[error("line {0}: {1}")]
    Line(usize, &'static str),
    /// Glyphs that the game needs.
    #[error("the font lacks {}", .0.iter().map(name).collect::<Vec<_>>().join(", "))]
    Missing(Vec<Glyph>),
}

fn name(glyph: &Glyph) -> String {
    match *glyph {
        Glyph::Torpedo => "0 (torpedo)".to_owned(),
        Glyph::Sun => "1 (sun)".to_owned(),
        Glyph::Ship(seat, step) => {
            format!(
                "{} ({} step {step})",
                glyph.code(),
                spacewar_rules::RuleSet::System46.ship_name(seat)
            )
        }
    }
}

/// The glyph being read.
#[derive(Default)]
struct Character {
    code: Option<i32>,
    /// Width, height, and the offset of the lower left corner from the origin.
    bounds: [i32; 4],
    /// Rows read so far, once the bitmap has begun.
    rows: Option<i32>,
    ink: [[bool; Bitmap::SIDE]; Bitmap::SIDE],
}

impl SpriteFont {
    /// The largest font file worth reading, in bytes.
    pub const MAX_BYTES: usize = 4 << 20;

    /// Reads a font. The 19 × 19 cell's left edge is at the glyphs' origin, and its middle row is
    /// that of the font's bounding box.
    pub fn from_bdf(text: &str) -> Result<SpriteFont, FontError> {
        let lines = (1..)
            .zip(text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r')));
        let (mut found, mut character, mut top) = (HashMap::new(), Character::default(), None);
        for (number, line) in lines {
            let fault = |reason| FontError::Line(number, reason);
            let mut words = line.split_whitespace();
            let Some(keyword) = words.next().map(str::to_ascii_uppercase) else { continue };
            let numbers: Option<Vec<i32>> =
                words.map(|word| word.parse::<i16>().ok().map(i32::from)).collect();
            let bounds =
                || numbers.as_deref().and_then(|numbers| <[i32; 4]>::try_from(numbers).ok());
            let bounds = || bounds().ok_or(fault("a bounding box is four whole numbers"));
            match keyword.as_str() {
                "FONTBOUNDINGBOX" => {
                    let [_, height, _, bottom] = bounds()?;
                    top = Some(bottom + (height + Bitmap::SIDE as i32) / 2);
                }
                "ENDCHAR" => {
                    let Character { code, ink, .. } = std::mem::take(&mut character);
                    found.insert(code, Bitmap::from_fn(|x, y| ink[y][x]));
                }
                // Other characters may be any size, and are passed over.
                _ if character.rows.is_some() && !is_wanted(character.code) => {}
                _ if character.rows.is_some() => {
                    let top = top.ok_or(fault("no FONTBOUNDINGBOX came before this glyph"))?;
                    character.add_row(&keyword, top).map_err(fault)?;
                }
                "ENCODING" => character.code = numbers.and_then(|codes| codes.last().copied()),
                "BBX" => character.bounds = bounds()?,
                "BITMAP" => character.rows = Some(0),
                _ => {}
            }
        }
        if top.is_none() {
            return Err(FontError::Line(1, "this is not a BDF font: it has no FONTBOUNDINGBOX"));
        }
        let bitmap = |glyph: Glyph| found.get(&Some(glyph.code().into())).copied();
        let missing: Vec<_> = Glyph::all().filter(|&glyph| bitmap(glyph).is_none()).collect();
        if !missing.is_empty() {
            return Err(FontError::Missing(missing));
        }
        Ok(SpriteFont::from_fn(|glyph| bitmap(glyph).unwrap_or_default()))
    }
}

fn is_wanted(code: Option<i32>) -> bool {
    Glyph::all().any(|glyph| code == Some(glyph.code().into()))
}

impl Character {
    fn add_row(&mut self, digits: &str, top: i32) -> Result<(), &'static str> {
        let ([width, height, left, bottom], row) = (self.bounds, self.rows.unwrap_or(0));
        if row >= height {
            return Err("there are more rows than the glyph's BBX says");
        }
        self.rows = Some(row + 1);
        for (first, digit) in (0..width).step_by(4).zip(digits.chars()) {
            let bits = digit.to_digit(16).ok_or("a row of a bitmap must be hexadecimal")?;
            for column in (first..width).take(4).filter(|column| bits & 8 >> (column - first) != 0)
            {
                let (x, y) = (left + column, top - bottom - height + row);
                let dot = self.ink.get_mut(y as usize).and_then(|row| row.get_mut(x as usize));
                *dot.ok_or("there is ink outside the 19 × 19 cell")? = true;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Our own font, with each glyph cropped on the left and its code given as MIT's file does.
    fn bdf() -> String {
        let font = SpriteFont::default();
        let characters = Glyph::all().map(|glyph| {
            let (bitmap, code) = (font.bitmap(glyph), glyph.code());
            let left = bitmap.dots().map(|[x, _]| x).min().unwrap();
            let row =
                |y| (0..24).fold(0, |bits, x| bits << 1 | u32::from(bitmap.is_ink(left + x, y)));
            let rows: String = (0..19).map(|y| format!("{:06X}\n", row(y))).collect();
            format!("STARTCHAR c\nENCODING -1 {code}\nBBX 19 19 {left} -9\nBITMAP\n{rows}ENDCHAR\n")
        });
        format!(
            "STARTFONT 2.1\nFONTBOUNDINGBOX 26 19 0 -9\n{}ENDFONT\n",
            String::from_iter(characters)
        )
    }

    #[test]
    fn a_font_reads_back_however_it_was_saved() {
        for text in [bdf(), format!("\u{feff}{}", bdf().to_lowercase().replace('\n', "\r\n\r\n"))] {
            assert_eq!(SpriteFont::from_bdf(&text), Ok(SpriteFont::default()));
        }
    }

    #[test]
    fn a_fault_is_named() {
        let fault =
            |from, to| SpriteFont::from_bdf(&bdf().replacen(from, to, 1)).unwrap_err().to_string();
        assert_eq!(fault("-1 97", "5"), "the font lacks 97 (BAR step 1)");
        assert_eq!(fault("000000", "00zz00"), "line 7: a row of a bitmap must be hexadecimal");
        assert_eq!(
            fault("BBX 19 19 7", "BBX 19 19 17"),
            "line 14: there is ink outside the 19 × 19 cell"
        );
    }
}
