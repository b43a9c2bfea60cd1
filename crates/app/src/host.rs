//! What the game needs from the platform that it runs on.

use std::io::Write;

use anyhow::Result;
use spacewar_film::Format;
use spacewar_rules::Tone;
use spacewar_timeline::Timeline;

/// The desktop, a browser or a test.
pub trait Host {
    /// Plays a tone after any that are still sounding.
    fn sound(&mut self, tone: Tone);

    /// Saves what is new in a match. This is called on every frame, and once more when it is `over`.
    fn keep(&mut self, timeline: &Timeline, over: bool) -> Result<()>;

    /// A number that differs from call to call, to derive a seed from.
    fn entropy(&mut self) -> u64;

    /// The text of a file that the user has named, if it is no longer than `limit` bytes.
    fn open(&self, name: &str, limit: usize) -> Result<String>;

    /// The names by which the saved matches [open](Self::open), newest first.
    fn replays(&self) -> Result<Vec<String>>;

    /// A new file for a picture or a film.
    fn export(&self, format: Format) -> Result<Box<dyn Export>>;

    /// Where the game's own documents are kept.
    fn store(&self) -> &dyn Store;
}

/// Small documents that outlast a run, by name.
pub trait Store {
    /// Where a document is, for a message.
    fn locate(&self, name: &str) -> String;

    /// A document that was never written is empty.
    fn read(&self, name: &str) -> Result<String>;

    /// Replaces a document with an edit of its present text, wholly or not at all. No other copy of
    /// the game writes in between.
    fn update(&self, name: &str, edit: &dyn Fn(&str) -> Result<String>) -> Result<()>;
}

/// A file that is being written. Dropping it leaves nothing behind.
pub trait Export: Write {
    /// Hands it to the user, and says where it is.
    fn keep(self: Box<Self>) -> Result<String>;
}
