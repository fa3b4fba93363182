//! A round as the coach is given it.

use std::collections::BTreeSet;

use parlour_coach::wordle::{ListError, Lists};
use parlour_games::wordle::{Row, Wordle};
use parlour_games::{Round, Word};
use serde::{Deserialize, Serialize};

use super::{allowed_words, familiar_words, lists};
use crate::wordle::own::OwnWords;

/// What the coach needs of a round.
#[derive(Debug, Serialize, Deserialize)]
pub(in crate::wordle) struct CoachInput {
    answer: Word,
    pub(super) hard: bool,
    pub(super) rows: Vec<Row>,
    own: OwnWords,
    is_english: bool,
    is_from_own: bool,
}

impl CoachInput {
    pub(in crate::wordle) fn of(round: &Round<Wordle>, own: &OwnWords) -> Self {
        let position = round.position();
        Self {
            answer: position.answer().clone(),
            hard: position.is_hard(),
            rows: position.rows().to_vec(),
            own: own.clone(),
            is_english: position.alphabet().is_english(),
            is_from_own: round.setup().origin.is_some() && !own.answers.is_empty(),
        }
    }

    /// The answers are the list that the word was dealt from. A word from elsewhere, such as a
    /// friend's, joins them in its alphabetical place, where nothing singles it out.
    pub(super) fn lists(&self) -> Result<Lists, ListError> {
        let length = self.answer.len();
        let own = || self.own.answers.iter().cloned();
        let mut answers: BTreeSet<Word> =
            if self.is_from_own { own().collect() } else { familiar_words(length).collect() };
        answers.insert(self.answer.clone());
        let others = match &self.own.guesses {
            Some(guesses) => guesses.clone(),
            None if self.is_english => allowed_words(length).collect(),
            None => Vec::new(),
        };
        lists(answers, own().chain(others))
    }
}
