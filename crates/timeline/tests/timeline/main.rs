//! Live matches, their files and their playback.

mod hand_written;
mod live;

use spacewar_rules::Game;
use spacewar_timeline::{Fault, Playback, Replay};

/// Reads a file that is whole.
fn read(file: &str) -> Replay {
    let (replay, torn) = Replay::parse(file).unwrap_or_else(|error| panic!("{error}\n{file}"));
    assert_eq!(torn, None, "{file}");
    replay
}

fn play(replay: &Replay) -> (Game, Option<Fault>) {
    let mut playback = Playback::new(replay);
    while playback.step(replay, &mut ()) {}
    (playback.game().clone(), playback.fault().cloned())
}
