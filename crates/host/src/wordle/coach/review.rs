//! The review of a finished round, which grows more exact while it is read.

use parlour_coach::wordle::{self as coach, Step};

use super::case::Case;
use crate::Job;
use crate::wordle::Table;

/// A review, worked out on another thread. Dropping it stops the work.
#[derive(Debug)]
pub struct Review {
    job: Job<Vec<Step>>,
}

impl Table {
    /// Starts the review, once the round is over. `wake` is called whenever it has more to show.
    pub fn review(&self, wake: impl Fn() + Send + 'static) -> Option<Review> {
        let case = self.session.is_over().then(|| Case::of(self))?;
        let job = Job::reporting(wake, move |stop, report| {
            let Ok(lists) = case.lists() else { return };
            let Ok(review) = coach::Review::new(&lists, case.hard, &case.rows) else { return };
            let mut steps = review.steps().to_vec();
            report(steps.clone());
            review.refine(stop, |index, verdict| {
                steps[index].verdict = Some(verdict);
                report(steps.clone());
            });
        });
        Some(Review { job })
    }
}

impl Review {
    /// Takes in what the coach has found so far.
    pub fn poll(&mut self) {
        self.job.catch_up();
    }

    /// Waits until the coach has done all that it can.
    pub fn wait(&mut self) {
        self.job.finish();
    }

    /// Whether more verdicts, or more exact ones, may come.
    pub fn is_refining(&self) -> bool {
        self.job.is_busy()
    }

    /// The guesses in order. The counts and the luck come first, and the verdicts after them.
    pub fn steps(&self) -> &[Step] {
        self.job.latest().map_or(&[], Vec::as_slice)
    }

    /// What all the guesses cost together, once each has a verdict, and whether that is proven.
    pub fn cost(&self) -> Option<(f64, bool)> {
        self.steps().first()?;
        self.steps().iter().try_fold((0.0, true), |(cost, proven), step| {
            step.verdict.as_ref().map(|verdict| (cost + verdict.cost(), proven && verdict.proven))
        })
    }

    /// The mean luck of the guesses that luck had a part in.
    pub fn luck(&self) -> Option<f64> {
        let lucks: Vec<f64> = self.steps().iter().filter_map(|step| step.luck).collect();
        (!lucks.is_empty()).then(|| lucks.iter().sum::<f64>() / lucks.len() as f64)
    }
}
