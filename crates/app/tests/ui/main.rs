//! The whole window, with no display: events in, a frame at a time.

mod player;
mod playing;
