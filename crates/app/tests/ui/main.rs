//! The whole window, with no display: events in, a frame at a time.

mod changing_rules;
mod controls;
mod kiosk;
mod mashing;
mod opponents;
mod player;
mod playing;
mod replays;
