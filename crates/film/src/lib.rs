//! Pictures and films of replays, drawn by the window's own renderer.
//!
//! A [`Film`] is made a frame at a time and written as it goes, so its length costs no memory and a
//! window can make one between its own frames.

#![warn(missing_docs)]

mod animation;
mod exposure;
mod still;

use std::io::{self, Write};
use std::ops::RangeInclusive;

use spacewar_display::{Look, Monitor, SpriteFont};
use spacewar_rules::{Rules, Scene};
use spacewar_timeline::{Playback, Replay};

use self::animation::Animation;
use self::exposure::Exposure;
pub use self::still::{Still, write_png};

/// The sizes that can be asked for. The tube is drawn no larger.
pub const SIZES: RangeInclusive<u32> = 16..=Monitor::TUBE_CAP;

/// The frames a second of [`Format::Frames`].
pub const FRAME_RATE: u32 = 60;

/// What to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// A PNG of the last tick.
    Picture,
    /// A PNG of all the ticks at once.
    Exposure,
    /// A looping GIF.
    Gif,
    /// One binary PPM after another, for a video encoder.
    Frames,
}

impl Format {
    /// The longer side, in pixels, unless another is asked for.
    pub fn usual_size(self) -> u32 {
        if self == Format::Gif { 512 } else { 1024 }
    }

    /// The ending of the file that it becomes.
    pub fn ending(self) -> &'static str {
        match self {
            Format::Picture | Format::Exposure => "png",
            Format::Gif => "gif",
            Format::Frames => "mp4",
        }
    }
}

/// All that decides a film.
#[derive(Clone, Debug)]
pub struct Script {
    /// What to make.
    pub format: Format,
    /// The ticks that it shows, which the replay must have. Tick 0 is the game before it has moved.
    pub ticks: RangeInclusive<u64>,
    /// The longer side, within [`SIZES`].
    pub size: u32,
    /// As in the window.
    pub look: Look,
    /// The Lisp Machine's sprites.
    pub font: SpriteFont,
}

enum Stock<W: Write> {
    Picture(W),
    Exposure(W, Exposure),
    Gif(Animation<W>),
    Frames(W),
}

/// A film that is being made.
pub struct Film<W: Write> {
    script: Script,
    playback: Playback,
    scene: Scene,
    monitor: Monitor,
    /// The latest frame, at the size of the first.
    still: Still,
    stock: Stock<W>,
    frames_a_tick: u32,
    /// Of the latest tick.
    frames_made: u32,
}

impl<W: Write> Film<W> {
    /// Starts from a place in the replay, which must be no later than [`first_needed`](Self::first_needed).
    pub fn new(mut script: Script, playback: Playback, out: W) -> Film<W> {
        let rules = playback.game().rule_set();
        let (stock, frame_rate) = match script.format {
            Format::Picture => (Stock::Picture(out), 0),
            Format::Exposure => (Stock::Exposure(out, Exposure::default()), 0),
            Format::Gif => {
                (Stock::Gif(Animation::new(out, rules, script.look)), animation::FRAME_RATE)
            }
            Format::Frames => (Stock::Frames(out), FRAME_RATE),
        };
        if script.format == Format::Picture {
            script.ticks = *script.ticks.end()..=*script.ticks.end();
        }
        let (mut monitor, scene) = (Monitor::new(script.look), playback.game().preview());
        monitor.set_font(script.font.clone());
        if *script.ticks.end() == 0 {
            monitor.show(&scene);
        } else {
            script.ticks = (*script.ticks.start()).max(1)..=*script.ticks.end();
        }
        let frames_a_tick = (frame_rate / rules.ticks_per_second()).max(1);
        Film {
            script,
            playback,
            scene,
            monitor,
            still: Still::default(),
            stock,
            frames_a_tick,
            frames_made: 0,
        }
    }

    /// The last tick that leaves no trail on a film which starts at `tick`.
    pub fn first_needed(tick: u64) -> u64 {
        tick.saturating_sub(Monitor::MEMORY_TICKS as u64)
    }

    /// The ticks filmed so far, and in all.
    pub fn progress(&self) -> (u64, u64) {
        let (before, tick) =
            (self.script.ticks.start().saturating_sub(1), self.playback.game().tick());
        (tick.saturating_sub(before), self.script.ticks.end() - before)
    }

    /// Where it has got to.
    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    /// Makes one frame or plays one tick, and tells whether there is more to do.
    pub fn work(&mut self, replay: &Replay) -> io::Result<bool> {
        let tick = self.playback.game().tick();
        if self.script.ticks.contains(&tick) && self.frames_made < self.frames_a_tick {
            return self.shoot().map(|()| true);
        }
        self.frames_made = 0;
        if tick >= *self.script.ticks.end() {
            self.frames_made = self.frames_a_tick;
            Ok(false)
        } else if tick < Self::first_needed(*self.script.ticks.start()) {
            Ok(self.playback.step(replay, &mut ()))
        } else {
            let more = self.playback.step(replay, &mut self.scene);
            self.monitor.show(&self.scene);
            Ok(more)
        }
    }

    fn shoot(&mut self) -> io::Result<()> {
        // The frames of a tick are spaced evenly, and one of them shows just what the machine drew.
        let drawn = Monitor::resting_phase(self.scene.screen);
        let phase = (self.frames_made as f32 + drawn) / self.frames_a_tick as f32;
        self.frames_made += 1;
        self.still.copy(self.monitor.draw(phase, [self.script.size; 2]));
        match &mut self.stock {
            Stock::Picture(_) => {}
            Stock::Exposure(_, exposure) => exposure.add(&self.still),
            Stock::Gif(animation) => animation.add(&self.still)?,
            Stock::Frames(out) => self.still.write_ppm(out)?,
        }
        Ok(())
    }

    /// Writes what is left, and gives the writer back.
    pub fn finish(self) -> io::Result<W> {
        match self.stock {
            Stock::Picture(mut out) => write_png(&mut out, &self.still).map(|()| out),
            Stock::Exposure(mut out, exposure) => {
                write_png(&mut out, &exposure.develop(self.still)).map(|()| out)
            }
            Stock::Gif(animation) => animation.finish(),
            Stock::Frames(out) => Ok(out),
        }
    }
}
