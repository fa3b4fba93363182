//! The stretches of a line that a word could fill, each with a bound on what it can score.

use parlour_games::scrabble::{RACK, SIDE};

use super::grid::{BINGO, FACTORS, Grid, Line, Move};
use super::leaves::POINT;
use super::lexicon::key_of;
use super::subsets::Candidate;
use super::tiles::{ALPHABET, BLANK, ON_BLANK, Tiles, VALUES, bits, value};

const CENTRE: usize = SIDE / 2;

/// Squares in a row that touch the tiles on the board, and have none just before or after them.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Span {
    /// The key of the tiles that are in it already, or zero.
    pub(super) through: u64,
    /// What any word here scores besides its new tiles.
    base: i32,
    /// The base, and the most that letter premiums and cross words can add for this rack.
    pub(super) most_extra: i32,
    /// What the main word is multiplied by.
    pub(super) times: u8,
    /// How many squares are empty.
    pub(super) empty: u8,
    line: u8,
    start: u8,
    len: u8,
}

/// Gives each span for which the rack has enough tiles, and a tile that suits each square.
#[inline]
pub(super) fn each_span(grid: &Grid, rack: Tiles, mut found: impl FnMut(Span)) {
    let tiles = rack.as_slice();
    let letters = tiles.iter().fold(0, |set, &t| set | if t == BLANK { ALPHABET } else { 1 << t });
    let highest = |allowed: u32| {
        tiles.iter().map(|&tile| value(tile) * (allowed >> tile & 1) as i32).max().unwrap_or(0)
    };
    let (highest_of_all, values) = (highest(ALPHABET), &*VALUES);
    for (number, (line, factors)) in grid.lines.iter().zip(&*FACTORS).enumerate() {
        let centre = u32::from(grid.key == 0 && number == CENTRE) << CENTRE;
        let touching = line.occupied | line.crossed | centre;
        let (mut tops, mut walls) = ([highest_of_all; 16], 1_u32 << SIDE);
        for place in bits(line.crossed) {
            tops[place] = highest(line.allowed[place]);
            walls |= u32::from(line.allowed[place] & letters == 0) << place;
        }
        // A lone tile that makes a word each way is found in its row.
        let not_alone = if number < SIDE { 0 } else { line.crossed };
        for start in bits(!(line.occupied << 1) & ((1 << (SIDE - 1)) - 1)) {
            let reach = start + (walls >> start).trailing_zeros() as usize;
            let contact = start + (touching >> start).trailing_zeros() as usize;
            if contact >= reach || contact - start > tiles.len() {
                continue;
            }
            let mut span = Span { line: number as u8, start: start as u8, ..Span::default() };
            let (mut times, mut points, mut crossings) = (1, 0, 0);
            let (mut most_in_word, mut most_across, mut fewest) = (0, 0, 1);
            for place in start..reach {
                let (tile, factors) = (line.tiles[place], factors[place]);
                if tile != 0 {
                    span.through = span.through.wrapping_add(key_of(tile));
                    points += values[usize::from(tile)];
                } else if usize::from(span.empty) == tiles.len() {
                    break;
                } else {
                    span.empty += 1;
                    times *= factors.word;
                    crossings += i32::from(line.cross_points[place]) * factors.word;
                    most_in_word += tops[place] * (factors.letter - 1);
                    let crossed = (line.crossed >> place & 1) as i32;
                    most_across += crossed * tops[place] * factors.letter * factors.word;
                    fewest |= (not_alone >> place & 1) as u8 * 2;
                }
                let is_whole = line.tiles[place + 1] == 0 && place >= contact && place > start;
                if is_whole && span.empty > fewest / 2 {
                    let bonus = if usize::from(span.empty) == RACK { BINGO } else { 0 };
                    let base = points * times + crossings + bonus;
                    let most_extra = base + most_in_word * times + most_across;
                    let (times, len) = (times as u8, (place + 1 - start) as u8);
                    found(Span { base, most_extra, times, len, ..span });
                }
            }
        }
    }
}

