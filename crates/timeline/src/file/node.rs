//! TOML values that know their place in the file, so that every complaint has one.

use serde::de::{DeserializeOwned, IntoDeserializer};
use spacewar_rules::names;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::error::Mistake;

/// The start of a text's first line.
fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let line = text.lines().next().unwrap_or_default();
    let shown: String = line.chars().take(LONGEST).collect();
    if shown.len() < line.len() { shown + "..." } else { shown }
}

/// A stretch of the file that is TOML by itself.
#[derive(Clone, Copy)]
pub(super) struct Piece<'a> {
    pub text: &'a str,
    /// In bytes from the start of the file.
    pub offset: usize,
}

/// A piece that has been parsed.
pub(super) struct Document<'a> {
    root: Spanned<DeValue<'a>>,
    piece: Piece<'a>,
}

impl<'a> Piece<'a> {
    pub fn parse(self) -> Result<Document<'a>, Mistake> {
        let table = DeTable::parse(self.text).map_err(|error| {
            let place = self.text.floor_char_boundary(error.span().map_or(0, |span| span.start));
            let line_start = self.text[..place].rfind('\n').map_or(0, |newline| newline + 1);
            // The quotation shows up what an editor hides, such as a no-break space.
            let line = excerpt(&self.text[line_start..]);
            Mistake::new(self.offset + place, format!("{}, in {line:?}", error.message()))
        })?;
        Ok(Document { root: Spanned::new(0..0, DeValue::Table(table.into_inner())), piece: self })
    }

    /// Whether only space and comments follow a place in the file.
    pub fn ends_at(self, offset: usize) -> bool {
        let rest = &self.text[self.text.floor_char_boundary(offset - self.offset)..];
        rest.lines().map(str::trim).all(|line| line.is_empty() || line.starts_with('#'))
    }
}

impl Document<'_> {
    pub fn root(&self) -> Node<'_> {
        Node { value: &self.root, piece: self.piece }
    }
}

/// One value in a document.
#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    value: &'a Spanned<DeValue<'a>>,
    piece: Piece<'a>,
}

/// A key of a table, and its value.
pub(super) struct Entry<'a> {
    pub key: &'a str,
    pub value: Node<'a>,
    offset: usize,
}

impl Entry<'_> {
    pub fn mistake(&self, message: impl ToString) -> Mistake {
        Mistake::new(self.offset, message)
    }
}

impl<'a> Node<'a> {
    pub fn mistake(self, message: impl ToString) -> Mistake {
        Mistake::new(self.piece.offset + self.value.span().start, message)
    }

    /// The start of the value as it was typed.
    pub fn excerpt(self) -> String {
        excerpt(&self.piece.text[self.value.span()])
    }

    pub fn expected(self, wanted: &str) -> Mistake {
        self.mistake(format!("expected {wanted}, not {}", self.excerpt()))
    }

    pub fn get<T: DeserializeOwned>(self) -> Option<T> {
        T::deserialize(self.value.clone().into_deserializer()).ok()
    }

    /// A whole number that is not negative. One too large to hold counts as the largest.
    pub fn count(self) -> Option<u64> {
        let integer = self.value.get_ref().as_integer()?;
        let count = u64::from_str_radix(integer.as_str(), integer.radix());
        (!integer.as_str().starts_with('-')).then_some(count.unwrap_or(u64::MAX))
    }

    pub fn string(self) -> Option<&'a str> {
        self.value.get_ref().as_str()
    }

    pub fn items(self) -> Option<impl Iterator<Item = Node<'a>>> {
        let array = self.value.get_ref().as_array()?;
        Some(array.iter().map(move |value| Node { value, ..self }))
    }

    /// The items of an array that has just so many.
    pub fn tuple<const N: usize>(self) -> Option<[Node<'a>; N]> {
        let items: &[_; N] = self.value.get_ref().as_array()?[..].try_into().ok()?;
        Some(items.each_ref().map(|value| Node { value, ..self }))
    }

    pub fn pair<T: DeserializeOwned>(self) -> Option<[T; 2]> {
        let [first, second] = self.tuple()?;
        Some([first.get()?, second.get()?])
    }

    /// A table's entries, in the order of the file.
    pub fn entries(self) -> Result<Vec<Entry<'a>>, Mistake> {
        let table = self.value.get_ref().as_table().ok_or_else(|| self.expected("a table"))?;
        let entries = table.iter().map(|(key, value)| Entry {
            key: key.get_ref(),
            value: Node { value, ..self },
            offset: self.piece.offset + key.span().start,
        });
        let mut entries: Vec<_> = entries.collect();
        entries.sort_by_key(|entry| entry.offset);
        Ok(entries)
    }

    /// A table's value for each of the only keys that it may have, whatever their case.
    pub fn fields<const N: usize>(self, keys: [&str; N]) -> Result<[Option<Node<'a>>; N], Mistake> {
        let places: [usize; N] = std::array::from_fn(|place| place);
        let mut fields = [None; N];
        for entry in self.entries()? {
            let known = names::find("key", entry.key, &places, |&place| keys[place]);
            let &place = known.map_err(|unknown| entry.mistake(unknown))?;
            if fields[place].replace(entry.value).is_some() {
                return Err(entry.mistake(format!("{} is given twice", keys[place])));
            }
        }
        Ok(fields)
    }
}
