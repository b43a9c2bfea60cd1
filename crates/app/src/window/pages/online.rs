//! The pages for making a room, waiting in one, and hearing that it has ended.

use egui::{Color32, Mesh, Rect, Sense, TextEdit, Ui, emath::GuiRounding, vec2};
use qrcode::{Color, EcLevel, QrCode};
use spacewar_net::{Ending, Status};

use super::{heading, paragraph};
use crate::window::Window;
use crate::window::menu::Menu;
use crate::window::theme::{self, BODY, DIM, FLASH, SMALL};
use crate::words;

impl Window {
    /// The desktop's. A web page has a server already.
    pub(super) fn online_page(&mut self, menu: &mut Menu) {
        heading(menu, "Play online");
        paragraph(
            menu,
            "Hosting runs a server on this computer until you leave the room. Anyone on your local network can reach it, and whoever has the link can play or watch.",
        );
        let hosting = self.room.link.trim().is_empty();
        if hosting && menu.action("Host a game", "") {
            self.go_online(None);
        }
        if !hosting && menu.action("Join", "") {
            match self.room.link.parse() {
                Ok(address) => self.go_online(Some(address)),
                Err(refusal) => self.captions.warn(refusal.to_string()),
            }
        }
        menu.gap();
        menu.indented(|ui| {
            let label = ui.label(theme::text("Or paste a friend's link", SMALL, DIM));
            let field = TextEdit::singleline(&mut self.room.link)
                .char_limit(2000)
                .margin(6)
                .return_key(None);
            ui.add(field.desired_width(f32::INFINITY)).labelled_by(label.id).request_focus();
        });
        self.back_row(menu);
    }

    pub(super) fn room_page(&mut self, menu: &mut Menu) {
        let Some(online) = &self.machine.session.online else { return self.pages.close_all() };
        let (status, link) = (online.peer.status(), online.invitation());
        let pageless = online.server.as_ref().is_some_and(|server| !server.has_page);
        let news = words::room(&self.machine.session).unwrap_or_default();
        if status != Status::WaitingForOpponent {
            heading(menu, "Online");
            paragraph(menu, &news);
            if matches!(status, Status::Ended(Ending::Deserted(_)))
                && menu.action("Wait at the same link", "")
            {
                self.enter_again();
            }
            if matches!(status, Status::Ended(Ending::Unreachable(_))) {
                paragraph(
                    menu,
                    "Online play needs spacewar-server. A plain web host has the game but no rooms.",
                );
            }
        } else {
            heading(menu, "Send this link");
            menu.indented(|ui| ui.label(theme::text(&link, BODY, FLASH)));
            menu.gap();
            if pageless {
                paragraph(
                    menu,
                    "Your friend needs the desktop game, because the web page has not been built. `cargo xtask web` builds it.",
                );
            } else if menu.ui.ctx().content_rect().height() > 480.0 {
                menu.indented(|ui| paint_code(ui, &link));
                menu.gap();
            }
            paragraph(menu, "The match starts when it is opened. Anyone who comes later watches.");
            if menu.action("Copy the link", "") {
                self.copy_link(menu.ui.ctx(), link);
            }
        }
        if menu.action("Leave", "") {
            self.leave();
        }
    }

    /// What the result page offers in a room.
    pub(super) fn rematch_rows(&mut self, menu: &mut Menu) {
        let Some(online) = &mut self.machine.session.online else { return };
        if let Some((seat, table)) = online.seat().zip(online.peer.table_mut()) {
            let label = match (
                table.has_asked_for_rematch(),
                table.settled().wants_rematch[seat.other()],
            ) {
                (true, _) => "Waiting for the other player…",
                (_, true) => "Accept the rematch",
                _ => "Rematch",
            };
            if menu.action(label, "") {
                table.ask_for_rematch();
            }
        }
    }
}

/// The link as a QR code, for a phone's camera.
fn paint_code(ui: &mut Ui, link: &str) {
    /// Points to a module, and modules of margin.
    const MODULE: f32 = 4.0;
    const QUIET: f32 = 3.0;
    let Ok(code) = QrCode::with_error_correction_level(link, EcLevel::L) else { return };
    let (side, module) = ((code.width() as f32 + 2.0 * QUIET) * MODULE, vec2(MODULE, MODULE));
    let rect = ui
        .allocate_exact_size(vec2(side, side), Sense::hover())
        .0
        .round_to_pixels(ui.pixels_per_point());
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(rect, Color32::WHITE);
    for (place, _) in code.to_colors().iter().enumerate().filter(|dot| *dot.1 == Color::Dark) {
        let at = vec2((place % code.width()) as f32 + QUIET, (place / code.width()) as f32 + QUIET);
        mesh.add_colored_rect(Rect::from_min_size(rect.min + at * MODULE, module), Color32::BLACK);
    }
    ui.painter().add(mesh);
}
