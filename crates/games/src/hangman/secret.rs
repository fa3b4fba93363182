//! The hidden string as it is played: a box for each letter of its alphabet.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use unicode_normalization::char::is_combining_mark;

use super::{Phrase, PhraseError};
use crate::{Alphabet, Letter};

/// A phrase with the alphabet that uncovers it. It prints as it was written.
///
/// ```
/// use parlour_games::hangman::Secret;
///
/// let secret: Secret = "Fußball!".parse()?;
/// assert_eq!(secret.letters().count(), 8);
/// # Ok::<(), parlour_games::hangman::PhraseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Secret {
    phrase: Phrase,
    alphabet: Alphabet,
    spelled_out: String,
}

/// One box or sign of a [`Secret`], with any accents that follow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph<'a> {
    /// As it is written.
    pub text: &'a str,
    /// The key that uncovers it. Spaces, digits and punctuation have none, and always show.
    pub letter: Option<Letter>,
}

impl Glyph<'_> {
    /// Whether it parts two words.
    pub fn is_space(self) -> bool {
        self.text.starts_with(' ')
    }

    /// Its capital, accents kept. A letter whose capital would need two boxes stays as it is.
    pub fn capital(self) -> String {
        let capital = self.text.to_uppercase();
        let boxes = capital.chars().filter(|&c| !is_combining_mark(c)).count();
        if boxes == 1 { capital } else { self.text.to_owned() }
    }
}

impl Secret {
    /// `phrase`, to be uncovered by the letters of `alphabet`.
    pub fn new(phrase: Phrase, alphabet: Alphabet) -> Self {
        Self { spelled_out: alphabet.spell_out(phrase.as_str()), phrase, alphabet }
    }

    /// As it was written.
    pub fn phrase(&self) -> &Phrase {
        &self.phrase
    }

    /// As it was written, as text.
    pub fn as_str(&self) -> &str {
        self.phrase.as_str()
    }

    /// The letters that it is played with.
    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    /// Its boxes and signs, in order.
    pub fn glyphs(&self) -> impl Iterator<Item = Glyph<'_>> {
        let mut rest = self.spelled_out.as_str();
        std::iter::from_fn(move || {
            let mut chars = rest.char_indices();
            let (_, base) = chars.next()?;
            let end = chars.find(|&(_, c)| !is_combining_mark(c)).map_or(rest.len(), |(at, _)| at);
            let text;
            (text, rest) = rest.split_at(end);
            Some(Glyph { text, letter: self.alphabet.key_for(base) })
        })
    }

    /// The letter of each box, in order.
    pub fn letters(&self) -> impl Iterator<Item = Letter> {
        self.spelled_out.chars().filter_map(|c| self.alphabet.key_for(c))
    }

    /// The keys that uncover all of it.
    pub(super) fn different_letters(&self) -> BTreeSet<Letter> {
        self.letters().collect()
    }

    /// Whether `letter` uncovers any of it.
    pub fn contains(&self, letter: Letter) -> bool {
        self.letters().any(|own| own == letter)
    }

    /// How many words it has, as spaces part them.
    pub fn words(&self) -> usize {
        self.phrase.words()
    }

    /// Whether `guess` has the same letters in the same order, whatever else differs.
    pub(super) fn is_guessed_by(&self, guess: &Phrase) -> bool {
        self.letters().eq(self.alphabet.letters(guess.as_str()).iter().copied())
    }
}

impl From<Phrase> for Secret {
    /// For a phrase that stands alone, in no known language.
    fn from(phrase: Phrase) -> Self {
        let alphabet = Alphabet::of(phrase.as_str());
        Self::new(phrase, alphabet)
    }
}

impl FromStr for Secret {
    type Err = PhraseError;

    fn from_str(text: &str) -> Result<Self, PhraseError> {
        text.parse::<Phrase>().map(Self::from)
    }
}

impl fmt::Display for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.phrase.fmt(f)
    }
}

impl serde::Serialize for Secret {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        self.phrase.serialize(out)
    }
}
