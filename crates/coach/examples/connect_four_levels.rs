//! Plays 200 games between each pair of Connect Four's levels, each starting half of them.

use std::sync::atomic::AtomicBool;

use parlour_coach::connect_four::{Options, Solver};
use parlour_coach::levels;
use parlour_games::connect_four::{Level, Moves, Side};

const GAMES: usize = 200;

fn main() {
    let mut solver = Solver::new(Options::default());
    println!(
        "| Higher | Lower | Won | Drawn | Lost | Different games |\n|---|---|---|---|---|---|"
    );
    for (rank, &higher) in Level::ALL.iter().enumerate() {
        for &lower in &Level::ALL[..rank] {
            let mut dice = fastrand::Rng::with_seed(1);
            let mut games = std::collections::HashSet::new();
            let (mut won, mut drawn, mut lost) = (0, 0, 0);
            for number in 0..GAMES {
                let side = Side::after(number);
                let level = |mover| if mover == side { higher } else { lower };
                let moves = play(level, &mut solver, &mut dice);
                match moves.board().winner() {
                    Some(winner) if winner == side => won += 1,
                    Some(_) => lost += 1,
                    None => drawn += 1,
                }
                games.insert(moves);
            }
            println!("| {higher} | {lower} | {won} | {drawn} | {lost} | {} |", games.len());
        }
    }
}

fn play(level: impl Fn(Side) -> Level, solver: &mut Solver, dice: &mut fastrand::Rng) -> Moves {
    let (mut moves, go_on) = (Moves::default(), AtomicBool::new(false));
    loop {
        let board = moves.board();
        let column = match level(board.to_move()) {
            Level::Easy => levels::easy(board, dice),
            Level::Medium => levels::medium(&moves, dice),
            Level::Hard => levels::hard(board, dice, &go_on),
            Level::Perfect => {
                solver.columns(board, &go_on, |_, _| {}).ok().and_then(|scores| scores.choose(dice))
            }
        };
        if column.is_none_or(|column| moves.push(column).is_err()) {
            return moves;
        }
    }
}
