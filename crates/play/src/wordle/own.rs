//! The words of a player's own list that bear on a round.

use std::collections::BTreeSet;

use parlour_games::Word;
use parlour_games::wordle::Setup;
use parlour_words::wordle as built_in;
use serde::{Deserialize, Serialize};

use super::coach::familiar_words;
use crate::lists::WordList;

/// A list's words of the answer's length.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct OwnWords {
    /// Those that could have been dealt.
    pub(super) answers: Vec<Word>,
    /// The only others that are taken, where the list brings its own guesses.
    pub(super) guesses: Option<Vec<Word>>,
}

impl OwnWords {
    /// What the round carries with it, and what `list` adds, if it can still be had.
    pub(super) fn of(setup: &Setup, list: Option<&WordList>) -> Self {
        let fits = |word: &&Word| word.len() == setup.answer.len();
        let carried = setup.origin.iter().flat_map(|origin| &origin.words);
        let listed = list.into_iter().flat_map(WordList::wordle_answers).map(|(_, word)| word);
        let guesses = list.and_then(WordList::wordle_guesses);
        Self {
            answers: carried.chain(listed.filter(fits)).cloned().collect(),
            guesses: guesses.map(|guesses| guesses.iter().filter(fits).cloned().collect()),
        }
    }

    /// All that could have been dealt: the list's words, or else the built-in ones.
    pub(super) fn pool(&self, setup: &Setup) -> BTreeSet<Word> {
        if setup.origin.is_some() && !self.answers.is_empty() {
            return self.answers.iter().cloned().collect();
        }
        familiar_words(setup.answer.len()).filter(|_| setup.origin.is_none()).collect()
    }

    /// The dictionary is English, so in another language any letters may be guessed.
    pub(super) fn allows(&self, setup: &Setup, word: &Word) -> bool {
        let is_other_guess = || match &self.guesses {
            Some(guesses) => guesses.contains(word),
            None => !setup.alphabet.is_english() || built_in::is_allowed(&word.to_string()),
        };
        *word == setup.answer
            || setup.others.contains(word)
            || self.answers.contains(word)
            || is_other_guess()
    }
}
