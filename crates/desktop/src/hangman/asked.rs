//! Waiting for the coach.

use std::task::Poll;
use std::time::Duration;

use parlour_host::Job;

use crate::shell::Cx;

/// How often a search under way is looked in on.
const POLL: Duration = Duration::from_millis(50);

/// A question to the coach.
pub(super) enum Asked<T> {
    Nothing,
    Thinking(Job<T>),
    Answered(T, String),
}

impl<T: Send + 'static> Asked<T> {
    /// What to show of it.
    pub(super) fn words(&self) -> Option<&str> {
        match self {
            Self::Nothing => None,
            Self::Thinking(_) => Some("The coach is thinking…"),
            Self::Answered(_, words) => Some(words),
        }
    }

    /// Takes the answer if it has come, and has it read out.
    pub(super) fn collect(&mut self, cx: &mut Cx<'_>, word: impl Fn(&T) -> String) {
        let Self::Thinking(job) = self else { return };
        match job.poll() {
            Poll::Pending => cx.egui.request_repaint_after(POLL),
            Poll::Ready(None) => *self = Self::Nothing,
            Poll::Ready(Some(answer)) => {
                let words = word(&answer);
                cx.announce(words.clone());
                *self = Self::Answered(answer, words);
            }
        }
    }
}
