//! The keys and buttons that are down, and the controls that they add up to at each tick.

use egui::{Event, Key};
use spacewar_rules::{Controls, PerShip, Seat};

use super::Bindings;

/// Ticks for which both turning keys must be down before both are sent. On the PDP-1 that is a jump
/// into hyperspace, and a finger rolling from one key to the other often has both down for a moment.
const DELIBERATE: u8 = 3;

/// Something other than the keyboard that flies a ship.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Device {
    Touch,
    Pad,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Switch {
    Key(Key),
    Button(Device, Seat, Controls),
}

impl Switch {
    fn control(self, seat: Seat, bindings: &Bindings) -> Controls {
        match self {
            Switch::Key(key) => bindings.assigned.of_key(seat, key),
            Switch::Button(_, whose, control) if whose == seat => control,
            Switch::Button(..) => Controls::NONE,
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Press {
    switch: Switch,
    down: bool,
    /// Whether a tick has yet to see it.
    fresh: bool,
}

/// Our own record of what is held. The toolkit's goes by what a key types, and on the web forgets
/// every key when Control is let go.
#[derive(Debug, Default)]
pub struct Switches {
    /// Oldest first.
    presses: Vec<Press>,
    both_turns: PerShip<u8>,
}

impl Switches {
    /// Takes in an event. A key that goes down while the keyboard is not `steering`, such as the
    /// Enter that closes a menu, steers nothing until it is pressed again.
    pub fn read(&mut self, event: &Event, steering: bool) {
        match *event {
            Event::Key { physical_key: Some(key), pressed, repeat: false, .. }
                if steering || !pressed =>
            {
                self.set(Switch::Key(key), pressed)
            }
            Event::WindowFocused(false) => self.release_all(),
            _ => {}
        }
    }

    /// Takes in all that a device now holds.
    pub fn hold(&mut self, device: Device, held: PerShip<Controls>) {
        for (seat, control) in
            Seat::BOTH.into_iter().flat_map(|seat| Controls::all().iter().map(move |it| (seat, it)))
        {
            let (switch, down) =
                (Switch::Button(device, seat, control), held[seat].contains(control));
            if down != self.presses.iter().any(|press| press.switch == switch && press.down) {
                self.set(switch, down);
            }
        }
    }

    fn set(&mut self, switch: Switch, down: bool) {
        if down {
            self.presses.retain(|press| press.switch != switch);
            self.presses.push(Press { switch, down, fresh: true });
        }
        self.presses
            .iter_mut()
            .filter(|press| press.switch == switch)
            .for_each(|press| press.down = down);
    }

    pub fn release_all(&mut self) {
        *self = Switches::default();
    }

    /// Whether either ship's fire, or one of some keys, is down or has been tapped since the last tick.
    pub fn fire_or(&self, keys: &[Key], bindings: &Bindings) -> bool {
        self.presses.iter().filter(|press| press.down || press.fresh).any(
            |&Press { switch, .. }| {
                keys.iter().any(|&key| switch == Switch::Key(key))
                    || Seat::BOTH
                        .iter()
                        .any(|&seat| switch.control(seat, bindings) == Controls::FIRE)
            },
        )
    }

    /// Whether an event only repeats a key that went down in the cockpit.
    pub fn is_still_held(&self, event: &Event) -> bool {
        let &Event::Key { physical_key: Some(key), repeat: true, .. } = event else { return false };
        self.presses.iter().any(|press| press.down && press.switch == Switch::Key(key))
    }

    /// What is down at this moment.
    pub fn held(&self, bindings: &Bindings) -> PerShip<Controls> {
        PerShip::from_fn(|seat| {
            self.presses
                .iter()
                .filter(|press| press.down)
                .map(|press| press.switch.control(seat, bindings))
                .collect()
        })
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
        let asked = self.presses.iter().map(|press| press.switch.control(seat, bindings));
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
        let (mut keyboard, mut ticks) = (Switches::default(), Vec::new());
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
