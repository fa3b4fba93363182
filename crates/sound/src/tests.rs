//! Measurements of rendered samples.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use crate::instrument::Instrument;
use crate::mixer::Mixer;
use crate::notation::{pitch, sounds};
use crate::voice::{Note, Voice};
use crate::{Effect, Frame, RATE, Speaker, Tune, frames};

const TUNES: [Tune; 3] = [Tune::Menu, Tune::Normal, Tune::Dragon];
const EFFECTS: [Effect; 11] = [
    Effect::Key,
    Effect::Hit,
    Effect::Miss,
    Effect::Refusal,
    Effect::Flip,
    Effect::Clack { rows: 3 },
    Effect::Tile,
    Effect::LastSeconds,
    Effect::Win,
    Effect::Loss,
    Effect::Draw,
];

/// Each tune once through, and two seconds of the next time.
static RECORDINGS: LazyLock<[Vec<f32>; 3]> =
    LazyLock::new(|| TUNES.map(|tune| listen(&mut playing(tune), tune.piece().seconds() + 2.0)));

fn playing(tune: Tune) -> Mixer {
    let mut mixer = Mixer::default();
    mixer.controls.tune = Some(tune);
    mixer
}

/// The left ear's share of the next `seconds`.
fn listen(mixer: &mut Mixer, seconds: f32) -> Vec<f32> {
    let mut out: Vec<Frame> = vec![[0.0; 2]; frames(seconds)];
    mixer.fill(&mut out);
    out.iter().map(|frame| frame[0]).collect()
}

