//! What each turn of a game lost against the coach's choice.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use parlour_games::Seat;
use serde::{Deserialize, Serialize};

use super::advice::{Analysis, Basis, Effort};
use super::generator::{Generator, SECOND};
use super::lexicon::Lexicon;
use super::play::Play;
use super::record::{Played, Record, Turn};
use super::simulation::Aim;

/// The most missed bingos that a turn lists.
const BINGOS: usize = 5;
/// A turn has the work of a hint, so that the two agree. An endgame has more, as it may end in a proof.
const ENDGAME_BUDGET: u64 = 2 * SECOND;

/// A game's review, as far as it has come.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// The turns whose racks are known, in order.
    pub turns: Vec<TurnReview>,
    /// The turn that decided a finished game.
    pub deciding: Option<DecidingTurn>,
    /// How many of the turns have had their closer look.
    pub refined: usize,
}

/// One turn, against the coach's choice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TurnReview {
    /// Its place among the lines of the sheet.
    pub line: usize,
    /// Whose turn it was.
    pub seat: Seat,
    /// What they played. An exchange of tiles that are not named is taken to be the best of its size.
    pub played: Play,
    /// The coach's choice, which is `played` if it found nothing better.
    pub top: Play,
    /// The points between the two.
    pub loss: f32,
    /// How they were valued.
    pub basis: Basis,
    /// If no bingo was played, some that could have been: one for each word, the highest first.
    pub missed_bingos: Vec<Play>,
}

/// The turn that decided a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DecidingTurn {
    /// Its place among the lines of the sheet.
    pub line: usize,
    /// Who took the lead, or who lost the endgame.
    pub seat: Seat,
    /// What happened.
    pub reason: Reason,
}

/// How a turn decided a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// The winner took the lead here, and never lost it.
    TookLead,
    /// The winner led from early on, and this was their highest score.
    PulledAway,
    /// It is proven that the loser could have won or drawn, and after this turn could not.
    LostEndgame,
}

impl Review {
    /// What a player lost in all their turns.
    pub fn total_loss(&self, seat: Seat) -> f32 {
        self.turns.iter().filter(|turn| turn.seat == seat).fold(0.0, |sum, turn| sum + turn.loss)
    }
}

/// Reports the whole game by equity, and then again after a closer look at each turn, the last first.
pub fn review(
    lexicon: &Lexicon,
    record: &Record,
    stop: &AtomicBool,
    mut report: impl FnMut(Review),
) {
    let mut generator = Generator::new(lexicon);
    let first_look = |turn| {
        let analysis = analyse(&mut generator, turn);
        Some((turn, judge(turn, &analysis, missed_bingos(&analysis))?))
    };
    let (turns, mut reviews): (Vec<&Turn>, Vec<_>) =
        record.turns.iter().filter_map(first_look).unzip();
    let mut send = |reviews: &[TurnReview], refined| {
        report(Review {
            turns: reviews.to_vec(),
            deciding: deciding(record, &turns, reviews),
            refined,
        });
    };
    send(&reviews, 0);
    for (place, &turn) in turns.iter().enumerate().rev() {
        let budget = if turn.position.is_endgame() { ENDGAME_BUDGET } else { SECOND };
        let mut analysis = analyse(&mut generator, turn);
        analysis.refine(
            &mut generator,
            Effort { most: 1, budget, aim: Aim::Points, seed: 0 },
            stop,
        );
        if stop.load(Relaxed) {
            return;
        }
        if let Some(closer) = judge(turn, &analysis, reviews[place].missed_bingos.clone()) {
            reviews[place] = closer;
        }
        send(&reviews, turns.len() - place);
    }
}

fn analyse<'a>(generator: &mut Generator<'_>, turn: &'a Turn) -> Analysis<'a> {
    match turn.played {
        Played::Known(ref action) => Analysis::new(generator, &turn.position, Some(action)),
        Played::Exchange(count) => {
            let mut analysis = Analysis::new(generator, &turn.position, None);
            let mut exchanges =
                analysis.moves.iter().filter(|mv| !mv.is_placement() && mv.used != 0);
            analysis.own = exchanges
                .find(|mv| count == 0 || mv.used.count_ones() == u32::from(count))
                .copied();
            analysis
        }
    }
}

/// None if the rack could not have made the play.
fn judge(turn: &Turn, analysis: &Analysis<'_>, missed_bingos: Vec<Play>) -> Option<TurnReview> {
    let own = analysis.own?;
    let top = analysis.moves.first().filter(|top| top.equity > own.equity).unwrap_or(&own);
    let (played, top) = (analysis.describe(&own), analysis.describe(top));
    let (loss, basis) = (top.equity - played.equity, analysis.basis);
    Some(TurnReview { line: turn.line, seat: turn.seat, played, top, loss, basis, missed_bingos })
}

fn missed_bingos(analysis: &Analysis<'_>) -> Vec<Play> {
    let mut missed: Vec<Play> = Vec::new();
    if !analysis.own.is_some_and(|own| own.is_bingo()) {
        for bingo in
            analysis.moves.iter().filter(|mv| mv.is_bingo()).map(|mv| analysis.describe(mv))
        {
            if missed.len() < BINGOS
                && !missed.iter().any(|known| known.word.eq_ignore_ascii_case(&bingo.word))
            {
                missed.push(bingo);
            }
        }
    }
    missed
}

fn deciding(record: &Record, turns: &[&Turn], reviews: &[TurnReview]) -> Option<DecidingTurn> {
    let (line, winner) = record.last_lead?;
    let thrown_away = turns.iter().zip(reviews).rfind(|(turn, review)| {
        let ends_behind = |play: &Play| turn.position.lead as f32 + play.equity < 0.0;
        review.basis == Basis::Proven
            && turn.seat != winner
            && ends_behind(&review.played)
            && !ends_behind(&review.top)
    });
    Some(match (thrown_away, record.breakaway) {
        (Some((turn, _)), _) => {
            DecidingTurn { line: turn.line, seat: turn.seat, reason: Reason::LostEndgame }
        }
        (None, Some(line)) => DecidingTurn { line, seat: winner, reason: Reason::PulledAway },
        (None, None) => DecidingTurn { line, seat: winner, reason: Reason::TookLead },
    })
}
