//! A player's own list of words for Wordle.

use std::sync::Arc;

use parlour_games::{GameKind, Word, wordle};

use crate::Host;
use crate::packs::Pack;

/// The most words that a round carries with it: more than the classic game has answers.
const REMEMBERED: usize = 2_500;

/// A player's own words. Any of them may be dealt, and all are accepted as guesses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnList {
    /// The pack's name.
    pub name: String,
    /// Its words, of any of Wordle's lengths.
    pub words: Arc<[Word]>,
}

impl From<Pack> for OwnList {
    fn from(pack: Pack) -> Self {
        Self { name: pack.name, words: pack.spelt }
    }
}

impl OwnList {
    /// What a round with an answer of `length` keeps of it.
    pub(super) fn remembered(&self, length: usize) -> wordle::Pack {
        let fitting = || self.words.iter().filter(|word| word.len() == length);
        let words =
            if fitting().count() <= REMEMBERED { fitting().cloned().collect() } else { Vec::new() };
        wordle::Pack { name: self.name.clone(), words }
    }

    /// The list that a stored round was dealt from, if it can still be had.
    pub(super) fn recall(host: &Host, pack: &wordle::Pack) -> Option<Self> {
        if pack.words.is_empty() {
            return host.pack(GameKind::Wordle, &pack.name).map(Self::from);
        }
        Some(Self { name: pack.name.clone(), words: pack.words.as_slice().into() })
    }
}
