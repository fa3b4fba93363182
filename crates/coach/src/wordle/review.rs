//! Looking back on a game, guess by guess.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;

use parlour_games::Word;
use parlour_games::wordle::{Mark, Row};
use serde::{Deserialize, Serialize};

use super::advice::Breadth;
use super::groups::Group;
use super::lists::Lists;
use super::marks::{all_green, pattern_of};
use super::position::{Position, PositionError};
use super::puzzle::{Puzzle, Rules};
use super::verdict::{TOP_SCORE, Verdict};

/// One guess of a game, reviewed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    /// The guess.
    pub guess: Word,
    /// What it did on each board that was still open.
    pub boards: Vec<BoardStep>,
    /// The share of the words that fitted which would have left more words than this one did,
    /// counting half of those that would have left as many, up to [`TOP_SCORE`]. So 50 is average.
    /// It is the mean over the boards, and is missing where chance had no part.
    pub luck: Option<u8>,
    /// Missing until [`Review::refine`] has one.
    pub verdict: Option<Verdict>,
}

/// One guess on one board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BoardStep {
    /// The board's place, from zero.
    pub board: usize,
    /// The guess and its marks.
    pub row: Row,
    /// The words that were still to be tried after it: none if it was right.
    pub left: WordGroup,
    /// The words that fitted before it, but for those that are kept out.
    named: Vec<Word>,
    kept_out: Vec<Word>,
}

/// The words that would give a guess the same marks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WordGroup {
    /// Those marks.
    pub marks: Vec<Mark>,
    /// How many words there are.
    pub count: usize,
    /// All of them but those that are kept out.
    pub words: Vec<Word>,
}

impl BoardStep {
    fn new(board: usize, position: &Position, row: &Row) -> Result<Self, PositionError> {
        let next = position.after(row)?;
        let count = if row.is_solved() { 0 } else { next.count() };
        let words = next.words().take(count).cloned().collect();
        let lists = position.lists;
        let kept_out = position.answers.iter().filter(|&&word| lists.to_show(word).is_none());
        Ok(Self {
            board,
            row: row.clone(),
            left: WordGroup { marks: row.marks.clone(), count, words },
            named: position.words().cloned().collect(),
            kept_out: kept_out.map(|&word| lists.guesses()[word as usize].clone()).collect(),
        })
    }

    /// How many words fitted before the guess.
    pub fn before(&self) -> usize {
        self.named.len() + self.kept_out.len()
    }

    /// Whether `word` was one of them.
    pub fn fitted(&self, word: &Word) -> bool {
        self.named.contains(word) || self.kept_out.contains(word)
    }

    /// The groups into which `guess` splits the words that fitted, the largest first. It marks
    /// every word, so keep the result.
    pub fn groups(&self, guess: &Word) -> Vec<WordGroup> {
        let mut groups = BTreeMap::new();
        for (index, word) in self.named.iter().chain(&self.kept_out).enumerate() {
            let marks = Row::marked(guess.clone(), word).marks;
            let empty = WordGroup { marks: marks.clone(), count: 0, words: Vec::new() };
            let group = groups.entry(marks).or_insert(empty);
            group.count += 1;
            group.words.extend((index < self.named.len()).then(|| word.clone()));
        }
        let mut groups: Vec<WordGroup> = groups.into_values().collect();
        groups.sort_by_key(|group| Reverse(group.count));
        groups
    }
}

/// A game under review.
#[derive(Debug)]
pub struct Review<'a> {
    steps: Vec<Step>,
    /// The steps whose verdicts may yet improve, each with its index and the game before it.
    open: Vec<(usize, Puzzle<'a>)>,
    searches: usize,
}

impl<'a> Review<'a> {
    /// Works out all that needs no search, from the rows on each board.
    pub fn new(
        lists: &'a Lists,
        rules: Rules,
        boards: &[impl AsRef<[Row]>],
    ) -> Result<Self, PositionError> {
        let boards: Vec<&[Row]> = boards.iter().map(AsRef::as_ref).collect();
        let longest = boards.iter().copied().max_by_key(|rows| rows.len()).unwrap_or_default();
        let mut review = Self { steps: Vec::new(), open: Vec::new(), searches: 0 };
        for (turn, Row { word, .. }) in longest.iter().enumerate().take(rules.guesses) {
            let earlier: Vec<_> = boards.iter().map(|rows| &rows[..turn.min(rows.len())]).collect();
            let puzzle = Puzzle::new(lists, rules, &earlier)?;
            let (mut steps, mut lucks) = (Vec::new(), Vec::new());
            for (board, position) in puzzle.open_boards() {
                let Some(row) = boards[board].get(turn) else { continue };
                steps.push(BoardStep::new(board, position, row)?);
                lucks.extend(luck(position, row).filter(|_| !rules.is_evasive));
            }
            let luck = (!lucks.is_empty()).then(|| {
                let percent = 100.0 * lucks.iter().sum::<f64>() / lucks.len() as f64;
                (percent as u8).min(TOP_SCORE)
            });
            review.steps.push(Step { guess: word.clone(), boards: steps, luck, verdict: None });
            // Later guesses leave fewer words, so their verdicts come soonest.
            review.open.insert(0, (turn, puzzle));
        }
        Ok(review)
    }

    /// The guesses in order, without their verdicts.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Searches more widely than the last call did, and says whether another call may do better.
    /// Each verdict goes to `report` with the index of its step, and replaces any earlier one.
    pub fn refine(&mut self, stop: &AtomicBool, mut report: impl FnMut(usize, Verdict)) -> bool {
        let Some(&breadth) = Breadth::WIDENING.get(self.searches) else { return false };
        self.searches += 1;
        self.open.retain(|&(index, ref puzzle)| {
            puzzle.judge(&self.steps[index].guess, breadth, stop).is_some_and(|verdict| {
                let is_open = !verdict.proven;
                report(index, verdict);
                is_open
            })
        });
        !self.open.is_empty()
    }
}

fn luck(position: &Position, row: &Row) -> Option<f64> {
    let (right, earned) = (all_green(row.word.len()), pattern_of(&row.marks));
    let groups = position.groups(&position.lists.spell(&row.word).ok()?);
    let left = |group: &Group| if group.pattern == right { 0 } else { group.size };
    let got = left(groups.iter().find(|group| group.pattern == earned)?);
    let leaving = |keep: &dyn Fn(usize) -> bool| -> usize {
        groups.iter().filter(|group| keep(left(group))).map(|group| group.size).sum()
    };
    let (more, same) = (leaving(&|left| left > got), leaving(&|left| left == got));
    (same < position.count()).then(|| (more as f64 + same as f64 / 2.0) / position.count() as f64)
}
