//! Cuts a stream of text into forms, so that one bad form spoils no other.

use crate::limits;

/// The text of one form, without its comments.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Form {
    /// Cut off just past [`limits::TEXT`].
    pub text: String,
    /// The line that it starts on, from 1.
    pub line: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Within {
    #[default]
    Space,
    Atom,
    String,
    Escape,
    LineComment,
    BlockComment,
}

/// Takes text in pieces of any size, and gives each form as soon as it is whole.
#[derive(Debug, Default)]
pub struct Splitter {
    form: Form,
    within: Within,
    open_lists: usize,
    previous: char,
    lines_ended: usize,
}

/// Whether a character ends a symbol or number. The byte-order mark counts as a space.
pub(crate) fn is_delimiter(letter: char) -> bool {
    is_space(letter) || "()'\";".contains(letter)
}

pub(crate) fn is_space(letter: char) -> bool {
    letter.is_whitespace() || letter == '\u{feff}'
}

impl Splitter {
    /// The forms of a whole text. The last may be unfinished, which reading it will report.
    pub fn all(text: &str) -> Vec<Form> {
        let mut splitter = Splitter::default();
        let mut forms = splitter.push(text);
        forms.extend(splitter.finish());
        forms
    }

    /// Whether a text leaves no list, string, comment or quote open.
    pub fn is_complete(text: &str) -> bool {
        let mut splitter = Splitter::default();
        splitter.push(text);
        splitter.push("\n");
        splitter.finish().is_none()
    }

    /// Takes more text.
    pub fn push(&mut self, text: &str) -> Vec<Form> {
        let mut forms = Vec::new();
        for letter in text.chars() {
            self.take(letter, &mut forms);
            self.lines_ended += usize::from(letter == '\n');
        }
        forms
    }

    /// What is left at the end of the text.
    pub fn finish(mut self) -> Option<Form> {
        if self.within == Within::BlockComment {
            "#|".chars().for_each(|letter| self.keep(letter));
        }
        Some(self.form).filter(|form| !form.text.is_empty())
    }

    fn take(&mut self, letter: char, forms: &mut Vec<Form>) {
        let previous = std::mem::replace(&mut self.previous, letter);
        let after_sharp = self.within == Within::Atom && previous == '#';
        if self.within == Within::Atom && is_delimiter(letter) && !(after_sharp && letter == '\'') {
            self.end_datum(forms);
        }
        self.within = match (self.within, letter) {
            (Within::LineComment, '\n' | '\r') => Within::Space,
            (Within::BlockComment, '#') if previous == '|' => Within::Space,
            (Within::LineComment | Within::BlockComment, _) => self.within,
            (Within::Atom, '|') if after_sharp => {
                self.form.text.pop();
                self.previous = ' ';
                self.keep(' ');
                Within::BlockComment
            }
            (Within::Space, ';') => {
                self.keep(' ');
                Within::LineComment
            }
            _ => {
                self.keep(letter);
                self.after(letter, forms)
            }
        };
    }

    /// The state after a character that belongs to the form.
    fn after(&mut self, letter: char, forms: &mut Vec<Form>) -> Within {
        match (self.within, letter) {
            (Within::String, '\\') => return Within::Escape,
            (Within::String, '"') => self.end_datum(forms),
            (Within::String | Within::Escape, _) | (_, '"') => return Within::String,
            (_, '(') => self.open_lists += 1,
            (_, ')') => {
                self.open_lists = self.open_lists.saturating_sub(1);
                self.end_datum(forms);
            }
            _ if !is_delimiter(letter) => return Within::Atom,
            _ => {}
        }
        Within::Space
    }

    fn keep(&mut self, letter: char) {
        if self.form.text.is_empty() {
            if is_space(letter) {
                return;
            }
            self.form.line = self.lines_ended + 1;
        }
        if self.form.text.len() <= limits::TEXT {
            self.form.text.push(letter);
        }
    }

    fn end_datum(&mut self, forms: &mut Vec<Form>) {
        self.within = Within::Space;
        if self.open_lists == 0 {
            forms.push(std::mem::take(&mut self.form));
        }
    }
}
