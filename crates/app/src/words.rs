//! How the game's facts are put to a player.

use spacewar_rules::{Cause, RoundResult, RuleSet, Seat};

use crate::session::{Process, Session};

/// What a rule set is, for someone choosing one.
pub fn introduce(rules: RuleSet) -> &'static str {
    match rules {
        RuleSet::Pdp1 => {
            "Spacewar! 3.1, MIT, 1962. Slow, stately orbits on a glowing tube, under the real night sky."
        }
        RuleSet::System46 => {
            "MIT Lisp Machine, 1979. Gentle engines and a weak sun, drawn over the bare screen."
        }
        RuleSet::System303 => {
            "The later Lisp Machine game, in its own window. Twenty times the thrust and the gravity."
        }
    }
}

/// Why a ship died.
pub fn death(rules: RuleSet, seat: Seat, cause: Cause) -> String {
    let other = rules.ship_name(seat.other());
    match cause {
        Cause::Torpedo { fired_by } if fired_by == seat => "Hit by its own torpedo".to_owned(),
        Cause::Torpedo { .. } => format!("Shot by {other}"),
        Cause::Collision => format!("Collided with {other}"),
        Cause::Wreck => format!("Hit {other}'s wreck"),
        Cause::Sun => "Fell into the sun".to_owned(),
        Cause::Hyperspace => "Hyperspace failed".to_owned(),
    }
}

/// How a round ended.
pub fn result(rules: RuleSet, result: RoundResult) -> String {
    match result {
        RoundResult::Win(seat) => format!("{} wins the round", rules.ship_name(seat)),
        RoundResult::Draw => "The round is a draw".to_owned(),
    }
}

/// Why nothing is moving, and what to do about it.
pub fn halt(session: &Session) -> Option<&'static str> {
    match (session.process, session.rules()) {
        _ if session.timeline().is_full() => {
            Some("This match is as long as a replay can be. Start another.")
        }
        (Process::Running, _) => None,
        (Process::Loaded, _) => Some("Loaded. (spacewar) starts it, and so does F2 then W."),
        (_, RuleSet::System46) => Some("Halted. (spacewar) or the N key starts a new round."),
        _ => Some("Halted. (resume) goes on, and the N key starts a new round."),
    }
}
