//! Doing any kind of search.

use std::any::Any;

use crate::connect_four::search::{ExactSearch, MoveSearch};
use crate::scrabble::lexicon::WordSearch;
use crate::{Data, Replies, Search, hangman, lists, scrabble, wordle};

/// A search with the end at which it replies.
pub(crate) enum Query<'a> {
    /// The two as a pair, of the kind that is named.
    Typed(Box<dyn Any>),
    Json(&'a str, Replies<String>),
}

/// Does searches, and keeps what one leaves for the next of its kind.
#[derive(Debug, Default)]
pub struct SearchServer {
    memory: Option<Box<dyn Any + Send>>,
}

impl SearchServer {
    /// Runs the search of a [`Job`](crate::Job), given as JSON, until it is done or stopped.
    ///
    /// # Panics
    ///
    /// If that kind is not listed here, or the request is not of that kind.
    pub fn answer(&mut self, name: &str, request: &str, data: &dyn Data, replies: Replies<String>) {
        self.dispatch(name, Query::Json(request, replies), data);
    }

    pub(crate) fn dispatch(&mut self, name: &str, query: Query<'_>, data: &dyn Data) {
        let run = match name {
            MoveSearch::NAME => Self::run::<MoveSearch>,
            ExactSearch::NAME => Self::run::<ExactSearch>,
            hangman::coach::HintSearch::NAME => Self::run::<hangman::coach::HintSearch>,
            hangman::coach::ComparisonSearch::NAME => Self::run::<hangman::coach::ComparisonSearch>,
            wordle::coach::HintSearch::NAME => Self::run::<wordle::coach::HintSearch>,
            wordle::coach::ReviewSearch::NAME => Self::run::<wordle::coach::ReviewSearch>,
            WordSearch::NAME => Self::run::<WordSearch>,
            scrabble::search::MoveSearch::NAME => Self::run::<scrabble::search::MoveSearch>,
            scrabble::search::AdviceSearch::NAME => Self::run::<scrabble::search::AdviceSearch>,
            scrabble::search::ReviewSearch::NAME => Self::run::<scrabble::search::ReviewSearch>,
            lists::Source::NAME => Self::run::<lists::Source>,
            _ => panic!("the search {name} is not listed in SearchServer"),
        };
        run(self, query, data);
    }

    fn run<S: Search>(&mut self, query: Query<'_>, data: &dyn Data) {
        let (search, replies): (S, Replies<S::Reply>) = match query {
            Query::Typed(pair) => *pair.downcast().expect("a job is named by its search"),
            Query::Json(request, replies) => (
                serde_json::from_str(request).expect("a request is plain data"),
                replies.taking(|reply| serde_json::to_string(&reply).ok()),
            ),
        };
        let kept = self.memory.take().and_then(|memory| memory.downcast().ok());
        let mut memory: Box<S::Memory> = kept.unwrap_or_default();
        search.run(&mut memory, data, &replies);
        self.memory = Some(memory);
    }
}
