//! The physics of a game in round numbers, as a player comes to know it.
//!
//! The rules do not use these: they are for pilots to reason with, and for drawing.

use arrayvec::ArrayVec;

use crate::Vector;

/// The field, its suns and how things move in it. Lengths are in screen dots and times in ticks.
#[derive(Clone, Debug, PartialEq)]
pub struct Arena {
    /// The field's top left corner.
    pub corner: Vector,
    /// The field's width and height.
    pub size: Vector,
    /// Whether the edges reflect. If not, opposite ones are joined.
    pub bounces: bool,
    /// Where the suns are.
    pub suns: ArrayVec<Vector, 16>,
    /// How near its centre a sun catches a ship.
    pub sun_reach: f32,
    /// A sun's pull at a distance of one dot. It falls with the square of the distance.
    pub gravity: f32,
    /// Whether torpedoes feel that pull.
    pub torpedoes_fall: bool,
    /// The engine's acceleration, which may be backward.
    pub thrust: f32,
    /// Radians clockwise that a tick of the right-turn control gives, which may be negative.
    pub turn: f32,
    /// Whether those radians are added to the ship's spin, and not to its heading.
    pub turning_has_momentum: bool,
    /// The share of its speed that a ship loses in a tick.
    pub viscosity: f32,
    /// How far ahead of its ship a torpedo starts.
    pub muzzle: f32,
    /// A torpedo's speed away from its ship.
    pub torpedo_speed: f32,
    /// How long a torpedo runs.
    pub torpedo_life: u32,
    /// From one shot to the next.
    pub reload: u32,
    /// How near a torpedo must come to a ship.
    pub hit_radius: f32,
}

impl Arena {
    /// The displacement from one place to another, by the short way round if there is one.
    #[inline]
    pub fn offset(&self, from: Vector, to: Vector) -> Vector {
        let short = |straight: f32, span: f32| {
            straight
                - if self.bounces { 0.0 } else { span }
                    * (straight / span + Vector::ROUNDING - Vector::ROUNDING)
        };
        Vector::new(short(to.x - from.x, self.size.x), short(to.y - from.y, self.size.y))
    }

    /// The middle of the field.
    #[inline]
    pub fn centre(&self) -> Vector {
        self.corner + self.size * 0.5
    }

    /// The suns' pull at a place.
    #[inline]
    pub fn pull(&self, place: Vector) -> Vector {
        self.suns.iter().fold(Vector::ZERO, |sum, &sun| {
            let square = (sun - place).dot(sun - place).max(1.0);
            sum + (sun - place) * (self.gravity / (square * square.sqrt()))
        })
    }
}
