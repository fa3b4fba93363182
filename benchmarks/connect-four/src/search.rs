//! The search alone, with no book.

use std::fs;
use std::num::NonZero;
use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use parlour_coach::connect_four::{Options, Solver};
use parlour_games::connect_four::{Board, Moves};

use crate::bitbully::BitBully;
use crate::{NEVER, one_thread, timed};

/// Each set, and how many of its first lines are used.
const SETS: [(&str, usize); 6] =
    [("L3_R1", 200), ("L2_R1", 200), ("L2_R2", 200), ("L1_R1", 200), ("L1_R2", 200), HARDEST];
const HARDEST: (&str, usize) = ("L1_R3", 20);
/// Enough search to touch every page of the table.
const WARM_UP: (&str, usize) = ("L1_R2", 10);

fn read_set(dir: &Path, (name, lines): (&str, usize)) -> Result<Vec<(Moves, i32)>> {
    let path = dir.join(format!("Test_{name}"));
    let text =
        fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
    let read = |line: &str| {
        let (moves, score) = line.split_once(' ').context("a line has no score")?;
        Ok((moves.parse()?, score.trim().parse()?))
    };
    text.lines().take(lines).map(read).collect()
}

/// A solver whose table is already in memory, as the peers' are once they have cleared them.
fn ready(dir: &Path, options: Options) -> Result<Solver> {
    let mut solver = Solver::new(Options { book: None, ..options });
    for (moves, _) in read_set(dir, WARM_UP)? {
        solver.score(moves.board(), &NEVER)?;
    }
    Ok(solver)
}

/// The solvers take turns on each position, so that all meet the same load. Clearing is not timed.
pub fn sets(dir: &Path) -> Result<()> {
    let mut parlour = ready(dir, one_thread())?;
    let (mut crate_peer, mut bitbully) =
        (connect_four_ai::Solver::empty(), BitBully::start("cold")?);
    println!("Mean CPU time in ms, with {}\n", one_thread().instructions);
    println!("| Set | Parlour | connect-four-ai | BitBully | Of the better peer | Nodes |");
    println!("|---|---|---|---|---|---|");
    for set in SETS {
        let (positions, nodes, mut totals) = (read_set(dir, set)?, parlour.nodes(), [0.0; 3]);
        for (moves, expected) in &positions {
            parlour.forget();
            let (ours, our_time) = timed(|| parlour.score(moves.board(), &NEVER));
            crate_peer.reset();
            let position = connect_four_ai::Position::from_moves(&moves.to_string())?;
            let (theirs, their_time) = timed(|| crate_peer.solve(&position));
            let answer = bitbully.ask(&[moves.board()])?.remove(0);
            let scores = [ours?.get(), theirs.into(), answer.scores[0]];
            ensure!(scores == [*expected; 3], "{moves} is {expected}, not {scores:?}");
            for (total, seconds) in totals.iter_mut().zip([our_time, their_time, answer.seconds]) {
                *total += seconds;
            }
        }
        let [ours, one, other] = totals.map(|total| total * 1e3 / positions.len() as f64);
        let (ratio, nodes) =
            (ours / one.min(other), (parlour.nodes() - nodes) / positions.len() as u64);
        println!("| {} | {ours:.4} | {one:.4} | {other:.4} | {ratio:.3} | {nodes} |", set.0);
    }
    Ok(())
}

/// By the wall clock, so it needs two idle cores. The share of them that it got is printed too.
pub fn threads(dir: &Path) -> Result<()> {
    let two = NonZero::new(2).context("two is not zero")?;
    let mut solvers =
        [ready(dir, one_thread())?, ready(dir, Options { threads: two, ..one_thread() })?];
    let (mut wall, mut cpu) = ([0.0; 2], [0.0; 2]);
    for (moves, expected) in read_set(dir, HARDEST)? {
        for (index, solver) in solvers.iter_mut().enumerate() {
            solver.forget();
            let start = Instant::now();
            let (score, seconds) = timed(|| solver.score(moves.board(), &NEVER));
            wall[index] += start.elapsed().as_secs_f64();
            cpu[index] += seconds;
            ensure!(score?.get() == expected, "{moves} is {expected}");
        }
    }
    for (index, solver) in solvers.iter().enumerate() {
        let (threads, wall, cores) = (index + 1, wall[index], cpu[index] / wall[index]);
        println!("{threads} thread(s): {wall:.2} s on {cores:.2} cores, {} nodes", solver.nodes());
    }
    println!("Two are {:.2} times as fast as one", wall[0] / wall[1]);
    Ok(())
}

pub fn empty_board() -> Result<()> {
    let mut solver = Solver::new(Options { table_bytes: 1 << 30, book: None, ..one_thread() });
    let (score, seconds) = timed(|| solver.score(Board::default(), &NEVER));
    println!("Score {}, in {seconds:.1} CPU seconds and {} nodes", score?, solver.nodes());
    Ok(())
}
