//! Files that people and other programs write.

use spacewar_rules::{Controls, PerShip, RuleSet, Rules, Seat, Setup, Value};
use spacewar_timeline::{Fault, MAX_BYTES, MAX_TICKS, ReadError, Replay};

use crate::{play, read};

const LEAST: &str = "rules = 'system46'\ninputs = [[2, 'LT', '']]\n";

fn refusal(file: &str) -> String {
    Replay::parse(file).expect_err(file).to_string()
}

#[test]
fn only_rules_and_inputs_are_needed() {
    let replay = read(LEAST);
    assert_eq!(replay.setup(), &Setup::new(RuleSet::System46));
    let held = Some(PerShip::new(Controls::LEFT | Controls::THRUST, Controls::NONE));
    assert_eq!([0, 1, 2, 3].map(|tick| replay.inputs().at(tick)), [None, held, held, None]);
}

#[test]
fn case_line_ends_and_a_byte_order_mark_make_no_difference() {
    let clean = format!(
        "format = 1\n{LEAST}[parameters]\nsun-collision-flag = 'corner'\ntorp-radius = 5\n\
         [[more]]\nchanges = [{{ tick = 3, make-sun = [1, 2] }}]\ninputs = [[1, 'F', 'H']]\n"
    );
    let untidy = [
        clean.to_uppercase(),
        clean.to_lowercase().replace('-', "_"),
        format!("\u{feff}{}", clean.replace('\n', " \r\n\r\n")),
        clean.replace("[[more]]", "  [[ more ]] # the second part"),
    ];
    untidy.iter().for_each(|file| assert_eq!(read(file), read(&clean)));
    assert_eq!(read(&clean).ticks(), 3);
}

#[test]
fn half_waves_are_a_pair_or_a_table() {
    let parameter = RuleSet::System46.parameter("ship-freq-alist").unwrap();
    for text in ["['Bell', 700]", "{ BAR = 700 }", "{ foo = 'bell', bar = 700 }", "'bell,700'"] {
        let replay = read(&format!("{LEAST}parameters.ship-freq-alist = {text}"));
        assert_eq!(
            replay.setup().value(parameter),
            Value::HalfWaves(PerShip::new(None, Some(700)))
        );
    }
}

#[test]
fn a_change_is_made_just_before_its_tick_in_whatever_order_it_is_listed() {
    let replay = read(
        "rules = 'pdp1'\ninputs = [[5, '', '']]\nchanges = [{ tick = 99, set.fuel = 1 },\n\
         { tick = 4, set.torpedoes = 7 }, { tick = 4, restart = true }, { tick = 2, set.fuel = 9 }]",
    );
    let (game, fault) = play(&replay);
    let supplies = game.ship(Seat::First).supplies;
    assert_eq!((game.round_ticks(), supplies.torpedoes, supplies.fuel, fault), (2, 7, 9, None));
    assert_eq!(read(&replay.to_string()).changes().len(), 4);
}

#[test]
fn a_change_that_the_rules_refuse_is_a_fault() {
    let file =
        "rules = 'pdp1'\ninputs = [[5, '', '']]\nchanges = [{ tick = 3, make-sun = [0, 0] }]";
    assert!(matches!(play(&read(file)).1, Some(Fault::Refused { tick: 3, .. })));
}

