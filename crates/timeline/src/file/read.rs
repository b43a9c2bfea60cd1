//! Reading a replay.

use spacewar_rules::{Change, Controls, PerShip, RuleSet, Setting, Setup, names};

use super::batch::{Batched, LISTS};
use super::error::{Mistake, place};
use super::node::{Node, Piece};
use super::{FORMAT, MAX_BYTES, MORE, ReadError, Torn, setting_from_toml, split};
use crate::{Checkpoint, MAX_TICKS, Replay, Stamped};

const HEAD_KEYS: [&str; 10] = [
    "format",
    "rules",
    "seed",
    "pilots",
    "started",
    "live",
    "parameters",
    "changes",
    "inputs",
    "hash",
];
const ROW: &str = r#"a row of ticks held and each ship's controls, such as [10, "LT", ""]"#;

impl Replay {
    /// Reads a replay's file. If its last table is torn, the rest comes with a warning.
    pub fn parse(file: &str) -> Result<(Replay, Option<Torn>), ReadError> {
        if file.len() > MAX_BYTES {
            return Err(ReadError::TooLarge);
        }
        // A file can be cut between the two halves of a line end.
        let file = file.trim_start_matches('\u{feff}').trim_end_matches('\r');
        if let Some(format) = declared_format(file).filter(|&format| format > FORMAT) {
            return Err(ReadError::NewerFormat(format));
        }
        read(file).map_err(|mistake| mistake.placed_in(file))
    }
}

/// Looks at the `format` line alone, since the rest of a newer file could be anything.
fn declared_format(file: &str) -> Option<u64> {
    const LONGEST_LINE: usize = 4096;
    let has_key = |line: &Piece| {
        let key = line.text.trim_start().trim_start_matches(['"', '\'']).get(.."format".len());
        key.is_some_and(|key| key.eq_ignore_ascii_case("format"))
    };
    let line = split::lines(file).find(has_key).filter(|line| line.text.len() < LONGEST_LINE)?;
    let line = line.parse().ok()?;
    let [format] = line.root().fields(["format"]).ok()?;
    format?.count()
}

fn read(file: &str) -> Result<(Replay, Option<Torn>), Mistake> {
    let (head, tables) = split::head_and_tables(file);
    let mut reader = Reader::from_head(&Batched::new(head)?)?;
    let mut torn = None;
    for table in tables {
        match reader.table(&Batched::new(table)?)? {
            Table::Whole => {}
            // A row that is cut after its bracket looks like the start of one more table.
            Table::Unfinished(_) if MORE.starts_with(&file[table.offset + table.text.len()..]) => {
                let (line, _) = place(file, table.offset);
                torn = Some(Torn { line, ticks: reader.replay.ticks() });
                break;
            }
            Table::Unfinished(mistake) => return Err(mistake),
        }
    }
    reader.replay.changes.sort_by_key(|stamped| stamped.tick);
    Ok((reader.replay, torn))
}

struct Reader {
    replay: Replay,
    /// Whether the file was written during play, in which case every whole table has a hash.
    live: bool,
}

enum Table {
    Whole,
    /// It stops too soon, and nothing was taken from it. That is a mistake unless it is the last.
    Unfinished(Mistake),
}