/// A span on its line, ready to try words.
pub(super) struct Slot<'a> {
    span: &'a Span,
    line: &'a Line,
    /// The squares that do not take every letter, counted from the span's start.
    limited: u32,
    /// The empty ones, counted likewise.
    empty: u32,
    /// The place and the letters of a square that turns most words away.
    test: (usize, u32),
}

impl Span {
    #[inline]
    pub(super) fn on<'a>(&'a self, grid: &'a Grid) -> Slot<'a> {
        let line = &grid.lines[usize::from(self.line)];
        let inside = |squares: u32| squares >> self.start & ((1 << self.len) - 1);
        let (occupied, crossed) = (inside(line.occupied), inside(line.crossed));
        let place = if occupied == 0 { crossed } else { occupied }.trailing_zeros() as usize % 16;
        let test = (place, line.allowed[usize::from(self.start) + place]);
        Slot { span: self, line, limited: occupied | crossed, empty: inside(!line.occupied), test }
    }
}

impl Slot<'_> {
    /// Gives the moves that put a word here: one for each way to place its blanks, or none.
    #[inline]
    pub(super) fn fill(&self, candidate: &Candidate, found: &mut impl FnMut(Move)) {
        let (word, start) = (&candidate.word, usize::from(self.span.start));
        let fits =
            |place: usize| self.line.allowed[(start + place) % 16] >> word[place % 16] & 1 == 1;
        if self.test.1 >> word[self.test.0 % 16] & 1 == 1 && bits(self.limited).all(fits) {
            self.score(candidate, found);
        }
    }

    /// The same for many words. Whether a word fits is too hard for the processor to foresee, so each
    /// square sifts a batch of them with no decision on the way.
    #[inline]
    pub(super) fn fill_each(&self, candidates: &[Candidate], found: &mut impl FnMut(Move)) {
        for batch in candidates.chunks(u32::BITS as usize) {
            let (place, letters) = self.test;
            let fits = |candidate: &Candidate| letters >> candidate.word[place % 16] & 1;
            let mut fitting = batch.iter().rfold(0, |set, candidate| set << 1 | fits(candidate));
            for place in bits(self.limited & !(1 << place)) {
                let barred = !self.line.allowed[(usize::from(self.span.start) + place) % 16];
                for number in bits(fitting) {
                    fitting ^= (barred >> batch[number].word[place % 16] & 1) << number;
                }
            }
            bits(fitting).for_each(|number| self.score(&batch[number], found));
        }
    }

    fn score(
        &self,
        &Candidate { word, leave, part, blanks }: &Candidate,
        found: &mut impl FnMut(Move),
    ) {
        let Span { line, start, len, base, times, .. } = *self.span;
        let (factors, values) = (&FACTORS[usize::from(line)], &*VALUES);
        let points = |place: usize| {
            let square = (usize::from(start) + place) % 16;
            let across = (self.line.crossed >> square & 1) as i32 * factors[square].word;
            values[usize::from(word[place % 16])]
                * factors[square].letter
                * (i32::from(times) + across)
        };
        let score = base + bits(self.empty).map(points).sum::<i32>();
        let plain =
            Move { word, score, equity: score * POINT + leave, line, start, len, used: part };
        let blanked = |mut mv: Move, place: usize| {
            mv.word[place] += ON_BLANK;
            Move {
                score: mv.score - points(place),
                equity: mv.equity - points(place) * POINT,
                ..mv
            }
        };
        let holding = |letter: u8| {
            bits(word.iter().rfold(0, |set, &its| set << 1 | u32::from(its == letter)) & self.empty)
        };
        match blanks {
            [0, 0] => found(plain),
            [0, letter] => holding(letter).for_each(|place| found(blanked(plain, place))),
            [one, other] => {
                for first in holding(one) {
                    for second in holding(other).filter(|&second| one != other || second > first) {
                        found(blanked(blanked(plain, first), second));
                    }
                }
            }
        }
    }
}
