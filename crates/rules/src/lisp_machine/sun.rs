//! Suns, which never move, and their gravity.

use super::body::{Body, Kind, Point};
use super::{Game, System};
use crate::Error;

/// Our limit on the suns in a round.
pub const MOST: usize = 16;

/// What one sun adds to the velocity of a body. It never pulls across an edge.
#[inline]
pub fn pull(system: System, sun: Point, mass: f64, body: Point) -> Point {
    let (dx, dy, square) = separation(sun, body);
    // The original stops here with a division error.
    if square == 0.0 {
        std::hint::cold_path();
        return Point::default();
    }
    let distance = square.sqrt();
    system.along((dx / distance, dy / distance), mass * (100.0 / square))
}

/// Both components and the squared distance, each exact until it is converted.
#[inline]
fn separation(sun: Point, body: Point) -> (f64, f64, f64) {
    /// For a body that has left the field far behind.
    #[cold]
    fn vast(sun: Point, body: Point) -> (f64, f64, f64) {
        let (dx, dy) =
            (i128::from(sun.x) - i128::from(body.x), i128::from(sun.y) - i128::from(body.y));
        (dx as f64, dy as f64, (dx.unsigned_abs().pow(2) + dy.unsigned_abs().pow(2)) as f64)
    }
    // Below this the sum of the squares fits in the 53 bits of a float.
    if !(0..1 << 26).contains(&(body.x | body.y)) {
        return vast(sun, body);
    }
    let (dx, dy) = (f64::from((sun.x - body.x) as i32), f64::from((sun.y - body.y) as i32));
    (dx, dy, dx * dx + dy * dy)
}

impl Game {
    pub(super) fn make_sun(&mut self, place: Point) -> Result<(), Error> {
        if !self.field.contains(place) {
            let (x, y) = (self.field.x, self.field.y);
            return Err(Error::Sun(format!(
                "x must be from {} to {} and y from {} to {}, in thousandths of a dot",
                x.min, x.max, y.min, y.max
            )));
        }
        self.suns.try_push(place).map_err(|_| Error::Sun(format!("a round has at most {MOST}")))?;
        self.row.join(Body::at_rest(Kind::Sun, place));
        Ok(())
    }
}
