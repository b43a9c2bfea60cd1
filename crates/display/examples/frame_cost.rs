//! Times the busiest frames of a fight against copying a frame. Run it with `--release`.

use std::hint::black_box;
use std::time::{Duration, Instant};

use spacewar_display::{Look, Monitor};
use spacewar_rules::{Controls, PerShip, RuleSet, Rules, Scene, Setup};

const TICKS: u32 = 1600;
/// Ticks before the game starts again, with full supplies.
const BOUT: u32 = 400;
const FRAMES_TO_A_TICK: u32 = 3;

/// Both ships weave about and fire. In every other bout they coast, and so meet at the sun.
fn controls(tick: u32) -> PerShip<Controls> {
    let thrust = if (tick / BOUT).is_multiple_of(2) { Controls::THRUST } else { Controls::NONE };
    PerShip::new((23, Controls::LEFT), (31, Controls::RIGHT)).map(|(period, turn)| {
        Controls::FIRE | thrust | if tick % period < 6 { turn } else { Controls::NONE }
    })
}

fn time(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

fn percentile(times: &mut [Duration], percent: usize) -> f64 {
    times.sort();
    times[times.len() * percent / 100].as_secs_f64()
}

fn measure(rules: RuleSet, side: u32) {
    let (mut game, mut scene) = (Setup::new(rules).start(), Scene::default());
    let mut monitor = Monitor::new(Look::default());
    let (mut draws, mut copies, mut copy) = (Vec::new(), Vec::new(), Vec::new());
    for tick in 0..TICKS {
        if tick % BOUT == 0 {
            game = Setup::new(rules).start();
        }
        game.step(controls(tick), &mut scene);
        monitor.show(&scene);
        // The quickest of a tick's frames is the one that other programs disturbed least.
        let phases = (0..FRAMES_TO_A_TICK).map(|frame| frame as f32 / FRAMES_TO_A_TICK as f32);
        draws.extend(phases.map(|phase| time(|| _ = monitor.draw(phase, [side; 2]))).min());
        let pixels = &monitor.draw(1.0, [side; 2]).pixels;
        // Copies after the first find the frame in the cache, which is the harder comparison.
        let mut copy_once = || time(|| black_box(&mut copy).clone_from(pixels));
        copies.extend((0..FRAMES_TO_A_TICK).map(|_| copy_once()).min());
    }
    let (usual, busy) = (percentile(&mut draws, 50), percentile(&mut draws, 99));
    let copy = percentile(&mut copies, 50);
    let [usual_ms, busy_ms, copy_ms] = [usual, busy, copy].map(|seconds| seconds * 1000.0);
    println!(
        "| {}, {side} pixels | {usual_ms:.2} ms | {busy_ms:.2} ms | {copy_ms:.2} ms | {:.1} |",
        rules.title(),
        busy / copy
    );
}

fn main() {
    println!(
        "| A frame | Median | Busy | Copying it | Busy ÷ copy |\n| --- | --- | --- | --- | --- |"
    );
    for rules in [RuleSet::Pdp1, RuleSet::System303] {
        for side in [400, 1024, Monitor::TUBE_CAP] {
            measure(rules, side);
        }
    }
}
