//! A round as the coach is given it.

use std::collections::BTreeSet;

use parlour_coach::wordle::{ListError, Lists, Mode, Rules};
use parlour_games::wordle::{Row, Variant, Wordle};
use parlour_games::{Round, Word};
use serde::{Deserialize, Serialize};

use super::{allowed_words, familiar_words, lists};
use crate::wordle::own::OwnWords;

/// What the coach needs of a round.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct CoachInput {
    /// One for each board. No hint or verdict depends on which of the answers they are.
    pub(super) answers: Vec<Word>,
    pub(super) rules: Rules,
    /// The rows of each board.
    pub(super) boards: Vec<Vec<Row>>,
    own: OwnWords,
    is_english: bool,
    is_from_own: bool,
}

impl CoachInput {
    pub(super) fn of(round: &Round<Wordle>, own: &OwnWords) -> Self {
        let position = round.position();
        let (variant, boards) = (position.variant(), position.boards());
        Self {
            answers: boards.iter().map(|board| board.answer().clone()).collect(),
            rules: Rules {
                mode: Mode::of(position.is_hard(), variant == Variant::Ultra),
                guesses: variant.guesses(),
                is_evasive: variant == Variant::Evasive,
            },
            boards: boards.iter().map(|board| board.rows().to_vec()).collect(),
            own: own.clone(),
            is_english: position.alphabet().is_english(),
            is_from_own: round.setup().origin.is_some() && !own.answers.is_empty(),
        }
    }

    /// The answers are the list that the word was dealt from. A word from elsewhere, such as a
    /// friend's, joins them in its alphabetical place, where nothing singles it out.
    pub(super) fn lists(&self) -> Result<Lists, ListError> {
        let length = self.answers.first().ok_or(ListError::NoAnswers)?.len();
        let own = || self.own.answers.iter().cloned();
        let mut answers: BTreeSet<Word> =
            if self.is_from_own { own().collect() } else { familiar_words(length).collect() };
        answers.extend(self.answers.iter().cloned());
        let others = match &self.own.guesses {
            Some(guesses) => guesses.clone(),
            None if self.is_english => allowed_words(length).collect(),
            None => Vec::new(),
        };
        lists(answers, own().chain(others))
    }
}
