//! The solver: a table, a book and some threads, put to work on one position at a time.

use std::num::NonZero;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;

use parlour_games::connect_four::{Board, Column};

use super::book::Book;
use super::search::{Node, Search, SearchContext, TranspositionTable, Workers, guide};
use super::{ColumnScores, Instructions, Score};

/// A position that takes fewer nodes than this is solved before other threads could be of use.
const NODES_ALONE: u64 = 4096;
/// A browser clears all of the table for each new worker, and maps it in small pages.
const TABLE_BYTES: usize = if cfg!(target_family = "wasm") { 8 << 20 } else { 64 << 20 };
/// A game with a score nearer to zero than this is close.
const CLOSE: i32 = 6;

/// How a [`Solver`] works. None of it changes a score.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// The most memory that the table may take. None is taken until a search needs it.
    pub table_bytes: usize,
    /// How many threads share a hard position.
    pub threads: NonZero<usize>,
    /// The opening book, if one is to be used.
    pub book: Option<Book<'static>>,
    /// The processor's instructions to use.
    pub instructions: Instructions,
}

impl Options {
    /// The usual table, every core, and `book`.
    pub fn with_book(book: Option<Book<'static>>) -> Self {
        let threads = thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN);
        Self { table_bytes: TABLE_BYTES, threads, book, instructions: Instructions::fastest() }
    }
}

/// With the built-in book.
impl Default for Options {
    fn default() -> Self {
        Self::with_book(Book::built_in())
    }
}

/// The search was told to stop before it had the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search was stopped")]
pub struct Stopped;

/// Finds exact scores. What it learns from one position speeds up related ones.
///
/// Each search gives up as soon as `stop` is set, and can be run again.
///
/// ```
/// use std::sync::atomic::AtomicBool;
///
/// use parlour_coach::connect_four::{Options, Solver};
/// use parlour_games::connect_four::Moves;
///
/// let board = "4455".parse::<Moves>()?.board();
/// let score = Solver::new(Options::default()).score(board, &AtomicBool::new(false))?;
/// assert_eq!(score.forecast(board).to_string(), "win in 2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    options: Options,
    table: Option<TranspositionTable>,
    /// One for each thread.
    near: Vec<TranspositionTable>,
    nodes: u64,
}

impl Solver {
    /// A solver that knows nothing yet but its book.
    pub fn new(options: Options) -> Self {
        Self { options, table: None, near: Vec::new(), nodes: 0 }
    }

    /// The score for the side to move, or for the side that would be if the game is over.
    pub fn score(&mut self, board: Board, stop: &AtomicBool) -> Result<Score, Stopped> {
        self.score_near(board, None, stop)
    }

    /// The score of every column that can be played.
    pub fn columns(&mut self, board: Board, stop: &AtomicBool) -> Result<ColumnScores, Stopped> {
        self.complete(ColumnScores::unsearched(board), stop, |_, _, _| ())
    }

    /// Finds what `scores` lack. `found` is given each board with its score, and all that is known.
    pub(super) fn complete(
        &mut self,
        mut scores: ColumnScores,
        stop: &AtomicBool,
        mut found: impl FnMut(Board, Score, ColumnScores),
    ) -> Result<ColumnScores, Stopped> {
        while let Some((column, next)) = scores.next_unknown() {
            let score = self.score_near(next, likely_after(&scores), stop)?;
            scores.set(column, -score);
            found(next, score, scores);
        }
        Ok(scores)
    }

    /// Goes on with another book.
    pub fn set_book(&mut self, book: Option<Book<'static>>) {
        self.options.book = book;
    }

    /// Forgets all that earlier searches found.
    pub fn forget(&mut self) {
        self.table.iter_mut().chain(&mut self.near).for_each(TranspositionTable::clear);
    }

    /// How many positions it has searched. On one thread the count is the same on every machine.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub(super) fn score_near(
        &mut self,
        board: Board,
        guess: Option<Score>,
        stop: &AtomicBool,
    ) -> Result<Score, Stopped> {
        if let Some(score) = Score::of_finished(board) {
            return Ok(score);
        }
        let Options { table_bytes, threads, ref book, instructions } = self.options;
        let (node, guess) = (Node::from(board), guess.map(Score::get));
        if let Some(score) = book.as_ref().and_then(|book| book.score(node, node.discs())) {
            return Ok(Score::found(score));
        }
        let table = self.table.get_or_insert_with(|| TranspositionTable::new(table_bytes));
        self.near.resize_with(threads.get(), TranspositionTable::small);
        let (near, for_helpers) = (&self.near[0], &self.near[1..]);
        let (book, guide) = (book.as_ref(), &guide::BUILT_IN);
        let context = SearchContext { table, near, book, guide, instructions, stop, workers: None };
        let budget = if for_helpers.is_empty() { u64::MAX } else { NODES_ALONE };
        let mut search = Search::new(context, budget);
        let mut score = search.solve(node, guess);
        self.nodes += search.nodes;
        if score.is_none() && !stop.load(Relaxed) {
            let (found, nodes) = solve_together(context, for_helpers, node, guess);
            score = found;
            self.nodes += nodes;
        }
        score.map(Score::found).ok_or(Stopped)
    }
}

/// A guess at the opponent's score after one more of the columns: the middle one of those known,
/// leaving out quick wins and losses, which say little of their neighbours.
fn likely_after(scores: &ColumnScores) -> Option<Score> {
    let known = Column::ALL.into_iter().filter_map(|column| scores.score(column));
    let mut close: Vec<_> = known.filter(|score| score.get().abs() < CLOSE).collect();
    close.sort_unstable();
    close.get(close.len() / 2).map(|&score| -score)
}

/// The score from whichever thread has it first, and the nodes that they all visited.
fn solve_together(
    context: SearchContext,
    for_helpers: &[TranspositionTable],
    node: Node,
    guess: Option<i32>,
) -> (Option<i32>, u64) {
    let workers = Workers::new();
    let work = |near| {
        let mut search =
            Search::new(SearchContext { near, workers: Some(&workers), ..context }, u64::MAX);
        let score = search.solve(node, guess);
        workers.finish();
        (score, search.nodes)
    };
    thread::scope(|scope| {
        // If the system refuses a thread, those that did start do the work.
        let spawn = |near| thread::Builder::new().spawn_scoped(scope, move || work(near)).ok();
        let helpers: Vec<_> = for_helpers.iter().map_while(spawn).collect();
        let own = work(context.near);
        let results = helpers.into_iter().filter_map(|helper| helper.join().ok());
        results.fold(own, |(score, nodes), (other, more)| (score.or(other), nodes + more))
    })
}
