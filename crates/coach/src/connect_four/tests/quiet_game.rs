//! Random positions, for the solver's tests and for those of the opening book's chore.

use parlour_games::connect_four::Moves;

/// A game of `discs` random moves, none of which wins or lets the other side win.
pub(super) fn quiet_game(discs: usize, dice: &mut fastrand::Rng) -> Moves {
    let mut moves = Moves::default();
    while moves.len() < discs {
        let board = moves.board();
        let quiet = |&column: &_| {
            let next = board.after(column).unwrap();
            next.winner().is_none()
                && !next.open_columns().any(|reply| next.would_win(next.to_move(), reply))
        };
        match dice.choice(board.open_columns().filter(quiet).collect::<Vec<_>>()) {
            Some(column) => moves.push(column).unwrap(),
            None => moves = moves.first(moves.len().saturating_sub(dice.usize(1..20))),
        }
    }
    moves
}
