//! The review of a finished round, which grows more exact while it is read.

use parlour_coach::wordle::{self as coach, Step};
use serde::{Deserialize, Serialize};

use super::input::CoachInput;
use crate::wordle::Session;
use crate::{Data, Replies, Search};

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct ReviewSearch(pub(in crate::wordle) CoachInput);

impl Search for ReviewSearch {
    const NAME: &str = "wordle-review";
    type Reply = Vec<Step>;
    type Memory = ();

    fn run(self, (): &mut (), _: &dyn Data, replies: &Replies<Vec<Step>>) {
        let Ok(lists) = self.0.lists() else { return };
        let Ok(review) = coach::Review::new(&lists, self.0.hard, &self.0.rows) else { return };
        let mut steps = review.steps().to_vec();
        replies.send(steps.clone());
        review.refine(replies.stop(), |index, verdict| {
            steps[index].verdict = Some(verdict);
            replies.send(steps.clone());
        });
    }
}

/// A review, as far as it has been worked out.
#[derive(Clone, Copy, Debug)]
pub struct Review<'a> {
    steps: &'a [Step],
    is_refining: bool,
}

impl Session {
    /// The review, once it has been asked for.
    pub fn review(&self) -> Option<Review<'_>> {
        let search = &self.adapter.review;
        let steps = search.latest().map_or(&[][..], Vec::as_slice);
        self.reviewing.then(|| Review { steps, is_refining: search.is_busy() })
    }
}

impl Review<'_> {
    /// Whether more verdicts, or more exact ones, may come.
    pub fn is_refining(&self) -> bool {
        self.is_refining
    }

    /// The guesses in order. The counts and the luck come first, and the verdicts after them.
    pub fn steps(&self) -> &[Step] {
        self.steps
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
