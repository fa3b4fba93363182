//! Which puzzle comes next. Each is a round whose occasion names it, so what a player has solved
//! follows from their stored rounds.

use std::collections::HashSet;

use jiff::civil::{Date, date};
use parlour_coach::connect_four::Reason;
use parlour_coach::connect_four::tactics::{oversights, safe_columns, winning_columns};
use parlour_games::connect_four::{Column, ConnectFour, Goal, Moves, Puzzle, Side};
use parlour_games::round::{Event, Record};
use parlour_games::{GameKind, Outcome, Player, PlayerId, Round, Seat};

use super::adapter::{Session, Start};
use super::explanation::explain;
use super::lessons::LESSONS;
use crate::Host;
use crate::count::counted;

/// A line for each puzzle: its position and its answer. `cargo xtask puzzles` makes it.
const COLLECTION: &str = include_str!("../../data/connect-four-puzzles.txt");
/// The collection's longest wins, in moves.
pub const GRADES: usize = 6;
/// The daily puzzle's grade, from Monday to Sunday.
const WEEK: [usize; 7] = [2, 2, 3, 3, 3, 4, 4];
/// A Monday.
const FIRST_DAY: Date = date(2024, 1, 1);
/// A prime that divides no grade's size, so the days go through a grade out of its order.
const DAILY_STRIDE: usize = 97;
/// How many of a player's latest rounds are searched for lost games, and how many of those are used.
const ROUNDS_SEARCHED: u32 = 200;
const LOSSES_USED: usize = 20;
pub(super) const OCCASION: &str = "four-puzzle ";

/// Where a puzzle comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleKind {
    /// The same for everyone on one day.
    Daily,
    /// The collection's wins in this many moves.
    Grade(usize),
    /// The mistakes in the player's own lost games.
    Own,
    /// The lesson at this index of [`LESSONS`].
    Lesson(usize),
}

/// Why there is no puzzle of a kind, worded for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoPuzzle {
    /// Every mistake has been put right.
    #[error("No puzzle is waiting from your own games. A game that you lose can give you one.")]
    NoLosses,
    /// No such grade or lesson.
    #[error("There is no such puzzle.")]
    Unknown,
}

/// What a player has solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleProgress {
    /// Whether today's is.
    pub daily: bool,
    /// For each grade from a win in 1, how many are, and how many it has.
    pub grades: [(usize, usize); GRADES],
    /// How many from their own games are waiting.
    pub own_waiting: usize,
    /// Whether each lesson is.
    pub lessons: [bool; LESSONS.len()],
}

/// The positions and answers of the wins in `grade` moves.
fn lines(grade: usize) -> Vec<(&'static str, &'static str)> {
    let all = COLLECTION.lines().filter_map(|line| line.split_once(' '));
    all.filter(|(_, answer)| answer.len().div_ceil(2) == grade).collect()
}

fn read((position, answer): (&str, &str)) -> Option<Puzzle> {
    let line = answer.chars().map(Column::from_digit).collect::<Option<_>>()?;
    Some(Puzzle { position: position.parse().ok()?, goal: Goal::Win(line) })
}

/// The built-in puzzles that are a win in `grade` moves.
pub fn collection(grade: usize) -> Vec<Puzzle> {
    lines(grade).into_iter().filter_map(read).collect()
}

fn daily(day: Date) -> Option<Puzzle> {
    let days = (day - FIRST_DAY).get_days().unsigned_abs() as usize;
    let (weeks, weekday) = (days / WEEK.len(), days % WEEK.len());
    let alike = |days: &[usize]| days.iter().filter(|&&it| it == WEEK[weekday]).count();
    let (earlier, lines) = (weeks * alike(&WEEK) + alike(&WEEK[..weekday]), lines(WEEK[weekday]));
    read(lines[(earlier * DAILY_STRIDE).checked_rem(lines.len())?])
}

impl PuzzleKind {
    /// `name` tells the puzzle from others of its kind.
    fn occasion(self, name: impl std::fmt::Display) -> String {
        match self {
            Self::Daily => format!("{OCCASION}daily {name}"),
            Self::Grade(_) => format!("{OCCASION}graded {name}"),
            Self::Own => format!("{OCCASION}own {name}"),
            Self::Lesson(_) => format!("{OCCASION}lesson {name}"),
        }
    }
}

impl Host {
    /// A puzzle of `kind`: the first that `player` has not solved.
    pub fn puzzle(&self, player: Player, kind: PuzzleKind) -> Result<Start, NoPuzzle> {
        self.puzzle_after(player, kind, None)
    }

