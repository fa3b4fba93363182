//! A round as it is stored: a header, a setup, and a log that only grows.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{GameKind, Participant, PlayerId, RoundId, Seat};

/// A round of any game, with its setup and moves left as JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// What every game's rounds have in common.
    pub header: Header,
    /// The game's own [`Game::Setup`](crate::Game::Setup).
    pub setup: Value,
    /// All that has happened, oldest first.
    pub log: Vec<Entry<Value>>,
    /// The play time so far, which may be later than the last event.
    #[serde(rename = "clock_ms", with = "milliseconds")]
    pub clock: Duration,
}

/// The part of a setup that is the same for every game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    /// Random, so that stores can be merged.
    pub id: RoundId,
    /// The game.
    pub game: GameKind,
    /// Who sits in each seat.
    pub seats: Vec<Participant>,
    /// The score table that it counts for: a level or a word list, or empty for the game's main table.
    pub table: String,
    /// What it was dealt for, where that matters later, such as `daily 2024-05-01`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub occasion: Option<String>,
    /// Why it was practice from the start, if it was.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub practice: Option<Practice>,
    /// When it was dealt, in milliseconds since 1970 (UTC). No rule depends on it.
    pub dealt_at: i64,
}

impl Header {
    /// The players with a record who sit in it, in seat order.
    pub fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.seats.iter().filter_map(Participant::player_id)
    }
}

/// Why a round is not ranked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Practice {
    /// Someone chose the word or the position.
    Chosen,
    /// Someone chose the seed.
    Seeded,
    /// It came from a file.
    Loaded,
    /// It goes on from, or repeats, a round that was over.
    Replayed,
    /// It is played without its clock.
    Untimed,
    /// Teams play it, so it is no one player's result.
    Teams,
    /// A hint was given.
    Hint,
    /// A move was taken back.
    Undo,
    /// It was started afresh.
    Reset,
}

impl Practice {
    /// The reason, worded to follow "Practice: ".
    pub const fn reason(self) -> &'static str {
        match self {
            Self::Chosen => "someone chose how it starts",
            Self::Seeded => "someone chose how it was dealt",
            Self::Loaded => "it was loaded from a file",
            Self::Replayed => "it has been played before",
            Self::Untimed => "the clock is off",
            Self::Teams => "it is played in teams",
            Self::Hint => "a hint was given",
            Self::Undo => "a move was taken back",
            Self::Reset => "it was reset",
        }
    }
}

/// One line of the log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry<M> {
    /// The play time so far. It never goes back, not even at a reset.
    #[serde(rename = "at_ms", with = "milliseconds")]
    pub at: Duration,
    /// What happened.
    pub event: Event<M>,
}

/// Something that happens in a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event<M> {
    /// A move.
    Move {
        /// Who made it.
        seat: Seat,
        /// The move.
        #[serde(rename = "move")]
        mv: M,
    },
    /// The latest moves are taken back.
    Undo {
        /// How many.
        moves: usize,
    },
    /// An earlier move is replaced, and the later ones are played again after it.
    Correct {
        /// Its place among the moves that stand, from zero.
        turn: usize,
        /// What it should have been.
        #[serde(rename = "move")]
        mv: M,
    },
    /// The coach gave advice.
    Hint,
    /// The same setup starts afresh.
    Reset,
    /// The round is given up.
    Abandon,
}

impl<M> Event<M> {
    /// Whether it changes moves already made, and so makes sense after the end too.
    pub fn rewrites(&self) -> bool {
        matches!(self, Self::Undo { .. } | Self::Correct { .. } | Self::Reset)
    }
}

impl<M> Entry<M> {
    /// The same entry with its move, if it has one, in another form.
    pub(super) fn convert<N, E>(&self, f: impl Fn(&M) -> Result<N, E>) -> Result<Entry<N>, E> {
        let event = match &self.event {
            Event::Move { seat, mv } => Event::Move { seat: *seat, mv: f(mv)? },
            Event::Undo { moves } => Event::Undo { moves: *moves },
            Event::Correct { turn, mv } => Event::Correct { turn: *turn, mv: f(mv)? },
            Event::Hint => Event::Hint,
            Event::Reset => Event::Reset,
            Event::Abandon => Event::Abandon,
        };
        Ok(Entry { at: self.at, event })
    }
}

/// Stores a [`Duration`] as whole milliseconds: `#[serde(with = "milliseconds")]`.
pub mod milliseconds {
    use std::time::Duration;

    use serde::{Deserialize, Deserializer, Serializer};

    /// Writes the number.
    pub fn serialize<S: Serializer>(time: &Duration, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_u32(u32::try_from(time.as_millis()).unwrap_or(u32::MAX))
    }

    /// Reads the number, which is at most 49 days, so that sums of times cannot overflow.
    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Duration, D::Error> {
        u32::deserialize(input).map(|ms| Duration::from_millis(ms.into()))
    }
}
