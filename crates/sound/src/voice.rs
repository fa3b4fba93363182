//! One note as it sounds.

use std::array;
use std::f32::consts::{FRAC_PI_4, TAU};

use crate::instrument::{Instrument, MODES};
use crate::{Frame, RATE, frames};

/// Below this a sound is 80 dB under full scale, and is dropped.
const INAUDIBLE: f32 = 1e-4;
/// Modes above this are left out, so that none can fold back as an alias.
const HIGHEST_HERTZ: f32 = 14_000.0;
const VIBRATO_HERTZ: f32 = 4.8;
/// A player lets a note settle for this many seconds before the vibrato is full.
const VIBRATO_ONSET: f32 = 0.7;

/// A note to be played.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Note {
    pub instrument: Instrument,
    /// Seconds from the start of its effect or tune.
    pub start: f32,
    /// Seconds until it is let go.
    pub length: f32,
    /// In semitones, with middle C at 60.
    pub pitch: f32,
    pub level: f32,
    /// From -1 at the left to 1 at the right.
    pub pan: f32,
}

/// A bank of damped oscillators. Each is a point that turns about the origin, which costs four
/// multiplications a sample and no sine; keeping each field in an array lets them be vectorised.
#[derive(Debug)]
pub(crate) struct Voice {
    x: [f32; MODES],
    y: [f32; MODES],
    /// Radians a frame.
    speed: [f32; MODES],
    /// The turn of one frame, shrunk by the decay of one frame.
    cos: [f32; MODES],
    sin: [f32; MODES],
    hiss: Hiss,
    vibrato: f32,
    ears: Frame,
    wait: usize,
    age: usize,
    attack: f32,
    length: usize,
    damper: f32,
    release: f32,
}

impl Voice {
    /// The voice of `note`, which begins `wait` frames from now.
    pub(crate) fn new(note: &Note, wait: usize) -> Self {
        let hertz = 440.0 * ((note.pitch - 69.0) / 12.0).exp2();
        let timbre = note.instrument.timbre(hertz);
        let speed = timbre.modes.map(|mode| TAU * hertz * mode.ratio / RATE);
        let shrink = timbre.modes.map(|mode| decay(mode.ring));
        let heard = |ratio: f32| if hertz * ratio < HIGHEST_HERTZ { note.level } else { 0.0 };
        let bearing = (note.pan + 1.0) * FRAC_PI_4;
        Self {
            x: timbre.modes.map(|mode| mode.level * heard(mode.ratio)),
            y: [0.0; MODES],
            speed,
            cos: array::from_fn(|i| speed[i].cos() * shrink[i]),
            sin: array::from_fn(|i| speed[i].sin() * shrink[i]),
            hiss: Hiss {
                dice: fastrand::Rng::with_seed((note.start + note.pitch).to_bits().into()),
                level: timbre.noise.level * note.level,
                decay: decay(timbre.noise.ring),
                tuning: (TAU * timbre.noise.hertz / RATE).min(0.9),
                low: 0.0,
                band: 0.0,
            },
            vibrato: timbre.vibrato,
            ears: [bearing.cos(), bearing.sin()],
            wait,
            age: 0,
            attack: timbre.attack * RATE,
            length: frames(note.length),
            damper: 1.0,
            release: decay(timbre.release),
        }
    }

    /// Adds the next short block of the note to `out`, and says whether there is more to come.
    pub(crate) fn add_to(&mut self, out: &mut [Frame]) -> bool {
        let waited = self.wait.min(out.len());
        self.wait -= waited;
        let (cos, sin) = self.bent();
        let (mut x, mut y) = (self.x, self.y);
        for frame in &mut out[waited..] {
            (x, y) = (
                array::from_fn(|i| x[i] * cos[i] - y[i] * sin[i]),
                array::from_fn(|i| x[i] * sin[i] + y[i] * cos[i]),
            );
            let sample = (y.iter().sum::<f32>() + self.hiss.next()) * self.envelope();
            frame[0] += sample * self.ears[0];
            frame[1] += sample * self.ears[1];
        }
        // What has died away is set to zero, before it shrinks into slow subnormal numbers.
        let mut loudness = self.hiss.settle();
        for i in 0..MODES {
            let size = x[i].abs() + y[i].abs();
            (self.x[i], self.y[i]) =
                if size < INAUDIBLE / 10.0 { (0.0, 0.0) } else { (x[i], y[i]) };
            loudness += size;
        }
        loudness * self.damper > INAUDIBLE
    }

    /// Each mode's turn with the vibrato of this moment added, by the small-angle formulae.
    fn bent(&self) -> ([f32; MODES], [f32; MODES]) {
        let seconds = self.age as f32 / RATE;
        let depth = self.vibrato * (seconds / VIBRATO_ONSET).min(1.0);
        let bend = depth * (TAU * VIBRATO_HERTZ * seconds).sin();
        let sin = self.speed.map(|speed| speed * bend);
        let cos = sin.map(|angle| 1.0 - angle * angle / 2.0);
        (
            array::from_fn(|i| self.cos[i] * cos[i] - self.sin[i] * sin[i]),
            array::from_fn(|i| self.sin[i] * cos[i] + self.cos[i] * sin[i]),
        )
    }

    fn envelope(&mut self) -> f32 {
        self.age += 1;
        if self.age > self.length {
            self.damper *= self.release;
        }
        let risen = (self.age as f32 / self.attack).min(1.0);
        risen * risen * (3.0 - 2.0 * risen) * self.damper
    }
}

/// White noise through a state-variable band-pass filter.
#[derive(Debug)]
struct Hiss {
    dice: fastrand::Rng,
    level: f32,
    decay: f32,
    tuning: f32,
    low: f32,
    band: f32,
}

impl Hiss {
    fn next(&mut self) -> f32 {
        if self.level == 0.0 {
            return 0.0;
        }
        let white = self.dice.f32() * 2.0 - 1.0;
        self.low += self.tuning * self.band;
        self.band += self.tuning * (white - self.low - self.band);
        self.level *= self.decay;
        self.band * self.level
    }

    /// Its level, which drops to zero once it cannot be heard.
    fn settle(&mut self) -> f32 {
        if self.level < INAUDIBLE / 10.0 {
            self.level = 0.0;
        }
        self.level
    }
}

/// The factor for each frame that brings a level to 1/e in `seconds`.
fn decay(seconds: f32) -> f32 {
    (-1.0 / (seconds * RATE)).exp()
}
