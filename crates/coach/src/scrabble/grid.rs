//! The board as thirty lines, with what may go on each square kept up move by move.

use std::ops::Range;
use std::sync::LazyLock;

use parlour_games::scrabble::{Premium, RACK, SIDE, Square};

use super::lexicon::{Letters, Lexicon};
use super::position::Squares;
use super::tiles::{ALPHABET, Tiles, bits, letter, lifted, scatter, value};

/// The rows, and then the columns.
pub(super) const LINES: usize = 2 * SIDE;
/// The bonus for a whole rack.
pub(super) const BINGO: i32 = 50;

/// What a square multiplies.
#[derive(Clone, Copy, Debug)]
pub(super) struct Factors {
    pub(super) letter: i32,
    pub(super) word: i32,
}

/// The factors along each line. A column has those of the row with its number.
pub(super) static FACTORS: LazyLock<[[Factors; 16]; LINES]> = LazyLock::new(|| {
    let factors = |line: usize, place| {
        let (letter, word) = match Square::new(line % SIDE, place).and_then(Square::premium) {
            None => (1, 1),
            Some(Premium::DoubleLetter) => (2, 1),
            Some(Premium::TripleLetter) => (3, 1),
            Some(Premium::DoubleWord) => (1, 2),
            Some(Premium::TripleWord) => (1, 3),
        };
        Factors { letter, word }
    };
    std::array::from_fn(|line| std::array::from_fn(|place| factors(line, place)))
});

/// A placement, an exchange or a pass. The last two have no length.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Move {
    /// The main word. Only new tiles are marked as blanks.
    pub(super) word: Letters,
    /// Its score.
    pub score: i32,
    /// Its score and the value of the tiles kept, in parts of a [point](super::leaves::POINT).
    pub equity: i32,
    pub(super) line: u8,
    pub(super) start: u8,
    pub(super) len: u8,
    /// The part of the rack that it plays or throws back.
    pub(super) used: u8,
}

impl Move {
    pub(super) fn is_placement(&self) -> bool {
        self.len > 0
    }

    pub(super) fn is_bingo(&self) -> bool {
        self.is_placement() && self.used.count_ones() as usize == RACK
    }

    pub(super) fn places(&self) -> Range<usize> {
        self.start.into()..(self.start + self.len).into()
    }

    /// Whether it is the same move, however it was valued.
    pub(super) fn is(&self, other: &Self) -> bool {
        *self == Self { equity: self.equity, ..*other }
    }
}

/// A row or a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Line {
    pub(super) tiles: [u8; 16],
    /// The letters that each square can hold: its tile's, or those that make a word across the line.
    pub(super) allowed: [u32; 16],
    /// For a crossed square, the points of the tiles that it joins.
    pub(super) cross_points: [i16; 16],
    /// The squares with tiles.
    pub(super) occupied: u32,
    /// The empty squares with a tile beside them in the next line or the last.
    pub(super) crossed: u32,
}

impl Line {
    const EMPTY: Self = Self {
        tiles: [0; 16],
        allowed: [ALPHABET; 16],
        cross_points: [0; 16],
        occupied: 0,
        crossed: 0,
    };

    /// The squares of the word that a tile at `place` would be in.
    pub(super) fn run(&self, place: usize) -> Range<usize> {
        let before = (self.occupied << 1 << (31 - place)).leading_ones() as usize;
        place - before..place + 1 + (self.occupied >> (place + 1)).trailing_ones() as usize
    }
}

/// The same square, as the line that crosses here knows it.
pub(super) fn crossing(line: usize, place: usize) -> (usize, usize) {
    if line < SIDE { (SIDE + place, line) } else { (place, line - SIDE) }
}

/// A board that is ready for finding plays.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub(super) lines: [Line; LINES],
    /// A hash of the tiles, which is zero for none.
    pub(super) key: u64,
}

impl Grid {
    pub(super) const EMPTY: Self = Self { lines: [Line::EMPTY; LINES], key: 0 };

    pub(super) fn new(squares: &Squares, lexicon: &Lexicon) -> Self {
        let mut grid = Self::EMPTY;
        for (row, tiles) in squares.iter().enumerate() {
            for (column, &tile) in tiles.iter().enumerate().filter(|&(_, &tile)| tile != 0) {
                grid.put(row, column, tile);
            }
        }
        for line in 0..LINES {
            let occupied = grid.lines[line].occupied;
            let ends = (occupied << 1 | occupied >> 1) & !occupied & ((1 << SIDE) - 1);
            bits(ends).for_each(|place| grid.check(line, place, lexicon));
        }
        grid
    }

    pub(super) fn squares(&self) -> Squares {
        std::array::from_fn(|row| std::array::from_fn(|column| self.lines[row].tiles[column]))
    }

