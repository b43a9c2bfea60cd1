//! The replay file: a TOML head, then any number of `[[more]]` tables.

mod batch;
mod error;
mod node;
mod read;
mod split;
mod value;
mod write;

pub use error::{ReadError, Torn};
pub use value::{setting_from_toml, value_to_toml};
pub use write::Appender;

/// The version of the file that is written, and the newest that is read.
pub const FORMAT: u64 = 1;

/// The largest file. It holds 24 hours of live play with new controls on every tick.
pub const MAX_BYTES: usize = 64 << 20;

/// The line that begins each table after the head.
const MORE: &str = "[[more]]";
