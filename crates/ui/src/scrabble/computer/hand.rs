//! The player's tiles: their order on the rack, and those that lie on the board unplayed.

use parlour_games::scrabble::{Board, Direction, Face, Misplaced, Placement, Rack, Square, Tile};

/// One of the player's tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Held {
    pub(super) face: Face,
    /// Where it lies, and as what.
    pub(super) laid: Option<(Square, Tile)>,
    /// Higher for a tile that was put down later.
    stamp: usize,
}

/// A tile is named by its slot, which is its place on the rack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Hand {
    pub(super) tiles: Vec<Held>,
    /// The next tile goes on the first free square from here.
    pub(super) cursor: Square,
    pub(super) direction: Direction,
    /// Whether the cursor is where the player wants it. Until then a tapped tile is only picked up.
    pub(super) is_aimed: bool,
    pub(super) picked: Option<usize>,
    /// A blank that is on its way to a square, and needs a letter.
    pub(super) unnamed: Option<(usize, Square)>,
    /// Whether the next letter typed is to be a blank.
    pub(super) wants_blank: bool,
}

impl Default for Hand {
    fn default() -> Self {
        Self {
            tiles: Vec::new(),
            cursor: Square::CENTRE,
            direction: Direction::Across,
            is_aimed: false,
            picked: None,
            unnamed: None,
            wants_blank: false,
        }
    }
}

impl Hand {
    /// Follows the game. Tiles that are kept stay in their order, and on their squares if those
    /// are still free.
    pub(super) fn refill(&mut self, rack: &Rack, board: &Board) {
        let mut new = rack.faces().to_vec();
        self.tiles.retain_mut(|held| {
            let covered = held.laid.take_if(|(square, _)| board.at(*square).is_some());
            let was_played = covered.is_some_and(|(square, tile)| board.at(square) == Some(tile));
            let place = new.iter().position(|&face| face == held.face && !was_played);
            place.map(|place| new.remove(place)).is_some()
        });
        self.tiles.extend(new.into_iter().map(|face| Held { face, laid: None, stamp: 0 }));
        (self.picked, self.unnamed) = (None, None);
        self.is_aimed = self.has_laid() || board.is_empty();
    }

    pub(super) fn has_laid(&self) -> bool {
        self.laid().next().is_some()
    }

    pub(super) fn laid(&self) -> impl Iterator<Item = (Square, Tile)> {
        self.tiles.iter().filter_map(|held| held.laid)
    }

    pub(super) fn placement(&self) -> Result<Placement, Misplaced> {
        Placement::of_tiles(&self.laid().collect::<Vec<_>>())
    }

    /// The slot of the tile that lies on `square`.
    pub(super) fn slot_on(&self, square: Square) -> Option<usize> {
        self.tiles.iter().position(|held| held.laid.is_some_and(|(at, _)| at == square))
    }

    /// Where the next tile would go.
    pub(super) fn next_square(&self, board: &Board) -> Option<Square> {
        let is_free =
            |&square: &Square| board.at(square).is_none() && self.slot_on(square).is_none();
        self.cursor.onwards(self.direction).find(is_free)
    }

    /// Takes a tile back from the square, puts the one that is picked up there, turns the cursor
    /// if it is there, or else moves it there.
    pub(super) fn tap_square(&mut self, board: &Board, square: Square) {
        let is_at_cursor = square == self.cursor || Some(square) == self.next_square(board);
        match (self.picked, self.slot_on(square)) {
            (Some(slot), _) => self.put(board, slot, square),
            (None, Some(slot)) => self.take_back(slot),
            (None, None) if self.is_aimed && is_at_cursor => {
                (self.cursor, self.direction) = (square, self.direction.crossing());
            }
            (None, None) => (self.cursor, self.is_aimed) = (square, true),
        }
    }

    /// Puts a tile at the cursor, picks it up if there is none, or takes it back if it is down.
    pub(super) fn tap_tile(&mut self, board: &Board, slot: usize) {
        match self.next_square(board).filter(|_| self.is_aimed) {
            _ if self.tiles[slot].laid.is_some() => self.take_back(slot),
            Some(square) => self.put(board, slot, square),
            None => self.picked = (self.picked != Some(slot)).then_some(slot),
        }
    }

    /// Puts a tile on a square, from which any other of the player's goes back to the rack.
    pub(super) fn put(&mut self, board: &Board, slot: usize, square: Square) {
        let Held { face, laid, .. } = self.tiles[slot];
        match laid.map(|(_, tile)| tile).or(Tile::new(face.as_char())) {
            _ if board.at(square).is_some() => {}
            Some(tile) => self.lay(slot, square, tile),
            None => (self.unnamed, self.picked) = (Some((slot, square)), None),
        }
    }

    /// Says which letter the blank that is waiting stands for.
    pub(super) fn name_blank(&mut self, letter: char) {
        if let Some(((slot, square), tile)) =
            self.unnamed.take().zip(Tile::new(letter.to_ascii_lowercase()))
        {
            self.lay(slot, square, tile);
        }
    }

    /// Puts a letter at the cursor, from the rack or else as a blank. A letter that is on the
    /// board already may be typed or left out.
    pub(super) fn type_letter(&mut self, board: &Board, typed: Tile) -> Result<(), String> {
        self.is_aimed = true;
        let wants_blank = std::mem::take(&mut self.wants_blank);
        let mut there =
            self.cursor.onwards(self.direction).map_while(|at| Some((at, board.at(at)?)));
        if let Some((square, _)) =
            there.find(|(_, it)| it.letter() == typed.letter() && !wants_blank)
        {
            self.move_past(square);
            return Ok(());
        }
        let square = self.next_square(board).ok_or(Misplaced::OffTheBoard.to_string())?;
        let choices = [typed, typed.flipped()].into_iter().skip(usize::from(wants_blank));
        let slot_of = |tile: Tile| {
            let is_it = |held: &Held| held.face == tile.face() && held.laid.is_none();
            Some((self.tiles.iter().position(is_it)?, tile))
        };
        let lacking = if wants_blank { Face::BLANK } else { typed.face() };
        let found = choices.filter_map(slot_of).next();
        let (slot, tile) = found.ok_or(format!("There is no {} on your rack.", lacking.name()))?;
        self.lay(slot, square, tile);
        Ok(())
    }

