//! Finds a shot that wins, by trying each on a copy of the game.

use spacewar_rules::{Controls, Error, Game, PerShip, RuleSet, Rules, Seat, Setup};

/// Whether turning for so many ticks and then holding fire leaves only the first ship alive.
fn wins(start: &Game, turning: u64) -> bool {
    let mut game = start.clone();
    while !game.round_is_over() && game.tick() < 300 {
        let held = if game.tick() < turning { Controls::RIGHT } else { Controls::FIRE };
        game.step(PerShip::new(held, Controls::NONE), &mut ());
    }
    Seat::BOTH.map(|seat| game.ship(seat).state.is_dead()) == [false, true]
}

fn main() -> Result<(), Error> {
    let mut setup = Setup::new(RuleSet::Pdp1);
    for (name, value) in [("no-star", "true"), ("torpedo-speed-shift", "2")] {
        setup.set(RuleSet::Pdp1.parameter(name)?.parse(value)?);
    }
    match (0..100).find(|&turning| wins(&setup.start(), turning)) {
        Some(turning) => println!("Turn right for {turning} ticks, then fire."),
        None => println!("No shot wins."),
    }
    Ok(())
}
