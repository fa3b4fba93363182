//! The instruments, each described by the modes in which it vibrates.

use std::f32::consts::PI;

/// How many modes an instrument can have.
pub(crate) const MODES: usize = 12;
/// The ring of something that is bowed or blown, and so does not die away.
const HELD: f32 = 1e3;

/// One way of vibrating: a sine wave that dies away.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Mode {
    /// Its frequency, as a multiple of the note's.
    pub ratio: f32,
    pub level: f32,
    /// The seconds in which it falls to 1/e.
    pub ring: f32,
}

/// The noise of the finger, mallet or breath.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Noise {
    pub level: f32,
    /// The middle of its band.
    pub hertz: f32,
    /// The seconds in which it falls to 1/e.
    pub ring: f32,
}

/// All that makes one instrument sound unlike another.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Timbre {
    pub modes: [Mode; MODES],
    pub noise: Noise,
    /// The seconds that a note takes to speak.
    pub attack: f32,
    /// The seconds in which it falls to 1/e once it is let go.
    pub release: f32,
    /// How far the pitch of a long note swings, as a fraction of it.
    pub vibrato: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Instrument {
    Guitar,
    Ukulele,
    Harp,
    Bass,
    Marimba,
    Celesta,
    Flute,
    Strings,
    Drum,
    Shaker,
    WoodBlock,
    /// A plastic disc that meets another.
    Disc,
    /// A card being turned.
    Card,
}

impl Instrument {
    pub(crate) fn timbre(self, hertz: f32) -> Timbre {
        // Small things ring for less long than large ones.
        let size = (440.0 / hertz).sqrt();
        match self {
            Self::Guitar => plucked(0.21, 1.25, 0.55 * size, 0.12),
            Self::Ukulele => plucked(0.27, 1.0, 0.26 * size, 0.05),
            Self::Harp => plucked(0.36, 1.4, 0.9 * size, 0.7),
            Self::Bass => plucked(0.23, 1.5, 0.33 * size, 0.08),
            // A marimba's bars are carved to put their overtones near 4 and 10 times the note.
            Self::Marimba => struck(
                &[(1.0, 1.0, 0.27 * size), (3.98, 0.26, 0.06 * size), (9.9, 0.05, 0.018)],
                Noise { level: 0.25, hertz: 1_400.0, ring: 0.004 },
            ),
            // A plain bar has overtones at 2.76 and 5.40. The near twin of the note beats slowly.
            Self::Celesta => struck(
                &[
                    (1.0, 0.8, 0.8 * size),
                    (1.0017, 0.2, 1.0 * size),
                    (2.0, 0.14, 0.35),
                    (2.76, 0.07, 0.09),
                    (4.0, 0.05, 0.14),
                    (5.4, 0.04, 0.035),
                ],
                Noise { level: 0.08, hertz: 3_000.0, ring: 0.003 },
            ),
            Self::Flute => Timbre {
                modes: modes((1..).zip([1.0, 0.24, 0.16, 0.04, 0.025]).map(held)),
                noise: Noise { level: 0.14, hertz: hertz * 3.0, ring: 0.7 },
                attack: 0.08,
                release: 0.09,
                vibrato: 0.005,
            },
            // Players are never quite in tune, and their beating is what sounds like a section.
            Self::Strings => Timbre {
                modes: modes((1..=4).flat_map(|harmonic| {
                    [(0.9968, 0.22), (1.0, 0.42), (1.0041, 0.2)].map(|(tuning, level)| {
                        let n = harmonic as f32;
                        Mode { ratio: n * tuning, level: level / n.powf(1.5), ring: HELD }
                    })
                })),
                noise: Noise::default(),
                attack: 0.7,
                release: 0.4,
                vibrato: 0.001,
            },
            // The modes of a round skin.
            Self::Drum => struck(
                &[(1.0, 1.0, 0.3), (1.59, 0.55, 0.16), (2.14, 0.35, 0.1), (2.65, 0.22, 0.06)],
                Noise { level: 1.0, hertz: 280.0, ring: 0.025 },
            ),
            Self::Shaker => Timbre {
                attack: 0.014,
                ..struck(&[], Noise { level: 1.0, hertz: 6_000.0, ring: 0.025 })
            },
            Self::WoodBlock => struck(
                &[(1.0, 1.0, 0.02 * size), (1.83, 0.4, 0.009), (3.1, 0.2, 0.005)],
                Noise { level: 0.6, hertz: hertz * 2.0, ring: 0.003 },
            ),
            // The two lowest modes are the hollow frame, and the rest the disc itself.
            Self::Disc => struck(
                &[
                    (0.26, 0.5, 0.03),
                    (0.47, 0.35, 0.02),
                    (1.0, 0.8, 0.014),
                    (1.73, 0.5, 0.009),
                    (2.33, 0.35, 0.007),
                    (3.91, 0.2, 0.004),
                ],
                Noise { level: 0.9, hertz: hertz * 2.2, ring: 0.004 },
            ),
            Self::Card => {
                Timbre { attack: 0.035, ..struck(&[], Noise { level: 2.5, hertz, ring: 0.022 }) }
            }
        }
    }
}

/// A string plucked at `place` along its length, which cancels the harmonics with a node there.
/// A softer finger has a greater `softness`. High harmonics die first, and stiffness makes them a
/// little sharp.
fn plucked(place: f32, softness: f32, ring: f32, release: f32) -> Timbre {
    let mode = |harmonic: usize| {
        let n = harmonic as f32;
        Mode {
            ratio: n * (1.0 + 5e-5 * (n * n - 1.0)),
            level: (n * PI * place).sin() / n.powf(softness),
            ring: ring / (1.0 + 0.22 * (n - 1.0).powf(1.4)),
        }
    };
    Timbre {
        modes: modes((1..=MODES).map(mode)),
        noise: Noise { level: 0.12, hertz: 1_800.0, ring: 0.005 },
        attack: 0.003,
        release,
        vibrato: 0.0,
    }
}

/// Something hit and left to ring, from the ratio, level and ring of each mode.
fn struck(table: &[(f32, f32, f32)], noise: Noise) -> Timbre {
    let modes = modes(table.iter().map(|&(ratio, level, ring)| Mode { ratio, level, ring }));
    Timbre { modes, noise, attack: 0.001, release: HELD, vibrato: 0.0 }
}

fn held((harmonic, level): (u8, f32)) -> Mode {
    Mode { ratio: harmonic.into(), level, ring: HELD }
}

fn modes(mut given: impl Iterator<Item = Mode>) -> [Mode; MODES] {
    std::array::from_fn(|_| given.next().unwrap_or_default())
}
