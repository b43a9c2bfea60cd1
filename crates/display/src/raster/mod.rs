//! The Lisp Machine's bitmap screen. As on the real one, a sprite is erased by drawing it again.

mod paper;
mod window;

use spacewar_rules::lisp_machine::{BELL, CYCLES_PER_SECOND, System};
use spacewar_rules::{Event, Scene, Sprite};

use crate::canvas::Canvas;
use crate::{Bitmap, Look, SpriteFont};
use paper::Paper;
pub use window::{Window, text_grid};

/// The largest side of the picture, in pixels: more than the height of a 4K screen.
pub const CAP: u32 = 2400;

/// A bitmap, and the dot of its top left corner.
type Stamp = (Bitmap, [i64; 2]);

#[derive(Clone, Default)]
pub struct Raster {
    font: SpriteFont,
    backdrop: Vec<String>,
    sprites: Vec<Sprite>,
    tick: u64,
    ticks_since_bell: Option<u32>,
    drawn: Option<Drawn>,
}

/// What the canvas holds.
#[derive(Clone)]
struct Drawn {
    paper: Paper,
    backdrop: Vec<String>,
    /// One for each sprite, unless it is blinked off.
    stamps: Vec<Option<Stamp>>,
}

impl Raster {
    pub fn font(&self) -> &SpriteFont {
        &self.font
    }

    pub fn set_font(&mut self, font: SpriteFont) {
        self.font = font;
    }

    pub fn set_backdrop(&mut self, lines: &[String]) {
        if self.backdrop != lines {
            self.backdrop = lines.to_vec();
        }
    }

    pub fn clear(&mut self) {
        self.sprites.clear();
        self.ticks_since_bell = None;
    }

    /// Gives up the canvas to another screen.
    pub fn switch_off(&mut self) {
        self.clear();
        self.drawn = None;
    }

    pub fn show(&mut self, scene: &Scene) {
        self.sprites.clone_from(&scene.sprites);
        self.tick = scene.tick;
        self.ticks_since_bell = if scene.events.contains(&Event::Exhausted) {
            Some(0)
        } else {
            self.ticks_since_bell.map(|ticks| ticks.saturating_add(1))
        };
    }

    pub fn draw(
        &mut self,
        window: Window,
        look: Look,
        phase: f32,
        room: [u32; 2],
        canvas: &mut Canvas,
    ) {
        canvas.fit(window.outside(), window.inset(), room, CAP);
        let inverted = look.flash && window.system == System::S303 && self.bell_sounds(phase);
        let dark = look.dark != inverted;
        let wrecks_show = self.wrecks_show(phase);

        self.drawn.take_if(|drawn| drawn.paper.size() != canvas.size());
        let Drawn { paper, backdrop, stamps } = self.drawn.get_or_insert_with(|| {
            let mut paper = Paper::new(window.outside(), dark, canvas);
            window.draw_border(|dot| paper.flip(dot, canvas));
            Drawn { paper, backdrop: Vec::new(), stamps: Vec::new() }
        });
        paper.set_dark(dark, canvas);
        let mut flip = |dot| paper.flip(dot, canvas);

        if *backdrop != self.backdrop {
            for row in 0..backdrop.len().max(self.backdrop.len()) {
                for line in differing(backdrop.get(row), self.backdrop.get(row)) {
                    window.draw_line(row, line, &mut flip);
                }
            }
            backdrop.clone_from(&self.backdrop);
        }

        stamps.resize(stamps.len().max(self.sprites.len()), None);
        for (index, drawn) in stamps.iter_mut().enumerate() {
            let sprite = self.sprites.get(index).filter(|sprite| wrecks_show || !sprite.blinks);
            let stamp = sprite.map(|sprite| {
                let corner = if look.smooth { glide(sprite, phase, window) } else { sprite.corner };
                (self.font.bitmap(sprite.glyph), corner)
            });
            for (bitmap, corner) in differing(*drawn, stamp) {
                window.draw_bitmap(&bitmap, corner, &mut flip);
            }
            *drawn = stamp;
        }
        stamps.truncate(self.sprites.len());
    }

    fn bell_sounds(&self, phase: f32) -> bool {
        self.ticks_since_bell.is_some_and(|ticks| seconds(ticks, phase) < BELL.length.as_secs_f32())
    }

    /// A quarter of a second on, and a quarter off.
    fn wrecks_show(&self, phase: f32) -> bool {
        let ticks = self.tick.saturating_sub(1) % u64::from(CYCLES_PER_SECOND);
        seconds(ticks as u32, phase) % 0.5 < 0.25
    }
}

fn seconds(ticks: u32, phase: f32) -> f32 {
    (ticks as f32 + phase) / CYCLES_PER_SECOND as f32
}

/// What to draw by XOR to turn `old` into `new`.
fn differing<T: PartialEq>(old: Option<T>, new: Option<T>) -> impl Iterator<Item = T> {
    (old != new).then_some([old, new]).into_iter().flatten().flatten()
}

/// The corner of a sprite part of the way through its move. It keeps to whole dots, and a body
/// about to wrap goes on past the edge.
fn glide(sprite: &Sprite, phase: f32, window: Window) -> [i64; 2] {
    let place = sprite.motion.centre + sprite.motion.moved * phase;
    let (from, to) = ([sprite.motion.centre.x, sprite.motion.centre.y], [place.x, place.y]);
    std::array::from_fn(|axis| {
        let corner = (to[axis].round() as i64).saturating_sub(Sprite::CELL_OFFSET);
        match window.system {
            _ if to[axis] == from[axis] => sprite.corner[axis],
            System::S46 => corner,
            System::S303 => corner.clamp(0, window.inside[axis].into()),
        }
    })
}
