//! The answers and the allowed guesses, with their letters numbered.

use std::collections::{BTreeMap, HashSet};

use parlour_games::wordle::LENGTHS;
use parlour_games::{Letter, Word};

use super::node::scatter;

/// The most letters that a word has.
pub(super) const LONGEST: usize = *LENGTHS.end();

/// A word as numbered letters, padded with [`NO_LETTER`].
pub(super) type Spelling = [u16; LONGEST];

/// Stands for every letter that no word of the lists has: they all earn the same marks.
pub(super) const NO_LETTER: u16 = 0;

/// Why some words do not make a game of Wordle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ListError {
    /// The list of answers is empty.
    #[error("There are no answers to find.")]
    NoAnswers,
    /// The first answer is too short or too long for the game.
    #[error("{0} has {n} letters, but a Wordle word has {least} to {LONGEST}.", least = LENGTHS.start(), n = .0.len())]
    Length(Word),
    /// A word is not as long as the first answer.
    #[error("{word} has {} letters, but the answers have {length}.", word.len())]
    Mismatch {
        /// The odd one out.
        word: Word,
        /// The length of the first answer.
        length: usize,
    },
    /// The words use more letters than can be numbered.
    #[error("The words use more than {} different letters.", u16::MAX)]
    Alphabet,
}

/// The words of one game: those that can be the answer, and those that can be guessed.
#[derive(Debug)]
pub struct Lists {
    /// The answers, then the other guesses.
    words: Vec<Word>,
    answers: usize,
    alphabet: BTreeMap<Letter, u16>,
    spellings: Vec<Spelling>,
    kept_out: Vec<bool>,
}

impl Lists {
    /// A repeated word counts once, and every answer can be guessed whether `guesses` has it or not.
    pub fn new(
        answers: impl IntoIterator<Item = Word>,
        guesses: impl IntoIterator<Item = Word>,
    ) -> Result<Self, ListError> {
        let mut words: Vec<Word> = answers.into_iter().collect();
        let first = words.first().ok_or(ListError::NoAnswers)?;
        if !LENGTHS.contains(&first.len()) {
            return Err(ListError::Length(first.clone()));
        }

        let listed = words.len();
        words.extend(guesses);
        let mut alphabet = BTreeMap::new();
        for &letter in words.iter().flat_map(|word| word.iter()) {
            if !alphabet.contains_key(&letter) {
                let number = u16::try_from(alphabet.len() + 1).map_err(|_| ListError::Alphabet)?;
                alphabet.insert(letter, number);
            }
        }

        let is_new = first_sightings(&words);
        let answers = is_new[..listed].iter().filter(|&&is_new| is_new).count();
        let mut is_new = is_new.into_iter();
        words.retain(|_| is_new.next() == Some(true));

        let kept_out = vec![false; words.len()];
        let mut lists = Self { words, answers, alphabet, spellings: Vec::new(), kept_out };
        lists.spellings =
            lists.words.iter().map(|word| lists.spell(word)).collect::<Result<_, _>>()?;
        Ok(lists)
    }

    /// Names the words that the coach must never list or suggest. They still count.
    #[must_use]
    pub fn keeping_out(mut self, is_kept_out: impl FnMut(&Word) -> bool) -> Self {
        self.kept_out = self.words.iter().map(is_kept_out).collect();
        self
    }

    /// The word at this place in [`Self::guesses`], unless it is kept out.
    pub(super) fn to_show(&self, word: u32) -> Option<&Word> {
        (!self.kept_out[word as usize]).then(|| &self.words[word as usize])
    }

    /// The number of letters in each word.
    pub fn length(&self) -> usize {
        self.words[0].len()
    }

    /// The words that can be the answer.
    pub fn answers(&self) -> &[Word] {
        &self.words[..self.answers]
    }

    /// The words that can be guessed, starting with the answers.
    pub fn guesses(&self) -> &[Word] {
        &self.words
    }

    /// A number that tells these answers and guesses from any others, whatever their order.
    pub fn fingerprint(&self) -> u64 {
        self.words.iter().enumerate().fold(0, |sum: u64, (place, word)| {
            let mix = |bits, letter: &Letter| scatter(bits) ^ u64::from(letter.as_char());
            sum.wrapping_add(scatter(word.iter().fold((place < self.answers).into(), mix)))
        })
    }

    /// One for each of [`Self::guesses`].
    pub(super) fn spellings(&self) -> &[Spelling] {
        &self.spellings
    }

    pub(super) fn spell(&self, word: &Word) -> Result<Spelling, ListError> {
        if word.len() != self.length() {
            return Err(ListError::Mismatch { word: word.clone(), length: self.length() });
        }
        let mut spelling = [NO_LETTER; LONGEST];
        for (number, letter) in spelling.iter_mut().zip(word.iter()) {
            *number = self.alphabet.get(letter).copied().unwrap_or(NO_LETTER);
        }
        Ok(spelling)
    }

    /// Whether every letter and every row of marks has a number that fits in a byte.
    pub(super) fn fits_bytes(&self) -> bool {
        let most = usize::from(u8::MAX);
        3_usize.pow(self.length() as u32) <= most && self.alphabet.len() <= most
    }
}

fn first_sightings(words: &[Word]) -> Vec<bool> {
    let mut seen = HashSet::with_capacity(words.len());
    words.iter().map(|word| seen.insert(word)).collect()
}
