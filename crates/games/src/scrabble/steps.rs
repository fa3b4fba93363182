//! Going through a game turn by turn.

use std::ops::Range;

use super::{Board, EntryKind, Line, Scrabble};
use crate::Seat;

/// How many turns in a row must score nothing for the game to be over.
pub const SCORELESS_TURNS: usize = 6;

/// The game as it stood before one of its turns, or as it stands after the last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The turn's line of the sheet. The last step has none.
    pub turn: Option<usize>,
    /// That line, with any challenge of it. The last step has the lines that end the game.
    pub lines: Range<usize>,
    /// The tiles that had been placed and stood.
    pub board: Board,
    /// Each seat's total after its lines.
    pub totals: Vec<i64>,
}

impl Scrabble {
    /// A step for each turn that was entered, and one more for how things stand now.
    pub fn steps(&self) -> Vec<Step> {
        let is_ending = |line: &&Line| {
            matches!(line.kind, EntryKind::Rack(_) | EntryKind::WentOut(_) | EntryKind::Overtime(_))
        };
        let end = self.lines.len() - self.lines.iter().rev().take_while(is_ending).count();
        let (mut board, mut totals) = (Board::default(), vec![0; self.tallies.len()]);
        let (mut steps, mut to_lift) = (Vec::<Step>::new(), vec![Vec::new(); totals.len()]);
        for (index, line) in self.lines[..end].iter().enumerate() {
            if line.is_correctable() {
                let (turn, board) = (Some(index), board.clone());
                steps.push(Step { turn, lines: index..index, board, totals: Vec::new() });
            }
            totals[line.seat.index()] = line.total;
            if let Some(step) = steps.last_mut() {
                (step.lines.end, step.totals) = (index + 1, totals.clone());
            }
            match &line.kind {
                EntryKind::Play(play) => {
                    let tiles = play.placed.as_ref().map_or(&[][..], |placed| &placed.tiles);
                    board.put(tiles);
                    to_lift[line.seat.index()].extend((!line.stood()).then_some(tiles));
                }
                EntryKind::Withdrawn(_) => {
                    board.lift(to_lift[line.seat.index()].pop().unwrap_or_default());
                }
                _ => {}
            }
        }
        let totals = Seat::all(totals.len()).map(|seat| self.total(seat)).collect();
        steps.push(Step { turn: None, lines: end..self.lines.len(), board, totals });
        steps
    }

    /// How many of the latest turns have scored nothing. A play that was withdrawn is one of them.
    pub fn scoreless_turns(&self) -> usize {
        let turns = self.lines.iter().rev().filter(|line| line.is_turn());
        turns.take_while(|line| !line.stood() || line.points == 0).count()
    }
}
