use std::sync::atomic::AtomicBool;

use parlour_games::connect_four::{Board, Column, Moves, Side};

use super::{GO, Reference, bare, board, quiet_game};
use crate::connect_four::{Analysis, ColumnScores, Review, Solver, Stopped, ThrownAway};

static STOP: AtomicBool = AtomicBool::new(true);

#[test]
fn it_reports_at_once_and_then_for_each_column() {
    let board = quiet_game(20, &mut fastrand::Rng::with_seed(1)).board();
    let mut reports = Vec::new();
    Analysis::new(bare()).columns(board, &GO, |scores| reports.push(scores)).unwrap();
    assert_eq!((reports.len(), reports[0].best()), (board.open_columns().count() + 1, vec![]));
    assert_eq!(reports.pop(), Solver::new(bare()).columns(board, &GO).ok());
}

#[test]
fn work_that_would_take_minutes_stops_and_other_work_follows() {
    let late = quiet_game(30, &mut fastrand::Rng::with_seed(2)).board();
    let (mut analysis, mut is_complete) = (Analysis::new(bare()), false);
    assert_eq!(analysis.ponder(Board::default(), &STOP), Err(Stopped));
    analysis.columns(late, &GO, |scores| is_complete = scores.is_complete()).unwrap();
    assert!(is_complete);
}

#[test]
fn pondering_has_the_answer_to_any_move_ready() {
    let board = quiet_game(24, &mut fastrand::Rng::with_seed(3)).board();
    let mut analysis = Analysis::new(bare());
    analysis.ponder(board, &GO).unwrap();
    for next in board.open_columns().map(|column| board.after(column).unwrap()) {
        analysis.columns(next, &STOP, |scores| assert!(scores.is_complete())).unwrap();
    }
}

#[test]
fn a_win_in_hand_needs_no_search() {
    assert_eq!(ColumnScores::unsearched(board("172737")).best(), [Column::CENTRE]);
}

#[test]
fn a_review_marks_each_result_thrown_away() {
    const LATE: usize = 28;
    let mut dice = fastrand::Rng::with_seed(4);
    let mut seen = Vec::new();
    for _ in 0..30 {
        let moves: Moves = quiet_game(40, &mut dice);
        let mut solver = Solver::new(bare());
        let solver = std::cell::RefCell::new(&mut solver);
        let late = |board: Board| {
            (board.discs() >= LATE).then(|| solver.borrow_mut().score(board, &GO).unwrap())
        };
        let review = Review::gather(&moves, late);
        assert!(!review.is_complete());
        let mut reference = Reference::default();
        for (index, reviewed) in review.moves.iter().enumerate().skip(LATE) {
            let best = reference.score(reviewed.board);
            let mut score_of = |column| -reference.score(reviewed.board.after(column).unwrap());
            let played = score_of(reviewed.column);
            let expected = match (best, played) {
                (1.., ..=0) => Some(ThrownAway::Win),
                (0, ..0) => Some(ThrownAway::Draw),
                _ => None,
            };
            let marked = reviewed.mistake.map(|mistake| mistake.thrown_away);
            assert_eq!(marked.filter(|it| it.changes_result()), expected);
            assert!(reviewed.mistake.is_none_or(|mistake| score_of(mistake.better) == best));
            let for_first = if Side::after(index) == Side::First { played } else { -played };
            assert_eq!(review.score_after(index + 1).unwrap().get(), for_first);
            seen.push(expected);
        }
    }
    assert!(seen.contains(&Some(ThrownAway::Win)) && seen.contains(&Some(ThrownAway::Draw)));
}
