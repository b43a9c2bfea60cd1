//! What one tick puts on the screen.

use std::ops::Range;

use crate::lisp_machine::System;
use crate::pdp1::{Sky, Workload};
use crate::{Event, Observer, PerShip, Seat, Vector};

/// The screen that a game is played on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Screen {
    /// The PDP-1's Type 30 tube, with 1,024 × 1,024 addresses.
    #[default]
    Type30,
    /// A Lisp Machine's bitmap: the whole screen of System 46, or the inside of System 303's window.
    Raster {
        /// Whose screen it is.
        system: System,
        /// In dots.
        width: u32,
        /// In dots.
        height: u32,
    },
}

/// One flash of the Type 30's beam.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dot {
    /// Rightward from the centre, in 1/256 of a screen point.
    pub x: i32,
    /// Upward from the centre, in 1/256 of a screen point.
    pub y: i32,
    /// From 0, the display's normal level, to 3, its brightest.
    pub intensity: u8,
}

impl Dot {
    /// The address that the display is given: −511 to 511 from the centre, y upward.
    pub fn point(self) -> [i32; 2] {
        [self.x / 256, self.y / 256]
    }

    /// Where the program meant the dot to be, before the display dropped the fraction of a point.
    pub fn place(self) -> Vector {
        crate::pdp1::place(self.x, self.y)
    }
}

/// What a run of dots depicts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The dot that each flying ship leaves at the centre of the screen.
    Stray,
    /// A ship's outline.
    Outline(Seat),
    /// A ship's exhaust.
    Flame(Seat),
    /// The point at which a ship is about to leave hyperspace.
    Breakout(Seat),
    /// A torpedo.
    Torpedo,
    /// An explosion's sparks.
    Explosion,
    /// The star at the centre.
    Star,
}

/// How something moved in a tick, so that a display can show it on the way.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Motion {
    /// The place that it is drawn at, and turns about.
    pub centre: Vector,
    /// The displacement, which takes no account of edges.
    pub moved: Vector,
    /// Radians, clockwise on the screen.
    pub turned: f32,
}

/// A run of dots that move together.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    /// What the dots depict.
    pub subject: Subject,
    /// The move that *ended* where the dots are.
    pub motion: Motion,
    /// Indexes into [`Scene::dots`].
    pub dots: Range<usize>,
}

/// A character of the Lisp Machine's `SHIP` font.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyph {
    /// A torpedo.
    Torpedo,
    /// A sun.
    Sun,
    /// A ship in one of 32 orientations: 0 points right and 8 down.
    Ship(Seat, u8),
}

impl Glyph {
    /// How many orientations of each ship the font has.
    pub const ORIENTATIONS: u8 = 32;

    /// Every glyph that the game uses, in the order of their codes.
    pub fn all() -> impl Iterator<Item = Glyph> {
        let turns = |seat| (0..Self::ORIENTATIONS).map(move |step| Glyph::Ship(seat, step));
        [Glyph::Torpedo, Glyph::Sun].into_iter().chain(Seat::BOTH.into_iter().flat_map(turns))
    }

    /// The character's code in the font.
    pub fn code(self) -> u8 {
        match self {
            Glyph::Torpedo => 0,
            Glyph::Sun => 1,
            Glyph::Ship(Seat::First, step) => 64 + step,
            Glyph::Ship(Seat::Second, step) => 96 + step,
        }
    }
}

/// A body on the Lisp Machine's screen: one glyph, drawn by XOR.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    /// What to draw.
    pub glyph: Glyph,
    /// The top left dot of the 19 × 19 cell. On System 46 it can be off the screen.
    pub corner: [i64; 2],
    /// Whether it is a wreck, which blinks.
    pub blinks: bool,
    /// The move that *starts* where the sprite is, since the Lisp Machine draws before it moves.
    /// The turn is already in the glyph.
    pub motion: Motion,
}

impl Sprite {
    /// Dots from the top left of a glyph's cell to its body's place.
    pub const CELL_OFFSET: i64 = 10;
}

/// Two bodies that the Lisp Machine's sweep compared.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TestedPair {
    /// Where they were, the earlier in the row first.
    pub places: [Vector; 2],
    /// Whether they collided.
    pub touched: bool,
}

/// An [`Observer`] that keeps all that the latest tick showed and told. Its storage is reused.
#[derive(Clone, Debug, Default)]
pub struct Scene {
    /// The screen that it is meant for.
    pub screen: Screen,
    /// The tick that made it, from 1.
    pub tick: u64,
    /// The Type 30's dots in the order plotted, without the sky.
    pub dots: Vec<Dot>,
    /// What those dots depict.
    pub figures: Vec<Figure>,
    /// The PDP-1's sky, unless switched off. It is here on even ticks too, which do not plot it.
    pub sky: Option<Sky>,
    /// The work that the PDP-1 did, which set its pace.
    pub workload: Workload,
    /// The Lisp Machine's bodies.
    pub sprites: Vec<Sprite>,
    /// The pairs of them that were compared, in order.
    pub tested: Vec<TestedPair>,
    /// What each ship's engine added to its velocity, in dots a tick.
    pub thrust: PerShip<Vector>,
    /// What the suns added.
    pub gravity: PerShip<Vector>,
    /// What happened, in order.
    pub events: Vec<Event>,
}

impl Scene {
    /// Every dot that the PDP-1 plotted, in its order: the objects, the sky and the star.
    pub fn plotted(&self) -> impl Iterator<Item = Dot> {
        let star = self.figures.iter().find(|figure| figure.subject == Subject::Star);
        let (objects, star) =
            self.dots.split_at(star.map_or(self.dots.len(), |star| star.dots.start));
        let sky = self.sky.filter(|sky| sky.is_plotted()).into_iter().flat_map(Sky::dots);
        objects.iter().copied().chain(sky).chain(star.iter().copied())
    }
}

impl Observer for Scene {
    const SEES_PICTURE: bool = true;

    fn begin_picture(&mut self, screen: Screen, tick: u64) {
        self.screen = screen;
        self.tick = tick;
        self.dots.clear();
        self.figures.clear();
        self.sky = None;
        self.workload = Workload::default();
        self.sprites.clear();
        self.tested.clear();
        (self.thrust, self.gravity) = Default::default();
        self.events.clear();
    }

    fn figure(&mut self, subject: Subject, motion: Motion, dots: impl Iterator<Item = Dot>) {
        let start = self.dots.len();
        self.dots.extend(dots);
        self.figures.push(Figure { subject, motion, dots: start..self.dots.len() });
    }

    fn sky(&mut self, sky: Sky) {
        self.sky = Some(sky);
    }

    fn workload(&mut self, workload: Workload) {
        self.workload = workload;
    }

    fn thrust(&mut self, seat: Seat, change: Vector) {
        self.thrust[seat] = change;
    }

    fn gravity(&mut self, seat: Seat, change: Vector) {
        self.gravity[seat] += change;
    }

    fn tested(&mut self, pair: TestedPair) {
        self.tested.push(pair);
    }

    fn sprite(&mut self, sprite: Sprite) {
        self.sprites.push(sprite);
    }

    fn event(&mut self, event: Event) {
        self.events.push(event);
    }
}
