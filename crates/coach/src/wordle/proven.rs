//! The best first words that have been proven beforehand, by `cargo xtask wordle-openers`.

use std::fmt;

use parlour_games::Word;

use super::demands::Mode;
use super::lists::Lists;

const PROVEN: &str = include_str!("../../data/wordle-openers.txt");

/// The best first word for some lists. It prints as a line of the file that holds them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProvenOpener {
    /// The [`Lists::fingerprint`] of the only lists for which it holds.
    pub lists: u64,
    /// The mode for which it holds.
    pub mode: Mode,
    /// The word.
    pub word: Word,
    /// The guesses that it takes to find every answer.
    pub total: u64,
}

impl ProvenOpener {
    /// The one that is built in for just these lists, if there is one.
    pub fn built_in(lists: &Lists, mode: Mode) -> Option<Self> {
        Self::find(PROVEN, lists, mode)
    }

    /// The one for just these lists among the lines of `text`, if there is one.
    pub fn find(text: &str, lists: &Lists, mode: Mode) -> Option<Self> {
        let lists = lists.fingerprint();
        let start = format!("{lists:016x} {} ", mode.key());
        let (word, total) =
            text.lines().find_map(|line| line.strip_prefix(&start))?.split_once(' ')?;
        Some(Self { lists, mode, word: word.parse().ok()?, total: total.parse().ok()? })
    }
}

impl fmt::Display for ProvenOpener {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x} {} {} {}", self.lists, self.mode.key(), self.word, self.total)
    }
}
