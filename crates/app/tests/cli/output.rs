//! What the commands print.

use std::process::Stdio;

use spacewar_rules::RuleSet;

use crate::{json_lines, printed, recordings, spacewar, text};

#[test]
fn each_csv_cell_is_the_json_field_of_its_column_or_empty() {
    for (rules, case) in [("pdp1", "random-game-3.toml"), ("system303", "random-defaults.toml")] {
        let replay = std::fs::read_to_string(recordings::folder(rules).join(case)).unwrap();
        let states = json_lines(&printed(&["simulate", "-"], &replay));
        let table = printed(&["simulate", "-", "--csv"], &replay);
        let rows: Vec<Vec<_>> = table.lines().map(|row| row.split(',').collect()).collect();
        assert_eq!((rows.len(), rows[0].len()), (states.len() + 1, 22));
        for (row, state) in rows[1..].iter().zip(&states) {
            let field = |column: &str| match column.split_once('_') {
                None => state[column].clone(),
                Some(("torpedoes", _)) => state["torpedoes"].as_array().unwrap().len().into(),
                Some((ship, "wins")) => state["wins"][usize::from(ship == "ship2")].clone(),
                Some((ship, field)) => state["ships"][usize::from(ship == "ship2")][field].clone(),
            };
            let cell = |cell: &&str| match *cell {
                "" => serde_json::Value::Null,
                cell => serde_json::from_str(cell).unwrap_or_else(|_| cell.into()),
            };
            assert!(row.iter().map(cell).eq(rows[0].iter().copied().map(field)), "{row:?}");
        }
    }
}

#[test]
fn every_parameter_and_preset_is_listed_within_80_columns() {
    let all = printed(&["parameters"], "");
    assert!(all.lines().all(|line| line.chars().count() <= 80));
    for rules in RuleSet::ALL {
        let list = printed(&["parameters", "--rules", &rules.name().to_uppercase()], "");
        for parameter in rules.parameters() {
            assert!(list.contains(&format!("\n  {} = {}", parameter.name, parameter.default)));
        }
        assert!(rules.presets().iter().all(|preset| list.contains(&preset.name)));
        assert_eq!(list.contains("mass-of-sun"), rules != RuleSet::Pdp1);
        assert!(all.contains(list.split_once('\n').unwrap().1));
    }
}

#[test]
fn a_closed_pipe_is_not_an_error() {
    let replay = "rules = 'pdp1'\ninputs = [[20_000_000, 'F', 'T']]";
    for line in ["simulate -", "simulate - --csv", "simulate - --dots", "parameters", "--help"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = spacewar(&Vec::from_iter(line.split(' ')), replay);
        let output = command.stdout(Stdio::from(writer)).output().unwrap();
        assert_eq!((output.status.code(), text(output.stderr)), (Some(0), String::new()), "{line}");
    }
}

#[test]
fn a_torn_replay_is_played_as_far_as_it_goes_with_a_warning() {
    let replay = "rules = 'pdp1'\ninputs = [[3, '', '']]\n[[more]]\ninputs = [[1";
    let output = spacewar(&["simulate", "-"], replay).output().unwrap();
    assert_eq!((output.status.code(), text(output.stdout).lines().count()), (Some(0), 3));
    assert_eq!(
        text(output.stderr),
        "spacewar: warning: standard input: the table at line 3 is cut short, so the replay stops \
         at tick 3\n"
    );
}

#[test]
fn the_manual_s_replays_play() {
    let manual = include_str!("../../../../docs/replays.md");
    let examples = manual.split("```toml").skip(1).map(|rest| rest.split("```").next().unwrap());
    let ticks = examples.map(|replay| printed(&["simulate", "-"], replay).lines().count());
    assert_eq!(ticks.collect::<Vec<_>>(), [100, 20]);
}
