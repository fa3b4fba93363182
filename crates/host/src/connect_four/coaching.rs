//! What the coach tells a player: a hint, and each column's forecast.

use parlour_games::connect_four::{Board, Column, Refusal};
use parlour_games::round::{Event, Refused};

use super::{ColumnScores, Forecast, Played, Table};
use crate::Host;

/// The answer to a request for a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// The best column is not yet certain.
    Thinking,
    /// The best column, and where it leads.
    Play(Column, Forecast),
}

/// What the player has asked of the coach.
#[derive(Default)]
pub(super) struct Asked {
    hint: Option<Board>,
    forecasts: bool,
    pub review: bool,
}

impl Asked {
    /// A hint is for one position, and a review for a finished game.
    pub(super) fn forget_stale(&mut self, board: Board) {
        self.hint.take_if(|hinted| *hinted != board);
        self.review &= board.is_over();
    }

    pub(super) fn needs_columns(&self) -> bool {
        self.forecasts || self.hint.is_some()
    }
}

impl Table {
    /// Asks for the best move, which makes the round practice. [`advice`](Self::advice) has it.
    pub fn ask_for_hint(&mut self, host: &mut Host) -> Played {
        if self.is_computers_turn() {
            return Err(Refused::Rule(Refusal::OutOfTurn).into());
        }
        if self.asked.hint.is_none() {
            self.append(host, Event::Hint)?;
            self.asked.hint = Some(self.board());
            self.think(host);
        }
        Ok(())
    }

    /// The hint for this position, if one was asked for.
    pub fn advice(&self) -> Option<Advice> {
        let scores = self.analyst.columns(self.asked.hint?);
        let best = scores.best().first().and_then(|&best| Some((best, scores.forecast(best)?)));
        Some(best.map_or(Advice::Thinking, |(column, forecast)| Advice::Play(column, forecast)))
    }

    /// Blocks until the hint that was asked for is known.
    pub fn await_advice(&mut self, host: &mut Host) -> Option<Advice> {
        if self.advice()? == Advice::Thinking {
            // Without the pondering that would follow it, which may take far longer.
            self.analyst.analyse(self.board());
            self.analyst.wait();
            self.think(host);
        }
        self.advice()
    }

    /// Whether each column's forecast is shown. A new game starts without them, and so ranked.
    pub fn shows_forecasts(&self) -> bool {
        self.asked.forecasts
    }

    /// Shows or hides the forecasts. Showing them makes the round practice.
    pub fn show_forecasts(&mut self, host: &mut Host, show: bool) -> Played {
        if show && !self.asked.forecasts && !self.session.is_over() {
            self.append(host, Event::Hint)?;
        }
        self.asked.forecasts = show;
        self.think(host);
        Ok(())
    }

    /// What is known so far of each column, while forecasts are shown and a person is to move.
    pub fn forecasts(&self) -> Option<ColumnScores> {
        let shown = self.asked.forecasts && !self.session.is_over() && !self.is_computers_turn();
        shown.then(|| self.analyst.columns(self.board()))
    }
}
