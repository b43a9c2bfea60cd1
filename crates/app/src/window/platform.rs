//! What the window asks of the toolkit on a desktop, and of the page in a browser.

use egui::{Context, ViewportCommand};

use super::Window;
use crate::link;
use crate::session::Purpose;

impl Window {
    pub(super) fn is_full_screen(&self, context: &Context) -> bool {
        match self.machine.host.browser() {
            Some(browser) => browser.is_full_screen(),
            None => context.input(|input| input.viewport().fullscreen) == Some(true),
        }
    }

    pub(super) fn set_full_screen(&self, context: &Context, on: bool) {
        match self.machine.host.browser() {
            Some(browser) => browser.set_full_screen(on),
            None => context.send_viewport_cmd(ViewportCommand::Fullscreen(on)),
        }
    }

    pub(super) fn copy_link(&mut self, context: &Context, link: String) {
        match self.machine.host.browser() {
            Some(browser) => browser.copy(&link),
            None => context.copy_text(link),
        }
        self.captions.announce("The link has been copied".to_owned());
    }

    /// A link to the room, or in a browser to this game.
    pub(super) fn link(&self) -> Option<String> {
        let session = &self.machine.session;
        if let Some(online) = &session.online {
            return Some(online.invitation());
        }
        let setup = session.setup().with_seed(session.timeline().replay().setup().seed()).ok()?;
        let pilots = (session.purpose == Purpose::Match).then_some(session.players);
        Some(
            self.machine.host.browser().filter(|_| self.kiosk.is_none())?.page()
                + &link::query(&setup, pilots),
        )
    }

    /// Keeps a room in the address bar for as long as it is visited, so that a reload comes back to it.
    pub(super) fn update_address(&mut self) {
        let room = self
            .machine
            .session
            .online
            .as_ref()
            .map(|online| format!("?room={}", online.peer.address().room()));
        if let Some(browser) = self.machine.host.browser()
            && std::mem::replace(&mut self.room_in_address, room.is_some()) | room.is_some()
        {
            browser.set_query(&room.unwrap_or_default());
        }
    }

    /// A file that has been dropped on the window, or chosen in a browser.
    pub(super) fn take_file(&self, context: &Context) -> Option<String> {
        match self.machine.host.browser() {
            Some(browser) => browser.take_file(),
            None => context.input(|input| {
                input.raw.dropped_files.last().map(|file| file.path().display().to_string())
            }),
        }
    }
}
