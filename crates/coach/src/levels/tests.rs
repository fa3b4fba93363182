use std::collections::{BTreeSet, HashSet};

use super::*;

static GO_ON: AtomicBool = AtomicBool::new(false);

type Player = fn(&Moves, &mut Rng) -> Option<Column>;
const EASY: Player = |moves, dice| easy(moves.board(), dice);
const HARD: Player = |moves, dice| choose(Level::Hard, moves, dice, &GO_ON);

/// Every column that `player` is seen to choose after `moves`.
fn choices(player: Player, moves: &str) -> String {
    let (moves, mut dice) = (moves.parse().unwrap(), Rng::with_seed(1));
    let seen: BTreeSet<Column> = (0..40).filter_map(|_| player(&moves, &mut dice)).collect();
    seen.iter().map(Column::to_string).collect()
}

#[test]
fn easy_plays_any_open_column() {
    assert_eq!(choices(EASY, "444444"), "123567");
}

#[test]
fn medium_follows_its_rule() {
    for (moves, columns) in [
        ("-", "4"),
        ("4", "35"),
        ("1", "2"),
        ("3333334", "5"),
        ("2222221", "3"),
        ("41424", "4"),
        // It wins rather than blocks.
        ("121212", "1"),
        ("21113141657234567765432765432234567765432", "1"),
    ] {
        assert_eq!(choices(medium, moves), columns, "{moves}");
    }
}

#[test]
fn hard_blocks_and_wins() {
    for (moves, columns) in [("41424", "4"), ("121212", "1"), ("4455", "36")] {
        assert_eq!(choices(HARD, moves), columns, "{moves}");
    }
}

#[test]
fn no_level_moves_after_the_end_or_once_stopped() {
    let (over, dice) = ("1212121".parse().unwrap(), &mut Rng::with_seed(1));
    for level in Level::ALL {
        assert_eq!(choose(level, &over, dice, &GO_ON), None);
    }
    assert_eq!(choose(Level::Hard, &Moves::default(), dice, &AtomicBool::new(true)), None);
}

/// The slow, plain way: whether `column` forces a win within `moves` moves of the mover's.
fn wins_by(board: Board, column: Column, moves: u32) -> bool {
    board.after(column).is_ok_and(|next| {
        let mut answers = next.open_columns().flat_map(|answer| next.after(answer));
        next.winner().is_some()
            || (moves > 1 && !next.is_over() && answers.all(|after| can_win(after, moves - 1)))
    })
}

fn can_win(board: Board, moves: u32) -> bool {
    board.open_columns().any(|column| wins_by(board, column, moves))
}

#[test]
fn hard_never_overlooks_a_win_or_a_loss_two_moves_away() {
    let mut dice = Rng::with_seed(2);
    let (mut wins, mut escapes) = (0, 0);
    for _ in 0..30 {
        let mut game = Moves::default();
        while let Some(chosen) = HARD(&game, &mut dice) {
            let board = game.board();
            let is_safe = |column| !can_win(board.after(column).unwrap(), 3);
            if let Some(soonest) = (1..=3).find(|&moves| can_win(board, moves)) {
                assert!(wins_by(board, chosen, soonest), "{board:?}");
                wins += 1;
            } else if board.open_columns().any(is_safe) {
                assert!(is_safe(chosen), "{board:?}");
                escapes += usize::from(!board.open_columns().all(is_safe));
            }
            game.push(easy(board, &mut dice).unwrap()).unwrap();
        }
    }
    assert!(wins > 50 && escapes > 50, "{wins} wins and {escapes} escapes were met");
}

#[test]
fn hard_varies_against_the_same_play() {
    let game = |seed| {
        let (mut moves, mut dice) = (Moves::default(), Rng::with_seed(seed));
        while moves.len() < 10 {
            let steady = HARD(&moves, &mut Rng::with_seed(0));
            let varied = HARD(&moves, &mut dice);
            moves.push(if moves.len() % 2 == 0 { steady } else { varied }.unwrap()).unwrap();
        }
        moves
    };
    assert!((1..=10).map(game).collect::<HashSet<_>>().len() >= 5);
}

#[test]
fn a_diagonal_is_overlooked_more_often_than_a_row_and_a_row_than_a_stack() {
    let misses = |moves: &str, block: char| {
        let (moves, mut dice) = (moves.parse().unwrap(), Rng::with_seed(1));
        let blocks = Column::from_digit(block);
        (0..600).filter(|_| choose(Level::Novice, &moves, &mut dice, &GO_ON) != blocks).count()
    };
    let [stack, row, diagonal] =
        [misses("41474", '4'), misses("44536", '7'), misses("122343344", '4')];
    assert!(0 < stack && stack < row && row < diagonal, "{stack}, {row}, {diagonal}");
}
