//! What a room's maker decides, and what the players can ask for in play.

use serde::{Deserialize, Serialize};
use spacewar_rules::{Change, RuleSet, Score, Seat, Setting, Setup};

use crate::{Refusal, limits};

/// The seconds by which a player may run ahead of what it has heard. It covers a round trip of
/// 300 ms on each side of the server, with room for jitter and for the two clocks to differ.
const WINDOW: f64 = 0.7;

/// A room's game and pace, checked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "Written", try_from = "Written")]
pub struct Terms {
    setup: Setup,
    speed: f32,
    goal: Goal,
}

/// What ends a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// Nothing.
    Endless,
    /// A ship's winning this many rounds.
    Wins(u64),
    /// This many rounds.
    Rounds(u64),
}

impl Goal {
    pub(crate) fn is_reached(self, score: Score) -> bool {
        match self {
            Goal::Endless => false,
            Goal::Wins(needed) => score.wins.iter().any(|&wins| wins >= needed),
            Goal::Rounds(rounds) => score.round() > rounds,
        }
    }
}

impl Terms {
    /// `speed` is a multiple of the original's pace.
    pub fn new(setup: Setup, speed: f32, goal: Goal) -> Result<Terms, Refusal> {
        let (least, most) = limits::SPEEDS.into_inner();
        let reason = format!("a room's speed must be from {least} to {most}, not {speed}");
        Refusal::unless(limits::SPEEDS.contains(&speed), &reason)?;
        Ok(Terms { setup, speed, goal })
    }

    /// How the first match starts.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// A multiple of the original's pace.
    pub fn speed(&self) -> f32 {
        self.speed
    }

    /// What ends each match.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// Beats a second.
    pub fn rate(&self) -> f64 {
        f64::from(self.setup.rules().ticks_per_second()) * f64::from(self.speed)
    }

    /// The beats by which one track may be longer than the other, and after which an order takes effect.
    pub fn window(&self) -> u32 {
        ((WINDOW * self.rate()).ceil() as u32).max(4)
    }
}

/// Terms as they travel.
#[derive(Serialize, Deserialize)]
struct Written {
    rules: String,
    seed: u64,
    settings: Vec<String>,
    speed: f32,
    goal: Goal,
}

impl From<Terms> for Written {
    fn from(Terms { setup, speed, goal }: Terms) -> Written {
        let settings = setup.settings().iter().map(Setting::to_string).collect();
        Written { rules: setup.rules().to_string(), seed: setup.seed(), settings, speed, goal }
    }
}

impl TryFrom<Written> for Terms {
    type Error = Refusal;

    fn try_from(written: Written) -> Result<Terms, Refusal> {
        Refusal::unless(
            written.rules.len() <= limits::NAME_LETTERS,
            "no rule set has so long a name",
        )?;
        let mut setup = Setup::new(written.rules.parse()?).with_seed(written.seed)?;
        for text in &written.settings {
            setup.set(read_setting(setup.rules(), text)?);
        }
        Terms::new(setup, written.speed, written.goal)
    }
}

fn read_setting(rules: RuleSet, text: &str) -> Result<Setting, Refusal> {
    Refusal::unless(text.len() <= limits::SETTING_BYTES, "a setting was too long")?;
    let (name, value) = text.split_once('=').unwrap_or((text, ""));
    Ok(rules.parameter(name)?.parse(value)?)
}

/// Something other than controls that a player asks for. Everyone carries it out on the same beat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    /// Halts the game.
    Pause,
    /// Lets it go on, whoever halted it.
    Resume,
    /// Ends the round as it stands.
    NextRound,
    /// Starts another match, once both have asked.
    Rematch,
    /// `NAME=VALUE`. Only the room's maker may.
    Set(String),
    /// Makes a sun at x and y. Only the room's maker may.
    MakeSun(i64, i64),
}

impl From<Change> for Order {
    fn from(change: Change) -> Order {
        match change {
            Change::Set(setting) => Order::Set(setting.to_string()),
            Change::Restart => Order::NextRound,
            Change::MakeSun { x, y } => Order::MakeSun(x, y),
        }
    }
}

impl Order {
    /// Its change to the rules, if it makes one and the seat may.
    pub(crate) fn rule_change(
        &self,
        rules: RuleSet,
        seat: Seat,
    ) -> Result<Option<Change>, Refusal> {
        let change = match *self {
            Order::Set(ref text) => Change::Set(read_setting(rules, text)?),
            Order::MakeSun(x, y) => Change::MakeSun { x, y },
            _ => return Ok(None),
        };
        Refusal::unless(seat == Seat::First, "only the room's maker can change the rules")?;
        Ok(Some(change))
    }
}
