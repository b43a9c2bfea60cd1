//! From keys to what they mean: a ship's controls, a move in a menu or a shortcut.

mod bindings;
mod intent;
mod keyboard;

pub use bindings::{Bindings, CONTROLS, key_name};
pub use intent::{Intent, Shortcut};
pub use keyboard::Keyboard;
