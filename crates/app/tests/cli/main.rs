//! The `spacewar` program, run as a user runs it.

mod duel;
mod errors;
mod join;
mod listener;
mod output;
mod parameter_effects;
mod recordings;
mod reference;
mod released;
mod render;

use std::io::{Seek, Write};
use std::path::Path;
use std::process::{Command, Output};

use serde_json::Value;

/// The program, with a text on its standard input and no display to open a window on.
fn spacewar(arguments: &[&str], input: &str) -> Command {
    let mut stdin = tempfile::tempfile().unwrap();
    stdin.write_all(input.as_bytes()).and_then(|()| stdin.rewind()).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_spacewar"));
    command.args(arguments).stdin(stdin).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    // No test may see the settings of whoever runs it.
    at_home(&mut command, concat!(env!("CARGO_TARGET_TMPDIR"), "/nobody").as_ref());
    command
}

fn at_home<'a>(command: &'a mut Command, home: &Path) -> &'a mut Command {
    command.env("HOME", home).env_remove("XDG_CONFIG_HOME").env_remove("XDG_DATA_HOME")
}

/// What a run prints, which must succeed with no warning.
fn printed(arguments: &[&str], input: &str) -> String {
    let Output { status, stdout, stderr } = spacewar(arguments, input).output().unwrap();
    assert_eq!((status.success(), text(stderr)), (true, String::new()), "{arguments:?}");
    text(stdout)
}

fn text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap()
}

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
