//! The hint in steps: how many words are left and a letter to try, then a good guess.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use parlour_coach::wordle::{Advice, Puzzle};
use parlour_games::Letter;
use parlour_games::wordle::Row;
use serde::{Deserialize, Serialize};

use super::input::CoachInput;
use super::wording::{advice_text, on_boards};
use crate::wordle::Session;
use crate::{Data, Replies, Search};

/// How much a hint gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintStep {
    /// How many words still fit, and a letter that many of them have.
    Count,
    /// How many, and a good guess.
    Guess,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct HintSearch {
    pub(super) input: CoachInput,
    pub(super) wants_guess: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Found {
    /// Each open board's place, and how many words fit it.
    counts: Vec<(usize, usize)>,
    letter: Option<Letter>,
    advice: Option<Advice>,
}

impl Search for HintSearch {
    const NAME: &str = "wordle-hint";
    type Reply = Found;
    type Memory = ();

    fn run(self, (): &mut (), _: &dyn Data, replies: &Replies<Found>) {
        let Ok(lists) = self.input.lists() else { return };
        let Ok(puzzle) = Puzzle::new(&lists, self.input.rules, &self.input.boards) else { return };
        let counts = puzzle.open_boards().map(|(place, board)| (place, board.count())).collect();
        let found = Found { counts, letter: likeliest(&puzzle, &self.input.boards), advice: None };
        replies.send(found.clone());
        if self.wants_guess {
            replies.send(Found { advice: puzzle.advise(replies.stop()), ..found });
        }
    }
}

/// The untried letter that the most of the words left have.
fn likeliest(puzzle: &Puzzle, boards: &[Vec<Row>]) -> Option<Letter> {
    let tried: BTreeSet<&Letter> =
        boards.iter().flatten().flat_map(|row| row.word.iter()).collect();
    let mut words_with = BTreeMap::<Letter, usize>::new();
    for word in puzzle.open_boards().flat_map(|(_, board)| board.words()) {
        for &&letter in word.iter().collect::<BTreeSet<_>>().difference(&tried) {
            *words_with.entry(letter).or_default() += 1;
        }
    }
    words_with.into_iter().min_by_key(|&(_, words)| Reverse(words)).map(|(letter, _)| letter)
}

/// A hint, as far as it has been worked out.
#[derive(Clone, Copy, Debug)]
pub struct Hint<'a> {
    step: HintStep,
    found: Option<&'a Found>,
    has_one_board: bool,
    is_thinking: bool,
}

impl Session {
    /// How far the hints have gone since the last guess.
    pub fn hint_step(&self) -> Option<HintStep> {
        match self.hints {
            0 => None,
            1 => Some(HintStep::Count),
            _ => Some(HintStep::Guess),
        }
    }

    /// The hint for the guess that is being made, if one was asked for.
    pub fn hint(&self) -> Option<Hint<'_>> {
        let search = &self.adapter.coach.hint;
        Some(Hint {
            step: self.hint_step()?,
            found: search.latest(),
            has_one_board: self.position().boards().len() == 1,
            is_thinking: search.is_busy(),
        })
    }
}

impl Hint<'_> {
    /// How much it gives away.
    pub fn step(&self) -> HintStep {
        self.step
    }

    /// Whether the coach is still at work.
    pub fn is_thinking(&self) -> bool {
        self.is_thinking
    }

    /// How many words still fit, in a sentence, once they are counted.
    pub fn count_text(&self) -> Option<String> {
        Some(on_boards(&self.found?.counts, self.has_one_board))
    }

    /// The first step's nudge, if some word that fits has a letter that has not been tried.
    pub fn letter_text(&self) -> Option<String> {
        Some(format!("Try a word with {} in it.", self.found?.letter?))
    }

    /// The coach's guess, once it is found.
    pub fn advice(&self) -> Option<&Advice> {
        self.found?.advice.as_ref()
    }

    /// What is known so far, in a sentence or two.
    pub fn text(&self) -> String {
        let count = self.count_text();
        let guess = match (self.advice(), self.step, self.is_thinking()) {
            (Some(advice), ..) => Some(advice_text(advice)),
            (None, HintStep::Count, _) if count.is_some() => self.letter_text(),
            (None, _, true) => Some("Thinking…".to_owned()),
            (None, _, false) => Some("The coach has no guess to offer.".to_owned()),
        };
        count.into_iter().chain(guess).collect::<Vec<_>>().join(" ")
    }
}
