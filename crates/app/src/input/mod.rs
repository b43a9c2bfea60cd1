//! From keys to what they mean: a ship's controls, a move in a menu or a shortcut.

mod bindings;
mod intent;
mod switches;

pub use bindings::{Bindings, CONTROLS, key_name, key_words};
pub use intent::{Intent, Shortcut, pressed_key};
pub use switches::{Device, Switches};
