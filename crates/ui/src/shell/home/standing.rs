//! What a game's card says of the current player.

use parlour_games::ranking::{Ranking, clock_face};
use parlour_games::round::Record;
use parlour_games::{GameKind, PlayerId};
use parlour_play::wordle::{Entrance, Today};
use parlour_play::{Host, counted};

use crate::frame::Listing;

pub(super) struct Standing {
    /// Whether a round is waiting.
    pub(super) in_progress: bool,
    pub(super) best: Option<String>,
    /// How the daily word stands, in the game that has one.
    pub(super) today: Option<Today>,
    /// Whether the card leads to that word, not yet begun.
    pub(super) opens_today: bool,
}

impl Standing {
    pub(super) fn of(host: &Host, listing: &Listing, player: Option<PlayerId>) -> Self {
        let is_theirs = |record: &Record| record.header.players().any(|id| Some(id) == player);
        let goes_on =
            |record: &Record| !listing.solo || (is_theirs(record) && !record.log.is_empty());
        let today = (listing.kind == GameKind::Wordle).then(|| Today::of(host, player));
        let opens_today = today.is_some()
            && player.is_none_or(|player| Entrance::of(host, player) == Entrance::Today);
        Self {
            today,
            opens_today,
            in_progress: !opens_today && host.unfinished(listing.kind).iter().any(goes_on),
            best: player.and_then(|player| best(host, listing.kind, player)),
        }
    }
}

/// A player's best in any of a game's tables, in a few words.
pub(in crate::shell) fn best(host: &Host, game: GameKind, player: PlayerId) -> Option<String> {
    let tables = host.score_tables(game);
    let tallies = tables.iter().map(|table| host.tally(game, table, player));
    match game.ranking() {
        Ranking::BestRound => Some(format!("{} points", tallies.filter_map(|t| t.best()).max()?)),
        Ranking::FastestWin => {
            Some(format!("Won in {}", clock_face(tallies.filter_map(|t| t.fastest()).min()?)))
        }
        Ranking::TopTotals => {
            let rows = host.score_table(game, "").rows;
            let row = rows.iter().find(|row| row.player == Some(player))?;
            Some(format!("Best total {}", row.cells.first()?))
        }
        Ranking::WinsThenSpared | Ranking::WinsThenGuesses => {
            let wins: u32 = tallies.map(|tally| tally.won()).sum();
            (wins > 0).then(|| counted(wins as usize, "win"))
        }
    }
}
