//! `parlour solve scrabble`.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use parlour_coach::scrabble::{Play, Solution, solve};
use serde_json::{Value, json};

use crate::commands::Answer;
use crate::commands::scrabble_args::{PositionArgs, Report, play_json};
use crate::output::columns;

const EXAMPLES: &str = "\
An endgame has two players and an empty bag. Its value is the mover's points less the other's from
there on, and going out gains twice the other rack. `parlour hint scrabble --help` describes CGP.

Examples:
  parlour solve scrabble --seconds 60 --json < endgames.txt

Standard input has a position to a line. One that is no endgame gets a message; the others are still
solved, and it then exits 2.";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// Give the best line so far if a position is not proven in this time
    #[arg(long, value_name = "N", default_value = "10", value_parser = seconds)]
    seconds: Duration,
    #[command(flatten)]
    positions: PositionArgs,
}

fn seconds(text: &str) -> Result<Duration> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.context("give a number of seconds, such as 10 or 0.5")
}

pub(super) fn run(args: &Args) -> Result<Answer> {
    args.positions.answer_each(|lexicon, position| {
        let (stop, (searching, ended)) = (&AtomicBool::new(false), mpsc::channel::<()>());
        thread::scope(|scope| {
            scope.spawn(move || {
                // Whether the time is up or the search has ended, there is no more to do.
                let _ = ended.recv_timeout(args.seconds);
                stop.store(true, Relaxed);
            });
            let _searching = searching;
            Ok(solve(lexicon, position, stop)?)
        })
    })?;
    Ok(Answer::Yes)
}

impl Report for Solution {
    fn json(&self) -> Value {
        let line = Vec::from_iter(self.line.iter().map(play_json));
        json!({ "value": self.value, "proven": self.proven, "line": line })
    }

    fn text(&self) -> String {
        let value = self.value;
        let verdict = if self.proven {
            format!("Proven: with best play the endgame is worth {value:+} to the mover.")
        } else {
            format!(
                "Not proven in time. The best line so far is worth about {value:+} to the mover."
            )
        };
        let row = |(side, play): (&&str, &Play)| {
            vec![side.to_string(), play.to_string(), play.score.to_string()]
        };
        let mut rows = Vec::from_iter(["Mover", "Other"].iter().cycle().zip(&self.line).map(row));
        let scored = self.line.iter().rfold(0, |later, play| play.score - later);
        let for_racks = value - scored;
        if self.proven && for_racks != 0 {
            let side = if for_racks > 0 { "Mover" } else { "Other" };
            rows.push(vec![side.into(), "The tiles left over".into(), for_racks.abs().to_string()]);
        }
        format!("{verdict}\n{}", columns(&rows, 2))
    }
}
