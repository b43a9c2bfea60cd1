//! What `(help)` prints.

use spacewar_rules::RuleSet;

pub fn text(rules: RuleSet) -> String {
    let tries: &[_] = match rules {
        RuleSet::Pdp1 => &[
            ("torpedo-life", "read a parameter"),
            ("(setq star-kills t)", "change one"),
            ("(setq repulsive-star t)", "reverse gravity"),
        ],
        RuleSet::System46 | RuleSet::System303 => &[
            ("mass-of-sun", "read a parameter"),
            ("(setq wall-bounce t)", "change one"),
            ("(setq mass-of-sun (- mass-of-sun))", ""),
            ("(make-sun 200000 500000)", "add a sun"),
        ],
    };
    let anywhere = [
        ("(preset 'training)", "change several"),
        ("(apropos \"torp\")", "find names"),
        ("(describe 'viscosity)", "ask about one"),
        ("(spacewar)", "a new round"),
        ("(stop-spacewar)", "halt the game"),
        ("(step 10 \"TF\" \"L\")", "play ten ticks"),
        ("(ship 1)", "a ship's state"),
        ("(load \"mine.lisp\")", "run a file"),
    ];
    let rows = tries
        .iter()
        .chain(&anywhere)
        .map(|(form, effect)| format!("  {form:<26}{effect}").trim_end().to_owned() + "\n");
    format!(
        "This Lisp's variables are the game's rules.\n{}Tab completes a name, and Up recalls a form.\n",
        String::from_iter(rows)
    )
}
