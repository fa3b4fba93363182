//! A solver on a thread of its own.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

use parlour_games::connect_four::{Board, Moves};

use super::columns::successors;
use super::{ColumnScores, Options, Review, Score, Solver};

/// The scores kept for look-up. Past this, a new task starts with none.
const MAX_SCORES: usize = 20_000;

/// Works on one task at a time in the background. None of its methods waits for a search, but
/// [`wait`](Self::wait).
///
/// A new task replaces the old one, and asking again for the same one costs nothing, so a window
/// may ask on every frame. Scores once found can be read whatever the task.
///
/// ```
/// use parlour_coach::connect_four::{Analyst, Options};
/// use parlour_games::connect_four::{Column, Moves};
///
/// let board = "1727374".parse::<Moves>()?.first(6).board();
/// let mut analyst = Analyst::new(Options::default(), || println!("draw another frame"));
/// analyst.analyse(board);
/// assert_eq!(analyst.columns(board).best(), [Column::CENTRE]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Analyst {
    options: Options,
    shared: Arc<Shared>,
    worker: Option<JoinHandle<()>>,
}

struct Shared {
    state: Mutex<State>,
    changed: Condvar,
    stop: AtomicBool,
    wake: Box<dyn Fn() + Send + Sync>,
}

#[derive(Default)]
struct State {
    task: Task,
    /// The board being searched.
    searching: Option<Board>,
    scores: HashMap<Board, Score>,
}

#[derive(Clone, Default, PartialEq)]
enum Task {
    #[default]
    Rest,
    Analyse(Board),
    Ponder(Board),
    Review(Moves),
    Quit,
}

impl Analyst {
    /// An analyst at rest, with no thread or table yet. It calls `wake` from its own thread each
    /// time it has found a score.
    pub fn new(options: Options, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let shared = Shared {
            state: Mutex::default(),
            changed: Condvar::new(),
            stop: AtomicBool::new(false),
            wake: Box::new(wake),
        };
        Self { options, shared: Arc::new(shared), worker: None }
    }

    /// Starts to score each column of `board`.
    pub fn analyse(&mut self, board: Board) {
        self.start(Task::Analyse(board));
    }

    /// Starts to score each column of `board`, and then each answer to each, best move first: what
    /// the computer does during the player's turn.
    pub fn ponder(&mut self, board: Board) {
        self.start(Task::Ponder(board));
    }

    /// Starts to review a game, from its last position back.
    pub fn start_review(&mut self, moves: &Moves) {
        self.start(Task::Review(moves.clone()));
    }

    /// Drops the task. The search ends within a few milliseconds.
    pub fn stop(&mut self) {
        self.shared.assign(Task::Rest);
    }

    /// What is known so far of the columns of `board`.
    pub fn columns(&self, board: Board) -> ColumnScores {
        let state = self.shared.lock();
        ColumnScores::gather(board, |board| state.score(board))
    }

    /// What is known so far of a game.
    pub fn review(&self, moves: &Moves) -> Review {
        let state = self.shared.lock();
        Review::gather(moves, |board| state.score(board))
    }

    /// Whether the task has work left.
    #[cfg(test)]
    pub(super) fn is_busy(&self) -> bool {
        self.shared.lock().next().is_some()
    }

    /// Blocks until the task is done.
    pub fn wait(&self) {
        drop(self.shared.changed.wait_while(self.shared.lock(), |state| state.next().is_some()));
    }

    fn start(&mut self, task: Task) {
        self.shared.assign(task);
        self.worker.get_or_insert_with(|| {
            let (shared, solver) = (Arc::clone(&self.shared), Solver::new(self.options));
            thread::spawn(move || shared.work(solver))
        });
    }
}

impl Drop for Analyst {
    fn drop(&mut self) {
        self.shared.assign(Task::Quit);
        if let Some(worker) = self.worker.take() {
            // A worker that panicked has already said so.
            let _ = worker.join();
        }
    }
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn assign(&self, task: Task) {
        let mut state = self.lock();
        if state.task == task {
            return;
        }
        state.task = task;
        if state.scores.len() > MAX_SCORES {
            state.scores.clear();
        }
        if state.searching != state.next().map(|(board, _)| board) {
            self.stop.store(true, Relaxed);
        }
        self.changed.notify_all();
    }

    fn work(&self, mut solver: Solver) {
        let mut state = self.lock();
        while state.task != Task::Quit {
            let Some((board, guess)) = state.next() else {
                state = self.changed.wait(state).unwrap_or_else(PoisonError::into_inner);
                continue;
            };
            // The flag is set and cleared only under the lock, so no order to stop is missed.
            self.stop.store(false, Relaxed);
            state.searching = Some(board);
            drop(state);
            if let Ok(score) = solver.score_near(board, guess, &self.stop) {
                self.lock().scores.insert(board, score);
                (self.wake)();
                self.changed.notify_all();
            }
            state = self.lock();
            state.searching = None;
        }
    }
}

/// A board to score, and what its score is likely to be.
type Step = (Board, Option<Score>);

impl State {
    fn score(&self, board: Board) -> Option<Score> {
        Score::of_finished(board).or_else(|| self.scores.get(&board).copied())
    }

    fn next(&self) -> Option<Step> {
        match &self.task {
            Task::Rest | Task::Quit => None,
            Task::Analyse(board) => self.next_column(*board),
            Task::Ponder(board) => self.next_column(*board).or_else(|| {
                let mut likely: Vec<Board> = successors(*board).map(|(_, next)| next).collect();
                likely.sort_by_key(|&next| self.score(next));
                likely.into_iter().find_map(|next| self.next_column(next))
            }),
            Task::Review(moves) => self.next_in_review(moves),
        }
    }

    fn next_column(&self, board: Board) -> Option<Step> {
        let unknown = successors(board).find(|&(_, next)| self.score(next).is_none());
        unknown.map(|(_, next)| (next, None))
    }

    /// Late positions are quick, and leave in the table much of what earlier ones need.
    fn next_in_review(&self, moves: &Moves) -> Option<Step> {
        let review = Review::gather(moves, |board| self.score(board));
        let open = review.moves.iter().rfind(|reviewed| !reviewed.is_complete())?;
        match (open.played, open.best) {
            (None, _) => Some((open.board.after(open.column).ok()?, None)),
            (played, None) => Some((open.board, played)),
            _ => self.next_column(open.board),
        }
    }
}
