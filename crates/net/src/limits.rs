//! The limits that both ends of a connection know.

use std::time::Duration;

/// The largest message, in bytes.
pub const MESSAGE_BYTES: usize = 8192;
/// The beats in one message.
pub const BEATS_TO_A_MESSAGE: usize = 2048;
/// The beats in a room: nearly 14 hours of the PDP-1's game.
pub const BEATS: u32 = 1_000_000;
/// The orders in one beat, which is enough to set every parameter.
pub const ORDERS_TO_A_BEAT: usize = 48;
/// One player's orders in a room.
pub const ORDERS: usize = 10_000;
/// The bytes of a parameter's name and value.
pub const SETTING_BYTES: usize = 80;
/// The letters of a room's name or a pilot's.
pub const NAME_LETTERS: usize = 64;
/// The slowest pace and the fastest, as multiples of the original's.
pub const SPEEDS: std::ops::RangeInclusive<f32> = 0.25..=100.0;
/// The seconds of game time after which a round is called, since the rules would let it go on for ever.
pub const ROUND_SECONDS: u64 = 180;

/// A player with beats to send waits this long after its last message.
pub const MESSAGE_GAP: Duration = Duration::from_millis(8);
/// Each end sends something at least this often.
pub const HEARTBEAT: Duration = Duration::from_secs(1);
/// Each end takes a silence this long for a lost connection.
pub const SILENCE: Duration = Duration::from_secs(5);
