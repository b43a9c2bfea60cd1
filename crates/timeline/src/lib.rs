//! A match of Spacewar as controls and tick-stamped changes, and its replay file.
//!
//! A [`Timeline`] is a match being played, a [`Replay`] is all that it takes to play one again, and
//! a [`Playback`] does so. Nothing here knows a particular rule set, or touches a file or a clock.
//!
//! ```
//! use spacewar_rules::{Controls, PerShip, RuleSet, Setup};
//! use spacewar_timeline::{Playback, Replay, Timeline};
//!
//! let pilots = PerShip::new("human".to_owned(), "human".to_owned());
//! let mut timeline = Timeline::new(Setup::new(RuleSet::Pdp1), pilots);
//! timeline.step(PerShip::new(Controls::THRUST, Controls::FIRE), &mut ());
//!
//! let (replay, _torn) = Replay::parse(&timeline.replay().to_string())?;
//! let mut playback = Playback::new(&replay);
//! while playback.step(&replay, &mut ()) {}
//! assert_eq!(playback.game(), timeline.game());
//! # Ok::<(), spacewar_timeline::ReadError>(())
//! ```

#![warn(missing_docs)]

mod file;
mod inputs;
mod playback;
mod reel;
mod replay;
mod timeline;

pub use file::{Appender, FORMAT, MAX_BYTES, ReadError, Torn, setting_from_toml, value_to_toml};
pub use inputs::{Inputs, MAX_TICKS};
pub use playback::{Fault, Playback};
pub use reel::Reel;
pub use replay::{Checkpoint, Replay, Stamped};
pub use timeline::Timeline;
pub use toml::value::Datetime;
