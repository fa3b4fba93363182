//! What a player can see of a round. The coach is given this, and so never the secret.

use std::collections::BTreeSet;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use serde::{Deserialize, Serialize};

use crate::Letter;

/// One place in the pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Slot {
    /// An empty box.
    Hidden,
    /// A box that has been uncovered.
    Shown(Letter),
    /// A space, a digit or punctuation.
    Sign(char),
}

impl Slot {
    /// Reads a pattern in which `_` or `?` is an empty box.
    pub fn read_pattern(pattern: &str) -> Vec<Self> {
        let read = |c| match Letter::new(c) {
            Some(letter) => Self::Shown(letter),
            None if matches!(c, '_' | '?') => Self::Hidden,
            None => Self::Sign(c),
        };
        pattern.trim().nfc().filter(|&c| !is_combining_mark(c)).map(read).collect()
    }
}

/// A position without its secret.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clue {
    /// The pattern.
    pub slots: Vec<Slot>,
    /// The letters known not to be in it.
    pub absent: BTreeSet<Letter>,
    /// How many more misses lose.
    pub chances: usize,
}

impl Clue {
    /// The letters that show in the pattern.
    pub fn shown(&self) -> impl Iterator<Item = Letter> {
        self.slots.iter().filter_map(|slot| match slot {
            Slot::Shown(letter) => Some(*letter),
            Slot::Hidden | Slot::Sign(_) => None,
        })
    }

    /// The letters that cannot be in any empty box.
    pub fn used(&self) -> BTreeSet<Letter> {
        self.shown().chain(self.absent.iter().copied()).collect()
    }
}
