//! The platform, as a web page has it.

use std::cell::OnceCell;
use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use egui::Key;
use spacewar_film::Format;
use spacewar_net::{Address, Dial, Wire};
use spacewar_rules::Tone;
use spacewar_timeline::{Appender, Timeline};
use web_time::Instant;

use super::page;
use crate::gamepads::Gamepads;
use crate::host::{Browser, Export, Host, PadReading, Server, Store};
use crate::library::{self, TIME_BETWEEN_TABLES};
use crate::sound::Speaker;

const REPLAYS: &str = "replays/";

thread_local! {
    static SPEAKER: OnceCell<Option<Speaker>> = const { OnceCell::new() };
}

/// A browser lets sound start only within a key press or a touch.
pub fn wake_speaker() {
    SPEAKER.with(|speaker| {
        speaker.get_or_init(Speaker::open);
    });
}

pub struct WebHost {
    started: Instant,
    saving: Saving,
    gamepads: Gamepads,
}

enum Saving {
    /// Until a match with a person in it has had a tick.
    Waiting,
    Under(String, Appender, Instant),
    /// For the rest of the match. The player may make room before the next.
    Failed,
}

impl Default for WebHost {
    fn default() -> WebHost {
        WebHost { started: Instant::now(), saving: Saving::Waiting, gamepads: Gamepads::default() }
    }
}

impl WebHost {
    fn save(&mut self, timeline: &Timeline, over: bool) -> Result<()> {
        let after_failure = if over { Saving::Waiting } else { Saving::Failed };
        let (name, mut appender, mut last) =
            match std::mem::replace(&mut self.saving, after_failure) {
                Saving::Waiting if library::is_worth_saving(timeline.replay()) => {
                    let ((started, date), rules) =
                        (library::now(), timeline.replay().setup().rules());
                    // Two tabs may begin in the same second.
                    let name =
                        format!("{REPLAYS}{date}-{rules}-{:04x}.toml", self.entropy() as u16);
                    let (appender, head) = Appender::begin(timeline, started);
                    store(&name, &head, false)?;
                    (name, appender, Instant::now())
                }
                Saving::Under(name, appender, last) => (name, appender, last),
                idle => {
                    self.saving = if over { Saving::Waiting } else { idle };
                    return Ok(());
                }
            };
        if over {
            return appender.finish(timeline).map_or(Ok(()), |table| store(&name, &table, true));
        }
        if last.elapsed() >= TIME_BETWEEN_TABLES {
            appender.more(timeline).map_or(Ok(()), |table| store(&name, &table, true))?;
            last = Instant::now();
        }
        self.saving = Saving::Under(name, appender, last);
        Ok(())
    }
}

fn store(name: &str, text: &str, append: bool) -> Result<()> {
    page::store(name, text, append).map_err(|thrown| anyhow!(page::reason(thrown)))
}

impl Host for WebHost {
    fn sound(&mut self, tone: Tone, volume: f32) {
        SPEAKER.with(|speaker| {
            speaker.get().into_iter().flatten().for_each(|speaker| speaker.play(tone, volume))
        });
    }

    fn pads(&mut self) -> Vec<PadReading> {
        self.gamepads.read()
    }

    fn layout(&self) -> Vec<(Key, char)> {
        let read = |entry: &String| {
            let (code, typed) = entry.split_once(' ')?;
            Some((Key::from_name(code.strip_prefix("Key").unwrap_or(code))?, typed.parse().ok()?))
        };
        page::layout().iter().filter_map(read).collect()
    }

    fn keep(&mut self, timeline: &Timeline, over: bool) -> Result<()> {
        self.save(timeline, over).context("This match is not being saved")
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn dial(&self, address: &Address) -> Result<Dial> {
        let address = address.socket();
        Ok(Box::new(move || Box::new(Socket(page::Socket::new(&address)))))
    }

    fn server(&mut self) -> Result<Server> {
        Ok(Server { page: self.page(), shared_page: self.page(), has_page: true, running: None })
    }

    fn browser(&self) -> Option<&dyn Browser> {
        Some(self)
    }

    fn open(&self, name: &str, limit: usize) -> Result<String> {
        let text = page::given_file(name)
            .or_else(|| page::stored(name).filter(|_| name.starts_with(REPLAYS)));
        let text = text.with_context(|| {
            format!("cannot read {name:.80}: a page has only the file that was last dropped on it")
        })?;
        ensure!(
            text.len() <= limit,
            "cannot read {name:.80}: it is over the limit of {} MiB",
            limit >> 20
        );
        Ok(text)
    }

    fn replays(&self) -> Result<Vec<String>> {
        let mut names = page::stored_names();
        names.retain(|name| name.starts_with(REPLAYS));
        names.sort_by(|a, b| b.cmp(a));
        Ok(names)
    }

    fn export(&self, format: Format) -> Result<Box<dyn Export>> {
        Ok(Box::new(Download(
            format!("{}-spacewar.{}", library::now().1, format.ending()),
            Vec::new(),
        )))
    }

    fn store(&self) -> &dyn Store {
        self
    }
}

impl Store for WebHost {
    fn locate(&self, name: &str) -> String {
        format!("this browser's {name}")
    }

    fn read(&self, name: &str) -> Result<String> {
        Ok(page::stored(name).unwrap_or_default())
    }

    fn update(&self, name: &str, edit: &dyn Fn(&str) -> Result<String>) -> Result<()> {
        store(name, &edit(&self.read(name)?)?, false)
    }
}

impl Browser for WebHost {
    fn page(&self) -> String {
        page::address().split(['?', '#']).next().unwrap_or_default().to_owned()
    }

    fn set_query(&self, query: &str) {
        page::set_query(query);
    }

    fn tab_key(&self, fresh: u128) -> u128 {
        page::tab_key(&fresh.to_string()).parse().unwrap_or(fresh)
    }

    fn copy(&self, text: &str) {
        page::copy(text);
    }

    fn is_touched(&self) -> bool {
        page::matches("(pointer: coarse)")
    }

    fn prefers_reduced_motion(&self) -> bool {
        page::matches("(prefers-reduced-motion: reduce)")
    }

    fn is_full_screen(&self) -> bool {
        page::is_full_screen()
    }

    fn set_full_screen(&self, on: bool) {
        page::set_full_screen(on);
    }

    fn ask_for_file(&self) {
        page::ask_for_file();
    }

    fn take_file(&self) -> Option<String> {
        page::take_file()
    }

    fn download(&self, name: &str) -> Result<()> {
        page::download(name.trim_start_matches(REPLAYS), self.open(name, usize::MAX)?.as_bytes());
        Ok(())
    }

    fn delete(&self, name: &str) {
        page::forget(name);
    }
}

/// A file's name and bytes.
struct Download(String, Vec<u8>);

impl Write for Download {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        const LARGEST: usize = 256 << 20;
        if self.1.len() > LARGEST {
            return Err(io::Error::other(
                "a page can make a film of at most 256 MiB; choose a shorter length",
            ));
        }
        self.1.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Export for Download {
    fn keep(self: Box<Self>) -> Result<String> {
        page::download(&self.0, &self.1);
        Ok(self.0)
    }
}

struct Socket(page::Socket);

impl Wire for Socket {
    fn send(&mut self, bytes: Vec<u8>) {
        self.0.send(&bytes);
    }

    fn receive(&mut self) -> Result<Option<Vec<u8>>, String> {
        self.0.receive().map_err(page::reason)
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.0.close();
    }
}
