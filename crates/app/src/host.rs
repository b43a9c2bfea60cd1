//! What the game needs from the platform that it runs on.

use spacewar_rules::Tone;
use spacewar_timeline::Timeline;

/// The desktop, a browser or a test.
pub trait Host {
    /// Plays a tone after any that are still sounding.
    fn sound(&mut self, tone: Tone);

    /// Saves what is new in a match. This is called on every frame, and once more when it is `over`.
    fn keep(&mut self, timeline: &Timeline, over: bool) -> anyhow::Result<()>;

    /// A number that differs from call to call, to derive a seed from.
    fn entropy(&mut self) -> u64;
}