    /// The tiles that a move adds, each after its place in the line.
    pub(super) fn new_tiles(&self, mv: &Move) -> impl Iterator<Item = (usize, u8)> + use<> {
        let occupied = self.lines[usize::from(mv.line)].occupied;
        mv.places().zip(mv.word).filter(move |(place, _)| occupied >> place & 1 == 0)
    }

    /// Puts a move's tiles down, and checks again the squares at the ends of its words.
    pub(super) fn place(&mut self, mv: &Move, lexicon: &Lexicon) {
        let line = usize::from(mv.line);
        for (place, tile) in self.new_tiles(mv) {
            self.put(line, place, tile);
            let (other, there) = crossing(line, place);
            self.check_ends(other, there, lexicon);
        }
        if mv.is_placement() {
            self.check_ends(line, mv.start.into(), lexicon);
        }
    }

    /// The words that a placement makes, in capitals.
    pub(super) fn words(&self, mv: &Move) -> impl Iterator<Item = String> {
        let capital = |tile: u8| super::tiles::as_char(letter(tile));
        let crossings = self.new_tiles(mv).map(move |(place, tile)| {
            let (other, there) = crossing(mv.line.into(), place);
            let other = &self.lines[other];
            let at = |place| if place == there { tile } else { other.tiles[place] };
            other.run(there).map(at).map(capital).collect::<String>()
        });
        let main = mv.word[..mv.len.into()].iter().map(|&tile| capital(tile)).collect();
        [main].into_iter().chain(crossings).filter(|word| word.len() > 1)
    }

    /// The move that adds these tiles to a line, if the rack has them and they leave no gap. Its
    /// words are not looked up.
    pub(super) fn lay(&self, line: usize, new: &[(usize, u8)], rack: Tiles) -> Option<Move> {
        let (&(first, first_tile), mut after) = (new.first()?, self.lines[line]);
        if line >= SIDE && new.len() == 1 && after.crossed >> first & 1 == 1 {
            let (row, column) = crossing(line, first);
            return self.lay(row, &[(column, first_tile)], rack);
        }
        let used = rack.find(new.iter().map(|&(_, tile)| lifted(tile)))?;
        after.occupied |= new.iter().fold(0, |places, (place, _)| places | 1 << place);
        let run = after.run(first);
        let mut sum: i32 = run.clone().map(|place| value(after.tiles[place])).sum();
        let (mut times, mut crossings) = (1, 0);
        after.tiles = after.tiles.map(letter);
        for &(place, tile) in new {
            run.contains(&place).then_some(())?;
            let factors = FACTORS[line][place];
            let points = value(tile) * factors.letter;
            (sum, times, after.tiles[place]) = (sum + points, times * factors.word, tile);
            if after.crossed >> place & 1 == 1 {
                crossings += (i32::from(after.cross_points[place]) + points) * factors.word;
            }
        }
        let mut word = Letters::default();
        word[..run.len()].copy_from_slice(&after.tiles[run.clone()]);
        let score = sum * times + crossings + if new.len() == RACK { BINGO } else { 0 };
        let (line, start, len) = (line as u8, run.start as u8, run.len() as u8);
        (len > 1).then_some(Move { word, score, equity: 0, line, start, len, used })
    }

    fn put(&mut self, line: usize, place: usize, tile: u8) {
        for (line, place) in [(line, place), crossing(line, place)] {
            if line < SIDE {
                self.key ^= scatter(((line * SIDE + place) << 8 | usize::from(tile)) as u64);
            }
            let line = &mut self.lines[line];
            line.tiles[place] = tile;
            line.allowed[place] = 1 << letter(tile);
            line.cross_points[place] = 0;
            line.occupied |= 1 << place;
            line.crossed &= !(1 << place);
        }
    }

    fn check_ends(&mut self, line: usize, place: usize, lexicon: &Lexicon) {
        let run = self.lines[line].run(place);
        if run.start > 0 {
            self.check(line, run.start - 1, lexicon);
        }
        if run.end < SIDE {
            self.check(line, run.end, lexicon);
        }
    }

    /// Finds what an empty square can hold for the word along `line`, and tells the crossing line.
    fn check(&mut self, line: usize, place: usize, lexicon: &Lexicon) {
        let (run, mut word, mut points) = (self.lines[line].run(place), Letters::default(), 0);
        for (to, &tile) in word.iter_mut().zip(&self.lines[line].tiles[run.clone()]) {
            *to = letter(tile);
            points += value(tile);
        }
        let (other, there) = crossing(line, place);
        let other = &mut self.lines[other];
        other.allowed[there] = lexicon.hooks(word, place - run.start);
        other.cross_points[there] = points as i16;
        other.crossed |= 1 << there;
    }
}
