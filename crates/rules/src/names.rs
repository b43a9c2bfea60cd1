//! Looking up the names that people type.

use crate::Error;

/// No name is longer than this. A longer one is cut before it is compared or quoted.
const LONGEST: usize = 80;

/// A name as the lists hold it: trimmed, in lower case and with hyphens for underscores.
pub fn canonical(name: &str) -> String {
    let letters = name.trim().chars().take(LONGEST);
    letters.map(|letter| if letter == '_' { '-' } else { letter.to_ascii_lowercase() }).collect()
}

/// The name on the list that is most like `name`. One that contains it beats a mere misspelling.
pub fn nearest<'a>(name: &str, list: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let name = canonical(name);
    let likeness = |known: &str| {
        let contained = name.len() > 2 && known.contains(&name);
        strsim::normalized_damerau_levenshtein(&name, known) + if contained { 0.5 } else { 0.0 }
    };
    list.into_iter().min_by(|a, b| likeness(b).total_cmp(&likeness(a)))
}

/// Finds the item called `name`, whatever its case, or else says which name is nearest.
pub fn find<'a, T>(
    kind: &str,
    name: &str,
    items: &'a [T],
    name_of: impl Fn(&'a T) -> &'a str,
) -> Result<&'a T, Error> {
    let wanted = canonical(name);
    items.iter().find(|item| name_of(item) == wanted).ok_or_else(|| Error::UnknownName {
        kind: kind.to_owned(),
        name: name.chars().take(LONGEST).collect(),
        nearest: nearest(name, items.iter().map(&name_of)).unwrap_or_default().to_owned(),
    })
}
