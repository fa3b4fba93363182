//! Proves the best first word of Wordle's built-in five-letter lists, in each mode.

use std::fs;
use std::num::NonZero;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;
use parlour_coach::wordle::{Lists, Mode, Progress, ProvenOpener, Solution, Solver};
use parlour_games::Word;
use parlour_games::wordle::USUAL_LENGTH;
use parlour_words::wordle;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../crates/coach/data/wordle-openers.txt");

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// Prove again what the file already has for these lists
    #[arg(long)]
    again: bool,
    /// How many threads to use [default: one for each core]
    #[arg(long)]
    threads: Option<NonZero<usize>>,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    ensure!(wordle::HAS_MORE_GUESSES, "this build lacks some guesses; see docs/dictionary.md");
    let words =
        |list: &[&str]| list.iter().map(|word| word.parse()).collect::<Result<Vec<Word>, _>>();
    let lists =
        Lists::new(words(wordle::answers(USUAL_LENGTH))?, words(&wordle::allowed(USUAL_LENGTH))?)?;
    let text = fs::read_to_string(FILE).with_context(|| format!("cannot read {FILE}"))?;
    let mut openers = Mode::ALL.map(|mode| ProvenOpener::find(&text, &lists, mode));
    for (index, mode) in Mode::ALL.into_iter().enumerate() {
        if args.again || openers[index].is_none() {
            openers[index] = prove(args, &lists, mode);
        }
        match &openers[index] {
            Some(best) => println!("{}: {} takes {} guesses", mode.key(), best.word, best.total),
            None => println!("{}: every first word can lose", mode.key()),
        }
        let lines: String = openers.iter().flatten().map(|best| format!("{best}\n")).collect();
        fs::write(FILE, lines).with_context(|| format!("cannot write {FILE}"))?;
    }
    Ok(())
}

fn prove(args: &Args, lists: &Lists, mode: Mode) -> Option<ProvenOpener> {
    let usual = Solver::new(lists);
    let solver = Solver { mode, threads: args.threads.unwrap_or(usual.threads), ..usual };
    let (bar, progress) = (ProgressBar::new(lists.guesses().len() as u64), Progress::default());
    let show = |_| bar.set_position(progress.settled() as u64);
    let best = solver.best_opener(&[], &AtomicBool::new(false), &progress, &show);
    bar.finish_and_clear();
    let (Some(word), Solution::Total(total)) = best else { return None };
    Some(ProvenOpener { lists: lists.fingerprint(), mode, word, total })
}
