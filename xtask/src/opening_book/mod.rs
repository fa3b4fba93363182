//! Computes Connect Four's opening book. `docs/opening-book.md` describes the chore.

mod progress;

use std::cmp::Reverse;
use std::fs;
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use parlour_coach::connect_four::Score;
use parlour_coach::connect_four::book::{self, Workshop};
use parlour_games::connect_four::Board;

use self::progress::{BATCH, Progress, Solved};

/// Every position with this many discs or fewer is stored too. They take little room.
const SHALLOW_DISCS: usize = 8;
const MAX_BYTES: usize = 5_000_000;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// Solve every position with this many discs
    #[arg(long, default_value_t = 8)]
    discs: usize,
    /// Then solve every move from the N that cost most; a second N does the same to those, and so on
    #[arg(long, value_name = "N", value_delimiter = ',')]
    deeper: Vec<usize>,
    /// Solve nothing, and write a book of what the progress files have so far
    #[arg(long)]
    so_far: bool,
    /// How many threads to use [default: one for each core]
    #[arg(long)]
    threads: Option<NonZero<usize>>,
    /// The size of the table that they share
    #[arg(long, default_value_t = 4096)]
    table_mib: usize,
    /// The folder for the book and the progress files
    #[arg(long, default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/../crates/coach/data"))]
    dir: PathBuf,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let deepest = args.discs.saturating_add(args.deeper.len());
    ensure!(deepest <= book::MAX_DISCS, "a book reaches {} discs at most", book::MAX_DISCS);
    let threads = args.threads.map_or_else(thread::available_parallelism, Ok)?;
    let workshop = Workshop::new(args.table_mib.saturating_mul(1 << 20));
    let solve = |layer: &[Board], name: String| {
        let path = args.dir.join(format!("connect-four-{name}.progress"));
        let boards = book::worth_solving(layer);
        let mut progress = Progress::open(&path, &boards)?;
        eprintln!("{}: {} positions", path.display(), boards.len());
        if !args.so_far {
            solve_all(&boards, &mut progress, &workshop, threads)?;
        }
        anyhow::Ok(progress.into_solved(&boards))
    };

    let (mut layers, mut layer) = (Vec::new(), vec![Board::default()]);
    for _ in 0..args.discs {
        let next = book::next_layer(&layer);
        layers.push(std::mem::replace(&mut layer, next));
    }
    let mut solved = solve(&layer, args.discs.to_string())?;
    let mut entries = scores(&solved);

    let mut next = entries.clone();
    for (discs, layer) in layers.iter().enumerate().rev() {
        next = book::back_up(layer, &next);
        if discs <= SHALLOW_DISCS {
            entries.extend(&next);
        }
    }
    ensure!(
        !args.so_far || args.deeper.is_empty() || !next.is_empty(),
        "--deeper needs the whole layer before it"
    );
    for (discs, &count) in (args.discs + 1..).zip(&args.deeper) {
        solved.sort_by_key(|(_, solved)| Reverse(solved.cost));
        let costliest: Vec<Board> = solved.iter().take(count).map(|&(board, _)| board).collect();
        solved = solve(&book::next_layer(&costliest), format!("{discs}-after-{count}"))?;
        entries.extend(scores(&solved));
    }

    let (count, bytes) = (entries.len(), book::write(entries));
    ensure!(bytes.len() <= MAX_BYTES, "the book would be {} bytes; lower --deeper", bytes.len());
    let path = args.dir.join("connect-four.book");
    fs::write(&path, &bytes).with_context(|| format!("cannot write {}", path.display()))?;
    println!("{}: {count} positions in {} bytes", path.display(), bytes.len());
    Ok(())
}

fn scores(solved: &[(Board, Solved)]) -> Vec<(Board, Score)> {
    solved.iter().map(|&(board, solved)| (board, solved.score)).collect()
}

/// Solves the batches of `boards` that the progress file lacks, and adds each to it.
fn solve_all(
    boards: &[Board],
    progress: &mut Progress,
    workshop: &Workshop,
    threads: NonZero<usize>,
) -> Result<()> {
    let batches = boards.chunks(BATCH).enumerate();
    let missing: Vec<_> = batches.filter(|&(number, _)| !progress.has(number)).collect();
    let left: usize = missing.iter().map(|(_, batch)| batch.len()).sum();
    eprintln!("{left} are left to solve");
    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len}, {eta} left")?;
    let bar = ProgressBar::new(left as u64).with_style(style);

    let taken = AtomicUsize::new(0);
    thread::scope(|scope| {
        let (sender, finished) = mpsc::channel();
        for _ in 0..threads.get() {
            let (sender, missing, taken) = (sender.clone(), &missing, &taken);
            scope.spawn(move || {
                let solve = workshop.solver();
                while let Some(&(number, batch)) = missing.get(taken.fetch_add(1, Relaxed)) {
                    let solved = batch.iter().map(|&board| Solved::new(solve(board)));
                    if sender.send((number, solved.collect::<Vec<_>>())).is_err() {
                        break;
                    }
                }
            });
        }
        drop(sender);
        finished.into_iter().try_for_each(|(number, solved)| {
            bar.inc(solved.len() as u64);
            progress.add(number, solved)
        })
    })?;
    bar.finish_and_clear();
    Ok(())
}
