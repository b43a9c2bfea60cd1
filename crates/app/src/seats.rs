//! The keys with which this device has entered rooms lately, so that a player who closes the game can come back.

use spacewar_net::{Address, Key};

use crate::host::Store;

const SEATS: &str = ".seats";
const KEPT: usize = 16;

/// Notes a key, and gives the earlier ones for that room. If the store fails, only they are lost.
pub fn enter(store: &dyn Store, address: &Address, key: Key) -> Vec<Key> {
    let (known, start) = (store.read(SEATS).unwrap_or_default(), format!("{address} "));
    store
        .update(SEATS, &|text| {
            let lines = text.lines().take(KEPT - 1).map(|line| format!("{line}\n"));
            Ok(format!("{start}{key:x}\n") + &lines.collect::<String>())
        })
        .ok();
    known
        .lines()
        .take(KEPT)
        .filter_map(|line| Key::from_str_radix(line.strip_prefix(&start)?, 16).ok())
        .collect()
}
