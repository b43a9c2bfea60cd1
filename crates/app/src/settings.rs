//! The settings file, which holds the preferences and the user's own presets. People edit it, so a
//! change rewrites only its own line, and a file with a mistake in it is never written at all.

use anyhow::{Context, Result, bail, ensure};
use egui::Key;
use spacewar_pilots::Kind;
use spacewar_rules::{Seat, names};
use toml::{Table, Value};
use toml_edit::{DocumentMut, Item};

use crate::host::Store;
use crate::input::Button;
use crate::preferences::{Path, Preferences, SPEEDS, TEXT_SIZES};
use crate::{document, presets};

const SETTINGS: &str = "settings.toml";
const PRESETS: &str = "presets";
const CONTROLS: [&str; 5] = ["left", "right", "thrust", "fire", "hyperspace"];

/// One preference, and so how it is read and written.
enum Field<'a> {
    Switch(&'a mut bool),
    /// With its least and its most.
    Percent(&'a mut u32, u32, u32),
    Speed(&'a mut f32),
    /// 0 is an endless match.
    Wins(&'a mut Option<u64>),
    Path(&'a mut Path),
    Pilot(&'a mut Kind),
    Key(&'a mut Key),
    Button(&'a mut Button),
}

/// Each preference with its section and its name.
fn fields(it: &mut Preferences) -> Vec<(&'static str, &'static str, Field<'_>)> {
    let mut fields = vec![
        ("play", "speed", Field::Speed(&mut it.speed)),
        ("play", "uneven-pace", Field::Switch(&mut it.uneven_pace)),
        ("play", "opponent", Field::Pilot(&mut it.opponent)),
        ("play", "wins", Field::Wins(&mut it.wins_needed)),
        (
            "display",
            "text-size",
            Field::Percent(&mut it.text_size, TEXT_SIZES[0], TEXT_SIZES[TEXT_SIZES.len() - 1]),
        ),
        ("display", "reduced-motion", Field::Switch(&mut it.reduced_motion)),
        ("display", "smooth", Field::Switch(&mut it.look.smooth)),
        ("display", "flicker", Field::Switch(&mut it.look.flicker)),
        ("display", "dark", Field::Switch(&mut it.look.dark)),
        ("display", "status", Field::Switch(&mut it.status)),
        ("display", "path", Field::Path(&mut it.path)),
        ("sound", "volume", Field::Percent(&mut it.volume, 0, 100)),
        ("sound", "pdp1", Field::Switch(&mut it.pdp1_sounds)),
    ];
    for (seat, keys) in Seat::BOTH.into_iter().zip(&mut it.controls.keys.0) {
        let section = ["first-ship", "second-ship"][seat as usize];
        fields.extend(
            CONTROLS.into_iter().zip(keys).map(|(name, key)| (section, name, Field::Key(key))),
        );
    }
    fields.extend(
        CONTROLS
            .into_iter()
            .zip(&mut it.controls.buttons)
            .map(|(name, button)| ("gamepad", name, Field::Button(button))),
    );
    fields
}

impl Field<'_> {
    fn text(&self) -> String {
        match self {
            Field::Switch(on) => on.to_string(),
            Field::Percent(percent, ..) => percent.to_string(),
            Field::Speed(speed) => speed.to_string(),
            Field::Wins(wins) => wins.unwrap_or(0).to_string(),
            Field::Path(path) => format!("{:?}", presets::spelling(path.name())),
            Field::Pilot(pilot) => format!("{:?}", pilot.name()),
            Field::Key(key) => format!("{:?}", key.name()),
            Field::Button(button) => format!("{:?}", button.name()),
        }
    }

    /// Quotation marks round a number or a truth make no difference.
    fn read(&mut self, value: &Value) -> Result<()> {
        let text = value.as_str().map_or(value.to_string(), |text| text.trim().to_owned());
        let number = |least: f64, most: f64, whole: bool| {
            let number = text
                .parse::<f64>()
                .ok()
                .filter(|it| (least..=most).contains(it) && (!whole || it.fract() == 0.0));
            number.with_context(|| {
                format!(
                    "it must be a {}number from {least} to {most}, not {text:.40}",
                    if whole { "whole " } else { "" }
                )
            })
        };
        match self {
            Field::Switch(on) => {
                **on = text
                    .to_lowercase()
                    .parse()
                    .ok()
                    .with_context(|| format!("it must be true or false, not {text:.40}"))?
            }
            Field::Percent(percent, least, most) => {
                **percent = number((*least).into(), (*most).into(), true)? as u32
            }
            Field::Speed(speed) => {
                **speed = number(SPEEDS[0].into(), SPEEDS[SPEEDS.len() - 1].into(), false)? as f32
            }
            Field::Wins(wins) => {
                **wins = Some(number(0.0, 1000.0, true)? as u64).filter(|&wins| wins > 0)
            }
            Field::Path(path) => {
                let paths = Path::ALL.map(|path| (path, presets::spelling(path.name())));
                **path =
                    names::find("choice", &presets::spelling(&text), &paths, |path| &path.1)?.0;
            }
            Field::Pilot(pilot) => **pilot = text.parse()?,
            Field::Key(key) => {
                let keys =
                    Vec::from_iter(Key::ALL.iter().map(|&key| (key, key.name().to_lowercase())));
                **key = Key::from_name(&text).map_or_else(
                    || names::find("key", &text, &keys, |key| &key.1).map(|key| key.0),
                    Ok,
                )?;
                ensure!(**key != Key::Escape, "Escape is kept for the menu");
            }
            Field::Button(button) => {
                **button =
                    names::find("button", &text, &Button::ALL[..Button::Start as usize], |it| it.1)?
                        .0
            }
        }
        Ok(())
    }
}

/// What the file holds.
#[derive(Default)]
pub struct Settings {
    pub preferences: Preferences,
    pub presets: Vec<spacewar_rules::Preset>,
}

pub fn load(store: &dyn Store) -> Result<Settings> {
    parse(&store.read(SETTINGS)?).with_context(|| store.locate(SETTINGS))
}

fn parse(text: &str) -> Result<Settings> {
    let (mut settings, mut seen) = (Settings::default(), Vec::new());
    let mut fields = fields(&mut settings.preferences);
    let sections = Vec::from_iter(fields.iter().map(|field| field.0).chain([PRESETS]));
    for (section, contents) in document::parse::<Table>(text)? {
        let section = *names::find("section", &section, &sections, |name| name)?;
        ensure!(!seen.contains(&(section, "")), "there are two sections named {section}");
        seen.push((section, ""));
        let Value::Table(contents) = contents else {
            bail!("{section} must be a table, written [{section}]")
        };
        if section == PRESETS {
            presets::read(&contents, &mut settings.presets)?;
            continue;
        }
        let places = Vec::from_iter(
            fields
                .iter()
                .enumerate()
                .filter(|it| it.1.0 == section)
                .map(|(place, field)| (place, field.1)),
        );
        for (name, value) in contents {
            let &(place, name) =
                names::find(&format!("setting in [{section}]"), &name, &places, |it| it.1)?;
            ensure!(!seen.contains(&(section, name)), "{name} is in [{section}] twice");
            seen.push((section, name));
            fields[place].2.read(&value).with_context(|| format!("{name} in [{section}]"))?;
        }
    }
    drop(fields);
    Ok(settings)
}

/// Writes what differs between two sets of preferences, so that another copy of the game loses none
/// of its own changes, and whatever the file lacks, so that people can see what there is to edit.
pub fn save(store: &dyn Store, before: &Preferences, after: &Preferences) -> Result<()> {
    edit(store, |_, root| {
        for (old, (section, name, new)) in
            fields(&mut before.clone()).iter().zip(fields(&mut after.clone()))
        {
            let item = entry(entry(root, section), name);
            if old.2.text() != new.text() || !item.is_value() {
                let mut value: toml_edit::Value = new.text().parse()?;
                *value.decor_mut() =
                    item.as_value().map(|old| old.decor().clone()).unwrap_or_default();
                *item = Item::Value(value);
            }
        }
        Ok(())
    })
}

/// Changes the presets' section, given those that it has.
pub fn edit_presets(
    store: &dyn Store,
    change: impl Fn(Settings, &mut Item) -> Result<()>,
) -> Result<()> {
    edit(store, |settings, root| change(settings, entry(root, PRESETS)))
}

fn edit(store: &dyn Store, change: impl Fn(Settings, &mut Item) -> Result<()>) -> Result<()> {
    store.update(SETTINGS, &|text| {
        let settings = parse(text).with_context(|| store.locate(SETTINGS))?;
        let mut document: DocumentMut = text.parse()?;
        change(settings, document.as_item_mut()).map(|()| document.to_string())
    })
}

/// The entry of a table whose key is `name` in any case, made if need be.
pub fn entry<'a>(table: &'a mut Item, name: &str) -> &'a mut Item {
    if let Some(inline) = table.as_inline_table() {
        *table = Item::Table(inline.clone().into_table());
    }
    let keys = table.as_table().into_iter().flat_map(toml_edit::Table::iter).map(|(key, _)| key);
    let key =
        keys.into_iter().find(|key| presets::spelling(key) == name).unwrap_or(name).to_owned();
    let mut unwritten = toml_edit::Table::new();
    unwritten.set_implicit(true);
    table[&key].or_insert(Item::Table(unwritten))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::desktop::files::Folder;

    fn holding(text: &str) -> (tempfile::TempDir, Folder) {
        let home = tempfile::tempdir().unwrap();
        std::fs::write(home.path().join(SETTINGS), text).unwrap();
        let store = Folder(Some(home.path().to_owned()));
        (home, store)
    }

    #[test]
    fn the_settings_of_release_0_1_open_whole() {
        let text = include_str!("../tests/released/0.1/settings.toml");
        let Settings { mut preferences, presets } = parse(text).unwrap();
        let (_home, store) = holding("");
        save(&store, &Preferences::default(), &preferences).unwrap();
        assert_eq!(load(&store).unwrap().preferences, preferences);
        for ((_, name, read), usual) in
            fields(&mut preferences).iter().zip(fields(&mut Preferences::default()))
        {
            assert!(
                text.contains(&format!("{name} = {}\n", read.text()))
                    && read.text() != usual.2.text(),
                "{name}"
            );
        }
        assert_eq!(format!("{:?}", presets[0].setup.settings()), "[torpedoes=200, reload-ticks=9]");
    }

    #[test]
    fn saving_keeps_the_users_spelling_comments_and_later_edits() {
        let (_home, store) = holding(
            "\u{feff}# Mine\r\n[Sound]\r\nVOLUME = '30' # quiet\r\n[first_ship]\r\nFire = 'shiftleft'\r\n",
        );
        save(
            &store,
            &Preferences::default(),
            &Preferences { volume: 20, ..Preferences::default() },
        )
        .unwrap();
        assert!(store.read(SETTINGS).unwrap().contains("# Mine\n[Sound]\nVOLUME = 20 # quiet\n"));
        assert_eq!(load(&store).unwrap().preferences.controls.keys[Seat::First][3], Key::ShiftLeft);
    }

    #[test]
    fn a_broken_file_is_explained_and_never_written() {
        for (text, complaint) in [
            ("[play\n", "line 1"),
            ("[play]\nspeed = 9", "speed in [play]: it must be a number from 0.25 to 4, not 9"),
            ("[sound]\nvolum = 9", "the nearest is \"volume\""),
            ("[sound]\nvolume = 9\nVolume = 8", "twice"),
            ("[sound]\n[Sound]", "two sections"),
            ("[first-ship]\nfire = 'Esc'", "kept for the menu"),
            ("[presets.pdp1.x]\nfuel = -1", "fuel must be"),
        ] {
            let (_home, store) = holding(text);
            let failure = format!(
                "{:#}",
                save(&store, &Preferences::default(), &Preferences::default()).unwrap_err()
            );
            assert!(
                failure.contains(complaint) && store.read(SETTINGS).unwrap() == text,
                "{failure}"
            );
        }
    }
}
