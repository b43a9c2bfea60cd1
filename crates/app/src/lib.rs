//! Spacewar's window and command line.

pub mod cli;
pub mod desktop;
pub mod recorder;
