//! Finding every placement, or only the best moves.
//!
//! A placement is a span, a subset of the rack that is as large as its empty squares, and a word of
//! those tiles and the span's own.

use std::collections::BinaryHeap;
use std::ops::Range;

use parlour_games::scrabble::RACK;

use super::grid::{Grid, Move};
use super::leaves::{LeaveValues, POINT};
use super::lexicon::Lexicon;
use super::spans::{Span, each_span};
use super::subsets::{Candidate, Subsets};
use super::tiles::Tiles;

/// About as much [work](Generator::work) as a desktop does in a second.
pub(super) const SECOND: u64 = 50_000_000;
/// The work of getting ready for a rack.
const WORK_TO_START: u64 = 200;
/// How many lists of words are remembered while the spans of one board are tried.
const REMEMBERED: usize = 256;
/// Bounds are worked out for words that count up to this many times. Those beyond are rare.
const TIMES: usize = 3;

/// Finds moves. It keeps its buffers from one board to the next.
#[derive(Debug)]
pub struct Generator<'a> {
    pub(super) lexicon: &'a Lexicon,
    subsets: Subsets,
    spans: Vec<Span>,
    candidates: Vec<Candidate>,
    moves: Vec<Move>,
    work: u64,
}

impl<'a> Generator<'a> {
    /// A generator of plays with these words.
    pub fn new(lexicon: &'a Lexicon) -> Self {
        let (subsets, spans, candidates, moves) = Default::default();
        Self { lexicon, subsets, spans, candidates, moves, work: 0 }
    }

    /// The spans, subsets and words that it has tried. Searches keep their budgets by it.
    pub fn work(&self) -> u64 {
        self.work
    }

    /// Every placement, in no order.
    pub fn placements(&mut self, grid: &Grid, rack: Tiles, values: &LeaveValues) -> &[Move] {
        self.start(rack, values);
        // Many spans go through the same letters with as many tiles, and so have the same words.
        let mut known: [(u64, Range<usize>); REMEMBERED] = std::array::from_fn(|_| (0, 0..0));
        each_span(grid, rack, |span| {
            let name = span.through.wrapping_add(span.empty.into());
            let (known_name, words) = &mut known[name as usize % REMEMBERED];
            if *known_name != name {
                let (first, subsets) =
                    (self.candidates.len(), &self.subsets.0[usize::from(span.empty)]);
                for subset in subsets {
                    subset.words(span.through, self.lexicon, |word| self.candidates.push(word));
                }
                (*known_name, *words) = (name, first..self.candidates.len());
                self.work += subsets.len() as u64;
            }
            span.on(grid).fill_each(&self.candidates[words.clone()], &mut |mv| self.moves.push(mv));
            self.work += 1 + words.len() as u64 / 4;
        });
        self.work += self.moves.len() as u64;
        &self.moves
    }

    /// Every placement, every exchange if `may_exchange`, and the pass, in no order.
    pub(super) fn all(
        &mut self,
        grid: &Grid,
        rack: Tiles,
        values: &LeaveValues,
        may_exchange: bool,
    ) -> &[Move] {
        self.placements(grid, rack, values);
        self.moves.extend(others(&self.subsets, rack, values, may_exchange));
        &self.moves
    }

    /// The first of the moves with the highest equity, be it a placement, an exchange or the pass.
    pub fn best(
        &mut self,
        grid: &Grid,
        rack: Tiles,
        values: &LeaveValues,
        may_exchange: bool,
    ) -> Move {
        self.start(rack, values);
        let others = others(&self.subsets, rack, values, may_exchange);
        let mut best = others.max_by_key(|mv| mv.equity).unwrap_or_default();
        let (bounds, words_alone) = self.bounds();
        let mut order = Vec::with_capacity(1024);
        self.spans.clear();
        each_span(grid, rack, |span| {
            let bound = bounds[usize::from(span.through != 0)][usize::from(span.empty)].of(&span);
            if bound > best.equity {
                order.push(i64::from(bound) << 16 | self.spans.len() as i64);
                self.spans.push(span);
            }
            self.work += 1;
        });
        let mut order = BinaryHeap::from(order);
        while let Some(next) = order.pop().filter(|next| (next >> 16) as i32 > best.equity) {
            let span = &self.spans[usize::from(next as u16)];
            let (slot, size) = (span.on(grid), usize::from(span.empty));
            if span.through == 0 {
                let words = &self.candidates[words_alone[size].clone()];
                slot.fill_each(words, &mut |mv| keep_better(&mut best, mv));
                self.work += 4 + words_alone[size].len() as u64 / 4;
                continue;
            }
            for subset in &self.subsets.0[size] {
                let most = span.most_extra + i32::from(span.times) * subset.points;
                if most * POINT + subset.leave > best.equity {
                    subset.words(span.through, self.lexicon, |candidate| {
                        slot.fill(&candidate, &mut |mv| keep_better(&mut best, mv));
                        self.work += 1;
                    });
                    self.work += 1 << (2 * subset.blanks);
                }
            }
            self.work += 4;
        }
        best
    }

    fn start(&mut self, rack: Tiles, values: &LeaveValues) {
        self.subsets.fill(rack, values);
        self.candidates.clear();
        self.moves.clear();
        self.work += WORK_TO_START;
    }

    /// The bounds for each number of tiles played: alone, when they must be a word themselves, and
    /// through others. The words that they make alone are left among the candidates.
    fn bounds(&mut self) -> ([[Bound; RACK + 1]; 2], [Range<usize>; RACK + 1]) {
        let mut bounds = [[Bound::NONE; RACK + 1]; 2];
        let words = std::array::from_fn(|size| {
            let first = self.candidates.len();
            for subset in &self.subsets.0[size] {
                let before = self.candidates.len();
                subset.words(0, self.lexicon, |word| self.candidates.push(word));
                if self.candidates.len() > before {
                    bounds[0][size].admit(subset.points, subset.leave);
                }
                bounds[1][size].admit(subset.points, subset.leave);
            }
            first..self.candidates.len()
        });
        self.work += self.candidates.len() as u64;
        (bounds, words)
    }
}

fn keep_better(best: &mut Move, other: Move) {
    if other.equity > best.equity {
        *best = other;
    }
}

/// The exchanges and the pass.
fn others(
    subsets: &Subsets,
    rack: Tiles,
    values: &LeaveValues,
    may_exchange: bool,
) -> impl Iterator<Item = Move> {
    let exchanges = subsets.0[..if may_exchange { RACK + 1 } else { 0 }].iter().flatten();
    let parts =
        exchanges.map(|subset| (subset.part, subset.leave)).chain([(0, values.after(rack, 0))]);
    parts.map(|(used, equity)| Move { used, equity, ..Move::default() })
}

/// The most that any of some subsets adds to a span's equity.
#[derive(Clone, Copy)]
struct Bound {
    /// For a word that counts once, twice or three times.
    equities: [i32; TIMES],
    points: i32,
}

impl Bound {
    const NONE: Self = Self { equities: [i32::MIN / 2; TIMES], points: 0 };

    fn admit(&mut self, points: i32, leave: i32) {
        for (times, most) in (1..).zip(&mut self.equities) {
            *most = (*most).max(times * points * POINT + leave);
        }
        self.points = self.points.max(points);
    }

    fn of(&self, span: &Span) -> i32 {
        let tabled = usize::from(span.times).min(TIMES);
        let beyond = (i32::from(span.times) - tabled as i32) * self.points;
        self.equities[tabled - 1] + (span.most_extra + beyond) * POINT
    }
}
