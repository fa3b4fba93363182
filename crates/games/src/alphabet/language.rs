//! A language's letters, from the exemplar characters of Unicode's CLDR.

use std::fmt;
use std::str::FromStr;

use super::{spelled_out, without_accents};
use crate::{Letter, Word};

const KNOWN: &[Language] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// Letters of their own that head no section of a dictionary: they start no word, or, in German,
/// are filed under the plain vowel.
const UNDER_NO_HEADING: [(&str, &str); 4] =
    [("be", "Ў"), ("de", "ÄÖÜ"), ("pl", "ĄĘŃ"), ("tr", "Ğ")];

/// The languages that are offered by name. Any other can be given by its tag.
const NAMED: [(&str, &str); 36] = [
    ("en", "English"),
    ("sq", "Albanian"),
    ("be", "Belarusian"),
    ("bg", "Bulgarian"),
    ("ca", "Catalan"),
    ("hr", "Croatian"),
    ("cs", "Czech"),
    ("da", "Danish"),
    ("nl", "Dutch"),
    ("et", "Estonian"),
    ("fi", "Finnish"),
    ("fr", "French"),
    ("de", "German"),
    ("el", "Greek"),
    ("hu", "Hungarian"),
    ("is", "Icelandic"),
    ("id", "Indonesian"),
    ("ga", "Irish"),
    ("it", "Italian"),
    ("lv", "Latvian"),
    ("lt", "Lithuanian"),
    ("mk", "Macedonian"),
    ("no", "Norwegian"),
    ("pl", "Polish"),
    ("pt", "Portuguese"),
    ("ro", "Romanian"),
    ("ru", "Russian"),
    ("sr", "Serbian"),
    ("sk", "Slovak"),
    ("sl", "Slovene"),
    ("es", "Spanish"),
    ("sv", "Swedish"),
    ("tr", "Turkish"),
    ("uk", "Ukrainian"),
    ("vi", "Vietnamese"),
    ("cy", "Welsh"),
];

/// A language whose alphabet is known. It is read from a tag such as `es` or `de-CH`, or from its
/// English name, and prints as its two-letter code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    code: &'static str,
    region: &'static str,
    /// The small letters that it is written with.
    pub(super) characters: &'static str,
    /// The letters that head the sections of its dictionaries.
    headings: &'static str,
}

crate::stored::stored_as_text!(Language);

/// Text that names no language with a known alphabet.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no alphabet is known for {0:?}; give a tag such as es, de or pt-BR")]
pub struct UnknownLanguage(String);

impl Language {
    /// The languages to choose among: English, then the others by name.
    pub fn offered() -> impl Iterator<Item = Self> {
        NAMED.iter().filter_map(|(tag, _)| tag.parse().ok())
    }

    /// Its English name, or else its code.
    pub fn name(self) -> &'static str {
        NAMED.iter().find(|(code, _)| *code == self.code).map_or(self.code, |(_, name)| name)
    }

    /// The code of the country in which it is most written, such as `PL`.
    pub fn region(self) -> &'static str {
        self.region
    }

    pub(super) fn is_english(self) -> bool {
        self.code == "en"
    }

    /// Its own letters that another language would strip of an accent or spell out.
    pub(super) fn distinct_letters(self) -> Word {
        let could_fold =
            |&letter: &Letter| without_accents(letter) != letter || spelled_out(letter).is_some();
        let others = UNDER_NO_HEADING.iter().filter(|(code, _)| *code == self.code);
        let letters = self.headings.chars().chain(others.flat_map(|(_, letters)| letters.chars()));
        letters.filter_map(Letter::new).filter(could_fold).collect()
    }
}

impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(text: &str) -> Result<Self, UnknownLanguage> {
        let code = text.split(['-', '_']).next().unwrap_or(text);
        let is_it = |language: &&Self| {
            language.code.eq_ignore_ascii_case(code) || language.name().eq_ignore_ascii_case(text)
        };
        KNOWN.iter().find(is_it).copied().ok_or_else(|| UnknownLanguage(text.to_owned()))
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code)
    }
}
