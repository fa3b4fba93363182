//! A question of Timed Hangman, ready to be dealt.

use parlour_games::hangman::{Phrase, PhraseError, Quiz, absent_letters, seconds_for};
use parlour_games::{Letter, Word};
use parlour_words::packs::{self, Topic};
use parlour_words::reading::{Entry, Question as Written, Reading};

/// A question with nothing missing and nothing false.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Question {
    /// What the player is told.
    pub tip: String,
    /// Letters that the answer lacks: the file's own, or else worked out.
    pub absent: Word,
    /// The hidden string.
    pub answer: Phrase,
    /// The time allowed: the file's own, or else worked out.
    pub seconds: u32,
}

impl Question {
    /// The built-in questions of one topic, or of all.
    pub fn built_in(topic: Option<Topic>) -> Vec<Self> {
        let completed = packs::questions(topic).into_iter().flat_map(Self::complete);
        completed.map(|(question, _)| question).collect()
    }

    /// Its part of a round's setup, with the absent letters made up to six and a vowel among them.
    pub fn quiz(&self) -> Quiz {
        let absent = absent_letters(&self.answer, &self.absent);
        Quiz { tip: self.tip.clone(), absent, seconds: Some(self.seconds) }
    }

    /// Works out what `written` leaves out. Also gives the letters that it wrongly calls absent.
    pub(super) fn complete(written: Written) -> Result<(Self, Vec<Letter>), PhraseError> {
        let answer: Phrase = written.answer.parse()?;
        let (mut present, mut absent) = (Vec::new(), Vec::new());
        for letter in written.absent.chars().filter_map(Letter::new) {
            let letters = if answer.contains(letter) { &mut present } else { &mut absent };
            if !letters.contains(&letter) {
                letters.push(letter);
            }
        }
        let absent = if absent.is_empty() || !present.is_empty() {
            absent_letters(&answer, &absent)
        } else {
            absent.into_iter().collect()
        };
        let seconds = written.seconds.unwrap_or_else(|| seconds_for(&answer));
        Ok((Self { tip: written.tip, absent, answer, seconds }, present))
    }
}

pub(super) fn from_words(Reading { entries, mut report }: Reading<String>) -> Reading<Written> {
    if let Some(Entry { line, value }) = entries.first() {
        report.note(*line, value, "is in a list without tips, so each tip gives the first letter");
    }
    let asked = |Entry { line, value: answer }: Entry<String>| {
        let first: String =
            answer.chars().find_map(Letter::new).map(char::from).into_iter().collect();
        let tip = format!("It starts with {first}");
        Entry { line, value: Written { tip, absent: String::new(), answer, seconds: None } }
    };
    Reading { entries: entries.into_iter().map(asked).collect(), report }
}
