//! The computer's levels.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::level::{self, UnknownLevel};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    /// Makes modest plays of everyday words.
    #[default]
    Beginner,
    /// Makes fair plays of everyday words.
    Casual,
    /// Knows every word, and misses many chances.
    Keen,
    /// Misses few.
    Club,
    /// Weighs each play's score against the tiles that it keeps.
    Expert,
    /// Looks ahead, and works out the endgame.
    Master,
}

impl Level {
    /// Weakest first.
    pub const ALL: [Self; 6] =
        [Self::Beginner, Self::Casual, Self::Keen, Self::Club, Self::Expert, Self::Master];

    const fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Beginner => ("beginner", "Beginner"),
            Self::Casual => ("casual", "Casual"),
            Self::Keen => ("keen", "Keen"),
            Self::Club => ("club", "Club"),
            Self::Expert => ("expert", "Expert"),
            Self::Master => ("master", "Master"),
        }
    }

    /// Its name on the command line, and that of its score table.
    pub const fn key(self) -> &'static str {
        self.names().0
    }

    /// Its name for people.
    pub const fn title(self) -> &'static str {
        self.names().1
    }

    /// Its place among the levels, from one.
    pub const fn number(self) -> usize {
        self as usize + 1
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.title())
    }
}

/// Its name or its number.
impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Self, UnknownLevel> {
        level::parse(text, &Self::ALL, Self::key)
    }
}
