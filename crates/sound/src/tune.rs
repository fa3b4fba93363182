//! The three tunes.

use crate::instrument::Instrument::{
    Bass, Celesta, Drum, Flute, Guitar, Harp, Marimba, Shaker, Strings, Ukulele,
};
use crate::notation::{Part, Piece};

/// A piece of music that loops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tune {
    /// A waltz in F for celesta and guitar.
    Menu,
    /// A stroll in G for marimba and ukulele.
    Normal,
    /// A nocturne in D minor for flute, harp and drum.
    Dragon,
}

impl Tune {
    pub(crate) const fn piece(self) -> &'static Piece {
        match self {
            Self::Menu => &WALTZ,
            Self::Normal => &STROLL,
            Self::Dragon => &NOCTURNE,
        }
    }
}

const WALTZ: Piece = Piece {
    beats_a_minute: 104.0,
    quavers_a_bar: 6,
    swing: 0.04,
    chords: "F  Am Bb F    Gm Dm Gm7 C    F  Am Bb Bbm   F   C7 F A7
             Dm Am Bb F    Gm Dm G7  C7   Bb C  Am Dm    Gm7 C7 F C7",
    parts: &[
        Part {
            instrument: Celesta,
            level: 0.62,
            pan: 0.15,
            line: "A5:3 G5 F5 C5    | E5:4 C5:2        | D5 F5 Bb5:2 A5 G5 | A5:5 F5         |
                   G5:3 F5 D5 Bb4   | A4:2 D5:2 F5:2   | G5 A5 Bb5:2 D5:2  | E5:4 F5 G5      |
                   A5:3 G5 F5 C5    | E5:2 A5:2 C6:2   | D6:3 C6 Bb5 F5    | Db6:4 Bb5:2     |
                   A5:2 C6 A5 F5:2  | G5:2 Bb5 G5 E5:2 | F5:6              | -:2 E5:2 C#5:2  |
                   D5:2 A5:3 F5     | E5 D5 C5:4       | D5:2 Bb5:3 F5     | A5 G5 F5:4      |
                   Bb4 D5 G5:2 Bb5:2| A5:3 F5 D5:2     | B4 D5 G5:2 F5:2   | E5:3 G5 Bb5 C6  |
                   D6:4 Bb5:2       | C6:2 G5:2 E5:2   | A5:3 B5 C6:2      | F5:4 A5:2       |
                   Bb5:3 A5 G5 D5   | E5:2 C5:2 G5:2   | F5:6              | -:3 C5 E5 G5",
        },
        Part {
            instrument: Guitar,
            level: 0.2,
            pan: -0.35,
            line: "-:2 234:2 234:2 | -:2 234:2 234:2 | -:2 234:2 234:2 | - 2 3 4 5:2",
        },
        Part { instrument: Bass, level: 0.62, pan: 0.0, line: "0:5 - | 0:4 1:2" },
        Part { instrument: Strings, level: 0.085, pan: 0.4, line: "345:6" },
    ],
};

const STROLL: Piece = Piece {
    beats_a_minute: 114.0,
    quavers_a_bar: 8,
    swing: 0.28,
    chords: "G Em C  D    G  Bm Am7 D7
             G B7 Em C    G  D7 G   G7
             C Cm G  E7   A7 A7 Am7 D7",
    parts: &[
        Part {
            instrument: Marimba,
            level: 0.85,
            pan: -0.15,
            line: "D5 B4 - G4 B4 D5 - E5  | G5:2 E5 B4:3 -:2        | E5 C5 - G4 C5 E5 - G5   |
                   F#5:2 E5 D5:3 - A4     | D5 B4 - G4 B4 D5 - G5   | F#5:2 D5 B4:3 - D5      |
                   E5 G5 E5 C5 A4:2 B4 C5 | D5:2 F#4 A4:3 -:2       | D5 B4 - G4 B4 D5 - E5   |
                   F#5:2 D#5 B4:3 - A5    | G5 F#5 E5 B4 - E5 G5 B5 | A5:2 G5 E5:3 - C5       |
                   B4 D5 G5 D5 - B4 A4 G4 | A4 C5 F#5 D5 - C5 A4:2  | G4:2 - D5 G5:2 -:2      |
                   - G4 B4 D5 F5:2 D5:2   | E5:3 G5:3 A5 G5         | Eb5:3 G5:3 Eb5 C5       |
                   D5:2 B4 D5 - G5 F#5 G5 | G#5:2 E5 D5:3 B4:2      | C#5:2 E5 A5 - G5 E5:2   |
                   - C#5 E5 G5 B5:2 A5:2  | G5 E5 - C5 E5:2 A4:2    | F#5:2 - D5 C5 A4 F#4 A4",
        },
        Part {
            instrument: Ukulele,
            level: 0.17,
            pan: 0.4,
            line: "-:2 3456 654 -:2 3456:2 | -:2 3456:2 - 654 3456 654",
        },
        Part { instrument: Bass, level: 0.68, pan: 0.0, line: "0:3 - 1:3 - | 0:3 0 1:2 0:2" },
        Part { instrument: Shaker, level: 0.16, pan: -0.5, line: "C4:2 C4 C4 C4:2 C4 C4" },
    ],
};

const NOCTURNE: Piece = Piece {
    beats_a_minute: 70.0,
    quavers_a_bar: 8,
    swing: 0.0,
    chords: "Dm Dm Bbmaj7 C    Dm F  G  Asus
             Bb C  Am     Dm   Gm Eb Bb Asus",
    parts: &[
        Part {
            instrument: Flute,
            level: 0.3,
            pan: 0.1,
            line: "A4:2 D5:3 C5 D5 F5 | E5 D5 A4:5 -    | F4 A4 D5:3 F5 A5:2 | G5:3 E5 C5:3 - |
                   A4:2 D5:3 F5 G5 A5 | C6:3 A5 G5 F5:3 | G5:2 D5:2 B4:3 D5  | E5:6 -:2       |
                   F5:3 G5 F5 D5:3    | E5:3 G5 C6:3 -  | A5:2 G5 E5 C5:3 E5 | D5:6 - A4      |
                   Bb4:2 D5:2 G5:3 A5 | Bb5:3 G5 Eb5:3 -| F5:2 D5 C5 Bb4:2 D5:2 | A4:6 -:2",
        },
        Part {
            instrument: Harp,
            level: 0.26,
            pan: -0.4,
            line: "2 3 4 5 6 5 4 3 | 2 4 3 5 4 7:2 5",
        },
        Part { instrument: Bass, level: 0.55, pan: 0.0, line: "0:6 1:2 | 0:8" },
        Part { instrument: Strings, level: 0.12, pan: 0.45, line: "0234:8" },
        Part {
            instrument: Drum,
            level: 0.36,
            pan: -0.1,
            line: "D2:3 A2 D2:4 | D2:8 | D2:3 A2 D2:4 | D2:5 A2 A2 A2",
        },
    ],
};
