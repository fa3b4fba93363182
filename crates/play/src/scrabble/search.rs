//! The searches of the computer and the coach.

use parlour_coach::scrabble::{
    self as engine, Action, Advice, Position, Record, Review, STRENGTHS,
};
use parlour_games::scrabble::Level;
use parlour_words::{dictionary, is_kept_out};
use serde::{Deserialize, Serialize};

use crate::{Data, Replies, Search};

/// The most plays that the coach lists.
const MOST_PLAYS: usize = 10;

/// The players' own words, or none for the built-in ones.
pub(super) type OwnWords = Option<Vec<String>>;

/// The engine's form of the list that was last asked about.
#[derive(Default)]
pub(crate) struct LastLexicon(Option<(OwnWords, engine::Lexicon)>);

impl LastLexicon {
    /// It lacks the words that are kept out, so that no play makes one, along or across.
    fn of(&mut self, own: OwnWords) -> &engine::Lexicon {
        self.0.take_if(|(known, _)| *known != own);
        let built = self.0.get_or_insert_with(|| {
            let is_fit = |word: &&str| !is_kept_out(word);
            let lexicon = match &own {
                Some(words) => {
                    engine::Lexicon::new(words.iter().map(String::as_str).filter(is_fit))
                }
                None => engine::Lexicon::new(dictionary::words().filter(is_fit)),
            };
            (own, lexicon)
        });
        &built.1
    }
}

/// The computer's move. The request is all that it knows.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct MoveSearch {
    pub(super) own: OwnWords,
    pub(super) position: Position,
    pub(super) level: Level,
    pub(super) seed: u64,
}

impl Search for MoveSearch {
    const NAME: &str = "scrabble-move";
    type Reply = Action;
    type Memory = LastLexicon;

    fn run(self, memory: &mut LastLexicon, _: &dyn Data, replies: &Replies<Action>) {
        let Self { own, position, level, seed } = self;
        let (is_own, strength) = (own.is_some(), STRENGTHS[level as usize]);
        let is_everyday = |word: &str| is_own || dictionary::is_everyday(word);
        let lexicon = memory.of(own);
        let play = engine::choose(lexicon, &position, strength, is_everyday, seed, replies.stop());
        replies.send(play.action);
    }
}

/// The strongest plays in a position, and the worth of the one that was made.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct AdviceSearch {
    pub(super) own: OwnWords,
    pub(super) position: Position,
    pub(super) played: Option<Action>,
}

impl Search for AdviceSearch {
    const NAME: &str = "scrabble-advice";
    type Reply = Advice;
    type Memory = LastLexicon;

    fn run(self, memory: &mut LastLexicon, _: &dyn Data, replies: &Replies<Advice>) {
        let (lexicon, played) = (memory.of(self.own), self.played.as_ref());
        let report = |advice| replies.send(advice);
        engine::advise(lexicon, &self.position, played, MOST_PLAYS, replies.stop(), report);
    }
}

/// The review of every turn whose rack is known.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct ReviewSearch {
    pub(super) own: OwnWords,
    pub(super) record: Record,
}

impl Search for ReviewSearch {
    const NAME: &str = "scrabble-review";
    type Reply = Review;
    type Memory = LastLexicon;

    fn run(self, memory: &mut LastLexicon, _: &dyn Data, replies: &Replies<Review>) {
        let report = |review| replies.send(review);
        engine::review(memory.of(self.own), &self.record, replies.stop(), report);
    }
}
