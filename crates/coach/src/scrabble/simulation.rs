//! Comparing moves by playing on from each against random racks.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use fastrand::Rng;
use parlour_games::scrabble::RACK;

use super::generator::Generator;
use super::grid::{Grid, Move};
use super::leaves::{Leaves, POINT};
use super::playout::Playout;
use super::position::Position;

/// Losers are looked for after each batch of this many deals.
const BATCH: usize = 32;
/// A move is dropped when it is this many standard errors behind the leader.
const CLEAR: f32 = 2.5;
/// With so few tiles in the bag, each deal is played to its end.
const NEAR_THE_END: usize = RACK;
/// What it is worth to be the one to move, in points.
const TEMPO: f32 = 15.0;

/// What a simulation is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Aim {
    /// The points that each move is worth, to show them.
    Points,
    /// The move that most often wins. The values of the others mean little.
    Winning,
}

impl Aim {
    /// No move is dropped before it has had this many deals.
    fn fewest_deals(self) -> usize {
        match self {
            Self::Points => 6 * BATCH,
            Self::Winning => 2 * BATCH,
        }
    }
}

pub(super) struct Simulation<'a> {
    pub(super) position: &'a Position,
    pub(super) grid: &'a Grid,
    pub(super) aim: Aim,
    /// The work that it may do.
    pub(super) budget: u64,
    pub(super) seed: u64,
}

/// A move, and what it came to in each deal so far. Every move meets the same deals.
struct Trial {
    mv: Move,
    results: Vec<f32>,
    is_live: bool,
}

impl Trial {
    /// By how much it beats another in the deals that both have had, and the standard error of that.
    fn against(&self, other: &Self) -> (f32, f32) {
        let gaps = || self.results.iter().zip(&other.results).map(|(own, other)| own - other);
        let count = gaps().len().max(1) as f32;
        let mean = gaps().sum::<f32>() / count;
        (mean, gaps().map(|gap| (gap - mean) * (gap - mean)).sum::<f32>().sqrt() / count)
    }
}

impl Simulation<'_> {
    /// Gives the moves new equities with the same mean, and sorts them. `own` is never dropped.
    pub(super) fn rank(
        &self,
        generator: &mut Generator<'_>,
        moves: &mut [Move],
        own: Option<&Move>,
        stop: &AtomicBool,
    ) {
        let trial = |&mv: &Move| Trial { mv, results: Vec::new(), is_live: true };
        let mut trials: Vec<Trial> = moves.iter().map(trial).collect();
        let (unseen, mut dice) = (self.position.unseen(), Rng::with_seed(self.seed));
        let (limit, mut deals, mut leader) = (generator.work() + self.budget, 0, 0);
        while trials.iter().filter(|trial| trial.is_live).count() > 1 && generator.work() < limit {
            for _ in 0..BATCH {
                if stop.load(Relaxed) {
                    return;
                }
                let Position { rack, players, .. } = *self.position;
                let deal =
                    Playout::deal(self.grid.clone(), rack, unseen.clone(), players, dice.fork());
                for trial in trials.iter_mut().filter(|trial| trial.is_live) {
                    trial.results.push(self.play_on(generator, deal.clone(), &trial.mv));
                }
            }
            deals += BATCH;
            for other in (0..trials.len()).filter(|&other| trials[other].is_live) {
                if trials[other].against(&trials[leader]).0 > 0.0 {
                    leader = other;
                }
            }
            for other in (0..trials.len()).filter(|&other| other != leader) {
                let (gap, error) = trials[other].against(&trials[leader]);
                let is_beaten = deals >= self.aim.fewest_deals() && gap + CLEAR * error <= 0.0;
                trials[other].is_live &=
                    !is_beaten || own.is_some_and(|own| own.is(&trials[other].mv));
            }
        }
        if deals == 0 {
            return;
        }
        let gap = |trial: &Trial| (trial.against(&trials[leader]).0.min(0.0) * POINT as f32) as i32;
        let lift = trials.iter().map(|trial| trial.mv.equity - gap(trial)).sum::<i32>()
            / trials.len() as i32;
        for (mv, trial) in moves.iter_mut().zip(&trials) {
            mv.equity = lift + gap(trial);
        }
        moves.swap(0, leader);
        moves.sort_by_key(|mv| -mv.equity);
    }

    /// Plays a move, each other player's best reply, and the mover's next.
    fn play_on(&self, generator: &mut Generator<'_>, mut game: Playout, first: &Move) -> f32 {
        let players = self.position.players;
        let turns = if game.bag() <= NEAR_THE_END { usize::MAX } else { players };
        let mut kept = [0; 4];
        game.play(first, generator.lexicon);
        for turn in 1..=turns {
            let Some(seat) = game.mover() else { break };
            let mv = game.best(generator, Leaves::built_in());
            kept[seat] = if game.bag() > 0 { mv.equity - mv.score * POINT } else { 0 };
            if turn < turns {
                game.play(&mv, generator.lexicon);
            } else {
                game.play_off_the_board(&mv);
            }
        }
        let is_over = game.mover().is_none();
        let gain = |seat: usize| {
            game.totals()[seat] as f32
                + if is_over { 0.0 } else { kept[seat] as f32 / POINT as f32 }
        };
        let points = gain(0) - (1..players).map(gain).sum::<f32>() / (players - 1) as f32;
        match self.aim {
            Aim::Points => points,
            Aim::Winning => {
                let lead = self.position.lead as f32 + points;
                let to_come = (game.bag() + RACK * players) as f32;
                let chance = if is_over {
                    win_chance(lead, 5.0)
                } else {
                    win_chance(lead - TEMPO, 11.0 * to_come.sqrt())
                };
                // Points still count for a little, so that a game that is as good as over is played well.
                100.0 * chance + points / 10.0
            }
        }
    }
}

/// The chance that a lead outlasts luck with this standard deviation. The curve is near the normal
/// one, and needs only arithmetic that is the same on every machine.
fn win_chance(lead: f32, luck: f32) -> f32 {
    let z = lead / luck;
    0.5 + 0.5 * z / (z * z + 1.2).sqrt()
}
