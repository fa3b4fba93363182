//! `parlour hint connect-four`.

use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result};
use parlour_games::connect_four::{Column, Side};
use parlour_play::connect_four::{Reason, explain};
use serde_json::json;

use crate::commands::Answer;
use crate::commands::connect_four_args::{SolverArgs, unfinished};
use crate::output::{columns, say, say_json};

const EXAMPLES: &str = "\
\"Win in 3\" counts the winner's own moves, the winning one included.

Examples:
  parlour hint connect-four            The first move
  parlour hint connect-four 4453";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The columns played so far, 1 to 7, or - for none
    #[arg(value_name = "MOVES")]
    moves: Vec<String>,
    #[command(flatten)]
    solver: SolverArgs,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> Result<Answer> {
    let moves = unfinished(&args.moves.join(" "))?;
    let scores = args.solver.solver().columns(moves.board(), &AtomicBool::new(false))?;
    let best = scores.best();
    let advice = scores.advised().and_then(|column| Some((column, scores.forecast(column)?)));
    let (column, forecast) = advice.context("no column can be played")?;
    let (side, names) = match moves.board().to_move() {
        Side::First => ("first", ["the first player", "the second player"]),
        Side::Second => ("second", ["the second player", "the first player"]),
    };
    let reason = Reason::for_best(moves.board(), column, &scores);
    let reason = reason.map(|reason| explain(reason, Some(forecast), names));
    let forecast_of = |column| scores.forecast(column).map(|forecast| forecast.to_string());

    if args.json {
        say_json(&json!({
            "moves": moves.digits(),
            "to_move": side,
            "column": column,
            "best": best,
            "forecast": forecast.to_string(),
            "reason": reason,
            "scores": Column::ALL.map(|column| scores.score(column).map(|score| score.get())),
            "forecasts": Column::ALL.map(forecast_of),
        }))?;
    } else {
        let row = |column: Column| {
            let mark = if best.contains(&column) { "best" } else { "" };
            let forecast = forecast_of(column).unwrap_or_else(|| "full".to_owned());
            vec![format!("Column {column}"), forecast, mark.to_owned()]
        };
        say(format_args!("The {side} player should play column {column}: {forecast}."))?;
        reason.map(say).transpose()?;
        say(columns(&Column::ALL.map(row), 3))?;
    }
    Ok(Answer::Yes)
}
