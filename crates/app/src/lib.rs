//! Spacewar's window and command line.

pub mod host;
mod input;
mod introduction;
mod listener;
pub mod machine;
mod pace;
mod picture;
mod preferences;
mod presets;
pub mod session;
mod sound;
pub mod window;
mod words;

#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(not(target_arch = "wasm32"))]
mod files;
#[cfg(not(target_arch = "wasm32"))]
mod recorder;
