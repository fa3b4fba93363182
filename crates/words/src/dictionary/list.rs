//! The words that count.

use std::cmp::Ordering;

use crate::spelling::capitals;

/// Every word end to end, by length and then in alphabetical order.
static LETTERS: &str = include_str!(concat!(env!("OUT_DIR"), "/words.txt"));
/// Where the words of each length start in [`LETTERS`], and lastly where it ends.
const STARTS: &[usize] = &include!(concat!(env!("OUT_DIR"), "/starts.rs"));

/// Whether `word` is in the dictionary.
pub fn counts(word: &str) -> bool {
    let word = capitals(word);
    let (letters, length) = (letters_of_length(word.len()), word.len());
    let (mut low, mut high) = (0, letters.len() / length.max(1));
    while low < high {
        let middle = low.midpoint(high);
        match letters[middle * length..][..length].cmp(&word) {
            Ordering::Less => low = middle + 1,
            Ordering::Equal => return true,
            Ordering::Greater => high = middle,
        }
    }
    false
}

/// The words of `length` letters, in capitals and in alphabetical order.
///
/// They include those that are [kept out](crate::is_kept_out) of play.
pub fn words_of_length(length: usize) -> impl ExactSizeIterator<Item = &'static str> + Clone {
    let letters = letters_of_length(length);
    (0..letters.len()).step_by(length.max(1)).map(move |at| &letters[at..at + length])
}

/// Every word, shortest first.
pub fn words() -> impl Iterator<Item = &'static str> + Clone {
    (0..STARTS.len()).flat_map(words_of_length)
}

fn letters_of_length(length: usize) -> &'static str {
    match STARTS.get(length..) {
        Some(&[start, end, ..]) => &LETTERS[start..end],
        _ => "",
    }
}
