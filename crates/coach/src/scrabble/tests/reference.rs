//! A slow, plain generator: it tries every word on every square.

use std::collections::{BTreeSet, HashSet};

use parlour_games::scrabble::{Direction, Premium, SIDE, Square, Tile};

use crate::scrabble::tiles::as_char;
use crate::scrabble::{Action, Play, Position};

/// New tiles on their squares, and their score.
pub(super) type Found = (Vec<(Square, char)>, i64);

pub(super) struct Reference<'a> {
    words: &'a [String],
    known: HashSet<&'a str>,
}

#[derive(Clone)]
pub(super) struct Board([[Option<char>; SIDE]; SIDE]);

impl Board {
    pub(super) fn of(position: &Position) -> Self {
        Self(position.squares.map(|row| row.map(|tile| (tile != 0).then(|| as_char(tile)))))
    }

    pub(super) fn with(&self, new: &[(Square, char)]) -> Self {
        let mut after = self.clone();
        new.iter().for_each(|&(square, tile)| after.0[square.row()][square.column()] = Some(tile));
        after
    }

    fn at(&self, square: Square) -> Option<char> {
        self.0[square.row()][square.column()]
    }

    fn run(&self, mut start: Square, direction: Direction) -> Vec<(Square, char)> {
        while let Some(before) = start.step(direction, -1).filter(|&it| self.at(it).is_some()) {
            start = before;
        }
        start.onwards(direction).map_while(|square| Some((square, self.at(square)?))).collect()
    }

    fn points(&self, run: &[(Square, char)]) -> i64 {
        let (mut sum, mut times) = (0, 1);
        for &(square, tile) in run {
            let value = Tile::new(tile).unwrap().face().value();
            sum += value;
            match square.premium().filter(|_| self.at(square).is_none()) {
                Some(Premium::DoubleLetter) => sum += value,
                Some(Premium::TripleLetter) => sum += 2 * value,
                Some(Premium::DoubleWord) => times *= 2,
                Some(Premium::TripleWord) => times *= 3,
                None => {}
            }
        }
        sum * times
    }
}

pub(super) fn found(play: &Play) -> Found {
    let Action::Place(at) = &play.action else { panic!("{play} is no placement") };
    let squares = at.start.onwards(at.direction).zip(&at.tiles);
    let new = squares.filter_map(|(square, &tile)| Some((square, tile?.to_string().pop()?)));
    (new.collect(), play.score)
}

impl<'a> Reference<'a> {
    pub(super) fn new(words: &'a [String]) -> Self {
        Self { words, known: words.iter().map(String::as_str).collect() }
    }

    pub(super) fn placements(&self, board: &Board, rack: &str) -> BTreeSet<Found> {
        let mut all = BTreeSet::new();
        let is_first = board.at(Square::CENTRE).is_none();
        for &direction in &[Direction::Across, Direction::Down][..if is_first { 1 } else { 2 }] {
            for edge in Square::all().filter(|square| square.step(direction, -1).is_none()) {
                let line = Vec::from_iter(edge.onwards(direction));
                let there = line.iter().filter_map(|&square| board.at(square));
                let supply = there.collect::<String>().to_uppercase() + rack;
                for word in self.words.iter().filter(|word| can_spell(word, &supply)) {
                    for squares in line.windows(word.len()) {
                        for new in ways_to_lay(board, squares, word, rack) {
                            all.extend(
                                self.score(board, &new, direction).map(|score| (new, score)),
                            );
                        }
                    }
                }
            }
        }
        all
    }

    /// None unless the tiles are joined to the others, and all that they make are words.
    fn score(&self, board: &Board, new: &[(Square, char)], direction: Direction) -> Option<i64> {
        let after = board.with(new);
        let mut runs = vec![after.run(new.first()?.0, direction)];
        runs.extend(new.iter().map(|&(square, _)| after.run(square, direction.crossing())));
        runs.retain(|run| run.len() > 1);
        let joins =
            |&(square, _): &(Square, char)| square == Square::CENTRE || board.at(square).is_some();
        let spelt = |run: &Vec<(Square, char)>| {
            String::from_iter(run.iter().map(|(_, tile)| tile.to_ascii_uppercase()))
        };
        let is_good = runs.iter().flatten().any(joins)
            && runs.iter().all(|run| self.known.contains(&*spelt(run)));
        let bonus = if new.len() == 7 { 50 } else { 0 };
        is_good.then(|| bonus + runs.iter().map(|run| board.points(run)).sum::<i64>())
    }
}

fn can_spell(word: &str, supply: &str) -> bool {
    let mut left = [0_i8; 128];
    supply.bytes().for_each(|tile| left[usize::from(tile)] += 1);
    word.bytes().all(|letter| {
        let tile = usize::from(if left[usize::from(letter)] > 0 { letter } else { b'?' });
        left[tile] -= 1;
        left[tile] >= 0
    })
}

/// Each way to fill the empty squares from the rack, so that they all read as the word.
fn ways_to_lay(
    board: &Board,
    squares: &[Square],
    word: &str,
    rack: &str,
) -> Vec<Vec<(Square, char)>> {
    let (Some(&square), Some(letter)) = (squares.first(), word.chars().next()) else {
        return vec![Vec::new()];
    };
    let rest = |rack: &str| ways_to_lay(board, &squares[1..], &word[1..], rack);
    if let Some(tile) = board.at(square) {
        return if tile.eq_ignore_ascii_case(&letter) { rest(rack) } else { Vec::new() };
    }
    let mut ways = Vec::new();
    for (held, tile) in [(letter, letter), ('?', letter.to_ascii_lowercase())] {
        if rack.contains(held) {
            let others = rest(&rack.replacen(held, "", 1)).into_iter();
            ways.extend(others.map(|others| [vec![(square, tile)], others].concat()));
        }
    }
    ways
}
