//! The list of games.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::ranking::Ranking;

/// Makes [`GameKind`] from one list, so that no game can be missing from [`GameKind::ALL`].
macro_rules! games {
    ($($(#[$doc:meta])* $game:ident = ($key:literal, $title:literal, $ranking:expr),)+) => {
        /// One of the games on the home screen.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub enum GameKind {
            $($(#[$doc])* #[serde(rename = $key)] $game,)+
        }

        impl GameKind {
            /// Every game, in the order of the home screen.
            pub const ALL: [Self; [$($key),+].len()] = [$(Self::$game),+];

            const fn facts(self) -> (&'static str, &'static str, Ranking) {
                match self {
                    $(Self::$game => ($key, $title, $ranking),)+
                }
            }
        }
    };
}

games! {
    /// A word, phrase or sentence to uncover from a tip, against the clock.
    TimedHangman = ("timed-hangman", "Timed Hangman", Ranking::BestRound),
    /// A word to uncover before the chances run out.
    Hangman = ("hangman", "Hangman", Ranking::WinsThenSpared),
    /// A word to find in six guesses.
    Wordle = ("wordle", "Wordle", Ranking::WinsThenGuesses),
    /// Four discs in a line.
    ConnectFour = ("connect-four", "Connect Four", Ranking::FastestWin),
    /// The score table for a game on a real board.
    Scrabble = ("scrabble", "Scrabble", Ranking::TopTotals),
}

impl GameKind {
    /// Its name on the command line and in stored data.
    pub const fn key(self) -> &'static str {
        self.facts().0
    }

    /// Its name for people.
    pub const fn title(self) -> &'static str {
        self.facts().1
    }

    /// How its score tables rank.
    pub const fn ranking(self) -> Ranking {
        self.facts().2
    }
}

impl fmt::Display for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.title())
    }
}

/// A name that is no game's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no game called {0:?}; the games are {list}", list = GameKind::ALL.map(GameKind::key).join(", "))]
pub struct UnknownGame(String);

impl FromStr for GameKind {
    type Err = UnknownGame;

    fn from_str(key: &str) -> Result<Self, UnknownGame> {
        let known = Self::ALL.into_iter().find(|game| game.key().eq_ignore_ascii_case(key));
        known.ok_or_else(|| UnknownGame(key.to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_has_one_key_on_the_command_line_and_in_stored_data() {
        assert_eq!(
            (GameKind::ConnectFour.key(), GameKind::ConnectFour.title()),
            ("connect-four", "Connect Four")
        );
        for game in GameKind::ALL {
            assert_eq!(game.key().to_uppercase().parse(), Ok(game));
            assert_eq!(serde_json::to_value(game).unwrap(), game.key());
        }
        assert!("chess".parse::<GameKind>().is_err());
    }
}
