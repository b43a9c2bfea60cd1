//! One visitor's side of a room.

use std::time::Duration;

use spacewar_rules::{Controls, Game, Observer, PerShip, Seat};

use crate::clock::Clock;
use crate::connection::Connection;
use crate::limits::{BEATS, HEARTBEAT, MESSAGE_GAP};
use crate::{
    Address, Dial, Ending, FromServer, Hello, Key, PROTOCOL, Presence, Refusal, Roster, Status,
    Table, Terms, ToServer,
};

/// How long a server that has never answered is tried, and how long a leaver waits for the last beats.
const PATIENCE: Duration = Duration::from_secs(2);

/// How long an unattended visitor tries a lost server. With the silence that shows it lost, that is under ten seconds.
const LAST_HOPE: Duration = Duration::from_millis(4500);
/// How long it waits for a player who has no connection.
const VIGIL: Duration = Duration::from_secs(60);

/// Who is asking to enter a room.
#[derive(Clone, Debug)]
pub struct Visitor {
    /// `human`, or a pilot's name.
    pub name: String,
    /// Random, unless this visitor had a seat a moment ago.
    pub key: Key,
    /// Those of earlier visits from the same device.
    pub former_keys: Vec<Key>,
    /// What the room is to be, if it is new.
    pub terms: Terms,
}

/// A visitor's connection, game and clock. On every frame, [`poll`](Self::poll) it and then
/// [`beat`](Self::beat) until none is due.
pub struct Peer {
    address: Address,
    visitor: Visitor,
    connection: Connection,
    table: Option<Table>,
    roster: Roster,
    /// Who left first. The other player follows.
    deserter: Option<Seat>,
    clock: Clock,
    /// The time at the first poll, and at the latest.
    born: Option<Duration>,
    now: Duration,
    last_connected: Duration,
    last_accompanied: Duration,
    /// What the server has of the player's own: beats, the latest hash, being hidden, and having left.
    told: (u32, Option<(u32, u64)>, bool, bool),
    hidden: bool,
    /// Since when, and why.
    leaving: Option<(Duration, Ending)>,
    ending: Option<Ending>,
}

impl Peer {
    /// Nothing is sent until the first poll.
    pub fn new(address: Address, visitor: Visitor, dial: Dial) -> Peer {
        Peer {
            address,
            visitor,
            connection: Connection::new(dial),
            table: None,
            roster: Roster::default(),
            deserter: None,
            clock: Clock::default(),
            born: None,
            now: Duration::ZERO,
            last_connected: Duration::ZERO,
            last_accompanied: Duration::ZERO,
            told: Default::default(),
            hidden: false,
            leaving: None,
            ending: None,
        }
    }

    /// The room's link.
    pub fn address(&self) -> &Address {
        &self.address
    }

    /// The game, once the server has said what it is.
    pub fn table(&self) -> Option<&Table> {
        self.table.as_ref()
    }

    /// The same, to give orders and take news.
    pub fn table_mut(&mut self) -> Option<&mut Table> {
        self.table.as_mut()
    }

    /// Who was there when the server last said.
    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    /// How far through the latest beat the clock is, from 0 to 1.
    pub fn phase(&self) -> f32 {
        self.clock.phase()
    }

    /// Whether play is going on, and if not, why.
    pub fn status(&self) -> Status {
        match (&self.ending, &self.table) {
            (Some(ending), _) => Status::Ended(ending.clone()),
            _ if self.leaving.is_some() => Status::Leaving,
            (_, None) => Status::Connecting,
            _ if !self.connection.welcomed => Status::Reconnecting,
            (_, Some(table)) if table.is_catching_up() => Status::CatchingUp,
            _ if self.roster.seats[Seat::Second].is_none() => Status::WaitingForOpponent,
            (_, Some(table)) => table.awaited().map_or(Status::Playing, |seat| {
                Status::Awaiting(seat, self.roster.presence(seat).unwrap_or(Presence::Here))
            }),
        }
    }

    /// Stops playing. Poll on until the visit has [ended](Status::Ended), and both sides will have the same replay.
    pub fn leave(&mut self) {
        self.leaving.get_or_insert((self.now, Ending::Departed));
    }

    /// For a visitor with nobody to close it, which must not wait for ever for a lost server or player.
    pub fn give_up_if_lost(&mut self) {
        match self.status() {
            Status::Reconnecting if self.now > self.last_connected + LAST_HOPE => {
                self.ending = Some(Ending::Lost)
            }
            Status::Awaiting(seat, _) if self.now > self.last_accompanied + VIGIL => {
                self.leaving = Some((self.now, Ending::Deserted(seat)))
            }
            _ => {}
        }
    }

    /// Does all that needs doing but to play beats. `now` is on any steady clock, and a visitor who is `hidden` plays none.
    pub fn poll(&mut self, now: Duration, hidden: bool) {
        (self.now, self.hidden) = (now, hidden);
        // A break counts from when it is noticed, since it may be this program that has stalled.
        if self.connection.welcomed {
            self.last_connected = now;
        }
        if self.ending.is_none() {
            self.ending = self.exchange().err();
        }
        if self.ending.is_some() {
            self.connection.close();
        }
        if !matches!(self.status(), Status::Awaiting(_, Presence::Disconnected)) {
            self.last_accompanied = now;
        }
        let held = hidden || self.status() != Status::Playing;
        if let Some(table) = &self.table {
            self.clock.run(now, table.terms().rate(), held);
        }
    }

