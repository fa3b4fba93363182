//! Tactics, reasons and the lesser mistakes. `cargo xtask reasons` checks reasons at length.

use parlour_games::connect_four::Column;

use super::{GO, Reference, bare, board, quiet_game};
use crate::connect_four::tactics::{oversights, quickest_win, safe_columns, winning_columns};
use crate::connect_four::{Forecast, Reason, ReviewedMove, Score, Solver, ThrownAway, successors};

fn column(digit: char) -> Column {
    Column::from_digit(digit).unwrap()
}

/// A reason's kind, and the column and row of each of its threats.
fn sketch(reason: Option<Reason>) -> String {
    let Some(reason) = reason else { return String::new() };
    let kind: String = format!("{reason:?}").split('(').take(1).collect();
    let holes =
        reason.threats().iter().map(|it| format!(" {}{}", it.hole.column(), it.hole.row() + 1));
    kind + &holes.collect::<String>()
}

#[test]
fn tactics_agree_with_the_reference() {
    let (mut dice, mut reference, mut wins) =
        (fastrand::Rng::with_seed(5), Reference::default(), 0);
    for _ in 0..40 {
        let board = quiet_game(30, &mut dice).board();
        let forecasts: Vec<_> = successors(board)
            .map(|(column, next)| (column, Score::found(-reference.score(next)).forecast(board)))
            .collect();
        for moves in 1..=4 {
            let those = |test: &dyn Fn(Forecast) -> bool| {
                forecasts.iter().filter(|(_, it)| test(*it)).map(|(it, _)| *it).collect::<Vec<_>>()
            };
            let winning = those(&|it| matches!(it, Forecast::Win(n) if n <= moves));
            let safe = those(&|it| !matches!(it, Forecast::Loss(n) if n <= moves));
            assert_eq!(quickest_win(board, moves.into()).is_some(), !winning.is_empty());
            assert_eq!(winning_columns(board, moves.into()), winning);
            assert_eq!(safe_columns(board, moves.into()), safe);
            wins += winning.len();
        }
    }
    assert!(wins > 10);
}

#[test]
fn a_good_move_is_told_by_what_it_does() {
    for (moves, digit, forecast, expected) in [
        ("121212", '1', Forecast::Win(1), "Wins 14"),
        ("44536", '7', Forecast::Draw, "Blocks 71"),
        ("5566", '4', Forecast::Win(2), "MakesDouble 31 71"),
        ("55664", '3', Forecast::Loss(1), "TooLate 31 71"),
        ("445", '3', Forecast::Draw, "StopsDouble 21 61"),
        ("44357573", '4', Forecast::Draw, "KeepsClear 22"),
        ("4435757", '3', Forecast::Draw, "Builds 22"),
        ("1727", '3', Forecast::Draw, "Forces 41"),
        ("171", '1', Forecast::Draw, "Denies 14"),
        ("4", '4', Forecast::Loss(20), ""),
    ] {
        assert_eq!(
            sketch(Reason::for_move(board(moves), column(digit), forecast)),
            expected,
            "{moves}"
        );
    }
}

#[test]
fn every_hint_has_a_reason() {
    let (mut dice, mut solver) = (fastrand::Rng::with_seed(8), Solver::new(bare()));
    for discs in (24..42).cycle().take(180) {
        let board = quiet_game(discs, &mut dice).board();
        let scores = solver.columns(board, &GO).unwrap();
        assert!(Reason::for_best(board, scores.advised().unwrap(), &scores).is_some(), "{board:?}");
    }
}

#[test]
fn a_quiet_move_is_told_by_the_lines_that_it_is_in() {
    // The second hole of the centre column is in 4 lines across, 2 up and 4 along the diagonals. The
    // first player's disc under it closes one of those, to the second player.
    let reason = Reason::for_better(board("4"), column('4'), Forecast::Loss(20));
    let Some(Reason::Quiet(quiet)) = reason else { panic!("{reason:?}") };
    assert_eq!((quiet.own.count(), quiet.spoiled.count(), quiet.is_most), (9, 10, true));
}

#[test]
fn stopping_a_double_threat_is_no_reason_where_the_loss_comes_as_soon() {
    let board = board("5222251725525717713576666664171134444");
    let reason = Reason::for_move(board, column('3'), Forecast::Loss(2));
    assert!(!matches!(reason, Some(Reason::StopsDouble(_))), "{reason:?}");
}

#[test]
fn a_mistake_is_told_by_what_it_overlooks() {
    for (moves, digit, expected) in [
        ("121212", '3', "MissesWin 14"),
        ("44536", '1', "FailsToBlock 71"),
        ("44357573", '2', "GivesAway 22"),
        ("5566", '1', "MissesDouble 31 71"),
        ("445", '5', "AllowsDouble 21 61"),
    ] {
        assert_eq!(sketch(Reason::against(board(moves), column(digit), Forecast::Draw)), expected);
    }
}

#[test]
fn waiting_is_the_reason_only_for_the_side_that_wins_by_it() {
    let (mut dice, mut solver, mut seen) = (fastrand::Rng::with_seed(6), Solver::new(bare()), 0);
    for _ in 0..300 {
        let board = quiet_game(28, &mut dice).board();
        let scores = solver.columns(board, &GO).unwrap();
        let best = scores.best()[0];
        if let Some(Reason::Outwaits(threat)) = Reason::for_best(board, best, &scores) {
            let is_won = scores.score(best) > Some(Score::DRAW);
            assert_eq!(threat.side == board.to_move(), is_won);
            assert_eq!(threat.hole.row() % 2, threat.side as usize);
            seen += 1;
        }
    }
    assert!(seen > 5, "{seen}");
}

#[test]
fn a_lost_game_still_has_mistakes() {
    // With 20 discs played, a win in N scores 12 less N, and a loss in N that much below zero.
    let board = quiet_game(20, &mut fastrand::Rng::with_seed(7)).board();
    for (best, played, expected) in [
        (-2, -11, Some(ThrownAway::Time)),
        (-10, -11, Some(ThrownAway::Time)),
        (-2, -7, Some(ThrownAway::Time)),
        (-2, -4, None),
        (11, 7, Some(ThrownAway::QuickWin)),
        (7, 3, None),
    ] {
        let [best, played] = [best, played].map(Score::new);
        let reviewed = ReviewedMove { board, column: Column::CENTRE, best, played, mistake: None };
        assert_eq!(reviewed.thrown_away(), expected);
    }
}

#[test]
fn the_easiest_oversight_to_see_comes_first() {
    // Move 4 lets in two threats, move 5 passes them by, and move 8 leaves a three open.
    let found = oversights(&"445513617".parse().unwrap());
    let found: Vec<_> =
        found.iter().map(|it| (it.discs + 1, it.distance, it.is_missed_win)).collect();
    assert_eq!(found, [(8, 1, false), (5, 2, true), (4, 2, false)]);
}

#[test]
fn a_missed_win_comes_before_a_later_three_that_was_left_open() {
    let first = oversights(&"47147125621373".parse().unwrap())[0];
    assert!(first.is_missed_win && first.distance == 1, "{first:?}");
}
