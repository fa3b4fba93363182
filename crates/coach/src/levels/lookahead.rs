//! Minimax with alpha-beta pruning, over the lines that a player has noticed.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use fastrand::Rng;
use parlour_games::connect_four::{Column, Moves, Side};

use super::sight::Sight;
use crate::connect_four::discs::{BOTTOM, Discs, STEPS, column_of, lines_within};

/// More than any position is worth before it is won.
const WIN: i32 = 100_000;
/// What the first, second and third disc add to a line that holds none of the other side's.
const DISC_WORTH: [i32; 3] = [1, 3, 8];
/// The odd rows, which go to the first player when the board fills.
const ODD_ROWS: u64 = BOTTOM * 0b010101;

/// How a level thinks.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// The discs that it looks ahead, counting both sides'.
    pub depth: u32,
    /// How likely it is to overlook an ordinary line, in any one turn.
    pub lapse: f32,
    /// Moves this close to the best are as good as it can tell, and it picks among them.
    pub margin: i32,
    /// What it adds for a threat in a row that will fall to its owner.
    pub row_worth: i32,
}

impl Style {
    /// A column that looks best. There is none after the end, or once `stop` is set.
    pub fn choose(self, moves: &Moves, dice: &mut Rng, stop: &AtomicBool) -> Option<Column> {
        let board = Some(moves.board()).filter(|board| !board.is_over())?;
        // People watch their own lines more closely than the other side's.
        let own = Sight::new(self.lapse / 2.0, moves.last_place(), dice);
        let other = Sight::new(self.lapse, moves.last_place(), dice);
        let sights = if board.to_move() == Side::First { [own, other] } else { [other, own] };
        let (search, discs) = (Search { style: self, sights, stop }, Discs::from(board));
        let mut scored = Vec::new();
        for hole in discs.moves() {
            let value = search.value(discs.after(hole), self.depth - 1, -2 * WIN, 2 * WIN)?;
            scored.push((hole, -value));
        }
        let best = scored.iter().map(|&(_, score)| score).max()?;
        // A forced result is exact: the soonest win, or the latest loss, has no near equal.
        let margin = if best.abs() >= WIN { 0 } else { self.margin };
        scored.retain(|&(_, score)| score >= best - margin);
        dice.choice(scored).map(|(hole, _)| column_of(hole))
    }
}

struct Search<'a> {
    style: Style,
    /// The lines noticed of the first player's, and of the second's.
    sights: [Sight; 2],
    stop: &'a AtomicBool,
}

impl Search<'_> {
    /// What `discs` are worth to the side to move: exact between `alpha` and `beta`, else a bound.
    fn value(&self, discs: Discs, depth: u32, mut alpha: i32, beta: i32) -> Option<i32> {
        if self.stop.load(Relaxed) {
            return None;
        }
        let mover = discs.empty().count_ones() as usize % 2;
        if self.sights[1 - mover].sees_four(discs.other) {
            return Some(-WIN - depth as i32);
        }
        if discs.empty() == 0 {
            return Some(0);
        }
        if depth == 0 {
            return Some(self.promise(discs, mover) - self.promise(discs.passed(), 1 - mover));
        }
        for hole in discs.moves() {
            alpha = alpha.max(-self.value(discs.after(hole), depth - 1, -beta, -alpha)?);
            if alpha >= beta {
                break;
            }
        }
        Some(alpha)
    }

    /// The worth of the lines that `side`, which is to move in `discs`, could still complete.
    fn promise(&self, discs: Discs, side: usize) -> i32 {
        let mut worth = 0;
        for (step, noticed) in STEPS.into_iter().zip(self.sights[side].starts) {
            let open = lines_within(discs.own | discs.empty(), step) & noticed;
            let [a, b, c, d] = [0, 1, 2, 3].map(|along| (discs.own >> (along * step)) & open);
            let at_least = [
                a | b | c | d,
                (a & b) | (c & d) | ((a | b) & (c | d)),
                (a & b & (c | d)) | (c & d & (a | b)),
            ];
            for (lines, each) in at_least.into_iter().zip(DISC_WORTH) {
                worth += lines.count_ones() as i32 * each;
            }
        }
        let lasting = discs.threats() & (ODD_ROWS << side) & !discs.playable();
        worth + lasting.count_ones() as i32 * self.style.row_worth
    }
}
