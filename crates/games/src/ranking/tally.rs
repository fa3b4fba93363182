//! A player's record in one score table.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Score, Verdict};

/// All that the tables and statistics need of a player's results, however many there are.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// Ranked rounds finished or given up.
    pub played: u32,
    /// Rounds drawn.
    pub drawn: u32,
    /// How many wins had each figure: in Wordle, the chart of guesses.
    pub wins_by_figure: BTreeMap<i64, u32>,
    /// Wins since the last round that was not one. Days without play do not break it.
    pub streak: u32,
    /// The longest run of wins.
    pub best_streak: u32,
    /// The shortest time of any win, in milliseconds.
    fastest_ms: Option<u64>,
}

impl Tally {
    /// Counts the player's next result.
    pub fn add(&mut self, score: &Score) {
        self.played += 1;
        self.drawn += u32::from(score.verdict == Verdict::Drew);
        if score.verdict != Verdict::Won {
            self.streak = 0;
            return;
        }
        *self.wins_by_figure.entry(score.figures.figure).or_default() += 1;
        self.streak += 1;
        self.best_streak = self.best_streak.max(self.streak);
        let time = u64::try_from(score.time.as_millis()).unwrap_or(u64::MAX);
        self.fastest_ms = Some(self.fastest_ms.map_or(time, |fastest| fastest.min(time)));
    }

    /// Rounds won.
    pub fn won(&self) -> u32 {
        self.wins_by_figure.values().sum()
    }

    /// Rounds lost or given up.
    pub fn lost(&self) -> u32 {
        self.played.saturating_sub(self.won() + self.drawn)
    }

    /// The highest figure of any win.
    pub fn best(&self) -> Option<i64> {
        self.wins_by_figure.keys().next_back().copied()
    }

    /// The sum of the figures of all wins.
    pub fn sum(&self) -> i64 {
        self.wins_by_figure.iter().map(|(&figure, &wins)| figure * i64::from(wins)).sum()
    }

    /// The mean figure of a win.
    pub fn mean(&self) -> Option<f64> {
        (self.won() > 0).then(|| self.sum() as f64 / f64::from(self.won()))
    }

    /// The shortest time of any win.
    pub fn fastest(&self) -> Option<Duration> {
        self.fastest_ms.map(Duration::from_millis)
    }
}
