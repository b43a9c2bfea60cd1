//! The parameter panel, whose sliders and switches act on the live game.

use egui::{Align2, Rect, Stroke, TextEdit, pos2, vec2};
use spacewar_rules::{Applies, Change, Domain, Parameter, PerShip, Seat, Setup, Value};

use super::{Page, heading};
use crate::input::Intent;
use crate::presets;
use crate::window::Window;
use crate::window::menu::{INSET, Menu, cycle};
use crate::window::slider::Scale;
use crate::window::theme::{self, BODY, BRIGHT, DIM, FLASH, GLOW, RULE, SMALL, TEXT};

/// The heights of a parameter's name and of its slider.
const NAME_LINE: f32 = 30.0;
const TRACK_LINE: f32 = 20.0;

/// The parameters that begin a group, with its title.
const GROUPS: [(&str, &str); 6] = [
    ("torpedoes", "The listing's first page"),
    ("angular-momentum", "Sense switches"),
    ("ship-acceleration", "The program's variables"),
    ("viscosity", "Our additions"),
    ("maxhpos", "The field"),
    ("screen-size", "The field"),
];

impl Window {
    pub(super) fn parameters_page(&mut self, menu: &mut Menu) {
        if self.machine.session.online.is_none() {
            menu.switch("Game runs meanwhile", &mut self.runs_under_panel, "");
        }
        self.preset_row(menu);
        let rules = self.machine.session.rules();
        if self.kiosk.is_none() && menu.action("Save as a preset", "") {
            self.pages.open(Page::SavePreset);
        }
        if menu.action("Reset all", "") {
            self.adopt(&Setup::new(rules));
        }
        for parameter in rules.parameters() {
            if let Some((_, title)) = GROUPS.iter().find(|group| group.0 == parameter.name) {
                menu.gap();
                menu.gap();
                menu.indented(|ui| ui.label(theme::text(title.to_uppercase(), SMALL, FLASH)));
                menu.gap();
            }
            let (value, pending) =
                (self.machine.session.value(parameter), self.machine.session.is_pending(parameter));
            let changed = match value {
                Value::HalfWaves(half_waves) => half_wave_rows(menu, parameter, half_waves),
                _ => row(
                    menu,
                    &Row {
                        parameter,
                        name: &parameter.name,
                        value,
                        default: parameter.default,
                        pending,
                    },
                ),
            };
            let applied =
                changed.map(|value| self.machine.apply(Change::Set(parameter.accept(value)?)));
            if let Some(Err(refusal)) = applied {
                self.captions.warn(refusal.to_string());
            }
        }
    }

    pub(super) fn save_preset_page(&mut self, menu: &mut Menu) {
        heading(menu, "Save a preset");
        menu.indented(|ui| {
            let label = ui.label(theme::text("Name", SMALL, DIM));
            let field = TextEdit::singleline(&mut self.preset_name)
                .char_limit(24)
                .margin(6)
                .return_key(None);
            ui.add(field.desired_width(f32::INFINITY)).labelled_by(label.id).request_focus();
        });
        menu.gap();
        let taken =
            self.presets.iter().any(|preset| preset.name == presets::spelling(&self.preset_name));
        if menu.action(
            if taken { "Replace it" } else { "Save" },
            "It will be offered with this machine's presets.",
        ) {
            let setup = self.machine.session.setup();
            match presets::save(self.machine.host.store(), &self.preset_name, &setup, taken) {
                Ok(name) => {
                    self.captions.announce(format!("Saved as {name}"));
                    self.chosen_preset = name;
                    self.read_presets();
                    self.pages.back();
                }
                Err(failure) => self.captions.warn(format!("{failure:#}")),
            }
        }
        self.back_row(menu);
    }
}

struct Row<'a> {
    parameter: &'static Parameter,
    name: &'a str,
    value: Value,
    default: Value,
    pending: bool,
}

/// A row for each ship. One with no tone of its own has the bell's.
fn half_wave_rows(
    menu: &mut Menu,
    parameter: &'static Parameter,
    mut half_waves: PerShip<Option<i64>>,
) -> Option<Value> {
    let Value::HalfWaves(defaults) = parameter.default else { return None };
    let shown = |own: Option<i64>| {
        Value::Integer(
            own.unwrap_or(spacewar_rules::lisp_machine::BELL.half_wave.as_micros() as i64),
        )
    };
    let mut changed = None;
    for seat in Seat::BOTH {
        let name = &format!("{} {}", parameter.name, parameter.rules.ship_name(seat));
        let (value, default) = (shown(half_waves[seat]), shown(defaults[seat]));
        if let Some(Value::Integer(new)) =
            row(menu, &Row { parameter, name, value, default, pending: false })
        {
            half_waves[seat] = Some(new);
            changed = Some(Value::HalfWaves(half_waves));
        }
    }
    changed
}

