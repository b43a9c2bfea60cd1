//! Sounds for the PDP-1's game, which had none. They are ours, and off unless asked for.

use std::time::Duration;

use spacewar_rules::{Event, Tone};

/// A share of the volume.
pub const RESTRAINT: f32 = 0.65;

/// The tones for an event, one after another.
pub fn tones(event: Event) -> impl Iterator<Item = Tone> {
    let hertz_and_milliseconds: &[(u32, u64)] = match event {
        Event::Fired(_) => &[(880, 12), (660, 14)],
        Event::Intercepted(_) => &[(220, 30)],
        Event::Jumped(_) => &[(330, 35), (495, 35), (742, 35)],
        Event::Returned(_) => &[(742, 35), (495, 35), (330, 35)],
        Event::Died { .. } => &[(110, 70), (82, 90), (55, 180)],
        _ => &[],
    };
    let tone = |&(hertz, length): &(u32, u64)| Tone {
        half_wave: Duration::from_millis(500) / hertz,
        length: Duration::from_millis(length),
    };
    hertz_and_milliseconds.iter().map(tone)
}
