//! Plane vectors in screen dots, for whoever looks at a game from outside.

use std::ops::{Add, AddAssign, Mul, Neg, Sub};

/// A place or a displacement in screen dots: x grows rightward and y downward on every machine.
///
/// Places count from the top left corner of the PDP-1's 1,024 × 1,024 raster, of System 46's screen
/// or of the inside of System 303's window. The rules themselves never use this type.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vector {
    /// Rightward.
    pub x: f32,
    /// Downward.
    pub y: f32,
}

impl Vector {
    /// No displacement.
    pub const ZERO: Vector = Vector::new(0.0, 0.0);

    /// Adding this leaves a float no room for a fraction, so adding it and taking it away rounds with no branch or call.
    pub const ROUNDING: f32 = 12_582_912.0;

    /// A vector from its components.
    #[inline]
    pub const fn new(x: f32, y: f32) -> Self {
        Vector { x, y }
    }

    /// The unit vector `angle` radians clockwise from rightward.
    pub fn from_angle(angle: f32) -> Self {
        let (sin, cos) = libm::sincosf(angle);
        Vector::new(cos, sin)
    }

    /// The scalar product.
    #[inline]
    pub fn dot(self, other: Vector) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// Positive if `other` points clockwise of this.
    #[inline]
    pub fn cross(self, other: Vector) -> f32 {
        self.x * other.y - self.y * other.x
    }

    /// The radians, clockwise and at most π either way, from this direction to another.
    pub fn angle_to(self, other: Vector) -> f32 {
        libm::atan2f(self.cross(other), self.dot(other))
    }

    /// The same direction at length 1, or zero.
    #[inline]
    pub fn unit(self) -> Vector {
        self * (1.0 / self.length().max(f32::MIN_POSITIVE))
    }

    /// The Euclidean length.
    #[inline]
    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// This vector turned clockwise by the angle of the unit vector `turn`.
    #[inline]
    pub fn turned(self, turn: Vector) -> Vector {
        Vector::new(self.x * turn.x - self.y * turn.y, self.x * turn.y + self.y * turn.x)
    }
}

impl Add for Vector {
    type Output = Vector;

    #[inline]
    fn add(self, other: Vector) -> Vector {
        Vector::new(self.x + other.x, self.y + other.y)
    }
}

impl AddAssign for Vector {
    #[inline]
    fn add_assign(&mut self, other: Vector) {
        *self = *self + other;
    }
}

impl Sub for Vector {
    type Output = Vector;

    #[inline]
    fn sub(self, other: Vector) -> Vector {
        self + -other
    }
}

impl Neg for Vector {
    type Output = Vector;

    #[inline]
    fn neg(self) -> Vector {
        Vector::new(-self.x, -self.y)
    }
}

impl Mul<f32> for Vector {
    type Output = Vector;

    #[inline]
    fn mul(self, factor: f32) -> Vector {
        Vector::new(self.x * factor, self.y * factor)
    }
}
