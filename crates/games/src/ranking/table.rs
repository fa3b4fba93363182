//! The ways of ranking, and the table that each one makes.

use std::cmp::Reverse;
use std::fmt;
use std::time::Duration;

use super::{Figures, Tally, clock_face};
use crate::{Player, PlayerId};

/// How a game's score tables are ordered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranking {
    /// The ten players with the highest figure in a won round.
    BestRound,
    /// Most wins, then the greatest sum of figures.
    WinsThenSpared,
    /// Most wins, then the lowest mean figure.
    WinsThenGuesses,
    /// Winners by their shortest time.
    FastestWin,
    /// The ten highest figures, of which a player may hold several, with targets to beat.
    TopTotals,
}

/// One of the highest figures in a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TopScore {
    /// Who made it.
    pub player: Player,
    /// What they made.
    pub figures: Figures,
}

/// A ranked table, ready to draw or print.
#[derive(Clone, Debug, PartialEq)]
pub struct ScoreTable {
    /// A sentence that says how it ranks.
    pub rule: &'static str,
    /// The columns after the place and the name.
    pub columns: &'static [Column],
    /// Best first.
    pub rows: Vec<Row>,
}

/// The heading of a column of figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Column {
    /// Its name in JSON and CSV.
    pub key: &'static str,
    /// Its name for people.
    pub title: &'static str,
}

/// A line of a [`ScoreTable`].
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// The player's name, or the target's.
    pub name: String,
    /// The player, or none for a target to beat.
    pub player: Option<PlayerId>,
    /// One for each column.
    pub cells: Vec<Cell>,
}

/// A figure in a [`ScoreTable`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cell {
    /// Nothing to show, such as the mean of no wins.
    Blank,
    /// A whole number.
    Count(i64),
    /// A mean.
    Mean(f64),
    /// A length of time.
    Time(Duration),
}

const fn column(key: &'static str, title: &'static str) -> Column {
    Column { key, title }
}

const WINS: Column = column("wins", "Wins");
const PLAYED: Column = column("played", "Played");
const BEST_ROUND: &[Column] = &[column("points", "Points"), WINS, PLAYED];
const SPARED: &[Column] = &[WINS, column("spared", "Chances left"), PLAYED];
const GUESSES: &[Column] = &[WINS, column("mean_guesses", "Average guesses"), PLAYED];
const FASTEST: &[Column] =
    &[column("seconds", "Time"), WINS, column("draws", "Draws"), column("losses", "Losses")];
const TOTALS: &[Column] = &[column("total", "Total"), column("best", "Best play")];

const TARGETS: [(&str, i64); Ranking::TOP] = [
    ("Target: Grand master", 550),
    ("Target: Champion", 480),
    ("Target: Expert", 420),
    ("Target: Club player", 360),
    ("Target: Wordsmith", 300),
    ("Target: Family favourite", 250),
    ("Target: Steady hand", 200),
    ("Target: Improver", 150),
    ("Target: Learner", 100),
    ("Target: First steps", 50),
];

impl Ranking {
    /// The length of the tables that are cut short.
    pub const TOP: usize = 10;

    /// Ranks one table, given each player's tally in it and its [`TOP`](Self::TOP) highest
    /// figures. Players who are level keep the order that they are given in.
    pub fn table(self, tallies: &[(Player, Tally)], top: &[TopScore]) -> ScoreTable {
        let mut players: Vec<&(Player, Tally)> = tallies.iter().collect();
        let count = |n: u32| Cell::Count(n.into());
        let (rule, columns, rows) = match self {
            Self::BestRound => {
                players.retain(|(_, tally)| tally.won() > 0);
                players.sort_by_key(|(_, tally)| Reverse(tally.best()));
                players.truncate(Self::TOP);
                let rows = rows(&players, |t| {
                    vec![t.best().map_or(Cell::Blank, Cell::Count), count(t.won()), count(t.played)]
                });
                ("The ten players with the most points in one round.", BEST_ROUND, rows)
            }
            Self::WinsThenSpared => {
                players.sort_by_key(|(_, tally)| Reverse((tally.won(), tally.sum())));
                let rows =
                    rows(&players, |t| vec![count(t.won()), Cell::Count(t.sum()), count(t.played)]);
                ("Most wins comes first. In a tie, more chances left is better.", SPARED, rows)
            }
            Self::WinsThenGuesses => {
                // Among equal numbers of wins the lower sum is the lower mean.
                players.sort_by_key(|(_, tally)| (Reverse(tally.won()), tally.sum()));
                let rows = rows(&players, |t| {
                    vec![count(t.won()), t.mean().map_or(Cell::Blank, Cell::Mean), count(t.played)]
                });
                ("Most wins comes first. In a tie, fewer guesses is better.", GUESSES, rows)
            }
            Self::FastestWin => {
                players.retain(|(_, tally)| tally.won() > 0);
                players.sort_by_key(|(_, tally)| tally.fastest());
                let rows = rows(&players, |t| {
                    let time = t.fastest().map_or(Cell::Blank, Cell::Time);
                    vec![time, count(t.won()), count(t.drawn), count(t.lost())]
                });
                ("The fastest win comes first. Only your own turns are timed.", FASTEST, rows)
            }
            Self::TopTotals => {
                ("The ten highest totals. Targets are scores to beat.", TOTALS, totals(top))
            }
        };
        ScoreTable { rule, columns, rows }
    }
}

fn rows(players: &[&(Player, Tally)], cells: impl Fn(&Tally) -> Vec<Cell>) -> Vec<Row> {
    players.iter().map(|(player, tally)| Row::of(player, cells(tally))).collect()
}

fn totals(top: &[TopScore]) -> Vec<Row> {
    let made = top.iter().map(|TopScore { player, figures }| {
        let cells = vec![Cell::Count(figures.figure), Cell::Count(figures.highlight)];
        (figures.figure, Row::of(player, cells))
    });
    let targets = TARGETS.into_iter().map(|(name, total)| {
        let cells = vec![Cell::Count(total), Cell::Blank];
        (total, Row { name: name.to_owned(), player: None, cells })
    });
    let mut all: Vec<(i64, Row)> = made.chain(targets).collect();
    all.sort_by_key(|&(total, _)| Reverse(total));
    all.into_iter().take(Ranking::TOP).map(|(_, row)| row).collect()
}

impl Row {
    fn of(player: &Player, cells: Vec<Cell>) -> Self {
        Self { name: player.name.to_string(), player: Some(player.id), cells }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::Blank => "–".to_owned(),
            Self::Count(count) => count.to_string(),
            Self::Mean(mean) => format!("{mean:.2}"),
            Self::Time(time) => format!("{}.{}", clock_face(*time), time.subsec_millis() / 100),
        })
    }
}
