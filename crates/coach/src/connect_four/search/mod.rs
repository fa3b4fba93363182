//! The exact search: null-window alpha-beta, which asks only whether a score reaches a target.
//!
//! Such a question has an attacker, who must win by a deadline, and a defender. The side to move is
//! the attacker if its target is above zero.
//!
//! Play goes through a [`Solver`](super::Solver). This is for the chores that make the book and the
//! guide.

pub mod bits;
mod children;
mod guards;
pub mod guide;
mod lanes;
mod memory;
mod node;
mod pairing;
mod table;
mod workers;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use self::bits::LANES;
pub use self::children::Children;
use self::children::Queue;
use self::guards::Planner;
use self::guide::Guide;
use self::lanes::IS_WIDE;
use self::node::Bounds;
use self::node::deadline;
pub use self::node::{Node, win_after};
pub use self::table::TranspositionTable;
pub use self::workers::Workers;
use super::book::Book;
use crate::Instructions;

/// A position this close to the deadline is quicker to search again than to fetch from main memory.
/// A browser cannot fetch ahead, and so waits longer for it.
const NEAR_DEADLINE: i32 = if cfg!(target_family = "wasm") { 16 } else { 10 };
/// Threads share out moves only this far from the deadline. Smaller subtrees do not repay it.
const SHARED_DEADLINE: i32 = 13;
/// Asking the book about a position's predecessors is slow. It repays that only where the book is
/// dense and the search would be long.
const FLOOR_DISCS: i32 = 14;
const FLOOR_DEADLINE: i32 = 18;

/// What a search works with. Threads share all but the near table.
#[derive(Clone, Copy)]
pub struct SearchContext<'a> {
    /// The large table.
    pub table: &'a TranspositionTable,
    /// A small table, for the positions near the deadline.
    pub near: &'a TranspositionTable,
    /// The opening book, if one is used.
    pub book: Option<&'a Book<'a>>,
    /// What orders the moves.
    pub guide: &'a Guide,
    /// The processor's instructions to use.
    pub instructions: Instructions,
    /// Set to end the search early.
    pub stop: &'a AtomicBool,
    /// The other threads on this position, if there are any.
    pub workers: Option<&'a Workers>,
}

impl<'a> SearchContext<'a> {
    #[inline(always)]
    fn table_for(&self, discs: i32, target: i32) -> &'a TranspositionTable {
        if deadline(discs, target) <= NEAR_DEADLINE { self.near } else { self.table }
    }
}

/// Is told of each position in which search found a move that reaches the target: the position, the
/// target and the nodes that it took.
pub type Watcher<'a> = &'a mut dyn FnMut(Node, i32, u64);

/// One thread's search.
pub struct Search<'a> {
    context: SearchContext<'a>,
    planner: Planner,
    budget: u64,
    /// Who is told of the moves that reach their target.
    pub watcher: Option<Watcher<'a>>,
    /// How many positions it has visited.
    pub nodes: u64,
}

impl<'a> Search<'a> {
    /// A search that gives up after `budget` nodes.
    pub fn new(context: SearchContext<'a>, budget: u64) -> Self {
        Self { context, planner: Planner::default(), budget, watcher: None, nodes: 0 }
    }

    /// The exact score, or none if the search was stopped. A good `guess` saves time.
    pub fn solve(&mut self, node: Node, guess: Option<i32>) -> Option<i32> {
        let discs = node.discs();
        if node.can_win_at_once() {
            return Some(win_after(discs));
        }
        let (moves, key) = (node.safe_moves(), node.key());
        let known = self.context.table.slot(key).bounds();
        let floor = self.context.book.and_then(|book| book.floor(node));
        let mut lower = known.lower.max(floor.unwrap_or(-win_after(discs + 1)));
        let mut upper = known.upper.min(win_after(discs + 2));
        while lower < upper {
            let target = next_target(Bounds { lower, upper }, guess);
            let score = self.test(node, moves, key, target)?;
            if score >= target { lower = score } else { upper = score }
        }
        Some(lower)
    }

    /// A score of `target` or more that the side to move can reach, or else a lower one that it
    /// cannot beat. It cannot win at once, and `moves` are those that do not lose at once.
    ///
    /// A stopped search leaves by `?`, before anything is stored.
    #[inline(always)]
    pub fn test(&mut self, node: Node, moves: u64, key: u64, target: i32) -> Option<i32> {
        let discs = node.discs();
        if moves == 0 {
            return Some(-win_after(discs + 1));
        }
        let by_count = Bounds { lower: -win_after(discs + 3), upper: win_after(discs + 2) };
        if let Some(score) = by_count.settle(target) {
            return Some(score);
        }
        if let Some(score) = self.context.book.and_then(|book| book.score(node, discs)) {
            return Some(score);
        }
        if discs <= FLOOR_DISCS
            && deadline(discs, target) >= FLOOR_DEADLINE
            && let Some(floor) = self.context.book.and_then(|book| book.floor(node))
            && floor >= target
        {
            return Some(floor);
        }
        self.context.instructions.run(
            #[inline(always)]
            move || self.visit(node, moves, key, target),
        )
    }

