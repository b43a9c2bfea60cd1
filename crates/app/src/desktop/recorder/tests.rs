use std::fs;

use spacewar_rules::{Change, Controls, Game, PerShip, RuleSet, Setup};
use spacewar_timeline::{Playback, Replay};
use tempfile::tempdir;

use std::time::Duration;

use super::*;

fn played(ticks: u32) -> Timeline {
    let pilots = PerShip::from_fn(|_| "human".to_owned());
    let mut timeline = Timeline::new(Setup::new(RuleSet::Pdp1), pilots);
    (0..ticks).for_each(|_| step(&mut timeline));
    timeline
}

fn step(timeline: &mut Timeline) {
    timeline.step(PerShip::new(Controls::THRUST, Controls::FIRE | Controls::LEFT), &mut ());
}

fn read(path: &Path) -> Replay {
    let (replay, torn) = Replay::parse(&fs::read_to_string(path).unwrap()).unwrap();
    assert_eq!(torn, None);
    replay
}

fn outcome(replay: &Replay) -> Game {
    let mut playback = Playback::new(replay);
    while playback.step(replay, &mut ()) {}
    assert_eq!(playback.fault(), None);
    playback.game().clone()
}

#[test]
fn the_file_is_never_more_than_a_second_behind_and_ends_as_the_match_did() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("match.toml");
    let mut recorder = Recorder::new(path.clone(), false).unwrap();
    let (mut timeline, start) = (played(0), Instant::now());
    for tick in 0..70 {
        recorder.keep_up_at(start + Duration::from_millis(50 * tick), &timeline).unwrap();
        assert_eq!(read(&path).ticks(), tick / 20 * 20);
        step(&mut timeline);
    }
    timeline.apply(Change::Restart).unwrap();
    recorder.finish(&timeline).unwrap();
    assert_eq!(&outcome(&read(&path)), timeline.game());
    assert!(read(&path).started().is_some());
}

#[test]
fn only_the_first_match_replaces_a_file_and_only_once_it_starts() {
    let folder = tempdir().unwrap();
    let path = |name| folder.path().join(name);
    fs::write(path("a.b.toml"), "old").unwrap();
    fs::write(path("a.b-2.toml"), "precious").unwrap();
    let mut recorder = Recorder::new(path("a.b.toml"), true).unwrap();
    assert_eq!(fs::read_to_string(path("a.b.toml")).unwrap(), "old");

    recorder.finish(&played(1)).unwrap();
    recorder.finish(&played(2)).unwrap();
    assert_eq!(read(&path("a.b.toml")).ticks(), 1);
    assert_eq!(fs::read_to_string(path("a.b-2.toml")).unwrap(), "precious");
    assert_eq!(read(&path("a.b-3.toml")).ticks(), 2);
}

#[test]
fn two_programs_given_one_name_each_get_a_file() {
    let folder = tempdir().unwrap();
    let path = |name| folder.path().join(name);
    let [mut one, mut other] = [(); 2].map(|()| Recorder::new(path("match"), false).unwrap());
    one.finish(&played(1)).unwrap();
    other.finish(&played(2)).unwrap();
    assert_eq!([read(&path("match")).ticks(), read(&path("match-2")).ticks()], [1, 2]);
}

#[test]
fn a_failure_is_reported_once_and_the_next_match_tries_again() {
    let folder = tempdir().unwrap();
    let mut recorder = Recorder::new(folder.path().join("match.toml"), false).unwrap();
    fs::remove_dir(folder.path()).unwrap();
    let timeline = played(3);
    assert!(recorder.keep_up(&timeline).unwrap_err().to_string().contains("match.toml"));
    recorder.keep_up(&timeline).unwrap();
    recorder.finish(&timeline).unwrap();

    fs::create_dir(folder.path()).unwrap();
    recorder.finish(&timeline).unwrap();
    assert_eq!(read(&folder.path().join("match-2.toml")).ticks(), 3);
}

#[test]
fn a_file_never_grows_too_large_to_read() {
    let mut output =
        Output { file: tempfile::tempfile().unwrap(), path: "full".into(), bytes: MAX_BYTES - 3 };
    output.append("fit").unwrap();
    assert!(output.append("more").unwrap_err().to_string().contains("64 MiB"));
    assert_eq!(output.file.metadata().unwrap().len(), 3);
}
