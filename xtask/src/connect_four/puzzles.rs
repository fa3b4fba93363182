//! Draws puzzles from plausible games. At each step of each, the solver proves that one column wins
//! as soon as the puzzle says, and that no other wins at all.

use std::collections::HashSet;
use std::fs;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use fastrand::Rng;
use parlour_coach::connect_four::tactics::{quickest_win, winning_line};
use parlour_coach::connect_four::{Forecast, Score, Solver, successors};
use parlour_games::connect_four::{Board, Column, Moves};

use super::{NEVER_STOP, plausible_game, solver};

/// How many are wanted of a win in 1, in 2, and so on.
const WANTED: [usize; 6] = [180, 300, 240, 150, 100, 50];
/// With fewer discs there is too little to look at.
const FEWEST_DISCS: usize = 8;
/// With fewer open columns there is too little to choose from.
const FEWEST_COLUMNS: usize = 4;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Where to write them
    #[arg(long, default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/../crates/play/data/connect-four-puzzles.txt"))]
    out: PathBuf,
    /// Give up after this many games
    #[arg(long, default_value_t = 100_000)]
    games: usize,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let (solver, dice) = (&mut solver(), &mut Rng::with_seed(1));
    let (mut grades, mut seen) = (WANTED.map(|_| Vec::new()), HashSet::new());
    for _ in 0..args.games {
        let open: Vec<usize> =
            (1..=WANTED.len()).filter(|it| grades[it - 1].len() < WANTED[it - 1]).collect();
        if open.is_empty() {
            break;
        }
        let Some((position, line)) = longest_in(&plausible_game(dice), &open, solver) else {
            continue;
        };
        if seen.insert(position.board()) && seen.insert(mirrored(&position)) {
            prove(position.board(), &line, solver)?;
            let answer: String = line.iter().map(Column::to_string).collect();
            grades[line.len() / 2].push(format!("{position} {answer}\n"));
        }
    }
    let found = grades.each_ref().map(Vec::len);
    println!("Found {found:?} puzzles, from a win in 1 upwards.");
    // Within a grade, the emptier boards are easier to read.
    grades.iter_mut().for_each(|grade| grade.sort_by_key(String::len));
    fs::write(&args.out, grades.concat().concat())?;
    ensure!(found == WANTED, "{WANTED:?} were wanted; allow more --games");
    Ok(())
}

/// A game gives one puzzle at most, so that no two look alike.
fn longest_in(game: &Moves, open: &[usize], solver: &mut Solver) -> Option<(Moves, Vec<Column>)> {
    let (most, mut position, mut wins) = (*open.last()?, game.first(FEWEST_DISCS), Vec::new());
    for &column in game.columns().iter().skip(FEWEST_DISCS) {
        if position.board().open_columns().count() >= FEWEST_COLUMNS {
            let moves = quickest_win(position.board(), most).filter(|it| open.contains(it));
            wins.extend(moves.map(|moves| (moves, position.clone())));
        }
        position.push(column).ok()?;
    }
    wins.sort_by_key(|(moves, _)| std::cmp::Reverse(*moves));
    let mut no_other_wins = |board: Board, right: Column| {
        let mut others = successors(board).filter(|&(column, _)| column != right);
        others.all(|(_, next)| solver.score(next, &NEVER_STOP).is_ok_and(|it| it >= Score::DRAW))
    };
    wins.into_iter().find_map(|(moves, position)| {
        winning_line(position.board(), moves, &mut no_other_wins).map(|line| (position, line))
    })
}

/// Has the solver go through the line, which was found without it.
fn prove(mut board: Board, line: &[Column], solver: &mut Solver) -> Result<()> {
    for (step, &column) in line.iter().enumerate() {
        let scores = solver.columns(board, &NEVER_STOP)?;
        ensure!(scores.best().contains(&column), "{board:?}: column {column} is not the best");
        if step % 2 == 0 {
            let wins = board.open_columns().filter(|&it| scores.score(it) > Some(Score::DRAW));
            let promised = Forecast::Win((line.len() - step).div_ceil(2) as u8);
            ensure!(wins.eq([column]) && scores.forecast(column) == Some(promised), "{board:?}");
        }
        board = board.after(column)?;
    }
    Ok(())
}

fn mirrored(moves: &Moves) -> Board {
    let across = |column: &Column| Column::ALL[Column::ALL.len() - 1 - column.index()];
    let board = moves.columns().iter().map(across).try_fold(Board::default(), Board::after);
    board.expect("a game's mirror image is legal")
}