/// Shows one parameter, and gives the value that it is asked to take.
fn row(menu: &mut Menu, &Row { parameter, name, value, default, pending }: &Row) -> Option<Value> {
    let scale = Scale::of(parameter).zip(value.number());
    let width = menu.ui.available_width() - 2.0 * INSET;
    let meaning = menu.ui.painter().layout(meaning(parameter), theme::font(SMALL), DIM, width);
    let above_meaning = NAME_LINE + if scale.is_some() { TRACK_LINE } else { 0.0 };
    let (response, intent) = menu.custom_row(name, above_meaning + meaning.size().y + 10.0);
    let (painter, inner) = (menu.ui.painter(), response.rect.shrink2(vec2(INSET, 0.0)));
    painter.galley(inner.min + vec2(0.0, above_meaning), meaning, DIM);

    let (level, changed) = (inner.top() + NAME_LINE / 2.0 + 2.0, value != default);
    let text = |x, align, words: &str, size, colour| {
        painter.text(pos2(x, level), align, words, theme::font(size), colour)
    };
    let named =
        text(inner.left(), Align2::LEFT_CENTER, name, BODY, if changed { GLOW } else { TEXT });
    let shown = text(
        inner.right(),
        Align2::RIGHT_CENTER,
        &spelt(value),
        BODY,
        if changed { GLOW } else { BRIGHT },
    );
    let reset =
        changed.then(|| text(shown.left() - 10.0, Align2::RIGHT_CENTER, "reset", SMALL, FLASH));
    if pending {
        text(named.right() + 10.0, Align2::LEFT_CENTER, "next round", SMALL, DIM);
    }

    let clicked = response.interact_pointer_pos().filter(|_| response.clicked());
    if clicked.zip(reset).is_some_and(|(at, reset)| reset.expand(8.0).contains(at)) {
        return Some(default);
    }
    let direction = intent.and_then(Intent::direction);
    let Some((scale, number)) = scale else {
        let states = [Value::Boolean(false), Value::Boolean(true), Value::Corner];
        let states = &states[..if parameter.domain == Domain::SunPolicy { 3 } else { 2 }];
        let steps =
            direction.or((clicked.is_some() || intent == Some(Intent::Confirm)).then_some(1))?;
        return Some(*cycle(states, &value, steps));
    };

    let track = Rect::from_min_size(
        inner.min + vec2(0.0, NAME_LINE),
        vec2(inner.width(), TRACK_LINE - 4.0),
    );
    let along =
        |number| pos2(track.left() + track.width() * scale.place(number) as f32, track.center().y);
    painter.hline(track.x_range(), track.center().y, Stroke::new(3.0, RULE));
    let home = along(default.number()?);
    painter.vline(home.x, home.y - 5.0..=home.y + 5.0, Stroke::new(1.0, DIM));
    painter.line_segment([home, along(number)], Stroke::new(3.0, GLOW));
    painter.circle_filled(along(number), 6.0, if changed { GLOW } else { FLASH });

    let dragged = menu
        .ui
        .interact(track.expand(4.0), response.id.with("track"), egui::Sense::DRAG)
        .interact_pointer_pos();
    let asked = match (dragged, direction) {
        (Some(at), _) => scale.value(f64::from((at.x - track.left()) / track.width())),
        (_, Some(direction)) => scale.nudged(number, direction),
        _ => return (intent == Some(Intent::Confirm) && changed).then_some(default),
    };
    (asked != number).then(|| scale.as_value(asked))
}

fn meaning(Parameter { meaning, unit, applies, .. }: &Parameter) -> String {
    let unit = if unit.is_empty() { String::new() } else { format!(" [{unit}]") };
    let when = if matches!(applies, Applies::AtOnce | Applies::Never) {
        String::new()
    } else {
        format!(" From the {applies}.")
    };
    format!("{meaning}{unit}{when}")
}

fn spelt(value: Value) -> String {
    match value {
        Value::Boolean(on) => if on { "‹ On ›" } else { "‹ Off ›" }.to_owned(),
        Value::Corner => "‹ Corner ›".to_owned(),
        Value::Integer(number) if number.abs() >= 100_000_000 => format!("{:e}", number as f64),
        number => number.to_string(),
    }
}
