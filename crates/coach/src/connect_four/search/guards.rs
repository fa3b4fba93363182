//! Shows without search that the side to move cannot win within so many moves.
//!
//! The defender looks for a plan that spoils each of the attacker's open lines in one of three ways:
//!
//! - A *guard* is a cell under which the defender never plays, and which it takes as soon as the
//!   attacker does. A guard on the defender's own threat also spoils every line that runs over it.
//! - A *pair* is two cells of one line, both playable or one on the other. If the attacker takes
//!   one, the defender takes the other.
//! - The cell over a threat of the defender's is its for nothing: the attacker must take the threat.
//!
//! The plan holds for as long as the defender has answers. Each move under a guard brings its own,
//! and any other move uses up two free cells, so that is a matter of counting. Allis's claimeven,
//! baseinverse, vertical and before are the case in which the answers never run out.

use super::bits::{self, BOARD, DIRECTIONS, EVEN_ROWS, ODD_ROWS, RIM};
use super::node::Node;

/// Plans tried for one position. The few that are found later do not repay the looking.
const MAX_PLANS: u32 = 24;

/// A plan, perhaps unfinished.
#[derive(Clone, Copy)]
struct Plan {
    /// For each direction, the first cells of the lines not yet spoilt.
    lines: [u64; 4],
    guards: u64,
    /// The empty cells with no duty yet.
    idle: u64,
}

/// Finds plans. It keeps nothing from one position to the next but its memory.
#[derive(Default)]
pub(crate) struct Planner {
    untried: Vec<Plan>,
}

impl Planner {
    /// True only if the side to move cannot force a win with its next `moves` discs.
    #[inline(always)]
    pub(super) fn holds_off(&mut self, node: Node, their_threats: u64, moves: u32) -> bool {
        let (empty, playable) = (BOARD & !node.filled(), bits::playable(node.filled()));
        let mut plan = Plan { lines: [0; 4], guards: 0, idle: empty };
        for (lines, step) in plan.lines.iter_mut().zip(DIRECTIONS) {
            let [one, two, _] = bits::starts_counting(node.mine, step);
            let near = if moves > 3 {
                BOARD
            } else if moves == 3 {
                one
            } else {
                two
            };
            *lines = bits::line_starts(node.mine | empty, step) & near;
        }
        self.untried.clear();
        for _ in 0..MAX_PLANS {
            let Some(line) = plan.next_line(empty, playable, moves) else { return true };
            let guardable = plan.idle & (plan.idle << 1);

            // The last pushed is the first tried: pairs cost no answers, and high guards cost least.
            let gratis = line & guardable & (their_threats << 1);
            let mut cells =
                guardable & ((line & !gratis) | (their_threats & bits::and_below(line)));
            while cells != 0 {
                let cell = bits::first(bits::lowest_row(cells));
                cells ^= cell;
                let guards = plan.guards | cell;
                if lasts(guards, empty, their_threats, moves) {
                    let spoilt = cell | bits::and_above(cell & their_threats);
                    self.untried.push(Plan { guards, ..plan.denying(spoilt, cell) });
                }
            }
            for cell in bits::each(gratis) {
                self.untried.push(plan.denying(cell, cell));
            }
            let idle = line & plan.idle;
            for cell in bits::each(idle & (idle >> 1)) {
                self.untried.push(plan.pairing(cell, cell << 1));
            }
            for cell in bits::each(idle & playable) {
                for other in bits::each(idle & playable & (cell - 1)) {
                    self.untried.push(plan.pairing(cell, other));
                }
            }

            let Some(next) = self.untried.pop() else { break };
            plan = next;
        }
        false
    }
}

impl Plan {
    /// The empty cells of the line with the fewest ways to guard it, if any line is left that the
    /// attacker could finish in time.
    #[inline(always)]
    fn next_line(&mut self, empty: u64, playable: u64, moves: u32) -> Option<u64> {
        loop {
            let guardable = self.idle & (self.idle << 1) & !playable;
            let mut by_ways = [[0; 4]; 4];
            for (direction, step) in DIRECTIONS.into_iter().enumerate() {
                let [one, two, three] = bits::starts_counting(guardable, step);
                for (ways, more) in [one, two, three, 0].into_iter().enumerate() {
                    by_ways[ways][direction] = self.lines[direction] & !more;
                }
            }
            let mut found = 0_u32;
            for (index, &starts) in by_ways.as_flattened().iter().enumerate() {
                found |= u32::from(starts != 0) << index;
            }
            let index = found.trailing_zeros() as usize;
            let start = bits::first(*by_ways.as_flattened().get(index)?);
            let line = bits::line_cells(start, DIRECTIONS[index % 4]) & empty;
            if (bits::and_below(line) & empty).count_ones() < 2 * moves {
                return Some(line);
            }
            for (direction, lines) in self.lines.iter_mut().enumerate() {
                *lines &= !if direction == index % 4 { start } else { 0 };
            }
        }
    }

    /// The plan once the attacker is denied `cells`, by a duty on `upper` and the cell under it.
    #[inline(always)]
    fn denying(mut self, cells: u64, upper: u64) -> Self {
        for (lines, step) in self.lines.iter_mut().zip(DIRECTIONS) {
            *lines &= !bits::starts_touching(cells, step);
        }
        Self { idle: self.idle & !(upper | (upper >> 1)), ..self }
    }

    #[inline(always)]
    fn pairing(mut self, one: u64, other: u64) -> Self {
        for (lines, step) in self.lines.iter_mut().zip(DIRECTIONS) {
            *lines &= !(bits::starts_touching(one, step) & bits::starts_touching(other, step));
        }
        Self { idle: self.idle & !(one | other), ..self }
    }
}

/// Whether the defender can answer all but the last of `moves` without giving up one of `guards`.
#[inline(always)]
fn lasts(guards: u64, empty: u64, their_threats: u64, moves: u32) -> bool {
    let barred = guards >> 1;
    let shut = bits::and_above(barred);
    let free = (empty & !shut).count_ones();
    if free % 2 == 1 {
        // The attacker takes the last free cell.
        return free.div_ceil(2) >= moves;
    }
    // The defender takes it. The attacker must then play under a guard, and go on to the end of an
    // odd run of free cells: two more moves at least, and impossible if every run is even.
    let odd_at_top = bits::whole_columns(barred & !(shut << 1) & EVEN_ROWS);
    let unreached = bits::and_above(guards & their_threats);
    let out_of_step = barred & !(ODD_ROWS ^ odd_at_top) & !unreached;
    let spare_top = ((odd_at_top & !unreached) << 1) & RIM;
    (free / 2 + 2 >= moves) | (out_of_step | spare_top == 0)
}
