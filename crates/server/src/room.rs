//! One room: its seats, its tracks and what each visitor has been told. Time and bytes are passed in.

use std::time::Duration;

use spacewar_net::limits::{HEARTBEAT, MESSAGE_GAP};
use spacewar_net::{
    FromServer, Hello, Key, Occupant, Presence, Refusal, Remarks, Roster, Stretch, Terms, ToServer,
    Track,
};
use spacewar_rules::{PerShip, Seat};

const WATCHERS: u16 = 100;
/// How long a room is kept with no player connected.
const ABANDONED: Duration = Duration::from_secs(10 * 60);
/// How long it is kept with no control touched.
const IDLE: Duration = Duration::from_secs(30 * 60);
/// Messages a second that any visitor may send, besides two for each that a player needs.
const SPARE_RATE: f64 = 20.0;
/// The seconds' worth that may come at once, as after a stall.
const BURST: f64 = 5.0;

/// How much faster than the room's pace a player's clock may run.
const HASTE: f64 = 1.25;

/// A room.
pub struct Room {
    terms: Terms,
    roster: Roster,
    /// Each seat's key, and the number of the visit that holds it.
    claims: PerShip<(Option<Key>, u64)>,
    tracks: PerShip<Track>,
    visits: u64,
    opened: Duration,
    /// Whether the server has closed it, to save memory.
    evicted: bool,
    last_stirred: Duration,
    last_attended: Duration,
}

/// One connection's stay in a room.
pub struct Visit {
    number: u64,
    seat: Option<Seat>,
    welcome: Option<FromServer>,
    /// How much of each track it has, and the remarks with it.
    told: PerShip<(u32, Remarks)>,
    roster: Option<Roster>,
    last_told: Duration,
    /// The time by which its messages so far would have been sent at the highest rate allowed.
    earned: Duration,
}

impl Room {
    /// The room that a greeting asks for, with nobody in it yet.
    pub fn new(hello: &Hello, now: Duration) -> Result<Room, Refusal> {
        Refusal::unless(hello.resuming.is_none(), "the room has closed")?;
        Ok(Room {
            terms: hello.terms.clone(),
            roster: Roster::default(),
            claims: PerShip::default(),
            tracks: PerShip::default(),
            visits: 0,
            opened: now,
            evicted: false,
            last_stirred: now,
            last_attended: now,
        })
    }

    /// Gives a visitor its own seat, or an empty one, or a place to watch from.
    pub fn admit(&mut self, hello: Hello, now: Duration) -> Result<Visit, Refusal> {
        let beats = PerShip::from_fn(|seat| self.tracks[seat].beats());
        let seat = self.seat_for(&hello);
        let mut have = hello.resuming.unwrap_or_default();
        if let Some(seat) = seat {
            have[seat] = have[seat].min(beats[seat]);
        }
        let same_room =
            hello.terms == self.terms && Seat::BOTH.iter().all(|&seat| have[seat] <= beats[seat]);
        Refusal::unless(hello.resuming.is_none() || same_room, "the room has closed")?;
        Refusal::unless(
            seat.is_some() || self.roster.watchers < WATCHERS,
            "the room has as many watchers as it can hold",
        )?;

        self.visits += 1;
        match seat {
            Some(seat) => {
                self.claims[seat] = (Some(hello.key), self.visits);
                self.roster.seats[seat]
                    .get_or_insert(Occupant { name: hello.name, presence: Presence::Here });
                self.mark(seat, Presence::Here);
            }
            None => self.roster.watchers += 1,
        }
        Ok(Visit {
            number: self.visits,
            seat,
            welcome: Some(FromServer::Welcome { terms: self.terms.clone(), seat, beats }),
            told: have.map(|beats| (beats, Remarks::default())),
            roster: None,
            last_told: now,
            earned: now,
        })
    }

    fn seat_for(&self, hello: &Hello) -> Option<Seat> {
        let find = |fits: &dyn Fn(Seat) -> bool| Seat::BOTH.into_iter().find(|&seat| fits(seat));
        let is = |seat, presence| self.roster.presence(seat) == presence;
        let newcomer = |seat: Seat| {
            let former = self.claims[seat].0.is_some_and(|key| hello.former_keys.contains(&key));
            is(seat, None) || former && is(seat, Some(Presence::Disconnected))
        };
        find(&|seat| self.claims[seat].0 == Some(hello.key))
            .or(find(&newcomer).filter(|_| hello.resuming.is_none()))
    }