    /// Plays a beat if one is due, and tells whether it was a tick, which the observer has then seen.
    pub fn beat(
        &mut self,
        controls: impl FnOnce(&Game, Seat) -> Controls,
        observer: &mut impl Observer,
    ) -> Option<bool> {
        let may_play = self.clock.is_due() && !self.hidden && self.status() == Status::Playing;
        let table = self.table.as_mut().filter(|table| may_play && table.shown().beats < BEATS);
        let Some(table) = table else {
            self.speak();
            return None;
        };
        let ticked = table.advance(controls, observer);
        // Both players' leads include the same delay, so half their difference is the clocks'.
        let lead = |seat: Seat| f64::from(table.tracks[seat].remarks.lead);
        let early = match table.seat() {
            Some(seat) => (lead(seat) - lead(seat.other())) / 2.0,
            None => f64::from(table.terms().window()) / 3.0 - table.in_hand() as f64,
        };
        self.clock.beat(early, table.terms().rate());
        Some(ticked)
    }

    fn exchange(&mut self) -> Result<(), Ending> {
        let (Visitor { name, key, former_keys, terms }, table) =
            (&self.visitor, self.table.as_ref());
        self.connection.open(self.now, || Hello {
            protocol: PROTOCOL,
            room: self.address.room().to_owned(),
            name: name.clone(),
            key: *key,
            former_keys: former_keys.clone(),
            terms: table.map_or(terms, Table::terms).clone(),
            resuming: table.map(Table::beats),
        });
        while let Some(message) = self.connection.receive(self.now) {
            message.and_then(|message| self.hear(message)).map_err(Ending::Refused)?;
        }
        let age = self.now.saturating_sub(*self.born.get_or_insert(self.now));
        match (&mut self.table, &self.connection.trouble) {
            (None, Some(trouble)) if age > PATIENCE => {
                return Err(Ending::Unreachable(trouble.clone()));
            }
            (Some(table), _) if self.roster.seats.iter().all(Option::is_some) => table.settle(),
            _ => {}
        }
        if let Some(reason) = self.reason_to_leave() {
            self.leaving.get_or_insert((self.now, reason));
        }
        self.speak();
        match &self.leaving {
            Some((since, why)) if self.has_parted() || self.now > *since + PATIENCE => {
                Err(why.clone())
            }
            _ => Ok(()),
        }
    }

    fn hear(&mut self, message: FromServer) -> Result<(), Refusal> {
        match (message, &mut self.table) {
            (FromServer::Refused(Refusal(reason)), _) => {
                return Err(Refusal(format!("{:.300}", reason.replace(char::is_control, " "))));
            }
            (FromServer::Welcome { terms, seat, beats }, table) => {
                let table = table.get_or_insert_with(|| {
                    Table::new(terms, seat, beats.map(|beats| beats.min(BEATS)))
                });
                Refusal::unless(
                    table.seat() == seat,
                    "your seat has been taken up in another window",
                )?;
                self.told = (seat.map_or(0, |seat| beats[seat]), None, false, false);
                self.connection.welcomed = true;
            }
            (FromServer::Roster(roster), Some(table)) => {
                table.introduce(
                    roster.seats.clone().map(|it| it.map(|it| it.name).unwrap_or_default()),
                );
                self.roster = roster;
                self.deserter =
                    self.deserter.or(Seat::BOTH.into_iter().find(|&seat| self.has_left(seat)));
            }
            (FromServer::Beats(seat, stretch), Some(table)) => {
                let rules = table.terms().setup().rules();
                table.tracks[seat].extend(stretch, rules, seat)?;
            }
            (_, None) => return Err(Refusal("the server spoke out of turn".to_owned())),
        }
        Ok(())
    }

    fn speak(&mut self) {
        let (Some(table), true, now) = (&self.table, self.connection.welcomed, self.now) else {
            return;
        };
        let (beats, hash, hidden, left) = &mut self.told;
        if let Some(track) = table
            .seat()
            .map(|seat| &table.tracks[seat])
            .filter(|track| track.beats() >= *beats && !*left)
        {
            let due = now >= self.connection.last_sent + MESSAGE_GAP || self.leaving.is_some();
            while due
                && (*beats < track.beats() || self.leaving.is_some() && *hash != track.remarks.hash)
            {
                let stretch = track.stretch(*beats);
                (*beats, *hash) = (*beats + stretch.controls.len() as u32, stretch.remarks.hash);
                self.connection.send(&ToServer::Beats(stretch), now);
            }
            if self.leaving.is_some() {
                *left = true;
                self.connection.send(&ToServer::Leave, now);
            }
        }
        if *hidden != self.hidden || now >= self.connection.last_sent + HEARTBEAT {
            *hidden = self.hidden;
            self.connection.send(&ToServer::Alive { hidden: self.hidden }, now);
        }
    }

    fn reason_to_leave(&self) -> Option<Ending> {
        let table = self.table.as_ref()?;
        match (table.mismatch, self.deserter) {
            (Some(tick), _) => Some(Ending::Mismatch(tick)),
            // A player adds no more beats, since the one who has gone might never hear them.
            (_, Some(seat))
                if table.seat().is_some() && !table.is_catching_up() || self.is_all_settled() =>
            {
                Some(Ending::Deserted(seat))
            }
            _ => (table.settled().beats == BEATS).then_some(Ending::Full),
        }
    }

    fn has_left(&self, seat: Seat) -> bool {
        self.roster.presence(seat) == Some(Presence::Left)
    }

    /// Whether the settled game has reached the end of a track that will grow no more.
    fn is_all_settled(&self) -> bool {
        let (beats, settled) = self
            .table
            .as_ref()
            .map_or((PerShip::default(), 0), |table| (table.beats(), table.settled().beats));
        Seat::BOTH.into_iter().any(|seat| self.has_left(seat) && settled >= beats[seat])
    }

    fn has_parted(&self) -> bool {
        self.table
            .as_ref()
            .and_then(Table::seat)
            .is_none_or(|seat| self.has_left(seat) && self.is_all_settled())
    }
}
