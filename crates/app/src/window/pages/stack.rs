//! Which pages are open.

use crate::session::Purpose;
use crate::window::menu::Cursor;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Page {
    Title,
    Pause,
    Settings,
    Help,
    Parameters,
    SavePreset,
    Listener,
    School,
    Briefing,
    Result,
    Replays,
    TakeOver,
    Film,
    Online,
    Room,
    Controls,
    InputTest,
    Placard,
}

impl Page {
    /// Whether it stands beside the game, and does not cover it.
    pub fn is_docked(self) -> bool {
        matches!(self, Page::Parameters | Page::Listener)
    }

    pub fn takes_text(self) -> bool {
        matches!(self, Page::Listener | Page::SavePreset | Page::Online)
    }
}

/// The open pages, each with its cursor. With none open, the keys fly the ships.
#[derive(Debug, Default)]
pub struct Pages(Vec<(Page, Cursor)>);

impl Pages {
    pub fn at_start(purpose: Purpose) -> Pages {
        let title = (purpose == Purpose::Demonstration).then_some((Page::Title, Cursor::default()));
        Pages(Vec::from_iter(title))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// From the bottom up.
    pub fn iter(&self) -> impl Iterator<Item = Page> {
        self.0.iter().map(|&(page, _)| page)
    }

    pub fn has(&self, page: Page) -> bool {
        self.iter().any(|open| open == page)
    }

    pub fn top(&self) -> Option<Page> {
        self.iter().last()
    }

    /// The top page, with its place in the stack.
    pub fn top_with_cursor(&self) -> Option<(usize, Page, Cursor)> {
        self.0.last().map(|&(page, cursor)| (self.0.len() - 1, page, cursor))
    }

    /// Whether the top page has yet to be shown, and so does not know its rows.
    pub fn is_unshown(&self) -> bool {
        self.0.last().is_some_and(|(_, cursor)| !cursor.shown)
    }

    /// Stores a page's cursor, if the page is still open.
    pub fn remember(&mut self, place: usize, page: Page, cursor: Cursor) {
        if let Some(entry) = self.0.get_mut(place).filter(|entry| entry.0 == page) {
            entry.1 = cursor;
            entry.1.shown = true;
        }
    }

    /// A page is open once at most, and there is room for one to be docked.
    pub fn open(&mut self, page: Page) {
        self.0.retain(|&(open, _)| open != page && !(open.is_docked() && page.is_docked()));
        self.0.push((page, Cursor::default()));
    }

    /// There is nothing under the title page, a result or a room's notice to go back to.
    pub fn back(&mut self) {
        self.0.pop_if(|(page, _)| {
            !matches!(page, Page::Title | Page::Placard | Page::Result | Page::Room)
        });
    }

    pub fn close_all(&mut self) {
        self.0.clear();
    }

    pub fn toggle(&mut self, page: Page) {
        if self.top() == Some(page) { self.back() } else { self.open(page) }
    }
}
