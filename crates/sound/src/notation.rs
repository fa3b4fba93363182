//! The plain-text notation in which the tunes are written.
//!
//! A line is bars parted by `|`. A bar is sounds parted by spaces, each with its length in quavers
//! after a colon, or one quaver without. A sound is a note (`F#4`), a rest (`-`), or digits that
//! pick notes from the bar's chord: 0 is its root and 1 its fifth in the bass, 2 to 4 are the chord
//! around middle C, and 5 to 7 the same an octave up. A line shorter than its piece repeats.

use crate::instrument::Instrument;
use crate::voice::Note;

/// The lowest note of the bass, E2, and of a chord, G3. Folding every chord into the octave above
/// one note makes each move to the next by the smallest steps.
const BASS_FLOOR: u8 = 40;
const CHORD_FLOOR: u8 = 55;
/// The seconds between the strings of a strummed chord.
const STRUM: f32 = 0.014;

/// A piece of music as it is written.
pub(crate) struct Piece {
    pub beats_a_minute: f32,
    pub quavers_a_bar: usize,
    /// How late each second quaver comes, as a share of one.
    pub swing: f32,
    /// A chord for each bar, such as `F`, `Bbm` or `Gm7`.
    pub chords: &'static str,
    pub parts: &'static [Part],
}

/// What one instrument plays.
pub(crate) struct Part {
    pub instrument: Instrument,
    pub level: f32,
    pub pan: f32,
    pub line: &'static str,
}

impl Piece {
    /// The length of one time through, in seconds.
    pub(crate) fn seconds(&self) -> f32 {
        self.time(self.chords.split_whitespace().count() * self.quavers_a_bar)
    }

    /// Every note, in the order in which they start.
    pub(crate) fn notes(&self) -> Vec<Note> {
        let mut touch = fastrand::Rng::with_seed(0);
        let mut notes = Vec::new();
        for &Part { instrument, level, pan, line } in self.parts {
            let bars = self.chords.split_whitespace().zip(line.split('|').cycle());
            for (number, (chord, bar)) in bars.enumerate() {
                let mut quaver = number * self.quavers_a_bar;
                for (sound, quavers) in sounds(bar) {
                    let (start, end) = (self.time(quaver), self.time(quaver + quavers));
                    let stress = if quaver.is_multiple_of(2) { 1.0 } else { 0.8 };
                    for (string, pitch) in pitches(sound, chord).into_iter().enumerate() {
                        // No player strikes two notes alike.
                        let level = level * stress * (0.88 + 0.12 * touch.f32());
                        let start = start + string as f32 * STRUM;
                        let (length, pitch) = (end - start, pitch.into());
                        notes.push(Note { instrument, start, length, pitch, level, pan });
                    }
                    quaver += quavers;
                }
            }
        }
        notes.sort_by(|a, b| a.start.total_cmp(&b.start));
        notes
    }

    fn time(&self, quaver: usize) -> f32 {
        (quaver as f32 + (quaver % 2) as f32 * self.swing) * 30.0 / self.beats_a_minute
    }
}

/// The sounds of a bar, each with its length in quavers.
pub(crate) fn sounds(bar: &str) -> impl Iterator<Item = (&str, usize)> {
    bar.split_whitespace().map(|token| match token.split_once(':') {
        Some((sound, quavers)) => (sound, quavers.parse().expect("a length is a number")),
        None => (token, 1),
    })
}

/// The pitch of a note such as `Bb4`, or none for a rest.
pub(crate) fn pitch(name: &str) -> Option<u8> {
    (name != "-").then(|| {
        let (class, octave) = pitch_class(name);
        class + 12 * (octave.parse::<u8>().expect("a note ends in its octave") + 1)
    })
}

fn pitches(sound: &str, chord: &str) -> Vec<u8> {
    if sound.starts_with(|c: char| c.is_ascii_digit()) {
        let voicing = voicing(chord);
        sound.bytes().map(|digit| voicing[usize::from(digit - b'0')]).collect()
    } else {
        pitch(sound).into_iter().collect()
    }
}

fn voicing(chord: &str) -> [u8; 8] {
    let (root, kind) = pitch_class(chord);
    // The bass has the root, so a seventh chord can do without it.
    let intervals = match kind {
        "" => [0, 4, 7],
        "m" => [0, 3, 7],
        "7" => [4, 7, 10],
        "m7" => [3, 7, 10],
        "maj7" => [4, 7, 11],
        "sus" => [0, 5, 7],
        _ => unreachable!("{chord} is not in the notation"),
    };
    let above = |floor: u8, interval: u8| floor + (root + interval + 12 - floor % 12) % 12;
    let mut close = intervals.map(|interval| above(CHORD_FLOOR, interval));
    close.sort_unstable();
    let [a, b, c] = close;
    [above(BASS_FLOOR, 0), above(BASS_FLOOR, 7), a, b, c, a + 12, b + 12, c + 12]
}

/// The semitones above C of the note that `name` starts with, and the rest of it.
fn pitch_class(name: &str) -> (u8, &str) {
    let (letter, rest) = name.split_at(1);
    let natural = "C.D.EF.G.A.B".find(letter).expect("a note starts with A to G") as u8;
    match rest.split_at_checked(1) {
        Some(("#", rest)) => (natural + 1, rest),
        Some(("b", rest)) => (natural - 1, rest),
        _ => (natural, rest),
    }
}
