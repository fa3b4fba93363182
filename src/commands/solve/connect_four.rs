//! `parlour solve connect-four`.

use std::io;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result, bail, ensure};
use parlour_coach::connect_four::Solver;
use parlour_games::connect_four::{Column, Moves};

use crate::commands::Answer;
use crate::commands::connect_four_args::{SolverArgs, unfinished};
use crate::input::read_line;
use crate::output::{ensure_read, say, tell};

const EXAMPLES: &str = "\
A score is for the side to move: 0 for a draw, else 22 less the discs that the winner will have
played, and positive if the side to move wins.

Examples:
  parlour solve connect-four 4453 44
  parlour solve connect-four --columns -
  parlour solve connect-four < positions.txt

Standard input has a position to a line, and a score after it is ignored. A position that is illegal
or finished gets a message; the others are still solved, and it then exits 2.";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The columns played, 1 to 7, or - for the empty board [default: read standard input]
    #[arg(value_name = "MOVES")]
    positions: Vec<String>,
    /// Print the score of each of the seven columns, with x for a full one
    #[arg(long)]
    columns: bool,
    /// Forget what was learnt from each position before the next
    #[arg(long)]
    cold: bool,
    #[command(flatten)]
    solver: SolverArgs,
}

pub(crate) fn run(args: &Args) -> Result<Answer> {
    let (mut solver, mut refused, mut all) = (args.solver.solver(), 0, 0);
    if let [only] = &args.positions[..] {
        solve(&unfinished(only)?, &mut solver, args)?;
        return Ok(Answer::Yes);
    }
    let mut answer = |position: Result<Moves>| {
        all += 1;
        match position {
            Ok(moves) => return solve(&moves, &mut solver, args),
            Err(error) => tell(format_args!("{error:#}")),
        }
        refused += 1;
        Ok(())
    };
    for position in &args.positions {
        answer(unfinished(position))?;
    }
    if args.positions.is_empty() {
        let mut input = io::stdin().lock();
        for number in 1_u64.. {
            let Some(line) = read_line(&mut input).context("cannot read standard input")? else {
                break;
            };
            if !line.text.is_empty() {
                answer(position_on(&line.text).with_context(|| format!("line {number}")))?;
            }
        }
    }
    ensure!(refused == 0, "{refused} of {all} positions could not be solved");
    Ok(Answer::Yes)
}

fn solve(moves: &Moves, solver: &mut Solver, args: &Args) -> Result<()> {
    if args.cold {
        solver.forget();
    }
    let (board, never) = (moves.board(), &AtomicBool::new(false));
    let result = if args.columns {
        let scores = solver.columns(board, never)?;
        let text = |column| scores.score(column).map_or("x".to_owned(), |score| score.to_string());
        Column::ALL.map(text).join(" ")
    } else {
        solver.score(board, never)?.to_string()
    };
    say(format_args!("{moves} {result}"))?;
    Ok(ensure_read()?)
}

/// The position of `MOVES` or of `MOVES SCORE`, so that a file of known scores can be given as it is.
fn position_on(line: &str) -> Result<Moves> {
    match line.split_whitespace().collect::<Vec<_>>()[..] {
        [moves] => unfinished(moves),
        [moves, score] if score.parse::<i8>().is_ok() => unfinished(moves),
        _ => bail!("write the moves with no spaces between them, as in 4453."),
    }
}
