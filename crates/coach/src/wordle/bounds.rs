//! Lower bounds that need no search, and the order in which to try guesses.

use std::ops::ControlFlow;

use super::cache::{Basis, Bound};
use super::lanes::{Cell, LANES};
use super::node::{Cost, LOST, Node};
use super::sheet::Column;
use super::survey::survey;

/// Above this many answers, one of them hardly ever tells all the others apart.
const GLANCE_MOST: usize = 12;

/// What the answers alone show. Each is allowed as a guess, in hard mode too.
pub(super) fn glance<C: Cell>(node: &Node<C>) -> Bound {
    let count = node.answers.len();
    if node.left == 0 {
        return Bound::exact(count as Cost * LOST);
    }
    let perfect = node.floor(count, true);
    if node.left == 1 || count <= 2 {
        return Bound::exact(perfect);
    }
    if count > GLANCE_MOST {
        return Bound { basis: Basis::Glance, cost: perfect };
    }
    let mut fewest_repeats = count;
    for &guess in node.answers {
        let (mut marks, mut repeats) = ([0; GLANCE_MOST], 0);
        for (index, &answer) in node.answers.iter().enumerate() {
            marks[index] = node.sheet.mark(guess, answer);
            repeats += usize::from(marks[..index].contains(&marks[index]));
            if repeats > 1 {
                break;
            }
        }
        if repeats == 0 {
            return Bound::exact(perfect);
        }
        fewest_repeats = fewest_repeats.min(repeats);
    }
    // An answer that leaves one pair costs one more than a perfect split, and nothing costs less.
    let basis = if fewest_repeats == 1 && node.left > 2 { Basis::Exact } else { Basis::Glance };
    Bound { basis, cost: perfect + 1 }
}

/// The lowest floor of any guess, unless `go_on` calls the survey off.
pub(super) fn lowest_floor<C: Cell>(node: &Node<C>, go_on: impl Fn() -> bool) -> Bound {
    let count = node.answers.len();
    let (mut most, mut most_by_answer) = (0, 0);
    let mut answers = node.answers.iter().map(|&answer| answer as usize).peekable();
    survey::<false, C>(
        node,
        #[inline(always)]
        |block, splits| {
            most = splits.most_parts().max(most);
            while let Some(answer) = answers.next_if(|answer| answer / LANES == block) {
                most_by_answer = usize::from(splits.parts[answer % LANES]).max(most_by_answer);
            }
            let is_perfect = most == count && answers.peek().is_none();
            if is_perfect || !go_on() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        },
    );
    // A guess that leaves no more than one pair costs just its floor.
    let basis = if node.left <= 2 || most + 1 >= count { Basis::Exact } else { Basis::Survey };
    Bound { basis, cost: node.floor(most, most_by_answer == most) }
}

/// A guess that is worth trying.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Candidate {
    /// A rough cost in 256ths, which only sets the order.
    estimate: u64,
    /// Answers come first, so they win ties.
    pub(super) column: Column,
    pub(super) floor: Cost,
}

/// The guesses with a floor below `limit`, in no order, unless `go_on` calls the survey off.
/// One that tells no answers apart and cannot win is left out: it only wastes a turn.
pub(super) fn candidates<C: Cell>(
    node: &Node<C>,
    limit: Cost,
    go_on: impl Fn() -> bool,
) -> Vec<Candidate> {
    let count = node.answers.len() as f32;
    let mut found = Vec::new();
    survey::<true, C>(
        node,
        #[inline(always)]
        |block, splits| {
            if node.floor(splits.most_parts(), true) < limit {
                for (column, lane) in (block * LANES..node.sheet.columns()).zip(0..LANES) {
                    let (column, parts) = (column as Column, usize::from(splits.parts[lane]));
                    if parts == 0 || node.floor(parts, true) >= limit {
                        continue;
                    }
                    let fits = node.answers.last() >= Some(&column)
                        && node.answers.binary_search(&column).is_ok();
                    let floor = node.floor(parts, fits);
                    if floor < limit && (fits || parts > 1) {
                        // What a part costs above its floor goes by its pairs while it is small,
                        // and by its size once it is large. The 12 fits five-letter English.
                        let pairs = splits.pairs[lane] as f32;
                        let excess = 256.0 * pairs / (12.0 + pairs / count);
                        let estimate = floor.saturating_mul(256).saturating_add(excess as u64);
                        found.push(Candidate { estimate, column, floor });
                    }
                }
            }
            if go_on() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        },
    );
    found
}
