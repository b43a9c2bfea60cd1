//! How a player likes to see and hear the game. None of this is game state.

use spacewar_display::Look;
use spacewar_pilots::Kind;
use spacewar_rules::{Game, Rules};

use crate::input::Assignments;

/// The game speeds on offer, as multiples of the original's.
pub const SPEEDS: [f32; 9] = [0.25, 0.35, 0.5, 0.75, 1.0, 1.5, 2.0, 3.0, 4.0];

/// The wins that can be chosen to end a match, if any are to.
pub const MATCH_LENGTHS: [Option<u64>; 5] = [Some(1), Some(3), Some(5), Some(10), None];

/// The sizes of text on offer, in percent.
pub const TEXT_SIZES: [u32; 6] = [80, 100, 125, 150, 175, 200];

#[derive(Clone, Debug, PartialEq)]
pub struct Preferences {
    pub look: Look,
    /// Whether to leave out the look's flicker and flash.
    pub reduced_motion: bool,
    /// In percent.
    pub text_size: u32,
    /// Within [`SPEEDS`].
    pub speed: f32,
    /// Whether the PDP-1 slows down with its load, as the original did.
    pub uneven_pace: bool,
    /// Whether score, supplies and causes of death are shown.
    pub status: bool,
    /// In percent.
    pub volume: u32,
    pub pdp1_sounds: bool,
    pub path: Path,
    pub opponent: Kind,
    pub wins_needed: Option<u64>,
    pub controls: Assignments,
}

/// When the ships' predicted paths are drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Path {
    /// Whenever space is viscous. A replay holds values and no preset's name, so that is the sign of it.
    InTraining,
    Always,
    Never,
}

impl Path {
    pub const ALL: [Path; 3] = [Path::InTraining, Path::Always, Path::Never];

    pub fn name(self) -> &'static str {
        ["In training", "Always", "Never"][self as usize]
    }

    pub fn is_drawn(self, game: &Game) -> bool {
        let viscous =
            || game.rule_set().parameter("viscosity").is_ok_and(|it| game.value(it) != it.default);
        self == Path::Always || self == Path::InTraining && viscous()
    }
}

impl Default for Preferences {
    fn default() -> Self {
        Preferences {
            look: Look::default(),
            speed: 1.0,
            uneven_pace: false,
            status: true,
            reduced_motion: false,
            text_size: 100,
            volume: 60,
            pdp1_sounds: false,
            controls: Assignments::STANDARD,
            path: Path::InTraining,
            opponent: Kind::Cadet,
            wins_needed: Some(3),
        }
    }
}

impl Preferences {
    /// Moves some steps along [`SPEEDS`], stopping at the ends.
    pub fn change_speed(&mut self, steps: isize) {
        self.speed = along(&SPEEDS, self.speed, steps);
    }
}

/// The value some steps along a rising list from another, stopping at the ends.
pub fn along<T: Copy + PartialOrd>(values: &[T], value: T, steps: isize) -> T {
    let now = values.partition_point(|&listed| listed < value);
    values[now.saturating_add_signed(steps).min(values.len() - 1)]
}
