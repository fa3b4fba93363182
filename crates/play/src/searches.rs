//! Doing any kind of search, given its request as text.

use std::any::Any;

use crate::connect_four::search::{ExactSearch, MoveSearch};
use crate::lists::ListSearch;
use crate::scrabble::lexicon::WordSearch;
use crate::{Data, Replies, Search, hangman, scrabble, wordle};

/// Does searches, and keeps what one leaves for the next of its kind.
#[derive(Debug, Default)]
pub struct SearchServer {
    memory: Option<Box<dyn Any + Send>>,
}

impl SearchServer {
    /// Runs the search of a [`Job`](crate::Job) until it is done or stopped.
    ///
    /// # Panics
    ///
    /// If that kind is not listed here, or the request is not of that kind.
    pub fn answer(&mut self, name: &str, request: &str, data: &dyn Data, replies: Replies<String>) {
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
            ListSearch::NAME => Self::run::<ListSearch>,
            _ => panic!("the search {name} is not listed in SearchServer"),
        };
        run(self, request, data, replies);
    }

    fn run<S: Search>(&mut self, request: &str, data: &dyn Data, replies: Replies<String>) {
        let search: S = serde_json::from_str(request).expect("a request is plain data");
        let kept = self.memory.take().and_then(|memory| memory.downcast().ok());
        let mut memory: Box<S::Memory> = kept.unwrap_or_default();
        search.run(&mut memory, data, &replies.taking(|reply| serde_json::to_string(&reply).ok()));
        self.memory = Some(memory);
    }
}
