//! What the presets promise.

use spacewar_rules::{Controls, Event, Game, PerShip, RuleSet, Rules, Seat};

fn start(rules: RuleSet, name: &str) -> Game {
    rules.presets().iter().find(|preset| preset.name == name).unwrap().setup.start()
}

/// Seconds until the first ship, holding these controls against an idle one, dies or touches the sun.
fn seconds_to_trouble(mut game: Game, held: Controls) -> f32 {
    let mut events = Vec::new();
    let trouble = |event: &Event| {
        matches!(event, Event::Cornered(Seat::First) | Event::Died { seat: Seat::First, .. })
    };
    while !events.iter().any(trouble) && game.tick() < 2000 {
        game.step(PerShip::new(held, Controls::NONE), &mut events);
    }
    game.tick() as f32 / game.rule_set().ticks_per_second() as f32
}

#[test]
fn training_and_arcade_have_neither_of_system_303s_traps() {
    let charge = Controls::THRUST | Controls::FIRE;
    assert!(seconds_to_trouble(start(RuleSet::System303, "classic"), Controls::NONE) < 6.0);
    assert_eq!(seconds_to_trouble(start(RuleSet::System303, "classic"), charge), 0.8);
    for rules in RuleSet::ALL {
        for name in ["training", "arcade"] {
            for held in [Controls::NONE, charge] {
                let seconds = seconds_to_trouble(start(rules, name), held);
                assert!(seconds > 12.0, "{rules} {name} holding {held}: {seconds} s");
            }
        }
    }
}

#[test]
fn antigravity_sends_a_ship_the_other_way() {
    for rules in RuleSet::ALL {
        let [pulled, pushed] = ["classic", "antigravity"].map(|name| {
            let mut game = start(rules, name);
            (0..20).for_each(|_| game.step(PerShip::default(), &mut ()));
            game.ship(Seat::First).flight.unwrap().velocity
        });
        assert!(pulled.dot(pushed) < 0.0, "{rules}");
    }
}

#[test]
fn in_training_a_coasting_ship_nearly_stops() {
    for rules in RuleSet::ALL {
        let mut game = start(rules, "training");
        let [burning, coasting] =
            [(Controls::THRUST, 3), (Controls::NONE, 8)].map(|(held, seconds)| {
                (0..seconds * rules.ticks_per_second())
                    .for_each(|_| game.step(PerShip::new(held, held), &mut ()));
                game.ship(Seat::First).flight.unwrap().velocity.length()
            });
        assert!(coasting < burning / 4.0, "{rules}: {burning} then {coasting}");
    }
}
