//! A batch of games, and its saved state.

use std::sync::{Mutex, MutexGuard};

use numpy::{PyArray1, PyReadonlyArrayDyn, PyReadwriteArrayDyn};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use spacewar_gym::{Buffers, History, Lane, Reset};
use spacewar_rules::{Controls, PerShip};

use crate::task::Task;
use crate::value_error;

type Out<'py, T> = PyReadwriteArrayDyn<'py, T>;
/// The numbers of the games that finished, and their last observations end to end.
type Finals<'py> = (Vec<usize>, Bound<'py, PyArray1<f32>>);
/// For each game, the entropy and the controls of its previous episode and of this one.
type Pickled = Vec<[(u64, Vec<u8>); 2]>;

#[pyclass(frozen, module = "spacewar._native")]
pub struct Batch {
    task: Py<Task>,
    games: Mutex<spacewar_gym::Batch>,
}

/// Some games at one moment, from `get_state`.
#[pyclass(frozen, module = "spacewar._native")]
pub struct State {
    task: Py<Task>,
    lanes: Vec<Lane>,
}

impl Batch {
    fn games(&self) -> PyResult<MutexGuard<'_, spacewar_gym::Batch>> {
        self.games
            .try_lock()
            .map_err(|_| PyRuntimeError::new_err("the environment is in use by another thread"))
    }
}

#[pymethods]
impl Batch {
    #[new]
    fn new(
        task: Py<Task>,
        games: usize,
        threads: usize,
        same_step: bool,
        seed: u64,
    ) -> PyResult<Batch> {
        let reset = if same_step { Reset::SameStep } else { Reset::NextStep };
        let games = spacewar_gym::Batch::new(
            task.get().checked.clone(),
            games.max(1),
            threads.max(1),
            reset,
            seed,
        );
        Ok(Batch { task, games: Mutex::new(games.map_err(value_error)?) })
    }

    fn reset(&self, py: Python, seed: Option<u64>) -> PyResult<()> {
        py.detach(|| self.games().map(|mut games| games.reset(seed)))
    }

    fn observe(&self, mut out: Out<f32>) -> PyResult<()> {
        self.games()?.observe(out.as_slice_mut()?.as_chunks_mut().0);
        Ok(())
    }

    fn step<'py>(
        &self,
        actions: PyReadonlyArrayDyn<'py, u8>,
        mut observations: Out<f32>,
        mut rewards: Out<f32>,
        mut terminated: Out<bool>,
        mut truncated: Out<bool>,
    ) -> PyResult<Option<Finals<'py>>> {
        let (py, actions, seats) =
            (actions.py(), actions.as_slice()?, self.task.get().checked.seats().len());
        if Controls::from_bits(actions.iter().fold(0, |all, action| all | action)).is_none() {
            return Err(value_error(format!(
                "an action must be from 0 to 31, not {}",
                actions.iter().fold(0, |most, &it| most.max(it))
            )));
        }
        let out = Buffers {
            observations: observations.as_slice_mut()?.as_chunks_mut().0,
            rewards: rewards.as_slice_mut()?,
            terminated: terminated.as_slice_mut()?,
            truncated: truncated.as_slice_mut()?,
        };
        let finals = py.detach(|| self.games().map(|mut games| games.step(actions, out)))?;
        let last = finals.iter().flat_map(|(_, last)| last[..seats].as_flattened()).copied();
        Ok((!finals.is_empty())
            .then(|| (finals.iter().map(|it| it.0).collect(), PyArray1::from_iter(py, last))))
    }

    fn pictures(&self, py: Python, side: usize, mut out: Out<u8>) -> PyResult<()> {
        let out = out.as_slice_mut()?.as_chunks_mut().0;
        py.detach(|| self.games().map(|mut games| games.pictures(side, out)))
    }

    fn picture(
        &self,
        py: Python,
        game: usize,
        previous: bool,
        side: usize,
        mut out: Out<u8>,
    ) -> PyResult<()> {
        let out = out.as_slice_mut()?.as_chunks_mut().0;
        py.detach(|| self.games().map(|mut games| games.picture(game, previous, side, out)))
    }

    fn replay(&self, game: usize, previous: bool) -> PyResult<String> {
        let games = self.games()?;
        let history = games.lanes().nth(game).map(|lane| lane.history(previous));
        let history = history.filter(|history| !previous || !history.controls.is_empty());
        Ok(history
            .ok_or_else(|| value_error(format!("game {game} has not finished an episode")))?
            .replay(games.task()))
    }

    fn is_under_way(&self) -> PyResult<bool> {
        Ok(!self.games()?.lanes().any(|lane| lane.has_ended(&self.task.get().checked)))
    }

    fn get_state(&self, py: Python) -> PyResult<State> {
        Ok(State { task: self.task.clone_ref(py), lanes: self.games()?.lanes().cloned().collect() })
    }

    fn set_state(&self, state: &State) -> PyResult<()> {
        let mut games = self.games()?;
        if state.task.get() != self.task.get() || state.lanes.len() != games.lanes().count() {
            return Err(value_error(
                "that state is from an environment with other options, or another number of games",
            ));
        }
        games.set_lanes(&state.lanes);
        Ok(())
    }
}

/// A pickle holds each episode's controls, and plays them again.
#[pymethods]
impl State {
    #[new]
    fn new(py: Python, task: Py<Task>, pickled: Pickled) -> State {
        let history = |(entropy, bits): (u64, Vec<u8>)| {
            let controls = bits
                .as_chunks()
                .0
                .iter()
                .map(|&both| PerShip(both).map(Controls::from_bits_truncate));
            History { entropy, controls: controls.collect() }
        };
        let checked = &task.get().checked;
        let lanes = py.detach(|| {
            pickled.into_iter().map(|saved| Lane::restore(checked, saved.map(history))).collect()
        });
        State { task, lanes }
    }

    fn __getnewargs__(&self, py: Python) -> (Py<Task>, Pickled) {
        let plain = |history: History| {
            (
                history.entropy,
                history.controls.iter().flat_map(|both| both.0.map(|it| it.bits())).collect(),
            )
        };
        (self.task.clone_ref(py), self.lanes.iter().map(|lane| lane.save().map(plain)).collect())
    }
}