    /// What `player` has solved.
    pub fn puzzle_progress(&self, player: Option<PlayerId>) -> PuzzleProgress {
        let solved = player.map(|player| self.solved_puzzles(player)).unwrap_or_default();
        let has = |kind: PuzzleKind, name: &str| solved.contains(&kind.occasion(name));
        let grade = |index| {
            let (kind, lines) = (PuzzleKind::Grade(index + 1), lines(index + 1));
            (lines.iter().filter(|(position, _)| has(kind, position)).count(), lines.len())
        };
        let lesson = |index: usize| {
            let puzzle = LESSONS[index].puzzle();
            puzzle.is_some_and(|it| has(PuzzleKind::Lesson(index), &it.position.digits()))
        };
        PuzzleProgress {
            daily: has(PuzzleKind::Daily, &self.today().to_string()),
            grades: std::array::from_fn(grade),
            own_waiting: player.map_or(0, |player| self.own_puzzles(player, &solved).len()),
            lessons: std::array::from_fn(lesson),
        }
    }

    /// The same as [`puzzle`](Self::puzzle), going round from the one at the position `last`.
    fn puzzle_after(
        &self,
        player: Player,
        kind: PuzzleKind,
        last: Option<&Moves>,
    ) -> Result<Start, NoPuzzle> {
        let solved = self.solved_puzzles(player.id);
        let mut puzzles = match kind {
            PuzzleKind::Daily => {
                let puzzle = daily(self.today()).ok_or(NoPuzzle::Unknown)?;
                return Ok(Start::puzzle(player, puzzle, kind.occasion(self.today())));
            }
            PuzzleKind::Grade(grade) => collection(grade),
            PuzzleKind::Own => self.own_puzzles(player.id, &solved),
            PuzzleKind::Lesson(index) => {
                Vec::from_iter(LESSONS.get(index).and_then(|it| it.puzzle()))
            }
        };
        let passed = puzzles.iter().position(|it| Some(&it.position) == last);
        puzzles.rotate_left(passed.map_or(0, |index| index + 1));
        let next =
            puzzles.into_iter().min_by_key(|it| solved.contains(&kind.occasion(&it.position)));
        let none = if kind == PuzzleKind::Own { NoPuzzle::NoLosses } else { NoPuzzle::Unknown };
        let puzzle = next.ok_or(none)?;
        let occasion = kind.occasion(&puzzle.position);
        Ok(Start::puzzle(player, puzzle, occasion))
    }

    /// The occasions of the puzzles that `player` has solved.
    fn solved_puzzles(&self, player: PlayerId) -> HashSet<String> {
        let tries = self.database().occasions(player, OCCASION, &format!("{OCCASION}~"));
        let is_solved = |record: &Record| {
            let round = Round::<ConnectFour>::replay(record);
            round.is_ok_and(|round| round.outcome() == Some(Outcome::Won(Seat::FIRST)))
        };
        tries.into_iter().filter(is_solved).filter_map(|record| record.header.occasion).collect()
    }

    /// The plainest mistake of each of `player`'s latest lost games, unless it has been put right.
    fn own_puzzles(&self, player: PlayerId, solved: &HashSet<String>) -> Vec<Puzzle> {
        let lost = |record: &Record| {
            let seat = record.header.seats.iter().position(|it| it.player_id() == Some(player))?;
            let is_given_up = record.log.last().is_some_and(|it| it.event == Event::Abandon);
            let round = Round::<ConnectFour>::replay(record).ok().filter(|_| !is_given_up)?;
            let (game, loser) = (round.position(), round.position().board().winner()?.other());
            (game.seat_of(loser).index() == seat).then(|| (game.moves().clone(), loser))
        };
        let plainest = |(moves, loser): (Moves, Side)| {
            let mut own =
                oversights(&moves).into_iter().filter(|it| Side::after(it.discs) == loser);
            own.find_map(|oversight| oversight.puzzle(&moves))
        };
        let rounds =
            self.database().played(GameKind::ConnectFour, Some(player), 0, ROUNDS_SEARCHED);
        let mut seen = solved.clone();
        let puzzles = rounds.iter().filter_map(lost).take(LOSSES_USED).filter_map(plainest);
        puzzles.filter(|it| seen.insert(PuzzleKind::Own.occasion(&it.position))).collect()
    }
}

