//! Spacewar's flight school: short lessons that check their own goals.
//!
//! The student flies the needle, and the [`Attempt`] flies the wedge. In every text, `{left}`,
//! `{right}`, `{thrust}`, `{fire}` and `{hyperspace}` stand for the student's keys.
//!
//! ```
//! use spacewar_rules::{Controls, PerShip, Rules};
//! use spacewar_school::{LESSONS, Progress};
//!
//! let (mut game, mut attempt) = (LESSONS[0].setup().start(), LESSONS[0].attempt());
//! while let Progress::Flying { .. } = attempt.progress() {
//!     let mut events = Vec::new();
//!     game.step(PerShip::new(Controls::NONE, attempt.instructor(&game)), &mut events);
//!     attempt.watch(&game, &events);
//! }
//! assert!(matches!(attempt.progress(), Progress::Failed { .. }));
//! ```

#![warn(missing_docs)]

mod attempt;
mod coach;
mod drills;
mod lesson;

pub use attempt::{Attempt, Marker, Progress};
pub use lesson::{LESSONS, Lesson};
