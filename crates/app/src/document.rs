//! The TOML documents in the store.

use anyhow::{Result, anyhow};
use serde::de::DeserializeOwned;

/// Reads a document. An error is one line, and names the line at fault.
pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T> {
    toml::from_str(text).map_err(|error| {
        let before = text.bytes().take(error.span().map_or(0, |span| span.start));
        anyhow!("line {}: {}", 1 + before.filter(|&byte| byte == b'\n').count(), error.message())
    })
}
