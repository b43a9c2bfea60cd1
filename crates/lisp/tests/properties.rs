//! The reader and printer against each other, and the whole Lisp against noise.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use spacewar_lisp::{Interpreter, Splitter, Value, read};

fn value() -> impl Strategy<Value = Value> {
    let atom = prop_oneof![
        Just(()).prop_map(|()| Value::Nil),
        any::<i64>().prop_map(Value::Integer),
        (prop::num::f64::NORMAL | prop::num::f64::SUBNORMAL | prop::num::f64::ZERO)
            .prop_map(Value::Real),
        ":?[a-df-z*<=>/é][a-z0-9*+<=>/.-]{0,8}".prop_map(|name| Value::symbol(&name)),
        "[ -~\né]{0,12}".prop_map(|text| Value::String(text.into())),
    ];
    atom.prop_recursive(6, 60, 6, |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..6)
                .prop_map(|items| Value::list(items).unwrap()),
            (inner.clone(), inner).prop_map(|(car, cdr)| Value::cons(car, cdr).unwrap()),
        ]
    })
}

fn same(a: &Value, b: &Value) -> bool {
    match (a, b, a.split(), b.split()) {
        (.., Some(a), Some(b)) => same(&a.0, &b.0) && same(a.1, b.1),
        (Value::String(a), Value::String(b), ..) => a == b,
        _ => a.is(b),
    }
}

/// A call of any function or special form, on any data or on other such calls.
fn call() -> impl Strategy<Value = String> {
    let topics = Interpreter::default().topics(Vec::new()).into_iter().map(|topic| topic.name);
    let names = prop::sample::select(topics.filter(|name| name != "LOOP").collect::<Vec<_>>());
    let leaf = prop_oneof![
        value().prop_map(|value| format!("'{}", value.print(10).unwrap())),
        names.clone().prop_map(|name| format!("'{name}")),
        "x|\\(x\\)|\\(x 3\\)|\\(\\(x 1\\)\\)|nil|-?[0-3]",
    ];
    leaf.prop_recursive(4, 20, 4, move |inner| {
        (names.clone(), prop::collection::vec(inner, 0..4))
            .prop_map(|(name, rest)| format!("({name} {})", rest.join(" ")))
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(46), cases: 2000, failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn what_is_printed_reads_back(value in value(), base in 2..=10u32) {
        let forms = Splitter::all(&value.print(base).unwrap());
        prop_assert_eq!(forms.len(), 1);
        prop_assert!(same(&read(&forms[0], base).unwrap(), &value));
    }

    #[test]
    fn the_pieces_that_text_comes_in_make_no_difference(text in "[ a1()'\";#|\\\\.\n]{0,40}", cut in 0..=40usize) {
        let (before, after) = text.split_at(cut.min(text.len()));
        let mut splitter = Splitter::default();
        let forms: Vec<_> = [splitter.push(before), splitter.push(after), Vec::from_iter(splitter.finish())].concat();
        prop_assert_eq!(forms, Splitter::all(&text));
    }

    #[test]
    fn no_call_leaves_the_lisp_unusable(text in call()) {
        let mut lisp = Interpreter::default();
        let answers: Vec<_> = Splitter::all(&format!("{text} 'well")).iter().map(|form| lisp.run(form, &mut ())).collect();
        prop_assert_eq!(answers[1].value.as_deref(), Ok("WELL"));
    }
}
