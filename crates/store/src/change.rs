//! The changes that can be made to the database.

use std::time::Duration;

use parlour_games::ranking::Score;
use parlour_games::round::{Entry, Record};
use parlour_games::{ListId, Player, PlayerId, RoundId};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{KeptHandIn, KeptList};

/// One change, written whole or not at all. A browser stores these as JSON, so their names and
/// fields are a stored format.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    /// Stores a new round, or the events and play time that a stored one has gained. It conflicts
    /// unless the stored log is the start of this one, so two copies never mix their moves.
    Round(Box<RoundState>),
    /// Adds events to a stored round, at the cost of those alone.
    ///
    /// It conflicts unless the stored round is just as expected. That is also so when the database
    /// has been lost meanwhile, so answer a conflict by sending the whole [`Round`](Self::Round).
    Events {
        /// The round.
        round: RoundId,
        /// How many events it has before these.
        after: usize,
        /// The new ones.
        entries: Vec<Entry<Value>>,
        /// Its play time so far.
        clock: Duration,
        /// When it ended, in milliseconds since 1970, if it has.
        finished_at: Option<i64>,
        /// Its ranked results.
        scores: Vec<Score>,
    },
    /// Stores only an unfinished round's play time, which never goes back. It conflicts as
    /// [`Events`](Self::Events) does.
    Clock {
        /// The round.
        round: RoundId,
        /// How many events it has.
        events: usize,
        /// Its play time so far.
        clock: Duration,
    },
    /// Forgets a round in which nobody has played.
    DiscardRound(RoundId),
    /// Adds a player, unless one has that name already.
    AddPlayer(Player),
    /// Gives a player a new name. It conflicts if another player has it.
    RenamePlayer(Player),
    /// Removes a player with their results and settings. Games that they finished with others stay.
    RemovePlayer(PlayerId),
    /// Sets a setting.
    Setting {
        /// Its name.
        key: String,
        /// Its value, as JSON.
        value: String,
    },
    /// Notes that an item has been dealt.
    Dealt {
        /// What it was dealt from.
        deck: String,
        /// The item.
        item: String,
    },
    /// Makes items available to deal again.
    Undealt {
        /// What they were dealt from.
        deck: String,
        /// The items.
        items: Vec<String>,
    },
    /// Keeps a word list, in place of any with its id. It conflicts if another has its name.
    KeepList(KeptList),
    /// Deletes a word list. Its score tables stay.
    RemoveList(ListId),
    /// Makes these players the class, and adds any who are new. Those who leave it stay players.
    Class(Vec<Player>),
    /// Keeps hand-ins, each in place of any earlier one from its device.
    HandIns(Vec<KeptHandIn>),
}

impl Change {
    /// The round that it finishes, if it does.
    pub(crate) fn finished_round(&self) -> Option<RoundId> {
        match self {
            Self::Round(state) => state.finished_at.map(|_| state.record.header.id),
            Self::Events { round, finished_at, .. } => finished_at.map(|_| *round),
            _ => None,
        }
    }

    /// Whether it is worth waiting for the disk itself, against a power cut.
    pub(crate) fn needs_fsync(&self) -> bool {
        self.finished_round().is_some() || self.is_list_or_class()
    }

    /// Whether it keeps a word list, the class or hand-ins, which only a backup holds a copy of.
    pub(crate) fn is_list_or_class(&self) -> bool {
        matches!(self, Self::KeepList(_) | Self::Class(_) | Self::HandIns(_))
    }

    /// Whether it holds all that `earlier` did, which keeps a running clock from filling a journal.
    pub(crate) fn supersedes(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Round(a), Self::Round(b)) => a.record.header.id == b.record.header.id,
            (Self::Round(a), Self::Clock { round: b, .. }) => a.record.header.id == *b,
            (Self::Clock { round: a, .. }, Self::Clock { round: b, .. }) => a == b,
            (Self::Setting { key: a, .. }, Self::Setting { key: b, .. }) => a == b,
            _ => false,
        }
    }
}

/// A round with what follows from its log, so that its last move and its result land together.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RoundState {
    /// The round.
    pub record: Record,
    /// When it ended, in milliseconds since 1970, if it has.
    pub finished_at: Option<i64>,
    /// Its ranked results.
    pub scores: Vec<Score>,
}
