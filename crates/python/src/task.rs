//! A task, from its names.

use pyo3::prelude::*;
use spacewar_pilots::duel::round_limit;
use spacewar_rules::{RuleSet, Seat, Setup, names};

use crate::value_error;

/// Rules, preset, parameters as text, opponent, the learner's seat, frame skip, time limit and random start.
type Options =
    (String, String, Vec<(String, String)>, Option<String>, usize, u32, Option<u64>, u32);

#[pyclass(frozen, eq, module = "spacewar._native")]
pub struct Task {
    pub checked: spacewar_gym::Task,
    options: Options,
}

impl PartialEq for Task {
    fn eq(&self, other: &Task) -> bool {
        self.checked == other.checked
    }
}

#[pymethods]
impl Task {
    #[new]
    fn new(options: Options) -> PyResult<Task> {
        let checked = check(options.clone()).map_err(value_error)?;
        if u64::from(checked.random_start) >= checked.max_ticks {
            return Err(value_error(format!(
                "random_start must be less than max_ticks, which is {}",
                checked.max_ticks
            )));
        }
        Ok(Task { checked, options })
    }

    #[getter]
    fn steps_per_second(&self) -> f64 {
        f64::from(self.checked.setup.rules().ticks_per_second())
            / f64::from(self.checked.frame_skip)
    }

    fn __getnewargs__(&self) -> (Options,) {
        (self.options.clone(),)
    }
}

fn check(options: Options) -> Result<spacewar_gym::Task, spacewar_rules::Error> {
    let (rules, preset, parameters, opponent, seat, frame_skip, max_ticks, random_start) = options;
    let rules: RuleSet = rules.parse()?;
    let mut setup = Setup::new(rules);
    setup.extend(
        names::find(&format!("{rules} preset"), &preset, rules.presets(), |it| &it.name)?
            .settings(),
    );
    for (name, value) in parameters {
        setup.set(rules.parameter(&name)?.parse(&value)?);
    }
    let opponent = opponent
        .map(|name| name.parse())
        .transpose()?
        .map(|kind| (kind, Seat::BOTH[seat % 2].other()));
    Ok(spacewar_gym::Task {
        setup,
        opponent,
        frame_skip,
        max_ticks: max_ticks.unwrap_or(round_limit(rules)),
        random_start,
    })
}
