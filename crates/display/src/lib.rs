//! Spacewar's screens, simulated on the CPU: the PDP-1's Type 30 tube and the Lisp Machine's raster.
//!
//! Show a [`Monitor`] the scene of each tick, and ask it for a [`Frame`] whenever you need one.
//!
//! ```
//! use spacewar_display::{Look, Monitor};
//! use spacewar_rules::{PerShip, RuleSet, Rules, Scene, Setup};
//!
//! let (mut game, mut scene) = (Setup::new(RuleSet::Pdp1).start(), Scene::default());
//! let mut monitor = Monitor::new(Look::default());
//! game.step(PerShip::default(), &mut scene);
//! monitor.show(&scene);
//!
//! let frame = monitor.draw(1.0, [800, 600]);
//! assert_eq!([frame.width, frame.height], [600, 600]);
//! ```

#![warn(missing_docs)]

mod bdf;
mod canvas;
mod font;
mod frame;
mod monitor;
mod raster;
mod tube;

pub use bdf::FontError;
pub use font::{Bitmap, SpriteFont};
pub use frame::{Frame, Rect};
pub use monitor::{Look, Monitor};
