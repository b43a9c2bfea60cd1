//! What can be wrong with a replay file.

use std::fmt;

use super::{FORMAT, MAX_BYTES};

/// Why a text is not a replay.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    /// It is longer than [`MAX_BYTES`].
    #[error("a replay can be at most {} MiB, and this is larger", MAX_BYTES >> 20)]
    TooLarge,
    /// It is in this later format.
    #[error(
        "this replay is in format {0} and needs a newer Spacewar: this one reads format {FORMAT}"
    )]
    NewerFormat(u64),
    /// There is a mistake in it.
    #[error("line {line}, column {column}: {message}")]
    Mistake {
        /// From 1.
        line: usize,
        /// From 1, in characters.
        column: usize,
        /// What is wrong there.
        message: String,
    },
}

/// The warning that a file stops in the middle of its last table, which was dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Torn {
    /// Where that table begins.
    pub line: usize,
    /// How many ticks come before it.
    pub ticks: u64,
}

impl fmt::Display for Torn {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Torn { line, ticks } = self;
        write!(f, "the table at line {line} is cut short, so the replay stops at tick {ticks}")
    }
}

/// A mistake whose line has not been counted yet.
pub(super) struct Mistake {
    /// In bytes from the start of the file.
    pub offset: usize,
    pub message: String,
}

impl Mistake {
    pub fn new(offset: usize, message: impl ToString) -> Mistake {
        Mistake { offset, message: message.to_string() }
    }

    pub fn placed_in(self, file: &str) -> ReadError {
        let (line, column) = place(file, self.offset);
        ReadError::Mistake { line, column, message: self.message }
    }
}

/// The line and column of a byte.
pub(super) fn place(file: &str, offset: usize) -> (usize, usize) {
    let before = &file[..file.floor_char_boundary(offset)];
    let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
    (before.matches('\n').count() + 1, before[line_start..].chars().count() + 1)
}
