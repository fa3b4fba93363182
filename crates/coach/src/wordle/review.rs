//! Looking back on a game, guess by guess.

use std::sync::atomic::AtomicBool;

use parlour_games::Word;
use parlour_games::wordle::{GUESSES, Row};
use serde::{Deserialize, Serialize};

use super::advice::{Breadth, Outlook};
use super::lists::{Lists, Spelling};
use super::marks::{all_green, pattern_of};
use super::position::{Position, PositionError};

/// The marks that one search of a review may look at: a few seconds' worth.
const REVIEW_MARKS: u64 = 8_000_000_000;
/// How many of the words left a step names.
const NAMED: usize = 8;

/// One guess of a game, reviewed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    /// The guess and its marks.
    pub row: Row,
    /// How many words fitted before it.
    pub before: usize,
    /// How many were still to be tried after it: none if it was right.
    pub after: usize,
    /// The first few of those, but for any that are kept out.
    pub words: Vec<Word>,
    /// The share of the words that fitted which would have left more words than this one did,
    /// counting half of those that would have left as many. So 0.5 is average, and 1 is luckiest.
    /// It is missing where every word would have left as many.
    pub luck: Option<f64>,
    /// Missing until [`Review::refine`] has one.
    pub verdict: Option<Verdict>,
}

/// How a guess compares with the coach's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    /// Where the guess led.
    pub played: Outlook,
    /// The coach's guess, if it has a better one.
    pub better: Option<(Word, Outlook)>,
    /// Whether the figures are exact and no guess that the coach may suggest is better still.
    pub proven: bool,
}

impl Verdict {
    /// How many more guesses the player could expect to need than the coach. A gamble can be
    /// quicker than the coach's safer guess: it then costs none, and shows in [`Self::added_risk`].
    pub fn cost(&self) -> f64 {
        self.better.as_ref().map_or(0.0, |(_, best)| (self.played.guesses - best.guesses).max(0.0))
    }

    /// How much likelier the player was to lose than the coach.
    pub fn added_risk(&self) -> f64 {
        self.better.as_ref().map_or(0.0, |(_, best)| self.played.risk - best.risk)
    }
}

/// A game under review.
#[derive(Debug)]
pub struct Review<'a> {
    steps: Vec<Step>,
    /// For each step, the position before it and its guess.
    turns: Vec<(Position<'a>, Spelling)>,
}

impl<'a> Review<'a> {
    /// Works out all that needs no search, which takes one pass over the answers for each row.
    pub fn new(lists: &'a Lists, hard: bool, rows: &[Row]) -> Result<Self, PositionError> {
        let mut review = Self { steps: Vec::new(), turns: Vec::new() };
        let mut position = Position::new(lists, hard, &[])?;
        for row in rows.iter().take(GUESSES) {
            let (next, guess) = (position.after(row)?, lists.spell(&row.word)?);
            let after = if row.is_solved() { 0 } else { next.count() };
            review.steps.push(Step {
                row: row.clone(),
                before: position.count(),
                after,
                words: next.words().take(NAMED.min(after)).cloned().collect(),
                luck: luck(&position, &guess, row),
                verdict: None,
            });
            review.turns.push((std::mem::replace(&mut position, next), guess));
        }
        Ok(review)
    }

    /// The guesses in order, without their verdicts.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Searches ever more widely until each verdict is proven or out of reach, or `stop` is raised.
    /// Each verdict goes to `report` with the index of its step, and replaces any earlier one.
    pub fn refine(&self, stop: &AtomicBool, mut report: impl FnMut(usize, Verdict)) {
        // Later guesses leave fewer words, so their verdicts come soonest.
        let mut open: Vec<_> = self.turns.iter().enumerate().rev().collect();
        for breadth in Breadth::WIDENING {
            open.retain(|&(index, (position, guess))| {
                let finding = position.examine(Some(*guess), breadth, REVIEW_MARKS, stop);
                let verdict = finding.and_then(|finding| {
                    let better = finding.better.map(|(word, outlook)| (word.clone(), outlook));
                    Some(Verdict {
                        played: finding.played?,
                        better,
                        proven: breadth == Breadth::All,
                    })
                });
                verdict.map(|verdict| report(index, verdict)).is_some()
            });
        }
    }
}

fn luck(position: &Position, guess: &Spelling, row: &Row) -> Option<f64> {
    let right = usize::from(all_green(row.word.len()));
    let mut sizes = vec![0_usize; right + 1];
    position.patterns(guess).for_each(|pattern| sizes[usize::from(pattern)] += 1);
    let left = |pattern: usize| if pattern == right { 0 } else { sizes[pattern] };
    let got = left(pattern_of(&row.marks).into());
    let leaving = |keep: &dyn Fn(usize) -> bool| -> usize {
        (0..=right).filter(|&pattern| keep(left(pattern))).map(|pattern| sizes[pattern]).sum()
    };
    let (more, same) = (leaving(&|left| left > got), leaving(&|left| left == got));
    (same < position.count()).then(|| (more as f64 + same as f64 / 2.0) / position.count() as f64)
}
