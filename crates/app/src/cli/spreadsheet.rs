//! A game's states as CSV, with the same columns under every rule set.

use std::io::{self, Write};

use serde::Serialize;
use spacewar_rules::{PerShip, State, lisp_machine, pdp1};

const GAME_COLUMNS: [&str; 4] = ["tick", "round", "draws", "torpedoes_in_flight"];
const SHIP_COLUMNS: [&str; 9] =
    ["wins", "state", "x", "y", "vx", "vy", "angle", "fuel", "torpedoes"];

/// A ship's columns from `x` on, if it has them. The angle is of the rule set's own type.
type Flight<Angle> = Option<([i64; 4], Angle, u32, u32)>;

pub struct Spreadsheet<W: Write>(csv::Writer<W>);

impl<W: Write> Spreadsheet<W> {
    /// Begins with the header.
    pub fn new(out: W) -> io::Result<Self> {
        let of_ship = |ship| SHIP_COLUMNS.map(|column| format!("ship{ship}_{column}"));
        let mut sheet = Spreadsheet(csv::WriterBuilder::new().has_headers(false).from_writer(out));
        sheet.write((GAME_COLUMNS, [1, 2].map(of_ship)))?;
        Ok(sheet)
    }

    pub fn add(&mut self, state: &State) -> io::Result<()> {
        match state {
            State::Pdp1(pdp1::State { tick, round, draws, torpedoes, wins, ships, .. }) => {
                let ships = ships.0.each_ref().map(|ship| (ship.state, pdp1_flight(ship)));
                self.row([*tick, *round, *draws, torpedoes.len() as u64], *wins, ships)
            }
            State::LispMachine(lisp_machine::State {
                tick,
                round,
                draws,
                torpedoes,
                wins,
                ships,
            }) => {
                let ships = ships.0.each_ref().map(|ship| (ship.state, lisp_machine_flight(ship)));
                self.row([*tick, *round, *draws, torpedoes.len() as u64], *wins, ships)
            }
        }
    }

    pub fn flush(mut self) -> io::Result<()> {
        self.0.flush()
    }

    fn row<Angle: Copy + Serialize>(
        &mut self,
        game: [u64; GAME_COLUMNS.len()],
        wins: PerShip<u64>,
        ships: [(&str, Flight<Angle>); 2],
    ) -> io::Result<()> {
        let cells = |ship: usize| {
            let (state, flight) = ships[ship];
            let body = flight.map_or([None; 4], |(body, ..)| body.map(Some));
            let rest = flight.map(|(_, angle, fuel, shots)| (Some(angle), Some(fuel), Some(shots)));
            (wins.0[ship], state, body, rest.unwrap_or_default())
        };
        self.write((game, cells(0), cells(1)))
    }

    fn write(&mut self, row: impl Serialize) -> io::Result<()> {
        // The library's own conversion would hide that a pipe was closed.
        self.0.serialize(row).map_err(|error| match error.kind() {
            csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
            _ => error.into(),
        })
    }
}

fn pdp1_flight(ship: &pdp1::state::Ship) -> Flight<i32> {
    let pdp1::state::Flying { body, angle, fuel, torpedoes } = ship.flying.as_ref()?;
    Some(([body.x, body.y, body.vx, body.vy].map(i64::from), *angle, *fuel, *torpedoes))
}

fn lisp_machine_flight(ship: &lisp_machine::state::Ship) -> Flight<f64> {
    let lisp_machine::state::Present { body, angle, fuel, torpedoes } = ship.present.as_ref()?;
    Some(([body.x, body.y, body.vx, body.vy], *angle, *fuel, *torpedoes))
}
