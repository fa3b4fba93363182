//! `parlour hint hangman`.

use std::collections::BTreeSet;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use parlour_games::hangman::{Clue, QUIZ_CHANCES, Slot};
use parlour_games::{Alphabet, GameKind, Letter};
use parlour_play::hangman::{Basis, advice_for, explain};
use serde_json::json;

use crate::commands::Answer;
use crate::output::{say, say_json, tell};
use crate::own_words::ListArgs;

const EXAMPLES: &str = "\
Examples:
  parlour hint hangman A__L__A__O_ --missed X --chances 4
  parlour hint hangman '__E _A_'

Exits 1 where no word fits.";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// What shows, with _ or ? for each empty box
    pattern: String,
    /// The letters that are not in it
    #[arg(long, value_name = "LETTERS", default_value = "", hide_default_value = true)]
    missed: String,
    /// How many more misses lose [default: six, less the letters missed]
    #[arg(long, value_name = "N")]
    chances: Option<NonZeroUsize>,
    /// Choose among the words in this file, not the dictionary's
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
    /// Print JSON: letter, odds, fitting, holding, proven
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    list_args: ListArgs,
}

pub(super) fn run(args: &Args) -> Result<Answer> {
    let own = args.list_args.read_if_given(args.words.as_deref(), GameKind::Hangman)?;
    let clue = clue(args, &own.as_ref().map(|own| own.alphabet().clone()).unwrap_or_default())?;
    let advice = advice_for(&clue, own.as_ref()).filter(|advice| advice.basis != Basis::NoWordFits);
    if args.json {
        let (fitting, holding, proven) = match advice.map(|advice| advice.basis) {
            Some(Basis::Word { fitting, holding, proven }) => {
                (Some(fitting), Some(holding), proven)
            }
            Some(_) => (None, None, false),
            None => (Some(0), Some(0), false),
        };
        say_json(&json!({
            "letter": advice.map(|advice| advice.letter),
            "odds": advice.and_then(|advice| advice.odds()),
            "fitting": fitting,
            "holding": holding,
            "proven": proven,
        }))?;
    }
    match advice {
        None if args.missed.is_empty() => tell(format_args!("No word fits {}.", args.pattern)),
        None => tell(format_args!("No word fits {} with those letters missed.", args.pattern)),
        Some(advice) if !args.json => say(explain(&advice))?,
        Some(_) => {}
    }
    Ok(advice.is_some().into())
}

/// Takes out the spaces of a pattern that has one after every box, as `play` prints it.
fn closed_up(slots: Vec<Slot>) -> Vec<Slot> {
    let is_spaced = slots.iter().skip(1).step_by(2).all(|&slot| slot == Slot::Sign(' '));
    slots.into_iter().step_by(if is_spaced { 2 } else { 1 }).collect()
}

fn clue(args: &Args, alphabet: &Alphabet) -> Result<Clue> {
    let slots = closed_up(Slot::read_pattern(&alphabet.fold(&args.pattern)));
    if !slots.contains(&Slot::Hidden) {
        bail!("the pattern {:?} has no empty box; write each as _", args.pattern);
    }
    let missed = alphabet.word(&args.missed.replace([',', ' '], "")).context("in --missed")?;
    let absent: BTreeSet<Letter> = missed.iter().copied().collect();
    let usual = QUIZ_CHANCES.saturating_sub(absent.len()).max(1);
    let clue = Clue { slots, absent, chances: args.chances.map_or(usual, NonZeroUsize::get) };
    if let Some(letter) = clue.shown().find(|letter| clue.absent.contains(letter)) {
        bail!("{letter} is both in the pattern and among the letters missed");
    }
    Ok(clue)
}
