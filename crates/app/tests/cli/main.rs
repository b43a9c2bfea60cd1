//! The `spacewar` program, run as a user runs it.

mod errors;
mod output;
mod recordings;

use std::io::{Seek, Write};
use std::process::{Command, Output};

use serde_json::Value;

/// The program, with a text on its standard input and no display to open a window on.
fn spacewar(arguments: &[&str], input: &str) -> Command {
    let mut stdin = tempfile::tempfile().unwrap();
    stdin.write_all(input.as_bytes()).and_then(|()| stdin.rewind()).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_spacewar"));
    command.args(arguments).stdin(stdin).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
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
