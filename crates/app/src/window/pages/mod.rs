//! The pages that open over the game, and their stack.

mod help;
mod pause;
mod settings;
mod title;

use eframe::egui::{
    Align2, Area, Color32, Context, Frame, Id, Margin, Rect, ScrollArea, Stroke, Ui, vec2,
};

use super::Window;
use super::menu::{Cursor, Menu};
use super::theme::{self, PANEL, RULE};
use crate::input::Intent;

/// The width of a page's rows.
const WIDTH: f32 = 380.0;
const PADDING: i8 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Page {
    Title,
    Pause,
    Settings,
    Help,
}

/// The open pages, each with its cursor. With none open, the keys fly the ships.
#[derive(Debug, Default)]
pub struct Pages(Vec<(Page, Cursor)>);

impl Pages {
    pub fn at(page: Page) -> Pages {
        Pages(vec![(page, Cursor::default())])
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn depth(&self) -> usize {
        self.0.len()
    }

    pub fn top(&self) -> Option<Page> {
        self.0.last().map(|&(page, _)| page)
    }

    pub fn contains(&self, page: Page) -> bool {
        self.0.iter().any(|&(open, _)| open == page)
    }

    pub fn open(&mut self, page: Page) {
        self.0.push((page, Cursor::default()));
    }

    /// There is nothing under the title page to go back to.
    pub fn back(&mut self) {
        self.0.pop_if(|(page, _)| *page != Page::Title);
    }

    pub fn toggle(&mut self, page: Page) {
        if self.top() == Some(page) { self.back() } else { self.open(page) }
    }
}

impl Window {
    /// Where the game goes. The title page stands beside it in a window that is wide enough.
    pub(super) fn room_beside_pages(&self, window: Rect) -> Rect {
        let column = WIDTH + 4.0 * f32::from(PADDING);
        if self.in_match() || window.width() < 2.0 * column {
            return window;
        }
        let side = window.height().min(window.width() - column);
        let spare = (window.width() - column - side) / 2.0;
        let left = window.left_center() + vec2(spare + column, 0.0);
        Align2::LEFT_CENTER.anchor_size(left, vec2(side, side)).shrink(16.0)
    }

    pub(super) fn show_page(&mut self, ui: &Ui, intent: Option<Intent>) {
        let Some(&(page, mut cursor)) = self.pages.0.last() else { return };
        let (depth, window) = (self.pages.depth(), ui.max_rect());
        let game = self.room_beside_pages(window);
        let beside = game != window && page != Page::Help;
        let (frame, centre) = if beside {
            (Frame::NONE, game.left_center() - vec2(WIDTH / 2.0 + 56.0, 0.0))
        } else {
            ui.painter().rect_filled(window, 0.0, Color32::from_black_alpha(120));
            let frame = Frame::new().fill(PANEL).stroke(Stroke::new(1.0, RULE)).corner_radius(10);
            (frame, window.center())
        };

        let context: &Context = ui.ctx();
        let most = window.size() - vec2(2.0, 2.0) * (f32::from(PADDING) + 8.0);
        let width = if page == Page::Help { help::WIDTH } else { WIDTH }.min(most.x).max(1.0);
        let area = Area::new(Id::unique(page)).pivot(Align2::CENTER_CENTER).fixed_pos(centre);
        area.default_size(window.size()).fade_in(false).show(context, |ui| {
            frame.inner_margin(Margin::same(PADDING)).show(ui, |ui| {
                ui.set_width(width);
                ui.set_max_height(most.y.max(1.0));
                ScrollArea::vertical().show(ui, |ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    Menu::show(ui, &mut cursor, intent, |menu| match page {
                        Page::Title => self.title_page(menu),
                        Page::Pause => self.pause_page(menu),
                        Page::Settings => self.settings_page(menu),
                        Page::Help => self.help_page(menu),
                    });
                });
            });
        });

        if let Some(entry) = self.pages.0.get_mut(depth - 1).filter(|entry| entry.0 == page) {
            entry.1 = cursor;
        }
        if intent == Some(Intent::Back) {
            self.pages.back();
        }
    }

    /// The rows that the title page and the pause page share.
    fn settings_and_help_rows(&mut self, menu: &mut Menu) {
        if menu.action("Settings", "Speed, picture and sound.") {
            self.pages.open(Page::Settings);
        }
        if menu.action("Help", "The keys, and how to stay alive.") {
            self.pages.open(Page::Help);
        }
    }

    fn back_row(&mut self, menu: &mut Menu) {
        menu.gap();
        if menu.action("Back", "") {
            self.pages.back();
        }
    }
}

/// A page's name, in line with its rows.
fn heading(menu: &mut Menu, title: &str) {
    menu.indented(|ui| ui.label(theme::heading(title, theme::HEADING)));
    menu.ui.add_space(18.0);
}
