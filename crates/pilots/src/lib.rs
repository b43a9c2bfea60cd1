//! Computer players of Spacewar, and duels between them.
//!
//! A pilot works the same five controls as a person, under any rule set and parameters. It sees what
//! is on the screen, and can look ahead only on a copy of the game that has other luck. Given a seed
//! it always flies the same way, because its thinking is counted in simulated ticks and not in time.
//!
//! ```
//! use spacewar_pilots::{Kind, Pilot};
//! use spacewar_rules::{PerShip, RuleSet, Rules, Seat, Setup};
//!
//! let mut game = Setup::new(RuleSet::Pdp1).start();
//! let mut pilots = PerShip::from_fn(|seat| Pilot::new(Kind::Cbs, seat, 1962));
//! for _ in 0..100 {
//!     let controls = PerShip::from_fn(|seat| pilots[seat].controls(&game));
//!     game.step(controls, &mut ());
//! }
//! assert!(game.ship(Seat::First).supplies.fuel < game.full_supplies().fuel);
//! ```

#![warn(missing_docs)]

mod ace;
mod cadet;
mod cbs;
mod dice;
pub mod duel;
mod gunnery;
mod helm;
mod judgement;
mod pilot;
mod plan;
mod random;
mod rehearsal;
mod sight;
mod veteran;

pub use pilot::{Kind, Pilot};
