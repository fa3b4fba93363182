//! What `solve connect-four` and `hint connect-four` share: the solver's options, and reading a position.

use std::num::NonZero;

use anyhow::{Context, Result, bail};
use parlour_coach::connect_four::{Options, Solver};
use parlour_games::connect_four::Moves;

/// No move string is longer, even with a separator after each move.
const QUOTED_MOST: usize = 84;

#[derive(Debug, clap::Args)]
pub(crate) struct SolverArgs {
    /// Search every position, even one that the opening book has
    #[arg(long)]
    no_book: bool,
    /// How many threads to search with [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// The most memory for positions already searched, in MiB [default: 64]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(2..))]
    table_mib: Option<u16>,
}

impl SolverArgs {
    pub(crate) fn solver(&self) -> Solver {
        let usual = Options::default();
        Solver::new(Options {
            book: usual.book.filter(|_| !self.no_book),
            threads: self.threads.and_then(|n| NonZero::new(n.into())).unwrap_or(usual.threads),
            table_bytes: self
                .table_mib
                .map_or(usual.table_bytes, |n| usize::from(n).saturating_mul(1 << 20)),
            ..usual
        })
    }
}

/// Reads the moves of a game that is still going on.
pub(crate) fn unfinished(text: &str) -> Result<Moves> {
    let read = || {
        let moves: Moves = text.parse()?;
        if moves.board().is_over() {
            let how = if moves.board().winner().is_some() { "wins" } else { "fills the board" };
            bail!("move {} {how}, so the game is over.", moves.len());
        }
        Ok(moves)
    };
    read().with_context(|| text.chars().take(QUOTED_MOST).collect::<String>())
}
