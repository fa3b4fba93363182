//! Why a move is good or bad, in terms of what can be seen on the board.

use parlour_games::connect_four::{Board, COLUMNS, Column, Place, ROWS, Side};

use super::discs::{Discs, HOLES, STEPS, each, line_from, lines_within, place_of};
use super::{ColumnScores, Forecast};

/// A win that comes with fewer discs than this on the board was not got by waiting.
const NEARLY_FULL: usize = 30;
/// A win in fewer moves than this is better told by its threats.
const SLOW_WIN: usize = 4;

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
    /// It makes a threat that must be blocked at once, on the way to a win.
    Forces(Threat),
    /// The other side was ready to make this double threat, and now has no win that soon.
    StopsDouble(DoubleThreat),
    /// It keeps out of the hole under the other side's threat, which can be played.
    KeepsClear(Threat),
    /// The threat's side wins. If the other columns fill, its opponent has to play under it.
    Outwaits(Threat),
    /// It makes a threat that cannot be played yet.
    Builds(Threat),
    /// Every other column has a worse result.
    OnlyMove,
    /// Its hole is in this many lines that the mover could still complete, and no move's is in more.
    MostLines(usize),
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

impl Reason {
    /// What speaks for a best move, given the `scores` of `board`.
    pub fn for_best(board: Board, column: Column, scores: &ColumnScores) -> Option<Self> {
        let forecast = scores.forecast(column)?;
        let result = |column| scores.score(column).map(|score| score.get().signum());
        let mut others = board.open_columns().filter(|&other| other != column).peekable();
        let is_only = others.peek().is_some()
            && others.all(|other| result(other).is_some_and(|it| Some(it) < result(column)));
        let play = Play::new(board, column)?;
        let plain = Self::for_move(board, column, forecast);
        plain.or(is_only.then_some(Self::OnlyMove)).or_else(|| play.most_lines())
    }

    /// What speaks for a move that is no mistake, and leads to `forecast`.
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
        let traps = theirs.threats() & (before.playable() << 1) & !(hole << 1);
        (double_threat(before, mover, hole).map(Self::MakesDouble))
            .or_else(|| threat(theirs, other, theirs.wins()).map(Self::Blocks))
            .or_else(|| {
                let urgent = threat(after.passed(), mover, made & after.playable());
                urgent.filter(|_| is_won).map(Self::Forces)
            })
            .or_else(|| {
                let is_stopped = !matches!(forecast, Forecast::Loss(..=2));
                any_double_threat(theirs, other).filter(|_| is_stopped).map(Self::StopsDouble)
            })
            .or_else(|| play.outwaiting(forecast))
            .or_else(|| threat(after.passed(), mover, made & !after.playable()).map(Self::Builds))
            .or_else(|| threat(theirs, other, traps).map(Self::KeepsClear))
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

    /// The lines that show it on the board.
    pub fn threats(&self) -> &[Threat] {
        match self {
            Self::Wins(threat)
            | Self::Blocks(threat)
            | Self::Forces(threat)
            | Self::KeepsClear(threat)
            | Self::Outwaits(threat)
            | Self::Builds(threat)
            | Self::MissesWin(threat)
            | Self::FailsToBlock(threat)
            | Self::GivesAway(threat)
            | Self::Wastes(threat) => std::slice::from_ref(threat),
            Self::TooLate(threats) => threats,
            Self::MakesDouble(double)
            | Self::StopsDouble(double)
            | Self::MissesDouble(double)
            | Self::AllowsDouble(double) => &double.threats,
            Self::OnlyMove | Self::MostLines(_) => &[],
        }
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

    fn most_lines(self) -> Option<Reason> {
        let count = |hole| lines_through(hole, HOLES & !self.before.other).count();
        let (own, most) = (count(self.hole), self.before.moves().map(count).max()?);
        let has_choice = self.before.playable() != self.hole;
        (own == most && own > 1 && has_choice).then_some(Reason::MostLines(own))
    }
}

/// The lines of four that pass through `hole` and lie wholly in `holes`.
fn lines_through(hole: u64, holes: u64) -> impl Iterator<Item = u64> {
    let lines = move |step| each(lines_within(holes, step)).map(move |at| line_from(at, step));
    STEPS.into_iter().flat_map(lines).filter(move |line| line & hole != 0)
}

/// The threat in the first of `holes`, of `side`, which is to move in `discs`.
fn threat(discs: Discs, side: Side, holes: u64) -> Option<Threat> {
    let hole = each(holes).next()?;
    let line: Vec<Place> =
        each(lines_through(hole, discs.own | hole).next()?).map(place_of).collect();
    Some(Threat { side, hole: place_of(hole), line: line.try_into().ok()? })
}

/// Two threats of the side to move that one disc cannot both block.
fn two_threats(discs: Discs, side: Side) -> Option<[Threat; 2]> {
    let mut wins = each(discs.wins());
    let first = wins.next()?;
    let second = wins.next().unwrap_or(discs.threats() & (first << 1));
    Some([threat(discs, side, first)?, threat(discs, side, second)?])
}

/// The double threat that a disc in `hole` makes, unless the other side then wins first.
fn double_threat(discs: Discs, side: Side, hole: u64) -> Option<DoubleThreat> {
    let after = discs.after(hole);
    let threats = two_threats(after.passed(), side).filter(|_| after.wins() == 0)?;
    Some(DoubleThreat { disc: place_of(hole), threats })
}

fn any_double_threat(discs: Discs, side: Side) -> Option<DoubleThreat> {
    discs.moves().find_map(|hole| double_threat(discs, side, hole))
}
