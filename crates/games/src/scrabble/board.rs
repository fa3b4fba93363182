//! The tiles on the board, where new ones may go, and what they score.

use super::{Direction, Face, Placement, Premium, RACK, Rack, SIDE, Square, Tile};
use crate::{Letter, Word};

/// The bonus for using a whole rack at once.
const BINGO: i64 = 50;

/// The tiles that have been played and stood.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Board([[Option<Tile>; SIDE]; SIDE]);

/// A possible placement, worked out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoredPlay {
    /// The placement in its standard form: the whole line, with dots for the tiles already there.
    pub placement: Placement,
    /// The word along that line in full, with a small letter for a blank.
    pub spelling: String,
    /// The tiles that it adds.
    pub tiles: Vec<(Square, Tile)>,
    /// The words that it makes: the one along the line first, then those that cross it.
    pub words: Vec<ScoredWord>,
}

/// One of the words of a play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoredWord {
    /// The word, with blanks read as their letters.
    pub word: Word,
    /// Its score, premiums included.
    pub points: i64,
}

/// Why a placement is impossible.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Misplaced {
    /// It runs over the edge.
    #[error("The word runs off the board.")]
    OffTheBoard,
    /// A square holds another letter.
    #[error("{0} already holds {letter}.", letter = .1.letter())]
    Taken(Square, Tile),
    /// A dot stands over an empty square.
    #[error("There is no tile on {0} to play through.")]
    Gap(Square),
    /// Its tiles are not all in one row or column.
    #[error("The tiles must all be in one row or one column.")]
    NotInLine,
    /// Every letter is there already.
    #[error("A play must add at least one tile.")]
    NothingNew,
    /// It adds this many tiles.
    #[error("A play uses {RACK} tiles at most, not {0}.")]
    TooManyTiles(usize),
    /// The first play misses the centre.
    #[error("The first word must cover the centre square, H8.")]
    OffCentre,
    /// The first play is a single tile.
    #[error("The first word needs at least two letters.")]
    OneLetter,
    /// It touches no tile.
    #[error("The word is not joined to the tiles on the board.")]
    NotJoined,
    /// It would take more of a letter than there are.
    #[error("The set has only {copies} of {letter}. Is one a blank?", copies = .0.copies(), letter = .0.as_char())]
    NoneLeft(Face),
    /// It would take a third blank.
    #[error("The set has only 2 blanks. A small letter is a blank; write the others as capitals.")]
    NoBlankLeft,
}

impl ScoredPlay {
    /// The bonus for a whole rack, or zero.
    pub fn bonus(&self) -> i64 {
        if self.tiles.len() == RACK { BINGO } else { 0 }
    }

    /// The score of the play.
    pub fn score(&self) -> i64 {
        self.words.iter().map(|word| word.points).sum::<i64>() + self.bonus()
    }

    /// The tiles that it takes from a rack.
    pub fn faces(&self) -> Rack {
        Rack::sorted(self.tiles.iter().map(|(_, tile)| tile.face()).collect())
    }

    /// The words alone, as a challenge covers them.
    pub fn plain_words(&self) -> Vec<Word> {
        self.words.iter().map(|scored| scored.word.clone()).collect()
    }

    /// The sum, word by word: `GALE 7 + AW 5`.
    pub fn breakdown(&self) -> String {
        let words = self.words.iter().map(|scored| format!("{} {}", scored.word, scored.points));
        let bonus = (self.bonus() > 0).then(|| format!("{BINGO} for seven tiles"));
        words.chain(bonus).collect::<Vec<_>>().join(" + ")
    }
}

impl Board {
    /// The tile on a square.
    pub fn at(&self, square: Square) -> Option<Tile> {
        self.0[square.row()][square.column()]
    }

    /// Whether no tile is down.
    pub fn is_empty(&self) -> bool {
        self.tiles().next().is_none()
    }

    /// How many tiles with this face are not on the board: those in the bag and on the racks.
    pub fn unseen(&self, face: Face) -> usize {
        face.copies().saturating_sub(self.count(face))
    }

    /// Every tile that is not on the board, in alphabetical order with the blanks last.
    pub fn unseen_tiles(&self) -> String {
        Face::all().flat_map(|face| vec![face.as_char(); self.unseen(face)]).collect()
    }

