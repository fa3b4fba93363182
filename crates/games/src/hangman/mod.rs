//! Hangman and Timed Hangman: uncover a hidden string before the chances, or the time, run out.

mod clue;
mod phrase;
mod position;
mod quiz;
mod secret;
mod teams;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use self::clue::{Clue, Slot};
pub use self::phrase::{Phrase, PhraseError};
pub use self::position::{Ending, Hangman, Known};
use self::quiz::ABSENT_LETTERS;
pub use self::quiz::{
    Points, QUIZ_CHANCES, Quiz, SECONDS, absent_letters, countdown, difficulty, seconds_for,
};
pub use self::secret::{Glyph, Secret};
pub use self::teams::{FINISHING_POINTS, TEAMS, Team, Teams};
use crate::{Alphabet, Letter, PlayerName};

/// How the number of chances in Hangman is settled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Chances {
    /// Half the word's letters, rounded down, and at least one.
    #[default]
    Half,
    /// Six, whatever the word.
    Six,
    /// Ten, whatever the word.
    Ten,
}

impl Chances {
    /// How many misses lose a word of so many letters.
    pub fn for_letters(self, letters: usize) -> usize {
        match self {
            Self::Half => (letters / 2).max(1),
            Self::Six => 6,
            Self::Ten => 10,
        }
    }
}

/// What was dealt.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// The string to uncover.
    pub secret: Phrase,
    /// The letters that uncover it.
    #[serde(default, skip_serializing_if = "Alphabet::is_default")]
    pub alphabet: Alphabet,
    /// How many misses lose. Timed Hangman always has six.
    pub chances: Chances,
    /// The name of the topic or word list that it came from, unless someone chose it.
    #[serde(default, rename = "pack", skip_serializing_if = "Option::is_none")]
    pub origin: Option<String>,
    /// What its word list tells the player of it. Timed Hangman has its quiz's tip instead.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clue: Option<String>,
    /// What its word list says that it means, for the end of the round.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub meaning: Option<String>,
    /// Present in Timed Hangman, and only there.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub quiz: Option<Quiz>,
    /// Where teams take turns: how they stood before this word.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub teams: Option<Teams>,
}

impl Setup {
    /// A round of Hangman with nothing but its string.
    pub fn new(secret: &Secret, chances: Chances) -> Self {
        Self {
            secret: secret.phrase().clone(),
            alphabet: secret.alphabet().clone(),
            chances,
            origin: None,
            clue: None,
            meaning: None,
            quiz: None,
            teams: None,
        }
    }
}

/// A move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Move {
    /// A letter is tried.
    Letter(Letter),
    /// The whole string is guessed, which ends the round either way. A team that is wrong only misses.
    Whole(Phrase),
    /// The countdown reached zero. Only the host makes this move.
    TimeOut,
}

/// Why a setup or a move is not allowed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The letter has been played.
    #[error("{0} has already been tried.")]
    AlreadyTried(Letter),
    /// The letter is one of those shown as absent.
    #[error("{0} is crossed out: it is not in the answer.")]
    KnownAbsent(Letter),
    /// The move came after the countdown reached zero.
    #[error("The time is up.")]
    TooLate,
    /// A time-out came before the countdown reached zero.
    #[error("The time has not run out.")]
    TooEarly,
    /// The string could not be won.
    #[error("{0} is in the string, but has no key.")]
    NoKey(Letter),
    /// A letter given as absent is in the string.
    #[error("{0} is given as absent, but is in the string.")]
    NotAbsent(Letter),
    /// More letters are given as absent than the rules show.
    #[error("More than {ABSENT_LETTERS} letters are given as absent.")]
    TooManyAbsent,
    /// The time allowed is outside [`SECONDS`].
    #[error("A question has {min} to {max} seconds, not {0}.", min = SECONDS.start(), max = SECONDS.end())]
    Seconds(u32),
    /// Timed Hangman was set up with another rule of chances.
    #[error("Timed Hangman has {QUIZ_CHANCES} chances.")]
    QuizChances,
    /// The number of teams is outside [`TEAMS`].
    #[error("There can be {} to {} teams.", TEAMS.start(), TEAMS.end())]
    TeamCount,
    /// Two teams have one name.
    #[error("{0} is named twice. Each team needs a name of its own.")]
    TeamTwice(PlayerName),
    /// The turn is given to a team that is not there.
    #[error("It is no team's turn.")]
    NoSuchTeam,
    /// Timed Hangman was set up with teams.
    #[error("Timed Hangman is not played in teams.")]
    QuizTeams,
}
