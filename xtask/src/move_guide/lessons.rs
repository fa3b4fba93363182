//! What the guide learns from: positions met in real searches, with what each move cost to prove.

use std::sync::atomic::AtomicBool;

use parlour_coach::Instructions;
use parlour_coach::connect_four::search::guide::Guide;
use parlour_coach::connect_four::search::{Node, Search, SearchContext, TranspositionTable, bits};
use parlour_games::connect_four::COLUMNS;

/// The discs in the random positions from which searches start.
const ROOT_DISCS: std::ops::Range<usize> = 6..20;
/// Many short searches give more varied lessons than a few long ones.
const ROOT_BUDGET: u64 = 100_000;
const TABLE_BYTES: usize = 2 << 20;
/// A position with a larger subtree takes too long to study.
const MAX_SUBTREE: u64 = 30_000;
/// The chance of studying a position is this times a power of its subtree's size, since large
/// subtrees are few and matter most.
const CHANCE: f32 = 0.015;
const CHANCE_POWER: f32 = 0.4;
/// The budgets with which each move is tried in turn, until one has succeeded.
const BUDGETS: [u64; 5] = [64, 512, 4096, 32_768, 262_144];
/// A move that costs this many times the cheapest is as bad as one that fails.
const TOO_DEAR: u64 = 3;

/// A position in which some move reaches the target.
#[derive(Clone, Copy)]
pub(super) struct Lesson {
    pub(super) node: Node,
    pub(super) target: i32,
    /// The nodes that each column took to reach it, from an empty table.
    costs: [Option<u32>; COLUMNS],
}

impl Lesson {
    pub(super) fn mirrored(mut self) -> Self {
        self.costs.reverse();
        Self { node: self.node.mirrored(), ..self }
    }

    /// How often each column should be tried first: the cheaper, the more.
    pub(super) fn shares(&self) -> [f32; COLUMNS] {
        let worths = self.costs.map(|cost| cost.map_or(0.0, |cost| 1.0 / (cost + 2) as f32));
        worths.map(|worth| worth / worths.iter().sum::<f32>())
    }

    pub(super) fn least_cost(&self) -> Option<u32> {
        self.costs.into_iter().flatten().min()
    }
}

/// `count` lessons from searches that `guide` orders.
pub(super) fn gather(guide: &Guide, count: usize, dice: &mut fastrand::Rng) -> Vec<Lesson> {
    let mut bench = Bench {
        table: TranspositionTable::new(TABLE_BYTES),
        guide,
        instructions: Instructions::fastest(),
    };
    let mut lessons = Vec::new();
    while lessons.len() < count {
        let Some(root) = random_position(dice) else { continue };
        let mut met = Vec::new();
        let mut watcher = |node: Node, target, nodes| {
            let wanted = dice.f32() < CHANCE * (nodes as f32).powf(CHANCE_POWER);
            if wanted && nodes < MAX_SUBTREE && node.safe_moves().count_ones() > 1 {
                met.push((node, target));
            }
        };
        let mut search = bench.fresh_search(ROOT_BUDGET);
        search.watcher = Some(&mut watcher);
        search.solve(root, None);
        lessons.extend(met.into_iter().filter_map(|(node, target)| bench.study(node, target)));
    }
    lessons.truncate(count);
    lessons
}

fn random_position(dice: &mut fastrand::Rng) -> Option<Node> {
    (0..dice.usize(ROOT_DISCS)).try_fold(Node::default(), |node, _| {
        let moves: Vec<u64> = bits::each(node.safe_moves()).collect();
        Some(node.after(dice.choice(moves)?))
    })
}

struct Bench<'a> {
    table: TranspositionTable,
    guide: &'a Guide,
    instructions: Instructions,
}

impl Bench<'_> {
    fn fresh_search(&mut self, budget: u64) -> Search<'_> {
        static NEVER_STOP: AtomicBool = AtomicBool::new(false);
        self.table.clear();
        let Self { ref table, guide, instructions } = *self;
        Search::new(
            SearchContext {
                table,
                near: table,
                book: None,
                guide,
                instructions,
                stop: &NEVER_STOP,
                workers: None,
            },
            budget,
        )
    }

    fn study(&mut self, node: Node, target: i32) -> Option<Lesson> {
        let mut lesson = Lesson { node, target, costs: [None; COLUMNS] };
        let mut open: Vec<u64> = bits::each(node.safe_moves()).collect();
        for budget in BUDGETS {
            open.retain(|&cell| {
                let limit =
                    lesson.least_cost().map_or(u64::MAX, |least| TOO_DEAR * u64::from(least + 3));
                let (mut search, child) = (self.fresh_search(budget.min(limit)), node.after(cell));
                let score = search.test(child, child.safe_moves(), child.key(), 1 - target);
                if score.is_some_and(|score| -score >= target) {
                    lesson.costs[bits::column_of(cell)] = Some(search.nodes as u32);
                }
                score.is_none() && budget < limit
            });
        }
        lesson.least_cost().map(|_| lesson)
    }
}
