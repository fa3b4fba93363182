//! The exact search: null-window alpha-beta, which asks only whether a score reaches a target.

pub(super) mod bits;
mod children;
mod crew;
mod node;
mod pairing;
mod table;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use self::children::Children;
pub(super) use self::crew::Crew;
pub(super) use self::node::{Bounds, Node, win_after};
pub(super) use self::table::Table;
use super::book::Book;
use crate::Instructions;

/// How many nodes pass between looks at the stop flag: well under a millisecond's worth.
const NODES_PER_CHECK: u64 = 1024;
/// Threads share out moves only up to this many discs. Later subtrees are too small to repay it.
const SHARED_DISCS: i32 = 24;

/// One thread's search.
#[derive(Clone, Copy)]
pub(super) struct Search<'a> {
    pub(super) table: &'a Table,
    pub(super) book: Option<&'a Book<'a>>,
    pub(super) instructions: Instructions,
    pub(super) stop: &'a AtomicBool,
    pub(super) crew: Option<&'a Crew>,
    /// The search stops once it has visited this many nodes.
    pub(super) budget: u64,
    pub(super) nodes: u64,
}

impl Search<'_> {
    /// The exact score, or none if the search was stopped. A good `guess` saves time.
    pub(super) fn solve(&mut self, node: Node, guess: Option<i32>) -> Option<i32> {
        let discs = node.discs();
        if node.can_win_at_once() {
            return Some(win_after(discs));
        }
        let (moves, key) = (node.safe_moves(), node.key());
        let known = self.table.slot(key).bounds();
        let mut lower = known.lower.max(-win_after(discs + 1));
        let mut upper = known.upper.min(win_after(discs + 2));
        while lower < upper {
            let target = next_target(Bounds { lower, upper }, guess);
            let score = self.test(node, discs, moves, key, target)?;
            if score >= target { lower = score } else { upper = score }
        }
        Some(lower)
    }

    /// A score of `target` or more that the side to move can reach, or else a lower one that it
    /// cannot beat. It cannot win at once, and `moves` are those that do not lose at once.
    ///
    /// A stopped search leaves by `?`, before anything is stored.
    fn test(&mut self, node: Node, discs: i32, moves: u64, key: u64, target: i32) -> Option<i32> {
        if moves == 0 {
            return Some(-win_after(discs + 1));
        }
        let floor = -win_after(discs + 3);
        if floor >= target {
            return Some(floor);
        }
        let ceiling = win_after(discs + 2);
        if ceiling < target {
            return Some(ceiling);
        }
        if let Some(score) = self.book.and_then(|book| book.score(node, discs)) {
            return Some(score);
        }
        let start = self.nodes;
        self.count_node()?;

        let mut children = Children::default();
        let mut best = self.instructions.run(
            #[inline(always)]
            || children.examine(node, moves, target, self.table),
        );
        if best < target {
            best = best.max(match self.crew {
                Some(crew) if discs <= SHARED_DISCS => {
                    self.share_moves(crew, node, moves, key, target, &mut children)?
                }
                _ => self.try_moves(node, discs, moves, target, &mut children)?,
            });
        }
        self.table.slot(key).store(best, best >= target, self.nodes - start);
        Some(best)
    }

    #[inline(always)]
    fn try_moves(
        &mut self,
        node: Node,
        discs: i32,
        moves: u64,
        target: i32,
        children: &mut Children,
    ) -> Option<i32> {
        let mut best = i32::MIN;
        while best < target
            && let Some(column) = children.take_best()
        {
            let child = node.after(moves & bits::column(column));
            let (replies, key) = (children.replies[column], children.keys[column]);
            best = best.max(-self.test(child, discs + 1, replies, key, 1 - target)?);
        }
        Some(best)
    }

    /// Like `try_moves`, beside other threads.
    #[inline(never)]
    fn share_moves(
        &mut self,
        crew: &Crew,
        node: Node,
        moves: u64,
        key: u64,
        target: i32,
        children: &mut Children,
    ) -> Option<i32> {
        let mut queue = [0; 2 * children::LANES];
        let mut length = 0;
        while let Some(column) = children.take_best() {
            queue[length] = column;
            length += 1;
        }
        let (fresh, mut next, mut best) = (length, 0, i32::MIN);
        while best < target && next < length {
            let (column, may_wait) = (queue[next], (1..fresh).contains(&next));
            next += 1;
            let child_key = children.keys[column];
            // The first move most often settles the matter, so every thread helps with it.
            if may_wait && crew.is_searching(child_key) {
                queue[length] = column;
                length += 1;
                continue;
            }
            let own = self.table.slot(key).bounds();
            if let Some(score) = own.settle(target) {
                return Some(score);
            }
            let score = match self.table.slot(child_key).bounds().settle(1 - target) {
                Some(score) => score,
                None => {
                    let child = node.after(moves & bits::column(column));
                    crew.enter(child_key);
                    let score = self.test(
                        child,
                        child.discs(),
                        children.replies[column],
                        child_key,
                        1 - target,
                    );
                    crew.leave(child_key);
                    score?
                }
            };
            best = best.max(-score);
        }
        Some(best)
    }

    #[inline(always)]
    fn count_node(&mut self) -> Option<()> {
        self.nodes += 1;
        let stopped = self.nodes.is_multiple_of(NODES_PER_CHECK)
            && (self.nodes >= self.budget
                || self.stop.load(Relaxed)
                || self.crew.is_some_and(|crew| crew.finished.load(Relaxed)));
        (!stopped).then_some(())
    }
}

/// The next score to ask about, above `lower` and no more than `upper`.
///
/// A target far from zero asks for a quick win, and is cheap to test. So without a guess this
/// bisects with a lean outwards, as Pascal Pons does.
fn next_target(Bounds { lower, upper }: Bounds, guess: Option<i32>) -> i32 {
    let middle = lower + (upper - lower) / 2;
    let below = match guess {
        Some(guess) => guess - 1,
        None if middle <= 0 => middle.min(lower / 2),
        None => middle.max(upper / 2),
    };
    (below + 1).clamp(lower + 1, upper)
}
