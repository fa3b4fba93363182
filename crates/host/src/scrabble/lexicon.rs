//! The word list that a game is judged by.

use std::sync::Arc;

use parlour_games::{GameKind, Word};
use parlour_words::dictionary;
use parlour_words::finder::{BadQuery, Query};

use super::Definition;
use crate::packs::{NameError, Pack};
use crate::{Host, Job};

/// What the word finder found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    /// How many words fit.
    pub count: usize,
    /// The first of them.
    pub listed: Vec<String>,
}

/// The built-in dictionary, or the players' own list.
#[derive(Clone, Debug, Default)]
pub struct Lexicon {
    /// The name of the list that was asked for.
    wanted: Option<String>,
    /// That list's words, in capitals and in order, if it could be found.
    own: Option<Arc<[String]>>,
}

impl Lexicon {
    /// What to call the built-in list.
    const BUILT_IN: &str = "Parlour’s built-in list (not a tournament’s)";

    /// The players' own list of that name. With no name, or where the list is no longer kept, it is
    /// the built-in one.
    pub fn named(host: &Host, name: Option<&str>) -> Self {
        let pack = name.and_then(|name| host.pack(GameKind::Scrabble, name));
        Self { wanted: name.map(str::to_owned), own: pack.map(|pack| pack.in_order) }
    }

    /// Keeps a list that was read from a file, so that the game can go on without the file, and
    /// returns the name to ask for it by. It replaces no other list.
    pub fn keep(host: &mut Host, list: &Pack) -> Result<String, NameError> {
        let mut kept = host.pack_names(GameKind::Scrabble).into_iter();
        let is_same = |name: &String| {
            host.pack(GameKind::Scrabble, name).is_some_and(|it| it.words() == list.words())
        };
        match kept.find(is_same) {
            Some(name) => Ok(name),
            None => {
                host.keep_pack_as(list, &host.free_pack_name(GameKind::Scrabble, &list.name), None)
            }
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
            Some(words) => words.binary_search(&word).is_ok(),
            None => dictionary::counts(&word),
        }
    }

    /// Whether a typed word counts in this list, and what the built-in dictionary says it means.
    pub fn look_up(&self, typed: &str) -> Definition {
        let mut entry = dictionary::look_up(typed);
        entry.valid = typed.parse().is_ok_and(|word| self.counts(&word));
        entry.senses.retain(|_| entry.valid);
        entry
    }

    /// Looks for the words that fit a pattern and that a rack can make, and lists up to `most`.
    /// Either may be empty. A loose pattern takes longer than a frame.
    pub fn find(&self, pattern: &str, rack: &str, most: usize) -> Result<Job<Found>, BadQuery> {
        let (query, own) = (Query::new(pattern, Some(rack))?, self.own.clone());
        Ok(Job::start(move |_| {
            let words = match &own {
                Some(words) => query.among(words.iter().map(String::as_str)),
                None => query.in_dictionary(),
            };
            let listed = words.iter().take(most).map(|&word| word.to_owned()).collect();
            Some(Found { count: words.len(), listed })
        }))
    }
}
