//! Films against the monitor that the window uses.

use std::io::Cursor;
use std::ops::RangeInclusive;

use spacewar_display::{Look, Monitor, SpriteFont};
use spacewar_film::{Film, Format, Script};
use spacewar_rules::Scene;
use spacewar_timeline::{Playback, Replay};

const SIZE: u32 = 200;

fn replay(rules: &str) -> Replay {
    Replay::parse(&format!(
        "rules = '{rules}'\ninputs = [[13, 'L', 'L'], [90, 'T', 'T'], [700, '', '']]"
    ))
    .unwrap()
    .0
}

fn film(replay: &Replay, format: Format, ticks: RangeInclusive<u64>) -> Vec<u8> {
    let script =
        Script { format, ticks, size: SIZE, look: Look::default(), font: SpriteFont::default() };
    let mut film = Film::new(script, Playback::new(replay), Vec::new());
    while film.work(replay).unwrap() {}
    film.finish().unwrap()
}

/// What the window shows, paused after playing from the start to a tick.
fn window(replay: &Replay, tick: u64, phase: Option<f32>) -> Vec<u8> {
    let (mut playback, mut monitor, mut scene) =
        (Playback::new(replay), Monitor::new(Look::default()), Scene::default());
    for _ in 0..tick {
        playback.step(replay, &mut scene);
        monitor.show(&scene);
    }
    let frame = monitor.draw(phase.unwrap_or(Monitor::resting_phase(scene.screen)), [SIZE; 2]);
    frame.pixels.iter().flat_map(|pixel| pixel[..3].to_vec()).collect()
}

fn png_levels(file: Vec<u8>) -> Vec<u8> {
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
    let mut levels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut levels).unwrap();
    levels
}

#[test]
fn a_picture_is_what_the_window_shows_trails_and_all() {
    for replay in ["pdp1", "system46", "system303"].map(replay) {
        assert!(png_levels(film(&replay, Format::Picture, 1..=300)) == window(&replay, 300, None));
    }
}

#[test]
fn an_exposure_keeps_the_whole_path() {
    let replay = replay("pdp1");
    let lit = |levels: Vec<u8>| levels.iter().filter(|&&level| level > 80).count();
    assert!(
        lit(png_levels(film(&replay, Format::Exposure, 1..=760)))
            > 10 * lit(window(&replay, 760, None))
    );
}

#[test]
fn a_gif_is_evenly_timed_and_ends_on_the_windows_picture() {
    for (rules, frames, last_phase) in [("pdp1", 40, 1.0), ("system303", 80, 0.5)] {
        let (replay, mut options) = (replay(rules), gif::DecodeOptions::new());
        options.set_color_output(gif::ColorOutput::RGBA);
        let mut decoder =
            options.read_info(Cursor::new(film(&replay, Format::Gif, 101..=140))).unwrap();
        let (mut shown, mut delays) =
            (vec![0; usize::from(decoder.width()) * usize::from(decoder.height()) * 3], Vec::new());
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            delays.push(frame.delay);
            let pixels = shown.chunks_mut(3).zip(frame.buffer.chunks(4));
            pixels
                .filter(|(_, new)| new[3] > 0)
                .for_each(|(old, new)| old.copy_from_slice(&new[..3]));
        }
        assert_eq!(delays, vec![5; frames]);
        let worst = shown
            .iter()
            .zip(window(&replay, 140, Some(last_phase)))
            .map(|(a, b)| a.abs_diff(b))
            .max();
        assert!(worst < Some(40), "{rules}: a level is off by {worst:?}");
    }
}
