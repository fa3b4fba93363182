//! How many games each person has won.

use std::cmp::Reverse;

use parlour_games::ranking::{Cell, Column, Row, ScoreTable};
use parlour_games::{GameKind, Participant};

use super::adapter::Session;
use crate::Host;

const COLUMNS: &[Column] = &[
    Column { key: "wins", title: "Wins" },
    Column { key: "draws", title: "Ties" },
    Column { key: "played", title: "Played" },
];

/// Everyone who has played for one of Scrabble's score tables, by their wins.
pub fn wins_table(host: &Host, table: &str) -> ScoreTable {
    let tallies = host.players().into_iter();
    let tallies = tallies.map(|player| (host.tally(GameKind::Scrabble, table, player.id), player));
    let mut tallies: Vec<_> = tallies.filter(|(tally, _)| tally.played > 0).collect();
    tallies.sort_by_key(|(tally, _)| (Reverse(tally.won()), tally.played));
    let rows = tallies.into_iter().map(|(tally, player)| Row {
        name: player.name.to_string(),
        player: Some(player.id),
        cells: [tally.won(), tally.drawn, tally.played].map(|it| Cell::Count(it.into())).to_vec(),
    });
    let rule = "Most wins comes first. In a tie, fewer games is better.";
    ScoreTable { rule, columns: COLUMNS, rows: rows.collect() }
}

impl Session {
    /// The ranked games that each seat has won in this game's table. The computer's are those that
    /// the player has lost to it. A game with visitors has none.
    pub fn wins(&self, host: &Host) -> Vec<u32> {
        let header = self.round().header();
        let tally = |player| host.tally(GameKind::Scrabble, &header.table, player);
        let wins = header.seats.iter().map(|seat| match seat {
            Participant::Player(player) => Some(tally(player.id).won()),
            Participant::Computer => Some(tally(header.players().next()?).lost()),
            Participant::Visitor(_) => None,
        });
        wins.collect::<Option<_>>().unwrap_or_default()
    }
}
