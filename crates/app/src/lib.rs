//! Spacewar's window and command line.

pub mod host;
mod input;
mod pace;
mod preferences;
mod session;
mod sound;
pub mod window;
mod words;

#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
#[cfg(not(target_arch = "wasm32"))]
pub mod recorder;
