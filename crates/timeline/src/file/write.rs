//! Writing a replay: all at once, or a table at a time while it is played.

use std::fmt::{self, Display, Formatter};

use spacewar_rules::{Change, PerShip, Setting};
use toml_writer::{ToTomlValue, TomlStringBuilder};

use super::{FORMAT, MORE, value_to_toml};
use crate::{Datetime, Replay, Stamped, Timeline};

/// How much of a replay has been written.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Mark {
    ticks: u64,
    changes: usize,
}

impl Mark {
    fn after(tick: u64, replay: &Replay) -> Mark {
        Mark { ticks: tick, changes: replay.changes_by(tick) }
    }

    fn end_of(replay: &Replay) -> Mark {
        Mark { ticks: replay.ticks(), changes: replay.changes.len() }
    }
}

/// Yields the text that is still to be appended to a live match's file.
///
/// The file is a valid replay after each piece. Give it the same timeline every time.
#[derive(Debug)]
pub struct Appender {
    written: Mark,
}

impl Appender {
    /// Gives the head of the file, and the appender for all that follows it.
    pub fn begin(timeline: &Timeline, started: Option<Datetime>) -> (Appender, String) {
        let head = fmt::from_fn(|f| write_head(f, timeline.replay(), started, true));
        (Appender { written: Mark::default() }, head.to_string())
    }

    /// A table of the ticks since the last one, if there are any. Changes made since the latest
    /// tick wait for the next table, because the timeline may yet merge others into them.
    pub fn more(&mut self, timeline: &Timeline) -> Option<String> {
        let replay = timeline.replay();
        self.table_up_to(Mark::after(replay.ticks(), replay), timeline)
    }

    /// A table of all that is left, if anything is.
    pub fn finish(mut self, timeline: &Timeline) -> Option<String> {
        self.table_up_to(Mark::end_of(timeline.replay()), timeline)
    }

    fn table_up_to(&mut self, to: Mark, timeline: &Timeline) -> Option<String> {
        let from = std::mem::replace(&mut self.written, to);
        let hash = Some(timeline.checkpoint().hash);
        let table = fmt::from_fn(|f| write_table(f, timeline.replay(), from, to, hash));
        (from != to).then(|| table.to_string())
    }
}

impl Display for Replay {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write_head(f, self, self.started, false)?;
        let mut written = Mark::default();
        for checkpoint in &self.checkpoints {
            let to = Mark::after(checkpoint.tick, self);
            write_table(f, self, written, to, Some(checkpoint.hash))?;
            written = to;
        }
        let end = Mark::end_of(self);
        if written != end {
            write_table(f, self, written, end, None)?;
        }
        Ok(())
    }
}

fn write_head(
    f: &mut Formatter,
    replay: &Replay,
    started: Option<Datetime>,
    live: bool,
) -> fmt::Result {
    let setup = &replay.setup;
    writeln!(f, "format = {FORMAT}\nrules = \"{}\"\nseed = {}", setup.rules(), setup.seed())?;
    if let Some(PerShip([first, second])) = &replay.pilots {
        // A basic string stays on one line, so no name can pass for the start of a table.
        let quoted = |name| TomlStringBuilder::new(name).as_basic().to_toml_value();
        writeln!(f, "pilots = [{}, {}]", quoted(first), quoted(second))?;
    }
    if let Some(started) = started {
        writeln!(f, "started = {started}")?;
    }
    if live {
        writeln!(f, "live = true")?;
    }
    writeln!(f, "inputs = []")?;
    if !setup.settings().is_empty() {
        writeln!(f, "\n[parameters]")?;
    }
    setup.settings().iter().try_for_each(|&setting| writeln!(f, "{}", assignment(setting)))
}

/// The hash comes last, so a table that has one is whole.
fn write_table(
    f: &mut Formatter,
    replay: &Replay,
    from: Mark,
    to: Mark,
    hash: Option<u64>,
) -> fmt::Result {
    writeln!(f, "\n{MORE}")?;
    if from.changes < to.changes {
        writeln!(f, "changes = [")?;
        for &Stamped { tick, change } in &replay.changes[from.changes..to.changes] {
            write!(f, "  {{ tick = {tick}, ")?;
            match change {
                Change::Set(setting) => write!(f, "set = {{ {} }}", assignment(setting))?,
                Change::Restart => write!(f, "restart = true")?,
                Change::MakeSun { x, y } => write!(f, "make-sun = [{x}, {y}]")?,
            }
            writeln!(f, " }},")?;
        }
        writeln!(f, "]")?;
    }
    writeln!(f, "inputs = [")?;
    for (held, PerShip([first, second])) in replay.inputs.rows(from.ticks, to.ticks) {
        writeln!(f, "  [{held}, \"{first}\", \"{second}\"],")?;
    }
    writeln!(f, "]")?;
    hash.map_or(Ok(()), |hash| writeln!(f, "hash = \"{hash:016x}\""))
}

fn assignment(setting: Setting) -> String {
    format!("{} = {}", setting.parameter().name, value_to_toml(setting.value()))
}