impl Reader {
    fn from_head(batched: &Batched) -> Result<Reader, Mistake> {
        let document = batched.rest().parse()?;
        let head = document.root();
        let [format, rules, seed, pilots, started, live, parameters, changes, inputs, hash] =
            head.fields(HEAD_KEYS)?;
        if let Some(format) = format.filter(|format| format.count() != Some(FORMAT)) {
            return Err(format.expected(&format!("format {FORMAT}")));
        }
        let missing = |key, example| {
            head.mistake(format!("{key} is missing: put {key} = {example} above any [table]"))
        };
        let rules = rules.ok_or_else(|| missing("rules", r#""pdp1""#))?;
        let inputs = inputs.ok_or_else(|| missing("inputs", r#"[[10, "LT", ""]]"#))?;

        let mut replay = Replay::new(setup(rules, seed, parameters)?);
        replay.pilots = optional(pilots, "the two pilots' names", |n| n.pair().map(PerShip))?;
        replay.started = optional(started, "a time such as 1962-09-24T12:00:00Z", Node::get)?;
        let live = optional(live, "true or false", Node::get)?.unwrap_or(false);
        let mut reader = Reader { replay, live };
        reader.enter(batched, changes, inputs, hash)?;
        Ok(reader)
    }

    fn table(&mut self, batched: &Batched) -> Result<Table, Mistake> {
        let piece = batched.rest();
        let document = match piece.parse() {
            Ok(document) => document,
            Err(mistake) if piece.ends_at(mistake.offset) => {
                return Ok(Table::Unfinished(mistake));
            }
            Err(mistake) => return Err(mistake),
        };
        let entries = document.root().entries()?;
        if let Some(stray) = entries.get(1) {
            return Err(stray.mistake(format!("only {MORE} tables can follow the first {MORE}")));
        }
        let table = entries.first().and_then(|more| more.value.tuple());
        let [table] = table.ok_or_else(|| document.root().mistake(format!("expected {MORE}")))?;
        let [changes, inputs, hash] = table.fields(["changes", "inputs", "hash"])?;
        let lacks = |key| Ok(Table::Unfinished(table.mistake(format!("this table has no {key}"))));
        match inputs {
            None => lacks("inputs"),
            Some(_) if self.live && hash.is_none() => lacks("hash, which live = true promises"),
            Some(inputs) => self.enter(batched, changes, inputs, hash).map(|()| Table::Whole),
        }
    }

    /// Adds what the head and the tables have in common.
    fn enter(
        &mut self,
        batched: &Batched,
        changes: Option<Node>,
        inputs: Node,
        hash: Option<Node>,
    ) -> Result<(), Mistake> {
        batched.try_for_each(|batch| self.enter_lists(batch.fields(LISTS)?))?;
        self.enter_lists([changes, Some(inputs)])?;
        if let Some(hash) = optional(hash, "a string of 16 hexadecimal digits", hexadecimal)? {
            self.replay.checkpoints.push(Checkpoint { tick: self.replay.ticks(), hash });
        }
        Ok(())
    }

    fn enter_lists(&mut self, [changes, inputs]: [Option<Node>; 2]) -> Result<(), Mistake> {
        for change in optional(changes, "a list of changes", Node::items)?.into_iter().flatten() {
            self.enter_change(change)?;
        }
        let rows = optional(inputs, "a list of rows", Node::items)?;
        rows.into_iter().flatten().try_for_each(|row| self.enter_row(row))
    }

    fn enter_row(&mut self, row: Node) -> Result<(), Mistake> {
        let [held, first, second] = row.tuple().ok_or_else(|| row.expected(ROW))?;
        let ticks = held.count().ok_or_else(|| held.expected("a whole number of ticks"))?;
        if self.replay.inputs.hold(PerShip::new(controls(first)?, controls(second)?), ticks) {
            Ok(())
        } else {
            Err(held.mistake(format!("too many ticks: a replay can have at most {MAX_TICKS}")))
        }
    }

    fn enter_change(&mut self, entry: Node) -> Result<(), Mistake> {
        let [tick, set, restart, sun] = entry.fields(["tick", "set", "restart", "make-sun"])?;
        let tick = tick.ok_or_else(|| entry.mistake("this change has no tick"))?;
        let ticks = 1..=MAX_TICKS + 1;
        let out_of_range = || tick.expected(&format!("a tick from 1 to {}", ticks.end()));
        let tick = tick.count().filter(|tick| ticks.contains(tick)).ok_or_else(out_of_range)?;

        let changes = match (set, restart, sun) {
            (Some(table), None, None) => {
                settings(self.replay.setup.rules(), table)?.into_iter().map(Change::Set).collect()
            }
            (None, Some(flag), None) if flag.get() == Some(true) => vec![Change::Restart],
            (None, Some(flag), None) => return Err(flag.expected("true")),
            (None, None, Some(place)) => {
                let [x, y] = place.pair().ok_or_else(|| place.expected("a place, as [x, y]"))?;
                vec![Change::MakeSun { x, y }]
            }
            _ => return Err(entry.mistake("a change has just one of set, restart and make-sun")),
        };
        self.replay.changes.extend(changes.into_iter().map(|change| Stamped { tick, change }));
        Ok(())
    }
}

/// Reads a key that may be left out.
fn optional<'a, T>(
    node: Option<Node<'a>>,
    wanted: &str,
    read: impl FnOnce(Node<'a>) -> Option<T>,
) -> Result<Option<T>, Mistake> {
    node.map(|node| read(node).ok_or_else(|| node.expected(wanted))).transpose()
}

fn setup(rules: Node, seed: Option<Node>, parameters: Option<Node>) -> Result<Setup, Mistake> {
    let name = rules.string().ok_or_else(|| rules.expected("a rule set's name in quotes"))?;
    let mut setup = Setup::new(name.parse().map_err(|unknown| rules.mistake(unknown))?);
    if let Some(seed) = seed {
        let range = format!("a seed from 0 to {}", setup.rules().largest_seed());
        let seeded = seed.count().and_then(|number| setup.with_seed(number).ok());
        setup = seeded.ok_or_else(|| seed.expected(&range))?;
    }
    if let Some(table) = parameters {
        setup.extend(settings(setup.rules(), table)?);
    }
    Ok(setup)
}

fn settings(rules: RuleSet, table: Node) -> Result<Vec<Setting>, Mistake> {
    let mut settings: Vec<Setting> = Vec::new();
    for entry in table.entries()? {
        let parameter = rules.parameter(entry.key).map_err(|unknown| {
            match names::find("key", entry.key, &HEAD_KEYS, |key| key) {
                Ok(key) => entry.mistake(format!("{key} belongs above [parameters]")),
                Err(_) => entry.mistake(unknown),
            }
        })?;
        if settings.iter().any(|earlier| earlier.parameter() == parameter) {
            return Err(entry.mistake(format!("{} is given twice", parameter.name)));
        }
        let given = entry.value.get().ok_or_else(|| parameter.refusal(entry.value.excerpt()));
        let setting = given.and_then(|given| setting_from_toml(parameter, &given));
        settings.push(setting.map_err(|refusal| entry.value.mistake(refusal))?);
    }
    Ok(settings)
}

fn controls(node: Node) -> Result<Controls, Mistake> {
    let letters = node.string().ok_or_else(|| node.expected("control letters in quotes"))?;
    letters.parse().map_err(|unknown| node.mistake(unknown))
}

fn hexadecimal(node: Node) -> Option<u64> {
    u64::from_str_radix(node.string().filter(|digits| digits.len() == 16)?, 16).ok()
}
