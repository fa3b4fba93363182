//! A player's rating, which follows from their ranked games against the computer.

use super::Level;
use crate::ranking::Verdict;

/// A side that is rated this much higher takes ten points for each that it gives.
const TENFOLD: f64 = 400.0;
/// The most that the first game can move a rating, and the most that any game can in the long run.
const FIRST_STEP: f64 = 200.0;
const LATER_STEP: f64 = 40.0;
/// After this many games, a step is half of the first.
const SETTLING: f64 = 6.0;
const LOWEST: f64 = 100.0;

/// An Elo rating. It starts level with Medium, and moves fastest in the first games.
///
/// ```
/// use parlour_games::connect_four::{Level, Rating};
/// use parlour_games::ranking::Verdict;
///
/// let rating = Rating::default().after(Level::Medium, Verdict::Won);
/// assert_eq!(rating.points(), Level::Medium.rating() + 100);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    points: f64,
    games: u32,
}

impl Default for Rating {
    fn default() -> Self {
        Self { points: Level::default().rating().into(), games: 0 }
    }
}

impl Rating {
    /// The rating after one more game.
    pub fn after(self, opponent: Level, verdict: Verdict) -> Self {
        let behind = f64::from(opponent.rating()) - self.points;
        let expected = 1.0 / (1.0 + 10_f64.powf(behind / TENFOLD));
        let taken = match verdict {
            Verdict::Won => 1.0,
            Verdict::Drew => 0.5,
            Verdict::Lost => 0.0,
        };
        let step = (FIRST_STEP / (1.0 + f64::from(self.games) / SETTLING)).max(LATER_STEP);
        let points = (self.points + step * (taken - expected)).max(LOWEST);
        Self { points, games: self.games + 1 }
    }

    /// The number that is shown.
    pub fn points(self) -> i32 {
        self.points.round() as i32
    }

    /// How many games it rests on.
    pub fn games(self) -> u32 {
        self.games
    }

    /// The opponent that would give the closest game.
    pub fn suggested(self) -> Level {
        let gap = |level: &Level| level.rating().abs_diff(self.points());
        Level::ALL.into_iter().min_by_key(gap).unwrap_or_default()
    }
}
