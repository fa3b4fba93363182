//! Easy, Medium or Hard, thinking about one position.

use fastrand::Rng;
use parlour_coach::levels;
use parlour_games::connect_four::{Column, Level, Moves};

use super::Wake;
use crate::Job;

/// A search for one move. Dropping it stops the search, and its answer is never seen.
pub(super) struct Thought {
    moves: Moves,
    job: Job<Column>,
}

impl Thought {
    pub(super) fn start(level: Level, moves: &Moves, mut dice: Rng, wake: Wake) -> Self {
        let (played, board) = (moves.clone(), moves.board());
        let job = Job::reporting(
            move || wake(),
            move |stop, report| {
                let chosen = match level {
                    Level::Easy => levels::easy(board, &mut dice),
                    Level::Medium => levels::medium(&played, &mut dice),
                    Level::Hard | Level::Perfect => levels::hard(board, &mut dice, stop),
                };
                chosen.into_iter().for_each(report);
            },
        );
        Self { moves: moves.clone(), job }
    }

    pub(super) fn is_about(&self, moves: &Moves) -> bool {
        &self.moves == moves
    }

    pub(super) fn answer(&mut self) -> Option<Column> {
        self.job.catch_up();
        self.job.latest().copied()
    }

    pub(super) fn wait(&mut self) {
        self.job.finish();
    }
}
