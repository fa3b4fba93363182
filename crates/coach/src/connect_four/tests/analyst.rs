use std::sync::mpsc;

use parlour_games::connect_four::{Board, Column, Moves, Side};

use super::{GO, Reference, bare, board, quiet_game};
use crate::connect_four::{Analyst, Review, Solver, ThrownAway};

#[test]
fn it_wakes_its_owner_for_each_column() {
    let board = quiet_game(20, &mut fastrand::Rng::with_seed(1)).board();
    let (wake, woken) = mpsc::channel();
    let mut analyst = Analyst::new(bare(), move || wake.send(()).unwrap());
    assert_eq!(analyst.columns(board).best(), []);
    analyst.analyse(board);
    board.open_columns().for_each(|_| woken.recv().unwrap());
    assert!(!analyst.is_busy());
    assert_eq!(Ok(analyst.columns(board)), Solver::new(bare()).columns(board, &GO, |_, _| ()));
}

#[test]
fn a_new_task_replaces_one_that_would_take_minutes() {
    let late = quiet_game(30, &mut fastrand::Rng::with_seed(2)).board();
    let mut analyst = Analyst::new(bare(), || ());
    for _ in 0..2 {
        analyst.ponder(Board::default());
        assert!(analyst.is_busy());
        analyst.stop();
        assert!(!analyst.is_busy());
    }
    analyst.ponder(Board::default());
    analyst.analyse(late);
    analyst.wait();
    assert!(analyst.columns(late).is_complete());
    analyst.ponder(Board::default());
}

#[test]
fn pondering_has_the_answer_to_any_move_ready() {
    let board = quiet_game(24, &mut fastrand::Rng::with_seed(3)).board();
    let mut analyst = Analyst::new(bare(), || ());
    analyst.ponder(board);
    analyst.wait();
    for column in board.open_columns() {
        assert!(analyst.columns(board.after(column).unwrap()).is_complete());
    }
}

#[test]
fn a_win_in_hand_needs_no_search() {
    let analyst = Analyst::new(bare(), || ());
    assert_eq!(analyst.columns(board("172737")).best(), [Column::CENTRE]);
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
            assert_eq!(reviewed.mistake.map(|mistake| mistake.thrown_away), expected);
            assert!(reviewed.mistake.is_none_or(|mistake| score_of(mistake.better) == best));
            let for_first = if Side::after(index) == Side::First { played } else { -played };
            assert_eq!(review.score_after(index + 1).unwrap().get(), for_first);
            seen.push(expected);
        }
    }
    assert!(seen.contains(&Some(ThrownAway::Win)) && seen.contains(&Some(ThrownAway::Draw)));
}
