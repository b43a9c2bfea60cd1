//! What the game needs from the platform that it runs on.

use std::any::Any;
use std::io::Write;
use std::time::Duration;

use anyhow::Result;
use egui::Key;
use spacewar_film::Format;
use spacewar_net::{Address, Dial};
use spacewar_rules::Tone;
use spacewar_timeline::Timeline;

pub use crate::input::{Button, PadReading};

/// The desktop, a browser or a test.
pub trait Host {
    /// Plays a tone after any that are still sounding, at a volume from 0 to 1.
    fn sound(&mut self, _tone: Tone, _volume: f32) {}

    /// What has changed in the gamepads since the last call.
    fn pads(&mut self) -> Vec<PadReading> {
        Vec::new()
    }

    /// What keys type on the player's layout, where the platform can tell.
    fn layout(&self) -> Vec<(Key, char)> {
        Vec::new()
    }

    /// Saves what is new in a match. This is called on every frame, and once more when it is `over`.
    fn keep(&mut self, timeline: &Timeline, over: bool) -> Result<()>;

    /// A number that nobody can foresee, for a seed or a secret.
    fn entropy(&mut self) -> u64 {
        getrandom::u64().expect("every platform that runs the game has a random source")
    }

    /// A steady clock, which runs on while the window is hidden.
    fn now(&self) -> Duration;

    /// The means to reach a room's server.
    fn dial(&self, address: &Address) -> Result<Dial>;

    /// A server on which to make a room.
    fn server(&mut self) -> Result<Server>;

    /// What only a web page has.
    fn browser(&self) -> Option<&dyn Browser> {
        None
    }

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

/// A server on which a room can be made.
pub struct Server {
    /// Its page's address from here, and for a friend.
    pub page: String,
    pub shared_page: String,
    /// Whether it really has the page. If not, only desktop programs can join.
    pub has_page: bool,
    /// If the game runs the server itself, dropping this stops it.
    pub running: Option<Box<dyn Any>>,
}

/// What only a web page has.
pub trait Browser {
    /// The page's address, without its query.
    fn page(&self) -> String;

    /// Changes the query in the address bar, which is what a reload will open.
    fn set_query(&self, query: &str);

    /// This tab's secret, which outlasts a reload. If it has none, it takes the one offered.
    fn tab_key(&self, fresh: u128) -> u128;

    /// The toolkit's clipboard works only over https.
    fn copy(&self, text: &str);

    fn is_touched(&self) -> bool;

    fn prefers_reduced_motion(&self) -> bool;

    fn is_full_screen(&self) -> bool;

    fn set_full_screen(&self, on: bool);

    /// Asks the user for a file.
    fn ask_for_file(&self);

    /// A file that has been chosen or dropped, by the name that [opens](Host::open) it.
    fn take_file(&self) -> Option<String>;

    /// Hands the user a saved replay.
    fn download(&self, name: &str) -> Result<()>;

    /// Removes a saved replay, since no file manager can.
    fn delete(&self, name: &str);
}