impl Session {
    /// The puzzle, if the round is one.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.round().setup().puzzle.as_ref()
    }

    /// Where it comes from.
    pub fn puzzle_kind(&self) -> Option<PuzzleKind> {
        let (puzzle, occasion) = (self.puzzle()?, self.round().header().occasion.as_deref());
        let is = |kind: PuzzleKind| occasion.is_some_and(|it| it.starts_with(&kind.occasion("")));
        let is_lesson = |index: &usize| LESSONS[*index].is_at(&puzzle.position);
        Some(match (0..LESSONS.len()).find(is_lesson).map(PuzzleKind::Lesson) {
            Some(lesson) if is(lesson) => lesson,
            _ if is(PuzzleKind::Daily) => PuzzleKind::Daily,
            _ if is(PuzzleKind::Own) => PuzzleKind::Own,
            _ => PuzzleKind::Grade(puzzle.moves_left(&puzzle.position)),
        })
    }

    /// What the puzzle is called, and a lesson's idea or a word of advice.
    pub fn puzzle_heading(&self) -> Option<(String, &'static str)> {
        const ONE_WAY: &str = "At each step, only one column wins.";
        Some(match self.puzzle_kind()? {
            PuzzleKind::Daily => ("Daily puzzle".to_owned(), ONE_WAY),
            PuzzleKind::Grade(_) => ("Puzzle".to_owned(), ONE_WAY),
            PuzzleKind::Own => ("From your own game".to_owned(), "Find what you missed here."),
            PuzzleKind::Lesson(index) => {
                (format!("Lesson {}: {}", index + 1, LESSONS[index].title), LESSONS[index].text)
            }
        })
    }

    /// What is still to be done in the puzzle.
    pub fn puzzle_task(&self) -> Option<String> {
        let puzzle = self.puzzle()?;
        Some(match puzzle.goal {
            _ if self.round().is_abandoned() => "The puzzle was given up.".to_owned(),
            _ if self.is_over() => "Solved!".to_owned(),
            _ if self.is_computers_turn() => "That is right.".to_owned(),
            Goal::Win(_) => format!("Win in {}.", counted(puzzle.moves_left(self.moves()), "move")),
            Goal::Defend { within, .. } => {
                format!("Do not allow a win in {}.", counted(within, "move"))
            }
        })
    }

    /// The puzzle that follows this one: the next lesson, or another of its kind.
    pub fn next_puzzle(&self, host: &Host) -> Result<Start, NoPuzzle> {
        let (puzzle, kind) = self.puzzle().zip(self.puzzle_kind()).ok_or(NoPuzzle::Unknown)?;
        let kind = match kind {
            PuzzleKind::Daily => PuzzleKind::Grade(puzzle.moves_left(&puzzle.position)),
            PuzzleKind::Lesson(index) if index + 1 < LESSONS.len() => PuzzleKind::Lesson(index + 1),
            PuzzleKind::Lesson(_) => PuzzleKind::Grade(1),
            same => same,
        };
        host.puzzle_after(self.lineup().players()[0].clone(), kind, Some(&puzzle.position))
    }

    /// Once a defence has been found: a column that would have lost, and how.
    pub fn danger_averted(&self) -> Option<(Column, Reason)> {
        let puzzle = self.puzzle().filter(|_| self.is_over() && !self.round().is_abandoned())?;
        let Goal::Defend { columns, .. } = &puzzle.goal else { return None };
        let board = puzzle.position.board();
        let mut losing = board.open_columns().filter(|column| !columns.contains(column));
        losing.find_map(|column| Some((column, Reason::danger(board, column)?)))
    }

    /// What is wrong with an open column that is not the puzzle's answer.
    pub(super) fn why_not(&self, column: Column) -> Option<String> {
        let (puzzle, board) = (self.puzzle().filter(|_| !self.is_over())?, self.board());
        let after = board.after(column).ok().filter(|_| !puzzle.accepts(self.moves(), column))?;
        let (names @ [_, other], left) =
            (self.names(board.to_move()), puzzle.moves_left(self.moves()));
        let why = match (Reason::danger(board, column), &puzzle.goal) {
            (Some(reason), _) => explain(reason, None, names),
            (None, Goal::Win(_)) if left == 1 => "It does not make four.".to_owned(),
            (None, Goal::Win(_)) => {
                let defence = match safe_columns(after, left - 1)[..] {
                    [reply] => format!("{other} would defend with column {reply}."),
                    _ => format!("It leaves {other} time to defend."),
                };
                format!("It does not win in {left} moves. {defence}")
            }
            (None, &Goal::Defend { within, .. }) => {
                let start = winning_columns(after, within).first().copied();
                let start = start.map(|it| format!(", starting with column {it}"));
                format!("{other} can then force a win{}.", start.unwrap_or_default())
            }
        };
        Some(format!("Not column {column}. {why}"))
    }
}