    /// The part of `test` that is compiled for each set of instructions.
    #[inline(always)]
    fn visit(&mut self, node: Node, moves: u64, key: u64, target: i32) -> Option<i32> {
        let SearchContext { stop, workers, .. } = self.context;
        if self.nodes == self.budget
            || stop.load(Relaxed)
            || workers.is_some_and(Workers::is_finished)
        {
            return None;
        }
        let start = self.nodes;
        self.nodes += 1;
        let score = self.evaluate(node, moves, key, target)?;
        let table = self.context.table_for(node.discs(), target);
        table.slot(key).store(score, score >= target, self.nodes - start);
        Some(score)
    }

    /// Tries each way to the answer, the cheapest first.
    #[inline(always)]
    fn evaluate(&mut self, node: Node, moves: u64, key: u64, target: i32) -> Option<i32> {
        let SearchContext { guide, workers, .. } = self.context;
        let (discs, start) = (node.discs(), self.nodes);
        let table = self.context.table_for(discs + 1, target);
        let mut children = Children::default();
        if IS_WIDE {
            children.prefetch(node, moves, table);
        }
        let assured = children.assured(node, moves);
        if assured >= target {
            return Some(assured);
        }
        // A move that wins with the next disc would have left no reply, and so been assured.
        if win_after(discs + 4) < target {
            return Some(win_after(discs + 4).max(assured));
        }
        // The children's entries are still on their way from memory, and the wait is long enough for
        // an attacker to be planned against, or for a defender's moves to be weighed.
        let mut merits = None;
        if target > 0 {
            let their_threats = bits::threats(node.theirs, node.filled());
            if self.planner.holds_off(node, their_threats, (win_after(discs) + 1 - target) as u32) {
                return Some(target - 1);
            }
        } else if IS_WIDE {
            merits = Some(guide.merits(node, moves, target, &children));
        }
        if !IS_WIDE {
            children.prefetch(node, moves, table);
        }
        let (mut best, in_doubt) = children.recall(moves, target, table);
        if in_doubt == 0 {
            return Some(best);
        }

        let merits = match merits {
            Some(merits) => merits,
            None => guide.merits(node, in_doubt, target, &children),
        };
        let queue = Queue::new(in_doubt, merits);
        if let Some(workers) = workers.filter(|_| deadline(discs, target) >= SHARED_DEADLINE) {
            return Some(best.max(self.share(workers, node, key, target, &children, queue)?));
        }
        for column in queue {
            best = best.max(self.test_move(node, column, target, &children)?);
            if best >= target {
                if let Some(watcher) = &mut self.watcher {
                    watcher(node, target, self.nodes - start);
                }
                break;
            }
        }
        Some(best)
    }

    #[inline(always)]
    fn test_move(
        &mut self,
        node: Node,
        column: usize,
        target: i32,
        children: &Children,
    ) -> Option<i32> {
        let child = node.after(bits::playable(node.filled()) & bits::column(column));
        Some(-self.test(child, children.replies[column], children.keys[column], 1 - target)?)
    }

    /// Searches the moves of `queue` beside other threads.
    #[inline(never)]
    fn share(
        &mut self,
        workers: &Workers,
        node: Node,
        key: u64,
        target: i32,
        children: &Children,
        queue: Queue,
    ) -> Option<i32> {
        let table = self.context.table;
        let (mut put_off, mut waiting, mut best) = ([0; LANES], 0, i32::MIN);
        let mut search = |column: usize| {
            // Another thread may have answered either question by now.
            if let Some(score) = table.slot(key).bounds().settle(target) {
                return Some(score);
            }
            let child = children.keys[column];
            if let Some(score) = table.slot(child).bounds().settle(1 - target) {
                return Some(-score);
            }
            workers.enter(child);
            let score = self.test_move(node, column, target, children);
            workers.leave(child);
            score
        };
        for (order, column) in queue.enumerate() {
            // The first move most often settles the matter, so every thread helps with it.
            if order > 0 && workers.is_searching(children.keys[column]) {
                put_off[waiting] = column;
                waiting += 1;
            } else if best < target {
                best = best.max(search(column)?);
            }
        }
        for &column in &put_off[..waiting] {
            if best < target {
                best = best.max(search(column)?);
            }
        }
        Some(best)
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
