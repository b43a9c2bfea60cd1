//! Spacewar's window and command line.

mod chart;
mod choice;
mod document;
pub mod host;
mod input;
mod introduction;
mod library;
pub mod link;
mod listener;
pub mod machine;
pub mod online;
mod pace;
mod picture;
pub mod players;
mod preferences;
mod presets;
mod records;
mod seats;
pub mod session;
mod sound;
mod viewing;
pub mod window;
mod words;

#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(target_arch = "wasm32")]
pub mod web;
