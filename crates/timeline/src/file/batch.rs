//! Lifting long lists out of a piece of the file, to be parsed a batch at a time.
//!
//! A parsed list takes some fifty times the memory of its text, and a program may well write a
//! million rows into one.

use std::borrow::Cow;
use std::ops::Range;

use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use super::error::Mistake;
use super::node::{Node, Piece};

/// The keys whose lists can be long.
pub(super) const LISTS: [&str; 2] = ["changes", "inputs"];

const TOKENS_IN_A_BATCH: usize = 4096;
/// For all that is parsed at once. No replay comes near it.
const MOST_TOKENS: usize = 500_000;

/// A piece, taken apart.
pub(super) struct Batched<'a> {
    /// The piece with spaces in place of the batches, so that all else keeps its place.
    rest: Cow<'a, str>,
    /// A list's key, and some of its items. They come before those that the rest has.
    batches: Vec<(&'a str, Range<usize>)>,
    piece: Piece<'a>,
}

impl<'a> Batched<'a> {
    pub fn new(piece: Piece<'a>) -> Result<Batched<'a>, Mistake> {
        let is_short = piece.text.len() < TOKENS_IN_A_BATCH;
        let batches = if is_short { Vec::new() } else { find_batches(piece)? };
        let mut rest = Cow::Borrowed(piece.text);
        for (_, items) in &batches {
            rest.to_mut().replace_range(items.clone(), &" ".repeat(items.len()));
        }
        Ok(Batched { rest, batches, piece })
    }

    pub fn rest(&self) -> Piece<'_> {
        Piece { text: &self.rest, ..self.piece }
    }

    /// Hands over each batch as a table that holds one list. Parse the rest first.
    pub fn try_for_each(
        &self,
        mut read: impl FnMut(Node) -> Result<(), Mistake>,
    ) -> Result<(), Mistake> {
        self.batches.iter().try_for_each(|(key, items)| {
            let opening = format!("{key}=[");
            let text = format!("{opening}{}]", &self.piece.text[items.clone()]);
            // The rest has been parsed, so the file has at least this much before the items.
            let offset = self.piece.offset + items.start - opening.len();
            read(Piece { text: &text, offset }.parse()?.root())
        })
    }
}

fn find_batches(piece: Piece<'_>) -> Result<Vec<(&str, Range<usize>)>, Mistake> {
    let mut batches = Vec::new();
    let (mut key, mut depth) = ("", 0_usize);
    // How many tokens are in no batch, and where the item and the batch in hand began.
    let (mut tokens, mut item_start) = (0, 0);
    let (mut batch_start, mut tokens_before_batch) = (0, 0);
    for token in Source::new(piece.text).lex() {
        let (start, end) = (token.span().start(), token.span().end());
        tokens += 1;
        match token.kind() {
            TokenKind::Atom | TokenKind::BasicString | TokenKind::LiteralString if depth == 0 => {
                key = piece.text[start..end].trim_matches(['"', '\'']);
            }
            TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => {
                depth += 1;
                match depth {
                    1 => (item_start, batch_start, tokens_before_batch) = (start, end, tokens),
                    2 => item_start = start,
                    _ => {}
                }
            }
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => {
                depth = depth.saturating_sub(1);
            }
            TokenKind::Comma
                if depth == 1
                    && tokens - tokens_before_batch >= TOKENS_IN_A_BATCH
                    && LISTS.iter().any(|list| list.eq_ignore_ascii_case(key)) =>
            {
                batches.push((key, batch_start..end));
                (batch_start, tokens) = (end, tokens_before_batch);
            }
            _ => {}
        }
        if tokens > MOST_TOKENS {
            let message = format!(
                "too much follows that is not rows or changes (the limit is {MOST_TOKENS} words \
                 and marks); is a bracket missing?"
            );
            return Err(Mistake::new(piece.offset + item_start, message));
        }
    }
    Ok(batches)
}
