//! A room's game twice over: as far as it is settled, and as far as this visitor has played it.

use spacewar_rules::{Change, Controls, Event, Game, Observer, PerShip, Rules, Seat, Setup};
use spacewar_timeline::Timeline;

use crate::referee::Board;
use crate::{Order, Referee, Refusal, Terms, Track, limits};

const BEATS_BETWEEN_HASHES: u32 = 32;

/// Bodies moved in one call of `settle`, so that a long past never holds up a frame.
const SETTLING: u32 = 200_000;

/// Something that has happened for certain. Nothing is told twice, or from before the visitor came.
#[derive(Debug)]
pub enum News {
    /// In the game.
    Event(Event),
    /// A rematch has begun, and this was the match before it.
    Rematch(Box<Timeline>),
}

/// The settled match, and the news of it.
struct Books {
    timeline: Timeline,
    news: Vec<News>,
}

/// The game in a room, as one visitor has it.
pub struct Table {
    terms: Terms,
    seat: Option<Seat>,
    pub(crate) tracks: PerShip<Track>,
    /// The lengths of the tracks when the visitor came.
    past: PerShip<u32>,
    /// The beat that is to be shown. A player's is the end of their track.
    playhead: u32,
    books: Books,
    settled: Referee,
    game: Game,
    shown: Referee,
    /// The player's, for their next beat.
    orders: Vec<Order>,
    /// The number of the match after which the player has asked for another.
    rematch_asked: Option<u32>,
    hashes: Vec<u64>,
    /// Of each player's hashes, the oldest that has yet to be compared.
    unchecked: PerShip<Option<(u32, u64)>>,
    /// The tick by which the games were found to differ.
    pub(crate) mismatch: Option<u64>,
}

impl Table {
    pub(crate) fn new(terms: Terms, seat: Option<Seat>, past: PerShip<u32>) -> Table {
        let timeline = Timeline::new(terms.setup().clone(), PerShip::default());
        Table {
            game: timeline.game().clone(),
            books: Books { timeline, news: Vec::new() },
            playhead: seat.map_or(shorter(past), |seat| past[seat]),
            terms,
            seat,
            past,
            tracks: PerShip::default(),
            settled: Referee::default(),
            shown: Referee::default(),
            orders: Vec::new(),
            rematch_asked: None,
            hashes: Vec::new(),
            unchecked: PerShip::default(),
            mismatch: None,
        }
    }

    /// The room's.
    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    /// A watcher has none.
    pub fn seat(&self) -> Option<Seat> {
        self.seat
    }

    /// The game to show. Its last few ticks may rest on a guess.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The referee of that game.
    pub fn shown(&self) -> &Referee {
        &self.shown
    }

    /// The match as far as nothing can change it.
    pub fn timeline(&self) -> &Timeline {
        &self.books.timeline
    }

    /// The referee of that match.
    pub fn settled(&self) -> &Referee {
        &self.settled
    }

    /// Whether the match is one in which the visitor has been present, and so worth keeping.
    pub fn is_live(&self) -> bool {
        self.settled.beats > shorter(self.past)
    }

    /// The parameters as they will be when every order so far has been carried out.
    pub fn intended(&self) -> Setup {
        let mut setup = self.game.setup();
        let sent = self.tracks[Seat::First]
            .orders_from(self.shown.beats.saturating_sub(self.terms.window()));
        for order in sent.iter().map(|stamped| &stamped.1).chain(&self.orders) {
            if let Ok(Some(Change::Set(setting))) = order.rule_change(setup.rules(), Seat::First) {
                setup.set(setting);
            }
        }
        setup
    }

    /// Asks for something, with the player's next beat.
    pub fn order(&mut self, order: Order) -> Result<(), Refusal> {
        let seat = self.seat.ok_or(Refusal("a watcher cannot change the game".to_owned()))?;
        let rules = self.terms.setup().rules();
        if let Some(change) = order.rule_change(rules, seat)? {
            self.game.clone().apply(change)?;
        }
        if let Order::Set(text) = &order {
            // Of a dragged slider's values, only the last need travel.
            let name = text.split_inclusive('=').next().unwrap_or(text);
            self.orders
                .retain(|earlier| !matches!(earlier, Order::Set(it) if it.starts_with(name)));
        }
        let room = self.tracks[seat].orders_left().min(limits::ORDERS_TO_A_BEAT);
        Refusal::unless(self.orders.len() < room, "that is more changes than a room allows")?;
        self.orders.push(order);
        Ok(())
    }

    /// Asks for a rematch, if the match is over and the player has not yet.
    pub fn ask_for_rematch(&mut self) {
        if self.settled.over && !self.has_asked_for_rematch() && self.order(Order::Rematch).is_ok()
        {
            self.rematch_asked = Some(self.settled.matches);
        }
    }

    /// Whether the player has asked since this match ended.
    pub fn has_asked_for_rematch(&self) -> bool {
        self.rematch_asked == Some(self.settled.matches)
    }

