//! What follows from a round, a match or a lesson ending.

use spacewar_rules::{RoundResult, Rules};
use spacewar_school::Progress;

use super::Window;
use super::pages::Page;
use crate::players::lone_human;
use crate::records::Records;
use crate::words;

impl Window {
    /// Looks at the score, since a round can be ended by the rules, a key, a menu or a Lisp form.
    pub(super) fn notice_results(&mut self) {
        let (session, score) = (&self.machine.session, self.machine.session.certain().score());
        let (rules, winner) = (session.rules(), session.winner());
        let ended = std::mem::replace(&mut self.round, score.round()) < score.round();
        let verdict =
            session.lesson.as_ref().map(|(lesson, attempt)| (lesson.name, attempt.progress()));

        if let Some(result) = score.latest.filter(|_| ended && session.is_recorded()) {
            if self.preferences.status && winner.is_none() {
                self.captions.announce(words::result(rules, session.players, result));
            }
            if let Some((seat, pilot)) =
                lone_human(session.players).filter(|_| session.online.is_none())
            {
                self.keep_record(|records| {
                    let record = records.against_mut(rules, pilot);
                    let add = |count: &mut u64, happened: bool| {
                        *count = count.saturating_add(happened.into())
                    };
                    add(&mut record.rounds_won, result == RoundResult::Win(seat));
                    add(&mut record.rounds_lost, result == RoundResult::Win(seat.other()));
                    add(&mut record.rounds_drawn, result == RoundResult::Draw);
                    add(&mut record.matches_won, winner == Some(seat));
                    add(&mut record.matches_lost, winner == Some(seat.other()));
                });
            }
        }
        let finished = self.machine.session.is_finished();
        if !finished && self.pages.has(Page::Result) {
            self.pages.close_all();
        }
        if finished && !self.pages.has(Page::Result) && !self.pages.has(Page::Room) {
            if let Some((name, Progress::Passed { .. })) = verdict {
                self.keep_record(|records| records.lessons.extend([name.to_owned()]));
            }
            self.machine.session.close();
            self.pages.close_all();
            self.pages.open(Page::Result);
        }
    }

    fn keep_record(&mut self, change: impl Fn(&mut Records)) {
        if self.kiosk.is_some() {
            return change(&mut self.records);
        }
        match Records::update(self.machine.host.store(), &change) {
            Ok(records) => self.records = records,
            Err(failure) => {
                change(&mut self.records);
                if !std::mem::replace(&mut self.told_of_records, true) {
                    self.captions.warn(format!("Your record is not being kept: {failure:#}"));
                }
            }
        }
    }
}
