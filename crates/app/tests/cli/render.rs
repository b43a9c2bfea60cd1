//! `spacewar render`.

use std::fs;
use std::path::Path;

use crate::{spacewar, text};

/// Standard error of a run in a folder, which is also the only place where it can find ffmpeg.
fn render(folder: &Path, line: &str) -> String {
    let arguments = Vec::from_iter(["render", "-"].into_iter().chain(line.split(' ')));
    let mut command = spacewar(&arguments, "rules = 'pdp1'\ninputs = [[50, 'T', 'F']]");
    let output = command.current_dir(folder).env("PATH", folder).output().unwrap();
    assert_eq!(output.status.success(), output.stderr.is_empty());
    text(output.stderr)
}

#[test]
fn nothing_is_overwritten_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, file) = (folder.path(), folder.path().join("a.PNG"));
    fs::write(&file, "mine").unwrap();
    assert!(render(folder, "--out a.PNG").contains("--force"));
    assert_eq!(fs::read(&file).unwrap(), b"mine");
    assert_eq!(render(folder, "--out a.PNG --force --to 0 --size 64"), "");
    assert!(fs::read(&file).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn a_refusal_names_its_cause_and_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    for (line, cause) in [
        ("--out a.jpg", ".png, .gif or .mp4"),
        ("--out a.gif --to 51", "from 0 to 50"),
        ("--out a.gif --from 9 --to 8", "from 1 to 8"),
        ("--out a.gif --size 100000", "16..=1600"),
        ("--out a.gif --exposure", "makes a .png"),
        ("--out nowhere/a.gif", "cannot write nowhere/a.gif"),
        ("--out a.mp4", "needs ffmpeg"),
    ] {
        assert!(
            render(folder.path(), line).contains(cause),
            "{line}: {}",
            render(folder.path(), line)
        );
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
#[cfg(unix)]
fn an_ffmpeg_that_dies_is_quoted() {
    use std::os::unix::fs::symlink;
    let folder = tempfile::tempdir().unwrap();
    // The shell refuses ffmpeg's options and exits at once.
    symlink("/bin/sh", folder.path().join("ffmpeg")).unwrap();
    assert!(render(folder.path(), "--out a.mp4").contains("ffmpeg failed (exit status: 2)"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}
