//! How the game's facts are put to a player.

use spacewar_net::{Ending, Presence, Status};
use spacewar_pilots::Kind;
use spacewar_rules::{Cause, PerShip, RoundResult, RuleSet, Seat};

use crate::input::Bindings;
use crate::players::{Player, Players};
use crate::records::Record;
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
pub fn death(rules: RuleSet, players: Players, seat: Seat, cause: Cause) -> String {
    let other = owner(rules, players, seat.other()).replace("You", "you");
    match cause {
        Cause::Torpedo { fired_by } if fired_by == seat => "Hit by its own torpedo".to_owned(),
        Cause::Torpedo { .. } => format!("Shot by {other}"),
        Cause::Collision => format!("Collided with {other}"),
        Cause::Wreck => "Hit the other ship's wreck".to_owned(),
        Cause::Sun => "Fell into the sun".to_owned(),
        Cause::Hyperspace => "Hyperspace failed".to_owned(),
    }
}

/// What a ship is called on the screen: whose it is, where that is worth saying.
pub fn owner(rules: RuleSet, players: Players, seat: Seat) -> String {
    match players[seat] {
        Player::Human if players[seat.other()] != Player::Human => "You".to_owned(),
        Player::Remote if players[seat.other()] == Player::Human => "Friend".to_owned(),
        Player::Computer(Kind::Cbs) => "CBS".to_owned(),
        Player::Computer(kind) if players[seat.other()] != players[seat] => {
            kind.name()[..1].to_uppercase() + &kind.name()[1..]
        }
        _ => rules.ship_name(seat).to_owned(),
    }
}

/// "You win", "Ace wins" or "Needle wins".
pub fn wins(rules: RuleSet, players: Players, seat: Seat) -> String {
    let owner = owner(rules, players, seat);
    format!("{owner} win{}", if owner == "You" { "" } else { "s" })
}

/// "You 1 – 3 Ace", in the order of the seats.
pub fn score(rules: RuleSet, players: Players, wins: PerShip<u64>) -> String {
    let [first, second] = Seat::BOTH.map(|seat| owner(rules, players, seat));
    format!("{first} {} – {} {second}", wins[Seat::First], wins[Seat::Second])
}

/// A seat's controls, in a line.
pub fn keys(bindings: &Bindings, seat: Seat) -> String {
    let [left, right, thrust, fire, jump] = bindings.labels(seat);
    format!("{left} {right} turn, {thrust} thrust, {fire} fire, {jump} jump")
}

/// How a round ended.
pub fn result(rules: RuleSet, players: Players, result: RoundResult) -> String {
    match result {
        RoundResult::Win(seat) => format!("{} the round", wins(rules, players, seat)),
        RoundResult::Draw => "The round is a draw".to_owned(),
    }
}

pub fn record(record: Record, pilot: Kind) -> String {
    let Record { matches_won, matches_lost, rounds_won, rounds_lost, .. } = record;
    format!(
        "Your record against {pilot}: {matches_won}–{matches_lost} in matches, {rounds_won}–{rounds_lost} in rounds."
    )
}

/// A lesson's text, with the student's keys in place of `{left}` and the like.
pub fn with_keys(text: &str, bindings: &Bindings) -> String {
    let holes = ["{left}", "{right}", "{thrust}", "{fire}", "{hyperspace}"]
        .into_iter()
        .zip(bindings.labels(Seat::First));
    holes.fold(text.to_owned(), |text, (hole, label)| text.replace(hole, &label))
}

/// Why nothing is moving, and what to do about it.
pub fn halt(session: &Session) -> Option<&'static str> {
    match (session.process, session.rules()) {
        _ if session.viewing.is_some() => None,
        _ if session.timeline().is_full() => {
            Some("This match is as long as a replay can be. Start another.")
        }
        (Process::Running, _) => None,
        (Process::Loaded, _) => Some("Loaded. (spacewar) starts it, and so does F2 then W."),
        (Process::Frozen, _) => Some("Halted. P goes on."),
        (_, RuleSet::System46) => Some("Stopped. (spacewar) or the N key starts a new round."),
        _ => Some("Stopped. (resume) goes on, and the N key starts a new round."),
    }
}

/// What a visitor to a room should know of why play has stopped.
pub fn room(session: &Session) -> Option<String> {
    let who = |seat| match owner(session.rules(), session.players, seat).as_str() {
        "Friend" => "Your friend".to_owned(),
        name => name.to_owned(),
    };
    Some(match session.online.as_ref()?.peer.status() {
        Status::Playing => format!("{} paused the game.", who(session.table()?.shown().paused_by?)),
        Status::Connecting => "Calling the server…".to_owned(),
        Status::WaitingForOpponent => "Waiting for someone to open the link.".to_owned(),
        Status::CatchingUp => "Catching up with the match…".to_owned(),
        Status::Awaiting(_, Presence::Here | Presence::Left) => {
            "Waiting for a slow connection…".to_owned()
        }
        Status::Awaiting(seat, Presence::Hidden) => {
            format!("{} has hidden the game. It goes on when they look again.", who(seat))
        }
        Status::Awaiting(seat, Presence::Disconnected) => {
            format!("{} has lost the connection. Their seat is being kept.", who(seat))
        }
        Status::Reconnecting => {
            "The server has been lost. Trying again; your replay is safe.".to_owned()
        }
        Status::Leaving => "Leaving the room…".to_owned(),
        Status::Ended(Ending::Deserted(seat)) => format!("{} left the room.", who(seat)),
        Status::Ended(ending) => {
            let reason = ending.to_string();
            let mut letters = reason.chars();
            format!("{}{}.", letters.next()?.to_uppercase(), letters.as_str())
        }
    })
}

/// Game time, as `1:05` or `2:01:05`.
pub fn clock(rules: RuleSet, ticks: u64) -> String {
    match ticks / u64::from(rules.ticks_per_second()) {
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
    }
}

pub fn speed(speed: f32) -> String {
    if speed < 0.25 { format!("×1/{}", 1.0 / speed) } else { format!("×{speed}") }
}
