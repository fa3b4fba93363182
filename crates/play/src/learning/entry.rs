//! Telling which of a list's words a round had.

use std::collections::{HashMap, HashSet};

use crate::lists::{Row, WordList, blanked, tidied};

/// What a word has in common in a list, a round of any game, and a hand-in. Accents and capitals
/// count, as `ou` and `où`, or `essen` and `Essen`, may both be on a list.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct EntryKey {
    pub(crate) word: String,
    /// Only where the list has the word more than once.
    pub(crate) clue: Option<String>,
}

/// The clues of each word that a list has more than once.
pub(crate) struct EntryKeys<'a>(HashMap<&'a str, Vec<&'a str>>);

impl<'a> EntryKeys<'a> {
    pub(crate) fn of(list: &'a WordList) -> Self {
        let mut seen = HashSet::new();
        let repeats = list.words().filter(|word| !seen.insert(*word));
        let mut clues: HashMap<_, _> = repeats.map(|word| (word, Vec::new())).collect();
        for Row { word, clue, .. } in list.rows() {
            clues.entry(word.as_str()).and_modify(|all| all.extend(clue.as_deref()));
        }
        Self(clues)
    }

    pub(crate) fn of_row(&self, row: &Row) -> EntryKey {
        self.key(&row.word, row.clue.as_deref())
    }

    /// `given` is the clue as the list writes it, or as a round shows it.
    pub(crate) fn key(&self, word: &str, given: Option<&str>) -> EntryKey {
        let word = tidied(word);
        let is_given = |clue: &&str| {
            given.is_some_and(|it| it == *clue || blanked(clue, &word).as_deref() == Some(it))
        };
        let clue = self.0.get(word.as_str()).into_iter().flatten().copied().find(is_given);
        EntryKey { clue: clue.map(str::to_owned), word }
    }
}
