//! The words that most people know.

use std::sync::LazyLock;

use crate::spelling::{capitals, listed};

/// In small letters and in alphabetical order.
static EVERYDAY: LazyLock<Vec<&str>> =
    LazyLock::new(|| listed(include_str!("../../data/dictionary/everyday.txt")).collect());

/// Whether `word` is a common one of up to eight letters, such as a beginner at Scrabble would play.
pub fn is_everyday(word: &str) -> bool {
    EVERYDAY.binary_search(&capitals(word).to_ascii_lowercase().as_str()).is_ok()
}
