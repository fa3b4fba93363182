//! The provably best letter among few words, by branch and bound over sets of them.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};

use super::pool::{Key, Letters, Pool, WordId};

/// A set of the words in hand, a bit for each.
type Set = u64;

/// How a letter parts the words.
struct Cut {
    key: Key,
    holders: Set,
    /// The holders, parted by the boxes that the letter uncovers.
    parts: Vec<Set>,
}

/// What is known of the fewest words that must be lost from a set.
#[derive(Clone, Copy)]
enum Bound {
    Exactly(u32),
    AtLeast(u32),
}

struct Exact<'a> {
    cuts: Vec<Cut>,
    /// A letter already played parts no set that can follow it, so the set and the chances are
    /// the whole position.
    known: HashMap<(Set, usize), Bound>,
    stop: &'a AtomicBool,
}

/// The letter that loses the fewest of `words`, at most 64 of them. Among equals it is the
/// commonest. There is none if no letter tells the words apart.
pub(super) fn best(
    pool: &Pool,
    words: &[WordId],
    tried: Letters,
    chances: usize,
    stop: &AtomicBool,
) -> Option<Key> {
    let mut in_order = words.to_vec();
    in_order.sort_unstable();
    let bit = |word: &WordId| in_order.binary_search(word).map_or(0, |place| 1 << place);
    let mut scratch = words.to_vec();
    let cut = |(key, _)| {
        let hits = pool.split(&mut scratch, key).filter(|&(_, cost)| cost == 0);
        let parts: Vec<Set> = hits.map(|(part, _)| part.iter().map(bit).sum()).collect();
        Cut { key, holders: parts.iter().sum(), parts }
    };
    let cuts = pool.ranked(words, tried).into_iter().map(cut).collect();
    let mut search = Exact { cuts, known: HashMap::new(), stop };
    let (cut, _) = search.best_cut(words.iter().map(bit).sum(), chances, u32::MAX);
    cut.map(|cut| search.cuts[cut].key)
}

impl Exact<'_> {
    /// The fewest words of `set` that must be lost, or any bound on it that is `limit` or more.
    fn losses(&mut self, set: Set, chances: usize, limit: u32) -> u32 {
        if chances == 0 {
            return set.count_ones();
        }
        // Every miss rules out a word, so the last is reached with a chance in hand.
        if set.count_ones() as usize <= chances {
            return 0;
        }
        match self.known.get(&(set, chances)) {
            Some(&Bound::Exactly(lost)) => return lost,
            Some(&Bound::AtLeast(lost)) if lost >= limit => return lost,
            _ => {}
        }
        let (_, lost) = self.best_cut(set, chances, limit);
        let bound = if lost < limit { Bound::Exactly(lost) } else { Bound::AtLeast(lost) };
        self.known.insert((set, chances), bound);
        lost
    }

    fn best_cut(&mut self, set: Set, chances: usize, limit: u32) -> (Option<usize>, u32) {
        let size = set.count_ones();
        let holders = |cut: &Cut| (cut.holders & set).count_ones();
        let tells = |cut: &Cut| cut.holders & set != 0 && cut.parts.iter().all(|p| p & set != set);
        let cuts = self.cuts.iter().enumerate().filter(|(_, cut)| tells(cut));
        let mut order: Vec<(usize, u32)> = cuts.map(|(at, cut)| (at, holders(cut))).collect();
        order.sort_by_key(|&(_, holders)| Reverse(holders));
        let Some(&(_, most)) = order.first() else { return (None, 0) };
        if most == size {
            // A letter that cannot miss only adds knowledge, so nothing is better.
            return (Some(order[0].0), self.losses_after(order[0].0, set, chances, limit));
        }

        // A word is lost unless it holds one of the next `chances` letters that can miss, and those
        // save at most their holders.
        let spare: u32 = order.iter().take(chances - 1).map(|&(_, holders)| holders).sum();
        let mut best = (None, limit);
        for (cut, holders) in order {
            if size.saturating_sub(holders + spare) >= best.1 || self.stop.load(Ordering::Relaxed) {
                break;
            }
            let lost = self.losses_after(cut, set, chances, best.1);
            if lost < best.1 {
                best = (Some(cut), lost);
            }
        }
        best
    }

    fn losses_after(&mut self, cut: usize, set: Set, chances: usize, limit: u32) -> u32 {
        let mut lost = self.losses(set & !self.cuts[cut].holders, chances - 1, limit);
        for part in 0..self.cuts[cut].parts.len() {
            if lost >= limit {
                break;
            }
            lost += self.losses(set & self.cuts[cut].parts[part], chances, limit - lost);
        }
        lost
    }
}
