//! Checks each reason that the coach would give, for every column of many positions: what it says of
//! the discs against a plain grid, and what it says of the future against the solver.

use std::collections::{BTreeMap, HashSet};

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use parlour_coach::connect_four::Forecast::{Loss, Win};
use parlour_coach::connect_four::{ColumnScores, DoubleThreat, Forecast, Quiet, Reason, Threat};
use parlour_games::connect_four::{Board, COLUMNS, Column, Place, ROWS, Side};

use super::{NEVER_STOP, plausible_game, solver};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// How many different positions to check
    #[arg(long, default_value_t = 100_000)]
    positions: usize,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let (mut solver, dice) = (solver(), &mut Rng::with_seed(2));
    let (mut seen, mut counts) = (HashSet::new(), BTreeMap::<String, usize>::new());
    let (mut false_ones, mut hints) = (0, counts.clone());
    while seen.len() < args.positions {
        let game = plausible_game(dice);
        // Late positions leave in the table much of what earlier ones need.
        for position in (0..game.len()).rev().map(|discs| game.first(discs)) {
            let board = position.board();
            if seen.len() == args.positions || !seen.insert(board) {
                continue;
            }
            let scores = solver.columns(board, &NEVER_STOP)?;
            let (grid, best) = (Grid::of(board), scores.best());
            let hint = scores.advised().and_then(|it| Reason::for_best(board, it, &scores));
            *hints.entry(kind(hint.context("a hint has no reason")?)).or_default() += 1;
            for (column, forecast) in Column::ALL.map(|it| (it, scores.forecast(it))) {
                let Some(forecast) = forecast else { continue };
                let reasons = match best.contains(&column) {
                    true => [Reason::for_best(board, column, &scores), None],
                    // A review speaks for a move that is not the best, if it is no mistake either.
                    false => {
                        [Reason::against, Reason::for_move].map(|it| it(board, column, forecast))
                    }
                };
                let case = Case { grid, mover: board.to_move(), column, forecast, scores };
                for reason in reasons.into_iter().flatten() {
                    *counts.entry(kind(reason)).or_default() += 1;
                    if !case.bears_out(reason) {
                        false_ones += 1;
                        println!("{position}, column {column}, {forecast}: {reason:?}");
                    }
                }
            }
        }
    }
    println!("{} reasons in {} positions: {counts:#?}", counts.values().sum::<usize>(), seen.len());
    println!("The hints: {hints:#?}");
    ensure!(false_ones == 0, "{false_ones} reasons are false");
    Ok(())
}

fn kind(reason: Reason) -> String {
    format!("{reason:?}").split('(').take(1).collect()
}

/// Each column's discs, from the bottom.
#[derive(Clone, Copy)]
struct Grid([[Option<Side>; ROWS]; COLUMNS]);

impl Grid {
    fn of(board: Board) -> Self {
        let at = |column, row| board.at(Place::new(column, row)?);
        Self(Column::ALL.map(|column| std::array::from_fn(|row| at(column, row))))
    }

    fn at(self, place: Place) -> Option<Side> {
        self.0[place.column().index()][place.row()]
    }

    fn height(self, column: Column) -> usize {
        self.0[column.index()].iter().flatten().count()
    }

    /// How many discs `place` needs under it before it can be played.
    fn gap(self, place: Place) -> Option<usize> {
        place.row().checked_sub(self.height(place.column()))
    }

    fn with(mut self, side: Side, column: Column) -> Self {
        self.0[column.index()][self.height(column)] = Some(side);
        self
    }

    /// Whether `threat` is three discs of `side` in a straight line with an empty hole.
    fn has(self, side: Side, threat: Threat) -> bool {
        let [a, b, c, d] = threat.line.map(|it| (it.column().index() as i32, it.row() as i32));
        let steps = [(a, b), (b, c), (c, d)].map(|(from, to)| (to.0 - from.0, to.1 - from.1));
        let holds = |&it: &Place| self.at(it) == (it != threat.hole).then_some(side);
        steps == [steps[0]; 3]
            && steps[0].0.abs().max(steps[0].1.abs()) == 1
            && threat.side == side
            && threat.line.contains(&threat.hole)
            && threat.line.iter().all(holds)
    }

    fn has_playable(self, side: Side, threat: Threat) -> bool {
        self.has(side, threat) && self.gap(threat.hole) == Some(0)
    }

    fn has_two(self, side: Side, [first, second]: [Threat; 2]) -> bool {
        let is_stacked = first.hole.column() == second.hole.column();
        self.has_playable(side, first)
            && self.has(side, second)
            && self.gap(second.hole) == Some(is_stacked.into())
    }

    fn allows(self, side: Side, DoubleThreat { disc, threats }: DoubleThreat) -> bool {
        self.gap(disc) == Some(0) && self.with(side, disc.column()).has_two(side, threats)
    }

