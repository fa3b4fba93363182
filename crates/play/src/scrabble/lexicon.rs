//! The word list that a game is judged by.

use std::sync::Arc;

use parlour_games::{Alphabet, GameKind, Word};
use parlour_words::finder::{BadQuery, Hooks, Query};
use parlour_words::{dictionary, plain};
use serde::{Deserialize, Serialize};

use super::Definition;
use super::search::OwnWords;
use crate::background::Searcher;
use crate::lists::WordList;
use crate::{Data, Host, Replies, Search};

/// What the word finder found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Found {
    /// How many words fit.
    pub count: usize,
    /// The first of them.
    pub listed: Vec<FoundWord>,
}

/// A word that the finder lists.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FoundWord {
    /// The word, in capitals.
    pub word: String,
    /// The letters that the rack's blanks must stand for.
    pub blanks: String,
    /// The letters that make another word of it.
    pub hooks: Hooks,
}

/// The built-in dictionary, or the players' own list.
#[derive(Clone, Debug)]
pub struct Lexicon {
    /// The name of the list that was asked for.
    wanted: Option<String>,
    /// That list, if it could be found and can judge.
    own: Option<WordList>,
    data: Arc<dyn Data>,
}

impl Lexicon {
    /// What to call the built-in list.
    const BUILT_IN: &str = "Parlour’s built-in list (not a tournament’s)";

    /// The players' own list of that name. With no name, or where the list is no longer kept, it is
    /// the built-in one.
    pub fn named(host: &Host, name: Option<&str>) -> Self {
        let list = name.and_then(|name| host.word_list(name));
        Self {
            wanted: name.map(str::to_owned),
            own: list.filter(|list| list.check_suits(GameKind::Scrabble).is_ok()),
            data: Arc::clone(&host.data),
        }
    }

    /// What to call it.
    pub fn title(&self) -> String {
        match (&self.wanted, &self.own) {
            (None, _) => Self::BUILT_IN.to_owned(),
            (Some(name), Some(_)) => format!("your list “{name}”"),
            (Some(name), None) => format!("Parlour’s built-in list, as “{name}” is not here"),
        }
    }

    /// Whether a challenge would leave `word` standing.
    pub fn counts(&self, word: &Word) -> bool {
        let word = word.to_string();
        match &self.own {
            Some(list) => list.scrabble_words().binary_search(&list.alphabet().fold(&word)).is_ok(),
            None => dictionary::counts(&word),
        }
    }

    /// Whether a typed word counts, and what it means: by the list, or else in English by the
    /// dictionary.
    pub fn look_up(&self, typed: &str) -> Definition {
        let in_english = || plain::define(self.data.definitions(), typed);
        let Some(list) = &self.own else { return in_english() };
        let word = list.alphabet().fold(typed.trim());
        let valid = list.scrabble_words().binary_search(&word).is_ok();
        let own_meaning = valid.then(|| list.meaning_of(&word)).flatten();
        if valid && own_meaning.is_none() && list.alphabet().is_english() {
            return Definition { valid, ..in_english() };
        }
        Definition { valid, ..Definition::of_own(word, own_meaning) }
    }

    /// The letters that make another word of `word`, which is as [`look_up`](Self::look_up) gave it.
    pub fn hooks(&self, word: &str) -> Hooks {
        match &self.own {
            Some(list) => Hooks::among(word, &letters(list.alphabet()), list.scrabble_words()),
            None => Hooks::in_dictionary(word),
        }
    }

    pub(super) fn own_words(&self) -> OwnWords {
        self.own.as_ref().map(|list| list.scrabble_words().to_vec())
    }

    /// A finder among these words.
    pub fn finder(&self, host: &Host) -> WordFinder {
        WordFinder {
            own: self.own.as_ref().map(|list| Arc::clone(list.scrabble_words())),
            alphabet: self.own.as_ref().map(|list| list.alphabet().clone()).unwrap_or_default(),
            searcher: host.searcher(),
        }
    }
}

fn letters(alphabet: &Alphabet) -> String {
    alphabet.keys().iter().map(ToString::to_string).collect()
}

/// Looks for words in the background, since a loose pattern takes longer than a frame.
#[derive(Debug)]
pub struct WordFinder {
    own: Option<Arc<[String]>>,
    alphabet: Alphabet,
    searcher: Searcher<WordSearch, (String, String)>,
}

impl WordFinder {
    /// The words that fit a pattern and that a rack can make, with up to `most` listed. Either may be
    /// empty. Ask again until the answer has come.
    pub fn find(
        &mut self,
        pattern: &str,
        rack: &str,
        most: usize,
    ) -> Result<Option<&Found>, BadQuery> {
        let (pattern, rack) = (self.alphabet.fold(pattern), self.alphabet.fold(rack));
        Query::of_capitals(&pattern, &rack)?;
        self.searcher.keep(Some((pattern, rack)), |(pattern, rack)| WordSearch {
            pattern: pattern.clone(),
            rack: rack.clone(),
            most,
            own: self.own.as_deref().map(<[String]>::to_vec),
            letters: letters(&self.alphabet),
        });
        Ok(self.searcher.latest())
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct WordSearch {
    pattern: String,
    rack: String,
    most: usize,
    own: OwnWords,
    letters: String,
}

impl Search for WordSearch {
    const NAME: &str = "word-finder";
    type Reply = Found;
    type Memory = ();

    fn run(self, (): &mut (), _: &dyn Data, replies: &Replies<Found>) {
        let Ok(query) = Query::of_capitals(&self.pattern, &self.rack) else { return };
        let words = match &self.own {
            Some(words) => query.among(words.iter().map(String::as_str)),
            None => query.in_dictionary(),
        };
        let listed = words.iter().take(self.most).map(|&word| FoundWord {
            word: word.to_owned(),
            blanks: query.blanks_in(word),
            hooks: match &self.own {
                Some(words) => Hooks::among(word, &self.letters, words),
                None => Hooks::in_dictionary(word),
            },
        });
        let listed = listed.collect();
        replies.send(Found { count: words.len(), listed });
    }
}
