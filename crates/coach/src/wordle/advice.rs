//! A good guess for a position, found with bounded effort.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use parlour_games::Word;
use serde::{Deserialize, Serialize};

use super::bounds::candidates;
use super::lanes::Cell;
use super::lists::Spelling;
use super::node::{Cost, LOST, Node, UNLIMITED};
use super::position::Position;
use super::search::{Reach, Search};
use super::sheet::Sheet;
use super::solve::Solver;
use super::split::Split;
use super::verdict::Verdict;
use crate::Instructions;

/// The marks that one search for a hint may look at: some tenths of a second's worth.
const HINT_MARKS: u64 = 1_000_000_000;
/// The marks that one search of a review may look at: a few seconds' worth.
const REVIEW_MARKS: u64 = 8_000_000_000;
/// A proof for more answers than this takes minutes, so none is begun.
const PROVABLE_MOST: usize = 500;
/// With more answers than this, guesses seldom tie.
const TIES_MOST: usize = 60;
/// How many answers stand in for a list that is too long to search.
const SAMPLE: usize = 250;

/// How many guesses a search tries at each turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Breadth {
    One,
    Few,
    All,
}

impl Breadth {
    pub(super) const WIDENING: [Self; 3] = [Self::One, Self::Few, Self::All];

    fn guesses(self) -> usize {
        match self {
            Self::One => 1,
            Self::Few => 6,
            Self::All => usize::MAX,
        }
    }
}

/// Where a guess leads, if every word that fits is as likely and the play after it is good.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outlook {
    /// The mean number of guesses still to make, this one included. A word that is not found in
    /// time counts one more than there are.
    pub guesses: f64,
    /// The chance that the word is not found in time.
    pub risk: f64,
}

/// The coach's guess. The best is the one that is least likely to lose, and then the quickest.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    /// Never a word that is kept out.
    pub guess: Word,
    /// Missing where the words left are too many to play through.
    pub outlook: Option<Outlook>,
    /// Whether it is proven that no guess which the coach may suggest is better.
    pub proven: bool,
}

/// What a search is to find.
#[derive(Clone, Copy)]
struct Question {
    /// What this guess costs.
    played: Option<Spelling>,
    /// The best guess, if it is no worse than that.
    wants_best: bool,
}

/// What one search made of a position.
struct Finding {
    played: Option<Outlook>,
    best: Option<Advice>,
}

impl<'a> Position<'a> {
    /// A good guess, and the best where that can be proven in about a second. It is the same each
    /// time. There is none if `stop` is raised, no guess is left, or all that would help are kept out.
    pub fn advise(&self, stop: &AtomicBool) -> Option<Advice> {
        if self.guesses_left() == 0 {
            return None;
        }
        let mut advice = self.opening_advice();
        if advice.is_none() {
            let question = Question { played: None, wants_best: true };
            for breadth in Breadth::WIDENING {
                let Some(finding) = self.examine(question, breadth, HINT_MARKS, stop) else {
                    break;
                };
                advice = Some(finding.best?);
            }
        }
        if stop.load(Relaxed) {
            return None;
        }
        advice.or_else(|| {
            Some(Advice { guess: self.likeliest(stop)?.clone(), outlook: None, proven: false })
        })
    }

    /// How `guess` compares with the coach's, unless the search is stopped or out of reach.
    pub(super) fn judge(
        &self,
        guess: &Word,
        breadth: Breadth,
        stop: &AtomicBool,
    ) -> Option<Verdict> {
        let opener = self.opening_advice();
        if let Some(opener) = opener.as_ref().filter(|opener| opener.guess == *guess) {
            return Some(Verdict::new(guess, opener.outlook?, None, true));
        }
        let question =
            Question { played: Some(self.lists.spell(guess).ok()?), wants_best: opener.is_none() };
        let Finding { played, best } = self.examine(question, breadth, REVIEW_MARKS, stop)?;
        Some(Verdict::new(guess, played?, opener.or(best), breadth == Breadth::All))
    }

