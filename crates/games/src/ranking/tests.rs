use super::Verdict::{Drew, Lost, Won};
use super::*;
use crate::Player;

fn player(name: &str) -> Player {
    Player { id: PlayerId(0), name: name.parse().unwrap() }
}

/// A record of results, each of which took as many seconds as its figure.
fn record(name: &str, results: &[(Verdict, u32)]) -> (Player, Tally) {
    let mut tally = Tally::default();
    for &(verdict, figure) in results {
        let time = Duration::from_secs(figure.into());
        tally.add(&Score { player: PlayerId(0), verdict, figures: Figures::of(figure), time });
    }
    (player(name), tally)
}

fn lines(table: &ScoreTable) -> Vec<String> {
    let line = |row: &Row| row.cells.iter().fold(row.name.clone(), |l, cell| format!("{l} {cell}"));
    table.rows.iter().map(line).collect()
}

#[test]
fn each_ranking_orders_by_its_own_rule() {
    let records = [
        record("West", &[(Lost, 1), (Drew, 1)]),
        record("North", &[(Won, 3), (Won, 4), (Lost, 99)]),
        record("South", &[(Won, 9)]),
        record("East", &[(Won, 2), (Drew, 1), (Won, 6)]),
    ];
    let check = |ranking: Ranking, expected: &[&str]| {
        assert_eq!(lines(&ranking.table(&records, &[])), expected);
    };
    check(Ranking::BestRound, &["South 9 1 1", "East 6 2 3", "North 4 2 3"]);
    check(Ranking::WinsThenSpared, &["East 2 8 3", "North 2 7 3", "South 1 9 1", "West 0 0 2"]);
    check(
        Ranking::WinsThenGuesses,
        &["North 2 3.50 3", "East 2 4.00 3", "South 1 9.00 1", "West 0 – 2"],
    );
    check(Ranking::FastestWin, &["East 0:02.0 2 1 0", "North 0:03.0 2 0 1", "South 0:09.0 1 0 0"]);
}

#[test]
fn the_best_rounds_are_ten_at_most() {
    let records: Vec<_> = (1..=12).map(|n| record(&format!("Seat {n}"), &[(Won, n)])).collect();
    let table = lines(&Ranking::BestRound.table(&records, &[]));
    assert_eq!((table.len(), table[9].as_str()), (10, "Seat 3 3 1 1"));
}

#[test]
fn totals_push_targets_off_the_board() {
    let top = [700, 480].map(|figure| TopScore {
        player: player("North"),
        figures: Figures { figure, highlight: 80 },
    });
    let table = lines(&Ranking::TopTotals.table(&[], &top));
    assert_eq!(table[..3], ["North 700 80", "Target: Grand master 550 –", "North 480 80"]);
    assert_eq!(table.len(), 10);
}

#[test]
fn a_streak_ends_with_anything_but_a_win() {
    let (_, tally) =
        record("North", &[(Won, 1), (Won, 1), (Drew, 1), (Won, 1), (Lost, 1), (Won, 1)]);
    assert_eq!((tally.played, tally.streak, tally.best_streak), (6, 1, 2));
}

#[test]
fn wins_with_the_same_figure_each_count() {
    let (_, tally) = record("North", &[(Won, 3), (Won, 3), (Won, 6), (Lost, 9)]);
    assert_eq!((tally.won(), tally.sum(), tally.mean()), (3, 12, Some(4.0)));
}

#[test]
fn a_time_is_rounded_down_to_a_tenth_of_a_second() {
    let shown = |ms| Cell::Time(Duration::from_millis(ms)).to_string();
    assert_eq!([65_990, 3_599_000, 7_325_250].map(shown), ["1:05.9", "59:59.0", "2:02:05.2"]);
}
