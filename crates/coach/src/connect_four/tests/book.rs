use std::collections::HashMap;

use parlour_games::connect_four::{Board, Column, Moves, Side};

use super::quiet_game;
use crate::connect_four::Score;
use crate::connect_four::book::{self, Book};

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
