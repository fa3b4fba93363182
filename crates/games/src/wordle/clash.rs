//! The ways in which a guess can ignore what earlier rows have shown.

use super::{Copies, Mark, Row};
use crate::{Letter, Word};

/// One reason why a guess cannot be the answer. Places count from one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Clash {
    /// A green letter was moved or left out.
    #[error("letter {place} must be {letter}")]
    Moved {
        /// Its place.
        place: usize,
        /// The letter that belongs there.
        letter: Letter,
    },
    /// A revealed letter was left out. The word has at least this many.
    #[error("the guess needs {0}")]
    Missing(Copies),
    /// A letter is known not to be in the word.
    #[error("{0} is not in the word")]
    Absent(Letter),
    /// A letter is used more often than the word has it, which is this many times.
    #[error("the word has only {0}")]
    TooMany(Copies),
    /// A letter of the word is back in a place where it is known not to be.
    #[error("letter {place} cannot be {letter}")]
    SamePlace {
        /// The place.
        place: usize,
        /// The letter.
        letter: Letter,
    },
}

impl Clash {
    /// Whether hard mode forbids it. Ultra hard forbids them all.
    pub fn breaks_hard_mode(&self) -> bool {
        matches!(self, Self::Moved { .. } | Self::Missing(_))
    }
}

/// Every way in which `guess` goes against `rows`, each once, in the order of [`Clash`]'s kinds.
/// There is none just when every row [fits](Row::fits) it.
pub fn clashes(rows: &[Row], guess: &Word) -> Vec<Clash> {
    let tiles = || rows.iter().flat_map(|row| row.tiles().enumerate());
    let used = |letter| guess.iter().filter(|&&other| other == letter).count();
    let known = |letter| Copies {
        letter,
        count: rows.iter().map(|row| row.revealed(letter)).max().unwrap_or(0),
    };
    let moved = tiles().filter_map(|(index, (letter, mark))| {
        let is_moved = mark == Mark::Green && guess.get(index) != Some(&letter);
        is_moved.then_some(Clash::Moved { place: index + 1, letter })
    });
    let missing = tiles().map(|(_, (letter, _))| known(letter));
    let missing = missing.filter(|copies| used(copies.letter) < copies.count).map(Clash::Missing);
    // A grey tile shows that the word has no more copies than its row reveals.
    let capped = tiles().filter(|(_, (_, mark))| *mark == Mark::Grey);
    let surplus = capped.filter_map(|(_, (letter, _))| match known(letter) {
        copies if used(letter) <= copies.count => None,
        Copies { count: 0, .. } => Some(Clash::Absent(letter)),
        copies => Some(Clash::TooMany(copies)),
    });
    let repeated = tiles().filter_map(|(index, (letter, mark))| {
        let is_back = mark != Mark::Green && guess.get(index) == Some(&letter);
        let clash = Clash::SamePlace { place: index + 1, letter };
        (is_back && known(letter).count > 0).then_some(clash)
    });
    let mut clashes = Vec::new();
    for clash in moved.chain(missing).chain(surplus).chain(repeated) {
        if !clashes.contains(&clash) {
            clashes.push(clash);
        }
    }
    clashes
}
