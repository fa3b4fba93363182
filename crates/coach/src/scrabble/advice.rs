//! The best plays for a rack: at once by equity, and then by a closer look.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use serde::{Deserialize, Serialize};

use super::endgame;
use super::generator::{Generator, SECOND};
use super::grid::{Grid, Move};
use super::leaves::POINT;
use super::lexicon::Lexicon;
use super::play::{Action, Play};
use super::position::Position;
use super::simulation::{Aim, Simulation};

/// A simulation compares at least this many of the top moves.
pub(super) const SIMULATED: usize = 10;

/// How plays were valued, and so how far their order can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Basis {
    /// The score and the worth of the tiles kept.
    Equity,
    /// On that scale, but by playing on against random racks.
    Simulated,
    /// The mover's points less the other's until the end, which the search did not reach everywhere.
    Searched,
    /// The same, exactly. Only these may be called best.
    Proven,
}

/// What to list plays by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// The score and the worth of the tiles kept.
    Equity,
    /// The score. Only placements are listed.
    Score,
}

/// What a rack could do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    /// The top plays, the strongest first. There is always one, since a player can pass.
    pub plays: Vec<Play>,
    /// The play that was asked about, on the same scale, if the rack could make it.
    pub own: Option<Play>,
    /// How they were valued.
    pub basis: Basis,
}

/// The first `most` plays, with no look ahead.
pub fn plays(lexicon: &Lexicon, position: &Position, order: Order, most: usize) -> Vec<Play> {
    let mut analysis = Analysis::new(&mut Generator::new(lexicon), position, None);
    if order == Order::Score {
        analysis.moves.retain(Move::is_placement);
        analysis.moves.sort_by_key(|mv| -mv.score);
    }
    analysis.moves.iter().take(most).map(|mv| analysis.describe(mv)).collect()
}

/// Reports the top plays by equity at once, and again after about a second of simulation or of
/// endgame search. The words of `own` need not be in the lexicon.
pub fn advise(
    lexicon: &Lexicon,
    position: &Position,
    own: Option<&Action>,
    most: usize,
    stop: &AtomicBool,
    mut report: impl FnMut(Advice),
) {
    let mut generator = Generator::new(lexicon);
    let mut analysis = Analysis::new(&mut generator, position, own);
    report(analysis.advice(most));
    analysis.refine(
        &mut generator,
        Effort { most, budget: SECOND, aim: Aim::Points, seed: 0 },
        stop,
    );
    if analysis.basis != Basis::Equity && !stop.load(Relaxed) {
        report(analysis.advice(most));
    }
}

/// How closely to look.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    /// How many of the top moves need a value.
    pub(super) most: usize,
    pub(super) budget: u64,
    pub(super) aim: Aim,
    pub(super) seed: u64,
}

/// A position's moves, as they are valued so far.
pub(super) struct Analysis<'a> {
    position: &'a Position,
    pub(super) grid: Grid,
    /// The strongest first.
    pub(super) moves: Vec<Move>,
    pub(super) own: Option<Move>,
    pub(super) basis: Basis,
}

impl<'a> Analysis<'a> {
    /// Every move, by equity.
    pub(super) fn new(
        generator: &mut Generator<'_>,
        position: &'a Position,
        own: Option<&Action>,
    ) -> Self {
        let (grid, rack, values) =
            (position.grid(generator.lexicon), position.rack, position.leave_values());
        let mut moves = generator.all(&grid, rack, &values, position.may_exchange()).to_vec();
        moves.sort_by_key(|mv| -mv.equity);
        let own = own.and_then(|action| grid.interpret(action, rack));
        let own =
            own.map(|mv| Move { equity: mv.score * POINT + values.after(rack, mv.used), ..mv });
        Self { position, grid, moves, own, basis: Basis::Equity }
    }

    /// Keeps only the top moves, and values them better. That needs the whole rack.
    pub(super) fn refine(
        &mut self,
        generator: &mut Generator<'_>,
        effort: Effort,
        stop: &AtomicBool,
    ) {
        let (Effort { most, budget, aim, seed }, position) = (effort, self.position);
        // Nothing can be drawn for an exchange that the rules did not allow.
        let is_exchange = |mv: Move| !mv.is_placement() && mv.used != 0;
        if position.is_partial || (self.own.is_some_and(is_exchange) && !position.may_exchange()) {
            return;
        }
        let is_listed = self.own.is_none_or(|own| self.moves.iter().any(|mv| mv.is(&own)));
        if position.is_endgame() {
            let ranking = endgame::rank(
                generator,
                position,
                most + usize::from(!is_listed),
                self.own.as_ref(),
                budget,
                stop,
            );
            self.basis = if ranking.proven { Basis::Proven } else { Basis::Searched };
            self.moves = ranking.moves;
        } else {
            self.moves.truncate(most.max(SIMULATED));
            self.moves.extend(self.own.filter(|own| !self.moves.iter().any(|mv| mv.is(own))));
            let simulation = Simulation { position, grid: &self.grid, aim, budget, seed };
            simulation.rank(generator, &mut self.moves, self.own.as_ref(), stop);
            self.basis = Basis::Simulated;
        }
        self.own = self.own.and_then(|own| self.moves.iter().copied().find(|mv| mv.is(&own)));
        // A player may have used a word that the coach must not bring up.
        self.moves.retain(|mv| is_listed || self.own != Some(*mv));
    }

    pub(super) fn describe(&self, mv: &Move) -> Play {
        self.grid.describe(mv, self.position.rack)
    }

    fn advice(&self, most: usize) -> Advice {
        let plays = self.moves.iter().take(most.max(1)).map(|mv| self.describe(mv)).collect();
        Advice { plays, own: self.own.map(|own| self.describe(&own)), basis: self.basis }
    }
}
