//! Words of one length, laid out for counting letters and splitting by them.

use std::collections::BTreeMap;

use parlour_games::{Letter, Word};

/// A set of a pool's letters, a bit for each.
pub(super) type Letters = u64;

/// A letter's place in a pool's alphabet.
pub(super) type Key = usize;

/// A word's place in a pool.
pub(super) type WordId = u32;

/// The most letters in a word, and in a pool's alphabet.
pub(super) const WIDTH: usize = Letters::BITS as usize;

pub(super) struct Pool {
    alphabet: Vec<Letter>,
    /// The letters that each word holds.
    holds: Vec<Letters>,
    /// For each letter and word, a bit for each box that the letter would uncover.
    boxes: Vec<Vec<u64>>,
}

impl Pool {
    /// Lays out different words of one length, at most [`WIDTH`], over the letters that are still
    /// `open`. Past [`WIDTH`] letters, the rarest are left out.
    pub(super) fn new(words: &[&Word], open: impl Fn(Letter) -> bool) -> Self {
        let mut uses: BTreeMap<Letter, usize> = BTreeMap::new();
        for &letter in words.iter().flat_map(|word| word.iter()) {
            *uses.entry(letter).or_default() += 1;
        }
        let mut alphabet: Vec<Letter> = uses.keys().copied().filter(|&l| open(l)).collect();
        alphabet.sort_by_key(|letter| std::cmp::Reverse(uses[letter]));
        alphabet.truncate(WIDTH);
        alphabet.sort_unstable();

        let mut holds = vec![0; words.len()];
        let mut boxes = vec![vec![0; words.len()]; alphabet.len()];
        for (id, word) in words.iter().enumerate() {
            for (place, letter) in word.iter().enumerate() {
                if let Ok(key) = alphabet.binary_search(letter) {
                    holds[id] |= 1 << key;
                    boxes[key][id] |= 1 << place;
                }
            }
        }
        Self { alphabet, holds, boxes }
    }

    pub(super) fn all(&self) -> Vec<WordId> {
        (0..).take(self.holds.len()).collect()
    }

    pub(super) fn letter(&self, key: Key) -> Letter {
        self.alphabet[key]
    }

    /// Each letter not yet `tried` that some of `words` hold, with how many do, commonest first.
    pub(super) fn ranked(&self, words: &[WordId], tried: Letters) -> Vec<(Key, usize)> {
        let counts = self.counts(words, tried);
        let mut ranked: Vec<_> = counts.into_iter().enumerate().filter(|&(_, n)| n > 0).collect();
        ranked.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        ranked
    }

    /// The first of [`ranked`](Self::ranked), without the cost of the rest.
    pub(super) fn commonest(&self, words: &[WordId], tried: Letters) -> Option<Key> {
        let counts = self.counts(words, tried);
        // Of equals, `max_by_key` gives the last.
        (0..self.alphabet.len()).rev().max_by_key(|&key| counts[key]).filter(|&key| counts[key] > 0)
    }

    fn counts(&self, words: &[WordId], tried: Letters) -> [usize; WIDTH] {
        let mut counts = [0; WIDTH];
        for &word in words {
            let mut letters = self.holds[word as usize] & !tried;
            while letters != 0 {
                counts[letters.trailing_zeros() as usize] += 1;
                letters &= letters - 1;
            }
        }
        counts
    }

    /// Parts `words` by what playing `key` would show. Each part comes with the chances that it
    /// costs: the miss is first, if there is one, and costs 1.
    pub(super) fn split<'w>(
        &self,
        words: &'w mut [WordId],
        key: Key,
    ) -> impl Iterator<Item = (&'w mut [WordId], usize)> {
        let shows = move |word: WordId| self.boxes[key][word as usize];
        words.sort_unstable_by_key(|&word| shows(word));
        words.chunk_by_mut(move |&a, &b| shows(a) == shows(b)).map(move |part| {
            let cost = usize::from(shows(part[0]) == 0);
            (part, cost)
        })
    }
}
