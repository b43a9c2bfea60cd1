//! The Listener in the window: what has been said, and the form being typed.

use std::collections::VecDeque;

use egui::text::{CCursor, CCursorRange};
use egui::{Color32, Event, Frame, Id, Key, Label, ScrollArea, TextEdit, Ui};
use spacewar_lisp::{Splitter, limits};

use super::theme::{self, ALARM, BODY, BRIGHT, DIM, FLASH, GLOW, NIGHT, TEXT};
use crate::listener::Listener;
use crate::machine::Machine;

/// Lines that are kept, and letters of each.
const SCROLLBACK: (usize, usize) = (400, 2000);
const PROMPT: &str = "> ";

#[derive(Default)]
pub struct ListenerPane {
    pub listener: Listener,
    said: VecDeque<(String, Color32)>,
    typed: String,
    /// In letters.
    cursor: usize,
    history: Vec<String>,
    /// How many forms back in the history the typed one is from.
    recalled: usize,
    /// What was being typed before the history was opened.
    draft: String,
}

impl ListenerPane {
    /// Whether the Listener acts on a key, so that text after it must wait for the next frame.
    pub fn acts_on(key: Key) -> bool {
        matches!(key, Key::Enter | Key::Tab | Key::ArrowUp | Key::ArrowDown)
    }

    pub fn show(&mut self, ui: &mut Ui, machine: &mut Machine) {
        let key = self.take_key(ui);
        let id = Id::unique("listener");
        ScrollArea::vertical().stick_to_bottom(true).auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            if self.said.is_empty() {
                ui.label(theme::text(
                    "Every rule of the game is a variable here. Type (help) and press Enter.",
                    BODY,
                    DIM,
                ));
            }
            for (line, colour) in &self.said {
                ui.add(Label::new(theme::text(line, BODY, *colour)).selectable(true));
            }
            ui.add_space(6.0);
            let frame = Frame::new().fill(NIGHT).corner_radius(4).inner_margin(6);
            let field = TextEdit::multiline(&mut self.typed).id(id).frame(frame).lock_focus(true);
            let field = field
                .prefix(theme::text(PROMPT, BODY, FLASH))
                .text_color(BRIGHT)
                .char_limit(limits::TEXT);
            let field =
                field.desired_rows(1).desired_width(f32::INFINITY).hint_text("(help)").show(ui);
            self.cursor = field
                .cursor_range
                .map_or(self.typed.chars().count(), |range| range.primary.index.0);
            if key.is_some() || field.response.changed() {
                ui.scroll_to_cursor(None);
            }
        });
        if !ui.memory(|memory| memory.has_focus(id)) {
            ui.memory_mut(|memory| memory.request_focus(id));
        }

        let Some(key) = key else { return };
        match key {
            Key::Enter if Splitter::is_complete(&self.typed) => self.evaluate(machine),
            Key::Enter => self.replace_before_cursor(0, "\n  "),
            Key::Tab => self.complete(machine),
            _ => self.recall(key == Key::ArrowUp),
        }
        let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
        state.cursor.set_char_range(Some(CCursorRange::one(CCursor::new(self.cursor))));
        state.store(ui.ctx(), id);
        ui.ctx().request_repaint();
    }

    /// Takes a key of ours away from the text field. Within a form of several lines the arrows are its.
    fn take_key(&self, ui: &Ui) -> Option<Key> {
        let (before, after) = self.typed.split_at(self.cursor_byte());
        let ours = |event: &mut Event| match *event {
            Event::Key { key: Key::ArrowUp, .. } if before.contains('\n') => false,
            Event::Key { key: Key::ArrowDown, .. } if after.contains('\n') => false,
            Event::Key { key, pressed, .. } => pressed && Self::acts_on(key),
            _ => false,
        };
        match ui.input_mut(|input| input.events.pop_if(ours))? {
            Event::Key { key, .. } => Some(key),
            _ => None,
        }
    }

    fn cursor_byte(&self) -> usize {
        self.typed.char_indices().nth(self.cursor).map_or(self.typed.len(), |(byte, _)| byte)
    }

    fn replace_before_cursor(&mut self, bytes: usize, text: &str) {
        let end = self.cursor_byte();
        self.typed.replace_range(end - bytes..end, text);
        self.cursor = self.typed[..end - bytes + text.len()].chars().count();
    }

    fn evaluate(&mut self, machine: &mut Machine) {
        let text = std::mem::take(&mut self.typed).trim().to_owned();
        self.say(&format!("{PROMPT}{text}"), BRIGHT);
        for form in Splitter::all(&text) {
            let answer = self.listener.run(&form, machine);
            self.say(&answer.output, TEXT);
            match answer.value {
                Ok(value) => self.say(&value, GLOW),
                Err(error) => {
                    // What was pasted after it would most likely fail too, and each failure may take a moment.
                    self.say(&format!("Error: {error}"), ALARM);
                    break;
                }
            }
        }
        if std::mem::take(&mut self.listener.wishes.clear_screen) {
            self.said.clear();
        }
        if !text.is_empty() && self.history.last() != Some(&text) {
            self.history.push(text);
        }
        (self.cursor, self.recalled) = (0, 0);
    }

    fn say(&mut self, text: &str, colour: Color32) {
        for line in text.lines() {
            let cut = line.char_indices().nth(SCROLLBACK.1);
            self.said.push_back((
                cut.map_or(line.to_owned(), |(end, _)| format!("{}...", &line[..end])),
                colour,
            ));
            self.said.drain(..self.said.len().saturating_sub(SCROLLBACK.0));
        }
    }

    /// Goes as far as all the names agree, and lists them if that is no further.
    fn complete(&mut self, machine: &Machine) {
        let before = &self.typed[..self.cursor_byte()];
        let (start, names) = self.listener.complete(before, machine);
        let (Some(first), Some(last), typed) = (names.first(), names.last(), before.len() - start)
        else {
            return;
        };
        let shared: String = first
            .chars()
            .zip(last.chars())
            .take_while(|(a, b)| a == b)
            .map(|pair| pair.0)
            .collect();
        if shared.len() > typed {
            self.replace_before_cursor(typed, &shared);
        } else if names.len() > 1 {
            self.say(&names.join("  "), DIM);
        }
    }

    fn recall(&mut self, older: bool) {
        if self.recalled == 0 {
            self.draft.clone_from(&self.typed);
        }
        self.recalled = if older {
            (self.recalled + 1).min(self.history.len())
        } else {
            self.recalled.saturating_sub(1)
        };
        self.typed.clone_from(
            self.history.get(self.history.len() - self.recalled).unwrap_or(&self.draft),
        );
        self.cursor = self.typed.chars().count();
    }

    /// The latest text as it fills a screen, with the form being typed if the Listener is `open`.
    pub fn screenful(&self, [columns, rows]: [usize; 2], open: bool) -> Vec<String> {
        let typing = if open { format!("{PROMPT}{}_", self.typed) } else { String::new() };
        let lines = self.said.iter().map(|(line, _)| line.as_str()).chain(typing.lines());
        let wrapped =
            lines.rev().flat_map(|line| textwrap::wrap(line, columns.max(1)).into_iter().rev());
        let mut shown: Vec<String> = wrapped.take(rows).map(Into::into).collect();
        shown.reverse();
        shown
    }
}
