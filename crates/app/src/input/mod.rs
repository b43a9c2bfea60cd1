//! From keys to what they mean: a ship's controls, a move in a menu or a shortcut.

mod bindings;
mod intent;
mod keyboard;

pub use bindings::{Bindings, CONTROLS, key_name, key_words};
pub use intent::{Intent, Shortcut, pressed_key};
pub use keyboard::Keyboard;
