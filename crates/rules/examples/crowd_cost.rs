//! Times a Lisp Machine cycle with 100 torpedoes scattered over the largest field, and with 1,000.

use std::hint::black_box;
use std::time::Instant;

use spacewar_rules::{Change, Controls, Error, Game, PerShip, RuleSet, Rules, Setup};

/// The ships spin and spray with nothing able to collide. At each moment given, everything has its usual size back.
fn crowd(rules: RuleSet, field: &str, torpedoes: usize) -> Result<Vec<Game>, Error> {
    const SIZES: [&str; 3] = ["ship-radius", "torp-radius", "torp-torp-collision-distance"];
    let spray = "sun-flag=false ship-torp-supply=9999 torp-reload-time=0 torp-lifetime=99999 ship-turning-rate=0.7";
    let mut setup = Setup::new(rules);
    let assignments =
        spray.split(' ').chain(field.split(' ')).filter_map(|text| text.split_once('='));
    for (name, value) in assignments.chain(SIZES.map(|name| (name, "0"))) {
        setup.set(rules.parameter(name)?.parse(value)?);
    }
    let mut game = setup.start();
    (0..torpedoes / 2)
        .for_each(|_| game.step(PerShip([Controls::FIRE | Controls::LEFT; 2]), &mut ()));
    let mut moments = Vec::new();
    for _ in 0..100 {
        (0..50).for_each(|_| game.step(PerShip::default(), &mut ()));
        let mut moment = game.clone();
        for name in SIZES {
            moment.apply(Change::Set(rules.parameter(name)?.reset()))?;
        }
        moments.push(moment);
    }
    Ok(moments.split_off(20))
}

/// The mean seconds of a cycle, in the quickest of some passes. With one moment alone, the processor
/// would learn its branches by heart.
fn cycle(moments: &[Game]) -> f64 {
    let once = |game: &Game| {
        let (mut copy, started) = (game.clone(), Instant::now());
        black_box(&mut copy).step(PerShip::default(), &mut ());
        started.elapsed().as_secs_f64()
    };
    (0..30)
        .map(|_| moments.iter().map(once).sum::<f64>() / moments.len() as f64)
        .fold(f64::MAX, f64::min)
}

fn main() -> Result<(), Error> {
    println!("| A cycle | 100 torpedoes | 1,000 | Ratio |\n| --- | --- | --- | --- |");
    for (rules, field) in [
        (RuleSet::System46, "maxhpos=2000000 maxvpos=2000000"),
        (RuleSet::System303, "screen-size=2048"),
    ] {
        let (few, many) = (cycle(&crowd(rules, field, 100)?), cycle(&crowd(rules, field, 1000)?));
        println!(
            "| {} | {:.1} µs | {:.1} µs | {:.0} |",
            rules.title(),
            few * 1e6,
            many * 1e6,
            many / few
        );
    }
    Ok(())
}
