//! The review of a finished round, which grows more exact while it is read.

use parlour_coach::wordle::{self as coach, Step, Verdict};

use super::Case;
use super::worker::Worker;
use crate::wordle::Table;

#[derive(Debug)]
enum Found {
    Steps(Vec<Step>),
    Verdict(usize, Verdict),
}

/// A review, worked out on another thread. Dropping it stops the work.
#[derive(Debug)]
pub struct Review {
    steps: Vec<Step>,
    worker: Worker<Found>,
}

impl Table {
    /// Starts the review, once the round is over. `wake` is called whenever it has more to show.
    pub fn review(&self, wake: impl Fn() + Send + 'static) -> Option<Review> {
        let case = self.session.is_over().then(|| Case::of(self))?;
        let worker = Worker::start(wake, move |stop, send| {
            let Ok(lists) = case.lists() else { return };
            let Ok(review) = coach::Review::new(&lists, case.hard, &case.rows) else { return };
            send(Found::Steps(review.steps().to_vec()));
            review.refine(stop, |index, verdict| send(Found::Verdict(index, verdict)));
        });
        Some(Review { steps: Vec::new(), worker })
    }
}

impl Review {
    /// Takes in what the coach has found so far.
    pub fn poll(&mut self) {
        while let Some(found) = self.worker.poll() {
            self.note(found);
        }
    }

    /// Waits until the coach has done all that it can.
    pub fn wait(&mut self) {
        while let Some(found) = self.worker.wait() {
            self.note(found);
        }
    }

    fn note(&mut self, found: Found) {
        match found {
            Found::Steps(steps) => self.steps = steps,
            Found::Verdict(index, verdict) => self.steps[index].verdict = Some(verdict),
        }
    }

    /// Whether more verdicts, or more exact ones, may come.
    pub fn is_refining(&self) -> bool {
        self.worker.is_busy()
    }

    /// The guesses in order. The counts and the luck come first, and the verdicts after them.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// What all the guesses cost together, once each has a verdict, and whether that is proven.
    pub fn cost(&self) -> Option<(f64, bool)> {
        self.steps.first()?;
        self.steps.iter().try_fold((0.0, true), |(cost, proven), step| {
            step.verdict.as_ref().map(|verdict| (cost + verdict.cost(), proven && verdict.proven))
        })
    }

    /// The mean luck of the guesses that luck had a part in.
    pub fn luck(&self) -> Option<f64> {
        let lucks: Vec<f64> = self.steps.iter().filter_map(|step| step.luck).collect();
        (!lucks.is_empty()).then(|| lucks.iter().sum::<f64>() / lucks.len() as f64)
    }
}
