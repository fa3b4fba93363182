//! The words, filed by the letters that they hold.
//!
//! Each letter has a random number, and the key of some letters is the sum of theirs. So the key of
//! a rack's tiles with those on the board is one addition, in whatever order they come.

use std::fmt;

use parlour_games::scrabble::SIDE;

use super::tiles::{ALPHABET, BLANK, bits, letter, scatter};

/// A word's letters, with zeros after them.
pub(super) type Letters = [u8; 16];

/// Words this short have their hooks in a table, since most cross words are short.
const SHORT: usize = 3;
/// The table of completions stops growing here, at 16 MB.
const MOST_COMPLETIONS: usize = 1 << 22;

const KEYS: [u64; 32] = {
    let (mut keys, mut letter) = ([0; 32], 1);
    while letter < BLANK as usize {
        keys[letter] = scatter(letter as u64);
        letter += 1;
    }
    keys
};

/// What a letter adds to a key. A blank on a rack adds nothing.
pub(super) fn key_of(tile: u8) -> u64 {
    KEYS[usize::from(letter(tile))]
}

fn key_of_all(letters: &Letters) -> u64 {
    letters.iter().fold(0, |key, &letter| key.wrapping_add(key_of(letter)))
}

/// The words that the engine may play.
pub struct Lexicon {
    /// Each word after its key, in the order of the keys.
    words: Vec<(u64, Letters)>,
    /// Where in `words` the keys with each beginning start.
    starts: Vec<u32>,
    bucket_shift: u32,
    /// A Bloom filter of the keys. It fits the processor's cache, and turns most misses away.
    filter: Vec<u64>,
    /// For a key, the letters that it lacks to be a word's. Keys share slots, so some may be wrong.
    completions: Vec<u32>,
    /// For a short word with one letter left out, the letters that fit there.
    short_hooks: Vec<u32>,
}

impl Lexicon {
    /// Files the words. Those that no tiles can spell, or that no line can hold, are skipped.
    pub fn new<'a>(words: impl IntoIterator<Item = &'a str>) -> Self {
        let keyed = words.into_iter().filter_map(spelt).map(|word| (key_of_all(&word), word));
        let mut words: Vec<_> = keyed.collect();
        words.sort_unstable();
        words.dedup();
        words.shrink_to_fit();
        let buckets = words.len().next_power_of_two().max(8);
        let mut lexicon = Self {
            starts: vec![0; buckets + 1],
            bucket_shift: u64::BITS - buckets.ilog2(),
            filter: vec![0; buckets / 4],
            completions: vec![0; (buckets * 16).min(MOST_COMPLETIONS)],
            short_hooks: vec![0; 32_usize.pow(SHORT as u32)],
            words: Vec::new(),
        };
        words.iter().for_each(|(key, word)| lexicon.file(*key, word));
        for bucket in 0..buckets {
            lexicon.starts[bucket + 1] += lexicon.starts[bucket];
        }
        Self { words, ..lexicon }
    }

    fn file(&mut self, key: u64, word: &Letters) {
        let (bucket, (slot, marks)) = (self.bucket(key), self.filter_place(key));
        self.starts[bucket + 1] += 1;
        self.filter[slot] |= marks;
        for (place, &letter) in word.iter().enumerate().take_while(|&(_, &letter)| letter != 0) {
            let slot = self.completion_slot(key.wrapping_sub(key_of(letter)));
            self.completions[slot] |= 1 << letter;
            if word[SHORT] == 0 {
                self.short_hooks[short_slot(*word, place)] |= 1 << letter;
            }
        }
    }

    /// Whether it has this word, in either case.
    pub fn contains(&self, word: &str) -> bool {
        spelt(word).is_some_and(|word| self.anagrams(key_of_all(&word)).any(|found| *found == word))
    }

    /// The memory that its tables take.
    pub fn bytes(&self) -> usize {
        let numbers = self.starts.len() + self.completions.len() + self.short_hooks.len();
        size_of_val(&self.words[..]) + size_of_val(&self.filter[..]) + numbers * size_of::<u32>()
    }

    /// False only if no word has this key.
    #[inline]
    pub(super) fn may_have(&self, key: u64) -> bool {
        let (slot, marks) = self.filter_place(key);
        self.filter[slot] & marks == marks
    }

    /// The words with this key.
    #[inline]
    pub(super) fn anagrams(&self, key: u64) -> impl Iterator<Item = &Letters> {
        let bucket = self.bucket(key);
        let near = &self.words[self.starts[bucket] as usize..self.starts[bucket + 1] as usize];
        near.iter().filter(move |(other, _)| *other == key).map(|(_, word)| word)
    }

    /// Every letter that would make this key a word's, and perhaps some others.
    #[inline]
    pub(super) fn completions(&self, key: u64) -> u32 {
        self.completions[self.completion_slot(key)] & ALPHABET
    }

    /// The letters that make a word when put at `gap`, where `word` has a zero.
    pub(super) fn hooks(&self, mut word: Letters, gap: usize) -> u32 {
        if gap < SHORT && word[SHORT] == 0 {
            return self.short_hooks[short_slot(word, gap)];
        }
        let key = key_of_all(&word);
        let fitting = bits(self.completions(key)).filter(|&letter| {
            word[gap] = letter as u8;
            let key = key.wrapping_add(KEYS[letter]);
            self.may_have(key) && self.anagrams(key).any(|found| *found == word)
        });
        fitting.fold(0, |hooks, letter| hooks | 1 << letter)
    }

    fn bucket(&self, key: u64) -> usize {
        (key >> self.bucket_shift) as usize
    }

    fn filter_place(&self, key: u64) -> (usize, u64) {
        ((key >> 12) as usize & (self.filter.len() - 1), 1 << (key & 63) | 1 << (key >> 6 & 63))
    }

    fn completion_slot(&self, key: u64) -> usize {
        (key >> 32) as usize & (self.completions.len() - 1)
    }
}

impl fmt::Debug for Lexicon {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Lexicon of {} words", self.words.len())
    }
}

fn spelt(word: &str) -> Option<Letters> {
    let fits = (2..=SIDE).contains(&word.len()) && word.bytes().all(|c| c.is_ascii_alphabetic());
    fits.then(|| std::array::from_fn(|place| word.as_bytes().get(place).map_or(0, |&c| letter(c))))
}

fn short_slot(mut word: Letters, gap: usize) -> usize {
    word[gap] = BLANK;
    word[..SHORT].iter().fold(0, |slot, &letter| slot * 32 + usize::from(letter))
}
