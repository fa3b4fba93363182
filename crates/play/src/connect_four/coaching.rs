//! What the coach tells a player: a hint, each column's forecast, and what decided a game.

use parlour_coach::connect_four::{ColumnScores, Forecast, Review};
use parlour_games::connect_four::Column;

use super::adapter::Session;
use super::search::Found;

/// The answer to a request for a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// The best column is not yet certain.
    Thinking,
    /// The best column, and where it leads.
    Play(Column, Forecast),
}

/// The number of the last mistake, after which the result never changed. There is none until every
/// later move is known.
pub fn deciding_move(review: &Review) -> Option<usize> {
    let latest_first = review.moves.iter().enumerate().rev();
    let mut known = latest_first.take_while(|(_, reviewed)| reviewed.is_complete());
    known.find_map(|(index, reviewed)| reviewed.mistake.and(Some(index + 1)))
}

impl Session {
    /// What is known so far of each column.
    pub(super) fn columns(&self) -> ColumnScores {
        match self.adapter.solver.latest() {
            Some(Found::Columns(scores)) => *scores,
            _ => ColumnScores::unsearched(self.board()),
        }
    }

    /// The hint for this position, if one was asked for.
    pub fn advice(&self) -> Option<Advice> {
        let scores = (self.hints > 0).then(|| self.columns())?;
        let best = scores.best().first().and_then(|&best| Some((best, scores.forecast(best)?)));
        Some(best.map_or(Advice::Thinking, |(column, forecast)| Advice::Play(column, forecast)))
    }

    /// What is known so far of each column, while forecasts are shown and a person is to move.
    pub fn forecasts(&self) -> Option<ColumnScores> {
        (self.forecasts && self.can_hint()).then(|| self.columns())
    }

    /// The review as far as it has got, while there is one.
    pub fn review(&self) -> Option<Review> {
        self.reviewing.then(|| match self.adapter.solver.latest() {
            Some(Found::Review(review)) => review.clone(),
            _ => Review::unsearched(self.moves()),
        })
    }

    /// How many discs stay when the game is tried again from `discs`. A person's mistake is taken
    /// back, and so is the end, as far as a person's move. The computer's mistake stays, to be
    /// punished.
    pub fn second_chance(&self, review: &Review, discs: usize) -> usize {
        let Some(reviewed) = discs.checked_sub(1).and_then(|index| review.moves.get(index)) else {
            return discs;
        };
        let seat = self.position().seat_of(reviewed.board.to_move());
        let taken_back = match (discs == review.moves.len(), self.round().is_computer(seat)) {
            (true, true) => 2,
            (true, false) => 1,
            (false, true) => 0,
            (false, false) => reviewed.mistake.is_some().into(),
        };
        discs.saturating_sub(taken_back)
    }
}
