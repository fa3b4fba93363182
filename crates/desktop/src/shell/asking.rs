//! The questions that every game asks in the same words.

use egui::Context;
use parlour_host::Replacing;

use crate::kit::{Answer, Dialog};

struct Question<T> {
    title: &'static str,
    text: String,
    yes: &'static str,
    no: &'static str,
    then: T,
}

/// A question that may be waiting, with what to do if the player agrees.
pub(crate) struct Asking<T>(Option<Question<T>>);

impl<T> Default for Asking<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> Asking<T> {
    /// Asks before a round that has begun is replaced. Where [`Host::replacing`] found none, there
    /// is nothing to ask and `then` comes straight back.
    ///
    /// [`Host::replacing`]: parlour_host::Host::replacing
    #[must_use]
    pub(crate) fn replace(&mut self, replacing: Option<Replacing>, then: T) -> Option<T> {
        let text = match replacing {
            None => return Some(then),
            Some(Replacing { counts_as_lost: true }) => "It will count as lost.",
            Some(_) => "It cannot be taken up again.",
        };
        let text = format!("You have not finished this round. {text}");
        let title = "Replace the round in progress?";
        self.0 = Some(Question { title, text, yes: "Replace", no: "Keep playing", then });
        None
    }

    /// Asks before `help` ("A hint") makes a round practice. If it is not `ranked` now, there is
    /// nothing to ask and `then` comes straight back.
    #[must_use]
    pub(crate) fn practice(&mut self, ranked: bool, help: &str, then: T) -> Option<T> {
        if !ranked {
            return Some(then);
        }
        let text = format!("{help} makes this a practice round, which is not ranked.");
        let title = "Make this round practice?";
        self.0 = Some(Question { title, text, yes: "Go ahead", no: "Cancel", then });
        None
    }

    /// Whether a question is waiting.
    pub(crate) fn is_open(&self) -> bool {
        self.0.is_some()
    }

    /// Withdraws the question, as when the round has ended under it.
    pub(crate) fn withdraw(&mut self) {
        self.0 = None;
    }

    /// Shows the question, if there is one, and returns what the player has agreed to.
    pub(crate) fn show(&mut self, ctx: &Context) -> Option<T> {
        let Question { title, text, yes, no, .. } = self.0.as_ref()?;
        let answer = Dialog::new(title).confirm(yes).cancel(no).say(ctx, text)?;
        self.0.take().filter(|_| answer == Answer::Confirm).map(|question| question.then)
    }
}
