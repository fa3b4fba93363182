//! Wordle's answers, allowed guesses and daily schedule, all in capitals.

use std::ops::RangeInclusive;
use std::sync::{LazyLock, OnceLock};

use crate::dictionary;
use crate::spelling::{capitals, listed};

/// The lengths that have answers.
pub const LENGTHS: RangeInclusive<usize> = 4..=8;

/// Whether this build has the rare five-letter guesses that do not count in other games.
pub const HAS_MORE_GUESSES: bool = cfg!(more_guesses);

const ANSWER_FILES: [&str; 5] = [
    include_str!("../data/wordle/answers-4.txt"),
    include_str!("../data/wordle/answers-5.txt"),
    include_str!("../data/wordle/answers-6.txt"),
    include_str!("../data/wordle/answers-7.txt"),
    include_str!("../data/wordle/answers-8.txt"),
];
static MORE_GUESSES: LazyLock<Vec<&str>> =
    LazyLock::new(|| listed(include_str!(concat!(env!("OUT_DIR"), "/guesses"))).collect());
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

/// All that a player may guess at a word of `length`, in alphabetical order: the words that count,
/// and some rarer ones of five letters.
pub fn allowed(length: usize) -> Vec<&'static str> {
    let more = MORE_GUESSES.iter().copied().filter(|word| word.len() == length);
    let mut words: Vec<_> = dictionary::words_of_length(length).chain(more).collect();
    words.sort();
    words
}

/// Whether `word` is [`allowed`], and of one of the [`LENGTHS`].
pub fn is_allowed(word: &str) -> bool {
    let word = capitals(word);
    LENGTHS.contains(&word.len())
        && (dictionary::counts(&word) || MORE_GUESSES.binary_search(&word.as_str()).is_ok())
}

/// The word for a day, where day 0 is 1 January 2023. Past its end the schedule starts again.
pub fn daily(day: u32) -> &'static str {
    SCHEDULE[day as usize % SCHEDULE.len()]
}
