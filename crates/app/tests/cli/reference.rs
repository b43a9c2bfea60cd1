//! The documentation against the program.

use std::fs;
use std::path::PathBuf;

use crate::{printed, spacewar, text};

fn page(name: &str) -> (PathBuf, String) {
    let path = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../docs").join(name);
    (path.clone(), fs::read_to_string(path).unwrap().replace("\r\n", "\n"))
}

#[test]
fn the_parameter_reference_is_what_the_program_prints() {
    let (path, page) = page("parameters.md");
    let made = printed(&["parameters", "--markdown"], "");
    assert!(page == made, "run: cargo run -- parameters --markdown > {}", path.display());
}

/// A block that opens with "```lisp RULES" is a dialogue. Forms follow `> ` or spaces, and the rest is replies.
#[test]
fn the_listeners_examples_give_what_they_show() {
    let (_, page) = page("listener.md");
    let dialogues: Vec<_> =
        page.split("```lisp ").skip(1).map(|rest| rest.split("```").next().unwrap()).collect();
    assert!(dialogues.len() >= 4);
    for dialogue in dialogues {
        let (rules, lines) = dialogue.split_once('\n').unwrap();
        let (typed, replies): (Vec<_>, Vec<_>) =
            lines.lines().partition(|line| line.starts_with("> ") || line.starts_with("    "));
        let (errors, values): (Vec<_>, Vec<_>) =
            replies.into_iter().partition(|line| line.starts_with("Error: "));
        let script: String = typed.iter().map(|line| format!("{}\n", &line[2..])).collect();
        let output = spacewar(&["listener", "--rules", rules], &script).output().unwrap();
        assert_eq!(Vec::from_iter(text(output.stdout).lines()), values);
        let reported = text(output.stderr);
        let reported =
            reported.lines().map(|line| format!("Error: {}", line.splitn(3, ": ").last().unwrap()));
        assert_eq!(Vec::from_iter(reported), errors);
    }
}
