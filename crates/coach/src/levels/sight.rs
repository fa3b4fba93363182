//! The lines that a player notices in one turn. People overlook a diagonal sooner than a row, a row
//! sooner than a stack, and any line the sooner the further it is from the disc just played.

use fastrand::Rng;
use parlour_games::connect_four::{Board, Place};

use crate::connect_four::discs::{HOLES, STEPS, STRIDE, each, line_from, lines_within};

/// How easily a line is overlooked, in the order of [`STEPS`].
const BY_DIRECTION: [f32; 4] = [0.25, 0.6, 1.5, 1.5];
/// The same for a line through the last disc, and what each column of distance from it adds to 1.
const THROUGH_LAST: f32 = 0.7;
const BY_DISTANCE: f32 = 0.25;

#[derive(Clone, Copy, Debug)]
pub(super) struct Sight {
    /// The first hole of each line that is noticed, in the order of [`STEPS`].
    pub(super) starts: [u64; 4],
}

impl Sight {
    /// With no `lapse` it has every line, and rolls no dice.
    pub(super) fn new(lapse: f32, last: Option<Place>, dice: &mut Rng) -> Self {
        let mut starts = STEPS.map(|step| lines_within(HOLES, step));
        let Some(last) = last.filter(|_| lapse > 0.0) else { return Self { starts } };
        let (bit, column) = (Board::bit(last), last.column().index());
        for ((noticed, step), ease) in starts.iter_mut().zip(STEPS).zip(BY_DIRECTION) {
            for start in each(*noticed) {
                let line = line_from(start, step);
                let away = |hole: u64| column.abs_diff(hole.trailing_zeros() as usize / STRIDE);
                let distance = each(line).map(away).min().unwrap_or(0) as f32;
                let far = if line & bit != 0 { THROUGH_LAST } else { 1.0 + BY_DISTANCE * distance };
                if dice.f32() < lapse * ease * far {
                    *noticed ^= start;
                }
            }
        }
        Self { starts }
    }

    pub(super) fn sees_four(self, discs: u64) -> bool {
        STEPS.into_iter().zip(self.starts).any(|(step, seen)| lines_within(discs, step) & seen != 0)
    }
}
