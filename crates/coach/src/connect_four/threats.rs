//! The lines that a reason points at on the board.

use parlour_games::connect_four::{Place, Side};

use super::discs::{Discs, HOLES, STEPS, each, line_from, lines_within, place_of};

/// Three discs of a line, and the hole that would make them four.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threat {
    /// Whose discs they are.
    pub side: Side,
    /// The hole.
    pub hole: Place,
    /// The line's places, from one end to the other.
    pub line: [Place; 4],
}

/// A move that makes two threats, of which only one can be blocked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DoubleThreat {
    /// Where its disc lands.
    pub disc: Place,
    /// Both can be played at once, or the second is right above the first.
    pub threats: [Threat; 2],
}

/// The lines of four through one hole that a side could still complete.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpenLines {
    hole: u64,
    /// The discs of its opponent.
    blocked: u64,
}

impl OpenLines {
    /// Those of the side to move in `discs`.
    pub(super) fn through(hole: u64, discs: Discs) -> Self {
        Self { hole, blocked: discs.other }
    }

    /// Each line's places, from one end to the other.
    pub fn iter(self) -> impl Iterator<Item = [Place; 4]> {
        lines_through(self.hole, HOLES & !self.blocked).filter_map(places)
    }

    /// How many there are.
    pub fn count(self) -> usize {
        self.iter().count()
    }
}

fn places(line: u64) -> Option<[Place; 4]> {
    each(line).map(place_of).collect::<Vec<_>>().try_into().ok()
}

/// The lines of four that pass through `hole` and lie wholly in `holes`.
fn lines_through(hole: u64, holes: u64) -> impl Iterator<Item = u64> {
    let lines = move |step| each(lines_within(holes, step)).map(move |at| line_from(at, step));
    STEPS.into_iter().flat_map(lines).filter(move |line| line & hole != 0)
}

/// The threat in the first of `holes`, of `side`, which is to move in `discs`.
pub(super) fn threat(discs: Discs, side: Side, holes: u64) -> Option<Threat> {
    let hole = each(holes).next()?;
    let line = places(lines_through(hole, discs.own | hole).next()?)?;
    Some(Threat { side, hole: place_of(hole), line })
}

/// Two threats of the side to move that one disc cannot both block.
pub(super) fn two_threats(discs: Discs, side: Side) -> Option<[Threat; 2]> {
    let mut wins = each(discs.wins());
    let first = wins.next()?;
    let second = wins.next().unwrap_or(discs.threats() & (first << 1));
    Some([threat(discs, side, first)?, threat(discs, side, second)?])
}

/// The double threat that a disc in `hole` makes, unless the other side then wins first.
pub(super) fn double_threat(discs: Discs, side: Side, hole: u64) -> Option<DoubleThreat> {
    let after = discs.after(hole);
    let threats = two_threats(after.passed(), side).filter(|_| after.wins() == 0)?;
    Some(DoubleThreat { disc: place_of(hole), threats })
}

pub(super) fn any_double_threat(discs: Discs, side: Side) -> Option<DoubleThreat> {
    discs.moves().find_map(|hole| double_threat(discs, side, hole))
}
