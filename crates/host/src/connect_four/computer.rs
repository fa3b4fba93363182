//! Easy, Medium or Hard, thinking about one position on a thread of its own.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::thread;

use fastrand::Rng;
use parlour_coach::levels;
use parlour_games::connect_four::{Column, Level, Moves};

use super::Wake;

/// A search for one move. Dropping it stops the search, and its answer is never seen.
pub(super) struct Thought {
    moves: Moves,
    stop: Arc<AtomicBool>,
    answer: Arc<OnceLock<Option<Column>>>,
}

impl Thought {
    pub(super) fn start(level: Level, moves: &Moves, mut dice: Rng, wake: Wake) -> Self {
        let thought = Self { moves: moves.clone(), stop: Arc::default(), answer: Arc::default() };
        let (moves, stop, answer) = (moves.clone(), thought.stop.clone(), thought.answer.clone());
        thread::spawn(move || {
            answer.get_or_init(|| match level {
                Level::Easy => levels::easy(moves.board(), &mut dice),
                Level::Medium => levels::medium(&moves, &mut dice),
                Level::Hard | Level::Perfect => levels::hard(moves.board(), &mut dice, &stop),
            });
            wake();
        });
        thought
    }

    pub(super) fn is_about(&self, moves: &Moves) -> bool {
        &self.moves == moves
    }

    pub(super) fn answer(&self) -> Option<Column> {
        *self.answer.get()?
    }

    pub(super) fn wait(&self) {
        self.answer.wait();
    }
}

impl Drop for Thought {
    fn drop(&mut self) {
        self.stop.store(true, Relaxed);
    }
}
