//! Why a move is good or bad, in terms of what can be seen on the board.

use parlour_games::connect_four::{Board, COLUMNS, Column, Place, ROWS, Side};

use super::discs::{Discs, each, place_of};
use super::threats::{any_double_threat, double_threat, threat, two_threats};
use super::{ColumnScores, DoubleThreat, Forecast, OpenLines, Threat};

/// A win that comes with fewer discs than this on the board was not got by waiting.
const NEARLY_FULL: usize = 30;
/// A win in fewer moves than this is better told by its threats.
const SLOW_WIN: usize = 4;

/// What there is to say for a move, or against it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It makes four.
    Wins(Threat),
    /// It blocks the other side's only way to win at once.
    Blocks(Threat),
    /// The other side has two threats, and wins whatever is played.
    TooLate([Threat; 2]),
    /// It makes a double threat.
    MakesDouble(DoubleThreat),
    /// It makes a threat that must be blocked at once.
    Forces(Threat),
    /// The other side was ready to make this double threat, and now has no win that soon.
    StopsDouble(DoubleThreat),
    /// It keeps out of the hole under the other side's threat, which can be played.
    KeepsClear(Threat),
    /// The threat's side wins. If the other columns fill, its opponent has to play under it.
    Outwaits(Threat),
    /// It makes a threat that cannot be played yet.
    Builds(Threat),
    /// It takes the hole in which the other side would have made this threat.
    Denies(Threat),
    /// It keeps out of the hole under the mover's own threat, which can be played.
    KeepsThreat(Threat),
    /// Every other column is full.
    LastColumn,
    /// It makes and stops no threat, so what counts is the room that it leaves each side.
    Quiet(Quiet),
    /// It passes by a win at once.
    MissesWin(Threat),
    /// It leaves the other side's win unblocked.
    FailsToBlock(Threat),
    /// It lets the other side win in the hole above it.
    GivesAway(Threat),
    /// It passes by a double threat.
    MissesDouble(DoubleThreat),
    /// It lets the other side make a double threat.
    AllowsDouble(DoubleThreat),
    /// It fills the hole under the mover's own threat, which can now be blocked.
    Wastes(Threat),
}

/// The lines that a move is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quiet {
    /// Those that the mover could still complete.
    pub own: OpenLines,
    /// Those that the other side no longer can.
    pub spoiled: OpenLines,
    /// Whether no move is in more of the mover's.
    pub is_most: bool,
    /// Whether every other column is known to have a worse result.
    pub is_only: bool,
}

impl Reason {
    /// What speaks for a best move, given the `scores` of `board`. Every best move has a reason.
    pub fn for_best(board: Board, column: Column, scores: &ColumnScores) -> Option<Self> {
        let forecast = scores.forecast(column)?;
        let result = |column| scores.score(column).map(|score| score.get().signum());
        let mut others = board.open_columns().filter(|&other| other != column);
        let is_only = others.all(|other| result(other).is_some_and(|it| Some(it) < result(column)));
        Some(match Self::for_better(board, column, forecast)? {
            Self::Quiet(quiet) => Self::Quiet(Quiet { is_only, ..quiet }),
            reason => reason,
        })
    }

    /// The same where only its own `forecast` is known.
    pub fn for_better(board: Board, column: Column, forecast: Forecast) -> Option<Self> {
        Self::for_move(board, column, forecast).or(Play::new(board, column).map(Play::quiet))
    }

    /// The threat that speaks for a move which is no mistake, and leads to `forecast`.
    pub fn for_move(board: Board, column: Column, forecast: Forecast) -> Option<Self> {
        let play @ Play { mover, before, after, hole } = Play::new(board, column)?;
        let (theirs, other) = (before.passed(), mover.other());
        if before.wins() != 0 {
            return threat(before, mover, before.wins() & hole).map(Self::Wins);
        }
        if after.wins() != 0 {
            return two_threats(theirs, other).map(Self::TooLate);
        }
        let is_won = matches!(forecast, Forecast::Win(_));
        let made = after.passed().threats() & !before.threats();
        let urgent = threat(after.passed(), mover, made & after.playable()).map(Self::Forces);
        let over_others = (before.playable() << 1) & !(hole << 1);
        let had_they_played = theirs.after(hole).passed();
        let denied = had_they_played.threats() & !theirs.threats();
        (double_threat(before, mover, hole).map(Self::MakesDouble))
            .or_else(|| threat(theirs, other, theirs.wins()).map(Self::Blocks))
            .or(urgent.filter(|_| is_won))
            .or_else(|| {
                let is_stopped = !matches!(forecast, Forecast::Loss(..=2));
                any_double_threat(theirs, other).filter(|_| is_stopped).map(Self::StopsDouble)
            })
            .or_else(|| play.outwaiting(forecast))
            .or_else(|| threat(after.passed(), mover, made & !after.playable()).map(Self::Builds))
            .or(urgent)
            .or_else(|| threat(theirs, other, theirs.threats() & over_others).map(Self::KeepsClear))
            .or_else(|| threat(had_they_played, other, denied).map(Self::Denies))
            .or_else(|| {
                threat(before, mover, before.threats() & over_others).map(Self::KeepsThreat)
            })
    }

