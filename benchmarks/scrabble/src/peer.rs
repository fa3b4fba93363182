//! The crate `scrabble`, set up on the same positions.

use scrabble::prelude::{Board, GameConfig, Lexicon, MoveGenerator, Rack, Square};

use crate::Result;

pub(crate) struct Peer {
    lexicon: Lexicon,
    generator: MoveGenerator,
    positions: Vec<(Board, Rack)>,
}

impl Peer {
    pub(crate) fn new<'a>(words: &str, positions: impl Iterator<Item = &'a str>) -> Result<Self> {
        let config = GameConfig::standard();
        let positions = positions.map(|cgp| position(&config, cgp)).collect::<Option<_>>();
        Ok(Self {
            lexicon: Lexicon::from_words(&config.alphabet, words.split_whitespace())?,
            generator: MoveGenerator::new(&config),
            positions: positions.ok_or("the peer cannot read a position")?,
        })
    }

    pub(crate) fn placements(&mut self, number: usize) -> usize {
        let (board, rack) = &self.positions[number];
        self.generator.generate(board, rack, &self.lexicon).len()
    }

    pub(crate) fn top_score(&mut self, number: usize) -> i32 {
        let (board, rack) = &self.positions[number];
        self.generator.best_by_score(board, rack, &self.lexicon).map_or(0, |play| play.score())
    }
}

fn position(config: &GameConfig, cgp: &str) -> Option<(Board, Rack)> {
    let (rows, rest) = cgp.split_once(' ')?;
    let mut board = Board::new(&config.layout);
    for (row, text) in rows.split('/').enumerate() {
        let (mut column, mut gap) = (0, 0);
        for c in text.bytes() {
            let square = match c {
                b'A'..=b'Z' => Square::letter(c - b'A'),
                b'a'..=b'z' => Square::blank_letter(c - b'a'),
                _ => {
                    gap = gap * 10 + usize::from(c - b'0');
                    continue;
                }
            };
            board.set(row, column + gap, square);
            (column, gap) = (column + gap + 1, 0);
        }
    }
    Some((board, Rack::parse(&config.alphabet, rest.split('/').next()?).ok()?))
}
