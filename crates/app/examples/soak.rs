//! Plays the demonstration for a week of game time in each rule set, at full speed. It fails if memory
//! grows, or if a day ends with a picture other than a new monitor would draw. Linux only.

use anyhow::{Context, Result, ensure};
use spacewar::desktop::Desktop;
use spacewar::machine::Machine;
use spacewar_display::{Look, Monitor};
use spacewar_rules::{PerShip, RuleSet, Setup};

const ROOM: [u32; 2] = [600; 2];

fn megabytes() -> Result<f64> {
    let pages = std::fs::read_to_string("/proc/self/statm")?;
    Ok(pages.split(' ').nth(1).context("no resident size")?.parse::<f64>()? * 4096.0 / 1e6)
}

fn day(machine: &mut Machine) -> Result<()> {
    for tick in 0..86_400 * machine.session.rules().ticks_per_second() {
        machine.step(1, PerShip::default(), true);
        machine.renew_demonstration();
        if tick % 1000 == 0 {
            machine.picture.draw(Look::default(), Some(0.5), ROOM);
        }
    }
    let mut fresh = Monitor::new(Look::default());
    for _ in 0..Monitor::MEMORY_TICKS {
        machine.step(1, PerShip::default(), true);
        machine.picture.draw(Look::default(), Some(0.3), ROOM);
        fresh.show(&machine.picture.scene);
    }
    ensure!(
        machine.picture.draw(Look::default(), Some(1.0), ROOM).pixels
            == fresh.draw(1.0, ROOM).pixels,
        "the picture has drifted"
    );
    Ok(())
}

fn main() -> Result<()> {
    for rules in RuleSet::ALL {
        let mut machine =
            Machine::asked_for(Box::new(Desktop::new(None)), Setup::new(rules), false, None, true)
                .sealed();
        let week = (0..7)
            .map(|_| day(&mut machine).and_then(|()| megabytes()))
            .collect::<Result<Vec<_>>>()?;
        println!("{rules}: megabytes after each day: {week:.1?}");
        ensure!(week[6] < week[1] + 2.0, "memory has grown");
    }
    Ok(())
}
