//! Computes Connect Four's opening book. `docs/opening-book.md` describes the chore.

mod deeper;
mod layers;
mod progress;
mod shared_solver;
mod solving;
#[cfg(test)]
mod tests;
mod write;

use std::fs;
use std::num::NonZero;
use std::path::PathBuf;
use std::thread;

use anyhow::{Context, Result, ensure};
use parlour_coach::connect_four::Score;
use parlour_coach::connect_four::book::{self, Book};
use parlour_games::connect_four::Board;

use self::deeper::Limits;
use self::layers::{back_up, next_layer};
use self::progress::{Progress, Solved};
use self::shared_solver::{SharedSolver, worth_solving};
use self::write::write;

/// Every position with this many discs or fewer is stored too. They take little room, and those
/// between them and the whole layer are a few look-ups away.
const SHALLOW_DISCS: usize = 8;
/// The positions whose moves one round solves. A round adds about a hundredth of the book.
const PARENTS_IN_A_ROUND: usize = 8192;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// Solve every position with this many discs
    #[arg(long, default_value_t = 12)]
    discs: usize,
    /// Then add the deeper positions that cost most, while the book stays within this size
    #[arg(long, default_value_t = 5_000_000)]
    max_bytes: usize,
    /// Solve nothing, and write a book of what the progress files have so far
    #[arg(long)]
    so_far: bool,
    /// How many threads to use [default: one for each core]
    #[arg(long)]
    threads: Option<NonZero<usize>>,
    /// The size of the table that they share
    #[arg(long, default_value_t = 4096)]
    table_mib: usize,
    /// The folder for the book, which gets a folder of progress files
    #[arg(long, default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/../crates/coach/data"))]
    dir: PathBuf,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    ensure!(args.discs <= book::MAX_DISCS, "a book reaches {} discs at most", book::MAX_DISCS);
    let threads = args.threads.map_or_else(thread::available_parallelism, Ok)?;
    let shared = SharedSolver::new(args.table_mib.saturating_mul(1 << 20));
    let folder = args.dir.join("progress");
    fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
    let solve = |round: usize, boards: &[Board], book: Option<Book>| {
        let path = folder.join(format!("{}-discs-round-{round:02}.txt", args.discs));
        if args.so_far && !path.exists() {
            return Ok(Vec::new());
        }
        let mut progress = Progress::open(&path, boards)?;
        eprintln!("Round {round}: {} positions", boards.len());
        if !args.so_far {
            solving::finish(boards, &mut progress, threads, || shared.solver(book))?;
        }
        anyhow::Ok(progress.into_solved(boards))
    };

    let (mut shallower, mut layer) = (Vec::new(), vec![Board::default()]);
    for _ in 0..args.discs {
        let next = next_layer(&layer);
        shallower.push(std::mem::replace(&mut layer, next));
    }
    let layer = worth_solving(&layer);
    let solved = solve(0, &layer, None)?;
    ensure!(!solved.is_empty(), "{} has no progress to make a book of", folder.display());
    let entries = with_shallow_scores(&solved, &shallower);
    let bytes = if solved.len() == layer.len() {
        let limits = Limits { parents: PARENTS_IN_A_ROUND, bytes: args.max_bytes };
        deeper::fill(entries, solved, limits, solve)?
    } else {
        write(entries)
    };
    ensure!(
        bytes.len() <= args.max_bytes,
        "{} discs take {} bytes, which is over --max-bytes",
        args.discs,
        bytes.len()
    );

    let path = args.dir.join("connect-four.book");
    fs::write(&path, &bytes).with_context(|| format!("cannot write {}", path.display()))?;
    let entries = Book::read(&bytes).context("the book cannot be read back")?.entries();
    println!("{}: {entries} positions in {} bytes", path.display(), bytes.len());
    Ok(())
}

/// The scores of a layer, and those of the first few `shallower` ones by minimax.
fn with_shallow_scores(layer: &[(Board, Solved)], shallower: &[Vec<Board>]) -> Vec<(Board, Score)> {
    let mut entries: Vec<_> = scores(layer).collect();
    let mut next = entries.clone();
    for (discs, layer) in shallower.iter().enumerate().rev() {
        next = back_up(layer, &next);
        if discs <= SHALLOW_DISCS {
            entries.extend(&next);
        }
    }
    entries
}

fn scores(solved: &[(Board, Solved)]) -> impl Iterator<Item = (Board, Score)> {
    solved.iter().map(|&(board, solved)| (board, solved.score))
}
