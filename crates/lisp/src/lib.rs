//! A small Lisp in the Zetalisp manner. It knows nothing of the game, which a [`Host`] supplies.
//!
//! No form can hang it, exhaust its memory or overflow its stack: see [`limits`].
//!
//! ```
//! use spacewar_lisp::{Interpreter, Splitter};
//!
//! let mut lisp = Interpreter::default();
//! let forms = Splitter::all("(defun half (n) (// n 2))  (half #o17)");
//! let values: Vec<_> = forms.iter().map(|form| lisp.run(form, &mut ()).value.unwrap()).collect();
//! assert_eq!(values, ["HALF", "7"]);
//! ```

#![warn(missing_docs)]

mod builtins;
mod error;
mod eval;
mod host;
mod interpreter;
pub mod limits;
mod memory;
mod printer;
mod reader;
mod special_forms;
mod splitter;
mod value;

pub use error::{Error, Result};
pub use host::{Host, Loaded, Topic};
pub use interpreter::{Answer, Interpreter};
pub use limits::Console;
pub use reader::read;
pub use splitter::{Form, Splitter};
pub use value::Value;
