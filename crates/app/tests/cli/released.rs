//! Replays that releases have stored. They must always open, so never edit them.

use crate::{json_lines, printed};

#[test]
fn the_replays_of_release_0_1_play_to_their_stored_hashes() {
    for replay in [
        include_str!("../released/0.1/pdp1.toml"),
        include_str!("../released/0.1/system46.toml"),
        include_str!("../released/0.1/system303.toml"),
    ] {
        assert!(replay.contains("hash = ") && replay.contains("restart = true"));
        assert_eq!(json_lines(&printed(&["simulate", "-"], replay)).len(), 700);
    }
}
