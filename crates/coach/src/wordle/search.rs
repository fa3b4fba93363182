//! Branch and bound over guesses.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::bounds::{Candidate, candidates, glance, lowest_floor};
use super::cache::{Basis, Bound, Cache};
use super::demands::Mode;
use super::lanes::Cell;
use super::leader::Leader;
use super::node::{Cost, LOST, Node};
use super::sheet::{Column, Room};
use super::solve::Solver;
use super::split::Split;
use super::workers::Workers;

/// With fewer answers than this, trying the guesses takes less time than starting a thread.
const SHARED_FROM: usize = 32;
/// With this many answers or fewer, a glance is quicker than the cache.
const GLANCED_FIRST: usize = 6;
/// With fewer answers than this, a smaller sheet for hard mode costs more than it saves.
const NARROWED_FROM: usize = 16;

/// How far a search goes.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    /// How many guesses it tries at each node. Short of all, the cost that it finds is that of a
    /// real strategy, but perhaps not the least.
    pub(super) breadth: usize,
    /// It gives up after looking at this many marks.
    pub(super) marks: u64,
}

impl Reach {
    pub(super) const PROOF: Self = Self { breadth: usize::MAX, marks: u64::MAX };
}

/// One search. Its methods give `None` once it is stopped or out of reach, and store nothing then.
pub(super) struct Search<'a> {
    mode: Mode,
    reach: Reach,
    stop: &'a AtomicBool,
    /// How many marks it has looked at.
    marks: &'a AtomicU64,
    workers: Workers,
    cache: Cache,
    room: Room,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        solver: &Solver,
        reach: Reach,
        stop: &'a AtomicBool,
        marks: &'a AtomicU64,
    ) -> Self {
        let (workers, room) = (Workers::new(solver.threads), Room::new(solver.table_bytes));
        Self { mode: solver.mode, reach, stop, marks, workers, cache: Cache::new(), room }
    }

    /// What `split` costs, or `limit` if any one part costs that much. The parts share the threads,
    /// and `settled` is told the size of each that is done.
    pub(super) fn cost_of<C: Cell>(
        &self,
        node: &Node<C>,
        split: &Split,
        limit: Cost,
        settled: impl Fn(usize) + Sync,
    ) -> Option<Cost> {
        let mut parts: Vec<_> = split.parts(node, self.mode).collect();
        parts.sort_by_key(|part| Reverse(part.answers.len()));
        let total = AtomicU64::new(node.answers.len() as Cost);
        self.workers.share(&parts, |part| {
            if total.load(Relaxed) < limit
                && let Some(cost) = self.cost(part, self.recall(part), limit)
            {
                total.fetch_add(cost, Relaxed);
                settled(part.answers.len());
            }
        });
        self.is_going().then(|| total.into_inner().min(limit))
    }

    /// The cheapest guess that `allowed` accepts, if one costs less than `limit`.
    pub(super) fn best<C: Cell>(
        &self,
        node: &Node<C>,
        limit: Cost,
        allowed: impl Fn(u32) -> bool,
    ) -> Option<Option<(u32, Cost)>> {
        let count = node.answers.len();
        let is_loose = node.demands != node.sheet.demands && count >= NARROWED_FROM;
        if (is_loose || !node.sheet.has_table())
            && let Some(sheet) =
                node.sheet.narrowed(node.answers, node.demands, self.mode, &self.room)
        {
            let answers: Vec<Column> = (0..count as Column).collect();
            return self.best(&Node { sheet: &sheet, answers: &answers, ..*node }, limit, allowed);
        }

        let mut guesses = self.surveyed(node, || candidates(node, limit, || !self.is_stopped()))?;
        guesses.retain(|guess| allowed(node.sheet.word(guess.column)));
        let Some(&likeliest) = guesses.iter().min() else { return Some(None) };
        let leader = Leader::new(limit);
        let attempt = |guess: &Candidate| {
            let limit = leader.cost();
            if guess.floor < limit
                && self.is_going()
                && let Some(cost) = self.try_guess(node, guess.column, limit)
            {
                leader.offer(node.sheet.word(guess.column), cost);
            }
        };
        // The likeliest guess goes alone: its cost rules out most of the others unsorted.
        attempt(&likeliest);
        let limit = leader.cost();
        guesses.retain(|guess| guess.floor < limit && *guess != likeliest);
        guesses.sort_unstable();
        guesses.truncate(self.reach.breadth - 1);
        if count >= SHARED_FROM {
            self.workers.share(&guesses, attempt);
        } else {
            guesses.iter().for_each(attempt);
        }
        self.is_going().then(|| leader.into_best())
    }

    /// [`Self::try_guess`] for a first word, which may need no survey that would notice a stop.
    pub(super) fn try_opener<C: Cell>(
        &self,
        root: &Node<C>,
        guess: &Candidate,
        limit: Cost,
    ) -> Option<Cost> {
        match (self.is_going(), guess.floor < limit) {
            (false, _) => None,
            (true, false) => Some(guess.floor),
            (true, true) => self.try_guess(root, guess.column, limit),
        }
    }

    /// Does `work` on each item, on this search's threads.
    pub(super) fn share<T: Sync>(&self, items: &[T], work: impl Fn(&T) + Sync) {
        self.workers.share(items, work);
    }

    /// What a guess costs if that is below `limit`, and otherwise `limit` or more. Every part gets
    /// each cheap bound before any gets a dearer one.
    fn try_guess<C: Cell>(&self, node: &Node<C>, guess: Column, limit: Cost) -> Option<Cost> {
        let split = Split::by_column(node, guess);
        let mut total = node.answers.len() as Cost;
        let mut open = Vec::new();
        for part in split.parts(node, self.mode) {
            let bound = self.recall(&part);
            total += bound.cost;
            if bound.basis != Basis::Exact {
                open.push((part, bound));
            }
        }
        open.sort_by_key(|(part, _)| Reverse(part.answers.len()));
        for (part, bound) in &mut open {
            if total < limit && bound.basis == Basis::Glance {
                let better = self.surveyed(part, || lowest_floor(part, || !self.is_stopped()))?;
                self.cache.learn(part.key(), better);
                total = total - bound.cost + better.cost;
                *bound = better;
            }
        }
        // Small parts first: their exact costs tighten the limit for the dear ones.
        for (part, bound) in open.into_iter().rev() {
            if total < limit {
                let others = total - bound.cost;
                total = others + self.cost(&part, bound, limit - others)?;
            }
        }
        Some(total)
    }

    /// What `node` costs if that is below `limit`, and otherwise a bound of `limit` or more.
    fn cost<C: Cell>(&self, node: &Node<C>, known: Bound, limit: Cost) -> Option<Cost> {
        // No cost lies just short of a whole lost word, so the bound may as well reach it.
        let limit = if limit % LOST > LOST / 2 { limit.next_multiple_of(LOST) } else { limit };
        if known.basis == Basis::Exact || known.cost >= limit {
            return Some(known.cost);
        }
        let bound = match self.best(node, limit, |_| true)? {
            Some((_, cost)) => Bound::exact(cost),
            None => Bound { basis: Basis::Survey, cost: limit },
        };
        self.cache.learn(node.key(), bound);
        Some(bound.cost)
    }

    /// The best bound that is to be had without a survey.
    fn recall<C: Cell>(&self, node: &Node<C>) -> Bound {
        if node.answers.len() > GLANCED_FIRST {
            return self.cache.get(node.key()).unwrap_or_else(|| glance(node));
        }
        match glance(node) {
            bound if bound.basis == Basis::Exact => bound,
            bound => self.cache.get(node.key()).unwrap_or(bound),
        }
    }

    /// Counts the work of a survey, and throws its result away if it may have been called off.
    fn surveyed<C: Cell, T>(&self, node: &Node<C>, survey: impl FnOnce() -> T) -> Option<T> {
        self.marks.fetch_add(node.answers.len() as u64 * node.sheet.columns() as u64, Relaxed);
        self.is_going().then(survey).filter(|_| !self.is_stopped())
    }

    fn is_stopped(&self) -> bool {
        self.stop.load(Relaxed)
    }

    fn is_going(&self) -> bool {
        !self.is_stopped() && self.marks.load(Relaxed) <= self.reach.marks
    }
}
