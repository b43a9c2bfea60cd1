//! Cutting a file into its head and tables.
//!
//! Each is parsed by itself, so a long match takes little memory and a torn table spoils no other.

use super::MORE;
use super::node::Piece;

/// The head, and the tables after it.
pub(super) fn head_and_tables(file: &str) -> (Piece<'_>, impl Iterator<Item = Piece<'_>>) {
    let mut starts = lines(file).filter(begins_table).map(|line| line.offset).peekable();
    let head = Piece { text: &file[..starts.peek().copied().unwrap_or(file.len())], offset: 0 };
    let tables = std::iter::from_fn(move || {
        let offset = starts.next()?;
        Some(Piece { text: &file[offset..starts.peek().copied().unwrap_or(file.len())], offset })
    });
    (head, tables)
}

/// Each line, with its line end.
pub(super) fn lines(file: &str) -> impl Iterator<Item = Piece<'_>> {
    file.split_inclusive('\n').scan(0, |end, text| {
        let offset = std::mem::replace(end, *end + text.len());
        Some(Piece { text, offset })
    })
}

fn begins_table(line: &Piece) -> bool {
    let mut marks = line.text.bytes().filter(|byte| !byte.is_ascii_whitespace());
    let whole = MORE.bytes().all(|m| marks.next().is_some_and(|b| b.eq_ignore_ascii_case(&m)));
    // Only the file's last line can lack a line end, and so be the start of a header.
    whole || MORE.starts_with(line.text)
}
