//! A game against the computer, in which the rules deal the tiles and end the game.

use super::{
    Annotation, Bag, Face, Leftover, Level, Move, Opponent, RACK, Rack, Refusal, SCORELESS_TURNS,
    Scrabble, Settlement,
};
use crate::Seat;

/// The computer's seat, in a game against it.
pub const COMPUTER: Seat = Seat::SECOND;

/// The bag and the racks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Dealt {
    level: Level,
    bag: Bag,
    racks: [Rack; 2],
    /// What the computer held and exchanged on these lines, which the sheet has only at the end.
    hidden: Vec<(usize, Annotation)>,
}

impl Dealt {
    pub(super) fn new(Opponent { level, bag }: &Opponent) -> Self {
        let mut bag = bag.clone();
        let racks = [(); 2].map(|()| Rack::sorted(bag.draw(RACK)));
        Self { level: *level, bag, racks, hidden: Vec::new() }
    }
}

impl Scrabble {
    /// The computer's level, in a game against it.
    pub fn level(&self) -> Option<Level> {
        self.dealt.as_ref().map(|dealt| dealt.level)
    }

    /// The tiles that `seat` holds, in alphabetical order, in a game against the computer.
    pub fn rack(&self, seat: Seat) -> Option<&Rack> {
        self.dealt.as_ref()?.racks.get(seat.index())
    }

    /// How many tiles are in the bag, in a game against the computer.
    pub fn bag(&self) -> Option<usize> {
        self.dealt.as_ref().map(|dealt| dealt.bag.len())
    }

    /// How many tiles with this face the players cannot see: those that are not on the board, nor
    /// on the rack of whoever plays the computer.
    pub fn unseen(&self, face: Face) -> usize {
        let held = self.rack(Seat::FIRST).map(Rack::faces).unwrap_or_default();
        self.board.unseen(face).saturating_sub(held.iter().filter(|&&it| it == face).count())
    }

    /// Whether the bag has enough for an exchange, as far as is known.
    pub fn can_exchange(&self) -> bool {
        self.bag().is_none_or(|left| left >= RACK)
    }

    /// Makes a move from the rack, and ends the game if that is the end. Returns the tiles as they
    /// are after the draw.
    pub(super) fn play_dealt(
        &mut self,
        mut dealt: Dealt,
        seat: Seat,
        mv: &Move,
    ) -> Result<Dealt, Refusal> {
        let (held, used) = (dealt.racks[seat.index()].clone(), self.tiles_used(mv)?);
        let kept = held.without(used.faces()).map_err(Refusal::NotHeld)?;
        let line = self.lines.len();
        self.record(seat, mv)?;

        let drawn = dealt.bag.draw(used.faces().len());
        dealt.racks[seat.index()] = Rack::sorted([kept.faces(), &drawn].concat());
        if matches!(mv.bare(), Move::Exchange(_)) {
            used.faces().iter().for_each(|&face| dealt.bag.put_back(face));
        }
        let annotation = &mut self.lines[line].annotation;
        annotation.rack = held.to_string();
        if seat == COMPUTER {
            dealt.hidden.push((line, std::mem::take(annotation)));
        }

        let out = dealt.racks[seat.index()].faces().is_empty().then_some(seat);
        if out.is_some() || self.scoreless_turns() >= SCORELESS_TURNS {
            for (line, annotation) in dealt.hidden.drain(..) {
                self.lines[line].annotation = annotation;
            }
            let racks = dealt.racks.iter().cloned().map(Leftover::Tiles).collect();
            self.settle(&Settlement::new(self.rules.settling, out, racks));
            self.finished = true;
        }
        Ok(dealt)
    }

    fn tiles_used(&self, mv: &Move) -> Result<Rack, Refusal> {
        match mv.bare() {
            Move::Place(placement) => Ok(self.evaluate(placement)?.faces()),
            Move::Pass => Ok(Rack::default()),
            Move::Exchange(_) if !self.can_exchange() => Err(Refusal::BagTooLow),
            Move::Exchange(count) => {
                let named = mv.annotations().first().and_then(|it| it.tiles.parse::<Rack>().ok());
                let are_all =
                    |tiles: &Rack| *count > 0 && tiles.faces().len() == usize::from(*count);
                named.filter(are_all).ok_or(Refusal::ExchangeUnnamed)
            }
            _ => Err(Refusal::NotAgainstComputer),
        }
    }
}
