//! Each parameter, set through the Listener, has its documented effect at its documented moment.
//! The expected figures are worked out from the rules, not copied from our output.

use spacewar_rules::RuleSet;

use crate::{json_lines, printed};

const HELPERS: &str = r#"
(defun me (field) (ship 1 field))
(defun after (ticks held field) (step ticks held) (me field))
(defun until (test &optional held) (dotimes (n 500) (step 1 held) (when (eval test) (return (1+ n)))))
(defun now-and-next-round (form) (list (eval form) (progn (init) (eval form))))
(defun spent () (until '(null (state 'torpedoes))))
(defun jump () (until '(eq (me 'state) 'hyperspace) "H"))
(defun back () (until '(not (eq (me 'state) 'hyperspace))))
(defun next-round () (until (list '> '(state 'round) (state 'round))))
(defun next-shot () (until (list '< '(me 'torpedoes) (me 'torpedoes)) "F"))
(defun shots (field) (mapcar (lambda (shot) (cdr (assq field shot))) (state 'torpedoes)))
"#;

/// A parameter and its new value, what is done before the change, a question after it, and the answer.
type Case = (&'static str, &'static str, &'static str, &'static str);

const PDP1_START: &str = "(setq no-star t hyperspace-risk 0) (step)";

#[rustfmt::skip]
const PDP1: &[Case] = &[
    ("torpedoes 5", "", "(now-and-next-round '(me 'torpedoes))", "(32 5)"),
    ("torpedo-speed-shift 5", "(next-shot)", "(next-shot) (shots 'vy)", "(-8191 -4095)"),
    ("reload-ticks 3", "(next-shot)", "(list (next-shot) (next-shot))", "(16 3)"),
    ("torpedo-life 10", "(next-shot)", "(list (spent) (progn (next-shot) (spent)))", "(95 9)"),
    ("fuel 100", "", "(now-and-next-round '(me 'fuel))", "(8192 100)"),
    ("turn-rate 1", "", r#"(after 1 "L" 'angle)"#, "51600"),
    ("thrust-shift 0", "", r#"(after 1 "T" 'vy)"#, "-255"),
    ("capture-radius-squared 7938", "(setq no-star nil)", "(after 1 nil 'x)", "131071"),
    ("collision-radius 10000", "(next-shot)", "(after 1 nil 'state)", "DEAD"),
    ("collision-corner 8000", r#"(setq collision-radius 8000) (step 13 "L") (next-shot)"#, "(after 1 nil 'state)", "DEAD"),
    ("warpage-shift 0", "(next-shot)", "(step) (shots 'vx)", "(108)"),
    ("hyperspace-jumps 0", "", r#"(now-and-next-round '(after 1 "H" 'state))"#, "(HYPERSPACE FLYING)"),
    ("hyperspace-ticks 2", "(jump)", "(list (back) (progn (jump) (back)))", "(96 66)"),
    ("breakout-ticks 4", "(jump) (step 40)", "(list (back) (progn (jump) (back)))", "(56 36)"),
    ("recharge-ticks 5", "(jump) (back)", "(list (jump) (progn (back) (jump)))", "(128 5)"),
    ("hyperspace-distance-shift 0", "(jump) (step 31)", "(back) (< 65280 (me 'x) 65792)", "T"),
    ("hyperspace-speed-shift 0", "(jump) (step 31)", "(back) (> 256 (max (abs (me 'vx)) (abs (me 'vy))))", "T"),
    ("hyperspace-risk 131071", "(jump) (step 95)", "(after 1 nil 'state)", "DEAD"),
    ("angular-momentum t", "", r#"(step 1 "L") (after 2 nil 'angle)"#, "51496"),
    ("light-star t", "(setq no-star nil)", "(after 1 nil 'vx)", "-1"),
    ("star-kills t", "(setq no-star nil capture-radius-squared 7938)", "(after 1 nil 'state)", "DEAD"),
    ("no-star nil", "", "(after 1 nil 'vx)", "-5"),
    ("viscosity .5", r#"(step 2 "T")"#, "(after 1 nil 'vy)", "-15"),
    ("repulsive-star t", "(setq no-star nil)", "(after 1 nil 'vx)", "5"),
];

const LISP_MACHINE_START: &str = "(setq sun-flag nil hyperspace-death-probability 0) (init) (step)";

#[rustfmt::skip]
const LISP_MACHINE: &[Case] = &[
    ("ship-acceleration 7", "", r#"(after 1 "T" 'vx)"#, "7"),
    ("ship-turning-rate 1.5", "", r#"(after 1 "R" 'angle)"#, "1.5"),
    ("ship-torp-supply 5", "", "(now-and-next-round '(me 'torpedoes))", "(40 5)"),
    ("torp-reload-time 1", "(next-shot)", "(next-shot)", "2"),
    ("torp-velocity 500", "(next-shot)", "(next-shot) (shots 'vx)", "(500 10000)"),
    // Fired leftward, since the sweep misses a large body on a ship's right.
    ("torp-radius 30000", r#"(setq ship-turning-rate 3.14) (step 1 "R") (next-shot)"#, "(after 1 nil 'state)", "DEAD"),
    ("ship-radius 30000", "(next-shot)", "(after 1 nil 'state)", "DEAD"),
    ("torp-lifetime 5", "(next-shot)", "(list (spent) (progn (next-shot) (spent)))", "(61 6)"),
    ("torp-torp-collision-distance 30000", "(next-shot)", "(after 1 nil 'state)", "DEAD"),
    ("wall-bounce t", r#"(setq ship-acceleration -200000) (step 1 "T")"#, "(after 1 nil 'vx)", "200000"),
    ("death-delay 3", "(setq torp-torp-collision-distance 30000) (next-shot)", "(list (next-round) (progn (next-shot) (next-round)))", "(30 3)"),
    ("ship-fuel-supply 5", "", "(now-and-next-round '(me 'fuel))", "(500 5)"),
    ("sun-flag t", "", "(now-and-next-round '(plusp (after 1 nil 'vx)))", "(NIL T)"),
    ("sun-collision-flag t", "(make-sun (me 'x) (me 'y))", "(after 1 nil 'state)", "DEAD"),
    ("mass-of-sun -1e9", "(make-sun (+ (me 'x) 100000) (me 'y))", "(after 1 nil 'vx)", "-10"),
    ("sun-radius 50000", "(make-sun (me 'x) (+ (me 'y) 50000))", "(< (after 1 nil 'y) 6000)", "T"),
    ("hyperspace-reload-time 2", "(jump) (back)", "(jump)", "3"),
    ("hyperspace-delay 3", "(jump)", "(list (back) (progn (jump) (back)))", "(31 4)"),
    ("hyperspace-death-probability 1", "(jump) (step 30)", "(after 1 nil 'state)", "DEAD"),
    ("hyperspace-velocity 0", "(jump) (step 30)", "(step) (list (me 'vx) (me 'vy))", "(0 0)"),
    ("viscosity .5", r#"(setq ship-acceleration 100) (step 1 "T")"#, "(after 1 nil 'vx)", "50"),
    ("seamless-edges nil", r#"(setq ship-acceleration 1e6) (step 2 "T")"#, "(> (after 1 nil 'x) 800000)", "T"),
];

#[rustfmt::skip]
const SYSTEM46: &[Case] = &[
    ("maxhpos 600000", "(setq ship-acceleration 550000)", r#"(now-and-next-round '(after 2 "T" 'x))"#, "(650000 49999)"),
    ("maxvpos 600000", "(setq ship-acceleration 550000 ship-turning-rate 1.570795)",
        r#"(now-and-next-round '(progn (step 1 "R") (after 2 "T" 'y)))"#, "(650000 49999)"),
];

const SYSTEM303: &[Case] =
    &[("screen-size 256", "", "(now-and-next-round '(me 'x))", "(123500 38166)")];

/// These change no number of the state. The tests below have the first three, and the window's the tones.
const TESTED_APART: [&str; 4] =
    ["single-shot", "no-background", "distinct-outlines", "ship-freq-alist"];

#[test]
fn every_parameter_changes_play_as_and_when_it_says() {
    for (rules, start, cases) in [
        (RuleSet::Pdp1, PDP1_START, PDP1.to_vec()),
        (RuleSet::System46, LISP_MACHINE_START, [LISP_MACHINE, SYSTEM46].concat()),
        (RuleSet::System303, LISP_MACHINE_START, [LISP_MACHINE, SYSTEM303].concat()),
    ] {
        let tested: Vec<_> =
            cases.iter().filter_map(|case| case.0.split(' ').next()).chain(TESTED_APART).collect();
        assert_eq!(
            rules.parameters().iter().find(|parameter| !tested.contains(&&*parameter.name)),
            None
        );
        for (change, before, question, answer) in cases {
            let ask = |change| {
                let script = format!("{HELPERS} {start} {before} (setq {change}) {question}");
                printed(&["listener", "--rules", rules.name(), "--seed", "5"], &script)
                    .lines()
                    .last()
                    .unwrap()
                    .to_owned()
            };
            assert_eq!(ask(change), answer, "{rules}: {change}");
            assert_ne!(ask(""), answer, "{rules}: {change} made no difference");
        }
    }
}

/// The number of dots in each tick of a script, by way of its recording.
fn dots(script: &str) -> Vec<usize> {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("match.toml").display().to_string();
    printed(&["listener", "--set", "no-star=true", "--seed", "0", "--record", &file], script);
    json_lines(&printed(&["simulate", "--dots", &file], ""))
        .iter()
        .map(|tick| tick["dots"].as_array().unwrap().len())
        .collect()
}

#[test]
fn the_sky_goes_at_once_and_the_needle_with_the_round() {
    let counts = dots("(step 2) (setq no-background t distinct-outlines nil) (step) (init) (step)");
    // Each ship plots a stray dot, and the needle 80 more and the wedge 76.
    assert!(counts[0] > 190);
    assert_eq!(counts[1..], [158, 158, 154]);
}

#[test]
fn sense_switch_three_is_dead_and_says_so() {
    let ask = |on| {
        printed(
            &["listener", "--seed", "0"],
            &format!("(progn (setq single-shot {on}) (step 40 'f) (state))"),
        )
    };
    assert_eq!(ask("t"), ask("nil"));
    assert!(printed(&["listener"], "(describe 'single-shot)").contains("Sense switch 3: dead."));
}
