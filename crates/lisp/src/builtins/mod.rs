//! The functions that every Listener has.

mod lists;
mod numbers;
mod talk;

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::eval::Evaluator;
use crate::{Result, Value};

/// `run` is given only as many arguments as `parameters` allows.
pub(crate) struct Builtin {
    pub name: &'static str,
    pub parameters: &'static str,
    pub meaning: &'static str,
    pub run: Run,
}

type Run = fn(&mut Evaluator, &[Value]) -> Result<Value>;

const fn builtin(
    name: &'static str,
    parameters: &'static str,
    meaning: &'static str,
    run: Run,
) -> Builtin {
    Builtin { name, parameters, meaning, run }
}

pub(crate) fn all() -> impl Iterator<Item = &'static Builtin> {
    [numbers::ALL, lists::ALL, talk::ALL].into_iter().flatten()
}

pub(crate) fn find(name: &str) -> Option<&'static Builtin> {
    static BY_NAME: LazyLock<FxHashMap<&str, &Builtin>> =
        LazyLock::new(|| all().map(|builtin| (builtin.name, builtin)).collect());
    BY_NAME.get(name).copied()
}
