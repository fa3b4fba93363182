//! One player's running figures, kept up line by line so that a long sheet is no slower.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::{EntryKind, Line};

/// Lines are named by their index on the sheet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Tally {
    pub total: i64,
    /// The part of the total that came from settling the racks.
    pub settled: i64,
    /// The part of the total that came from plays that stand.
    pub scored: i64,
    pub turns: usize,
    /// The turns that were entered, and not lost to a challenge.
    pub entered: usize,
    /// The turns that the player has still to lose.
    pub forfeits: u32,
    /// Their last play, withdrawn or not.
    pub last_play: Option<usize>,
    /// The plays that stand: the highest first, and of those the earliest.
    standing: BTreeSet<(Reverse<i64>, usize)>,
}

impl Tally {
    pub(super) fn add(&mut self, index: usize, line: &Line) {
        self.total += line.points;
        self.turns += usize::from(line.is_turn());
        self.entered += usize::from(line.is_correctable());
        match &line.kind {
            EntryKind::Play(play) => {
                self.scored += line.points;
                self.standing.insert((Reverse(line.points), index));
                // A bare score that was corrected to nothing was a pass after all.
                if play.placed.is_some() || line.points > 0 {
                    self.last_play = Some(index);
                }
            }
            EntryKind::Rack(_) | EntryKind::WentOut(_) => self.settled += line.points,
            _ => {}
        }
    }

    /// The play no longer stands. Its points leave the total by a line of their own.
    pub(super) fn withdraw(&mut self, index: usize, points: i64) {
        self.scored -= points;
        self.standing.remove(&(Reverse(points), index));
    }

    pub(super) fn best_play(&self) -> Option<usize> {
        self.standing.first().map(|&(_, index)| index)
    }
}
