//! The short sounds that answer what a player does.

use crate::instrument::Instrument::{self, Bass, Card, Celesta, Disc, Harp, Marimba, WoodBlock};
use crate::notation::pitch;
use crate::voice::Note;

/// A short sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Effect {
    /// A key is pressed.
    Key,
    /// A guess is right.
    Hit,
    /// A guess is wrong.
    Miss,
    /// A move is not allowed.
    Refusal,
    /// A tile turns over.
    Flip,
    /// A disc lands. The further it fell, the deeper and louder it sounds.
    Clack {
        /// How far it fell, from 1 to 6.
        rows: u8,
    },
    /// A wooden tile is put down.
    Tile,
    /// One of the last seconds ticks away.
    LastSeconds,
    /// The round is won.
    Win,
    /// The round is lost.
    Loss,
    /// The round is drawn.
    Draw,
}

impl Effect {
    pub(crate) fn notes(self) -> Vec<Note> {
        match self {
            Self::Key => run(WoodBlock, "E5", 0.0, 0.3).collect(),
            Self::Hit => {
                run(Marimba, "G5 D6", 0.07, 0.3).chain(run(Celesta, "- D6", 0.07, 0.08)).collect()
            }
            Self::Miss => {
                run(Marimba, "Eb4 A3", 0.11, 0.3).chain(run(Bass, "- A2", 0.11, 0.2)).collect()
            }
            Self::Refusal => run(WoodBlock, "A3 A3", 0.1, 0.45).collect(),
            Self::Flip => {
                run(Card, "A6", 0.0, 0.5).chain(run(WoodBlock, "- B5", 0.05, 0.2)).collect()
            }
            Self::Clack { rows } => clack(rows.clamp(1, 6).into()),
            Self::Tile => {
                run(WoodBlock, "D6", 0.0, 0.34).chain(run(WoodBlock, "- G4", 0.022, 0.24)).collect()
            }
            Self::LastSeconds => {
                run(WoodBlock, "A6", 0.0, 0.25).chain(run(Marimba, "A6", 0.0, 0.12)).collect()
            }
            Self::Win => run(Marimba, "C5 E5 G5 A5 - C6", 0.085, 0.26)
                .chain(run(Celesta, "- - - - - E6 G6 C7", 0.085, 0.1))
                .chain(run(Harp, "- - - - - - - - - - - - C3 G3 E4 G4", 0.033, 0.14))
                .collect(),
            Self::Loss => run(Marimba, "E5 C5 B4 A4", 0.19, 0.25)
                .chain(run(Harp, "- - - - - - - - - - A2 E3 C4", 0.055, 0.15))
                .collect(),
            Self::Draw => run(Marimba, "D5 G5 D5", 0.16, 0.25)
                .chain(run(Harp, "- - - - - - G3 D4 A4", 0.05, 0.13))
                .collect(),
        }
    }
}

/// The named notes, `gap` seconds apart. A dash is a rest.
fn run(instrument: Instrument, names: &str, gap: f32, level: f32) -> impl Iterator<Item = Note> {
    names.split(' ').enumerate().filter_map(move |(beat, name)| {
        let (start, pitch) = (beat as f32 * gap, pitch(name)?.into());
        Some(Note { instrument, start, length: 0.25, pitch, level, pan: 0.0 })
    })
}

/// The landing, and the lighter one after the bounce. Speed grows as the root of the height, and
/// the force and the time in the air grow with it.
fn clack(rows: f32) -> Vec<Note> {
    let speed = (rows / 6.0).sqrt();
    let (pitch, level) = (90.0 - 2.0 * rows, 0.16 + 0.2 * speed);
    let landing = Note { instrument: Disc, start: 0.0, length: 0.1, pitch, level, pan: 0.0 };
    vec![landing, Note { start: 0.12 * speed, pitch: pitch + 1.0, level: level / 3.0, ..landing }]
}