    fn opening_advice(&self) -> Option<Advice> {
        let opener = self.opener()?;
        let place = self.lists.guesses().iter().position(|word| *word == opener.word)?;
        let guess = self.lists.to_show(place as u32)?.clone();
        Some(Advice { guess, outlook: Some(self.outlook(opener.total)), proven: true })
    }

    /// Searches on this thread alone, so that ties always fall the same way. It finds nothing if
    /// it is stopped, or needs to look at more than `marks` marks.
    fn examine(
        &self,
        question: Question,
        breadth: Breadth,
        marks: u64,
        stop: &AtomicBool,
    ) -> Option<Finding> {
        let largest = match question {
            Question { played: Some(guess), wants_best: false } => {
                self.groups(&guess).iter().map(|group| group.size).max()?
            }
            _ => self.count(),
        };
        let proven = breadth == Breadth::All;
        if proven && largest > PROVABLE_MOST {
            return None;
        }
        let solver =
            Solver { mode: self.mode, threads: NonZeroUsize::MIN, ..Solver::new(self.lists) };
        let (seen, with) = (AtomicU64::new(0), solver.instructions);
        let search = Search::new(&solver, Reach { breadth: breadth.guesses(), marks }, stop, &seen);
        if self.lists.fits_bytes() {
            self.examine_in(&Sheet::<u8>::whole(self.lists, with), &search, question, proven)
        } else {
            self.examine_in(&Sheet::<u16>::whole(self.lists, with), &search, question, proven)
        }
    }

    fn examine_in<C: Cell>(
        &self,
        sheet: &Sheet<C>,
        search: &Search,
        question: Question,
        proven: bool,
    ) -> Option<Finding> {
        let node = self.node(sheet);
        let played = match question.played {
            Some(guess) => {
                Some(search.cost_of(&node, &Split::by_word(&node, guess), UNLIMITED, |_| ())?)
            }
            None => None,
        };
        let may_show = |word| self.lists.to_show(word).is_some();
        let limit = played.map_or(UNLIMITED, |cost| cost + 1);
        let best = if question.wants_best { search.best(&node, limit, may_show)? } else { None };
        let best = best.map(|best| self.plainest(&node, search, best)).and_then(|(word, cost)| {
            let guess = self.lists.to_show(word)?.clone();
            Some(Advice { guess, outlook: Some(self.outlook(cost)), proven })
        });
        Some(Finding { played: played.map(|cost| self.outlook(cost)), best })
    }

    /// Of the guesses that cost the same as `best`, one that could be the answer, or failing that
    /// one of the list of answers, which are the more familiar words.
    fn plainest<C: Cell>(&self, node: &Node<C>, search: &Search, best: (u32, Cost)) -> (u32, Cost) {
        let fits = |word: u32| self.fits(word);
        let is_familiar = |word: u32| (word as usize) < self.lists.answers().len();
        let choose = |is_plain: &dyn Fn(u32) -> bool| {
            if is_plain(best.0) || self.count() > TIES_MOST {
                return Some(best);
            }
            search.best(node, best.1 + 1, |word| {
                is_plain(word) && self.lists.to_show(word).is_some()
            })?
        };
        choose(&fits).or_else(|| choose(&is_familiar)).unwrap_or(best)
    }

    fn outlook(&self, cost: Cost) -> Outlook {
        let (lost, guesses, count) = (cost / LOST, cost % LOST, self.count() as f64);
        Outlook { guesses: (guesses + lost) as f64 / count, risk: lost as f64 / count }
    }

    /// The guess that best splits an even sample of the answers.
    fn likeliest(&self, stop: &AtomicBool) -> Option<&'a Word> {
        let sheet = Sheet::<u16>::whole(self.lists, Instructions::fastest());
        let step = self.count().div_ceil(SAMPLE);
        let sample: Vec<_> = self.answers.iter().copied().step_by(step).collect();
        let node = Node { answers: &sample, ..self.node(&sheet) };
        let mut guesses = candidates(&node, UNLIMITED, || !stop.load(Relaxed));
        guesses.sort_unstable();
        guesses.iter().find_map(|guess| self.lists.to_show(guess.column))
    }
}
