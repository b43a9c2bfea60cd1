//! The speaker: square waves, one after another.

use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{FromSample, SampleFormat, SizedSample};
use spacewar_rules::Tone;

/// Of full scale, at full volume. A square wave is harsh.
const LOUDNESS: f32 = 0.3;

/// Tones that may wait their turn. More are dropped, so that sound never trails far behind play.
const QUEUE: usize = 4;

pub struct Speaker {
    tones: SyncSender<(Tone, f32)>,
    _stream: cpal::Stream,
}

impl Speaker {
    /// Gives `None` where there is no sound device, and the game is then silent.
    pub fn open() -> Option<Speaker> {
        // ALSA would print its search for a card on the terminal.
        #[cfg(target_os = "linux")]
        alsa::Output::local_error_handler().ok();

        let device = cpal::default_host().default_output_device()?;
        let config = device.default_output_config().ok()?;
        let (tones, queue) = sync_channel(QUEUE);
        let stream = match config.sample_format() {
            SampleFormat::I16 => stream::<i16>(&device, config.into(), queue),
            SampleFormat::I32 => stream::<i32>(&device, config.into(), queue),
            _ => stream::<f32>(&device, config.into(), queue),
        }?;
        stream.play().ok()?;
        Some(Speaker { tones, _stream: stream })
    }

    pub fn play(&self, tone: Tone, volume: f32) {
        self.tones.try_send((tone, volume)).ok();
    }
}

fn stream<T: SizedSample + FromSample<f32>>(
    device: &cpal::Device,
    config: cpal::StreamConfig,
    queue: Receiver<(Tone, f32)>,
) -> Option<cpal::Stream> {
    let (channels, rate) = (usize::from(config.channels), f64::from(config.sample_rate));
    let mut sounding = None;
    let fill = move |samples: &mut [T], _: &cpal::OutputCallbackInfo| {
        for frame in samples.chunks_mut(channels) {
            let level = sounding.as_mut().and_then(Iterator::next).or_else(|| {
                sounding =
                    queue.try_recv().ok().map(|(tone, volume)| square_wave(tone, volume, rate));
                sounding.as_mut()?.next()
            });
            frame.fill(T::from_sample(level.unwrap_or(0.0)));
        }
    };
    // A device that is pulled out leaves the game silent, which is no error.
    device.build_output_stream(config, fill, |_| {}, None).ok()
}

/// A tone's samples, at `rate` a second.
fn square_wave(tone: Tone, volume: f32, rate: f64) -> impl Iterator<Item = f32> {
    // The ear hears the square as even steps.
    let height = LOUDNESS * volume * volume;
    let half_wave = tone.half_wave.as_secs_f64() * rate;
    let level = move |sample| {
        if ((f64::from(sample) / half_wave) as u32).is_multiple_of(2) { height } else { -height }
    };
    (0..(tone.length.as_secs_f64() * rate) as u32).map(level)
}

#[cfg(test)]
mod tests {
    use spacewar_rules::lisp_machine::BELL;

    use super::*;

    #[test]
    fn the_bell_is_88_waves_in_131_milliseconds() {
        let samples: Vec<_> = square_wave(BELL, 1.0, 48_000.0).collect();
        assert_eq!(samples.len(), 6291);
        assert_eq!(samples.windows(2).filter(|pair| pair[0] > pair[1]).count(), 88);
    }
}
