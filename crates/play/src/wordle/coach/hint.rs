//! The hint in steps: how many words are left and a letter to try, then a good guess.

use std::cmp::Reverse;

use parlour_coach::wordle::{Advice, Puzzle};
use parlour_games::wordle::Row;
use parlour_games::{Letter, Word};
use serde::{Deserialize, Serialize};

use super::input::CoachInput;
use super::wording::{advice_text, on_boards};
use crate::wordle::Session;
use crate::{Data, Replies, Search};

/// How much a hint gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintStep {
    /// How many words still fit, and a letter of the next step's guess.
    Count,
    /// How many, and a good guess.
    Guess,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct HintSearch(pub(super) CoachInput);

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
        let Self(input) = self;
        let Ok(lists) = input.lists() else { return };
        let Ok(puzzle) = Puzzle::new(&lists, input.rules, &input.boards) else { return };
        let counts = puzzle.open_boards().map(|(place, board)| (place, board.count())).collect();
        let found = Found { counts, letter: None, advice: None };
        replies.send(found.clone());
        let advice = puzzle.advise(replies.stop());
        let letter = advice.as_ref().and_then(|it| likeliest(&it.guess, &puzzle, &input.boards));
        replies.send(Found { letter, advice, ..found });
    }
}

/// The untried letter of `guess` that the most of the words left have.
fn likeliest(guess: &Word, puzzle: &Puzzle, boards: &[Vec<Row>]) -> Option<Letter> {
    let is_tried = |letter: &Letter| boards.iter().flatten().any(|row| row.word.contains(letter));
    let words_with = |letter: &Letter| {
        let words = puzzle.open_boards().flat_map(|(_, board)| board.words());
        words.filter(|word| word.contains(letter)).count()
    };
    let untried = guess.iter().copied().filter(|letter| !is_tried(letter));
    untried.min_by_key(|letter| (Reverse(words_with(letter)), *letter))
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

    /// The coach's guess, once it is found and asked for.
    pub fn advice(&self) -> Option<&Advice> {
        self.found?.advice.as_ref().filter(|_| self.step == HintStep::Guess)
    }

    /// What follows the count: a letter to try, the guess, or why there is none.
    pub fn advice_text(&self) -> String {
        match (self.found.and_then(|found| found.advice.as_ref()), self.step) {
            (None, _) if self.is_thinking => "Thinking…".to_owned(),
            (None, _) => "The coach has no guess to offer.".to_owned(),
            (Some(advice), HintStep::Guess) => advice_text(advice),
            (Some(_), HintStep::Count) => match self.found.and_then(|found| found.letter) {
                Some(letter) => format!("Try a word with {letter} in it."),
                None => "Try the letters that you have found.".to_owned(),
            },
        }
    }

    /// What is known so far, in a sentence or two.
    pub fn text(&self) -> String {
        self.count_text().into_iter().chain([self.advice_text()]).collect::<Vec<_>>().join(" ")
    }
}
