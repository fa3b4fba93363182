//! What `hint scrabble` and `solve scrabble` share: the positions, the words, and a play's JSON.

use std::io;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use parlour_coach::scrabble::{Action, Lexicon, Play, Position};
use parlour_games::GameKind;
use parlour_words::{dictionary, is_kept_out};
use serde_json::{Value, json};

use crate::input::read_line;
use crate::output::{say, say_json, tell};
use crate::own_words::ListArgs;

#[derive(Debug, clap::Args)]
pub(super) struct PositionArgs {
    /// The board, the racks, the scores and the scoreless turns [default: read standard input]
    #[arg(value_name = "CGP")]
    position: Vec<String>,
    /// Play the words in this file, not the dictionary's
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
    /// Print a line of JSON for each position
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    list_args: ListArgs,
}

/// The answer for a position.
pub(super) trait Report {
    fn json(&self) -> Value;
    fn text(&self) -> String;
}

impl PositionArgs {
    /// Prints the answer for each position. One that has none gets a message, and the rest go on.
    pub(super) fn answer_each<R: Report>(
        &self,
        answer: impl Fn(&Lexicon, &Position) -> Result<R>,
    ) -> Result<()> {
        let print =
            |report: R| if self.json { say_json(&report.json()) } else { say(report.text()) };
        if !self.position.is_empty() {
            let position = self.position.join(" ").parse()?;
            return Ok(print(answer(&self.lexicon()?, &position)?)?);
        }
        let (lexicon, mut input, mut all, mut refused) =
            (self.lexicon()?, io::stdin().lock(), 0, 0);
        for number in 1_u64.. {
            let Some(line) = read_line(&mut input).context("cannot read standard input")? else {
                break;
            };
            if line.text.is_empty() {
                continue;
            }
            if all > 0 && !self.json {
                say("")?;
            }
            all += 1;
            let position = line.text.parse().map_err(anyhow::Error::from);
            match position.and_then(|position| answer(&lexicon, &position)) {
                Ok(report) => print(report)?,
                Err(error) => {
                    tell(format_args!("line {number}: {error:#}"));
                    refused += 1;
                }
            }
        }
        ensure!(refused == 0, "{refused} of {all} positions could not be answered");
        Ok(())
    }

    fn lexicon(&self) -> Result<Lexicon> {
        let Some(list) = self.list_args.read_if_given(self.words.as_deref(), GameKind::Scrabble)?
        else {
            return Ok(Lexicon::new(dictionary::words().filter(|word| !is_kept_out(word))));
        };
        let words = list.words().filter_map(|word| list.alphabet().word(word).ok());
        let words: Vec<String> =
            words.map(String::from).filter(|word| !is_kept_out(word)).collect();
        Ok(Lexicon::new(words.iter().map(String::as_str)))
    }
}

/// As GCG has them, an exchange is `-` and its tiles, and a pass is `-` alone. Neither has a position.
pub(super) fn play_json(play: &Play) -> Value {
    let (kind, position, word) = match &play.action {
        Action::Place(placement) => {
            let text = placement.to_string();
            let tiles = text.rsplit(' ').next().unwrap_or_default();
            ("place", Some(placement.position()), tiles.to_owned())
        }
        Action::Exchange(tiles) => ("exchange", None, format!("-{tiles}")),
        Action::Pass => ("pass", None, "-".to_owned()),
    };
    json!({
        "kind": kind,
        "position": position,
        "word": word,
        "main_word": Some(&play.word).filter(|word| !word.is_empty()),
        "score": play.score,
        "leave": play.leave,
        "equity": (f64::from(play.equity) * 100.0).round() / 100.0,
    })
}
