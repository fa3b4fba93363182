//! Solves a list of positions on many threads, a batch at a time.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use parlour_coach::connect_four::Score;
use parlour_games::connect_four::Board;

use super::progress::{BATCH, Progress, Solved};

/// Solves the batches of `boards` that the progress file lacks, and adds each to it. Each thread
/// calls `solver` for one of its own.
pub(super) fn finish<Solve: Fn(Board) -> (Score, u64)>(
    boards: &[Board],
    progress: &mut Progress,
    threads: NonZero<usize>,
    solver: impl Fn() -> Solve + Sync,
) -> Result<()> {
    let batches = boards.chunks(BATCH).enumerate();
    let missing: Vec<_> = batches.filter(|&(number, _)| !progress.has(number)).collect();
    let left: usize = missing.iter().map(|(_, batch)| batch.len()).sum();
    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len}, {eta} left")?;
    let bar = ProgressBar::new(left as u64).with_style(style);

    let taken = AtomicUsize::new(0);
    thread::scope(|scope| {
        let (sender, finished) = mpsc::channel();
        for _ in 0..threads.get() {
            let (sender, missing, taken, solver) = (sender.clone(), &missing, &taken, &solver);
            scope.spawn(move || {
                let solve = solver();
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
