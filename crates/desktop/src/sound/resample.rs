//! Fitting the mixer's frames to a device's own rate and channels.

use parlour_sound::Frame;

/// The mixer's frames a second.
const RATE: u32 = 44_100;
/// How many it is asked for at a time.
const BLOCK: usize = 128;

/// Reads between the frames of `source`, along a straight line.
pub(super) struct Resampler<F> {
    source: F,
    rate: u32,
    channels: usize,
    /// The last frame of the block before, and then a block.
    frames: [Frame; BLOCK + 1],
    /// The place in `frames`, where each is `rate` long.
    place: u32,
}

impl<F: FnMut(&mut [Frame])> Resampler<F> {
    pub(super) fn new(source: F, rate: u32, channels: usize) -> Self {
        Self { source, rate, channels, frames: [[0.0; 2]; _], place: BLOCK as u32 * rate }
    }

    /// Writes interleaved samples. A lone speaker gets both ears, and any past two get silence.
    pub(super) fn fill(&mut self, samples: &mut [f32]) {
        samples.fill(0.0);
        for speakers in samples.chunks_exact_mut(self.channels) {
            let [left, right] = self.next_frame();
            match speakers {
                [first, second, ..] => (*first, *second) = (left, right),
                only => only.fill(left.midpoint(right)),
            }
        }
    }

    fn next_frame(&mut self) -> Frame {
        if let Some(place) = self.place.checked_sub(BLOCK as u32 * self.rate) {
            (self.place, self.frames[0]) = (place, self.frames[BLOCK]);
            (self.source)(&mut self.frames[1..]);
        }
        let index = (self.place / self.rate) as usize;
        let share = (self.place % self.rate) as f32 / self.rate as f32;
        self.place += RATE;
        let (from, to) = (self.frames[index], self.frames[index + 1]);
        [0, 1].map(|ear| from[ear] + (to[ear] - from[ear]) * share)
    }
}

#[cfg(test)]
mod tests {
    use std::f64::consts::TAU;

    use super::*;

    #[test]
    fn a_note_keeps_its_pitch_and_its_ear_on_any_device() {
        let note = |seconds: f64| (TAU * 440.0 * seconds).sin() as f32;
        for (rate, speakers) in [
            (44_100, &[1.0, 0.0][..]),
            (48_000, &[1.0, 0.0]),
            (192_000, &[1.0, 0.0, 0.0, 0.0, 0.0, 0.0]),
            (16_000, &[0.5]),
        ] {
            let mut given = 0.0;
            let in_left_ear = |frames: &mut [Frame]| {
                frames.fill_with(|| {
                    given += 1.0;
                    [note(given / f64::from(RATE)), 0.0]
                });
            };
            let mut resampler = Resampler::new(in_left_ear, rate, speakers.len());
            let mut second = vec![9.0; rate as usize * speakers.len()];
            second.chunks_mut(speakers.len() * 333).for_each(|part| resampler.fill(part));
            for (at, heard) in (0..).zip(second.chunks(speakers.len())) {
                let expected = note(f64::from(at) / f64::from(rate));
                let is_near =
                    |(heard, share): (&f32, &f32)| (heard - expected * share).abs() < 1e-3;
                assert!(heard.iter().zip(speakers).all(is_near), "frame {at} at {rate}");
            }
        }
    }
}
