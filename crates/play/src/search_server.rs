//! The far end of a [`Job`](crate::Job), for a worker that shares no memory with the game.

use std::any::Any;
use std::collections::HashMap;

use crate::connect_four::search::{ExactSearch, MoveSearch};
use crate::scrabble::lexicon::WordSearch;
use crate::{Data, Replies, Search, hangman, wordle};

/// Answers requests, and keeps what each kind of search remembers.
#[derive(Debug, Default)]
pub struct SearchServer {
    memories: HashMap<&'static str, Box<dyn Any>>,
}

impl SearchServer {
    /// Runs a job's request to its end, and hands each reply to `send`.
    ///
    /// # Panics
    ///
    /// If the search is not listed here.
    pub fn answer(
        &mut self,
        name: &str,
        request: &str,
        data: &dyn Data,
        send: impl Fn(String) + Send + 'static,
    ) -> serde_json::Result<()> {
        let run = match name {
            MoveSearch::NAME => Self::run::<MoveSearch>,
            ExactSearch::NAME => Self::run::<ExactSearch>,
            hangman::coach::HintSearch::NAME => Self::run::<hangman::coach::HintSearch>,
            hangman::coach::ComparisonSearch::NAME => Self::run::<hangman::coach::ComparisonSearch>,
            wordle::coach::HintSearch::NAME => Self::run::<wordle::coach::HintSearch>,
            wordle::coach::ReviewSearch::NAME => Self::run::<wordle::coach::ReviewSearch>,
            WordSearch::NAME => Self::run::<WordSearch>,
            _ => panic!("the search {name} is not listed in SearchServer"),
        };
        run(self, request, data, Box::new(send))
    }

    fn run<S: Search>(
        &mut self,
        request: &str,
        data: &dyn Data,
        send: Box<dyn Fn(String) + Send>,
    ) -> serde_json::Result<()> {
        let search: S = serde_json::from_str(request)?;
        let memory = self.memories.entry(S::NAME).or_insert_with(|| Box::<S::Memory>::default());
        let memory = memory.downcast_mut().expect("each search has a name of its own");
        let write =
            move |reply| send(serde_json::to_string(&reply).expect("a reply is plain data"));
        search.run(memory, data, &Replies::to(write));
        Ok(())
    }
}
