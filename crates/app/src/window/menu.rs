//! A column of rows that works by keys and by pointer alike.

use egui::{
    Align2, Frame, Key, Margin, Rect, Response, Role, ScrollArea, Sense, Ui, WidgetInfo, pos2, vec2,
};

use super::pages::Page;
use super::theme::{self, BRIGHT, DIM, FLASH, RAISED, TEXT};
use crate::input::Intent;

const ROW_HEIGHT: f32 = 34.0;
const HINT_HEIGHT: f32 = 64.0;
pub const INSET: f32 = 14.0;

/// What a menu remembers from frame to frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cursor {
    row: usize,
    rows: usize,
    hinted: bool,
    pub shown: bool,
}

pub struct Menu<'a> {
    pub ui: &'a mut Ui,
    selected: usize,
    intent: Option<Intent>,
    rows: usize,
    hint: String,
    /// Whether any row has a hint, and so needs room for it.
    hinted: bool,
}

impl Menu<'_> {
    /// Shows the rows that `build` adds, which scroll, and under them the hint of the one selected.
    pub fn show(
        ui: &mut Ui,
        page: Page,
        cursor: &mut Cursor,
        intent: Option<Intent>,
        build: impl FnOnce(&mut Menu),
    ) {
        let rows = cursor.rows.max(1);
        let selected = match intent {
            Some(Intent::Up) => cursor.row + rows - 1,
            Some(Intent::Down) => cursor.row + 1,
            _ => cursor.row,
        } % rows;
        ui.spacing_mut().item_spacing.y = 0.0;
        // A phone on its side needs all its height for the rows.
        let roomy = ui.available_height() > 6.0 * HINT_HEIGHT;
        let kept = if roomy && (cursor.hinted || !cursor.shown) { HINT_HEIGHT } else { 0.0 };
        let list = ScrollArea::vertical().id_salt(page).max_height(ui.available_height() - kept);
        let hint = list.show(ui, |ui| {
            scroll_by_keys(ui);
            let mut menu =
                Menu { ui, selected, intent, rows: 0, hint: String::new(), hinted: false };
            build(&mut menu);
            (cursor.row, cursor.rows, cursor.hinted) = (menu.selected, menu.rows, menu.hinted);
            menu.hint
        });
        if roomy && cursor.hinted {
            let (rect, _) =
                ui.allocate_exact_size(vec2(ui.available_width(), HINT_HEIGHT), Sense::hover());
            let hint = ui.painter().layout(
                hint.inner,
                theme::font(theme::SMALL),
                DIM,
                rect.width() - 2.0 * INSET,
            );
            ui.painter().galley(rect.min + vec2(INSET, 12.0), hint, DIM);
        }
    }

    /// A row that does something. Tells whether it was chosen.
    pub fn action(&mut self, label: &str, hint: &str) -> bool {
        let (response, intent) = self.row(label, hint);
        response.clicked() || intent == Some(Intent::Confirm)
    }

    /// A row with a value. Gives 1 or −1 when the next or the one before is asked for.
    pub fn choice(&mut self, label: &str, value: &str, hint: &str) -> Option<isize> {
        let selected = self.selected == self.rows;
        let (response, intent) = self.row(label, hint);
        let (painter, font) = (self.ui.painter(), theme::font(theme::ROW));
        let arrows = if selected { FLASH } else { DIM.gamma_multiply(0.6) };
        let right = pos2(response.rect.right() - INSET, response.rect.center().y);
        let next = painter.text(right, Align2::RIGHT_CENTER, " ›", font.clone(), arrows);
        let ink = if selected { BRIGHT } else { TEXT };
        let shown =
            painter.text(next.left_center(), Align2::RIGHT_CENTER, value, font.clone(), ink);
        let before = painter.text(shown.left_center(), Align2::RIGHT_CENTER, "‹ ", font, arrows);

        let click = response.interact_pointer_pos().filter(|_| response.clicked());
        match (intent, click) {
            (Some(Intent::Left), _) => Some(-1),
            (_, Some(at)) if before.expand(INSET).x_range().contains(at.x) => Some(-1),
            (Some(Intent::Right | Intent::Confirm), _) | (_, Some(_)) => Some(1),
            _ => None,
        }
    }

    /// A row with a value that is changed in some other way. Tells whether it was chosen.
    pub fn field(&mut self, label: &str, value: &str, hint: &str) -> bool {
        let (response, intent) = self.row(label, hint);
        let right = response.rect.right_center() - vec2(INSET, 0.0);
        self.ui.painter().text(right, Align2::RIGHT_CENTER, value, theme::font(theme::ROW), FLASH);
        response.clicked() || intent == Some(Intent::Confirm)
    }

    /// A row that turns something on or off. Tells whether it did.
    pub fn switch(&mut self, label: &str, on: &mut bool, hint: &str) -> bool {
        let flipped = self.choice(label, if *on { "On" } else { "Off" }, hint).is_some();
        *on ^= flipped;
        flipped
    }

    /// Adds something that is not a row, in line with the rows' labels.
    pub fn indented<R>(&mut self, add: impl FnOnce(&mut Ui) -> R) -> R {
        Frame::NONE.inner_margin(Margin::symmetric(INSET as i8, 0)).show(self.ui, add).inner
    }

    pub fn gap(&mut self) {
        self.ui.add_space(10.0);
    }

    fn row(&mut self, label: &str, hint: &str) -> (Response, Option<Intent>) {
        let (response, intent) = self.custom_row(label, ROW_HEIGHT);
        let selected = self.selected + 1 == self.rows;
        self.hinted |= !hint.is_empty();
        if selected {
            hint.clone_into(&mut self.hint);
        }
        let (left, ink) =
            (response.rect.left_center() + vec2(INSET, 0.0), if selected { BRIGHT } else { TEXT });
        self.ui.painter().text(left, Align2::LEFT_CENTER, label, theme::font(theme::ROW), ink);
        (response, intent)
    }

    /// A row for the caller to paint. The intent is given if it is meant for this row.
    pub fn custom_row(&mut self, label: &str, height: f32) -> (Response, Option<Intent>) {
        let size = vec2(self.ui.available_width(), height);
        let (rect, response) = self.ui.allocate_exact_size(size, Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, label));
        // A pointer that merely rests on a row must not take the selection from the keys.
        let pointed =
            response.hovered() && self.ui.input(|input| input.pointer.delta().length() > 0.0);
        if (pointed || response.clicked()) && self.selected != self.rows {
            self.selected = self.rows;
            self.ui.ctx().request_repaint();
        }
        let selected = self.selected == self.rows;
        self.rows += 1;

        let painter = self.ui.painter();
        if selected {
            painter.rect_filled(rect, 4.0, RAISED);
            painter.rect_filled(Rect::from_min_size(rect.min, vec2(3.0, height)), 1.5, FLASH);
            if matches!(self.intent, Some(Intent::Up | Intent::Down)) {
                self.ui.scroll_to_rect(rect.expand2(vec2(0.0, 2.0 * ROW_HEIGHT)), None);
            }
        }
        (response, self.intent.filter(|_| selected))
    }
}

/// The item some steps along from `current`, going round at the ends.
pub fn cycle<'a, T: PartialEq>(items: &'a [T], current: &T, steps: isize) -> &'a T {
    let place = items.iter().position(|item| item == current).unwrap_or(0) as isize;
    &items[(place + steps).rem_euclid(items.len() as isize) as usize]
}

/// Lets Page Up and Page Down move the scrolling area that `ui` is in.
pub fn scroll_by_keys(ui: &Ui) {
    let pages = ui.input(|input| {
        input.num_presses(Key::PageUp) as f32 - input.num_presses(Key::PageDown) as f32
    });
    if pages != 0.0 {
        ui.scroll_with_delta(vec2(0.0, pages * 0.8 * ui.clip_rect().height()));
    }
}
