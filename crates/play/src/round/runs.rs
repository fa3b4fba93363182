//! How a match deals a word list as a run, in any word game.

use parlour_games::GameKind;

use super::action::Refusal;
use super::adapter::{Adapter, Deal};
use super::session::Session;
use crate::host::Host;
use crate::learning::{Pick, Run, RunKind, Step};

/// The round that `start` calls for, as the next of a run where it is from a list.
pub(super) fn deal<A: Adapter>(
    host: &mut Host,
    game: GameKind,
    start: A::Start,
    kind: Option<RunKind>,
) -> Result<(Deal<A::Rules>, A), Refusal> {
    let start = if kind.is_some() { A::alone(start) } else { start };
    let pick = match A::list_in(host, &start) {
        Some((player, list)) => host.next_in_run((player, game, list), kind)?,
        None => None,
    };
    if pick.is_none() && kind == Some(RunKind::Misses) {
        return Err("Misses are practised by one player, from a word list that is kept.".into());
    }
    let Some(Pick { step, row, draw }) = pick else { return A::deal(host, start) };
    let (deal, adapter) = A::deal(host, A::at_row(start, row))?;
    Ok((Deal { occasion: Some(step.occasion(row)), draw, ..deal }, adapter))
}

impl<A: Adapter> Session<A> {
    /// The round's place in a run, if it is in one.
    pub fn step(&self) -> Option<Step> {
        Step::of(self.round().header())
    }

    /// How that run stands. It is read from the store, so ask when something has happened.
    pub fn run(&self, host: &Host) -> Option<Run> {
        host.run_at(&self.record(), self.is_over())
    }
}
