use std::collections::HashMap;

use parlour_games::connect_four::{Board, Column, Moves, Side};

use super::{GO, bare, quiet_game};
use crate::connect_four::book::{self, Book};
use crate::connect_four::search::Node;
use crate::connect_four::{Options, Score, Solver};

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
    let bytes = book::write(kept.iter().map(|&([board, _], score)| (board, score)));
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
        layer = book::next_layer(&layer);
        let is_symmetric = |board: Board| Node::from(board) == Node::from(board).mirrored();
        let count: usize = layer.iter().map(|&board| if is_symmetric(board) { 1 } else { 2 }).sum();
        assert_eq!(count, published);
    }
}

#[test]
fn backing_up_agrees_with_search() {
    let root = quiet_game(14, &mut fastrand::Rng::with_seed(2)).board();
    let middle = book::next_layer(&[root]);
    let workshop = book::Workshop::new(0);
    let solve = workshop.solver(None);
    let deepest = book::worth_solving(&book::next_layer(&middle));
    let solved: Vec<_> = deepest.iter().map(|&board| (board, solve(board).0)).collect();
    let back_up = |solved| book::back_up(&[root], &book::back_up(&middle, solved));
    assert_eq!(back_up(&solved), [(root, solve(root).0)]);
    assert_eq!(back_up(&[]), []);
}

#[test]
fn the_built_in_book_has_the_published_opening() {
    let book = Book::built_in().unwrap();
    let score =
        |column| book.get(Board::default().after(column).unwrap()).map(|score| -score.get());
    assert_eq!(Column::ALL.map(score), [-2, -1, 0, 1, 0, -1, -2].map(Some));
}

#[test]
fn the_built_in_book_has_all_of_twelve_discs_in_five_megabytes() {
    let (book, mut dice) = (Book::built_in().unwrap(), fastrand::Rng::with_seed(4));
    assert!((0..5000).all(|_| book.get(quiet_game(12, &mut dice).board()).is_some()));
    assert!(include_bytes!("../../../data/connect-four.book").len() <= 5_000_000);
}

#[test]
fn the_built_in_book_agrees_with_search() {
    let (book, mut dice) = (Book::built_in().unwrap(), fastrand::Rng::with_seed(5));
    let mut solver = Solver::new(Options { table_bytes: 16 << 20, ..bare() });
    for discs in 12..=14 {
        let boards = (0..20_000).map(|_| quiet_game(discs, &mut dice).board());
        let entries: Vec<_> =
            boards.filter_map(|board| Some((board, book.get(board)?))).take(20).collect();
        assert_eq!(entries.len(), 20);
        for (board, score) in entries {
            assert_eq!(solver.score(board, &GO), Ok(score), "{board:?}");
        }
    }
}

#[test]
fn the_position_before_gives_a_floor_that_changes_no_score() {
    let (mut dice, mut solver) = (fastrand::Rng::with_seed(3), Solver::new(bare()));
    for _ in 0..20 {
        let parent = quiet_game(book::MAX_DISCS, &mut dice).board();
        let best = solver.score(parent, &GO).unwrap();
        let bytes = book::write([(parent, best)]);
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
    let bytes = book::write(sample.iter().map(|&([board, _], score)| (board, score)));
    assert!(Book::read(&bytes[..100]).is_none());
    for book in (0..bytes.len()).step_by(37).filter_map(|length| Book::read(&bytes[..length])) {
        for &([board, _], score) in &sample {
            assert!(book.get(board).is_none_or(|found| found == score));
        }
    }
}
