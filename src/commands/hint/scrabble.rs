//! `parlour hint scrabble`.

use std::sync::atomic::AtomicBool;

use anyhow::{Result, ensure};
use parlour_coach::scrabble::{Basis, Order, Play, advise, plays};
use serde_json::{Value, json};

use crate::commands::Answer;
use crate::commands::scrabble_args::{PositionArgs, Report, play_json};
use crate::output::columns;

/// A closer look at more plays than this would be too thin for each.
const MOST_REFINED: usize = 50;

const EXAMPLES: &str = "\
A position is in CGP: the board from row 1, with a number for empty squares and a small letter for a
blank; the racks, the mover's first, with ? for a blank; their scores; and the scoreless turns.
Equity is the score and the worth of the tiles kept.

Examples:
  parlour hint scrabble 15/15/15/15/15/15/15/3JETON7/15/15/15/15/15/15/15 AENOOTZ/ 0/40 0
  parlour hint scrabble --by score --top 0 --json < positions.txt

Standard input has a position to a line. One that is impossible gets a message; the others are still
answered, and it then exits 2.";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// How many plays to list, or 0 for all
    #[arg(long, value_name = "N", default_value_t = 10)]
    top: usize,
    /// What to list them by. By score, there are no exchanges and no pass
    #[arg(long, value_enum, default_value_t = By::Equity)]
    by: By,
    /// Take about a second to play on from each, or to search an endgame
    #[arg(long, conflicts_with = "by")]
    simulate: bool,
    #[command(flatten)]
    positions: PositionArgs,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum By {
    Equity,
    Score,
}

struct Hint {
    plays: Vec<Play>,
    basis: Basis,
}

pub(super) fn run(args: &Args) -> Result<Answer> {
    let may_refine = (1..=MOST_REFINED).contains(&args.top);
    ensure!(may_refine || !args.simulate, "--simulate needs --top from 1 to {MOST_REFINED}");
    let most = if args.top == 0 { usize::MAX } else { args.top };
    let order = match args.by {
        By::Equity => Order::Equity,
        By::Score => Order::Score,
    };
    args.positions.answer_each(|lexicon, position| {
        let mut hint = Hint { plays: plays(lexicon, position, order, most), basis: Basis::Equity };
        if args.simulate {
            advise(lexicon, position, None, most, &AtomicBool::new(false), |advice| {
                hint = Hint { plays: advice.plays, basis: advice.basis };
            });
        }
        Ok(hint)
    })?;
    Ok(Answer::Yes)
}

impl Report for Hint {
    fn json(&self) -> Value {
        let basis = match self.basis {
            Basis::Equity => "equity",
            Basis::Simulated => "simulated",
            Basis::Searched => "searched",
            Basis::Proven => "proven",
        };
        json!({ "plays": Vec::from_iter(self.plays.iter().map(play_json)), "basis": basis })
    }

    fn text(&self) -> String {
        if self.plays.is_empty() {
            return "No word can be played.".to_owned();
        }
        let worth = match self.basis {
            Basis::Equity => "Equity",
            Basis::Simulated => "Simulated",
            Basis::Searched => "Estimate",
            Basis::Proven => "Proven",
        };
        let row = |play: &Play| {
            let Play { leave, score, equity, .. } = play;
            vec![play.to_string(), leave.to_string(), score.to_string(), format!("{equity:.1}")]
        };
        let heading = ["Play", "Keeps", "Score", worth].map(String::from).to_vec();
        columns(&Vec::from_iter([heading].into_iter().chain(self.plays.iter().map(row))), 2)
    }
}
