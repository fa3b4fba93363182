//! The room that the instruments stand in.

use std::array;

use crate::{Frame, RATE};

/// The lengths of the echoes' paths, in frames. They are primes, so echoes seldom coincide.
const PATHS: [usize; 8] = [601, 773, 967, 1_129, 1_327, 1_549, 1_801, 2_063];
/// The share of each echo that the walls leave unmuffled.
const BRIGHTNESS: f32 = 0.55;
/// Far too small to hear, and keeps dying echoes out of the slow subnormal numbers.
const FLOOR: f32 = 1e-15;

/// A feedback delay network: eight echoes that all feed one another.
#[derive(Debug)]
pub(crate) struct Room {
    paths: [Path; PATHS.len()],
    wet: f32,
}

#[derive(Debug)]
struct Path {
    samples: Vec<f32>,
    at: usize,
    muffled: f32,
    keep: f32,
}

impl Room {
    /// A room whose echoes fall by 60 dB in `seconds`, and are mixed in at the level `wet`.
    pub(crate) fn new(seconds: f32, wet: f32) -> Self {
        let path = |length: usize| Path {
            samples: vec![0.0; length],
            at: 0,
            muffled: 0.0,
            keep: 1e-3_f32.powf(length as f32 / (seconds * RATE)),
        };
        Self { paths: PATHS.map(path), wet }
    }

    /// Adds the echoes to `block`.
    pub(crate) fn echo(&mut self, block: &mut [Frame]) {
        for frame in block {
            let heard: [f32; PATHS.len()] = array::from_fn(|i| {
                let path = &mut self.paths[i];
                path.muffled += BRIGHTNESS * (path.samples[path.at] - path.muffled);
                path.muffled * path.keep
            });
            // A Householder reflection spreads each echo over all paths and adds no energy.
            let shared = heard.iter().sum::<f32>() * 2.0 / PATHS.len() as f32;
            let dry = *frame;
            for (i, path) in self.paths.iter_mut().enumerate() {
                let (ear, sign) = (i % 2, if i % 4 < 2 { 1.0 } else { -1.0 });
                path.samples[path.at] = heard[i] - shared + dry[ear] * sign + FLOOR;
                path.at = if path.at + 1 == path.samples.len() { 0 } else { path.at + 1 };
                frame[1 - ear] += heard[i] * self.wet;
            }
        }
    }
}
