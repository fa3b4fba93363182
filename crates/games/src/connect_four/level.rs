//! The computer's levels: a ladder of ten.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::level::{self, UnknownLevel};

/// How well the computer plays.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    /// Plays a random open column.
    Easy,
    /// Looks at one move and the answer, and overlooks many lines.
    Novice,
    /// Wins or blocks at once, and otherwise plays beside the last disc.
    #[default]
    Medium,
    /// Looks at one move and the answer, and overlooks some lines.
    Casual,
    /// Seldom overlooks a three.
    Steady,
    /// Looks two moves ahead, and overlooks some lines.
    Keen,
    /// Looks two moves ahead, and overlooks few lines.
    Sharp,
    /// Searches three moves ahead.
    Hard,
    /// Searches four moves ahead, and knows which threats will count.
    Expert,
    /// Never errs.
    Perfect,
}

impl Level {
    /// Weakest first.
    pub const ALL: [Self; 10] = [
        Self::Easy,
        Self::Novice,
        Self::Medium,
        Self::Casual,
        Self::Steady,
        Self::Keen,
        Self::Sharp,
        Self::Hard,
        Self::Expert,
        Self::Perfect,
    ];

    const fn facts(self) -> (&'static str, &'static str, i32) {
        match self {
            Self::Easy => ("easy", "Easy", 300),
            Self::Novice => ("novice", "Novice", 680),
            Self::Medium => ("medium", "Medium", 800),
            Self::Casual => ("casual", "Casual", 940),
            Self::Steady => ("steady", "Steady", 1090),
            Self::Keen => ("keen", "Keen", 1260),
            Self::Sharp => ("sharp", "Sharp", 1430),
            Self::Hard => ("hard", "Hard", 1580),
            Self::Expert => ("expert", "Expert", 1700),
            Self::Perfect => ("perfect", "Perfect", 2100),
        }
    }

    /// Its place on the ladder, from 1.
    pub const fn number(self) -> usize {
        self as usize + 1
    }

    /// Its name on the command line, and that of its score table.
    pub const fn key(self) -> &'static str {
        self.facts().0
    }

    /// Its name for people.
    pub const fn title(self) -> &'static str {
        self.facts().1
    }

    /// Its strength on the Elo scale, as the coach's example `connect_four_levels` measures it.
    /// Perfect drops no point to Expert there, so its rating is set by hand.
    pub const fn rating(self) -> i32 {
        self.facts().2
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.title())
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    /// Reads a level's name or its number.
    fn from_str(text: &str) -> Result<Self, UnknownLevel> {
        level::parse(text, &Self::ALL, Self::key)
    }
}
