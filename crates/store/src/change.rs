//! The changes that can be made to the database.

use parlour_games::ranking::Score;
use parlour_games::round::Record;
use parlour_games::{GameKind, Player, PlayerId, RoundId};

/// One change, written whole or not at all.
#[derive(Clone, Debug)]
pub enum Change {
    /// Stores a new round, or the events and play time that a stored one has gained. It conflicts
    /// unless the stored log is the start of this one, so two copies never mix their moves.
    Round(Box<RoundState>),
    /// Forgets a round in which nobody has played.
    DiscardRound(RoundId),
    /// Adds a player, unless one has that name already.
    AddPlayer(Player),
    /// Gives a player a new name. It conflicts if another player has it.
    RenamePlayer(Player),
    /// Removes a player with their results. Games that they finished with others stay.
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
    /// Keeps a player's own pack, in place of any with the same game and name.
    KeepPack(KeptPack),
    /// Keeps a pack in place of the one called `old`, whose rounds and scores become its own.
    ReplacePack {
        /// The name that it had.
        old: String,
        /// The pack as it is now.
        pack: KeptPack,
    },
    /// Deletes a player's own pack. Its score table stays.
    RemovePack {
        /// The game that it is for.
        game: GameKind,
        /// Its name.
        name: String,
    },
}

impl Change {
    /// Whether it is worth waiting for the disk itself, against a power cut.
    pub(crate) fn is_precious(&self) -> bool {
        match self {
            Self::Round(state) => state.finished_at.is_some(),
            Self::KeepPack(_) | Self::ReplacePack { .. } => true,
            _ => false,
        }
    }

    /// Whether it holds all that `earlier` did, which keeps a running clock from filling a journal.
    pub(crate) fn supersedes(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Round(a), Self::Round(b)) => a.record.header.id == b.record.header.id,
            (Self::Setting { key: a, .. }, Self::Setting { key: b, .. }) => a == b,
            _ => false,
        }
    }
}

/// A round with what follows from its log, so that its last move and its result land together.
#[derive(Clone, Debug)]
pub struct RoundState {
    /// The round.
    pub record: Record,
    /// When it ended, in milliseconds since 1970, if it has.
    pub finished_at: Option<i64>,
    /// Its ranked results.
    pub scores: Vec<Score>,
}

/// A player's own words or questions, kept by name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptPack {
    /// The game that it is for.
    pub game: GameKind,
    /// Unique among that game's packs, whatever its letter case.
    pub name: String,
    /// Its entries, as the text of a clean word file or quiz.
    pub entries: String,
}
