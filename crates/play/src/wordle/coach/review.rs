//! The review of a finished round, which grows more exact while it is read.

use std::sync::atomic::AtomicBool;

use parlour_coach::wordle::{self as coach, Lists, Puzzle, Step};
use parlour_games::wordle::{Row, Wordle, evade};
use parlour_games::{Round, RoundId};
use serde::{Deserialize, Serialize};

use super::history::Scores;
use super::input::CoachInput;
use super::waste::wasted;
use crate::wordle::Session;
use crate::{Data, Replies, Search};

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct ReviewSearch {
    pub(super) input: CoachInput,
    /// Whether the coach is to play the round too.
    pub(super) wants_game: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Reviewed {
    pub(super) steps: Vec<Step>,
    /// The coach's own rows on each board.
    game: Option<Vec<Vec<Row>>>,
}

impl Search for ReviewSearch {
    const NAME: &str = "wordle-review";
    type Reply = Reviewed;
    type Memory = ();

    fn run(self, (): &mut (), _: &dyn Data, replies: &Replies<Reviewed>) {
        let (input, stop) = (&self.input, replies.stop());
        let Ok(lists) = input.lists() else { return };
        let Ok(mut review) = coach::Review::new(&lists, input.rules, &input.boards) else { return };
        let mut found = Reviewed { steps: review.steps().to_vec(), game: None };
        replies.send(found.clone());
        let mut may_improve = true;
        while may_improve {
            may_improve = review.refine(stop, |index, verdict| {
                found.steps[index].verdict = Some(verdict);
                replies.send(found.clone());
            });
            // It comes after the first verdicts, and before the slow ones.
            if self.wants_game && found.game.is_none() {
                found.game = Some(coachs_game(&lists, input, stop));
                replies.send(found.clone());
            }
        }
    }
}

/// The rows on each board when every guess is the coach's hint.
fn coachs_game(lists: &Lists, input: &CoachInput, stop: &AtomicBool) -> Vec<Vec<Row>> {
    let mut boards = vec![Vec::<Row>::new(); input.answers.len()];
    let mut hiding = lists.answers().to_vec();
    while let Some(advice) =
        Puzzle::new(lists, input.rules, &boards).ok().and_then(|puzzle| puzzle.advise(stop))
    {
        if input.rules.is_evasive {
            hiding = evade(&hiding, &advice.guess);
        }
        let answers = if input.rules.is_evasive { &hiding } else { &input.answers };
        for (rows, answer) in boards.iter_mut().zip(answers) {
            if !rows.last().is_some_and(Row::is_solved) {
                rows.push(Row::marked(advice.guess.clone(), answer));
            }
        }
    }
    boards
}

/// A review, as far as it has been worked out.
#[derive(Clone, Copy, Debug)]
pub struct Review<'a> {
    session: &'a Session,
}

impl Session {
    /// The review, once it has been asked for.
    pub fn review(&self) -> Option<Review<'_>> {
        self.reviewing.then_some(Review { session: self })
    }
}

impl<'a> Review<'a> {
    fn round(&self) -> &'a Round<Wordle> {
        self.session.round()
    }

    fn found(&self) -> Option<&'a Reviewed> {
        self.session.adapter.coach.review.latest()
    }

    /// Which round it is of.
    pub fn id(&self) -> RoundId {
        self.round().header().id
    }

    /// How that round ended.
    pub fn position(&self) -> &'a Wordle {
        self.round().position()
    }

    /// Whether more verdicts, or more exact ones, may come.
    pub fn is_refining(&self) -> bool {
        self.session.adapter.coach.review.is_busy()
    }

    /// Whether every guess has a verdict that is proven.
    pub fn is_proven(&self) -> bool {
        let is_proven = |step: &Step| step.verdict.as_ref().is_some_and(|verdict| verdict.proven);
        self.found().is_some() && self.steps().iter().all(is_proven)
    }

    /// The guesses in order. The counts and the luck come first, and the verdicts after them.
    pub fn steps(&self) -> &'a [Step] {
        self.found().map_or(&[], |found| &found.steps)
    }

    /// The skill and luck of the whole round, once each guess has a verdict.
    pub fn scores(&self) -> Option<Scores> {
        Scores::of(self.steps())
    }

    /// What the guess at `index` spent on things already known, a sentence for each.
    pub fn wasted(&self, index: usize) -> Vec<String> {
        self.steps().get(index).map_or_else(Vec::new, |step| wasted(self.position(), index, step))
    }

    /// The player's rows on each board.
    pub fn own_game(&self) -> Vec<&'a [Row]> {
        self.position().boards().iter().map(|board| board.rows()).collect()
    }

    /// The rows that the coach makes on each board, playing the same round unaided.
    pub fn coachs_game(&self) -> Option<Vec<&'a [Row]>> {
        Some(self.found()?.game.as_ref()?.iter().map(Vec::as_slice).collect())
    }

    /// The scores of the player's latest rounds, the oldest first, and this round's place there.
    pub fn history(&self) -> (Vec<Scores>, Option<usize>) {
        self.session.adapter.coach.history.scores(self.id())
    }

    /// Whether earlier rounds are still to be added to the [history](Self::history).
    pub fn is_catching_up(&self) -> bool {
        self.session.adapter.coach.history.is_catching_up()
    }
}
