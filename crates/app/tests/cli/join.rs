//! `spacewar join --headless`, through a real server on a port of this machine.

use std::io::{BufRead, BufReader};
use std::net::TcpListener;
use std::path::Path;
use std::process::{Child, Stdio};

use tokio::sync::oneshot;

use crate::{json_lines, printed, spacewar, text};

/// A room's link. The server runs until the sender is dropped.
fn server() -> (String, oneshot::Sender<()>) {
    let (listener, (running, stop)) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), oneshot::channel());
    let link = format!("http://{}/?room=test", listener.local_addr().unwrap());
    std::thread::spawn(|| spacewar_server::serve(listener, None, stop));
    (link, running)
}

/// Starts a pilot, and waits for it to say some words.
fn join(link: &str, options: &str, record: &Path, words: &str) -> Child {
    let mut command = spacewar(&["join", link, "--headless"], "");
    command.args(options.split(' ')).arg("--record").arg(record);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut said = BufReader::with_capacity(1, child.stderr.as_mut().unwrap()).lines();
    assert!(said.any(|line| line.unwrap().contains(words)));
    child
}

#[test]
fn two_pilots_play_the_makers_game_and_keep_the_same_replay() {
    let ((link, _running), folder) = (server(), tempfile::tempdir().unwrap());
    let files = ["a.toml", "b.toml"].map(|name| folder.path().join(name));
    let maker = join(
        &link,
        "--pilot veteran --rules system303 --speed 100 --rounds 3",
        &files[0],
        "Waiting",
    );
    let guest = join(&link, "--pilot random --rounds 3", &files[1], "Flying BAR on the System 303");
    let [first, second] = [maker, guest].map(|child| child.wait_with_output().unwrap());
    assert!(first.status.success() && second.status.success(), "{first:?} {second:?}");
    assert_eq!(first.stdout, second.stdout);
    let [first, second] = files.map(|file| printed(&["simulate", file.to_str().unwrap()], ""));
    assert!(first == second && json_lines(&first).last().unwrap()["round"] == 3);
}

#[test]
fn with_the_server_gone_both_say_so_and_keep_their_replay() {
    let ((link, running), folder) = (server(), tempfile::tempdir().unwrap());
    let files = ["a.toml", "b.toml"].map(|name| folder.path().join(name));
    let pilots = [
        join(&link, "--speed 20", &files[0], "Waiting"),
        join(&link, "--rounds 999", &files[1], "Flying"),
    ];
    while !files
        .iter()
        .all(|file| std::fs::read_to_string(file).is_ok_and(|text| text.contains("hash")))
    {
        std::thread::sleep(std::time::Duration::from_millis(50));
    }
    drop(running);
    for (pilot, file) in pilots.into_iter().zip(files) {
        let output = pilot.wait_with_output().unwrap();
        assert!(
            output.status.code() == Some(1)
                && text(output.stderr).ends_with("the server is gone\n")
        );
        assert!(!printed(&["simulate", file.to_str().unwrap()], "").is_empty());
    }
}

#[test]
fn what_cannot_be_done_is_refused_by_name() {
    let (link, _running) = server();
    for (options, complaint) in [
        ("--headless --speed 101", "from 0.25 to 100"),
        ("--headless --speed nan", "from 0.25 to 100"),
        ("--speed 5", "only with --headless"),
        ("--headless --pilot human", "needs a window"),
    ] {
        let output = spacewar(&["join", &link], "").args(options.split(' ')).output().unwrap();
        assert!(!output.status.success() && text(output.stderr).contains(complaint), "{options}");
    }
}