#[test]
fn a_mistake_is_named_with_its_line_and_column() {
    let cases = [
        ("sead = 1", "3, column 1", "nearest is \"seed\""),
        ("RULES = 'pdp1'", "3, column 1", "rules is given twice"),
        ("seed = -1", "3, column 8", "from 0 to 9223372036854775807, not -1"),
        ("seed = 99999999999999999999", "3, column 8", "not 99999999999999999999"),
        ("seed =\u{a0}1", "3, column 7", r"seed =\u{a0}1"),
        ("format = 0", "3, column 10", "expected format 1"),
        ("pilots = ['é', 'ü'] x", "3, column 21", "expected newline"),
        ("pilots = ['a', 'b', 'c']", "3, column 10", "two pilots"),
        ("hash = 'abc'", "3, column 8", "16 hexadecimal"),
        ("[parameters]\nmass-of-son = 1", "4, column 1", "nearest is \"mass-of-sun\""),
        ("[parameters]\nfuel = 1", "4, column 1", "parameter of pdp1"),
        ("[parameters]\nseed = 1", "4, column 1", "seed belongs above"),
        ("[parameters]\nsun-radius = -1", "4, column 14", "from 0 to 100000, not -1"),
        ("[parameters]\nship-turning-rate = nan", "4, column 21", "from -6.0 to 6.0"),
        ("[parameters]\nsun-flag = true\nSUN_FLAG = false", "5, column 1", "given twice"),
        ("[parameters]\nship-freq-alist = { baz = 512 }", "4, column 19", "two half waves"),
        ("changes = [{ restart = true }]", "3, column 12", "no tick"),
        ("changes = [{ tick = 0, restart = true }]", "3, column 21", "a tick from 1"),
        ("changes = [{ tick = 1 }]", "3, column 12", "just one of"),
        ("changes = [{ tick = 1, make-sun = [1, 2, 3] }]", "3, column 35", "[x, y]"),
        ("[[more]]\ninputs = [[1, 'T']]", "4, column 11", "such as [10,"),
        ("[[more]]\ninputs = [[-1, '', '']]", "4, column 12", "whole number of ticks"),
        ("[[more]]\ninputs = [[1, '', 'Q']]", "4, column 19", "'Q' is not a control"),
        ("[[more]]\n[[more]]\ninputs = []", "3, column 1", "no inputs"),
        ("[[more]]\ninputs = []\n[parameters]", "5, column 2", "only [[more]]"),
    ];
    for (addition, place, cause) in cases {
        let message = refusal(&format!("{LEAST}{addition}\n"));
        let is_right = message.starts_with(&format!("line {place}: ")) && message.contains(cause);
        assert!(is_right, "{addition}: {message}");
    }
    assert!(refusal("").contains("rules is missing"));
    assert!(refusal("rules = 'pdp1'\n[parameters]\ninputs = []").contains("above any [table]"));
    assert!(refusal("rules = 'pdp-1'\ninputs = []").contains("nearest is \"pdp1\""));
}

#[test]
fn a_newer_format_is_refused_before_anything_else() {
    let file = "colour = 'red'\nFormat = 2 # new\nrules = 'pdp6'\n<not even TOML>";
    assert_eq!(Replay::parse(file), Err(ReadError::NewerFormat(2)));
}

#[test]
fn long_lists_are_read_whole_and_their_mistakes_placed() {
    let rows = "[1, 'L', ''], # [\n[2, '', 'F'],\n".repeat(30_000);
    let changes = "{ tick = 1, restart = true },".repeat(1000);
    let lists = format!("inputs = [\n{rows}]\n\"Changes\" = [{changes}]\n");
    let file = format!("rules = 'pdp1'\n{lists}[[more]]\n{lists}");
    let replay = read(&file);
    assert_eq!((replay.ticks(), replay.changes().len()), (180_000, 2000));
    let fires = |tick| replay.inputs().at(tick).unwrap()[Seat::Second] == Controls::FIRE;
    assert!((1..=180_000).all(|tick| fires(tick) == (tick % 3 != 1)));

    let (replay, torn) = Replay::parse(&file[..file.len() * 3 / 4]).unwrap();
    assert_eq!((replay.ticks(), torn.map(|torn| torn.line)), (90_000, Some(60_005)));

    let with_row = |row| refusal(&format!("rules = 'pdp1'\ninputs = [\n{rows}{row}\n{rows}]"));
    assert!(with_row("[1, 'X', ''],").starts_with("line 60003, column 5: 'X'"));
    assert!(with_row("[1, '', '',").starts_with("line 60003, column 1: too much"));
}

#[test]
fn the_limits_are_named() {
    let lasting = |ticks| format!("{LEAST}[[more]]\ninputs = [[{ticks}, '', '']]");
    assert_eq!(read(&lasting(u128::from(MAX_TICKS) - 2)).ticks(), MAX_TICKS);
    for ticks in [u128::from(MAX_TICKS) - 1, u64::MAX.into(), u128::MAX] {
        assert!(refusal(&lasting(ticks)).contains("at most 20000000"));
    }
    assert_eq!(Replay::parse(&" ".repeat(MAX_BYTES + 1)), Err(ReadError::TooLarge));
    assert!(refusal(&format!("inputs = {}", "[".repeat(100_000))).starts_with("line 1"));
}
