//! `spacewar listener` from a pipe.

use std::fs;
use std::path::Path;

use crate::{at_home, json_lines, printed, spacewar, text};

/// The status, standard output and standard error of a script.
fn listen(home: &Path, arguments: &[&str], script: &str) -> (Option<i32>, String, String) {
    let mut command = spacewar(&[&["listener"], arguments].concat(), script);
    let output = at_home(&mut command, home).current_dir(home).output().unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

fn error(rules: &str, script: &str) -> String {
    listen(tempfile::tempdir().unwrap().path(), &["--rules", rules], script).2
}

#[test]
fn an_error_goes_to_standard_error_and_the_next_form_still_runs() {
    let answered = listen(
        ".".as_ref(),
        &[],
        "\u{feff}(setq fuel 9)\r\n\r\n(setq\r\n fuel -1) FUEL ; kept\r\n(+ 1",
    );
    let errors = "spacewar: line 3: FUEL must be a whole number from 0 to 131071, not -1\n\
                  spacewar: line 5: the form is unfinished: a ) or what a ' quotes is missing\n";
    assert_eq!(answered, (Some(1), "9\n9\n".to_owned(), errors.to_owned()));
}

#[test]
fn each_machine_says_what_it_lacks() {
    for (rules, form, complaint) in [
        ("system46", "(freeze)", "System 46 has no FREEZE"),
        ("system46", "(resume)", "System 46 has no RESUME"),
        ("system46", "(introduction)", "System 46 has no INTRODUCTION"),
        ("system303", "(db 0)", "System 303 has no DB"),
        ("system303", "(setq cps 20)", "CPS cannot be set"),
        ("system303", "(setq sun-collision-flag 3)", "must be T, NIL or :CORNER"),
        ("system303", "(load \"sys:io1;chess\")", "has no file"),
        ("system303", "(load \".\")", "not an ordinary file"),
        ("system303", "(loop (step 1000))", "stopped after"),
        ("system303", "(loop (init))", "stopped after"),
        ("pdp1", "(setq mass-of-sun 0)", "is a parameter of System 46"),
        ("pdp1", "(make-sun 0 0)", "one star"),
        ("pdp1", "(ship 1 'feul)", "the nearest is \"fuel\""),
    ] {
        assert!(error(rules, form).contains(complaint), "{form} gave {}", error(rules, form));
    }
}

#[test]
fn the_old_file_names_load_each_game() {
    let pathname = |folder, name| {
        format!(
            r#"(load (fs:make-pathname :host "LOCAL-BRIDGE" :raw-directory '("tree" "{folder}") :raw-name "{name}" :raw-type "lisp"))"#
        )
    };
    let script = format!(
        r#"(load "lmio1;load swar") (rules) {} (rules) {} (load "SYS:IO1;SWAR")"#,
        pathname("io1", "swar"),
        pathname("fonts", "ship")
    );
    let said = printed(&["listener"], &script);
    let said: Vec<_> = said.lines().filter(|line| !line.starts_with("To play")).collect();
    assert_eq!(
        said,
        ["To stop the game, type (STOP-SPACEWAR).", "T", "SYSTEM46", "T", "SYSTEM303", "T", "T"]
    );
}

#[test]
fn the_replay_of_a_script_reproduces_its_game() {
    let home = tempfile::tempdir().unwrap();
    let script = "(db #o4406) (step 9) (make-sun 2e5 1e5) (let ((mass-of-sun 0)) (step 5)) (db nil) (preset 'arcade)
        (step 20 'tl 'h) (spacewar) (setq ship-freq-alist '((bar . 99))) (step 30 'tf) (ship 1 'x)";
    let (_, said, _) = listen(home.path(), &["--rules", "system46", "--record", "m.toml"], script);
    let replay = fs::read_to_string(home.path().join("m.toml")).unwrap();
    let states = json_lines(&printed(&["simulate", "-"], &replay));
    assert_eq!(
        (states.len(), states[63]["ships"][0]["x"].to_string()),
        (64, said.lines().last().unwrap().to_owned())
    );
    let ships = &states[0]["ships"];
    assert!(ships[0]["fuel"] == 499 && ships[0]["torpedoes"] == 39 && ships[1]["torpedoes"] == 39);
    assert!(ships[1]["angle"].as_f64().unwrap() > 3.4);
}

#[test]
fn a_loaded_file_runs_and_a_fault_in_it_gets_its_line() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("mine.lisp"), "(setq fuel 7)\n\n(car 1)").unwrap();
    fs::write(home.path().join("again.lisp"), "(load \"again.lisp\")").unwrap();
    let (_, said, errors) =
        listen(home.path(), &[], "(load \"mine.lisp\") fuel (load \"again.lisp\")");
    assert_eq!(said, "7\n");
    assert!(
        errors.contains("mine.lisp:3: 1 is not a list") && errors.contains("stack overflow"),
        "{errors}"
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_saved_preset_lasts_and_a_broken_settings_file_is_kept() {
    let home = tempfile::tempdir().unwrap();
    let (home, file) = (home.path(), home.path().join(".config/spacewar/settings.toml"));
    listen(home, &[], "(setq fuel 7) (save-preset 'thin)");
    fs::write(&file, format!("# mine\n{}", fs::read_to_string(&file).unwrap())).unwrap();
    let (_, said, errors) =
        listen(home, &["--preset", "THIN"], "fuel (save-preset 'thin) (save-preset 'thinner)");
    assert_eq!(said, "7\nTHINNER\n");
    assert!(errors.contains("already") && fs::read_to_string(&file).unwrap().starts_with("# mine"));

    fs::write(&file, "\n[presets").unwrap();
    assert!(
        listen(home, &["--preset", "arcade"], "(save-preset 'x)")
            .2
            .contains("settings.toml: line 2")
    );
    assert_eq!(fs::read_to_string(&file).unwrap(), "\n[presets");
}
