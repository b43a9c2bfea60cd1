//! What the program says when it cannot do as asked.

use std::fs;

use crate::{spacewar, text};

/// The one line that a failing run prints.
fn complaint(arguments: &[&str], input: &str) -> String {
    let output = spacewar(arguments, input).output().unwrap();
    let message = text(output.stderr);
    assert!(matches!(output.status.code(), Some(1 | 2)), "{arguments:?}: {message}");
    assert!(message.starts_with("spacewar: ") && message.lines().count() == 1, "{message}");
    message
}

#[test]
fn bad_arguments_get_the_nearest_name_or_the_range() {
    let cases = [
        ("--rules system33", "nearest is \"system303\""),
        ("parameters --rules pdp", "nearest is \"pdp1\""),
        ("--preset clasic", "nearest is \"classic\""),
        ("--pilots human,humna", "nearest is \"human\""),
        ("--pilots human", "two pilots"),
        ("--set torpedos=3", "nearest is \"torpedoes\""),
        ("--set torpedoes=-1", "from 1 to 4094, not -1"),
        ("--set torpedoes=1\n2", "from 1 to 4094"),
        ("--set torpedoes", "NAME=VALUE"),
        ("--set mass-of-sun=-2e11", "parameter of system46, not of pdp1"),
        ("--seed -1", "from 0 to 262143"),
        ("--seed 262144", "from 0 to 262143"),
        ("--seed many", "from 0 to 262143"),
        ("--force", "--record"),
        ("--sed 1", "--seed"),
        ("simulat", "simulate"),
        ("simulate", "<FILE>"),
        ("simulate no-such-file.toml", "cannot read no-such-file.toml"),
        ("simulate - --dots --csv", "JSON output only"),
        ("--record no-such-folder/match.toml", "no such folder"),
        ("--record . --force", "is a folder"),
    ];
    for (line, cause) in cases {
        let message = complaint(&Vec::from_iter(line.split(' ')), "");
        assert!(message.contains(cause), "{line}: {message}");
    }
}

#[test]
fn a_bad_replay_gets_its_place_or_its_limit() {
    let cases = [
        ("rules = 'pdp1'\ninputs = [\n[1, 'Z', '']]", "standard input: line 3, column 5"),
        ("rules = 'pdp1'\ninputs = [[20_000_001, '', '']]", "at most 20000000"),
        ("format = 2", "format 2"),
        ("rules = 'pdp1'\ninputs = [[4, '', '']]\nhash = '0123456789abcdef'", "by tick 4"),
        ("rules = 'system46'\ninputs = []", "--dots is for pdp1 replays"),
    ];
    for (replay, cause) in cases {
        let message = complaint(&["simulate", "-", "--dots"], replay);
        assert!(message.contains(cause), "{replay}: {message}");
    }
}

#[test]
fn an_oversized_file_gets_the_limit() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(65 << 20).unwrap();
    assert!(complaint(&["simulate", file.path().to_str().unwrap()], "").contains("64 MiB"));
}

#[test]
fn a_recording_replaces_no_file_unasked() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "precious").unwrap();
    assert!(complaint(&["--record", file.path().to_str().unwrap()], "").contains("--force"));
    assert_eq!(fs::read_to_string(&file).unwrap(), "precious");
}

/// Only here does an emptied environment make sure that there is no display.
#[cfg(target_os = "linux")]
#[test]
fn a_window_that_cannot_open_leaves_the_files_as_they_were() {
    let folder = tempfile::tempdir().unwrap();
    let [old, new] = ["old.toml", "new.toml"].map(|name| folder.path().join(name));
    fs::write(&old, "precious").unwrap();
    for path in [&old, &new] {
        complaint(&["--pilots", "Human,HUMAN", "--force", "--record", path.to_str().unwrap()], "");
    }
    assert_eq!((fs::read_to_string(old).unwrap().as_str(), new.exists()), ("precious", false));
}
