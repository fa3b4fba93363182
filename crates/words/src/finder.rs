//! Finds the words that fit a pattern, and that a rack of tiles can make.
//!
//! ```
//! use parlour_words::finder::Query;
//!
//! assert_eq!(Query::new("qu?z", None)?.in_dictionary(), ["QUIZ"]);
//! assert_eq!(Query::new("*", Some("tac"))?.among(["AT", "CAT", "TACT"]), ["CAT", "AT"]);
//! # Ok::<(), parlour_words::finder::BadQuery>(())
//! ```

use std::cmp::Reverse;
use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::spelling::capitals;
use crate::{dictionary, is_kept_out};

const ANY_LETTER: char = '?';
const ANY_RUN: char = '*';
/// The most letters in a pattern, and the most tiles in a rack. Both together fit a `u64`'s bits.
const LONGEST: usize = 32;

/// A search for words. `Query::new("??", None)` gives the two-letter words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Query {
    pattern: Vec<char>,
    lengths: RangeInclusive<usize>,
    supply: Option<Supply>,
}

/// The letters that a word may use: the rack's and the pattern's own.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Supply {
    letters: Vec<char>,
    blanks: usize,
}

/// The letters that make another word of a word. None makes one that is [kept out](is_kept_out).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hooks {
    /// Those that go before it.
    pub front: String,
    /// Those that go after it.
    pub back: String,
}

impl Hooks {
    /// The hooks of a word in capitals, by the built-in dictionary.
    pub fn in_dictionary(word: &str) -> Self {
        Self::of(word, 'A'..='Z', dictionary::counts)
    }

    /// Its hooks from `letters`, by `words`, which are in order.
    pub fn among(word: &str, letters: &str, words: &[String]) -> Self {
        Self::of(word, letters.chars(), |it| {
            words.binary_search_by_key(&it, String::as_str).is_ok()
        })
    }

    fn of(
        word: &str,
        letters: impl Iterator<Item = char> + Clone,
        counts: impl Fn(&str) -> bool,
    ) -> Self {
        let is_word = |longer: String| counts(&longer) && !is_kept_out(&longer);
        Self {
            front: letters.clone().filter(|letter| is_word(format!("{letter}{word}"))).collect(),
            back: letters.filter(|letter| is_word(format!("{word}{letter}"))).collect(),
        }
    }
}

/// "Hooks before: B C; after: S", or "No hooks".
impl fmt::Display for Hooks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spelt = |letters: &str| letters.chars().flat_map(|it| [' ', it]).collect::<String>();
        match (spelt(&self.front).as_str(), spelt(&self.back).as_str()) {
            ("", "") => write!(f, "No hooks"),
            (front, "") => write!(f, "Hooks before:{front}"),
            ("", back) => write!(f, "Hooks after:{back}"),
            (front, back) => write!(f, "Hooks before:{front}; after:{back}"),
        }
    }
}

/// Why a search cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadQuery {
    /// There is neither a pattern nor a rack.
    #[error("Give a pattern, such as C?T or *ING, or a rack of tiles.")]
    Empty,
    /// The pattern holds something other than letters and wildcards.
    #[error("A pattern cannot hold {0:?}: use letters, ? for any letter and * for any run.")]
    InPattern(char),
    /// The rack holds something other than letters and blanks.
    #[error("A rack cannot hold {0:?}: use letters, and ? for a blank.")]
    InRack(char),
    /// The pattern or the rack is longer than any word.
    #[error("A pattern or a rack can hold {LONGEST} characters at most.")]
    TooLong,
}

impl Query {
    /// In `pattern`, `?` is any letter and `*` any run of letters, or none. With a `rack`, in which
    /// `?` is a blank, its tiles must fill those gaps; the pattern's letters are on the board already.
    ///
    /// An empty rack is no rack, and an empty pattern with a rack is `*`.
    pub fn new(pattern: &str, rack: Option<&str>) -> Result<Self, BadQuery> {
        Self::of_capitals(&capitals(pattern), &capitals(rack.unwrap_or_default()))
    }

