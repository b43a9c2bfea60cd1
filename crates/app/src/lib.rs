//! Spacewar's window and command line.

mod chart;
mod document;
pub mod host;
mod input;
mod introduction;
mod library;
mod listener;
pub mod machine;
mod pace;
mod picture;
pub mod players;
mod preferences;
mod presets;
mod records;
pub mod session;
mod sound;
mod viewing;
pub mod window;
mod words;

#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(not(target_arch = "wasm32"))]
mod exports;
#[cfg(not(target_arch = "wasm32"))]
mod files;
#[cfg(not(target_arch = "wasm32"))]
mod recorder;
