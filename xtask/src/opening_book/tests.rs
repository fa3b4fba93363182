#[path = "../../../crates/coach/src/connect_four/tests/quiet_game.rs"]
mod quiet_game;

use std::collections::HashMap;
use std::num::NonZero;
use std::sync::atomic::AtomicBool;

use parlour_coach::connect_four::search::Node;
use parlour_coach::connect_four::{Options, Solver};
use parlour_games::connect_four::{Column, Moves, Side};

use self::quiet_game::quiet_game;
use super::*;

static GO: AtomicBool = AtomicBool::new(false);

/// One thread, no book and the smallest table.
fn bare() -> Options {
    Options { table_bytes: 0, threads: NonZero::<usize>::MIN, ..Options::with_book(None) }
}

fn mirrored(moves: &Moves) -> Board {
    let flip =
        |board: Board, column: &Column| board.after(Column::ALL[6 - column.index()]).unwrap();
    moves.columns().iter().fold(Board::default(), flip)
}

/// Random positions, each with its mirror image and a made-up score.
fn sample(count: usize) -> Vec<([Board; 2], Score)> {
    let mut dice = fastrand::Rng::with_seed(1);
    let mut sample = HashMap::new();
    while sample.len() < count {
        let moves = quiet_game(dice.usize(..=book::MAX_DISCS), &mut dice);
        let mut pair = [moves.board(), mirrored(&moves)];
        pair.sort_by_key(|board| (board.bits(Side::First), board.bits(Side::Second)));
        sample.insert(pair, Score::new(dice.i32(-18..=18)).unwrap());
    }
    sample.into_iter().collect()
}

#[test]
fn a_book_gives_back_what_went_in_and_nothing_else() {
    let sample = sample(6000);
    let (kept, left_out) = sample.split_at(3000);
    let bytes = write(kept.iter().map(|&([board, _], score)| (board, score)));
    let book = Book::read(&bytes).unwrap();
    assert_eq!(book.entries(), kept.len());
    for &(pair, score) in kept {
        assert_eq!(pair.map(|board| book.get(board)), [Some(score); 2]);
    }
    for &(pair, _) in left_out {
        assert_eq!(pair.map(|board| book.get(board)), [None; 2]);
    }
}

#[test]
fn layers_have_the_published_number_of_positions() {
    // OEIS A212693, which counts mirror images apart. No game is over before the seventh disc.
    let mut layer = vec![Board::default()];
    for published in [7, 49, 238, 1120, 4263, 16_422] {
        layer = next_layer(&layer);
        let is_symmetric = |board: Board| Node::from(board) == Node::from(board).mirrored();
        let count: usize = layer.iter().map(|&board| if is_symmetric(board) { 1 } else { 2 }).sum();
        assert_eq!(count, published);
    }
}

#[test]
fn backing_up_agrees_with_search() {
    let root = quiet_game(14, &mut fastrand::Rng::with_seed(2)).board();
    let middle = next_layer(&[root]);
    let shared = SharedSolver::new(0);
    let solve = shared.solver(None);
    let deepest = worth_solving(&next_layer(&middle));
    let solved: Vec<_> = deepest.iter().map(|&board| (board, solve(board).0)).collect();
    let root_from = |solved| back_up(&[root], &back_up(&middle, solved));
    assert_eq!(root_from(&solved), [(root, solve(root).0)]);
    assert_eq!(root_from(&[]), []);
}

#[test]
fn the_position_before_gives_a_floor_that_changes_no_score() {
    let (mut dice, mut solver) = (fastrand::Rng::with_seed(3), Solver::new(bare()));
    for _ in 0..20 {
        let parent = quiet_game(book::MAX_DISCS, &mut dice).board();
        let best = solver.score(parent, &GO).unwrap();
        let bytes = write([(parent, best)]);
        let book = Book::read(bytes.leak()).unwrap();
        let mut informed = Solver::new(Options { book: Some(book), ..bare() });
        assert_eq!(book.floor(parent.into()), None);
        for next in parent.open_columns().map(|column| parent.after(column).unwrap()) {
            assert_eq!(book.floor(next.into()), Some(-best.get()));
            assert_eq!(informed.score(next, &GO), solver.score(next, &GO));
        }
    }
}

#[test]
fn a_book_cut_short_gives_no_wrong_score() {
    let sample = sample(300);
    let bytes = write(sample.iter().map(|&([board, _], score)| (board, score)));
    assert!(Book::read(&bytes[..100]).is_none());
    for book in (0..bytes.len()).step_by(37).filter_map(|length| Book::read(&bytes[..length])) {
        for &([board, _], score) in &sample {
            assert!(book.get(board).is_none_or(|found| found == score));
        }
    }
}

#[test]
fn with_no_progress_the_old_book_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let (dir, path) = (folder.path().to_owned(), folder.path().join("connect-four.book"));
    fs::write(&path, "the old book").unwrap();
    let args =
        Args { discs: 2, max_bytes: usize::MAX, so_far: true, threads: None, table_mib: 0, dir };
    assert!(run(&args).unwrap_err().to_string().contains("has no progress"));
    assert_eq!(fs::read_to_string(path).unwrap(), "the old book");
}
