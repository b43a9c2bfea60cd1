//! A GIF in which each frame holds only what has changed.

use std::borrow::Cow;
use std::io::{self, Write};

use color_quant::NeuQuant;
use spacewar_display::{Look, Monitor};
use spacewar_rules::{Controls, PerShip, RuleSet, Rules, Scene, Setup};

use crate::Still;

/// GIF counts time in hundredths of a second, which this divides evenly.
pub const FRAME_RATE: u32 = 20;

/// Learnt colours. After them come pure black, pure white and "as before".
const LEARNT: usize = 253;
const BLACK: u8 = 253;
const WHITE: u8 = 254;
const UNCHANGED: u8 = 255;

pub struct Animation<W: Write> {
    /// Until the first frame gives the size.
    out: Option<W>,
    encoder: Option<gif::Encoder<W>>,
    palette: Palette,
    previous: Vec<[u8; 3]>,
    changes: Vec<u8>,
}

impl<W: Write> Animation<W> {
    pub fn new(out: W, rules: RuleSet, look: Look) -> Self {
        Animation {
            out: Some(out),
            encoder: None,
            palette: Palette::of(rules, look),
            previous: Vec::new(),
            changes: Vec::new(),
        }
    }

    pub fn add(&mut self, still: &Still) -> io::Result<()> {
        let (width, height) = (still.width as u16, still.height as u16);
        self.changes.clear();
        if let Some(out) = self.out.take() {
            let mut encoder =
                gif::Encoder::new(out, width, height, &self.palette.colours()).map_err(to_io)?;
            encoder.set_repeat(gif::Repeat::Infinite).map_err(to_io)?;
            self.encoder = Some(encoder);
            self.changes.extend(still.pixels.iter().map(|&colour| self.palette.index(colour)));
        } else {
            const BLOCK: usize = 16;
            self.changes.resize(still.pixels.len(), UNCHANGED);
            let blocks = still
                .pixels
                .chunks(BLOCK)
                .zip(self.previous.chunks(BLOCK))
                .zip(self.changes.chunks_mut(BLOCK));
            for ((now, before), changes) in blocks.filter(|((now, before), _)| now != before) {
                for ((&now, &before), change) in now.iter().zip(before).zip(changes) {
                    let index = self.palette.index(now);
                    *change = if index == self.palette.index(before) { UNCHANGED } else { index };
                }
            }
        }
        self.previous.clone_from(&still.pixels);
        let frame = gif::Frame {
            delay: (100 / FRAME_RATE) as u16,
            dispose: gif::DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            width,
            height,
            buffer: Cow::Borrowed(&self.changes),
            ..gif::Frame::default()
        };
        self.encoder.iter_mut().try_for_each(|encoder| encoder.write_frame(&frame)).map_err(to_io)
    }

    pub fn finish(self) -> io::Result<W> {
        self.encoder.ok_or(io::Error::other("the film has no frames"))?.into_inner().map_err(to_io)
    }
}

fn to_io(error: gif::EncodingError) -> io::Error {
    match error {
        gif::EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}

struct Palette {
    learnt: NeuQuant,
    /// By the top six bits of each channel. [`UNCHANGED`] marks a colour not yet looked up.
    nearest: Vec<u8>,
}

impl Palette {
    /// A film is written as it is made, so its colours are learnt from a short trial flight.
    fn of(rules: RuleSet, look: Look) -> Palette {
        let (mut game, mut monitor, mut scene) =
            (Setup::new(rules).start(), Monitor::new(look), Scene::default());
        let mut lit = Vec::new();
        for tick in 1..=160 {
            game.step(
                PerShip::new(Controls::THRUST | Controls::FIRE, Controls::LEFT | Controls::FIRE),
                &mut scene,
            );
            monitor.show(&scene);
            if tick % 20 == 0 {
                let plain = |pixel: &&[u8; 4]| pixel[..3] == [0; 3] || pixel[..3] == [255; 3];
                lit.extend(
                    monitor
                        .draw(0.5, [600; 2])
                        .pixels
                        .iter()
                        .filter(|pixel| !plain(pixel))
                        .flatten(),
                );
            }
        }
        Palette { learnt: NeuQuant::new(1, LEARNT, &lit), nearest: vec![UNCHANGED; 1 << 18] }
    }

    fn colours(&self) -> Vec<u8> {
        [self.learnt.color_map_rgb(), vec![0, 0, 0, 255, 255, 255, 0, 0, 0]].concat()
    }

    fn index(&mut self, colour: [u8; 3]) -> u8 {
        let [red, green, blue] = colour.map(|level| usize::from(level >> 2));
        let known = &mut self.nearest[red << 12 | green << 6 | blue];
        if *known == UNCHANGED {
            let [red, green, blue] = colour.map(|level| level & !3 | 2);
            *known = match [red, green, blue] {
                [2, 2, 2] => BLACK,
                [254, 254, 254] => WHITE,
                _ => self.learnt.index_of(&[red, green, blue, u8::MAX]) as u8,
            };
        }
        *known
    }
}
