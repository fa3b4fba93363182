//! `parlour solve wordle`.

use std::num::NonZeroUsize;
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use indicatif::{HumanCount, ProgressBar};
use parlour_coach::wordle::{Lists, Progress, Solution, Solver};
use parlour_games::{Alphabet, Word};
use serde_json::json;

use crate::commands::Answer;
use crate::commands::wordle_lists::{ListArgs, Misfits};
use crate::output::{say, say_json, tell};

/// How often a terminal's progress line is redrawn.
const REDRAW: Duration = Duration::from_millis(500);
/// How many redraws pass between the lines that a log gets instead.
const REDRAWS_PER_LINE: usize = 10;

const EXAMPLES: &str = "\
Examples:
  parlour solve wordle --first slate
  parlour solve wordle --first salet --hard --answers answers.txt --guesses guesses.txt --json

Exits 1 if no strategy finds every answer within six guesses.";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The first guess, of 4 to 8 letters
    #[arg(long, value_name = "WORD", value_parser = |text: &str| Alphabet::of(text).word(text))]
    first: Word,
    /// Hard mode: every guess must use all that has been revealed
    #[arg(long)]
    hard: bool,
    #[command(flatten)]
    lists: ListArgs,
    /// How many threads to search with [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> Result<Answer> {
    let (first, length) = (&args.first, args.first.len());
    let lists =
        Lists::new(args.lists.answers(length, Misfits::Refuse)?, args.lists.guesses(length)?)?;
    ensure!(lists.guesses().contains(first), "{first} is not among the words that can be guessed");
    let mut solver = Solver { hard: args.hard, ..Solver::new(&lists) };
    solver.threads =
        args.threads.and_then(|n| NonZeroUsize::new(n.into())).unwrap_or(solver.threads);

    let (answers, progress, start) = (lists.answers().len(), &Progress::default(), Instant::now());
    let solution = thread::scope(|scope| {
        let (_searching, ended) = mpsc::channel();
        scope.spawn(move || show_progress(progress, answers, &ended));
        solver.solve(first, &AtomicBool::new(false), progress)
    })?;
    let total = match solution {
        Solution::Total(total) => Some(total),
        Solution::Impossible | Solution::Stopped => None,
    };
    let mean = total.map(|total| total as f64 / answers as f64);

    if args.json {
        say_json(&json!({
            "first": first,
            "hard": args.hard,
            "answers": answers,
            "guesses": lists.guesses().len(),
            "total": total,
            "mean_guesses": mean,
            "proven": solution != Solution::Stopped,
            "seconds": start.elapsed().as_secs_f64(),
        }))?;
    } else {
        let game = format!("{first} first{}", if args.hard { " in hard mode" } else { "" });
        say(match total.zip(mean) {
            Some((total, mean)) => format!(
                "{total} guesses find all {answers} answers with {game}, {mean:.4} on average. \
                 It is proven that no strategy takes fewer."
            ),
            None => {
                format!("With {game}, no strategy finds all {answers} answers within six guesses.")
            }
        })?;
    }
    Ok(total.is_some().into())
}

/// Reports on standard error until the search ends. A quick search shows nothing.
fn show_progress(progress: &Progress, answers: usize, ended: &Receiver<()>) {
    let line = ProgressBar::new_spinner();
    let is_running = |_: &usize| ended.recv_timeout(REDRAW) == Err(RecvTimeoutError::Timeout);
    for redraws in (1..).take_while(is_running) {
        let (settled, millions) = (progress.settled(), HumanCount(progress.marks() / 1_000_000));
        let news = format!("{settled} of {answers} answers settled, {millions} million marks read");
        if !line.is_hidden() {
            line.set_message(news);
            line.tick();
        } else if redraws % REDRAWS_PER_LINE == 0 {
            tell(news);
        }
    }
    line.finish_and_clear();
}
