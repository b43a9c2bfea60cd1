//! From keys and buttons to what they mean: a ship's controls, a move in a menu or a shortcut.

mod bindings;
mod intent;
mod pads;
mod switches;

pub use bindings::{Assignments, Bindings, CONTROLS, spelt_out};
pub use intent::{Intent, Shortcut, pressed_key};
pub use pads::{Button, PadReading, Pads};
pub use switches::{Device, Switches};
