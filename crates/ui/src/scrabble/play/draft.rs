//! The word that is being put down, before it is submitted.

use parlour_games::scrabble::{Board, Direction, NotAPlacement, Placement, SIDE, Square, Tile};
use parlour_play::scrabble::{BLANK_SIGN, spelt_placement, typed_placement};

/// A square, a direction and what has been typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::scrabble) struct Draft {
    pub(super) start: Square,
    pub(super) direction: Direction,
    /// Letters in either case, or a whole placement such as `8D WINDY`.
    pub(super) text: String,
}

impl Default for Draft {
    fn default() -> Self {
        Self { start: Square::CENTRE, direction: Direction::Across, text: String::new() }
    }
}

impl Draft {
    /// What was typed, if it is a number or a sum, and no word.
    pub(in crate::scrabble) fn bare_score(&self) -> Option<&str> {
        Some(self.text.trim())
            .filter(|text| self.is_notation() && !text.contains(char::is_alphabetic))
    }

    /// Whether the text has a digit, and so is a square and a word, or a score.
    pub(super) fn is_notation(&self) -> bool {
        self.text.contains(|c: char| c.is_ascii_digit())
    }

    /// Takes a character that was typed on the board, which takes all that the field does.
    pub(super) fn push(&mut self, c: char) {
        match c {
            _ if self.text.len() >= 3 * SIDE => {}
            _ if self.is_notation() && (c == ' ' || c.is_ascii_graphic()) => self.text.push(c),
            _ if c.is_ascii_alphanumeric() || c == BLANK_SIGN => {
                self.text.push(c.to_ascii_uppercase());
            }
            _ => {}
        }
    }

    /// A text with a square in it overrules the square that was picked.
    pub(in crate::scrabble) fn placement(&self, board: &Board) -> Result<Placement, NotAPlacement> {
        if self.is_notation() {
            return typed_placement(&self.text);
        }
        spelt_placement(board, self.start, self.direction, &self.text)
    }

    /// Moves the start to `square`, or turns the word if it starts there. A tile of the word turns
    /// into a blank, or back.
    pub(super) fn click(&mut self, board: &Board, square: Square) {
        let placement = self.placement(board).ok();
        let on_word =
            |placement: &Placement| new_tiles(placement, board).any(|(at, _)| at == square);
        match placement.filter(on_word) {
            Some(placement) => self.flip(board, &placement, square),
            None if square == self.start => self.turn(),
            None => self.start = square,
        }
    }

    pub(super) fn turn(&mut self) {
        self.direction = self.direction.crossing();
    }

    /// Makes the next letter a blank, or takes that back.
    pub(super) fn toggle_blank(&mut self) {
        if self.text.ends_with(BLANK_SIGN) {
            self.text.pop();
        } else {
            self.push(BLANK_SIGN);
        }
    }

    pub(super) fn backspace(&mut self) {
        self.text.pop();
        self.text.truncate(self.text.trim_end_matches(BLANK_SIGN).len());
    }

    pub(in crate::scrabble) fn clear(&mut self) {
        self.text.clear();
    }

    fn flip(&mut self, board: &Board, placement: &Placement, square: Square) {
        (self.start, self.direction) = (placement.start, placement.direction);
        self.clear();
        for (at, tile) in self.start.onwards(self.direction).zip(&placement.tiles) {
            let Some(tile) = tile.or(board.at(at)) else { continue };
            if board.at(at).is_none() && tile.is_blank() != (at == square) {
                self.text.push(BLANK_SIGN);
            }
            self.text.push(tile.letter());
        }
    }
}

/// The tiles of a placement that fall on empty squares, whether or not it is a possible one.
pub(super) fn new_tiles(
    placement: &Placement,
    board: &Board,
) -> impl Iterator<Item = (Square, Tile)> {
    let squares = placement.start.onwards(placement.direction).zip(&placement.tiles);
    squares
        .filter_map(|(square, tile)| Some((square, tile.filter(|_| board.at(square).is_none())?)))
}
