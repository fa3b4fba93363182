//! Which of a list's words each game can use.

use std::ops::RangeInclusive;
use std::sync::Arc;

use parlour_games::{GameKind, Word, wordle};
use parlour_store::Gap;

use super::{Row, WordList};
use crate::count::counted;

/// The games that use a word list.
pub const WORD_GAMES: [GameKind; 4] =
    [GameKind::TimedHangman, GameKind::Hangman, GameKind::Wordle, GameKind::Scrabble];

/// From the shortest word that scores to the width of the board.
const SCRABBLE_LENGTHS: RangeInclusive<usize> = 2..=15;

/// Why a game cannot use a list, worded to follow its name and a colon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsuitable {
    /// The game has no use for words.
    #[error("{0} is not played with words")]
    NoWords(GameKind),
    /// None of its words fits the game.
    #[error("nothing in it can be played in {0}")]
    NothingToPlay(GameKind),
    /// It is a spell-checker's.
    #[error("it cannot judge Scrabble, because it has words like CAT but leaves out CATS")]
    StemsOnly,
    /// It would rule out words that its file has.
    #[error(
        "it cannot judge Scrabble, because most of its lines were left out. Each line needs one \
         word of 2 to 15 letters"
    )]
    MostLeftOut,
}

/// The words of a list that are as long as Wordle's, as its keys spell them.
#[derive(Debug)]
pub(super) struct WordleWords {
    /// Each with the place of its row.
    pub(super) answers: Vec<(usize, Word)>,
    pub(super) guesses: Vec<Word>,
}

/// None for a game that takes any word or phrase.
fn lengths(game: GameKind) -> Option<RangeInclusive<usize>> {
    match game {
        GameKind::Wordle => Some(wordle::LENGTHS),
        GameKind::Scrabble => Some(SCRABBLE_LENGTHS),
        _ => None,
    }
}

impl WordList {
    /// How many letters `word` has, if it has nothing else. Nearly all of a long list is plain.
    fn length_of(&self, word: &str) -> Option<usize> {
        match word.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            true => Some(word.len()),
            false => self.alphabet().word(word).ok().map(|word| word.len()),
        }
    }

    fn fits(&self, game: GameKind, word: &str) -> bool {
        lengths(game).is_none_or(|all| self.length_of(word).is_some_and(|it| all.contains(&it)))
    }

    /// Why `game` cannot use `word`, worded to follow it.
    pub(super) fn misfit(&self, game: GameKind, word: &str) -> Option<String> {
        let (least, most) = lengths(game).filter(|_| !self.fits(game, word))?.into_inner();
        Some(match self.length_of(word).map(|length| counted(length, "letter")) {
            Some(letters) => format!("has {letters}, and {game} takes {least} to {most}"),
            None => format!("is not a single word with only letters, and {game} needs one"),
        })
    }

    /// The rows that `game` can use.
    pub fn playable(&self, game: GameKind) -> impl Iterator<Item = &Row> {
        self.rows().iter().filter(move |row| self.fits(game, &row.word)).take(self.count_for(game))
    }

    /// How many of its rows `game` can use.
    pub fn count_for(&self, game: GameKind) -> usize {
        let count = || self.words().filter(|word| self.fits(game, word)).count();
        match game {
            GameKind::Wordle => *self.derived.wordle_count.get_or_init(count),
            GameKind::Scrabble => *self.derived.scrabble_count.get_or_init(count),
            _ => self.rows().len(),
        }
    }

    /// How much of it `game` can use, for people: "1 word", "12 questions".
    pub fn size_for(&self, game: GameKind) -> String {
        let thing = if game == GameKind::TimedHangman { "question" } else { "word" };
        counted(self.count_for(game), thing)
    }

    /// Refuses a game that could not be played with it, or would be judged wrongly.
    pub fn check_suits(&self, game: GameKind) -> Result<(), Unsuitable> {
        if !WORD_GAMES.contains(&game) {
            return Err(Unsuitable::NoWords(game));
        }
        if self.count_for(game) == 0 {
            return Err(Unsuitable::NothingToPlay(game));
        }
        match self.content.gap {
            _ if game != GameKind::Scrabble => Ok(()),
            Some(Gap::StemsOnly) => Err(Unsuitable::StemsOnly),
            Some(Gap::MostLeftOut) => Err(Unsuitable::MostLeftOut),
            None if self.lacks_most(0) => Err(Unsuitable::MostLeftOut),
            None => Ok(()),
        }
    }

    /// Whether Scrabble has under half of its rows and of `lost` lines that became none.
    pub(super) fn lacks_most(&self, lost: usize) -> bool {
        2 * self.count_for(GameKind::Scrabble) < self.rows().len() + lost
    }

    /// The words that Scrabble judges by, as its alphabet folds them, in order.
    pub(crate) fn scrabble_words(&self) -> &Arc<[String]> {
        self.derived.for_scrabble.get_or_init(|| {
            let words = self.words().filter_map(|word| self.alphabet().word(word).ok());
            let words = words.filter(|word| SCRABBLE_LENGTHS.contains(&word.len()));
            let mut words: Vec<_> = words.map(String::from).collect();
            words.sort_unstable();
            words.into()
        })
    }

    /// What it says that one of those words means.
    pub(crate) fn meaning_of(&self, word: &str) -> Option<String> {
        let mut defined = self.rows().iter().filter(|row| row.meaning.is_some());
        defined.find(|row| self.alphabet().fold(&row.word) == word)?.meaning.clone()
    }

    pub(super) fn wordle_words(&self) -> &WordleWords {
        let fitting = |text: &str| {
            self.alphabet().word(text).ok().filter(|word| wordle::LENGTHS.contains(&word.len()))
        };
        self.derived.for_wordle.get_or_init(|| WordleWords {
            answers: (0..)
                .zip(self.words())
                .filter_map(|(at, it)| Some((at, fitting(it)?)))
                .collect(),
            guesses: self.guesses().iter().filter_map(|guess| fitting(guess)).collect(),
        })
    }
}
