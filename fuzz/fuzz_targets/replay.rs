//! Any text is refused or read, and what is read plays, and is written as text that reads the same.

#![no_main]

use spacewar_timeline::{Reel, Replay};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok((replay, _)) = Replay::parse(text) {
        let (again, torn) = Replay::parse(&replay.to_string()).unwrap();
        assert!(torn.is_none());
        assert_eq!(
            (again.setup(), again.inputs(), again.changes()),
            (replay.setup(), replay.inputs(), replay.changes())
        );
        Reel::new(replay).scout(50);
    }
});
