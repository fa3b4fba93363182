//! Wordle's answers, allowed guesses and daily schedule, all in capitals.

use std::ops::RangeInclusive;
use std::sync::{LazyLock, OnceLock};

use crate::spelling::{capitals, listed};
use crate::{dictionary, is_kept_out};

/// The lengths that have answers.
pub const LENGTHS: RangeInclusive<usize> = 4..=8;

const ANSWER_FILES: [&str; 5] = [
    include_str!("../data/wordle/answers-4.txt"),
    include_str!("../data/wordle/answers-5.txt"),
    include_str!("../data/wordle/answers-6.txt"),
    include_str!("../data/wordle/answers-7.txt"),
    include_str!("../data/wordle/answers-8.txt"),
];
static SCHEDULE: LazyLock<Vec<&str>> =
    LazyLock::new(|| listed(include_str!("../data/wordle/schedule.txt")).collect());

/// The familiar words that are dealt, in alphabetical order. Other lengths than [`LENGTHS`] have none.
pub fn answers(length: usize) -> &'static [&'static str] {
    static LISTS: [OnceLock<Vec<&str>>; ANSWER_FILES.len()] = [const { OnceLock::new() }; _];
    if !LENGTHS.contains(&length) {
        return &[];
    }
    let place = length - LENGTHS.start();
    LISTS[place].get_or_init(|| listed(ANSWER_FILES[place]).collect())
}

/// The guesses that a coach may suggest, in alphabetical order: the words of that length that
/// count and are not [kept out](is_kept_out). Every answer is among them.
pub fn guesses(length: usize) -> Vec<&'static str> {
    dictionary::words_of_length(length).filter(|word| !is_kept_out(word)).collect()
}

/// Whether a player may guess `word`: any word that counts, of one of the [`LENGTHS`].
pub fn is_allowed(word: &str) -> bool {
    let word = capitals(word);
    LENGTHS.contains(&word.len()) && dictionary::counts(&word)
}

/// The word for a day, where day 0 is 1 January 2023. Past its end the schedule starts again.
pub fn daily(day: u32) -> &'static str {
    SCHEDULE[day as usize % SCHEDULE.len()]
}
