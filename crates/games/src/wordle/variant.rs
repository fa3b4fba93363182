//! The ways to play.

use serde::{Deserialize, Serialize};

use super::GUESSES;

/// The classic game, or one of its variants.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Variant {
    /// One word that stays as it is.
    #[default]
    Classic,
    /// Every guess must fit all that is known.
    Ultra,
    /// Each guess is marked against two words.
    TwoBoards,
    /// Each guess is marked against four words.
    FourBoards,
    /// The word changes to dodge the guesses, and never contradicts a mark.
    Evasive,
}

impl Variant {
    /// All of them, the classic game first.
    pub const ALL: [Self; 5] =
        [Self::Classic, Self::Ultra, Self::TwoBoards, Self::FourBoards, Self::Evasive];

    /// How many words there are to find.
    pub const fn boards(self) -> usize {
        match self {
            Self::Classic | Self::Ultra | Self::Evasive => 1,
            Self::TwoBoards => 2,
            Self::FourBoards => 4,
        }
    }

    /// How many guesses a player has: one more for each further board.
    pub const fn guesses(self) -> usize {
        GUESSES + self.boards() - 1
    }

    /// Whether a round is about one word that stays as it is, and so can be set for a friend.
    pub const fn has_one_word(self) -> bool {
        matches!(self, Self::Classic | Self::Ultra)
    }

    /// Its name on the screen.
    pub const fn title(self) -> &'static str {
        match self {
            Self::Classic => "Classic",
            Self::Ultra => "Ultra hard",
            Self::TwoBoards => "Two boards",
            Self::FourBoards => "Four boards",
            Self::Evasive => "Evasive",
        }
    }

    /// Its name in stored data and in JSON.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Ultra => "ultra",
            Self::TwoBoards => "two-boards",
            Self::FourBoards => "four-boards",
            Self::Evasive => "evasive",
        }
    }

    /// Whether it is the classic game.
    pub fn is_classic(&self) -> bool {
        *self == Self::Classic
    }
}
