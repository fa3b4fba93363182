//! What the players agree before the first word.

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Bag, Level};
use crate::Seat;

/// How many can play.
pub const PLAYERS: RangeInclusive<usize> = 2..=4;
/// How many minutes each player's clock can be given.
pub const CLOCK_MINUTES: RangeInclusive<u16> = 1..=180;

/// What was agreed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// How many play.
    pub players: usize,
    /// Who starts.
    pub first: Seat,
    /// The house rules.
    pub rules: HouseRules,
    /// The opening lines of the record that the game was read from, which are only written back:
    /// its title, lexicon, players and the like.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub preamble: Vec<String>,
    /// The computer, if it plays.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opponent: Option<Opponent>,
}

/// What a game against the computer needs besides.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opponent {
    /// How well it plays.
    pub level: Level,
    /// The tiles as they were shuffled.
    pub bag: Bag,
}

impl Setup {
    /// A new game, in which the first seat starts.
    pub fn new(players: usize, rules: HouseRules) -> Self {
        Self { players, first: Seat::FIRST, rules, preamble: Vec::new(), opponent: None }
    }
}

/// The choices that differ from table to table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct HouseRules {
    /// Whether every play must be placed on the board. Otherwise the board is kept only for as
    /// long as every play has been.
    pub board: bool,
    /// Whether each turn offers a field for its rack.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub racks: bool,
    /// What it costs to challenge a good word.
    pub failed_challenge: FailedChallenge,
    /// Whether the dictionary may be opened during play.
    pub look_ups: bool,
    /// The way of settling the racks that finishing offers first.
    pub settling: SettlementRule,
    /// The minutes on each player's clock, if there are clocks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock_minutes: Option<u16>,
    /// The name of the players' own list to judge by, in place of the built-in one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub word_list: Option<String>,
}

impl Default for HouseRules {
    fn default() -> Self {
        Self {
            board: false,
            racks: false,
            failed_challenge: FailedChallenge::PlayScore,
            look_ups: true,
            settling: SettlementRule::Home,
            clock_minutes: None,
            word_list: None,
        }
    }
}

impl HouseRules {
    /// The time on each player's clock at the start.
    pub fn allowance(&self) -> Option<Duration> {
        self.clock_minutes.map(|minutes| Duration::from_mins(minutes.into()))
    }

    /// How many minutes over, the one that has started included, a player is after `spent`.
    pub fn minutes_over(&self, spent: Duration) -> u32 {
        let over = self.allowance().map_or(Duration::ZERO, |limit| spent.saturating_sub(limit));
        let minutes = over.as_millis().div_ceil(Duration::from_mins(1).as_millis());
        u32::try_from(minutes).unwrap_or(u32::MAX)
    }
}

/// What it costs to challenge a good word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FailedChallenge {
    /// The challenger loses as much as the play scored.
    PlayScore,
    /// The challenger loses a turn, as Hasbro's rules have it.
    Turn,
    /// The challenger loses ten points.
    TenPoints,
    /// Nothing.
    Nothing,
    /// Whoever made the play gains five points.
    GivesFive,
}

impl FailedChallenge {
    /// Every rule, the default first.
    pub const ALL: [Self; 5] =
        [Self::PlayScore, Self::Turn, Self::TenPoints, Self::Nothing, Self::GivesFive];

    /// The rule, worded to follow "A failed challenge".
    pub const fn wording(self) -> &'static str {
        match self {
            Self::PlayScore => "costs the play’s score",
            Self::Turn => "costs a turn",
            Self::TenPoints => "costs ten points",
            Self::Nothing => "costs nothing",
            Self::GivesFive => "gives the other side five points",
        }
    }
}

/// How the tiles left on the racks are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SettlementRule {
    /// Each loses their rack's value, and whoever went out gains it all.
    Home,
    /// Whoever went out gains double. Where nobody did, each loses their rack's value.
    Tournament,
}

impl SettlementRule {
    /// Both rules, the default first.
    pub const ALL: [Self; 2] = [Self::Home, Self::Tournament];

    /// Its name.
    pub const fn title(self) -> &'static str {
        match self {
            Self::Home => "Home rule",
            Self::Tournament => "Tournament rule",
        }
    }

    /// What it does.
    pub const fn wording(self) -> &'static str {
        match self {
            Self::Home => {
                "You lose the points on your leftover tiles. A player with no tiles left gets them all."
            }
            Self::Tournament => {
                "A player with no tiles left gets double the points on all the leftover tiles."
            }
        }
    }
}