    /// What has happened since this was last asked.
    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.books.news)
    }

    /// Enters the pilots' names, if the match has yet to begin.
    pub(crate) fn introduce(&mut self, pilots: PerShip<String>) {
        if self.settled.beats == 0 {
            self.books.timeline = Timeline::new(self.terms.setup().clone(), pilots);
        }
    }

    pub(crate) fn beats(&self) -> PerShip<u32> {
        PerShip::from_fn(|seat| self.tracks[seat].beats())
    }

    /// The beats that both tracks have, beyond the playhead.
    pub(crate) fn in_hand(&self) -> i64 {
        i64::from(shorter(self.beats())) - i64::from(self.playhead)
    }

    /// Whether the game shown has yet to reach the playhead.
    pub(crate) fn is_catching_up(&self) -> bool {
        self.shown.beats < self.playhead
    }

    /// The seat whose beats must come before another can be played.
    pub(crate) fn awaited(&self) -> Option<Seat> {
        let licence = if self.seat.is_some() { self.terms.window() } else { 0 };
        Seat::BOTH.into_iter().find(|&seat| self.playhead >= self.tracks[seat].beats() + licence)
    }

    /// Takes in what the tracks have gained: settles what can be, then rewinds the guess and makes it again.
    pub(crate) fn settle(&mut self) {
        if self.seat.is_none() && self.in_hand() > 2 * i64::from(self.terms.window()) {
            self.playhead = shorter(self.beats());
        }
        let (known, mut moved) = (shorter(self.beats()).min(self.playhead), 0);
        let before = self.settled.beats;
        while self.settled.beats < known && moved < SETTLING {
            self.settle_beat();
            moved += 3;
            self.books.timeline.game().each_torpedo(|_| moved += 1);
        }
        self.compare_hashes();
        let has_past = Seat::BOTH.iter().all(|&seat| self.tracks[seat].beats() >= self.past[seat]);
        if (self.settled.beats > before || self.is_catching_up())
            && self.settled.beats == known
            && has_past
        {
            self.game.clone_from(self.books.timeline.game());
            self.shown = self.settled;
            while self.shown.beats < self.playhead.min(known + self.terms.window()) {
                self.shown.beat(&self.terms, &self.tracks, &mut self.game, &mut ());
            }
        }
    }

    fn settle_beat(&mut self) {
        let (told, mut events) = (self.books.news.len(), Vec::<Event>::new());
        let was_live = self.is_live();
        self.settled.beat(&self.terms, &self.tracks, &mut self.books, &mut events);
        if !was_live {
            self.books.news.truncate(told);
        }
        // What a watcher skips over makes no sound.
        if self.is_live() && self.playhead - self.settled.beats <= self.terms.window() {
            self.books.news.extend(events.into_iter().map(News::Event));
        }
        if self.settled.beats.is_multiple_of(BEATS_BETWEEN_HASHES) {
            let hash = self.books.timeline.game().fingerprint();
            if let Some(seat) = self.seat {
                self.tracks[seat].remarks.hash = Some((self.hashes.len() as u32, hash));
            }
            self.hashes.push(hash);
        }
    }

    fn compare_hashes(&mut self) {
        for seat in Seat::BOTH.into_iter().filter(|&seat| Some(seat) != self.seat) {
            let claims = [self.unchecked[seat].take(), self.tracks[seat].remarks.hash];
            for (number, theirs) in claims.into_iter().flatten() {
                match self.hashes.get(number as usize) {
                    Some(&ours) if ours == theirs => {}
                    Some(_) => drop(self.mismatch.get_or_insert(self.books.timeline.game().tick())),
                    None => drop(self.unchecked[seat].get_or_insert((number, theirs))),
                }
            }
        }
    }

    /// Plays the beat at the playhead, and tells whether it was a tick. A player is asked for
    /// controls only if it looks like being one.
    pub(crate) fn advance(
        &mut self,
        controls: impl FnOnce(&Game, Seat) -> Controls,
        observer: &mut impl Observer,
    ) -> bool {
        if let Some(seat) = self.seat {
            let held = if self.shown.lets_play(&self.terms) {
                controls(&self.game, seat)
            } else {
                Controls::NONE
            };
            self.tracks[seat].add(&[held.bits()], self.orders.drain(..));
            self.tracks[seat].remarks.lead =
                self.tracks[seat].beats() as i32 - self.tracks[seat.other()].beats() as i32;
        }
        self.playhead += 1;
        self.shown.beat(&self.terms, &self.tracks, &mut self.game, observer)
    }
}

fn shorter(beats: PerShip<u32>) -> u32 {
    beats[Seat::First].min(beats[Seat::Second])
}

impl Board for Books {
    fn game(&self) -> &Game {
        self.timeline.game()
    }

    fn step(&mut self, controls: PerShip<Controls>, observer: &mut impl Observer) {
        self.timeline.step(controls, observer);
    }

    fn change(&mut self, change: Change) {
        self.timeline.apply(change).ok();
    }

    fn begin(&mut self, setup: Setup) {
        let next =
            Timeline::new(setup, self.timeline.replay().pilots().cloned().unwrap_or_default());
        self.news.push(News::Rematch(Box::new(std::mem::replace(&mut self.timeline, next))));
    }
}
