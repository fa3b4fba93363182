//! A game's score tables, as they are read from the host.

use parlour_games::ranking::{ScoreTable, Tally};
use parlour_games::{GameKind, Player};
use parlour_play::Host;

/// One score table, among those that can be chosen.
pub(crate) struct Scores {
    /// Each table's name in the store, and its title.
    pub tables: Vec<(String, String)>,
    /// The name of the one shown.
    pub table: String,
    pub ranking: ScoreTable,
    /// The current player and their record in it, once they have played.
    pub own: Option<(Player, Tally)>,
}

impl Scores {
    pub(crate) fn read(
        host: &Host,
        game: GameKind,
        tables: Vec<(String, String)>,
        table: &str,
    ) -> Self {
        let own = host.known_player().map(|player| (host.tally(game, table, player.id), player));
        let own = own.map(|(tally, player)| (player, tally));
        Self { tables, table: table.to_owned(), ranking: host.score_table(game, table), own }
    }
}

/// The tables that `game` has `always`, then those of word lists. `chosen` is among them even if it
/// is empty.
pub(crate) fn score_tables(
    host: &Host,
    game: GameKind,
    mut always: Vec<(String, String)>,
    chosen: &str,
) -> Vec<(String, String)> {
    let mut names = host.score_tables(game);
    names.push(chosen.to_owned());
    for name in names {
        if always.iter().all(|(known, _)| *known != name) {
            always.push((name.clone(), host.name_of_table(game, &name).unwrap_or(name)));
        }
    }
    always
}
