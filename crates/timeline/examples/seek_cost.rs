//! Times a seek against simulating the whole replay.

use std::hint::black_box;
use std::time::Instant;

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use spacewar_rules::{Controls, PerShip, RuleSet, Setup};
use spacewar_timeline::{Reel, Timeline};

fn main() {
    const SEEKS: u32 = 2000;
    let mut dice = SplitMix64::seed_from_u64(1);
    println!("rules      hours  whole, ms  mean seek, µs  longest seek, µs  longest ÷ whole");
    for (rules, hours) in
        [RuleSet::Pdp1, RuleSet::System303].into_iter().flat_map(|rules| [(rules, 1), (rules, 10)])
    {
        let ticks = hours * 3600 * u64::from(rules.ticks_per_second());
        let mut timeline = Timeline::new(Setup::new(rules), PerShip::default());
        for _ in 0..ticks / 10 {
            let held =
                PerShip::from_fn(|_| Controls::from_bits_truncate(dice.next_u64() as u8 & 13));
            (0..10).for_each(|_| timeline.step(held, &mut ()));
        }
        let (mut reel, started) = (Reel::new(timeline.replay().clone()), Instant::now());
        reel.scout(u64::MAX);
        let whole = started.elapsed().as_secs_f64();
        let mut time = |nudge: u64| {
            let started = Instant::now();
            (0..SEEKS).for_each(|_| drop(black_box(reel.seek((dice.next_u64() % ticks) | nudge))));
            (started.elapsed() / SEEKS).as_secs_f64()
        };
        // The longest seeks are to the tick before a keyframe.
        let (mean, longest) = (time(0), time(511));
        println!(
            "{rules:<10} {hours:>5} {:>10.1} {:>14.0} {:>17.0} {:>15.2}%",
            whole * 1e3,
            mean * 1e6,
            longest * 1e6,
            100.0 * longest / whole
        );
    }
}
