//! The syllabus.

use spacewar_rules::{RuleSet, Setup};

use crate::Attempt;
use crate::drills::{Drill, Escape, Intercept, Orbit, Stop, Swing, Target};

/// One lesson: a game and a goal.
#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    /// A stable identifier, in lower case.
    pub name: &'static str,
    /// As shown in a menu.
    pub title: &'static str,
    /// Shown before the start.
    pub briefing: &'static str,
    /// Groups of parameters that differ from the classic game's.
    values: &'static [Values],
    drill: Drill,
}

type Values = &'static [(&'static str, &'static str)];

/// Nothing collides, so the wedge cannot get in the way.
const UNDISTURBED: Values =
    &[("collision-radius", "0"), ("hyperspace-jumps", "0"), ("turn-rate", "5")];
/// Empty space, fine aim and targets of twice the size.
const RANGE: Values = &[
    ("no-star", "true"),
    ("turn-rate", "3"),
    ("collision-radius", "6144"),
    ("collision-corner", "3072"),
];
/// Neither ship can move, and a slow torpedo has just the reach to cross between them.
const STRANDED: Values = &[("fuel", "0"), ("torpedo-speed-shift", "5"), ("torpedo-life", "345")];

/// The lessons, in the order in which they are best taken.
pub static LESSONS: [Lesson; 6] = [
    Lesson {
        name: "stop",
        title: "Turn, thrust and stop",
        briefing: "You fly the needle, at the upper right: {left} and {right} turn it and {thrust} \
            pushes it forward. Nothing slows you in space, so to stop you must turn round and \
            thrust the other way. Park in the ring.",
        values: &[UNDISTURBED, &[("no-star", "true"), ("thrust-shift", "3"), ("fuel", "16384")]],
        drill: Drill::Stop(Stop::START),
    },
    Lesson {
        name: "orbit",
        title: "Reach a stable orbit",
        briefing: "The sun pulls you in, and the cure is to go sideways. Turn side-on to it, burn \
            until your dotted path clears the ring, then let go. The players of 1962 called this \
            the CBS opening.",
        values: &[UNDISTURBED],
        drill: Drill::Orbit(Orbit::START),
    },
    Lesson {
        name: "swing",
        title: "Swing round the sun",
        briefing: "A close pass turns you round at high speed, for no fuel. Burn until your dotted \
            path runs between the two rings, then let the sun do the rest.",
        values: &[UNDISTURBED, &[("thrust-shift", "3")]],
        drill: Drill::Swing(Swing::START),
    },
    Lesson {
        name: "target",
        title: "Hit a moving target",
        briefing: "A torpedo takes time to arrive, so aim where the wedge is going to be. The ring \
            marks the place. Point at it and press {fire}.",
        values: &[
            RANGE,
            &[("hyperspace-jumps", "0"), ("torpedoes", "12"), ("reload-ticks", "24")],
            &[("thrust-shift", "3"), ("torpedo-speed-shift", "3"), ("torpedo-life", "96")],
        ],
        drill: Drill::Target(Target::START),
    },
    Lesson {
        name: "intercept",
        title: "Stop a torpedo with a torpedo",
        briefing: "Your tank is empty and the wedge is about to fire. Torpedoes destroy each \
            other, so point at the one that is coming and press {fire}.",
        values: &[RANGE, STRANDED, &[("hyperspace-jumps", "0"), ("torpedoes", "8")]],
        drill: Drill::Intercept(Intercept),
    },
    Lesson {
        name: "hyperspace",
        title: "Escape through hyperspace",
        briefing: "Hyperspace is the last resort: you vanish, and come back somewhere else. In a \
            real fight each jump is likelier to kill you, so never waste one. Wait until the \
            torpedo is inside the ring, then press {hyperspace}.",
        // The jump outlasts the torpedo and cannot reach the wedge, so luck plays no part.
        values: &[
            RANGE,
            STRANDED,
            &[("hyperspace-ticks", "80"), ("hyperspace-distance-shift", "7")],
            &[("hyperspace-risk", "0"), ("breakout-ticks", "32"), ("torpedoes", "2")],
        ],
        drill: Drill::Escape(Escape::START),
    },
];

impl Lesson {
    /// The game to play it in, which is the same every time.
    pub fn setup(&self) -> Setup {
        let mut setup = Setup::new(RuleSet::Pdp1).with_derived_seed(1962);
        setup.extend(self.values.iter().copied().flatten().map(|(name, value)| {
            let setting = RuleSet::Pdp1.parameter(name).and_then(|known| known.parse(value));
            setting.expect("a test starts every lesson")
        }));
        setup
    }

    /// A fresh try, for a game just started from [`Lesson::setup`].
    pub fn attempt(&self) -> Attempt {
        Attempt::new(self.drill, &self.setup().start())
    }
}
