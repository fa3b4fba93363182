//! Wins and losses that are a few moves away, found by trying everything. It needs no table and no
//! book, so it answers at once.

use parlour_games::connect_four::{Board, Column, Goal, Moves, Puzzle};

use super::discs::{Discs, column_of};

/// The most moves of its own in which a person can be expected to see a win, and the other side's.
pub(super) const WIN_IN_SIGHT: usize = 2;
pub(super) const LOSS_IN_SIGHT: usize = 3;

fn can_win(discs: Discs, moves: usize) -> bool {
    discs.wins() != 0 || moves > 1 && discs.moves().any(|it| is_lost(discs.after(it), moves - 1))
}

fn is_lost(discs: Discs, moves: usize) -> bool {
    discs.playable() != 0
        && discs.wins() == 0
        && discs.moves().all(|hole| can_win(discs.after(hole), moves))
}

/// The fewest moves in which the side to move can force a win, if that is `most` or fewer.
pub fn quickest_win(board: Board, most: usize) -> Option<usize> {
    let discs = (!board.is_over()).then(|| Discs::from(board))?;
    (1..=most).find(|&moves| can_win(discs, moves))
}

/// The columns that force a win within `moves` moves, from the centre outwards.
pub fn winning_columns(board: Board, moves: usize) -> Vec<Column> {
    let discs = Discs::from(board);
    let wins = |&hole: &u64| {
        hole & discs.wins() != 0 || moves > 1 && is_lost(discs.after(hole), moves - 1)
    };
    discs.moves().filter(wins).map(column_of).collect()
}

/// The columns after which the other side cannot force a win within `moves` moves.
pub fn safe_columns(board: Board, moves: usize) -> Vec<Column> {
    let discs = Discs::from(board);
    let is_safe = |&hole: &u64| hole & discs.wins() != 0 || !can_win(discs.after(hole), moves);
    discs.moves().filter(is_safe).map(column_of).collect()
}

/// A win in exactly `moves` against the longest defence, in which no other column wins as soon at
/// any step before the last. `is_fit` may refuse a step; it is asked about the last first.
pub fn winning_line(
    board: Board,
    moves: usize,
    is_fit: &mut impl FnMut(Board, Column) -> bool,
) -> Option<Vec<Column>> {
    let (column, rest) = match (moves, &winning_columns(board, moves)[..]) {
        (1, &[column, ..]) => (column, Vec::new()),
        (_, &[column]) => {
            let next = board.after(column).ok()?;
            let mut replies = Discs::from(next).moves().collect::<Vec<_>>();
            // A side that is lost whatever it does still blocks what it can.
            let threats = Discs::from(next).passed().wins();
            replies.retain(|hole| threats == 0 || hole & threats != 0);
            let rest = replies.into_iter().map(column_of).find_map(|reply| {
                let after = next.after(reply).ok()?;
                quickest_win(after, moves - 2).is_none().then_some(())?;
                Some([vec![reply], winning_line(after, moves - 1, is_fit)?].concat())
            });
            (column, rest?)
        }
        _ => return None,
    };
    is_fit(board, column).then(|| [vec![column], rest].concat())
}

/// A mistake that a person could have seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Oversight {
    /// How many discs were on the board before it.
    pub discs: usize,
    /// How many moves away the win was.
    pub distance: usize,
    /// Whether that was the mover's own win, passed by, and not the other side's, let in.
    pub is_missed_win: bool,
}

/// A game's oversights: the easiest to see first. Of those a missed win comes first, and then the latest.
pub fn oversights(moves: &Moves) -> Vec<Oversight> {
    let (mut board, mut found) = (Board::default(), Vec::new());
    for &column in moves.columns() {
        found.extend(oversight(board, column));
        board = board.after(column).unwrap_or(board);
    }
    found.sort_by_key(|it| (it.distance, !it.is_missed_win, std::cmp::Reverse(it.discs)));
    found
}

fn oversight(board: Board, column: Column) -> Option<Oversight> {
    let discs = board.discs();
    if let Some(distance) = quickest_win(board, WIN_IN_SIGHT) {
        let is_missed = !winning_columns(board, distance).contains(&column);
        return is_missed.then_some(Oversight { discs, distance, is_missed_win: true });
    }
    let distance = quickest_win(board.after(column).ok()?, LOSS_IN_SIGHT)?;
    let could_stop = !safe_columns(board, distance).is_empty();
    could_stop.then_some(Oversight { discs, distance, is_missed_win: false })
}

impl Oversight {
    /// The position before it, in the game of `moves`, as a puzzle. There is none where a win can
    /// be had in several ways.
    pub fn puzzle(self, moves: &Moves) -> Option<Puzzle> {
        let position = moves.first(self.discs);
        let (board, within) = (position.board(), self.distance);
        let goal = match self.is_missed_win {
            true => Goal::Win(winning_line(board, within, &mut |_, _| true)?),
            false => Goal::Defend { within, columns: safe_columns(board, within) },
        };
        Some(Puzzle { position, goal })
    }
}
