//! Turns effects and a tune into samples.

use crate::room::Room;
use crate::voice::{Note, Voice};
use crate::{Effect, Frame, RATE, Tune, frames};

/// The frames made at a time: short enough that a vibrato set once for each is smooth.
const BLOCK: usize = 64;
/// The level of the tunes, which keeps them well under the effects.
const MUSIC_LEVEL: f32 = 0.08;
/// The seconds that a switch takes: too short to wait for, too long to click.
const FADE: f32 = 0.06;
/// The seconds after their last note in which the effects' echoes die.
const ECHOES: f32 = 0.6;
/// A held key can ask for effects faster than they end. Past this many notes, more are not heard.
const MOST_VOICES: usize = 96;
/// Samples up to this size pass the limiter unchanged.
const KNEE: f32 = 0.7;
/// No sample is larger than this.
const CEILING: f32 = 0.95;

/// What the player and the screen have asked to hear.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Controls {
    pub(crate) tune: Option<Tune>,
    pub(crate) effects: bool,
    pub(crate) music: bool,
    pub(crate) paused: bool,
    pub(crate) volume: f32,
}

impl Default for Controls {
    fn default() -> Self {
        Self { tune: None, effects: true, music: true, paused: false, volume: 1.0 }
    }
}

impl Controls {
    /// The same, for a mixer that makes only effects.
    pub fn without_tune(self) -> Self {
        Self { tune: None, ..self }
    }

    /// The tune that should be heard now.
    pub(crate) fn sounding(&self) -> Option<Tune> {
        self.tune.filter(|_| self.music && !self.paused && self.volume > 0.0)
    }

    /// Whether an effect would be heard now.
    pub(crate) fn has_effects(&self) -> bool {
        self.effects && self.volume > 0.0
    }

    /// Loudness is heard roughly as the root of the amplitude.
    fn gain(&self) -> f32 {
        self.volume * self.volume
    }
}

/// Turns requests into samples.
#[derive(Debug, Default)]
pub struct Mixer {
    /// What is asked for now.
    pub controls: Controls,
    effects: Option<Bus>,
    /// Frames since the effects' last note ended.
    quiet_for: usize,
    playing: Option<Performance>,
}

impl Mixer {
    /// Starts an effect.
    pub fn play(&mut self, effect: Effect) {
        if !self.controls.has_effects() {
            return;
        }
        let gain = self.controls.gain();
        let bus = self.effects.get_or_insert_with(|| Bus::new(Room::new(0.45, 0.06), gain));
        if bus.voices.len() < MOST_VOICES {
            let notes = effect.notes();
            bus.voices.extend(notes.iter().map(|note| Voice::new(note, frames(note.start))));
        }
    }

    /// Forgets the effects, which would come too late if a device turned up.
    pub fn drop_effects(&mut self) {
        self.effects = None;
    }

    /// Whether all that follows is silence, until something more is asked for.
    pub fn is_silent(&self) -> bool {
        self.effects.is_none()
            && self.controls.sounding().is_none()
            && self.playing.as_ref().is_none_or(|playing| playing.bus.gain == 0.0)
    }

    /// Overwrites `out` with the next frames.
    pub fn fill(&mut self, out: &mut [Frame]) {
        out.fill([0.0; 2]);
        for block in out.chunks_mut(BLOCK) {
            self.add_effects(block);
            self.add_music(block);
            for sample in block.as_flattened_mut() {
                *sample = limited(*sample);
            }
        }
    }

    fn add_effects(&mut self, block: &mut [Frame]) {
        let Some(bus) = &mut self.effects else { return };
        bus.add_to(block, if self.controls.effects { self.controls.gain() } else { 0.0 });
        self.quiet_for = if bus.voices.is_empty() { self.quiet_for + block.len() } else { 0 };
        if bus.gain == 0.0 || self.quiet_for > frames(ECHOES) {
            self.effects = None;
        }
    }

    /// One tune fades out before the next begins. One that is only silenced keeps its place.
    fn add_music(&mut self, block: &mut [Frame]) {
        let wanted = self.controls.sounding();
        let stale =
            |old: &mut Performance| old.bus.gain == 0.0 && Some(old.tune) != self.controls.tune;
        self.playing.take_if(stale);
        if self.playing.is_none() {
            self.playing = wanted.map(Performance::new);
        }
        let Some(playing) = &mut self.playing else { return };
        let gain = if wanted == Some(playing.tune) { self.controls.gain() } else { 0.0 };
        if gain > 0.0 || playing.bus.gain > 0.0 {
            playing.start_notes(block.len());
            playing.bus.add_to(block, gain);
        }
    }
}

/// Voices in a room, behind a fader.
#[derive(Debug)]
struct Bus {
    voices: Vec<Voice>,
    room: Room,
    gain: f32,
}

impl Bus {
    fn new(room: Room, gain: f32) -> Self {
        Self { voices: Vec::with_capacity(MOST_VOICES), room, gain }
    }

    fn add_to(&mut self, out: &mut [Frame], target: f32) {
        const STEP: f32 = 1.0 / (FADE * RATE);
        let block = &mut [[0.0; 2]; BLOCK][..out.len()];
        self.voices.retain_mut(|voice| voice.add_to(block));
        self.room.echo(block);
        for (out, frame) in out.iter_mut().zip(block) {
            self.gain = target.clamp(self.gain - STEP, self.gain + STEP);
            out[0] += frame[0] * self.gain;
            out[1] += frame[1] * self.gain;
        }
    }
}

/// A tune being played. It goes round as players would, with the last notes ringing on into the
/// first, so there is no join that could click.
#[derive(Debug)]
struct Performance {
    tune: Tune,
    notes: Vec<Note>,
    length: usize,
    next: usize,
    now: usize,
    bus: Bus,
}

impl Performance {
    fn new(tune: Tune) -> Self {
        let piece = tune.piece();
        let mut notes = piece.notes();
        notes.iter_mut().for_each(|note| note.level *= MUSIC_LEVEL);
        let bus = Bus::new(Room::new(1.7, 0.13), 0.0);
        Self { tune, notes, length: frames(piece.seconds()), next: 0, now: 0, bus }
    }

    /// Gives a voice to each note that starts in the next `count` frames.
    fn start_notes(&mut self, count: usize) {
        loop {
            let (lap, note) =
                (self.next / self.notes.len(), &self.notes[self.next % self.notes.len()]);
            let wait = (lap * self.length + frames(note.start)).saturating_sub(self.now);
            if wait >= count {
                break;
            }
            self.bus.voices.push(Voice::new(note, wait));
            self.next += 1;
        }
        self.now += count;
    }
}

/// Rounds off the peaks of many effects at once, where cutting them would crackle.
fn limited(sample: f32) -> f32 {
    let (over, room) = (sample.abs() - KNEE, CEILING - KNEE);
    if over <= 0.0 { sample } else { (KNEE + room * (over / room).tanh()).copysign(sample) }
}
