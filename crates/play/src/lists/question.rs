//! A question of Timed Hangman, ready to be dealt.

use parlour_games::hangman::{Quiz, Secret, absent_letters, seconds_for};
use parlour_games::{Alphabet, Letter, Word};
use parlour_words::packs::{self, Difficulty, Topic};
use parlour_words::plain;

use super::clue::blanked;
use super::{Row, WordList};

/// How many times the usual time an Easy word has: a child of seven reads slowly.
const EASY_TIME: u32 = 2;

/// A question with nothing missing and nothing false.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Question {
    /// What the player is told.
    pub tip: String,
    /// Letters that the answer lacks: the list's own, or else worked out.
    pub absent: Word,
    /// The hidden string.
    pub answer: Secret,
    /// The time allowed: the list's own, or else worked out.
    pub seconds: u32,
}

impl Question {
    /// The built-in questions of one topic, or of all.
    pub fn built_in(topic: Option<Topic>) -> Vec<Self> {
        let english = Alphabet::english();
        let rows = packs::questions(topic).into_iter().map(|it| Row {
            word: it.answer,
            clue: Some(it.tip),
            meaning: None,
            absent: Some(it.absent),
            seconds: it.seconds,
        });
        // Their tips never give the answer away, and are shown as they are written.
        rows.filter_map(|row| Some(Self { tip: row.clue.clone()?, ..Self::of(&row, &english)? }))
            .collect()
    }

    /// Hangman's built-in words of one difficulty, each with its meaning for a tip.
    pub fn of_words(topic: Option<Topic>, level: Difficulty) -> Vec<Self> {
        let english = Alphabet::english();
        let question = |word: &str| {
            let answer = Secret::new(word.parse().ok()?, english.clone());
            let mut tip = plain::meaning(word)?.definition;
            tip.get_mut(..1)?.make_ascii_uppercase();
            let time = if level == Difficulty::Easy { EASY_TIME } else { 1 };
            let (absent, seconds) = (absent_letters(&answer, &[]), time * seconds_for(&answer));
            Some(Self { tip, absent, answer, seconds })
        };
        packs::words(topic, Some(level)).into_iter().filter_map(question).collect()
    }

    /// Its part of a round's setup, with the absent letters made up to six and a vowel among them.
    pub fn quiz(&self) -> Quiz {
        let absent = absent_letters(&self.answer, &self.absent);
        Quiz { tip: self.tip.clone(), absent, seconds: Some(self.seconds) }
    }

    /// Works out what `row` leaves out. There is none if its word has no letters.
    fn of(row: &Row, alphabet: &Alphabet) -> Option<Self> {
        let answer = Secret::new(row.word.parse().ok()?, alphabet.clone());
        let given = given_absent(row, alphabet);
        let absent = if given.is_empty() || given.iter().any(|&letter| answer.contains(letter)) {
            absent_letters(&answer, &given)
        } else {
            given.into_iter().collect()
        };
        let mut tips = [&row.clue, &row.meaning].into_iter().flatten();
        let tip = match tips.find_map(|tip| blanked(tip, &row.word)) {
            Some(tip) => tip,
            None => format!("It starts with {}", answer.letters().next()?),
        };
        let seconds = row.seconds.unwrap_or_else(|| seconds_for(&answer));
        Some(Self { tip, absent, answer, seconds })
    }
}

fn given_absent(row: &Row, alphabet: &Alphabet) -> Vec<Letter> {
    let mut letters = Vec::new();
    for &letter in alphabet.letters(row.absent.as_deref().unwrap_or_default()).iter() {
        if !letters.contains(&letter) {
            letters.push(letter);
        }
    }
    letters
}

impl WordList {
    /// One of its rows as Timed Hangman asks it.
    pub fn question(&self, row: &Row) -> Option<Question> {
        Question::of(row, self.alphabet())
    }

    /// All of its rows as Timed Hangman asks them.
    pub fn questions(&self) -> impl Iterator<Item = Question> {
        self.rows().iter().filter_map(|row| self.question(row))
    }

    /// The letters that `row` calls absent, and that are in its word.
    pub(super) fn wrongly_absent(&self, row: &Row) -> Vec<Letter> {
        let mut given = given_absent(row, self.alphabet());
        given.retain(|letter| self.alphabet().letters(&row.word).contains(letter));
        given
    }
}
