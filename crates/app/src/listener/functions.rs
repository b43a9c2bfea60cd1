//! The game's functions: its lifecycle, and ours for experiments.

use spacewar_display::Monitor;
use spacewar_lisp::{Console, Error, Result, Topic, Value};
use spacewar_rules::{Change, Controls, PerShip, RuleSet, Rules, Setup};

use super::variables::{seat_named, to_lisp};
use super::{CHANGE_COST, World, help, lisp_error, loading, switches};
use crate::machine::Machine;
use crate::players::TWO_HUMANS;
use crate::session::{Process, Purpose};
use crate::{introduction, presets};

/// Lisp steps charged for reading the state of one body.
const STATE_COST: u64 = 50;
/// Lisp steps charged for what may write a file: a new session, or a saved preset.
const SESSION_COST: u64 = 500_000;

/// Ticks that one `step` may ask for.
const MOST_STEPPED: u64 = 100_000;

/// What a function is called with. It has only as many arguments as its parameters allow.
struct Call<'a, 'w> {
    world: &'a mut World<'w>,
    name: &'a str,
    arguments: &'a [Value],
    console: &'a mut Console,
}

type Function = (&'static str, &'static str, &'static str, fn(&mut Call) -> Result<Value>);

#[rustfmt::skip]
const ALL: [Function; 20] = [
    ("SPACEWAR", "", "Starts the game from a new round, abandoning this one.", |call| call.restart(Process::Running)),
    ("INIT", "", "Sets up a new round, and leaves a still picture of it.", |call| call.restart(Process::Frozen)),
    ("STOP-SPACEWAR", "", "Hides every body and halts the game.", |call| call.halt_or_go(Process::Stopped)),
    ("FREEZE", "", "Halts the game, leaving everything visible. Not on System 46.", |call| call.lacking_on_46()?.halt_or_go(Process::Frozen)),
    ("RESUME", "", "Lets a halted game go on. Not on System 46.", |call| call.lacking_on_46()?.halt_or_go(Process::Running)),
    ("INTRODUCTION", "", "Prints System 303's introduction.", introduce),
    ("MAKE-SUN", "x y", "Adds a Lisp Machine sun for the rest of the round. A dot is UPD units.", make_sun),
    ("RB", "", "System 46's switch register, in which a held switch reads 0.", |call| Ok(Value::Integer((!switches::to_mask(call.only_on(RuleSet::System46)?.machine().held)).into()))),
    ("DB", "mask", "System 46: flies both ships by a mask in which 1 means held, until given NIL.", force_switches),
    ("STEP", "&optional ticks first second", "Plays ticks at once, each ship holding letters such as \"LTF\", and gives the last one's number.", step),
    ("SHIP", "ship &optional field", "A ship's state as an alist, or one field of it: (ship 1 'x).", ship),
    ("SHIPS", "", "Both ships' states.", |call| to_value(&call.state()?["ships"])),
    ("STATE", "&optional field", "The whole game as an alist, or one field of it: (state 'torpedoes).", |call| field(&call.state()?, call.arguments.first())),
    ("PARAMETERS", "", "An alist of the parameters that differ from the defaults.", changed_parameters),
    ("PRESET", "&optional name", "Gives every parameter a preset's value. With no name, lists the presets.", preset),
    ("SAVE-PRESET", "name &optional replace", "Keeps the present parameters as a preset of your own.", save_preset),
    ("RULES", "&optional name", "Starts a new game of PDP1, SYSTEM46 or SYSTEM303. With no name, tells which this is.", change_rules),
    ("MAKE-PATHNAME", "&rest keywords-and-values", "Names a file of the Lisp Machine's, for LOAD.", |call| loading::make_pathname(call.arguments)),
    ("CLEAR-SCREEN", "", "Wipes the Listener's text in the window.", |call| { call.world.wishes.clear_screen = true; Ok(Value::Nil) }),
    ("HELP", "", "Tells what to try.", |call| { let text = help::text(call.rules()); call.console.write(&text).map(|()| true.into()) }),
];

pub fn topics() -> impl Iterator<Item = Topic> {
    ALL.iter().map(|&(name, parameters, meaning, _)| Topic {
        name: name.to_owned(),
        parameters: Some(parameters),
        meaning: meaning.to_owned(),
    })
}

pub fn call(
    world: &mut World,
    name: &str,
    arguments: &[Value],
    console: &mut Console,
) -> Option<Result<Value>> {
    let &(_, parameters, _, run) = ALL.iter().find(|function| function.0 == name)?;
    let checked = Topic::check_arguments(name, parameters, arguments.len());
    Some(checked.and_then(|()| run(&mut Call { world, name, arguments, console })))
}

/// Refuses what one end of a room cannot do alone.
fn offline(machine: &Machine) -> Result<()> {
    let refusal = || {
        Error::new(
            "an online game cannot be steered, stepped, stopped or replaced from the Listener",
        )
    };
    if machine.session.online.is_none() { Ok(()) } else { Err(refusal()) }
}

/// Begins a session that someone will play or experiment on.
pub fn begin(machine: &mut Machine, setup: Setup, console: &mut Console) -> Result<()> {
    offline(machine)?;
    console.spend(SESSION_COST)?;
    let (purpose, players) = match machine.session.purpose {
        Purpose::Demonstration | Purpose::Lesson => (Purpose::Match, TWO_HUMANS),
        same => (same, machine.session.players),
    };
    machine.begin(purpose, setup, players);
    Ok(())
}

pub fn restart(machine: &mut Machine, process: Process, console: &mut Console) -> Result<()> {
    if process != Process::Running {
        offline(machine)?;
    }
    console.spend(CHANGE_COST)?;
    if matches!(machine.session.purpose, Purpose::Demonstration | Purpose::Lesson) {
        begin(machine, machine.session.setup(), console)?;
    }
    machine.session.process = process;
    machine.apply(Change::Restart).map_err(Error::new)
}

impl Call<'_, '_> {
    fn machine(&mut self) -> &mut Machine {
        self.world.machine
    }

    fn rules(&self) -> RuleSet {
        self.world.machine.session.rules()
    }

    fn lacks(&self) -> Error {
        Error::new(format!("{} has no {}", self.rules().title(), self.name))
    }

    fn only_on(&mut self, rules: RuleSet) -> Result<&mut Self> {
        if self.rules() == rules { Ok(self) } else { Err(self.lacks()) }
    }

    fn lacking_on_46(&mut self) -> Result<&mut Self> {
        if self.rules() == RuleSet::System46 { Err(self.lacks()) } else { Ok(self) }
    }

    fn restart(&mut self, process: Process) -> Result<Value> {
        restart(self.world.machine, process, self.console).map(|()| true.into())
    }

    fn halt_or_go(&mut self, process: Process) -> Result<Value> {
        offline(self.machine())?;
        self.console.spend(CHANGE_COST)?;
        let hidden = matches!(self.machine().session.process, Process::Stopped | Process::Loaded);
        if !(hidden && process == Process::Frozen) {
            self.machine().set_process(process);
        }
        Ok(true.into())
    }

    fn bodies(&self) -> u64 {
        let mut bodies = 3;
        self.world.machine.session.game().each_torpedo(|_| bodies += 1);
        bodies
    }

    fn state(&mut self) -> Result<serde_json::Value> {
        self.console.spend(STATE_COST * self.bodies())?;
        serde_json::to_value(self.machine().session.game().state()).map_err(Error::new)
    }
}

fn introduce(call: &mut Call) -> Result<Value> {
    let machine = call.only_on(RuleSet::System303)?.machine();
    let lines = introduction::lines(&machine.bindings, machine.session.players, 72);
    lines.iter().try_for_each(|line| call.console.line(line)).map(|()| true.into())
}

fn make_sun(call: &mut Call) -> Result<Value> {
    let [x, y] = [0, 1].map(|place| call.arguments[place].real().map(|units| units.round() as i64));
    call.console.spend(CHANGE_COST)?;
    call.machine().apply(Change::MakeSun { x: x?, y: y? }).map_err(Error::new).map(|()| true.into())
}

fn force_switches(call: &mut Call) -> Result<Value> {
    offline(call.machine())?;
    let mask = &call.only_on(RuleSet::System46)?.arguments[0];
    let bits = || mask.integer().ok().and_then(|bits| u16::try_from(bits).ok());
    let bits = || bits().ok_or_else(|| Error::expected("NIL or a mask from 0 to #o177777", mask));
    call.machine().session.forced =
        if mask.is_nil() { None } else { Some(switches::from_mask(bits()?)) };
    Ok(mask.clone())
}

fn step(call: &mut Call) -> Result<Value> {
    /// Ticks between two reckonings of what a tick costs.
    const BATCH: u64 = 40;
    offline(call.machine())?;
    let asked = call.arguments.first().unwrap_or(&Value::Integer(1));
    let mut left =
        u64::try_from(asked.integer()?).map_err(|_| Error::expected("a count of ticks", asked))?;
    let held = |place| match call.arguments.get(place) {
        None | Some(Value::Nil) => Ok(Controls::NONE),
        Some(letters) => letters.text()?.parse().map_err(Error::new),
    };
    let controls = PerShip::new(held(1)?, held(2)?);
    if left > MOST_STEPPED {
        return Err(Error::new(format!("STEP plays at most {} ticks at a time", MOST_STEPPED)));
    }
    while left > 0 {
        if call.machine().session.timeline().is_full() {
            return Err(Error::new(format!(
                "the match has reached {} ticks",
                spacewar_timeline::MAX_TICKS
            )));
        }
        let (ticks, before) = (left.min(BATCH), call.machine().session.work_done());
        left -= ticks;
        let drawn = left < Monitor::MEMORY_TICKS as u64
            && call.machine().session.purpose != Purpose::Experiment;
        call.machine().step(ticks, controls, drawn);
        let work = call.machine().session.work_done() - before + if drawn { 10 * ticks } else { 0 };
        call.console.spend(2 * work * call.bodies())?;
    }
    Ok(Value::Integer(call.machine().session.game().tick() as i64))
}

fn ship(call: &mut Call) -> Result<Value> {
    let (rules, name) = (call.rules(), &call.arguments[0]);
    let names =
        spacewar_rules::Seat::BOTH.map(|seat| rules.ship_name(seat).to_uppercase()).join(" or ");
    let seat = seat_named(rules, name)
        .ok_or_else(|| Error::expected(&format!("a ship: 1, 2, {names}"), name))?;
    let ship = call.state()?["ships"][seat as usize].take();
    let wanted = call.arguments.get(1);
    // A ship that is away has no place, which is no mistake of the asker's.
    field(&ship, wanted)
        .or_else(|unknown| if ship["x"].is_null() { Ok(Value::Nil) } else { Err(unknown) })
}

fn field(state: &serde_json::Value, name: Option<&Value>) -> Result<Value> {
    let (Some(name), Some(fields)) = (name, state.as_object()) else { return to_value(state) };
    let fields = Vec::from_iter(fields);
    let found = spacewar_rules::names::find(
        "field",
        name.text()?.trim_start_matches(':'),
        &fields,
        |field| field.0,
    );
    to_value(found.map_err(Error::new)?.1)
}

/// An object becomes an alist, and a word a symbol.
fn to_value(json: &serde_json::Value) -> Result<Value> {
    use serde_json::Value as Json;
    let list = |items: Result<Vec<Value>>| Value::list(items?);
    match json {
        Json::Null => Ok(Value::Nil),
        &Json::Bool(truth) => Ok(truth.into()),
        Json::Number(number) => Ok(number
            .as_i64()
            .map(Value::Integer)
            .or(number.as_f64().map(Value::Real))
            .unwrap_or_default()),
        Json::String(word) => Ok(Value::symbol(word)),
        Json::Array(items) => list(items.iter().map(to_value).collect()),
        Json::Object(fields) => list(
            fields
                .iter()
                .map(|(name, value)| Value::cons(Value::symbol(name), to_value(value)?))
                .collect(),
        ),
    }
}

fn changed_parameters(call: &mut Call) -> Result<Value> {
    call.console.spend(CHANGE_COST)?;
    let setup = call.machine().session.setup();
    let pairs = setup.settings().iter().map(|it| {
        Value::cons(Value::symbol(&it.parameter().name), to_lisp(it.parameter(), it.value()))
    });
    Value::list(pairs.collect::<Result<Vec<_>>>()?)
}

fn preset(call: &mut Call) -> Result<Value> {
    call.console.spend(20 * CHANGE_COST)?;
    let (rules, store) = (call.rules(), call.world.machine.host.store());
    let Some(name) = call.arguments.first() else {
        return Value::list(
            presets::all(store, rules)
                .map_err(lisp_error)?
                .iter()
                .map(|it| Value::symbol(&it.name)),
        );
    };
    let preset = presets::find(store, rules, name.text()?).map_err(lisp_error)?;
    call.machine().adopt(&preset.setup).map_err(Error::new).map(|()| Value::symbol(&preset.name))
}

fn save_preset(call: &mut Call) -> Result<Value> {
    call.console.spend(SESSION_COST)?;
    let (machine, replace) =
        (&call.world.machine, call.arguments.get(1).is_some_and(|it| !it.is_nil()));
    let saved = presets::save(
        machine.host.store(),
        call.arguments[0].text()?,
        &machine.session.setup(),
        replace,
    );
    saved.map(|name| Value::symbol(&name)).map_err(lisp_error)
}

fn change_rules(call: &mut Call) -> Result<Value> {
    if let Some(name) = call.arguments.first() {
        begin(
            call.world.machine,
            Setup::new(name.text()?.parse().map_err(Error::new)?),
            call.console,
        )?;
    }
    Ok(Value::symbol(call.rules().name()))
}
