//! A Python policy in a seat of an online room.

use std::time::{Duration, Instant};

use numpy::PyArray1;
use pyo3::exceptions::PyConnectionError;
use pyo3::prelude::*;
use spacewar_gym::{FEATURES, Optics};
use spacewar_net::{Address, Ending, Goal, Key, Peer, Status, Terms, Visitor};
use spacewar_rules::{Controls, Game, Rules, Seat};

use crate::task::Task;
use crate::value_error;

const BETWEEN_POLLS: Duration = Duration::from_millis(2);

/// Plays until the rounds are done or the other player leaves, and gives the last match's wins, losses and draws.
#[pyfunction]
pub fn play(
    policy: &Bound<PyAny>,
    link: &str,
    task: &Task,
    rounds: Option<u64>,
    speed: f32,
    key: Key,
    seed: u64,
) -> PyResult<[u64; 3]> {
    let (py, task, address) =
        (policy.py(), &task.checked, link.parse::<Address>().map_err(value_error)?);
    let terms = Terms::new(
        task.setup.clone().with_derived_seed(seed),
        speed,
        rounds.map_or(Goal::Endless, Goal::Rounds),
    );
    let visitor = Visitor {
        name: "learner".to_owned(),
        key,
        former_keys: Vec::new(),
        terms: terms.map_err(value_error)?,
    };
    let (dial, clock) = (spacewar_socket::dial(&address), Instant::now());
    let (mut peer, mut held, mut failure) =
        (Peer::new(address, visitor, dial), Controls::NONE, None);
    let decide = |game: &Game, seat: Seat| -> PyResult<Controls> {
        let mut observation = [[0.0; FEATURES]];
        Optics::new(game, task.max_ticks).observe(game, &[seat], &mut observation);
        Ok(Controls::from_bits_truncate(
            policy.call1((PyArray1::from_slice(py, &observation[0]),))?.extract()?,
        ))
    };
    let ending = loop {
        py.detach(|| std::thread::sleep(BETWEEN_POLLS));
        peer.poll(clock.elapsed(), false);
        let mut controls = |game: &Game, seat| {
            if failure.is_none() && game.round_ticks().is_multiple_of(task.frame_skip.into()) {
                held =
                    decide(game, seat).map_err(|error| failure = Some(error)).unwrap_or_default();
            }
            held
        };
        while peer.beat(&mut controls, &mut ()).is_some() {}
        failure = failure.or_else(|| py.check_signals().err());
        if let Some(table) = peer.table_mut() {
            table.take_news();
            table.ask_for_rematch();
            if table.seat().is_none() {
                return Err(PyConnectionError::new_err("both seats of that room are taken"));
            }
        }
        if failure.is_some()
            || peer
                .table()
                .zip(rounds)
                .is_some_and(|(table, rounds)| table.settled().rounds >= rounds)
        {
            peer.leave();
        }
        peer.give_up_if_lost();
        if let Status::Ended(ending) = peer.status() {
            break ending;
        }
    };
    match (
        failure,
        &ending,
        peer.table().and_then(|table| Some((table.seat()?, table.timeline().game().score()))),
    ) {
        (Some(failure), ..) => Err(failure),
        (_, Ending::Departed | Ending::Deserted(_), Some((seat, score))) => {
            Ok([score.wins[seat], score.wins[seat.other()], score.draws])
        }
        _ => Err(PyConnectionError::new_err(ending.to_string())),
    }
}
