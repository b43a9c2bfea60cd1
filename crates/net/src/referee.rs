//! What a beat does. The settled game and the guessed one both go through this.

use spacewar_rules::{Change, Controls, Game, Observer, PerShip, Rules, Seat, Setup};

use crate::{Order, Terms, Track, limits};

/// Seconds of game time for which play waits: while people find their ships, and after a pause.
const NOTICE: f32 = 1.2;
/// The same before the first round, for a maker who is still sending the link.
const FIRST_NOTICE: f32 = 3.0;

/// Where a match is played.
pub(crate) trait Board {
    fn game(&self) -> &Game;
    fn step(&mut self, controls: PerShip<Controls>, observer: &mut impl Observer);
    /// A change that the rules refuse is passed over, by everyone alike.
    fn change(&mut self, change: Change);
    fn begin(&mut self, setup: Setup);
}

impl Board for Game {
    fn game(&self) -> &Game {
        self
    }

    fn step(&mut self, controls: PerShip<Controls>, observer: &mut impl Observer) {
        Rules::step(self, controls, observer);
    }

    fn change(&mut self, change: Change) {
        self.apply(change).ok();
    }

    fn begin(&mut self, setup: Setup) {
        *self = setup.start();
    }
}

/// All of a room's state that is not its game's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Referee {
    /// How many have been played.
    pub beats: u32,
    /// Who halted the game.
    pub paused_by: Option<Seat>,
    /// Whether the match has reached its goal.
    pub over: bool,
    /// Who has asked for another.
    pub wants_rematch: PerShip<bool>,
    /// The matches before this one.
    pub matches: u32,
    /// The rounds finished, in all the matches.
    pub rounds: u64,
    /// The beats for which notice has been given.
    noticed: u32,
}

impl Referee {
    /// Whether the next beat will be a tick, unless an order falls due.
    pub fn lets_play(&self, terms: &Terms) -> bool {
        let seconds = if self.beats == self.noticed { FIRST_NOTICE } else { NOTICE };
        let notice = seconds * terms.setup().rules().ticks_per_second() as f32;
        !self.over && self.paused_by.is_none() && self.noticed >= notice as u32
    }

    /// Plays the next beat, and tells whether it was a tick.
    pub(crate) fn beat(
        &mut self,
        terms: &Terms,
        tracks: &PerShip<Track>,
        board: &mut impl Board,
        observer: &mut impl Observer,
    ) -> bool {
        if let Some(ordered) = self.beats.checked_sub(terms.window()) {
            for seat in Seat::BOTH {
                tracks[seat]
                    .orders_at(ordered)
                    .for_each(|order| self.obey(seat, order, terms, board));
            }
        }
        let beat = self.beats;
        self.beats += 1;
        if !self.lets_play(terms) {
            self.noticed += 1;
            return false;
        }
        board.step(PerShip::from_fn(|seat| tracks[seat].controls_or_guess(beat)), observer);
        let game = board.game();
        let limit = limits::ROUND_SECONDS * u64::from(game.rule_set().ticks_per_second());
        if game.round_is_over() || game.round_ticks() >= limit {
            self.end_round(terms, board);
        }
        true
    }

    fn obey(&mut self, seat: Seat, order: &Order, terms: &Terms, board: &mut impl Board) {
        match order {
            Order::Pause if !self.over => self.paused_by = self.paused_by.or(Some(seat)),
            Order::Resume if self.paused_by.is_some() => (self.paused_by, self.noticed) = (None, 0),
            Order::NextRound if !self.over => self.end_round(terms, board),
            Order::Rematch if self.over && self.wants_rematch[seat.other()] => {
                let (beats, matches, rounds) = (self.beats, self.matches + 1, self.rounds);
                *self = Referee { beats, matches, rounds, ..Referee::default() };
                let entropy = terms.setup().seed() ^ u64::from(matches) << 32;
                board.begin(board.game().setup().with_derived_seed(entropy));
            }
            Order::Rematch => self.wants_rematch[seat] = self.over,
            _ => {
                let change = order.rule_change(terms.setup().rules(), seat).ok().flatten();
                change.into_iter().for_each(|change| board.change(change));
            }
        }
    }

    fn end_round(&mut self, terms: &Terms, board: &mut impl Board) {
        let before = board.game().score().round();
        board.change(Change::Restart);
        let score = board.game().score();
        self.rounds += score.round() - before;
        (self.over, self.noticed) = (terms.goal().is_reached(score), 0);
        self.paused_by = self.paused_by.filter(|_| !self.over);
    }
}
