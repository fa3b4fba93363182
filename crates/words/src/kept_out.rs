//! Slurs and obscenities, which Parlour never brings up itself.

use std::collections::HashSet;
use std::sync::LazyLock;

use crate::spelling::{capitals, listed};

static KEPT_OUT: LazyLock<HashSet<String>> =
    LazyLock::new(|| listed(include_str!("../data/kept-out.txt")).map(capitals).collect());

/// Whether `word` must never be dealt, hinted or listed. It may still count when a player plays it.
pub fn is_kept_out(word: &str) -> bool {
    KEPT_OUT.contains(&capitals(word))
}
