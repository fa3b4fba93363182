//! The words that count.

use std::cmp::Ordering;
use std::sync::LazyLock;

use crate::spelling::capitals;

/// For each length, its words end to end in alphabetical order.
static BY_LENGTH: LazyLock<Vec<String>> = LazyLock::new(|| {
    // Each word is a count of letters to drop from the one before, and then the letters to add.
    let packed = include_str!(concat!(env!("OUT_DIR"), "/words"));
    let is_count = |c: char| c.is_ascii_control();
    let (mut lists, mut word) = (Vec::<String>::new(), String::new());
    for (dropped, added) in packed.matches(is_count).zip(packed.split(is_count).skip(1)) {
        word.replace_range(word.len() - usize::from(dropped.as_bytes()[0]).., added);
        lists.resize(lists.len().max(word.len() + 1), String::new());
        lists[word.len()].push_str(&word);
    }
    lists
});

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
    (0..BY_LENGTH.len()).flat_map(words_of_length)
}

fn letters_of_length(length: usize) -> &'static str {
    BY_LENGTH.get(length).map_or("", String::as_str)
}
