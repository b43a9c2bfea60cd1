//! Why a form gave no value.

use crate::Value;

/// What evaluation gives.
pub type Result<T> = std::result::Result<T, Error>;

/// A Lisp error. It abandons the form that was typed, and the next one starts afresh.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    /// In words for the person at the Listener.
    #[error("{0}")]
    Message(String),
    /// `return`, on its way out to the nearest loop.
    #[error("RETURN was used outside a loop")]
    Return(Value),
}

impl Error {
    /// An error that says this.
    pub fn new(message: impl ToString) -> Error {
        Error::Message(message.to_string())
    }

    /// For a value of the wrong kind.
    pub fn expected(kind: &str, given: &Value) -> Error {
        Error::Message(format!("{given} is not {kind}"))
    }
}