    /// What speaks against a mistake that leads to `forecast`.
    pub fn against(board: Board, column: Column, forecast: Forecast) -> Option<Self> {
        let play @ Play { mover, before, after, hole } = Play::new(board, column)?;
        (threat(before, mover, before.wins()).map(Self::MissesWin))
            .or_else(|| Self::danger(board, column).filter(|_| after.wins() != 0))
            .or_else(|| any_double_threat(before, mover).map(Self::MissesDouble))
            .or_else(|| Self::danger(board, column))
            .or_else(|| threat(before, mover, before.threats() & (hole << 1)).map(Self::Wastes))
            .or_else(|| play.outwaiting(forecast).filter(|_| matches!(forecast, Forecast::Loss(_))))
    }

    /// How the other side can win within two moves after this one, if it can.
    pub fn danger(board: Board, column: Column) -> Option<Self> {
        let Play { mover, before, after, hole } = Play::new(board, column)?;
        if before.wins() & hole != 0 {
            return None;
        }
        let other = mover.other();
        (threat(after, other, after.wins() & !(hole << 1)).map(Self::FailsToBlock))
            .or_else(|| threat(after, other, after.wins()).map(Self::GivesAway))
            .or_else(|| any_double_threat(after, other).map(Self::AllowsDouble))
    }

    /// The threats that show it on the board.
    pub fn threats(&self) -> &[Threat] {
        match self {
            Self::Wins(threat)
            | Self::Blocks(threat)
            | Self::Forces(threat)
            | Self::KeepsClear(threat)
            | Self::Outwaits(threat)
            | Self::Builds(threat)
            | Self::Denies(threat)
            | Self::KeepsThreat(threat)
            | Self::MissesWin(threat)
            | Self::FailsToBlock(threat)
            | Self::GivesAway(threat)
            | Self::Wastes(threat) => std::slice::from_ref(threat),
            Self::TooLate(threats) => threats,
            Self::MakesDouble(double)
            | Self::StopsDouble(double)
            | Self::MissesDouble(double)
            | Self::AllowsDouble(double) => &double.threats,
            Self::LastColumn | Self::Quiet(_) => &[],
        }
    }

    /// The lines that show a quiet move: the mover's, or else those that it spoils.
    pub fn open_lines(self) -> Vec<[Place; 4]> {
        let Self::Quiet(Quiet { own, spoiled, .. }) = self else { return Vec::new() };
        if own.count() > 0 { own } else { spoiled }.iter().collect()
    }
}

/// One move, with the discs on each side of it.
#[derive(Clone, Copy)]
struct Play {
    mover: Side,
    before: Discs,
    after: Discs,
    hole: u64,
}

impl Play {
    fn new(board: Board, column: Column) -> Option<Self> {
        let hole = Board::bit(board.landing(column).filter(|_| !board.is_over())?);
        let before = Discs::from(board);
        Some(Self { mover: board.to_move(), before, after: before.after(hole), hole })
    }

    /// Six full columns hold an even number of discs, so the odd rows of the last column go to the
    /// first player and the even rows to the second. That is told only of the side that does win,
    /// and late; and where the loser has threats too, only if the win comes with that very disc.
    fn outwaiting(self, forecast: Forecast) -> Option<Reason> {
        let played =
            self.before.own.count_ones() as usize + self.before.other.count_ones() as usize;
        let (winner, discs, moves, last) = match forecast {
            Forecast::Win(moves) => {
                (self.mover, self.after.passed(), moves, played + 2 * usize::from(moves) - 1)
            }
            Forecast::Loss(moves) => {
                (self.mover.other(), self.after, moves, played + 2 * usize::from(moves))
            }
            Forecast::Draw => return None,
        };
        let (own, losers) = (discs.threats(), discs.passed().threats());
        let counts = |&hole: &u64| {
            let row = place_of(hole).row();
            let (below, turn) = (hole - (hole >> row), (COLUMNS - 1) * ROWS + row + 1);
            (own | losers) & below == 0
                && Side::after(turn - 1) == winner
                && usize::from(moves) >= SLOW_WIN
                && (last == turn || losers == 0 && (NEARLY_FULL..turn).contains(&last))
        };
        threat(discs, winner, each(own & !discs.playable()).find(counts)?).map(Reason::Outwaits)
    }

    fn quiet(self) -> Reason {
        let Self { before, hole, .. } = self;
        if before.playable() == hole {
            return Reason::LastColumn;
        }
        let [own, spoiled] = [before, before.passed()].map(|it| OpenLines::through(hole, it));
        let is_most =
            before.moves().all(|it| OpenLines::through(it, before).count() <= own.count());
        Reason::Quiet(Quiet { own, spoiled, is_most, is_only: false })
    }
}
