//! What the sheet says of each player.

use std::cmp::Reverse;

use super::{Line, Scrabble};
use crate::{Game, Seat};

impl Scrabble {
    /// The lines in one player's column.
    pub fn column(&self, seat: Seat) -> impl Iterator<Item = &Line> + Clone {
        self.lines.iter().filter(move |line| line.seat == seat)
    }

    /// How many lines of the sheet are [correctable](Line::is_correctable).
    pub fn turns_entered(&self) -> usize {
        self.tallies.iter().map(|tally| tally.entered).sum()
    }

    /// A player's highest play that stood: the earliest, where several are level.
    pub fn best_play(&self, seat: Seat) -> Option<&Line> {
        self.tallies[seat.index()].best_play().map(|index| &self.lines[index])
    }

    /// The score of that play, or zero.
    pub fn best(&self, seat: Seat) -> i64 {
        self.best_play(seat).map_or(0, |line| line.points)
    }

    /// A player's mean score for a turn. Passes, exchanges and withdrawn plays count as nothing.
    pub fn average(&self, seat: Seat) -> Option<f64> {
        let tally = &self.tallies[seat.index()];
        (tally.turns > 0).then(|| tally.scored as f64 / tally.turns as f64)
    }

    /// A player's total at the start and after each of their turns. What befell them between two
    /// turns counts with the earlier one, so the last figure is their total.
    pub fn progress(&self, seat: Seat) -> Vec<i64> {
        let before_turns = self.column(seat).filter(|line| line.is_turn());
        before_turns.map(|line| line.total - line.points).chain([self.total(seat)]).collect()
    }

    /// Every seat, best first.
    pub fn standings(&self) -> Vec<Seat> {
        let mut seats: Vec<Seat> = Seat::all(self.seats()).collect();
        seats.sort_by_key(|&seat| Reverse(self.rank(seat)));
        seats
    }

    /// Whoever is ahead: one seat, or those that share the lead.
    pub fn leaders(&self) -> Vec<Seat> {
        let top = Seat::all(self.seats()).map(|seat| self.rank(seat)).max();
        Seat::all(self.seats()).filter(|&seat| Some(self.rank(seat)) == top).collect()
    }

    /// The total, and then what breaks a tie: under the home rule, the total without the racks.
    fn rank(&self, seat: Seat) -> (i64, i64) {
        let tally = &self.tallies[seat.index()];
        (tally.total, if self.breaks_ties { tally.total - tally.settled } else { 0 })
    }
}
