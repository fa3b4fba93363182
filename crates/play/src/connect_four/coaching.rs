//! What the coach tells a player: a hint with its reason, each column's forecast, and what decided a game.

use parlour_coach::connect_four::tactics::oversights;
use parlour_coach::connect_four::{ColumnScores, Forecast, Reason, Review, ReviewedMove};
use parlour_games::Outcome;
use parlour_games::connect_four::{Column, Side};

use super::adapter::Session;
use super::explanation::explain;
use super::search::Found;

/// The answer to a request for a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// The best column is not yet certain.
    Thinking,
    /// The best column, and where it leads.
    Play(Column, Forecast),
}

/// The number of the last mistake that changed the result. There is none until every later move is
/// known.
pub fn deciding_move(review: &Review) -> Option<usize> {
    let latest_first = review.moves.iter().enumerate().rev();
    let mut known = latest_first.take_while(|(_, reviewed)| reviewed.is_complete());
    let decides = |it: &ReviewedMove| it.mistake.is_some_and(|it| it.thrown_away.changes_result());
    known.find_map(|(index, reviewed)| decides(reviewed).then_some(index + 1))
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
        let best = scores.advised().and_then(|best| Some((best, scores.forecast(best)?)));
        Some(best.map_or(Advice::Thinking, |(column, forecast)| Advice::Play(column, forecast)))
    }

    /// Why the hint's column is the best.
    pub fn reason(&self) -> Option<Reason> {
        let Advice::Play(column, _) = self.advice()? else { return None };
        Reason::for_best(self.board(), column, &self.columns())
    }

    /// That in words.
    pub fn hint_explained(&self) -> Option<String> {
        let Advice::Play(_, forecast) = self.advice()? else { return None };
        Some(explain(self.reason()?, Some(forecast), self.names(self.board().to_move())))
    }

    /// The name of whoever plays `side`, and then their opponent's.
    pub fn names(&self, side: Side) -> [&str; 2] {
        [side, side.other()].map(|side| self.round().name(self.position().seat_of(side)).as_str())
    }

    /// The number of the move that a review leads with: of the mistakes that a person could have
    /// seen, the easiest to see. The loser's come before the winner's.
    pub fn plainest_mistake(&self) -> Option<usize> {
        let (round, found) = (self.round(), oversights(self.moves()));
        let start = self.puzzle().map_or(0, |puzzle| puzzle.position.len());
        let seat = |discs| self.position().seat_of(Side::after(discs));
        let is_here = |&discs: &usize| round.header().seats[seat(discs).index()].player().is_some();
        let own = found.iter().map(|it| it.discs).filter(|it| *it >= start).filter(is_here);
        let first = own.min_by_key(|&discs| round.outcome() == Some(Outcome::Won(seat(discs))));
        first.map(|discs| discs + 1)
    }

    /// A move of a review in words: what it came to, why, and what was better.
    pub fn account_of(&self, reviewed: &ReviewedMove) -> String {
        let (board, names) = (reviewed.board, self.names(reviewed.board.to_move()));
        let played = format!("{} played column {}", names[0], reviewed.column);
        let Some(result) = reviewed.played.map(|score| score.forecast(board)) else {
            return format!("{played}. Where that leads is not yet known.");
        };
        let tell = |reason: Option<Reason>, forecast| {
            reason.map(|it| format!(" {}", explain(it, Some(forecast), names))).unwrap_or_default()
        };
        let why = tell(reviewed.reason(), result);
        match (result, reviewed.mistake.zip(reviewed.best)) {
            (Forecast::Win(1), _) => format!("{played}, and won."),
            (_, Some((mistake, best))) => format!(
                "{played} ({result}) and {}.{why} Column {} was better: {}.{}",
                mistake.thrown_away,
                mistake.better,
                best.forecast(board),
                tell(reviewed.reason_for_better(), best.forecast(board))
            ),
            (_, None) => format!("{played}: {result}.{why}"),
        }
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
