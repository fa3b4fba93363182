//! `parlour solve wordle`.

mod progress;
mod trials;

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

use anyhow::{Result, ensure};
use parlour_coach::wordle::{Lists, Mode, Solution, Solver};
use parlour_games::{Alphabet, Word};
use serde_json::json;

use self::progress::ProgressReporter;
use self::trials::TrialFile;
use crate::commands::Answer;
use crate::commands::wordle_lists::{ListArgs, Misfits, ModeArgs};
use crate::output::{say, say_json};

const EXAMPLES: &str = "\
Examples:
  parlour solve wordle --first slate
  parlour solve wordle --first salet --hard --answers answers.txt --guesses guesses.txt --json
  parlour solve wordle --resume tried.txt      Find the best first word, which takes minutes

Exits 1 if no strategy finds every answer within six guesses.";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The first guess, of 4 to 8 letters [default: find the best]
    #[arg(long, value_name = "WORD", value_parser = |text: &str| Alphabet::of(text).word(text))]
    first: Option<Word>,
    /// The length of the words [default: that of the answers, or 5]
    #[arg(long, conflicts_with = "first", value_parser = clap::value_parser!(u8).range(4..=8))]
    length: Option<u8>,
    #[command(flatten)]
    mode: ModeArgs,
    #[command(flatten)]
    lists: ListArgs,
    /// Note each first word that is settled in this file, and skip those that it already has
    #[arg(long, value_name = "FILE", conflicts_with = "first")]
    resume: Option<PathBuf>,
    /// How many threads to search with [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> Result<Answer> {
    let length = args.first.as_ref().map(|first| first.len()).or(args.length.map(usize::from));
    let answers = args.lists.answers(length, Misfits::Refuse)?;
    let guesses = args.lists.guesses(answers.first().map_or(0, |answer| answer.len()))?;
    let lists = Lists::new(answers, guesses)?;
    let mut solver = Solver { mode: args.mode.mode(), ..Solver::new(&lists) };
    solver.threads =
        args.threads.and_then(|n| NonZeroUsize::new(n.into())).unwrap_or(solver.threads);

    let start = Instant::now();
    let (first, solution) = match &args.first {
        Some(first) => (Some(first.clone()), solve_from(&solver, first)?),
        None => best_opener(&solver, args)?,
    };
    let total = match solution {
        Solution::Total(total) => Some(total),
        Solution::Impossible | Solution::Stopped => None,
    };
    let answers = lists.answers().len();
    if args.json {
        say_json(&json!({
            "first": first,
            "hard": solver.mode != Mode::Normal,
            "ultra": solver.mode == Mode::Ultra,
            "answers": answers,
            "guesses": lists.guesses().len(),
            "total": total,
            "mean_guesses": total.map(|total| total as f64 / answers as f64),
            "proven": solution != Solution::Stopped,
            "seconds": start.elapsed().as_secs_f64(),
        }))?;
    } else {
        say(sentence(args, first, total, answers))?;
    }
    Ok(total.is_some().into())
}

fn solve_from(solver: &Solver, first: &Word) -> Result<Solution> {
    let lists = solver.lists;
    ensure!(lists.guesses().contains(first), "{first} is not among the words that can be guessed");
    let reporter = ProgressReporter::answers(lists.answers().len());
    Ok(reporter.during(|progress| solver.solve(first, &AtomicBool::new(false), progress))?)
}

fn best_opener(solver: &Solver, args: &Args) -> Result<(Option<Word>, Solution)> {
    let opened = args.resume.as_deref().map(|path| TrialFile::open(path, solver));
    let (file, earlier) = opened.transpose()?.unzip();
    let earlier = earlier.unwrap_or_default();
    let (reporter, stop) =
        (ProgressReporter::first_words(solver.lists.guesses().len()), AtomicBool::new(false));
    earlier.iter().for_each(|trial| reporter.note(trial));
    let best = reporter.during(|progress| {
        solver.best_opener(&earlier, &stop, progress, &|trial| {
            reporter.note(&trial);
            if file.as_ref().is_some_and(|file| !file.add(&trial)) {
                stop.store(true, Relaxed);
            }
        })
    });
    file.map(TrialFile::close).transpose()?;
    Ok(best)
}

fn sentence(args: &Args, first: Option<Word>, total: Option<u64>, answers: usize) -> String {
    let mode = match args.mode.mode() {
        Mode::Normal => "",
        Mode::Hard => " in hard mode",
        Mode::Ultra => " in ultra hard mode",
    };
    let game = format!("{} first{mode}", first.map_or("any word".to_owned(), |w| w.to_string()));
    let Some(total) = total else {
        return format!("With {game}, no strategy finds all {answers} answers within six guesses.");
    };
    let mean = total as f64 / answers as f64;
    let rival = if args.first.is_some() { "strategy" } else { "strategy and no other first word" };
    format!(
        "{total} guesses find all {answers} answers with {game}, {mean:.4} on average. \
         It is proven that no {rival} takes fewer."
    )
}
