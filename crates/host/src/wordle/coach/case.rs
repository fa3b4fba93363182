//! A round as the coach is given it.

use std::collections::BTreeSet;

use parlour_coach::wordle::{ListError, Lists};
use parlour_games::Word;
use parlour_games::wordle::Row;

use super::{allowed_words, familiar_words, lists};
use crate::wordle::{OwnList, Table};

/// What the coach needs of a round, to take to another thread.
pub(super) struct Case {
    answer: Word,
    pub(super) hard: bool,
    pub(super) rows: Vec<Row>,
    own: Option<OwnList>,
    is_from_own: bool,
}

impl Case {
    pub(super) fn of(table: &Table) -> Self {
        let position = table.position();
        Self {
            answer: position.answer().clone(),
            hard: position.is_hard(),
            rows: position.rows().to_vec(),
            own: table.own.clone(),
            is_from_own: table.session.round().setup().pack.is_some(),
        }
    }

    /// The answers are the list that the word was dealt from. A word from elsewhere, such as a
    /// friend's, joins them in its alphabetical place, where nothing singles it out.
    pub(super) fn lists(&self) -> Result<Lists, ListError> {
        let length = self.answer.len();
        let own = || {
            let words = self.own.iter().flat_map(|own| own.words.iter());
            words.filter(|word| word.len() == length).cloned()
        };
        let mut answers: BTreeSet<Word> = if self.is_from_own && self.own.is_some() {
            own().collect()
        } else {
            familiar_words(length).collect()
        };
        answers.insert(self.answer.clone());
        lists(answers, own().chain(allowed_words(length)))
    }
}
