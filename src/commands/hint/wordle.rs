//! `parlour hint wordle`.

use std::ffi::OsString;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result, bail, ensure};
use parlour_coach::wordle::{Position, PositionError};
use parlour_games::wordle::{GUESSES, LENGTHS, Mark, Row, USUAL_LENGTH};
use parlour_games::{Alphabet, Word};
use parlour_play::wordle::coach::{advice_text, lists, widened, words_text};
use serde_json::json;

use crate::commands::Answer;
use crate::commands::wordle_lists::{ListArgs, Misfits, ModeArgs};
use crate::output::{say, say_json, tell};

/// The words left are printed when there are no more than this.
const LISTED_MOST: usize = 20;

const EXAMPLES: &str = "\
Marks are g for green, y for yellow and - for grey. Grey can also be written as . or b or x, and the
coloured squares of a shared result work too.

Examples:
  parlour hint wordle                          A first guess
  parlour hint wordle crane=--y-g
  parlour hint wordle --hard slate --y-g abide y---g

Exits 1 if no word fits the marks.";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Each guess so far with its marks, such as crane=--y-g
    #[arg(value_name = "WORD=MARKS")]
    rows: Vec<String>,
    #[command(flatten)]
    mode: ModeArgs,
    /// The length of the word, before any guess [default: 5]
    #[arg(long, conflicts_with = "rows", value_parser = clap::value_parser!(u8).range(4..=8))]
    length: Option<u8>,
    #[command(flatten)]
    lists: ListArgs,
    /// Print a JSON object, with all the words that are left
    #[arg(long)]
    json: bool,
}

/// Rewrites this command's marks that start with a dash, which would be taken for options.
pub(crate) fn shield_marks(arguments: &mut [OsString]) {
    let start = arguments.windows(2).position(|pair| pair[0] == "hint" && pair[1] == "wordle");
    let is_marks = |text: &&str| {
        let is_sign = |sign| "-gyGY".contains(sign);
        text.starts_with('-') && LENGTHS.contains(&text.len()) && text.chars().all(is_sign)
    };
    for argument in arguments.iter_mut().skip(start.unwrap_or(usize::MAX)) {
        if let Some(marks) = argument.to_str().filter(is_marks) {
            *argument = marks.replace('-', ".").into();
        }
    }
}

pub(crate) fn run(args: &Args) -> Result<Answer> {
    let rows = parse_rows(&args.rows.join(" "))?;
    let length = rows.first().map(|row| row.word.len()).or(args.length.map(usize::from));
    let length = length.unwrap_or(USUAL_LENGTH);
    let (answers, guesses) =
        (args.lists.answers(Some(length), Misfits::PassOver)?, args.lists.guesses(length)?);

    let usual = lists(answers, guesses)?;
    let wider = if args.lists.has_own_answers() { None } else { widened(&usual, &rows) };
    match Position::new(wider.as_ref().unwrap_or(&usual), args.mode.mode(), &rows) {
        Ok(position) => {
            if wider.is_some() {
                tell(
                    "No familiar word fits these marks, so every word that can be guessed is counted.",
                );
            }
            print(args, &position, rows.last().is_some_and(Row::is_solved))?;
            Ok(Answer::Yes)
        }
        Err(none_fit @ PositionError::NoneFit(_)) => {
            tell(none_fit);
            if args.json {
                say_json(&json!({
                    "fitting": 0,
                    "words": [],
                    "guess": null,
                    "proven": false,
                    "mean_guesses": null,
                }))?;
            }
            Ok(Answer::No)
        }
        Err(error) => Err(error.into()),
    }
}

fn print(args: &Args, position: &Position, is_solved: bool) -> Result<()> {
    let advice = if is_solved { None } else { position.advise(&AtomicBool::new(false)) };
    let words: Vec<String> = position.words().map(Word::to_string).collect();
    let outlook = advice.as_ref().and_then(|advice| advice.outlook);
    if args.json {
        return Ok(say_json(&json!({
            "fitting": position.count(),
            "words": words,
            "guess": advice.as_ref().map(|advice| &advice.guess),
            "proven": advice.as_ref().is_some_and(|advice| advice.proven),
            "mean_guesses": outlook.map(|outlook| outlook.guesses),
        }))?);
    }
    let count = words_text(position.count());
    say(match words.len() {
        1..=LISTED_MOST => format!("{count} left: {}", words.join(" ")),
        _ => format!("{count} left."),
    })?;
    say(match &advice {
        Some(advice) => advice_text(advice),
        None if is_solved => "The word has been found.".to_owned(),
        None if position.guesses_left() == 0 => "All six guesses are spent.".to_owned(),
        None => "The coach has no guess to offer.".to_owned(),
    })?;
    if let Some(outlook) = outlook {
        say(format_args!("Guesses still to make, on average: {:.2}.", outlook.guesses))?;
        if outlook.risk > 0.0 {
            say(format_args!("Chance of losing: {:.1}%.", outlook.risk * 100.0))?;
        }
    }
    Ok(())
}

fn parse_rows(text: &str) -> Result<Vec<Row>> {
    let is_gap = |c: char| c.is_whitespace() || "=:,".contains(c);
    let mut pieces = text.split(is_gap).filter(|piece| !piece.is_empty());
    let mut rows = Vec::new();
    while let Some(guess) = pieces.next() {
        let word =
            Alphabet::of(guess).word(guess).with_context(|| format!("{guess:?} is not a guess"))?;
        let marks = pieces.next();
        let marks =
            marks.with_context(|| format!("{word} has no marks; write a row as crane=--y-g"))?;
        // A square may be followed by the selector that makes it an emoji.
        let signs = marks.chars().filter(|&sign| sign != '\u{fe0f}');
        let marks = signs.map(|sign| parse_mark(&word, sign)).collect::<Result<_>>()?;
        rows.push(Row { word, marks });
    }
    ensure!(rows.len() <= GUESSES, "a game has at most {GUESSES} guesses, not {}", rows.len());
    Ok(rows)
}

fn parse_mark(word: &Word, sign: char) -> Result<Mark> {
    Ok(match sign.to_ascii_lowercase() {
        'g' | '🟩' | '🟧' => Mark::Green,
        'y' | '🟨' | '🟦' => Mark::Yellow,
        '-' | '.' | '_' | 'b' | 'x' | '⬜' | '⬛' => Mark::Grey,
        _ => bail!(
            "{sign:?} after {word} is not a mark; write g for green, y for yellow, - for grey"
        ),
    })
}