    /// The side that fills the hole under `place`, if every other column is filled first.
    fn plays_under(self, place: Place, to_move: Side) -> Side {
        let others = Column::ALL.into_iter().filter(|&it| it != place.column());
        let spare: usize = others.map(|column| ROWS - self.height(column)).sum();
        (1..spare + self.gap(place).unwrap_or(0)).fold(to_move, |side, _| side.other())
    }

    fn open_lines(self, side: Side, column: Column) -> usize {
        let (x, y) = (column.index() as i32, self.height(column) as i32);
        let is_open = |x: i32, y: i32| {
            let hole = self.0.get(x as usize).and_then(|column| column.get(y as usize));
            hole.is_some_and(|&disc| disc != Some(side.other()))
        };
        let lines = [(0, 1), (1, 0), (1, 1), (1, -1)].map(|(right, up)| {
            (-3..=0)
                .filter(|&from| (from..from + 4).all(|k| is_open(x + k * right, y + k * up)))
                .count()
        });
        lines.iter().sum()
    }
}

/// One move, with all that the solver says of its position.
struct Case {
    grid: Grid,
    mover: Side,
    column: Column,
    forecast: Forecast,
    scores: ColumnScores,
}

impl Case {
    fn bears_out(&self, reason: Reason) -> bool {
        let Self { grid, mover, column, forecast, scores } = *self;
        let (other, after) = (mover.other(), grid.with(mover, column));
        let is_here = |place: Place| place.column() == column;
        let of = |place: Place| scores.forecast(place.column());
        let rest = || Column::ALL.into_iter().filter(|&it| it != column && grid.height(it) < ROWS);
        let rest_lose_at_once = || rest().all(|it| scores.forecast(it) == Some(Loss(1)));
        match reason {
            Reason::Wins(it) => {
                grid.has_playable(mover, it) && is_here(it.hole) && forecast == Win(1)
            }
            Reason::Blocks(it) => {
                grid.has_playable(other, it)
                    && is_here(it.hole)
                    && forecast != Loss(1)
                    && rest_lose_at_once()
            }
            Reason::TooLate(both) => {
                grid.has_two(other, both) && forecast == Loss(1) && rest_lose_at_once()
            }
            Reason::MakesDouble(it) => {
                grid.allows(mover, it) && is_here(it.disc) && forecast == Win(2)
            }
            Reason::Forces(it) => {
                after.has_playable(mover, it)
                    && !grid.has(mover, it)
                    && !matches!(forecast, Win(..=2) | Loss(1))
            }
            Reason::StopsDouble(it) => grid.allows(other, it) && !matches!(forecast, Loss(..=2)),
            Reason::KeepsClear(it) => {
                grid.has(other, it)
                    && grid.gap(it.hole) == Some(1)
                    && of(it.hole) == Some(Loss(1))
                    && forecast != Loss(1)
            }
            Reason::Outwaits(it) => {
                let wins = match forecast {
                    Win(_) => it.side == mover,
                    Loss(_) => it.side == other,
                    Forecast::Draw => false,
                };
                wins && after.has(it.side, it)
                    && after.gap(it.hole) > Some(0)
                    && after.plays_under(it.hole, other) == it.side.other()
            }
            Reason::Builds(it) => {
                after.has(mover, it) && !grid.has(mover, it) && after.gap(it.hole) > Some(0)
            }
            Reason::Denies(it) => grid.with(other, column).has(other, it) && !grid.has(other, it),
            Reason::KeepsThreat(it) => {
                after.has(mover, it) && after.gap(it.hole) == Some(1) && !is_here(it.hole)
            }
            Reason::LastColumn => rest().count() == 0,
            Reason::Quiet(Quiet { own, spoiled, is_most, is_only }) => {
                let result = |it| scores.score(it).map(|score| score.get().signum());
                grid.open_lines(mover, column) == own.count()
                    && grid.open_lines(other, column) == spoiled.count()
                    && is_most == rest().all(|it| grid.open_lines(mover, it) <= own.count())
                    && is_only == rest().all(|it| result(it) < result(column))
            }
            Reason::MissesWin(it) => {
                grid.has_playable(mover, it) && of(it.hole) == Some(Win(1)) && forecast != Win(1)
            }
            Reason::FailsToBlock(it) => {
                grid.has_playable(other, it) && !is_here(it.hole) && forecast == Loss(1)
            }
            Reason::GivesAway(it) => {
                after.has_playable(other, it) && is_here(it.hole) && forecast == Loss(1)
            }
            Reason::MissesDouble(it) => {
                grid.allows(mover, it) && of(it.disc) == Some(Win(2)) && forecast != Win(2)
            }
            Reason::AllowsDouble(it) => after.allows(other, it) && forecast == Loss(2),
            Reason::Wastes(it) => {
                grid.has(mover, it) && is_here(it.hole) && after.gap(it.hole) == Some(0)
            }
        }
    }
}
