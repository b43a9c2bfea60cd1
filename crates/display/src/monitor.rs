//! One monitor for whichever screen a game is played on.

use spacewar_rules::{Scene, Screen};

use crate::canvas::Canvas;
use crate::raster::{self, Raster};
use crate::tube::{self, Tube};
use crate::{Frame, SpriteFont};

/// A viewer's preferences. None of them affects the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    /// The tube's dots flash once a tick and its sky every other tick, as the real ones do.
    pub flicker: bool,
    /// Things are shown on their way between ticks, and between the tube's addresses.
    pub smooth: bool,
    /// The Lisp Machine draws white on black.
    pub dark: bool,
    /// System 303's bell inverts the screen.
    pub flash: bool,
}

impl Default for Look {
    fn default() -> Self {
        Look { flicker: false, smooth: true, dark: false, flash: true }
    }
}

/// Turns scenes into pixels.
///
/// The picture depends on the scenes shown and on the phase, never on what was drawn before.
#[derive(Clone, Default)]
pub struct Monitor {
    look: Look,
    screen: Screen,
    tube: Tube,
    raster: Raster,
    canvas: Canvas,
}

impl Monitor {
    /// How many of the latest scenes the picture depends on. To seek, [`clear`](Self::clear) the
    /// monitor and show it this many.
    pub const MEMORY_TICKS: usize = tube::MEMORY_TICKS;
    /// The largest side of a picture of the Type 30, in pixels.
    pub const TUBE_CAP: u32 = tube::CAP;
    /// The largest side of a picture of a Lisp Machine's screen, in pixels.
    pub const RASTER_CAP: u32 = raster::CAP;

    /// A monitor that has been shown nothing, and draws a dark tube.
    pub fn new(look: Look) -> Self {
        Monitor { look, ..Monitor::default() }
    }

    /// The preferences in force.
    pub fn look(&self) -> Look {
        self.look
    }

    /// Changes the preferences, from the next draw.
    pub fn set_look(&mut self, look: Look) {
        self.look = look;
    }

    /// The Lisp Machine's sprites.
    pub fn font(&self) -> &SpriteFont {
        self.raster.font()
    }

    /// Changes the Lisp Machine's sprites, from the next draw.
    pub fn set_font(&mut self, font: SpriteFont) {
        self.raster.set_font(font);
    }

    /// Puts lines of text on a Lisp Machine's screen, for the sprites to fly over. What does not
    /// fit the [`text_grid`](Self::text_grid) is left out, and a character outside Latin-1 shows
    /// as `?`. Repeating the same lines costs only their comparison.
    pub fn set_backdrop(&mut self, lines: &[String]) {
        self.raster.set_backdrop(lines);
    }

    /// How many columns and rows of backdrop fit a screen. The tube has none.
    pub fn text_grid(screen: Screen) -> [usize; 2] {
        match screen {
            Screen::Type30 => [0, 0],
            Screen::Raster { width, height, .. } => raster::text_grid([width, height]),
        }
    }

    /// The phase at which a screen shows things just where the machine drew them. The tube glides
    /// up to that place, and the raster on from it.
    pub fn resting_phase(screen: Screen) -> f32 {
        if screen == Screen::Type30 { 1.0 } else { 0.0 }
    }

    /// Forgets every scene, and so the trails.
    pub fn clear(&mut self) {
        self.tube.clear();
        self.raster.clear();
    }

    /// Takes in a tick. Call it once for each, in order; it touches no pixel.
    pub fn show(&mut self, scene: &Scene) {
        if scene.screen != self.screen {
            self.screen = scene.screen;
            self.tube = Tube::default();
            self.raster.switch_off();
        }
        match scene.screen {
            Screen::Type30 => self.tube.show(scene),
            Screen::Raster { .. } => self.raster.show(scene),
        }
    }

    /// Draws the screen as large as fits `room`, in pixels. `phase` is how far game time has gone
    /// through the latest tick, from 0 to 1.
    pub fn draw(&mut self, phase: f32, room: [u32; 2]) -> &Frame {
        let phase = if phase.is_nan() { 1.0 } else { phase.clamp(0.0, 1.0) };
        match self.screen {
            Screen::Type30 => self.tube.draw(self.look, phase, room, &mut self.canvas),
            Screen::Raster { system, width, height } => {
                let window = raster::Window { system, inside: [width.max(1), height.max(1)] };
                self.raster.draw(window, self.look, phase, room, &mut self.canvas);
            }
        }
        self.canvas.finish()
    }
}
