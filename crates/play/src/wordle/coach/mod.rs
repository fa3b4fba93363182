//! The coach in play: hints during a round, and its review afterwards.

mod hint;
mod history;
mod input;
mod report;
mod review;
mod waste;
mod wording;
mod words;

pub use parlour_coach::wordle::{
    Advice, BoardStep, Outlook, Standing, Step, TOP_SCORE, Verdict, WordGroup,
};

pub(crate) use self::hint::HintSearch;
pub use self::hint::{Hint, HintStep};
use self::history::History;
pub use self::history::{Scores, trend_text};
use self::input::CoachInput;
pub use self::review::Review;
pub(crate) use self::review::ReviewSearch;
pub use self::wording::{
    Grade, advice_text, coach_text, gain_text, game_text, groups_text, left_text, list_text,
    luck_grade, luck_text, score_text, skill_grade, verdict_text, words_text,
};
pub use self::words::{allowed_words, familiar_words, lists, widened};
use super::Session;
use crate::Host;
use crate::background::Searcher;

/// The coach's searches for one round.
#[derive(Debug)]
pub(super) struct Coach {
    /// One search serves both steps, until a guess is made or a word list is added.
    hint: Searcher<HintSearch, (usize, usize)>,
    review: Searcher<ReviewSearch, usize>,
    history: History,
}

impl Coach {
    pub(super) fn new(host: &Host) -> Self {
        Self { hint: host.searcher(), review: host.searcher(), history: History::new(host) }
    }

    /// Runs the searches that the session now wants, and stops any other.
    pub(super) fn update(session: &mut Session, host: &mut Host) {
        let (version, step) = (session.version, session.hint_step());
        let (round, adapter) = (&session.round, &mut session.adapter);
        let Self { hint, review, history } = &mut adapter.coach;
        let input = || CoachInput::of(round, &adapter.own);
        let turn = (round.position().guesses().len(), adapter.own.answers.len());
        hint.keep(step.map(|_| turn), |_| HintSearch(input()));
        let wanted = session.reviewing.then_some(version);
        review.keep(wanted, |_| ReviewSearch { input: input(), wants_game: true });
        history.update(host, round, session.reviewing.then_some(&*review));
    }

    pub(super) fn wait(&mut self) {
        self.hint.wait();
        self.review.wait();
    }
}