    /// Takes in a message. After a refusal the visit must end.
    pub fn hear(&mut self, visit: &mut Visit, bytes: &[u8], now: Duration) -> Result<(), Refusal> {
        self.check(visit, now)?;
        let needed =
            visit.seat.map_or(0.0, |_| self.terms.rate().min(1.0 / MESSAGE_GAP.as_secs_f64()));
        visit.earned =
            visit.earned.max(now) + Duration::from_secs_f64(1.0 / (SPARE_RATE + 2.0 * needed));
        Refusal::unless(
            visit.earned < now + Duration::from_secs_f64(BURST),
            "messages came too fast",
        )?;
        if bytes.is_empty() {
            return Ok(());
        }
        match (ToServer::decode(bytes)?, visit.seat) {
            (ToServer::Hello(_), _) => return Err(Refusal("a greeting came twice".to_owned())),
            (ToServer::Beats(_), None) => return Err(Refusal("a watcher cannot steer".to_owned())),
            (ToServer::Beats(stretch), Some(seat)) => {
                self.extend(seat, stretch, now)?;
                visit.told[seat].0 = self.tracks[seat].beats();
            }
            (ToServer::Alive { hidden }, Some(seat)) => {
                self.mark(seat, if hidden { Presence::Hidden } else { Presence::Here })
            }
            (ToServer::Leave, Some(seat)) => {
                self.mark(seat, Presence::Left);
                self.last_attended = now;
            }
            (_, None) => {}
        }
        Ok(())
    }

    fn extend(&mut self, seat: Seat, stretch: Stretch, now: Duration) -> Result<(), Refusal> {
        let length = self.tracks[seat].beats() + stretch.controls.len() as u32;
        Refusal::unless(
            self.roster.presence(seat) != Some(Presence::Left),
            "you have left the room",
        )?;
        Refusal::unless(
            length <= self.tracks[seat.other()].beats() + self.terms.window(),
            "your beats ran too far ahead",
        )?;
        let in_time =
            (now.saturating_sub(self.opened).as_secs_f64() + 1.0) * self.terms.rate() * HASTE;
        Refusal::unless(f64::from(length) <= in_time, "your beats ran ahead of the clock")?;
        if self.tracks[seat].is_stirred_by(&stretch) {
            self.last_stirred = now;
        }
        self.tracks[seat].extend(stretch, self.terms.setup().rules(), seat)
    }

    /// The next thing that a visitor should be sent. Nothing is queued for it, so a slow one costs no memory.
    pub fn tell(&self, visit: &mut Visit, now: Duration) -> Result<Option<FromServer>, Refusal> {
        self.check(visit, now)?;
        let is_news = |&seat: &Seat| {
            let ((beats, remarks), track) = (visit.told[seat], &self.tracks[seat]);
            beats < track.beats() || Some(seat) != visit.seat && remarks.hash != track.remarks.hash
        };
        let behind = Seat::BOTH.into_iter().filter(is_news).min_by_key(|&seat| visit.told[seat].0);
        let message = if let Some(welcome) = visit.welcome.take() {
            welcome
        } else if let Some(seat) = behind {
            let stretch = self.tracks[seat].stretch(visit.told[seat].0);
            visit.told[seat] = (stretch.from + stretch.controls.len() as u32, stretch.remarks);
            FromServer::Beats(seat, stretch)
        } else if visit.roster.as_ref() != Some(&self.roster) || now >= visit.last_told + HEARTBEAT
        {
            FromServer::Roster(visit.roster.insert(self.roster.clone()).clone())
        } else {
            return Ok(None);
        };
        visit.last_told = now;
        Ok(Some(message))
    }

    /// Ends a visit. A player's seat is kept.
    pub fn part(&mut self, visit: Visit, now: Duration) {
        match visit.seat {
            Some(seat) if self.claims[seat].1 == visit.number => {
                self.mark(seat, Presence::Disconnected);
                self.last_attended = now;
            }
            Some(_) => {}
            None => self.roster.watchers -= 1,
        }
    }

    /// About how much memory its tracks take.
    pub fn bytes(&self) -> usize {
        self.tracks.iter().map(Track::bytes).sum()
    }

    /// Closes it. Each visitor is told at its next message.
    pub fn evict(&mut self) {
        self.evicted = true;
    }

    /// Since when no player has been connected.
    pub fn abandoned_since(&self) -> Option<Duration> {
        let mut presences = self.roster.seats.iter().flatten().map(|occupant| occupant.presence);
        presences
            .all(|it| matches!(it, Presence::Disconnected | Presence::Left))
            .then_some(self.last_attended)
    }

    /// Whether its name is free for another room.
    pub fn is_over(&self, now: Duration) -> bool {
        self.roster.seats.iter().flatten().all(|occupant| occupant.presence == Presence::Left)
            || self.expiry(now).is_err()
    }

    fn expiry(&self, now: Duration) -> Result<(), Refusal> {
        Refusal::unless(!self.evicted, "the server is full, and has closed its largest room")?;
        Refusal::unless(
            now < self.last_stirred + IDLE,
            "the room closed after half an hour with no control touched",
        )?;
        let kept = self.abandoned_since().is_none_or(|since| now < since + ABANDONED);
        Refusal::unless(kept, "the room closed after ten minutes with no player in it")
    }

    fn check(&self, visit: &Visit, now: Duration) -> Result<(), Refusal> {
        let holds = visit.seat.is_none_or(|seat| self.claims[seat].1 == visit.number);
        Refusal::unless(holds, "your seat has been taken up in another window")?;
        self.expiry(now)
    }

    /// Leaving is for good.
    fn mark(&mut self, seat: Seat, presence: Presence) {
        let staying = self.roster.seats[seat]
            .iter_mut()
            .filter(|occupant| occupant.presence != Presence::Left);
        staying.for_each(|occupant| occupant.presence = presence);
    }
}
