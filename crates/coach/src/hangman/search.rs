//! Choosing a letter for one word: exactly among few words, and by looking ahead among many.

use std::sync::atomic::{AtomicBool, Ordering};

use super::exact;
use super::pool::{Key, Letters, Pool, WordId};

/// With this many words or fewer, the search is exact.
const FEW: usize = 40;
/// How many of the commonest letters are looked ahead from, at each level. A level judges a letter
/// by how the next level fares after it, and past the last the commonest letter is played.
const BREADTHS: &[usize] = &[6, 4];

/// A way of choosing letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    /// Always the letter that the most words hold.
    Commonest,
    /// The coach's. It plays out each of the commonest letters to the end, for every word that
    /// fits, and takes the one that loses the fewest. Among few words it searches exactly.
    LookAhead,
}

impl Strategy {
    pub(super) fn breadths(self) -> &'static [usize] {
        match self {
            Self::Commonest => &[],
            Self::LookAhead => BREADTHS,
        }
    }
}

pub(super) struct Choice {
    pub(super) key: Key,
    /// Whether no other letter can win more of the words.
    pub(super) proven: bool,
}

/// Once `stop` is set, its answers come at once and mean nothing.
pub(super) struct Search<'a> {
    pub(super) pool: &'a Pool,
    pub(super) stop: &'a AtomicBool,
}

impl Search<'_> {
    /// The letter to play, unless all the letters of `words` have been tried.
    pub(super) fn choose(
        &self,
        words: &mut [WordId],
        tried: Letters,
        chances: usize,
        breadths: &[usize],
    ) -> Option<Choice> {
        let Some((&breadth, deeper)) = breadths.split_first() else {
            return self.pool.commonest(words, tried).map(|key| Choice { key, proven: false });
        };
        let ranked = self.pool.ranked(words, tried);
        let &(commonest, holders) = ranked.first()?;
        if holders == words.len() || words.len() <= chances {
            return Some(Choice { key: commonest, proven: true });
        }
        if words.len() <= FEW {
            let best = exact::best(self.pool, words, tried, chances, self.stop);
            return Some(Choice { key: best.unwrap_or(commonest), proven: true });
        }
        let (mut best, mut fewest) = (commonest, usize::MAX);
        for &(key, _) in ranked.iter().take(breadth) {
            let mut lost = 0;
            for (part, cost) in self.pool.split(words, key) {
                if lost < fewest {
                    lost += self.losses(part, tried | 1 << key, chances - cost, deeper);
                }
            }
            if lost < fewest {
                (best, fewest) = (key, lost);
            }
            if fewest == 0 {
                break;
            }
        }
        Some(Choice { key: best, proven: fewest == 0 })
    }

    /// How many of `words` are lost by always playing what [`choose`](Self::choose) says. Words
    /// that have shown the same so far get the same next letter, so one walk plays them all.
    pub(super) fn losses(
        &self,
        words: &mut [WordId],
        tried: Letters,
        chances: usize,
        breadths: &[usize],
    ) -> usize {
        if chances == 0 {
            return words.len();
        }
        // Every miss rules out a word, so the last is reached with a chance in hand.
        if words.len() <= chances || self.stop.load(Ordering::Relaxed) {
            return 0;
        }
        // Looking ahead never does worse than the commonest letter, which is far cheaper to try.
        if !breadths.is_empty() && self.losses(words, tried, chances, &[]) == 0 {
            return 0;
        }
        let Some(Choice { key, .. }) = self.choose(words, tried, chances, breadths) else {
            return 0;
        };
        let parts = self.pool.split(words, key);
        parts
            .map(|(part, cost)| self.losses(part, tried | 1 << key, chances - cost, breadths))
            .sum()
    }
}
