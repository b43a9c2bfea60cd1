//! Films and screenshots made from the window.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use anyhow::Result;
use egui::Context;
use spacewar_film::{Film, Format, Script, Still, write_png};
use spacewar_rules::Rules;
use web_time::Instant;

use super::Window;
use crate::host::Export;

/// The part of each of the window's frames that goes to a film.
const SHIFT: Duration = Duration::from_millis(25);

pub struct Studio {
    pub film: Option<Film<Box<dyn Export>>>,
    /// How many seconds up to the present tick a film shows. `None` is the whole replay.
    pub seconds: Option<u64>,
    screenshots: (Sender<Still>, Receiver<Still>),
}

impl Default for Studio {
    fn default() -> Self {
        Studio { film: None, seconds: Some(10), screenshots: channel() }
    }
}

impl Window {
    pub(super) fn take_screenshot(&self, context: &Context) {
        let (sender, waker) = (self.studio.screenshots.0.clone(), context.clone());
        context.request_screenshot(move |image| {
            let pixels =
                image.pixels().iter().map(|colour| [colour.r(), colour.g(), colour.b()]).collect();
            sender.send(Still { width: image.width(), height: image.height(), pixels }).ok();
            waker.request_repaint();
        });
    }

    pub(super) fn start_film(&mut self, format: Format) -> Result<()> {
        let Some(viewing) = &self.machine.session.viewing else { return Ok(()) };
        let (now, rate) =
            (viewing.game().tick(), u64::from(viewing.game().rule_set().ticks_per_second()));
        let ticks = match self.studio.seconds {
            _ if format == Format::Picture => now..=now,
            // Near the start, the film runs on past the present tick instead.
            Some(seconds) => {
                (now + 1).saturating_sub(seconds * rate)
                    ..=now.max(seconds * rate).min(viewing.ticks())
            }
            None => 0..=viewing.ticks(),
        };
        let start = viewing.reel.seek(Film::<Box<dyn Export>>::first_needed(*ticks.start()));
        let (look, font) = (self.look(), self.machine.picture.monitor.font().clone());
        let script = Script { format, ticks, size: format.usual_size(), look, font };
        self.studio.film = Some(Film::new(script, start, self.machine.host.export(format)?));
        Ok(())
    }

    /// Gets on with whatever is being made, and tells whether there is more to do.
    pub(super) fn work_in_studio(&mut self) -> bool {
        match self.studio_shift() {
            Ok(Some(place)) => self.captions.announce(format!("Saved {place}")),
            Ok(None) => {}
            Err(failure) => self.captions.warn(format!("{failure:#}")),
        }
        self.studio.film.is_some()
    }

    /// Gives the place of anything that it finishes.
    fn studio_shift(&mut self) -> Result<Option<String>> {
        if let Ok(screenshot) = self.studio.screenshots.1.try_recv() {
            let mut export = self.machine.host.export(Format::Picture)?;
            write_png(&mut export, &screenshot)?;
            return export.keep().map(Some);
        }
        let (Some(mut film), Some(viewing)) =
            (self.studio.film.take(), &self.machine.session.viewing)
        else {
            return Ok(None);
        };
        let started = Instant::now();
        while film.work(viewing.reel.replay())? {
            if started.elapsed() > SHIFT {
                self.studio.film = Some(film);
                return Ok(None);
            }
        }
        film.finish()?.keep().map(Some)
    }
}
