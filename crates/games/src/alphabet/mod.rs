//! Which letters a word game tells apart, and which keys it offers.

mod keys;
mod language;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::ops::Not;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{compose, is_combining_mark};

pub(crate) use self::keys::is_vowel;
pub use self::language::{Language, UnknownLanguage};
use crate::{Letter, NotALetter, Word};

/// What the maker of a word list chooses about its letters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spelling {
    /// With none, a letter is distinct if any language gives it a key, as with Ñ and Ä.
    pub language: Option<Language>,
    /// Whether every accent makes another letter, so that E does not uncover é.
    pub accents_count: bool,
}

/// The letters of a round. Each character of a text is a letter of its own (Ñ in Spanish), is only
/// an accented one (é in French), or is spelled out (ß as SS).
///
/// It holds the letters themselves and not a language, so newer Unicode data changes no old round.
///
/// ```
/// use parlour_games::{Alphabet, Spelling};
///
/// let spanish = Spelling { language: Some("es".parse()?), accents_count: false };
/// assert_eq!(Alphabet::new(spanish, ["montaña"]).fold("¡Añádelo!"), "¡AÑADELO!");
/// assert_eq!(Alphabet::english().fold("Jalapeño œuvre"), "JALAPENO OEUVRE");
/// # Ok::<(), parlour_games::UnknownLanguage>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Alphabet {
    keys: Word,
    /// The letters that are neither stripped of an accent nor spelled out.
    distinct: Word,
    #[serde(default, skip_serializing_if = "Not::not")]
    accents_count: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    english: bool,
}

impl Alphabet {
    /// A to Z, for the built-in words. A stored setup that names no alphabet has this one.
    pub fn english() -> Self {
        let keys = Letter::english().collect();
        Self { keys, distinct: Word::default(), accents_count: false, english: true }
    }