fn effect(effect: Effect) -> Vec<f32> {
    let mut mixer = Mixer::default();
    mixer.play(effect);
    listen(&mut mixer, 2.5)
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn rms(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

/// The sharpest corner in the wave. A click is a corner.
fn corner(samples: &[f32]) -> f32 {
    samples.windows(3).map(|w| (w[0] - 2.0 * w[1] + w[2]).abs()).fold(0.0, f32::max)
}

/// The strength of one pitch, by Goertzel's method.
fn strength(samples: &[f32], pitch: f32) -> f32 {
    let hertz = 440.0 * ((pitch - 69.0) / 12.0).exp2();
    let factor = 2.0 * f64::from(TAU * hertz / RATE).cos();
    let step = |(a, b): (f64, f64), &sample: &f32| (f64::from(sample) + factor * a - b, a);
    let (a, b) = samples.iter().fold((0.0, 0.0), step);
    (a * a + b * b - factor * a * b).sqrt() as f32
}

/// The strength of each semitone from E2 to C8, in each of the first `parts` tenths of a second.
fn spectrogram(samples: &[f32], parts: usize) -> Vec<f32> {
    let tenths = samples.chunks(frames(0.1)).take(parts);
    tenths.flat_map(|part| (40..=108_u8).map(|pitch| strength(part, pitch.into()))).collect()
}

/// 1 for the same shape, and 0 for nothing in common.
fn likeness(a: &[f32], b: &[f32]) -> f32 {
    let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    dot(a, b) / (dot(a, a) * dot(b, b)).sqrt()
}

#[test]
fn notes_are_named_as_musicians_name_them() {
    assert_eq!(
        ["C4", "A4", "Bb2", "F#5", "-"].map(pitch),
        [Some(60), Some(69), Some(46), Some(78), None]
    );
}

#[test]
fn pitched_instruments_are_in_tune() {
    use Instrument::{Bass, Celesta, Flute, Guitar, Harp, Marimba, Strings, Ukulele};
    for instrument in [Guitar, Ukulele, Harp, Bass, Marimba, Celesta, Flute, Strings] {
        let note = Note { instrument, start: 0.0, length: 1.0, pitch: 69.0, level: 0.5, pan: 0.0 };
        let (mut voice, mut out) = (Voice::new(&note, 0), vec![[0.0; 2]; frames(1.0)]);
        for block in out.chunks_mut(64) {
            voice.add_to(block);
        }
        let left: Vec<f32> = out.iter().map(|frame| frame[0]).collect();
        let [flat, true_pitch, sharp] = [68.9, 69.0, 69.1].map(|pitch| strength(&left, pitch));
        assert!(true_pitch > flat.max(sharp), "{instrument:?}");
    }
}

#[test]
fn every_bar_is_full_and_every_line_fits_its_piece() {
    for piece in TUNES.map(Tune::piece) {
        for part in piece.parts {
            let bars = part.line.split('|');
            assert_eq!(piece.chords.split_whitespace().count() % bars.clone().count(), 0);
            for bar in bars {
                let quavers: usize = sounds(bar).map(|(_, quavers)| quavers).sum();
                assert_eq!(quavers, piece.quavers_a_bar, "{bar}");
            }
        }
    }
}

#[test]
fn each_tune_is_long_and_has_bass_chords_and_melody_throughout() {
    for (tune, samples) in TUNES.iter().zip(&*RECORDINGS) {
        assert!(tune.piece().seconds() >= 30.0);
        for passage in samples.chunks_exact(frames(8.0)) {
            let spectra = spectrogram(passage, 80);
            let band = |pitches: std::ops::Range<usize>| -> f32 {
                let within =
                    spectra.chunks(69).flat_map(|s| &s[pitches.start - 40..pitches.end - 40]);
                within.map(|strength| strength * strength).sum()
            };
            for share in [40..55, 55..67, 67..96].map(|pitches| band(pitches) / band(40..109)) {
                assert!(share > 0.03, "{tune:?}: {share}");
            }
        }
    }
}

#[test]
fn the_tunes_differ() {
    let spectra = RECORDINGS.each_ref().map(|samples| spectrogram(samples, 100));
    for (a, b) in [(0, 1), (0, 2), (1, 2)] {
        assert!(likeness(&spectra[a], &spectra[b]) < 0.6, "{:?}, {:?}", TUNES[a], TUNES[b]);
    }
}

#[test]
fn each_tune_comes_round_without_a_click_or_a_gap() {
    for (tune, samples) in TUNES.iter().zip(&*RECORDINGS) {
        let (join, near) = (frames(tune.piece().seconds()), frames(0.05));
        let across = &samples[join - near..join + near];
        assert!(corner(across) <= corner(&samples[near..join - near]), "{tune:?}");
        assert!(across.chunks(near / 2).all(|part| rms(part) > rms(samples) / 10.0), "{tune:?}");
        let again = likeness(&spectrogram(samples, 20), &spectrogram(&samples[join..], 20));
        assert!(again > 0.9, "{tune:?}: {again}");
    }
}

#[test]
fn the_tunes_sit_well_under_the_effects() {
    let softest = EFFECTS.map(|e| peak(&effect(e))).into_iter().fold(1.0, f32::min);
    for (tune, samples) in TUNES.iter().zip(&*RECORDINGS) {
        let (peak, rms) = (peak(samples), rms(samples));
        assert!(peak < softest && rms < softest / 5.0 && rms > 0.01, "{tune:?}: {peak}, {rms}");
    }
}

#[test]
fn effects_are_short_soft_and_distinct() {
    let rendered = EFFECTS.map(effect);
    let spectra = rendered.each_ref().map(|samples| spectrogram(samples, 8));
    for (i, samples) in rendered.iter().enumerate() {
        let (effect, loudest) = (EFFECTS[i], peak(samples));
        assert!((0.15..0.7).contains(&loudest), "{effect:?}: {loudest}");
        assert!(samples[0].abs() < 0.001, "{effect:?} starts with a click");
        let fanfare = matches!(effect, Effect::Win | Effect::Loss | Effect::Draw);
        let tail = &samples[frames(if fanfare { 2.2 } else { 1.2 })..];
        assert!(peak(tail) < loudest / 10.0, "{effect:?} rings on");
        for other in 0..i {
            let alike = likeness(&spectra[i], &spectra[other]);
            assert!(alike < 0.8, "{effect:?}, {:?}: {alike}", EFFECTS[other]);
        }
    }
}

#[test]
fn a_clack_deepens_with_its_fall() {
    let mean_pitch = |rows| {
        let power = spectrogram(&effect(Effect::Clack { rows }), 1).into_iter().map(|s| s * s);
        let weighted = power.clone().enumerate().map(|(pitch, power)| pitch as f32 * power);
        weighted.sum::<f32>() / power.sum::<f32>()
    };
    assert!([1, 2, 3, 4, 5, 6].map(mean_pitch).is_sorted_by(|a, b| a > b));
}

#[test]
fn everything_at_once_does_not_clip() {
    let mut mixer = playing(Tune::Normal);
    EFFECTS.repeat(50).into_iter().for_each(|effect| mixer.play(effect));
    assert!(peak(&listen(&mut mixer, 1.0)) < 1.0);
}

#[test]
fn each_switch_silences_its_own_sound_at_once() {
    let mut mixer = playing(Tune::Dragon);
    mixer.play(Effect::Win);
    listen(&mut mixer, 0.5);
    mixer.controls.effects = false;
    listen(&mut mixer, 0.1);
    mixer.play(Effect::Hit);
    let music = &RECORDINGS[2][frames(0.6)..];
    assert!(likeness(&listen(&mut mixer, 0.5), &music[..frames(0.5)]) > 0.999);

    mixer.controls.music = false;
    assert!(corner(&listen(&mut mixer, 0.1)) <= corner(music));
    assert!(mixer.is_silent());
    assert_eq!(peak(&listen(&mut mixer, 0.5)), 0.0);

    mixer.controls.effects = true;
    mixer.play(Effect::Hit);
    assert_eq!(listen(&mut mixer, 2.5), effect(Effect::Hit));
    listen(&mut mixer, 3.0);
    assert!(mixer.is_silent());
}

#[test]
fn a_paused_tune_goes_on_from_its_place() {
    let mut mixer = playing(Tune::Menu);
    listen(&mut mixer, 3.0);
    mixer.controls.paused = true;
    listen(&mut mixer, 5.0);
    assert!(mixer.is_silent());
    mixer.controls.paused = false;
    let (heard, place) = (listen(&mut mixer, 2.0), &RECORDINGS[0][frames(3.06)..]);
    assert!(likeness(&spectrogram(&heard, 20), &spectrogram(place, 20)) > 0.95);
}

#[test]
fn a_silent_speaker_notes_what_would_be_heard() {
    let speaker = Speaker::silent();
    speaker.set_tune(Some(Tune::Dragon));
    speaker.play(Effect::Hit);
    speaker.set_effects(false);
    speaker.play(Effect::Miss);
    assert_eq!(
        (speaker.take_played(), speaker.sounding()),
        (vec![Effect::Hit], Some(Tune::Dragon))
    );
    speaker.set_music(false);
    assert_eq!(speaker.sounding(), None);
}
