//! Fills the book's spare room with the moves from the positions that cost most to solve.

use std::cmp::Reverse;

use anyhow::{Context, Result};
use parlour_coach::connect_four::Score;
use parlour_coach::connect_four::book::{self, Book};
use parlour_games::connect_four::Board;

use super::layers::next_layer;
use super::progress::Solved;
use super::scores;
use super::shared_solver::worth_solving;
use super::write::write;

#[derive(Clone, Copy)]
pub(super) struct Limits {
    /// How many positions have their moves solved in one round.
    pub(super) parents: usize,
    /// The size of the book.
    pub(super) bytes: usize,
}

/// The book of `entries` and of as many rounds as fit.
///
/// A round takes the costliest of `candidates` and solves the positions one move on, which become
/// candidates in their turn. `solve` gets the round's number, its positions and the book so far. If
/// it leaves any unsolved, that round is the last.
pub(super) fn fill(
    mut entries: Vec<(Board, Score)>,
    mut candidates: Vec<(Board, Solved)>,
    limits: Limits,
    mut solve: impl FnMut(usize, &[Board], Option<Book>) -> Result<Vec<(Board, Solved)>>,
) -> Result<Vec<u8>> {
    let mut bytes = write(entries.iter().copied());
    for round in 1.. {
        candidates.retain(|(board, _)| board.discs() < book::MAX_DISCS);
        if candidates.is_empty() || bytes.len() >= limits.bytes {
            break;
        }
        // Equals stay in the order in which they were solved, which keeps like positions together.
        candidates.sort_by_key(|(_, solved)| Reverse(solved.cost));
        let parents = candidates.drain(..limits.parents.min(candidates.len()));
        let parents: Vec<Board> = parents.map(|(board, _)| board).collect();

        let so_far = Book::read(&bytes).context("the book cannot be read back")?;
        let mut boards = worth_solving(&next_layer(&parents));
        boards.retain(|&board| so_far.get(board).is_none());
        let solved = solve(round, &boards, Some(so_far))?;

        entries.extend(scores(&solved));
        let larger = write(entries.iter().copied());
        if larger.len() > limits.bytes {
            break;
        }
        bytes = larger;
        eprintln!("The book has {} positions in {} bytes", entries.len(), bytes.len());
        if solved.len() < boards.len() {
            break;
        }
        candidates.extend(solved);
    }
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use parlour_games::connect_four::Moves;

    use super::*;

    const ROOMY: Limits = Limits { parents: 1, bytes: usize::MAX };

    fn board(moves: &str) -> Board {
        moves.parse::<Moves>().unwrap().board()
    }

    fn costing(cost: u8, boards: &[Board]) -> Vec<(Board, Solved)> {
        boards.iter().map(|&board| (board, Solved { score: Score::MAX, cost })).collect()
    }

    /// Fills a book from two positions, with made-up costs, and stops as `--so-far` does after
    /// `rounds`. Gives the book, and the depths of each round's positions.
    fn check(limits: Limits, rounds: usize, cost: u8) -> (Vec<u8>, Vec<Vec<usize>>) {
        let start = [costing(3, &[board("1")]), costing(5, &[board("1232")])].concat();
        let mut depths = Vec::new();
        let bytes = fill(scores(&start).collect(), start.clone(), limits, |round, boards, book| {
            assert!(boards.iter().all(|&board| book.unwrap().get(board).is_none()));
            if round > rounds {
                return Ok(Vec::new());
            }
            depths.push(boards.iter().map(|board| board.discs()).collect());
            Ok(costing(cost, boards))
        });
        (bytes.unwrap(), depths)
    }

    #[test]
    fn the_costliest_position_goes_first_whatever_its_depth() {
        assert_eq!(check(ROOMY, 2, 4).1, [[5; 7], [6; 7]]);
        assert_eq!(check(ROOMY, 2, 2).1, [[5; 7], [2; 7]]);
    }

    #[test]
    fn a_round_that_does_not_fit_is_left_out() {
        let within = |bytes| check(Limits { bytes, ..ROOMY }, usize::MAX, 4).0;
        let (two_rounds, three_rounds) = (check(ROOMY, 2, 4).0, check(ROOMY, 3, 4).0);
        assert_eq!(Book::read(&two_rounds).unwrap().entries(), 2 + 7 + 7);
        assert_eq!(within(three_rounds.len()), three_rounds);
        assert_eq!(within(three_rounds.len() - 1), two_rounds);
    }

    #[test]
    fn it_goes_no_deeper_than_a_book_can_number() {
        let start = costing(1, &[board("444444333333777")]);
        let bytes = fill(Vec::new(), start, ROOMY, |_, boards, _| {
            assert!(boards.iter().all(|board| board.discs() == book::MAX_DISCS));
            Ok(costing(9, boards))
        });
        assert!(Book::read(&bytes.unwrap()).is_some_and(|book| book.entries() > 0));
    }
}
