//! What is on the machine's screen.

use spacewar_display::{Frame, Look, Monitor};
use spacewar_rules::{Game, Scene, Screen};

use crate::chart::Chart;

#[derive(Default)]
pub struct Picture {
    pub monitor: Monitor,
    /// The latest that was shown.
    pub scene: Scene,
    pub chart: Chart,
    /// Whether the monitor has a still, which the next real tick replaces.
    still: bool,
}

impl Picture {
    /// Forgets the trails and shows a game that is not moving.
    pub fn show_still(&mut self, scene: Scene) {
        self.monitor.clear();
        self.monitor.show(&scene);
        (self.scene, self.still) = (scene, true);
    }

    /// Takes in the tick that has just filled [`scene`](Self::scene).
    pub fn show(&mut self, game: &Game) {
        if std::mem::take(&mut self.still) {
            self.monitor.clear();
        }
        self.monitor.show(&self.scene);
        self.chart.add(game);
    }

    /// With no `phase`, things are where the machine drew them.
    pub fn draw(&mut self, look: Look, phase: Option<f32>, room: [u32; 2]) -> &Frame {
        // A still is drawn where things are, not on their way.
        self.monitor.set_look(Look { smooth: look.smooth && !self.still, ..look });
        self.monitor.draw(
            if self.still {
                0.0
            } else {
                phase.unwrap_or(Monitor::resting_phase(self.scene.screen))
            },
            room,
        )
    }

    /// The picture's width over its height, near enough for laying out.
    pub fn aspect(&self) -> f32 {
        match self.scene.screen {
            Screen::Type30 => 1.0,
            Screen::Raster { width, height, .. } => width as f32 / height as f32,
        }
    }

    /// The columns and rows of text that fit behind the sprites.
    pub fn text_grid(&self) -> [usize; 2] {
        Monitor::text_grid(self.scene.screen)
    }
}
