//! Where each body's glyph is drawn.

use super::body::{Body, Kind};
use super::{Game, System, TAU, UNITS_PER_DOT};
use crate::{Glyph, Motion, Screen, Sprite};

impl Game {
    /// A body that is about to move. The original draws it here, but as it will be after its turn.
    pub(super) fn sprite(&self, body: &Body) -> Sprite {
        let (glyph, blinks) = match body.kind {
            Kind::Sun => (Glyph::Sun, false),
            Kind::Torpedo { .. } => (Glyph::Torpedo, false),
            Kind::Ship(seat) => {
                let mut ship = self.ships[seat];
                ship.turn();
                let step = self.system.round(ship.angle * f64::from(Glyph::ORIENTATIONS) / TAU);
                (Glyph::Ship(seat, step as u8 % Glyph::ORIENTATIONS), ship.is_wreck())
            }
        };
        let (centre, moved) = (body.position.in_dots(), body.velocity.in_dots());
        let corner = [body.position.x, body.position.y].map(|units| self.cell_edge(units));
        Sprite { glyph, corner, blinks, motion: Motion { centre, moved, turned: 0.0 } }
    }

    fn cell_edge(&self, units: i64) -> i64 {
        let dots = units as f64 / UNITS_PER_DOT as f64;
        match self.system.screen(self.field) {
            Screen::Raster { system: System::S303, width, .. } => {
                (dots.round_ties_even() as i64 - Sprite::CELL_OFFSET).clamp(0, width.into())
            }
            _ => (dots + 0.5) as i64 - Sprite::CELL_OFFSET,
        }
    }
}
