//! Three historical games of Spacewar, exact to the tick: Spacewar! 3.1 on the PDP-1, and the MIT
//! Lisp Machine's on System 46 and System 303.
//!
//! A game is a small value, and a tick is a pure function of it and two sets of [`Controls`]. There
//! is no clock, no I/O and no platform mathematics here, so the same inputs give the same bits
//! everywhere. To look ahead, seek or rewind, copy the game and step the copy.
//!
//! ```
//! use spacewar_rules::{Controls, PerShip, RuleSet, Rules, Seat, Setup};
//!
//! let mut setup = Setup::new(RuleSet::Pdp1);
//! setup.set(RuleSet::Pdp1.parameter("torpedoes")?.parse("10")?);
//! let mut game = setup.start();
//!
//! let mut events = Vec::new();
//! game.step(PerShip::new(Controls::THRUST | Controls::FIRE, Controls::NONE), &mut events);
//! assert_eq!(game.ship(Seat::First).supplies.torpedoes, 9);
//! # Ok::<(), spacewar_rules::Error>(())
//! ```

#![warn(missing_docs)]

mod arena;
mod controls;
mod error;
mod event;
mod fingerprint;
mod game;
pub mod lisp_machine;
pub mod names;
mod observer;
mod parameter;
pub mod pdp1;
mod preset;
mod rule_set;
mod scene;
mod score;
mod seat;
mod setup;
mod vector;
mod view;

pub use arena::Arena;
pub use controls::Controls;
pub use error::Error;
pub use event::{Cause, Event, Tone};
pub use game::{Change, Game, Rules, State};
pub use observer::Observer;
pub use parameter::{Applies, Domain, Parameter, Setting, Value};
pub use preset::Preset;
pub use rule_set::RuleSet;
pub use scene::{Dot, Figure, Glyph, Motion, Scene, Screen, Sprite, Subject, TestedPair};
pub use score::{RoundResult, Score};
pub use seat::{PerShip, Seat};
pub use setup::Setup;
pub use vector::Vector;
pub use view::{Flight, ShipState, ShipView, Supplies, TorpedoView};