    /// Works out a placement without making it. A word that runs on into tiles at either end is
    /// taken whole.
    pub fn evaluate(&self, placement: &Placement) -> Result<ScoredPlay, Misplaced> {
        let tiles = self.new_tiles(placement)?;
        let &(first, _) = tiles.first().ok_or(Misplaced::NothingNew)?;
        if tiles.len() > RACK {
            return Err(Misplaced::TooManyTiles(tiles.len()));
        }
        let mut after = self.clone();
        after.put(&tiles);
        let mut faces = tiles.iter().map(|(_, tile)| tile.face());
        match faces.find(|&face| after.count(face) > face.copies()) {
            Some(Face::BLANK) => return Err(Misplaced::NoBlankLeft),
            Some(face) => return Err(Misplaced::NoneLeft(face)),
            None => {}
        }
        // One tile with no neighbour along its line is really a play in the other direction.
        let alone = after.run(first, placement.direction).len() == 1;
        let direction = if alone { placement.direction.crossing() } else { placement.direction };
        let line = after.run(first, direction);
        let crossings = tiles.iter().map(|&(square, _)| after.run(square, direction.crossing()));
        let runs: Vec<_> = [line.clone()].into_iter().chain(crossings).collect();
        if !self.is_empty() {
            let joined = runs.iter().flatten().any(|&(square, _)| self.at(square).is_some());
            joined.then_some(()).ok_or(Misplaced::NotJoined)?;
        } else if after.at(Square::CENTRE).is_none() {
            return Err(Misplaced::OffCentre);
        } else if alone {
            return Err(Misplaced::OneLetter);
        }
        let new = |&(square, tile): &(Square, Tile)| self.at(square).is_none().then_some(tile);
        Ok(ScoredPlay {
            placement: Placement {
                start: line[0].0,
                direction,
                tiles: line.iter().map(new).collect(),
            },
            spelling: line.iter().map(|(_, tile)| tile.to_string()).collect(),
            words: runs.iter().filter(|run| run.len() > 1).map(|run| self.score(run)).collect(),
            tiles,
        })
    }

    pub(super) fn put(&mut self, tiles: &[(Square, Tile)]) {
        for &(square, tile) in tiles {
            self.0[square.row()][square.column()] = Some(tile);
        }
    }

    pub(super) fn lift(&mut self, tiles: &[(Square, Tile)]) {
        for (square, _) in tiles {
            self.0[square.row()][square.column()] = None;
        }
    }

    fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.0.iter().flatten().flatten().copied()
    }

    fn count(&self, face: Face) -> usize {
        self.tiles().filter(|tile| tile.face() == face).count()
    }

    fn new_tiles(&self, placement: &Placement) -> Result<Vec<(Square, Tile)>, Misplaced> {
        let mut squares = placement.start.onwards(placement.direction);
        let mut new = Vec::new();
        for &wanted in &placement.tiles {
            let square = squares.next().ok_or(Misplaced::OffTheBoard)?;
            match (wanted, self.at(square)) {
                (Some(tile), None) => new.push((square, tile)),
                (None, None) => return Err(Misplaced::Gap(square)),
                (Some(tile), Some(there)) if tile.letter() != there.letter() => {
                    return Err(Misplaced::Taken(square, there));
                }
                (_, Some(_)) => {}
            }
        }
        Ok(new)
    }

    /// The unbroken line of tiles through a square that has one.
    fn run(&self, through: Square, direction: Direction) -> Vec<(Square, Tile)> {
        let mut start = through;
        while let Some(before) = start.step(direction, -1).filter(|&s| self.at(s).is_some()) {
            start = before;
        }
        start.onwards(direction).map_while(|square| Some((square, self.at(square)?))).collect()
    }

    /// Scores a word against the board as it was before: covered premiums are spent.
    fn score(&self, run: &[(Square, Tile)]) -> ScoredWord {
        let (mut sum, mut times) = (0, 1);
        for &(square, tile) in run {
            let premium = square.premium().filter(|_| self.at(square).is_none());
            let (letter, word) = premium.map_or((1, 1), Premium::factors);
            sum += tile.face().value() * letter;
            times *= word;
        }
        let word = run.iter().filter_map(|(_, tile)| Letter::new(tile.letter())).collect();
        ScoredWord { word, points: sum * times }
    }
}