    /// The same for letters that are already as the words have them, such as Ñ in a Spanish list.
    pub fn of_capitals(pattern: &str, rack: &str) -> Result<Self, BadQuery> {
        let mut pattern: Vec<char> = pattern.trim().chars().collect();
        let rack: Vec<char> = rack.chars().filter(|&c| c != ' ').collect();
        let is_tile = |c: char| c.is_alphabetic() || c == ANY_LETTER;
        if let Some(&stray) = pattern.iter().find(|&&c| !is_tile(c) && c != ANY_RUN) {
            return Err(BadQuery::InPattern(stray));
        }
        if let Some(&stray) = rack.iter().find(|&&c| !is_tile(c)) {
            return Err(BadQuery::InRack(stray));
        }
        match (pattern.len(), rack.len()) {
            (0, 0) => return Err(BadQuery::Empty),
            (0, _) => pattern.push(ANY_RUN),
            _ => {}
        }
        if pattern.len().max(rack.len()) > LONGEST {
            return Err(BadQuery::TooLong);
        }

        let on_board = || pattern.iter().filter(|c| c.is_alphabetic());
        let shortest = pattern.iter().filter(|&&c| c != ANY_RUN).count();
        let mut longest = if pattern.contains(&ANY_RUN) { usize::MAX } else { shortest };
        let supply = (!rack.is_empty()).then(|| {
            longest = longest.min(on_board().count() + rack.len());
            let (blanks, letters) =
                rack.iter().chain(on_board()).partition::<Vec<char>, _>(|&&c| c == ANY_LETTER);
            Supply { letters, blanks: blanks.len() }
        });
        Ok(Self { pattern, lengths: shortest..=longest, supply })
    }

    /// The words of the built-in dictionary that fit, in the order of [`Self::among`].
    pub fn in_dictionary(&self) -> Vec<&'static str> {
        let lengths = self.lengths.clone().take(LONGEST);
        self.among(lengths.flat_map(dictionary::words_of_length))
    }

    /// Those of `words`, which are in capitals, that fit and are not [kept out](is_kept_out).
    ///
    /// With a rack the longest come first, and without one the shortest. Ties keep their order.
    pub fn among<'a>(&self, words: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
        let mut found: Vec<&str> =
            words.into_iter().filter(|word| self.fits(word) && !is_kept_out(word)).collect();
        match self.supply {
            Some(_) => found.sort_by_cached_key(|word| Reverse(word.chars().count())),
            None => found.sort_by_cached_key(|word| word.chars().count()),
        }
        found
    }

    /// The letters of a word that fits for which the rack has only a blank.
    pub fn blanks_in(&self, word: &str) -> String {
        self.supply.iter().flat_map(|supply| supply.lacks(word)).collect()
    }

    /// A word that matches holds the pattern's letters, so where they stand does not change which
    /// tiles it needs, and the two tests are independent.
    fn fits(&self, word: &str) -> bool {
        self.supply.as_ref().is_none_or(|supply| supply.makes(word)) && matches(&self.pattern, word)
    }
}

impl Supply {
    fn makes(&self, word: &str) -> bool {
        self.lacks(word).nth(self.blanks).is_none()
    }

    /// The letters of `word` that are left when each tile has been used once.
    fn lacks(&self, word: &str) -> impl Iterator<Item = char> {
        let mut used = 0_u64;
        word.chars().filter(move |&letter| {
            let mut tiles = self.letters.iter().enumerate();
            let place = tiles.position(|(place, &tile)| tile == letter && used >> place & 1 == 0);
            place.inspect(|place| used |= 1 << place).is_none()
        })
    }
}

/// Only the latest `*` is ever stretched: whatever an earlier one could take, it can take as well.
fn matches(mut pattern: &[char], word: &str) -> bool {
    let mut letters = word.chars();
    let mut latest_run = None;
    loop {
        if let [ANY_RUN, rest @ ..] = pattern {
            pattern = rest;
            latest_run = Some((rest, letters.clone()));
            if rest.is_empty() {
                return true;
            }
            continue;
        }
        match (pattern, letters.next(), &mut latest_run) {
            (_, None, _) => return pattern.is_empty(),
            ([wanted, rest @ ..], Some(letter), _) if [letter, ANY_LETTER].contains(wanted) => {
                pattern = rest;
            }
            (_, _, Some((after_run, from))) => {
                from.next();
                (pattern, letters) = (*after_run, from.clone());
            }
            (_, _, None) => return false,
        }
    }
}
