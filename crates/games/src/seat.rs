//! Places at the table, and who sits in them.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::{Player, PlayerId, PlayerName};

/// A place at the table, counted from zero. Moves name seats, never people.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Seat(pub u8);

impl Seat {
    /// The first seat, where a lone player sits.
    pub const FIRST: Self = Self(0);
    /// The second seat.
    pub const SECOND: Self = Self(1);

    /// The first `count` seats, in order.
    pub fn all(count: usize) -> impl Iterator<Item = Self> {
        (0..=u8::MAX).take(count).map(Self)
    }

    /// Its place in a list that has an item for each seat.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// Whoever holds a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Participant {
    /// Someone whose record the result goes to.
    Player(Player),
    /// The computer opponent.
    Computer,
    /// Someone who has no record here, such as a player in an imported game.
    Visitor(PlayerName),
}

impl Participant {
    /// What to call them.
    pub fn name(&self) -> &PlayerName {
        static COMPUTER: LazyLock<PlayerName> = LazyLock::new(PlayerName::computer);
        match self {
            Self::Player(Player { name, .. }) | Self::Visitor(name) => name,
            Self::Computer => &COMPUTER,
        }
    }

    /// The player, where a player holds the seat.
    pub fn player(&self) -> Option<&Player> {
        match self {
            Self::Player(player) => Some(player),
            Self::Computer | Self::Visitor(_) => None,
        }
    }

    /// Whose record the result goes to, if anyone's.
    pub fn player_id(&self) -> Option<PlayerId> {
        self.player().map(|player| player.id)
    }
}

impl From<&Player> for Participant {
    fn from(player: &Player) -> Self {
        Self::Player(player.clone())
    }
}
