//! The end of the game: clock penalties, and the settling of the racks.

use super::{EntryKind, Face, Finish, Leftover, Refusal, Scrabble, Settlement, SettlementRule};
use crate::{Game, Seat};

/// The points lost for each started minute over time.
pub const OVERTIME_PENALTY: i64 = 10;

impl Settlement {
    /// The settling of these racks, one for each seat. Only the home rule breaks a tie.
    pub fn new(rule: SettlementRule, out: Option<Seat>, racks: Vec<Leftover>) -> Self {
        Self { rule, out, racks, ties_stand: rule == SettlementRule::Tournament }
    }

    /// The settling of these racks, one for each seat, where whoever holds nothing went out. With
    /// no tiles told at all there is nothing to settle.
    pub fn of(rule: SettlementRule, racks: Vec<Leftover>) -> Result<Option<Self>, Refusal> {
        let empty = Seat::all(racks.len()).filter(|seat| racks[seat.index()].is_empty());
        match empty.collect::<Vec<_>>()[..] {
            [] => Ok(Some(Self::new(rule, None, racks))),
            [out] => Ok(Some(Self::new(rule, Some(out), racks))),
            ref all if all.len() == racks.len() => Ok(None),
            _ => Err(Refusal::SeveralOut),
        }
    }
}

impl Scrabble {
    pub(super) fn finish(&mut self, finish: &Finish) -> Result<(), Refusal> {
        if finish.minutes_over.len() > self.seats() {
            return Err(Refusal::Seats);
        }
        if let Some(settlement) = &finish.settlement {
            self.check_racks(settlement)?;
            self.settle(settlement);
        }
        for (seat, &minutes) in Seat::all(self.seats()).zip(&finish.minutes_over) {
            if minutes > 0 {
                self.write(
                    seat,
                    EntryKind::Overtime(minutes),
                    -OVERTIME_PENALTY * i64::from(minutes),
                );
            }
        }
        self.finished = true;
        Ok(())
    }

    fn check_racks(&self, Settlement { out, racks, .. }: &Settlement) -> Result<(), Refusal> {
        if racks.len() != self.seats() {
            return Err(Refusal::Seats);
        }
        if let Some(out) = out
            && !racks.get(out.index()).ok_or(Refusal::Seats)?.is_empty()
        {
            return Err(Refusal::OutWithTiles);
        }
        let held = racks.iter().flat_map(|rack| match rack {
            Leftover::Tiles(rack) => rack.faces(),
            Leftover::Worth(_) => &[],
        });
        for face in Face::all() {
            let left = self.board.unseen(face);
            if held.clone().filter(|&&held| held == face).count() > left {
                return Err(Refusal::RacksImpossible(face, left));
            }
        }
        Ok(())
    }

    pub(super) fn settle(&mut self, Settlement { rule, out, racks, ties_stand }: &Settlement) {
        self.breaks_ties = !ties_stand;
        let held = || Seat::all(racks.len()).zip(racks).filter(|(_, rack)| !rack.is_empty());
        let doubled = *rule == SettlementRule::Tournament && out.is_some();
        if let Some(out) = *out {
            let sum: i64 = racks.iter().map(Leftover::value).sum();
            let others = held().map(|(_, rack)| rack.clone()).collect();
            self.write(out, EntryKind::WentOut(others), if doubled { 2 * sum } else { sum });
        }
        if !doubled {
            for (seat, rack) in held() {
                self.write(seat, EntryKind::Rack(rack.clone()), -rack.value());
            }
        }
    }
}
