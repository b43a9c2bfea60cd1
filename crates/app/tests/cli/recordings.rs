//! `simulate` against recordings of the original programs.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use flate2::read::GzDecoder;
use serde_json::Value;

use crate::{json_lines, printed};

const UNORDERED: [&str; 2] = ["torpedoes", "explosions"];
const ANGLE_TOLERANCE: f64 = 1e-5;

pub fn folder(rules: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/recordings").join(rules)
}

/// The first place at which a state departs from the recorded one, which may have fewer fields.
fn difference(recorded: &Value, simulated: &Value) -> Option<String> {
    match (recorded, simulated) {
        (Value::Object(fields), Value::Object(_)) => fields.iter().find_map(|(key, recorded)| {
            let found = match (recorded, &simulated[key]) {
                (Value::Array(recorded), Value::Array(simulated))
                    if UNORDERED.contains(&key.as_str()) && !recorded.is_empty() =>
                {
                    difference(&sorted(recorded, &recorded[0]), &sorted(simulated, &recorded[0]))
                }
                (_, simulated) => difference(recorded, simulated),
            };
            found.map(|found| format!(".{key}{found}"))
        }),
        (Value::Array(recorded), Value::Array(simulated)) if recorded.len() == simulated.len() => {
            let mut pairs = recorded.iter().zip(simulated).enumerate();
            pairs.find_map(|(index, (a, b))| Some(format!("[{index}]{}", difference(a, b)?)))
        }
        _ => {
            let reals = recorded.as_f64().filter(|_| recorded.is_f64()).zip(simulated.as_f64());
            let same =
                reals.map_or(recorded == simulated, |(a, b)| (a - b).abs() <= ANGLE_TOLERANCE);
            (!same).then(|| format!(" is {simulated}, recorded {recorded}"))
        }
    }
}

/// Bodies in the order of those fields that a recorded one has.
fn sorted(bodies: &[Value], recorded: &Value) -> Value {
    let keys = || recorded.as_object().unwrap().keys();
    let mut bodies = bodies.to_vec();
    bodies.sort_by_cached_key(|body| keys().map(|key| body[key].as_i64()).collect::<Vec<_>>());
    bodies.into()
}

fn fault(replay: &Path) -> Option<String> {
    let recording = GzDecoder::new(File::open(replay.with_extension("jsonl.gz")).unwrap());
    let recorded = json_lines(&io::read_to_string(recording).unwrap());
    let simulated = json_lines(&printed(&["simulate", replay.to_str().unwrap()], ""));
    let mut ticks = (1..).zip(recorded.iter().zip(&simulated));
    let found = ticks.find_map(|(tick, (a, b))| Some(format!("tick {tick}{}", difference(a, b)?)));
    let lengths = format!("{} ticks, recorded {}", simulated.len(), recorded.len());
    found.or((simulated.len() != recorded.len()).then_some(lengths))
}

fn assert_all_match(rules: &str) {
    let files = fs::read_dir(folder(rules)).unwrap().map(|entry| entry.unwrap().path());
    let replays: Vec<_> = files.filter(|file| file.extension().unwrap() == "toml").collect();
    let describe = |replay: &PathBuf| Some(format!("{}: {}", replay.display(), fault(replay)?));
    let faults: Vec<_> = replays.iter().filter_map(describe).collect();
    assert!(!replays.is_empty() && faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_pdp1_recording_matches() {
    assert_all_match("pdp1");
}

#[test]
fn every_system46_recording_matches() {
    assert_all_match("system46");
}

#[test]
fn every_system303_recording_matches() {
    assert_all_match("system303");
}

#[test]
fn the_comparison_names_what_differs_and_ignores_only_order_and_rounding() {
    let state = |x: i32, angle: f64, ys: [i32; 2]| {
        let torpedoes = ys.map(|y| serde_json::json!({ "y": y }));
        serde_json::json!({ "ships": [{ "x": x, "angle": angle }], "torpedoes": torpedoes })
    };
    let against = |simulated| difference(&state(1, 0.5, [3, 4]), &simulated);
    assert_eq!(against(state(1, 0.500_001, [4, 3])), None);
    assert_eq!(against(state(2, 0.5, [3, 4])).unwrap(), ".ships[0].x is 2, recorded 1");
    assert!(against(state(1, 0.501, [3, 4])).unwrap().starts_with(".ships[0].angle"));
    assert!(against(state(1, 0.5, [3, 3])).unwrap().starts_with(".torpedoes[1].y"));
}

/// The frames have no sky, so they are compared with a game that has it switched off.
#[test]
fn dots_are_those_that_the_pdp1_plotted_and_the_sky() {
    let drawing = fs::read_to_string(folder("pdp1").join("drawing.json")).unwrap();
    let drawing: Value = serde_json::from_str(&drawing).unwrap();
    let mut stars = 0;
    for frame in drawing["frames"].as_array().unwrap() {
        let (case, tick) = (frame["case"].as_str().unwrap(), frame["tick"].as_u64().unwrap());
        let dots = |replay: &str| {
            let lines = printed(&["simulate", "-", "--dots"], replay);
            let line = json_lines(lines.lines().nth(tick as usize - 1).unwrap()).remove(0);
            line["dots"].as_array().unwrap().clone()
        };
        let replay = fs::read_to_string(folder("pdp1").join(case).with_extension("toml")).unwrap();
        let skyless =
            dots(&format!("changes = [{{ tick = 1, set.no-background = true }}]\n{replay}"));
        assert_eq!(&skyless, frame["points"].as_array().unwrap(), "{case}, tick {tick}");

        let all = dots(&replay);
        let mut remaining = all.iter();
        assert!(skyless.iter().all(|dot| remaining.any(|other| other == dot)), "{case}");
        stars += all.len() - skyless.len();
    }
    assert!(stars > 0);
}
