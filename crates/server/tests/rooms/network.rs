//! A room and its visitors on a seeded network that is slow, uneven and unreliable.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use spacewar_net::limits::SILENCE;
use spacewar_net::{FromServer, News, Peer, Refusal, Table, Terms, ToServer, Visitor, Wire};
use spacewar_pilots::{Kind, Pilot};
use spacewar_rules::{Event, Seat};
use spacewar_server::{Room, Visit};
use spacewar_timeline::Replay;

pub const FRAME: Duration = Duration::from_millis(16);

/// Each visitor's link to the server. Times are milliseconds, and chances are in 100,000 a frame.
#[derive(Clone, Copy, Default)]
pub struct Weather {
    pub round_trip: u64,
    pub jitter: u64,
    pub stalls: u64,
    pub breaks: u64,
}

/// One connection: what is on its way up and down, and when each will arrive.
#[derive(Default)]
struct Line {
    up: VecDeque<(Duration, Vec<u8>)>,
    down: VecDeque<(Duration, Vec<u8>)>,
    now: Duration,
    delay: Duration,
    stalled_until: Duration,
    /// A line that is cut carries nothing, and may or may not say so.
    cut: bool,
    says_so: bool,
    visit: Option<Visit>,
    last_heard: Duration,
}

struct End(Rc<RefCell<Line>>);

impl Wire for End {
    fn send(&mut self, bytes: Vec<u8>) {
        let line = &mut *self.0.borrow_mut();
        line.up.push_back((line.now + line.delay, bytes));
    }

    fn receive(&mut self) -> Result<Option<Vec<u8>>, String> {
        let line = &mut *self.0.borrow_mut();
        if line.cut && line.says_so {
            return Err("reset".to_owned());
        }
        let open = !line.cut && line.now >= line.stalled_until;
        Ok(line.down.pop_front_if(|(due, _)| open && *due <= line.now).map(|(_, bytes)| bytes))
    }
}

pub struct Guest {
    pub peer: Peer,
    pub hidden: bool,
    /// How fast its clock runs.
    pub drift: f64,
    pub finished: Vec<Replay>,
    pub events: Vec<Event>,
    pilot: Pilot,
}

impl Guest {
    pub fn table(&self) -> &Table {
        self.peer.table().unwrap()
    }
}

pub struct Network {
    pub guests: Vec<Guest>,
    pub weather: Weather,
    pub now: Duration,
    pub room: Option<Room>,
    /// Changes what the server sends.
    pub tamper: fn(&mut FromServer),
    pub cuts: u32,
    terms: Terms,
    lines: Rc<RefCell<Vec<Rc<RefCell<Line>>>>>,
    dice: SplitMix64,
}

impl Network {
    /// With both players on their way in.
    pub fn new(terms: Terms, weather: Weather, seed: u64) -> Network {
        let (dice, lines) = (SplitMix64::seed_from_u64(seed), Rc::default());
        let mut network = Network {
            guests: Vec::new(),
            weather,
            now: Duration::ZERO,
            room: None,
            tamper: |_| {},
            cuts: 0,
            terms,
            lines,
            dice,
        };
        for key in [0, 1] {
            network.arrive(key);
            network.run_until(|network| network.guests[key as usize].peer.table().is_some());
        }
        network
    }

    pub fn below(&mut self, limit: u64) -> u64 {
        self.dice.next_u64() % limit.max(1)
    }

    pub fn arrive(&mut self, key: u128) {
        let lines = self.lines.clone();
        let dial = move || {
            lines.borrow_mut().push(Rc::default());
            Box::new(End(lines.borrow().last().unwrap().clone())) as Box<dyn Wire>
        };
        let visitor = Visitor {
            name: format!("guest-{key}"),
            key,
            former_keys: Vec::new(),
            terms: self.terms.clone(),
        };
        let peer = Peer::new("localhost?room=test".parse().unwrap(), visitor, Box::new(dial));
        let pilot = Pilot::new(Kind::Random, Seat::First, self.dice.next_u64());
        self.guests.push(Guest {
            peer,
            hidden: false,
            drift: 1.0,
            finished: Vec::new(),
            events: Vec::new(),
            pilot,
        });
    }

    pub fn run(&mut self, seconds: f64) {
        let end = self.now + Duration::from_secs_f64(seconds);
        self.run_until(|network| network.now >= end);
    }

    #[track_caller]
    pub fn run_until(&mut self, mut done: impl FnMut(&mut Network) -> bool) {
        let deadline = self.now + Duration::from_secs(3600);
        while !done(self) {
            assert!(
                self.now < deadline,
                "{:?}",
                Vec::from_iter(self.guests.iter().map(|it| it.peer.status()))
            );
            self.frame();
        }
    }

    fn frame(&mut self) {
        self.now += FRAME;
        for line in self.lines.clone().borrow().iter() {
            self.carry(&mut line.borrow_mut());
        }
        self.lines
            .borrow_mut()
            .retain(|line| Rc::strong_count(line) > 1 || line.borrow().visit.is_some());
        for Guest { peer, hidden, drift, finished, events, pilot } in &mut self.guests {
            peer.poll(self.now.mul_f64(*drift), *hidden);
            while peer.beat(|game, _| pilot.controls(game), &mut ()).is_some() {}
            for news in peer.table_mut().map(Table::take_news).unwrap_or_default() {
                match news {
                    News::Event(event) => events.push(event),
                    News::Rematch(timeline) => finished.push(timeline.replay().clone()),
                }
            }
        }
    }

    fn carry(&mut self, line: &mut Line) {
        let (Weather { round_trip, jitter, stalls, breaks }, now) = (self.weather, self.now);
        (line.now, line.delay) = (now, Duration::from_millis(round_trip / 2 + self.below(jitter)));
        if self.below(100_000) < stalls {
            line.stalled_until = now + Duration::from_millis(self.below(3000));
        }
        if self.below(100_000) < breaks && line.visit.is_some() && !line.cut {
            (line.cut, line.says_so) = (true, self.below(2) == 0);
            self.cuts += 1;
        }
        let refusal = self.serve(line).err();
        if (refusal.is_some() || now > line.last_heard + SILENCE)
            && let Some((room, visit)) = self.room.as_mut().zip(line.visit.take())
        {
            room.part(visit, now);
            line.cut |= refusal.is_none();
        }
        line.down.extend(refusal.map(|refusal| (now, FromServer::Refused(refusal).encode())));
    }

    fn serve(&mut self, line: &mut Line) -> Result<(), Refusal> {
        let (now, open) = (self.now, !line.cut && self.now >= line.stalled_until);
        while let Some((_, bytes)) = line.up.pop_front_if(|(due, _)| open && *due <= now) {
            line.last_heard = now;
            if let Some((room, visit)) = self.room.as_mut().zip(line.visit.as_mut()) {
                room.hear(visit, &bytes, now)?;
            } else if let Ok(ToServer::Hello(hello)) = ToServer::decode(&bytes) {
                let room = self.room.take().map_or_else(|| Room::new(&hello, now), Ok)?;
                line.visit = Some(self.room.insert(room).admit(hello, now)?);
            }
        }
        while let Some((room, visit)) = self.room.as_ref().zip(line.visit.as_mut())
            && let Some(mut message) = room.tell(visit, now)?
        {
            (self.tamper)(&mut message);
            line.down.push_back((now + line.delay, message.encode()));
        }
        Ok(())
    }
}
