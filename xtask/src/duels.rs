//! The table of the pilots' results.

use std::process::Command;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::{build, run};

const ROUNDS: &str = "200";
/// The pilots' weights were chosen on other seeds.
const SEED: &str = "2027";

const PAIRINGS: [[&str; 2]; 6] = [
    ["ace", "idle"],
    ["ace", "random"],
    ["ace", "cbs"],
    ["ace", "veteran"],
    ["veteran", "cadet"],
    ["cadet", "random"],
];

/// Prints Markdown rows of wins, losses and draws, and the rounds in which each pilot blundered.
pub fn print_table(preset: &str) -> Result<()> {
    let program = build("release")?;
    println!("| `{preset}` | PDP-1 | System 46 | System 303 |\n| --- | --- | --- | --- |");
    for [a, b] in PAIRINGS {
        let mut row = format!("| `{a}` against `{b}` |");
        for rules in ["pdp1", "system46", "system303"] {
            let options = [
                "--rules", rules, "--preset", preset, "--rounds", ROUNDS, "--seed", SEED, "--json",
            ];
            let result: Value = serde_json::from_str(&run(Command::new(&program)
                .args(["duel", a, b])
                .args(options))?)?;
            let pair = |field: &str| {
                result[field].as_array().map(|pair| (&pair[0], &pair[1])).context("not a pair")
            };
            let ((won, lost), (ours, theirs)) = (pair("wins")?, pair("blunders")?);
            row += &format!(" {won}–{lost}–{} ({ours}, {theirs}) |", result["draws"]);
        }
        println!("{row}");
    }
    Ok(())
}
