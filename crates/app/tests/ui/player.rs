//! A person at the window, and the platform under it.

use std::cell::RefCell;
use std::collections::HashMap;
use std::io::{self, Write};
use std::rc::Rc;
use std::time::Duration;

use egui::{Event, Key, Modifiers, Shape};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use spacewar::host::{Button, Export, Host, PadReading, Server, Store};
use spacewar::machine::Machine;
use spacewar::session::Session;
use spacewar::window::Window;
use spacewar_film::Format;
use spacewar_net::{Address, Dial};
use spacewar_rules::{Game, RuleSet, Setup, Tone};
use spacewar_timeline::Timeline;

const FRAMES_PER_SECOND: f32 = 20.0;

/// Seconds enough for a round to get going.
pub const NOTICE: f32 = 1.5;

#[derive(Default)]
pub struct Heard {
    pub tones: Vec<Tone>,
    pub finished_matches: Vec<Game>,
    pub replays: Vec<String>,
    pub exports: Vec<Vec<u8>>,
    pub documents: HashMap<String, String>,
    pub pads: Vec<PadReading>,
}

struct Mock(Rc<RefCell<Heard>>);

impl Host for Mock {
    fn sound(&mut self, tone: Tone, _: f32) {
        self.0.borrow_mut().tones.push(tone);
    }

    fn keep(&mut self, timeline: &Timeline, over: bool) -> anyhow::Result<()> {
        self.0.borrow_mut().replays.extend(over.then(|| timeline.replay().to_string()));
        self.0.borrow_mut().finished_matches.extend(over.then(|| timeline.game().clone()));
        Ok(())
    }

    fn pads(&mut self) -> Vec<PadReading> {
        std::mem::take(&mut self.0.borrow_mut().pads)
    }

    fn entropy(&mut self) -> u64 {
        1962
    }

    fn now(&self) -> Duration {
        Duration::ZERO
    }

    fn dial(&self, _: &Address) -> anyhow::Result<Dial> {
        anyhow::bail!("there is no network")
    }

    fn server(&mut self) -> anyhow::Result<Server> {
        anyhow::bail!("there is no network")
    }

    fn open(&self, name: &str, _: usize) -> anyhow::Result<String> {
        Ok(self.0.borrow().replays[name.parse::<usize>()?].clone())
    }

    fn replays(&self) -> anyhow::Result<Vec<String>> {
        Ok((0..self.0.borrow().replays.len()).rev().map(|number| number.to_string()).collect())
    }

    fn export(&self, _: Format) -> anyhow::Result<Box<dyn Export>> {
        Ok(Box::new(Download(Vec::new(), self.0.clone())))
    }

    fn store(&self) -> &dyn Store {
        self
    }
}

struct Download(Vec<u8>, Rc<RefCell<Heard>>);

impl Write for Download {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Export for Download {
    fn keep(self: Box<Self>) -> anyhow::Result<String> {
        self.1.borrow_mut().exports.push(self.0);
        Ok("the file".to_owned())
    }
}

impl Store for Mock {
    fn locate(&self, name: &str) -> String {
        name.to_owned()
    }

    fn read(&self, name: &str) -> anyhow::Result<String> {
        Ok(self.0.borrow().documents.get(name).cloned().unwrap_or_default())
    }

    fn update(
        &self,
        name: &str,
        edit: &dyn Fn(&str) -> anyhow::Result<String>,
    ) -> anyhow::Result<()> {
        let text = edit(&self.read(name)?)?;
        self.0.borrow_mut().documents.insert(name.to_owned(), text);
        Ok(())
    }
}

pub struct Player {
    pub harness: Harness<'static, Option<Window>>,
    pub host: Rc<RefCell<Heard>>,
}

impl Player {
    /// At the title page.
    pub fn new(rules: RuleSet) -> Player {
        Player::with(rules, "", false)
    }

    /// With a settings file, and perhaps at a kiosk.
    pub fn with(rules: RuleSet, settings: &str, kiosk: bool) -> Player {
        let documents = HashMap::from([("settings.toml".to_owned(), settings.to_owned())]);
        let host = Rc::new(RefCell::new(Heard { documents, ..Heard::default() }));
        let mut start = Some(
            Machine::asked_for(Box::new(Mock(host.clone())), Setup::new(rules), true, None, kiosk)
                .sealed(),
        );
        let harness = Harness::builder()
            .with_size([1000.0, 700.0])
            .with_step_dt(1.0 / FRAMES_PER_SECOND)
            .build_ui_state(
                move |ui, window: &mut Option<Window>| match (window, start.take()) {
                    (Some(window), _) => window.show(ui),
                    (window, start) => {
                        *window = start.map(|machine| Window::new(ui.ctx(), machine))
                    }
                },
                None,
            );
        Player { harness, host }
    }

    /// In a match against another person.
    pub fn playing(rules: RuleSet) -> Player {
        let mut player = Player::new(rules);
        player.click("Two players");
        player.wait(NOTICE);
        player
    }

    pub fn session(&self) -> &Session {
        &self.harness.state().as_ref().unwrap().machine().session
    }

    pub fn game(&self) -> &Game {
        self.session().game()
    }

    /// Types a line and Enter as a keyboard does, all within one frame.
    pub fn type_line(&mut self, text: &str) {
        for letter in text.chars().map(String::from) {
            let key = Key::from_name(&letter);
            key.into_iter().for_each(|key| self.key(key, true));
            self.harness.input_mut().events.push(Event::Text(letter));
            key.into_iter().for_each(|key| self.key(key, false));
        }
        self.tap(&[Key::Enter]);
    }

    pub fn key(&mut self, key: Key, pressed: bool) {
        let event = Event::Key {
            key,
            physical_key: Some(key),
            pressed,
            repeat: false,
            modifiers: Modifiers::NONE,
        };
        self.harness.input_mut().events.push(event);
    }

    pub fn tap(&mut self, keys: &[Key]) {
        for &key in keys {
            self.key(key, true);
            self.key(key, false);
            self.harness.run_steps(2);
        }
    }

    /// Has a pad hold just these buttons, or with `None` pulls it out.
    pub fn pad(&mut self, pad: usize, held: Option<&[Button]>) {
        self.host.borrow_mut().pads.push(PadReading { pad, held: held.map(Vec::from) });
        self.harness.run_steps(2);
    }

    pub fn push(&mut self, pad: usize, buttons: &[Button]) {
        for &button in buttons {
            self.pad(pad, Some(&[button]));
            self.pad(pad, Some(&[]));
        }
    }

    pub fn click(&mut self, label: &str) {
        self.harness.get_by_label(label).click();
        self.harness.run_steps(3);
    }

    pub fn wait(&mut self, seconds: f32) {
        self.harness.run_steps((seconds * FRAMES_PER_SECOND) as usize);
    }

    /// All the text in the last frame, a line to each piece.
    pub fn screen(&self) -> String {
        let texts =
            self.harness.output().shapes.iter().filter_map(|clipped| match &clipped.shape {
                Shape::Text(text) => Some(format!("{}\n", text.galley.text())),
                _ => None,
            });
        texts.collect()
    }

    #[track_caller]
    pub fn sees(&self, text: &str) {
        let screen = self.screen();
        assert!(screen.contains(text), "{text:?} is not in:\n{screen}");
    }
}
