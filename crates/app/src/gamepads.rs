//! Real gamepads, on the desktop and in a browser.

use gilrs::{Axis, EventType, Gamepad, Gilrs};

use crate::input::{Button, PadReading};

/// How far the stick must lean, sideways and along. Turning hard must not thrust by accident.
const LEAN: (f32, f32) = (0.45, 0.7);

/// In the order of [`Button::ALL`].
const THEIRS: [gilrs::Button; 13] = {
    use gilrs::Button::*;
    [
        DPadLeft,
        DPadRight,
        DPadUp,
        DPadDown,
        South,
        East,
        West,
        North,
        LeftTrigger,
        RightTrigger,
        LeftTrigger2,
        RightTrigger2,
        Start,
    ]
};

/// The system is asked for them only when they are first read. Where it has no way to say, there are none.
#[derive(Default)]
pub struct Gamepads(Option<Option<Gilrs>>);

impl Gamepads {
    /// What has changed since the last call, in order.
    pub fn read(&mut self) -> Vec<PadReading> {
        let (first, mut readings) = (self.0.is_none(), Vec::new());
        let Some(gilrs) = self.0.get_or_insert_with(|| Gilrs::new().ok()) else { return readings };
        readings.extend(
            gilrs
                .gamepads()
                .filter(|_| first)
                .map(|(pad, _)| PadReading { pad: pad.into(), held: Some(Vec::new()) }),
        );
        while let Some(event) = gilrs.next_event() {
            let held =
                (event.event != EventType::Disconnected).then(|| held(gilrs.gamepad(event.id)));
            readings.push(PadReading { pad: event.id.into(), held });
        }
        readings
    }
}

fn held(pad: Gamepad) -> Vec<Button> {
    let (x, y) = (pad.value(Axis::LeftStickX), pad.value(Axis::LeftStickY));
    let leaning = [x < -LEAN.0, x > LEAN.0, y > LEAN.1, y < -LEAN.1];
    let is_down =
        |&place: &usize| pad.is_pressed(THEIRS[place]) || leaning.get(place) == Some(&true);
    (0..THEIRS.len()).filter(is_down).map(|place| Button::ALL[place].0).collect()
}