    /// One alphabet for all of `words`, so that no key gives one of them away.
    pub fn new<'a>(spelling: Spelling, words: impl IntoIterator<Item = &'a str>) -> Self {
        let language = spelling.language;
        let mut alphabet = Self {
            keys: Word::default(),
            distinct: language.map_or_else(keys::distinct_anywhere, Language::distinct_letters),
            accents_count: false,
            english: language.is_some_and(Language::is_english),
        };
        // A language's every accented vowel would be too many keys, so only the list's get one.
        let usual = alphabet.letters_among(language.iter().flat_map(|it| it.characters.chars()));
        alphabet.accents_count = spelling.accents_count;
        let needed = alphabet.letters_among(words.into_iter().flat_map(str::chars));
        alphabet.keys = keys::offering(usual, needed);
        alphabet
    }

    /// The alphabet for one word of no known language.
    pub fn of(word: &str) -> Self {
        Self::new(Spelling::default(), [word])
    }

    /// The alphabet for a word that is already folded, as in a friend's code: each of its letters
    /// is distinct.
    pub fn of_letters(word: &Word) -> Self {
        let mut distinct: BTreeSet<Letter> = keys::distinct_anywhere().iter().copied().collect();
        distinct.extend(word.iter().filter(|letter| !letter.as_char().is_ascii()));
        Self {
            keys: keys::offering(BTreeSet::new(), word.iter().copied().collect()),
            distinct: distinct.into_iter().collect(),
            accents_count: false,
            english: false,
        }
    }

    /// The alphabet by which format 1 played `words`: every accent was dropped but for a few
    /// Cyrillic ones, and nothing was spelled out.
    pub(crate) fn of_format_1(words: &str) -> Self {
        let distinct = "ÆŒßĲЙЇЎЃЌ".chars().filter_map(Letter::new).collect();
        let mut alphabet = Self { distinct, ..Self::english() };
        let needed = alphabet.letters_among(words.chars());
        alphabet.english = needed.iter().any(|letter| letter.as_char().is_ascii());
        alphabet.keys = keys::offering(BTreeSet::new(), needed);
        alphabet
    }

    /// The same letters, for words that were found to be English.
    pub fn taken_for_english(self) -> Self {
        Self { english: true, ..self }
    }

    /// Whether English meanings and guesses apply.
    pub fn is_english(&self) -> bool {
        self.english
    }

    pub(crate) fn is_default(&self) -> bool {
        *self == Self::english()
    }

    /// The letters that a keyboard offers.
    pub fn keys(&self) -> &[Letter] {
        &self.keys
    }

    /// Whether `letter` can be played: it has a key, or is a form of a letter that has, as Ö is.
    /// Any other comes from a keyboard that is set to another script.
    pub fn admits(&self, letter: Letter) -> bool {
        let plain = without_accents(letter);
        let first = spelled_out(plain).and_then(|letters| letters.chars().find_map(Letter::new));
        self.keys.contains(&letter) || self.keys.contains(&first.unwrap_or(plain))
    }

    /// `text` with each letter as the capital on its key. Spaces, digits and signs stay.
    pub fn fold(&self, text: &str) -> String {
        if text.is_ascii() && !self.has_dotted_i() {
            return text.to_ascii_uppercase();
        }
        let text = self.spell_out(text);
        let characters = text.chars().filter(|&c| !is_combining_mark(c));
        characters.map(|c| self.key_for(c).map_or(c, Letter::as_char)).collect()
    }

    /// The letters of a text that must hold nothing else.
    pub fn word(&self, text: &str) -> Result<Word, NotALetter> {
        self.fold(text.trim()).chars().map(Letter::try_from).collect()
    }

    /// The letters of `text`, whatever stands between them.
    pub fn letters(&self, text: &str) -> Word {
        self.fold(text).chars().filter_map(Letter::new).collect()
    }

    /// `text` with one character for each letter that is played, accents kept.
    pub(crate) fn spell_out(&self, text: &str) -> String {
        let mut spelled = String::with_capacity(text.len());
        for c in text.nfc() {
            let letter = self.key_for(c).filter(|letter| !self.distinct.contains(letter));
            match letter.and_then(spelled_out) {
                Some(letters) if c.is_lowercase() => spelled += &letters.to_lowercase(),
                Some(letters) => spelled += letters,
                None if c == 'i' && self.has_dotted_i() => spelled.push('İ'),
                None => spelled.push(c),
            }
        }
        spelled
    }

    /// The key that uncovers one character of a text that has been spelled out.
    pub(crate) fn key_for(&self, c: char) -> Option<Letter> {
        let letter = Letter::new(c)?;
        if c.is_ascii() || self.accents_count || self.distinct.contains(&letter) {
            return Some(letter);
        }
        // One accent may make the letter while another only marks its tone, as in Vietnamese Ấ.
        let plain = without_accents(letter);
        let with_one_accent = letter.as_char().nfd().filter_map(|mark| compose(plain.into(), mark));
        let distinct = with_one_accent.filter_map(Letter::new).find(|l| self.distinct.contains(l));
        Some(distinct.unwrap_or(plain))
    }

    /// In Turkish the capital of i is İ, and I is the capital of ı.
    fn has_dotted_i(&self) -> bool {
        self.distinct.iter().any(|letter| letter.as_char() == 'İ')
    }

    fn letters_among(&self, characters: impl IntoIterator<Item = char>) -> BTreeSet<Letter> {
        // A long list has millions of characters, and nearly all are in the table.
        let (mut is_seen, mut different) = ([false; 0x500], BTreeSet::new());
        for c in characters {
            if !is_seen.get_mut(c as usize).is_some_and(|seen| std::mem::replace(seen, true)) {
                different.insert(c);
            }
        }
        let mut letters = BTreeSet::new();
        for c in different {
            letters.extend(self.letters(&String::from(c)).iter());
        }
        letters
    }
}

impl Default for Alphabet {
    fn default() -> Self {
        Self::english()
    }
}

fn spelled_out(letter: Letter) -> Option<&'static str> {
    match letter.as_char() {
        'ß' => Some("SS"),
        'Œ' => Some("OE"),
        'Æ' => Some("AE"),
        'Ĳ' => Some("IJ"),
        _ => None,
    }
}

fn without_accents(letter: Letter) -> Letter {
    let mut parts = letter.as_char().nfd();
    // A Korean syllable decomposes too, but into letters.
    let base = parts.next().filter(|_| parts.all(is_combining_mark)).and_then(Letter::new);
    let base = base.unwrap_or(letter);
    // Unicode has no decomposition for a stroke through a letter.
    let unstruck = match base.as_char() {
        'Ø' => 'O',
        'Ł' => 'L',
        'Đ' => 'D',
        'Ħ' => 'H',
        'Ŧ' => 'T',
        other => other,
    };
    Letter::new(unstruck).unwrap_or(base)
}
