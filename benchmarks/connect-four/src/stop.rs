//! How long a search takes to stop once it is told to.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use parlour_coach::connect_four::{Options, Solver};
use parlour_games::connect_four::Moves;

const TRIES: u32 = 50;

/// Stops a new solver's search of the empty board after 0, 2, 4 and so on milliseconds.
pub(crate) fn run() -> Result<()> {
    let mut longest = Duration::ZERO;
    for delay in (0..TRIES).map(|n| Duration::from_millis(2) * n) {
        let mut solver = Solver::new(Options { book: None, ..Options::default() });
        let stop = AtomicBool::new(false);
        let (stopped, told_at) = std::thread::scope(|threads| {
            let search = threads.spawn(|| solver.score(Moves::default().board(), &stop).is_err());
            std::thread::sleep(delay);
            stop.store(true, Ordering::Relaxed);
            let told_at = Instant::now();
            (search.join().is_ok_and(|stopped| stopped), told_at)
        });
        ensure!(stopped, "the search was not stopped");
        longest = longest.max(told_at.elapsed());
    }
    println!("The slowest of {TRIES} stops took {longest:.1?}.");
    Ok(())
}
