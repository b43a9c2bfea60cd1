//! Spacewar's window and command line.

mod chart;
mod choice;
mod document;
mod effects;
#[cfg(feature = "window")]
mod gamepads;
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
mod sealed;
mod seats;
pub mod session;
mod settings;
#[cfg(feature = "window")]
mod sound;
mod viewing;
pub mod window;
mod words;

#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
#[cfg(target_arch = "wasm32")]
pub mod web;
