//! Measures the Wordle solver: `wordle-benchmark ANSWERS GUESSES [FIRST]`.

mod marks;
mod peer;

use std::error::Error;
use std::num::NonZeroUsize;
use std::sync::atomic::AtomicBool;
use std::time::Instant;
use std::{env, fs};

use parlour_coach::wordle::{Lists, Mode, Progress, Solution, Solver};
use parlour_games::Word;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// A quick measurement is made this often, and the least time counts.
const RUNS: usize = 7;
/// No measurement is repeated once it has taken this many seconds.
const PATIENCE: f64 = 2.0;

/// What `work` gives, and the least time that it takes.
fn timed<T>(mut work: impl FnMut() -> T) -> (T, f64) {
    let (start, mut least, mut runs) = (Instant::now(), f64::MAX, 0);
    loop {
        let run = Instant::now();
        let result = work();
        (least, runs) = (least.min(run.elapsed().as_secs_f64()), runs + 1);
        if runs == RUNS || start.elapsed().as_secs_f64() > PATIENCE {
            return (result, least);
        }
    }
}

fn read(path: &str) -> Result<Vec<Word>> {
    let text = fs::read_to_string(path).map_err(|cause| format!("{path}: {cause}"))?;
    Ok(text.split_whitespace().map(str::parse).collect::<std::result::Result<_, _>>()?)
}

/// The solution, the marks that it read, and its time.
fn prove(lists: &Lists, first: &Word, mode: Mode, threads: usize) -> Result<(Solution, u64, f64)> {
    let solver = Solver { mode, threads: NonZeroUsize::try_from(threads)?, ..Solver::new(lists) };
    let ((solution, marks), seconds) = timed(|| {
        let progress = Progress::default();
        (solver.solve(first, &AtomicBool::new(false), &progress), progress.marks())
    });
    Ok((solution?, marks, seconds))
}

/// As Linux reports it.
fn peak_memory() -> Option<String> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    Some(status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.trim().to_owned())
}

fn main() -> Result<()> {
    let args: Vec<String> = env::args().skip(1).collect();
    let (answers, guesses, first) = match &args[..] {
        [answers, guesses] => (answers, guesses, "salet"),
        [answers, guesses, first] => (answers, guesses, first.as_str()),
        _ => return Err("usage: wordle-benchmark ANSWERS GUESSES [FIRST]".into()),
    };
    let (lists, first): (_, Word) = (Lists::new(read(answers)?, read(guesses)?)?, first.parse()?);

    println!("Proofs with {first} first");
    for mode in [Mode::Normal, Mode::Hard] {
        let (solution, marks, one) = prove(&lists, &first, mode, 1)?;
        let (_, _, two) = prove(&lists, &first, mode, 2)?;
        println!(
            "  {:6} {solution:?}, {marks} marks read, {one:.3} s on one thread, \
             {two:.3} s on two: {:.2} times as fast",
            mode.key(),
            one / two
        );
    }
    println!("  peak memory {}", peak_memory().as_deref().unwrap_or("unknown"));

    marks::compare(&lists);

    // The peer has one list for answers and guesses, so Parlour is held to the same here.
    println!("All the answers with {first} first, guessing only answers, on every core");
    let answers = Lists::new(lists.answers().to_vec(), [])?;
    let cores = Solver::new(&answers).threads.get();
    let (solution, _, seconds) = prove(&answers, &first, Mode::Normal, cores)?;
    println!("  {:38} {solution:?} in {seconds:.3} s", "Parlour");
    peer::play_all(answers.answers(), &first)
}
