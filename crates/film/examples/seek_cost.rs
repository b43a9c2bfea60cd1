//! Times a seek against simulating the whole replay, and the picture that a drag of the bar needs.

use std::hint::black_box;
use std::io::{Sink, sink};
use std::time::Instant;

use spacewar_film::{Film, Format, Script};
use spacewar_pilots::{Kind, Pilot};
use spacewar_rules::{PerShip, RuleSet, Setup};
use spacewar_timeline::{Reel, Timeline};

/// The mean seconds of some work, at ticks spread over a replay.
fn time(ticks: u64, times: u64, mut work: impl FnMut(u64)) -> f64 {
    let started = Instant::now();
    (1..=times).for_each(|turn| work(turn * 104_729 % ticks));
    started.elapsed().as_secs_f64() / times as f64
}

fn draw(reel: &Reel, tick: u64) {
    let script = Script {
        format: Format::Picture,
        ticks: tick..=tick,
        size: 800,
        look: Default::default(),
        font: Default::default(),
    };
    let mut film = Film::new(script, reel.seek(Film::<Sink>::first_needed(tick)), sink());
    while film.work(reel.replay()).is_ok_and(|more| more) {}
}

fn main() {
    println!(
        "| Replay | Playing it all | The slowest seek | As a share | A seek with new trails, at 800 pixels |"
    );
    println!("| --- | --- | --- | --- | --- |");
    for (rules, hours) in
        [RuleSet::Pdp1, RuleSet::System303].into_iter().flat_map(|rules| [(rules, 1), (rules, 10)])
    {
        let ticks = hours * 3600 * u64::from(rules.ticks_per_second());
        let mut timeline = Timeline::new(Setup::new(rules), PerShip::default());
        let mut pilots = PerShip::from_fn(|seat| Pilot::new(Kind::Random, seat, hours));
        for _ in 0..ticks {
            timeline.step(PerShip::from_fn(|seat| pilots[seat].controls(timeline.game())), &mut ());
        }
        let mut reel = Reel::new(timeline.replay().clone());
        let whole = time(ticks, 1, |_| _ = reel.scout(u64::MAX));
        // The slowest seeks are to the tick before a keyframe.
        let slowest = time(ticks, 2000, |tick| drop(black_box(reel.seek(tick | 511))));
        let drawn = time(ticks, 50, |tick| draw(&reel, tick));
        let [whole_ms, slowest_ms, drawn_ms] = [whole, slowest, drawn].map(|seconds| seconds * 1e3);
        println!(
            "| {}, {hours} h | {whole_ms:.0} ms | {slowest_ms:.2} ms | {:.2}% | {drawn_ms:.1} ms |",
            rules.title(),
            100.0 * slowest / whole
        );
    }
}
