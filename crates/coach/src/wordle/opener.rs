//! The best first word, proven by trying every one against the best so far.
//!
//! Most first words fall to a survey of their few largest parts, whose floors already add up to
//! more than the best total. Only those that come close are searched. All share one cache.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use parlour_games::Word;

use super::bounds::{Candidate, candidates};
use super::lanes::Cell;
use super::leader::Leader;
use super::node::{LOST, Node};
use super::search::{Reach, Search};
use super::sheet::{Column, Sheet};
use super::solve::{Progress, Solution, Solver};

/// How many of the likeliest first words are tried before the rest, to set a total to beat.
const LIKELIEST: usize = 32;

/// What was proven of one first word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    /// The first word.
    pub word: Word,
    /// Its least total of guesses. It has none if it can lose, or another word is proven better.
    pub total: Option<u64>,
}

impl Solver<'_> {
    /// Finds the first word with the least total, and proves that none has less. Of equal words it
    /// gives the first in the lists. There is a word only with a [`Solution::Total`].
    ///
    /// Each word that is settled goes to `report`, and counts in [`Progress::settled`]. A search
    /// that was stopped goes on from there if it is given those trials as `earlier`.
    ///
    /// ```
    /// use parlour_coach::wordle::{Lists, Solution, Solver};
    ///
    /// let family = ["BAKE", "CAKE", "LAKE", "MAKE"].map(|word| word.parse().unwrap());
    /// let lists = Lists::new(family, ["CLAM".parse()?])?;
    /// let best = Solver::new(&lists).best_opener(&[], &false.into(), &Default::default(), &|_| ());
    /// assert_eq!(best, (Some("CLAM".parse()?), Solution::Total(4 * 2)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn best_opener(
        &self,
        earlier: &[Trial],
        stop: &AtomicBool,
        progress: &Progress,
        // Were this generic, the search would be compiled in the caller's crate, less optimised.
        report: &(dyn Fn(Trial) + Sync),
    ) -> (Option<Word>, Solution) {
        let (words, leader) = (self.lists.guesses(), Leader::new(LOST));
        for trial in earlier {
            if let Some(total) = trial.total
                && let Some(word) = words.iter().position(|word| *word == trial.word)
            {
                leader.offer_or_tie(word as u32, total);
            }
        }
        let tried: HashSet<&Word> = earlier.iter().map(|trial| &trial.word).collect();
        if self.lists.fits_bytes() {
            self.try_openers::<u8>(&tried, &leader, stop, progress, report);
        } else {
            self.try_openers::<u16>(&tried, &leader, stop, progress, report);
        }
        match leader.into_best() {
            _ if stop.load(Relaxed) => (None, Solution::Stopped),
            Some((word, total)) => (Some(words[word as usize].clone()), Solution::Total(total)),
            None => (None, Solution::Impossible),
        }
    }

    fn try_openers<C: Cell>(
        &self,
        tried: &HashSet<&Word>,
        leader: &Leader,
        stop: &AtomicBool,
        progress: &Progress,
        report: &(dyn Fn(Trial) + Sync),
    ) {
        let search = Search::new(self, Reach::PROOF, stop, &progress.marks);
        let sheet = Sheet::<C>::whole(self.lists, self.instructions);
        let answers: Vec<Column> = (0..self.lists.answers().len() as Column).collect();
        let root = Node::root(&sheet, &answers);
        let word = |guess: &Candidate| &self.lists.guesses()[guess.column as usize];

        let mut guesses = candidates(&root, LOST, || !stop.load(Relaxed));
        guesses.retain(|guess| !tried.contains(word(guess)));
        // The best first words are among those that make the most parts.
        guesses.sort_unstable_by_key(|&guess| (guess.floor, guess));
        progress.settled.store(self.lists.guesses().len() - guesses.len(), Relaxed);

        let attempt = |guess: &Candidate| {
            // A tie is played out too, so that the winner does not depend on the threads' timing.
            let limit = LOST.min(leader.cost() + 1);
            let Some(cost) = search.try_opener(&root, guess, limit) else { return };
            let total = (cost < limit).then_some(cost);
            total.inspect(|&total| leader.offer_or_tie(guess.column, total));
            progress.settled.fetch_add(1, Relaxed);
            report(Trial { word: word(guess).clone(), total });
        };
        let mut rest = &mut guesses[..];
        while let Some(likeliest) = rest.split_off_mut(..LIKELIEST.min(rest.len())) {
            search.share(likeliest, attempt);
            if leader.cost() < LOST || rest.is_empty() {
                break;
            }
        }
        // The likelier a word, the longer it takes. Shuffled, their pace foretells the time left.
        fastrand::Rng::with_seed(0).shuffle(rest);
        search.share(rest, attempt);
    }
}
