//! The keys that are down, and the controls that they add up to at each tick.

use eframe::egui::{Event, Key};
use spacewar_rules::{Controls, PerShip, Seat};

use super::Bindings;

/// Ticks for which both turning keys must be down before both are sent. On the PDP-1 that is a jump
/// into hyperspace, and a finger rolling from one key to the other often has both down for a moment.
const DELIBERATE: u8 = 3;

#[derive(Clone, Copy, Debug)]
struct Press {
    key: Key,
    down: bool,
    /// Whether a tick has yet to see it.
    fresh: bool,
}

/// Our own record of the keys. The toolkit's goes by what a key types, and on the web forgets every
/// key when Control is let go.
#[derive(Debug, Default)]
pub struct Keyboard {
    /// Oldest first.
    presses: Vec<Press>,
    both_turns: PerShip<u8>,
}

impl Keyboard {
    /// Takes in an event. A key that goes down while the keyboard is not `steering`, such as the
    /// Enter that closes a menu, steers nothing until it is pressed again.
    pub fn read(&mut self, event: &Event, steering: bool) {
        match *event {
            Event::Key { physical_key: Some(key), pressed: true, repeat: false, .. }
                if steering =>
            {
                self.presses.retain(|press| press.key != key);
                self.presses.push(Press { key, down: true, fresh: true });
            }
            Event::Key { physical_key: Some(key), pressed: false, .. } => {
                let released = self.presses.iter_mut().filter(|press| press.key == key);
                released.for_each(|press| press.down = false);
            }
            Event::WindowFocused(false) => self.release_all(),
            _ => {}
        }
    }

    pub fn release_all(&mut self) {
        *self = Keyboard::default();
    }

    /// Whether a key that is down, or has been tapped since the last tick, is one of those `wanted`.
    pub fn any(&self, wanted: impl Fn(Key) -> bool) -> bool {
        self.presses.iter().any(|press| (press.down || press.fresh) && wanted(press.key))
    }

    /// Lets the keys pressed so far count only for as long as they stay down.
    pub fn forget_taps(&mut self) {
        self.presses.iter_mut().for_each(|press| press.fresh = false);
    }

    /// The controls for the next tick: each key that is down, or was tapped since the last.
    pub fn controls(&mut self, bindings: &Bindings) -> PerShip<Controls> {
        self.presses.retain(|press| press.down || press.fresh);
        let controls = PerShip::from_fn(|seat| self.controls_of(seat, bindings));
        self.forget_taps();
        controls
    }

    fn controls_of(&mut self, seat: Seat, bindings: &Bindings) -> Controls {
        let asked = self.presses.iter().map(|press| bindings.control(seat, press.key));
        let all: Controls = asked.clone().collect();
        let both = all.contains(Controls::TURNS);
        self.both_turns[seat] = if both { self.both_turns[seat].saturating_add(1) } else { 0 };
        match asked.rev().find(|control| control.intersects(Controls::TURNS)) {
            Some(latest) if self.both_turns[seat] < DELIBERATE => (all - Controls::TURNS) | latest,
            _ => all,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Plays `+A` (down), `-A` (up), `blur` and `.` (a tick), and gives the first ship's controls.
    fn ticks(script: &str) -> Vec<String> {
        let (mut keyboard, mut ticks) = (Keyboard::default(), Vec::new());
        for word in script.split(' ') {
            let event = match word {
                "." => {
                    ticks.push(keyboard.controls(&Bindings::default())[Seat::First].to_string());
                    continue;
                }
                "blur" => Event::WindowFocused(false),
                // The key types something else, as on another layout.
                _ => Event::Key {
                    key: Key::Z,
                    physical_key: Key::from_name(&word[1..]),
                    pressed: word.starts_with('+'),
                    repeat: false,
                    modifiers: Default::default(),
                },
            };
            keyboard.read(&event, true);
        }
        ticks
    }

    #[test]
    fn a_tap_between_two_ticks_counts_once() {
        assert_eq!(ticks(". +Space -Space . ."), ["", "F", ""]);
    }

    #[test]
    fn a_held_key_counts_until_it_is_let_go_or_focus_is_lost() {
        assert_eq!(ticks("+W . . -W . +W . blur ."), ["T", "T", "", "T", ""]);
    }

    #[test]
    fn rolling_from_one_turn_to_the_other_never_sends_both() {
        assert_eq!(ticks("+A -A +D . -D . +A . +D . . -A ."), ["R", "", "L", "R", "R", "R"]);
    }

    #[test]
    fn holding_both_turns_sends_both() {
        assert_eq!(ticks("+D +A . . . . -A ."), ["L", "L", "LR", "LR", "R"]);
    }
}
