//! What `load` can load: the Lisp Machine's own files by their old names, and the user's.

use spacewar_display::SpriteFont;
use spacewar_lisp::{Console, Error, Loaded, Result, Value, limits};
use spacewar_rules::{RuleSet, Setup};

use super::functions::{begin, restart};
use super::lisp_error;
use crate::machine::Machine;
use crate::session::Process;

/// Lisp steps charged for reading a font.
const FONT_COST: u64 = 1_000_000;

pub fn load(machine: &mut Machine, name: &str, console: &mut Console) -> Result<Loaded> {
    let lower = name.to_ascii_lowercase();
    let Some((folders, file)) = lower.rsplit_once(';') else {
        if !lower.ends_with(".bdf") {
            return machine.host.open(name, limits::TEXT).map(Loaded::Source).map_err(lisp_error);
        }
        console.spend(FONT_COST)?;
        return machine.load_font(name).map(|()| Loaded::Done).map_err(lisp_error);
    };
    let folder = folders.rsplit([':', ';']).next().unwrap_or(folders).trim();
    let words: Vec<_> = file.split(['.', ' ']).filter(|word| !word.is_empty()).collect();
    match (folder, &words[..]) {
        ("lmio1", ["load", "swar"]) => {
            define(machine, RuleSet::System46, Process::Running, console)?;
            console.line("To stop the game, type (STOP-SPACEWAR).")?;
            restart(machine, Process::Running, console)?;
        }
        ("lmio1", ["swar", ..]) => define(machine, RuleSet::System46, Process::Stopped, console)?,
        ("io1", ["swar", ..]) => {
            define(machine, RuleSet::System303, Process::Loaded, console)?;
            console.line("To play, type (SPACEWAR:SPACEWAR).")?;
        }
        ("fonts" | "lmfont", ["ship", ..]) => {
            console.spend(FONT_COST)?;
            machine.picture.monitor.set_font(SpriteFont::default());
        }
        _ => {
            return Err(Error::new(format!(
                "the Lisp Machine has no file {name:.60}; it has \"lmio1;load swar\", \"sys:io1;swar\" and \"sys:fonts;ship\""
            )));
        }
    }
    Ok(Loaded::Done)
}

/// Loading the game that is already there leaves it as it is.
fn define(
    machine: &mut Machine,
    rules: RuleSet,
    process: Process,
    console: &mut Console,
) -> Result<()> {
    if machine.session.rules() != rules {
        begin(machine, Setup::new(rules), console)?;
        machine.set_process(process);
    }
    Ok(())
}

/// Spells a pathname as the Lisp Machine did: `HOST: DIRECTORY; NAME.TYPE`.
pub fn make_pathname(arguments: &[Value]) -> Result<Value> {
    let (mut host, mut folders, mut name, mut kind) = ("SYS", String::new(), "", "LISP");
    let (pairs, []) = arguments.as_chunks() else {
        return Err(Error::new("MAKE-PATHNAME needs a value after each keyword"));
    };
    for [keyword, value] in pairs {
        match keyword.text()?.replace("RAW-", "").as_str() {
            ":HOST" => host = value.text()?,
            ":NAME" => name = value.text()?,
            ":TYPE" => kind = value.text()?,
            ":DIRECTORY" => {
                let parts = value.to_vec().unwrap_or_else(|_| vec![value.clone()]);
                let parts = parts.iter().take(16).map(|part| Ok(format!("{:.60}; ", part.text()?)));
                folders = parts.collect::<Result<_>>()?;
            }
            _ => {
                return Err(Error::expected(
                    ":HOST, :RAW-DIRECTORY, :RAW-NAME or :RAW-TYPE",
                    keyword,
                ));
            }
        }
    }
    let folders = if folders.is_empty() { "; " } else { &folders };
    Ok(Value::String(format!("{host:.60}: {folders}{name:.60}.{kind:.60}").into()))
}
