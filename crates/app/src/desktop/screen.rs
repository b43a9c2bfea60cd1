//! The desktop's window, speaker, gamepads and keyboard: all that needs a system library.

use std::cell::LazyCell;

use egui::{Key, ViewportBuilder};

use crate::gamepads::Gamepads;
use crate::machine::Machine;
use crate::sound::Speaker;
use crate::window::Window;

pub struct Devices {
    /// Opened for the first tone, so that a silent game never wakes the sound system.
    pub speaker: LazyCell<Option<Speaker>>,
    pub gamepads: Gamepads,
    pub layout: LazyCell<Vec<(Key, char)>>,
}

impl Default for Devices {
    fn default() -> Devices {
        let layout: fn() -> _ = || layout().unwrap_or_default();
        Devices {
            speaker: LazyCell::new(Speaker::open),
            gamepads: Gamepads::default(),
            layout: LazyCell::new(layout),
        }
    }
}

/// Runs the window until it is closed, or says why there is none.
pub fn run(machine: Machine) -> Result<(), String> {
    let viewport = ViewportBuilder::default()
        .with_title("Spacewar")
        .with_app_id("spacewar")
        .with_inner_size([1240.0, 820.0])
        .with_min_inner_size([320.0, 320.0])
        .with_fullscreen(machine.kiosk.is_some());
    let options = eframe::NativeOptions { viewport, dithering: false, ..Default::default() };
    let window =
        |made: &eframe::CreationContext| Ok(Box::new(Window::new(&made.egui_ctx, machine)) as _);
    eframe::run_native("Spacewar", options, Box::new(window)).map_err(|failure| match failure {
        eframe::Error::WinitEventLoop(_) => "there is no display".to_owned(),
        other => other.to_string().replace('\n', " "),
    })
}

/// The toolkit cannot tell the layout, but an X server can, and Wayland desktops have one too.
#[cfg(target_os = "linux")]
fn layout() -> Option<Vec<(Key, char)>> {
    use x11rb::protocol::xproto::ConnectionExt;

    /// Each row's first key code, and its keys on a US keyboard.
    const ROWS: [(u8, &str); 4] =
        [(10, "1234567890-="), (24, "QWERTYUIOP[]"), (38, "ASDFGHJKL;'`"), (51, "\\ZXCVBNM,./")];
    let mapping = x11rb::connect(None).ok()?.0.get_keyboard_mapping(0x0a, 52).ok()?.reply().ok()?;
    let unshifted = |code: u8| {
        mapping.keysyms.get(usize::from(code - 0x0a) * usize::from(mapping.keysyms_per_keycode))
    };
    // Only the Latin-1 symbols are their own characters.
    let typed = |(code, us): (u8, char)| {
        Some((Key::from_name(&us.to_string())?, char::from(u8::try_from(*unshifted(code)?).ok()?)))
    };
    Some(
        ROWS.into_iter()
            .flat_map(|(first, keys)| (first..).zip(keys.chars()))
            .filter_map(typed)
            .collect(),
    )
}

#[cfg(not(target_os = "linux"))]
fn layout() -> Option<Vec<(Key, char)>> {
    None
}
