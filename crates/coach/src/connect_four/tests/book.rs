use parlour_games::connect_four::{Board, Column};

use super::{GO, bare, quiet_game};
use crate::connect_four::book::{BUILT_IN, Book, OPENING_BYTES};
use crate::connect_four::{Options, Solver};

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
    assert!(BUILT_IN.len() <= 5_000_000);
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
fn the_start_of_the_book_has_all_of_eight_discs_and_nothing_wrong() {
    let (book, mut dice) = (Book::built_in().unwrap(), fastrand::Rng::with_seed(6));
    let start = Book::read(&BUILT_IN[..OPENING_BYTES]).unwrap();
    for discs in [0, 4, 8, 12].into_iter().cycle().take(8000) {
        let board = quiet_game(discs, &mut dice).board();
        let found = start.get(board);
        assert!(found == book.get(board) || (discs > 8 && found.is_none()), "{board:?}");
    }
}