    pub(super) fn step(&mut self, direction: Direction, steps: isize) {
        self.cursor = self.cursor.step(direction, steps).unwrap_or(self.cursor);
        (self.is_aimed, self.picked) = (true, None);
    }

    pub(super) fn take_back(&mut self, slot: usize) {
        if let Some((square, _)) = self.tiles[slot].laid.take() {
            (self.cursor, self.is_aimed) = (square, true);
        }
    }

    /// Takes back the tile that was put down last.
    pub(super) fn backspace(&mut self) {
        let laid = self.tiles.iter().enumerate().filter(|(_, held)| held.laid.is_some());
        if let Some((slot, _)) = laid.max_by_key(|(_, held)| held.stamp) {
            self.take_back(slot);
        }
    }

    /// Takes every tile back, and leaves the cursor where the first one was.
    pub(super) fn recall(&mut self) {
        while self.has_laid() {
            self.backspace();
        }
        (self.picked, self.wants_blank) = (None, false);
    }

    /// Moves a tile to another slot of the rack.
    pub(super) fn move_to(&mut self, slot: usize, to: usize) {
        let held = Held { laid: None, ..self.tiles.remove(slot) };
        self.tiles.insert(to.min(self.tiles.len()), held);
        self.picked = None;
    }

    fn lay(&mut self, slot: usize, square: Square, tile: Tile) {
        if let Some(other) = self.slot_on(square) {
            self.tiles[other].laid = None;
        }
        let stamp = self.tiles.iter().map(|held| held.stamp + 1).max().unwrap_or_default();
        self.tiles[slot] = Held { laid: Some((square, tile)), stamp, ..self.tiles[slot] };
        if let Some(line) = self.placement().ok().filter(|line| line.tiles.len() > 1) {
            self.direction = line.direction;
        }
        (self.is_aimed, self.picked) = (true, None);
        self.move_past(square);
    }

    fn move_past(&mut self, square: Square) {
        self.cursor = square.step(self.direction, 1).unwrap_or(square);
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use parlour_games::scrabble::{HouseRules, Move, Scrabble, Setup};
    use parlour_games::{Game, Seat, Turn};

    use super::*;

    fn board(play: &str) -> Board {
        let mut game = Scrabble::start(&Setup::new(2, HouseRules::default())).unwrap();
        let mv = Move::Place(play.parse().unwrap());
        game.play(&Turn { seat: Seat::FIRST, at: Duration::ZERO, mv }).unwrap();
        game.board().unwrap().clone()
    }

    fn hand(rack: &str, board: &Board) -> Hand {
        let mut hand = Hand::default();
        hand.refill(&rack.parse().unwrap(), board);
        hand
    }

    fn square(row: usize, column: usize) -> Square {
        Square::new(row - 1, column - 1).unwrap()
    }

    fn order(hand: &Hand) -> String {
        hand.tiles.iter().map(|held| held.face.as_char()).collect()
    }

    #[test]
    fn typing_passes_over_the_board_and_falls_back_on_a_blank() {
        let board = board("8G JOG");
        for typed in ["TOOLS", "TOLS"] {
            let mut hand = hand("LOT?", &board);
            hand.tap_square(&board, square(7, 8));
            hand.tap_square(&board, square(7, 8));
            for letter in typed.chars().filter_map(Tile::new) {
                hand.type_letter(&board, letter).unwrap();
            }
            let meant = if typed == "TOOLS" { "H7 T.OLs" } else { "H7 T.Ls" };
            assert_eq!(hand.placement().unwrap().to_string(), meant);
            let refusal = hand.type_letter(&board, Tile::new('Z').unwrap());
            assert_eq!(refusal.unwrap_err(), "There is no Z on your rack.");
            hand.recall();
            assert_eq!((hand.has_laid(), hand.cursor), (false, square(7, 8)));
        }
    }

    #[test]
    fn a_tile_is_picked_up_until_there_is_a_cursor_and_then_follows_the_line() {
        let board = board("8G JOG");
        let mut hand = hand("AXE?", &board);
        hand.tap_tile(&board, 0);
        assert_eq!((hand.picked, hand.has_laid()), (Some(0), false));
        hand.tap_square(&board, square(9, 7));
        hand.put(&board, 1, square(10, 7));
        hand.tap_tile(&board, 3);
        hand.name_blank('e');
        assert_eq!(hand.placement().unwrap().to_string(), "G9 AXe");
        hand.put(&board, 2, square(8, 7));
        assert_eq!(hand.tiles[2].laid, None, "the square is taken");
    }

    #[test]
    fn kept_tiles_keep_their_order_and_new_ones_follow() {
        let mut hand = hand("GJOZAO", &Board::default());
        hand.move_to(3, 0);
        for letter in "JOG".chars().filter_map(Tile::new) {
            hand.type_letter(&Board::default(), letter).unwrap();
        }
        hand.refill(&"ABGOZ".parse().unwrap(), &board("8H JOG"));
        assert_eq!((order(&hand), hand.has_laid()), ("ZAOBG".to_owned(), false));
    }
}
