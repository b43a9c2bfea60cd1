//! A kiosk's platform. Whatever a visitor finds to press, it reaches no file and no network.

use std::time::Duration;

use anyhow::{Result, bail};
use egui::Key;
use spacewar_film::Format;
use spacewar_net::{Address, Dial};
use spacewar_rules::Tone;
use spacewar_timeline::Timeline;

use crate::host::{Browser, Export, Host, PadReading, Server, Store};

pub struct Sealed(pub Box<dyn Host>);

fn refuse<T>() -> Result<T> {
    bail!("a kiosk cannot do that")
}

impl Host for Sealed {
    fn sound(&mut self, tone: Tone, volume: f32) {
        self.0.sound(tone, volume);
    }

    fn pads(&mut self) -> Vec<PadReading> {
        self.0.pads()
    }

    fn layout(&self) -> Vec<(Key, char)> {
        self.0.layout()
    }

    fn keep(&mut self, _: &Timeline, _: bool) -> Result<()> {
        Ok(())
    }

    fn entropy(&mut self) -> u64 {
        self.0.entropy()
    }

    fn now(&self) -> Duration {
        self.0.now()
    }

    fn dial(&self, _: &Address) -> Result<Dial> {
        refuse()
    }

    fn server(&mut self) -> Result<Server> {
        refuse()
    }

    fn browser(&self) -> Option<&dyn Browser> {
        self.0.browser()
    }

    fn open(&self, _: &str, _: usize) -> Result<String> {
        refuse()
    }

    fn replays(&self) -> Result<Vec<String>> {
        refuse()
    }

    fn export(&self, _: Format) -> Result<Box<dyn Export>> {
        refuse()
    }

    fn store(&self) -> &dyn Store {
        self
    }
}

impl Store for Sealed {
    fn locate(&self, name: &str) -> String {
        self.0.store().locate(name)
    }

    fn read(&self, name: &str) -> Result<String> {
        self.0.store().read(name)
    }

    fn update(&self, _: &str, _: &dyn Fn(&str) -> Result<String>) -> Result<()> {
        refuse()
    }
}
