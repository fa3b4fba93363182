//! Players' own words and questions: vetted for a game, and kept by name.

mod kept;
mod question;
mod script;
#[cfg(test)]
mod tests;
mod vet;
mod vetted;
mod write;

use std::path::Path;
use std::sync::Arc;

use parlour_games::{GameKind, Word};
use parlour_words::reading::{Cause, Question as Written, Reading, printable};
pub use parlour_words::reading::{Document, EDITABLE_BYTES, MAX_CHARS, ReadError, Remark, Report};

pub use self::kept::{Listed, NAME_CHARS, NameError};
pub use self::question::Question;
pub(crate) use self::script::alphabet_name;
pub(crate) use self::vetted::VettedPacks;
use crate::count::counted;

/// Entries that one game can play, without repeats. A clone shares them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pack {
    /// What it is called. A file's pack has the file's name, less its ending.
    pub name: String,
    /// The game that it is fit for.
    pub game: GameKind,
    pub(crate) words: Arc<[String]>,
    /// The same words as Wordle deals them, in a pack for Wordle.
    pub(crate) spelt: Arc<[Word]>,
    /// The same words in capitals and in order, in a pack for Scrabble.
    pub(crate) in_order: Arc<[String]>,
    questions: Arc<[Question]>,
}

/// A pack, with an account of what did not get into it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Vetted {
    /// What can be played.
    pub pack: Pack,
    /// What was left out or passed over, by line.
    pub report: Report,
}

/// Why there is no pack, worded for the player.
#[derive(Debug, thiserror::Error)]
pub enum PackError {
    /// The file could not be read at all.
    #[error(transparent)]
    Read(#[from] ReadError),
    /// Every entry was left out.
    #[error("{name}: nothing in it can be played in {game}; line {}, \"{}\": {}", first.line, first.text, first.reason)]
    NothingToPlay {
        /// The file.
        name: String,
        /// The game that it was meant for.
        game: GameKind,
        /// The first thing left out.
        first: Remark,
    },
    /// The game has no use for words.
    #[error("{0} is not played with words")]
    NoWords(GameKind),
}

impl PackError {
    /// The cause alone, for where the file is plain to see.
    pub fn without_name(&self) -> String {
        match self {
            Self::Read(error) => error.cause.to_string(),
            other => other.to_string(),
        }
    }
}

/// A plain list makes a quiz too, whose tips give the first letter.
fn quiz_in(document: &Document) -> Result<Reading<Written>, ReadError> {
    match document.quiz() {
        Err(error) if matches!(error.cause, Cause::NotAQuiz) && !document.is_quiz() => {
            Ok(question::from_words(document.words()?))
        }
        quiz => quiz,
    }
}

fn in_order(words: &[String]) -> Arc<[String]> {
    let words = words.iter().filter_map(|word| word.parse::<Word>().ok());
    let mut words: Vec<_> = words.map(String::from).collect();
    words.sort_unstable();
    words.into()
}

fn size(game: GameKind, entries: usize) -> String {
    counted(entries, if game == GameKind::TimedHangman { "question" } else { "word" })
}

impl Pack {
    /// Reads a file for `game`. The pack has at least one entry.
    pub fn from_file(game: GameKind, path: &Path) -> Result<Vetted, PackError> {
        let document = Document::open(path)?;
        let vetted = Self::vet(game, &document)?;
        match vetted.report.left_out.first() {
            Some(first) if vetted.pack.is_empty() => {
                let name = printable(document.name());
                Err(PackError::NothingToPlay { name, game, first: first.clone() })
            }
            _ => Ok(vetted),
        }
    }

    /// Keeps what `game` can play of `document`, which may be nothing.
    pub fn vet(game: GameKind, document: &Document) -> Result<Vetted, PackError> {
        let stem = Path::new(document.name()).file_stem().unwrap_or_default();
        let name = printable(&stem.to_string_lossy());
        let (mut words, mut spelt, mut questions) = (Vec::new(), Vec::new(), Vec::new());
        let mut report;
        match game {
            GameKind::TimedHangman => (questions, report) = vet::questions(quiz_in(document)?),
            GameKind::Hangman => (words, report) = vet::for_hangman(document.words()?),
            GameKind::Wordle => {
                (words, report) = vet::for_wordle(document.words()?);
                spelt = words.iter().filter_map(|word| word.parse().ok()).collect();
            }
            GameKind::Scrabble => (words, report) = vet::for_scrabble(document.words()?),
            _ => return Err(PackError::NoWords(game)),
        }
        report.sort();
        let pack = Self {
            name,
            game,
            in_order: if game == GameKind::Scrabble { in_order(&words) } else { Arc::default() },
            words: words.into(),
            spelt: spelt.into(),
            questions: questions.into(),
        };
        Ok(Vetted { pack, report })
    }

    /// Its words as they were written. Each parses as a `Phrase` in a pack for Hangman, and as a
    /// `Word` in one for Wordle or Scrabble. A quiz has none.
    pub fn words(&self) -> &[String] {
        &self.words
    }

    /// Its questions, if it is for Timed Hangman.
    pub fn questions(&self) -> &[Question] {
        &self.questions
    }

    /// How many words or questions it has.
    pub fn len(&self) -> usize {
        self.words.len() + self.questions.len()
    }

    /// Its size in words for people: "1 word", "12 questions".
    pub fn size(&self) -> String {
        size(self.game, self.len())
    }

    /// Whether it has nothing to play.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }
}
