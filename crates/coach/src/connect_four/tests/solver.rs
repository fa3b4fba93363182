use std::num::NonZero;
use std::sync::atomic::AtomicBool;

use parlour_games::connect_four::{Board, Column};

use super::{GO, Reference, bare, board, quiet_game};
use crate::connect_four::{Instructions, Options, Solver, Stopped};

#[test]
fn every_set_of_instructions_agrees_with_minimax() {
    let mut dice = fastrand::Rng::with_seed(1);
    let solver = |instructions| Solver::new(Options { instructions, ..bare() });
    let mut solvers: Vec<Solver> = Instructions::available().into_iter().map(solver).collect();
    for discs in (27..=42).cycle().take(240) {
        let moves = quiet_game(discs, &mut dice);
        let mut reference = Reference::default();
        reference.score(moves.board());
        // The positions on the way include untidy ones, with wins and double threats in hand.
        let mut met: Vec<(Board, i32)> = reference.0.into_iter().collect();
        met.sort_by_key(|&(board, _)| (board.discs(), board.bits(board.to_move())));
        for &(board, expected) in met.iter().take(200) {
            for solver in &mut solvers {
                assert_eq!(solver.score(board, &GO).unwrap().get(), expected, "after {moves}");
            }
        }
    }
}

#[test]
fn forecasts_count_the_winners_moves() {
    let check = |moves: &str, expected: &str| {
        let score = Solver::new(bare()).score(board(moves), &GO).unwrap();
        assert_eq!(score.forecast(board(moves)).to_string(), expected, "{moves}");
    };
    check("121212", "win in 1");
    check("1212127", "win in 1");
    check("4455", "win in 2");
    check("44553", "loss in 1");
    check("21113141657234567765432765432234567765432", "win in 1");
}

#[test]
fn every_column_agrees_with_the_reference() {
    let mut dice = fastrand::Rng::with_seed(2);
    for _ in 0..20 {
        let board = quiet_game(27, &mut dice).board();
        let scores = Solver::new(bare()).columns(board, &GO).unwrap();
        let mut reference = Reference::default();
        for column in Column::ALL {
            let expected = board.after(column).ok().map(|next| -reference.score(next));
            assert_eq!(scores.score(column).map(|score| score.get()), expected);
        }
    }
}

#[test]
fn perfect_resists_longest_and_varies_among_equals() {
    let mut dice = fastrand::Rng::with_seed(3);
    let (mut lost, mut varied) = (0, 0);
    for _ in 0..40 {
        let board = quiet_game(28, &mut dice).board();
        let mut reference = Reference::default();
        let top = reference.score(board);
        let best =
            board.open_columns().filter(|&c| -reference.score(board.after(c).unwrap()) == top);
        let best: Vec<Column> = best.collect();
        let scores = Solver::new(bare()).columns(board, &GO).unwrap();
        let mut chosen: Vec<Column> = (0..100).map(|_| scores.choose(&mut dice).unwrap()).collect();
        chosen.sort();
        chosen.dedup();
        assert_eq!(chosen, best);
        lost += usize::from(top < 0);
        varied += usize::from(best.len() > 1);
    }
    assert!(lost > 0 && varied > 0);
}

fn openings() -> Vec<Board> {
    let mut dice = fastrand::Rng::with_seed(4);
    (10..22).map(|discs| quiet_game(discs, &mut dice).board()).collect()
}

/// A clean-up leaves this count alone. A change to the search or to the guide must explain the new one.
#[test]
fn the_search_has_its_fingerprint() {
    for instructions in Instructions::available() {
        let mut solver = Solver::new(Options { instructions, ..bare() });
        for board in openings() {
            solver.score(board, &GO).unwrap();
        }
        assert_eq!(solver.nodes(), 161_638, "{instructions}");
    }
}

#[test]
fn several_threads_agree_with_one() {
    let mut alone = Solver::new(bare());
    let mut together = Solver::new(Options { threads: NonZero::new(4).unwrap(), ..bare() });
    for board in openings() {
        assert_eq!(together.score(board, &GO), alone.score(board, &GO));
    }
}

#[test]
fn a_stopped_search_leaves_nothing_wrong_behind() {
    let stop = AtomicBool::new(true);
    let mut stops = 0;
    for board in openings() {
        let mut solver = Solver::new(bare());
        stops += (0..30).filter(|_| solver.score(board, &stop) == Err(Stopped)).count();
        assert_eq!(solver.score(board, &GO), Solver::new(bare()).score(board, &GO));
    }
    assert!(stops > 30);
}

#[test]
fn a_solver_that_forgets_searches_as_a_new_one_does() {
    let board = openings()[10];
    let mut solver = Solver::new(bare());
    solver.score(board, &GO).unwrap();
    let first = solver.nodes();
    for round in 2..300 {
        solver.forget();
        solver.score(board, &GO).unwrap();
        assert_eq!(solver.nodes(), first * round);
    }
}
