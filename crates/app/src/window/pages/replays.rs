//! The list of replays, and the pages over one that is being watched.

use egui::{Align2, ProgressBar, vec2};
use spacewar_film::Format;
use spacewar_pilots::Kind;
use spacewar_rules::{PerShip, Rules, Seat};

use super::{Page, heading, paragraph};
use crate::input::Intent;
use crate::library::Listing;
use crate::players::Player;
use crate::window::Window;
use crate::window::menu::{INSET, Menu, cycle};
use crate::window::theme::{self, BRIGHT, DIM, FLASH, ROW, SMALL};

const TO_A_PAGE: usize = 7;
const FILM_SECONDS: [Option<u64>; 4] = [Some(5), Some(10), Some(30), None];

/// The saved replays, newest first. Only those on the page that is open are read.
#[derive(Default)]
pub struct Shelf {
    replays: Vec<(String, Listing)>,
    page: usize,
    /// The one being watched, if it is from the shelf, and whether its deletion has been asked for once.
    pub open: Option<(String, bool)>,
}

impl Window {
    pub(super) fn open_shelf(&mut self) {
        match self.machine.host.replays() {
            Ok(names) => {
                self.shelf = Shelf {
                    replays: names.into_iter().map(|name| (name, Listing::Unread)).collect(),
                    ..Shelf::default()
                };
                self.pages.open(Page::Replays);
            }
            Err(failure) => self.captions.warn(format!("{failure:#}")),
        }
    }

    pub(super) fn replays_page(&mut self, menu: &mut Menu) {
        heading(menu, "Replays");
        let Shelf { replays, page, .. } = &mut self.shelf;
        if replays.is_empty() {
            paragraph(
                menu,
                "Every match that you play will be here. You can also drop a replay file on this window.",
            );
        }
        let (pages, mut chosen) = (replays.len().div_ceil(TO_A_PAGE), None);
        let shown = replays.chunks_mut(TO_A_PAGE).nth(*page).unwrap_or_default();
        if shown.iter_mut().any(|(name, listing)| listing.read_on(&*self.machine.host, name)) {
            menu.ui.ctx().request_repaint();
        }
        for (name, listing) in shown {
            let (title, detail) = if let Listing::Read { title, detail } = listing {
                (&**title, &**detail)
            } else {
                ("…", "")
            };
            let (response, intent) = menu.custom_row(title, 52.0);
            for (text, down, size, colour) in
                [(title, -9.0, ROW, BRIGHT), (detail, 12.0, SMALL, DIM)]
            {
                menu.ui.painter().text(
                    response.rect.left_center() + vec2(INSET, down),
                    Align2::LEFT_CENTER,
                    text,
                    theme::font(size),
                    colour,
                );
            }
            chosen = (response.clicked() || intent == Some(Intent::Confirm))
                .then(|| name.clone())
                .or(chosen);
        }
        if pages > 1
            && let Some(steps) = menu.choice("Page", &format!("{} of {pages}", *page + 1), "")
        {
            *page = (*page + pages).saturating_add_signed(steps) % pages;
        }
        if let Some(browser) = self.machine.host.browser()
            && menu.action("Open a file", "")
        {
            browser.ask_for_file();
        }
        self.back_row(menu);
        if let Some(name) = chosen {
            self.watch(&name);
            self.shelf.open = Some((name, false));
        }
    }

    /// What the pause page offers over a replay.
    pub(super) fn replay_rows(&mut self, menu: &mut Menu) {
        for (page, label, hint) in [
            (Page::TakeOver, "Take over from here", "Fly on from this tick, as a new match."),
            (Page::Film, "Make a picture or film", "A PNG, a long exposure, a GIF or an MP4."),
            (Page::Settings, "Settings", "Picture and sound."),
        ] {
            if menu.action(label, hint) {
                self.pages.open(page);
            }
        }
        self.inspector_row(menu);
        self.stored_replay_rows(menu);
        if menu.action("Other replays", "Space plays and pauses, ← and → step, ↑ and ↓ go from kill to kill, − and = change speed.") {
            self.show_title();
            self.open_shelf();
        }
    }

    /// A browser's store has no file manager.
    fn stored_replay_rows(&mut self, menu: &mut Menu) {
        let (Some(browser), Some((name, warned))) =
            (self.machine.host.browser(), &mut self.shelf.open)
        else {
            return;
        };
        if menu.action("Download", "The desktop game opens the same file.")
            && let Err(failure) = browser.download(name)
        {
            self.captions.warn(format!("{failure:#}"));
        }
        let label = if *warned { "Delete it for good" } else { "Delete…" };
        if menu.action(label, "Makes room in this browser's store.")
            && std::mem::replace(warned, true)
        {
            browser.delete(name);
            self.show_title();
            self.open_shelf();
        }
    }

    pub(super) fn take_over_page(&mut self, menu: &mut Menu) {
        heading(menu, "Take over");
        let (rules, opponent) = (self.machine.session.rules(), self.preferences.opponent);
        let hint = "The match so far stays, with its score, and the replay is left as it is.";
        let seats =
            Seat::BOTH.map(|seat| menu.action(&format!("Fly {}", rules.ship_name(seat)), hint));
        let both = menu.action("Two players", hint);
        if let Some(steps) = menu.choice("Opponent", opponent.name(), opponent.summary()) {
            self.preferences.opponent = *cycle(&Kind::ALL, &opponent, steps);
        }
        self.back_row(menu);
        if both || seats.contains(&true) {
            self.machine.take_over(PerShip(seats).map(|flown| {
                if flown || both { Player::Human } else { Player::Computer(opponent) }
            }));
            self.pages.close_all();
            self.settle_in();
            let lead = self.machine.session.upcoming().score().wins.0.into_iter().fold(0, u64::max);
            self.machine.session.wins_needed = self.preferences.wins_needed.map(|wins| lead + wins);
        }
    }

    pub(super) fn film_page(&mut self, menu: &mut Menu) {
        heading(menu, "Pictures and films");
        if let Some((done, all)) = self.studio.film.as_ref().map(|film| film.progress()) {
            menu.indented(|ui| {
                ui.add(
                    ProgressBar::new(done as f32 / all.max(1) as f32)
                        .fill(FLASH)
                        .desired_height(6.0),
                )
            });
            menu.gap();
            if menu.action("Cancel", "") {
                self.studio.film = None;
            }
            return;
        }
        let seconds = self.studio.seconds;
        for (format, label, hint) in [
            (Format::Picture, "Picture of this tick", "A PNG, with the trails."),
            (Format::Exposure, "Long exposure", "A PNG of everything that was drawn, all at once."),
            (Format::Gif, "GIF", "512 pixels, 20 frames a second."),
            (Format::Frames, "MP4", "1,024 pixels, 60 frames a second. It needs ffmpeg."),
        ] {
            if (format != Format::Frames || self.machine.host.browser().is_none())
                && menu.action(label, hint)
                && let Err(failure) = self.start_film(format)
            {
                self.captions.warn(format!("{failure:#}"));
            }
        }
        let length =
            seconds.map_or("whole replay".to_owned(), |seconds| format!("last {seconds} s"));
        if let Some(steps) = menu.choice(
            "Length",
            &length,
            "Up to this tick. The render command can film any stretch.",
        ) {
            self.studio.seconds = *cycle(&FILM_SECONDS, &seconds, steps);
        }
        self.back_row(menu);
    }
}
