//! Looking back on a finished game: what decided it, and where to try it again from.

use super::{Review, Table};
use crate::Host;

/// The number of the last mistake, after which the result never changed. There is none until every
/// later move is known.
pub fn deciding_move(review: &Review) -> Option<usize> {
    let latest_first = review.moves.iter().enumerate().rev();
    let mut known = latest_first.take_while(|(_, reviewed)| reviewed.is_complete());
    known.find_map(|(index, reviewed)| reviewed.mistake.and(Some(index + 1)))
}

impl Table {
    /// Starts or stops the review, which only a finished game has.
    pub fn set_reviewing(&mut self, host: &mut Host, reviewing: bool) {
        self.asked.review = reviewing;
        self.think(host);
    }

    /// The review as far as it has got, while there is one.
    pub fn review(&self) -> Option<Review> {
        self.asked.review.then(|| self.analyst.review(self.moves()))
    }

    /// How many discs stay when the game is tried again from `discs`. A person's mistake is taken
    /// back, and so is the end, as far as a person's move. The computer's mistake stays, to be
    /// punished.
    pub fn second_chance(&self, review: &Review, discs: usize) -> usize {
        let Some(reviewed) = discs.checked_sub(1).and_then(|index| review.moves.get(index)) else {
            return discs;
        };
        let seat = self.session.position().seat_of(reviewed.board.to_move());
        let taken_back = match (discs == review.moves.len(), self.is_computer(seat)) {
            (true, true) => 2,
            (true, false) => 1,
            (false, true) => 0,
            (false, false) => reviewed.mistake.is_some().into(),
        };
        discs.saturating_sub(taken_back)
    }
}
