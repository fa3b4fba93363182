//! Places at the table, and who sits in them.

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

/// Whoever sits in a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sitter {
    /// What to call them.
    pub name: PlayerName,
    /// Whose record the result goes to. The computer has none, nor has a name in an imported game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player: Option<PlayerId>,
}

impl Sitter {
    /// The computer opponent.
    pub fn computer() -> Self {
        Self { name: PlayerName::computer(), player: None }
    }

    /// Someone who has no record here, such as a player in an imported game.
    pub fn visitor(name: PlayerName) -> Self {
        Self { name, player: None }
    }
}

impl From<&Player> for Sitter {
    fn from(player: &Player) -> Self {
        Self { name: player.name.clone(), player: Some(player.id) }
    }
}
