//! What one form may use. Past any of these it is abandoned with an error.

use crate::{Error, Result};

/// Steps of evaluation, which is well under a second's work.
pub const STEPS: u64 = 10_000_000;
/// Calls that wait on another. A call in tail position does not count.
pub const DEPTH: usize = 1500;
/// Lists within lists, when read, printed or compared.
pub const NESTING: usize = 500;
/// List cells and bindings alive at once, over all forms.
pub const CELLS: usize = 2_000_000;
/// Bytes in a form, in what it prints and in its printed value.
pub const TEXT: usize = 1 << 20;
/// Letters in a symbol or number.
pub const TOKEN: usize = 100;

/// What the form being evaluated has spent and printed.
#[derive(Debug, Default)]
pub struct Console {
    steps: u64,
    pub(crate) output: String,
}

impl Console {
    /// Counts work against the limit.
    #[inline]
    pub fn spend(&mut self, steps: u64) -> Result<()> {
        self.steps = self.steps.saturating_add(steps);
        if self.steps > STEPS { Err(too_long()) } else { Ok(()) }
    }

    /// Prints text.
    pub fn write(&mut self, text: &str) -> Result<()> {
        if self.output.len() + text.len() > TEXT {
            return Err(Error::new(format!("a form may print at most {TEXT} bytes")));
        }
        self.output.push_str(text);
        Ok(())
    }

    /// Prints text and ends the line.
    pub fn line(&mut self, text: &str) -> Result<()> {
        self.write(text)?;
        self.write("\n")
    }
}

#[cold]
fn too_long() -> Error {
    Error::new(format!("stopped after {STEPS} steps, the most that one form may take"))
}

pub(crate) fn check_nesting(depth: usize) -> Result<()> {
    if depth > NESTING {
        return Err(Error::new(format!("lists may be nested at most {NESTING} deep")));
    }
    Ok(())
}
