//! What was dealt, and how its words are written.

use serde::{Deserialize, Serialize};

use super::Variant;
use crate::hangman::{Glyph, Phrase, Secret};
use crate::{Alphabet, Letter, Word};

/// What was dealt.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// The word to find: the first board's, or the one from which an evasive word sets out.
    pub answer: Word,
    /// The letters that it is played with.
    #[serde(default, skip_serializing_if = "Alphabet::is_default")]
    pub alphabet: Alphabet,
    /// Whether every guess must use all that has been revealed. Only the classic game asks.
    pub hard: bool,
    /// The word list that it came from, if it is not from the built-in list.
    #[serde(default, rename = "pack", skip_serializing_if = "Option::is_none")]
    pub origin: Option<Origin>,
    /// How it is played.
    #[serde(default, skip_serializing_if = "Variant::is_classic")]
    pub variant: Variant,
    /// The words of the boards after the first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub others: Vec<Word>,
    /// How any answers that the origin does not spell are written, where they have accents.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub spellings: Vec<Phrase>,
    /// Whether it is a daily word that was dealt after its day.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub late: bool,
}

impl Setup {
    /// A classic round with an English word from no list.
    pub fn new(answer: Word, hard: bool) -> Self {
        Self {
            answer,
            alphabet: Alphabet::english(),
            hard,
            origin: None,
            variant: Variant::Classic,
            others: Vec::new(),
            spellings: Vec::new(),
            late: false,
        }
    }

    /// What the player is told of the answer from the start.
    pub fn clue(&self) -> Option<&str> {
        self.origin.as_ref()?.clue.as_deref()
    }

    /// The capital for each of `answer`'s tiles, with the accents that it is written with.
    pub fn tiles(&self, answer: &Word) -> Vec<String> {
        match self.spelling(answer) {
            Some(written) => Secret::new(written.clone(), self.alphabet.clone())
                .glyphs()
                .filter(|glyph| glyph.letter.is_some())
                .map(Glyph::capital)
                .collect(),
            None => answer.iter().map(Letter::to_string).collect(),
        }
    }

    /// `answer` in capitals, as it is written. A letter that takes two tiles, such as ß, is whole.
    pub fn written(&self, answer: &Word) -> String {
        let Some(spelling) = self.spelling(answer) else { return answer.to_string() };
        let mut tiles = self.tiles(answer).into_iter();
        let capital = |c: char| {
            let count = self.alphabet.letters(&c.to_string()).len();
            let spelt: String = tiles.by_ref().take(count).collect();
            Letter::new(c).filter(|_| count > 1).map_or(spelt, |letter| letter.to_string())
        };
        spelling.as_str().chars().map(capital).collect()
    }

    fn spelling(&self, answer: &Word) -> Option<&Phrase> {
        let own = self.origin.iter().filter_map(|origin| origin.spelling.as_ref());
        own.chain(&self.spellings).find(|it| self.alphabet.letters(it.as_str()) == *answer)
    }
}

/// A player's word list, as a round remembers it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    /// What it is called.
    pub name: String,
    /// Its words of the answer's length, so that the round can go on without the file. A list with
    /// too many for that has none here.
    pub words: Vec<Word>,
    /// The answer as the list writes it, where that takes more than small a to z.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub spelling: Option<Phrase>,
    /// What it tells the player of the answer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clue: Option<String>,
    /// What it says that the answer means, for the end of the round.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub meaning: Option<String>,
}
