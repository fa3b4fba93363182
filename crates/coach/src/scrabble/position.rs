//! What the player to move can see.

use parlour_games::scrabble::{Face, NotARack, PLAYERS, RACK, Rack, SIDE, Square};
use serde::{Deserialize, Serialize};

use super::grid::Grid;
use super::leaves::{LeaveValues, Leaves};
use super::lexicon::Lexicon;
use super::tiles::{SET, Tiles, lifted, of_face, value};

/// The tile on each square, row by row.
pub(super) type Squares = [[u8; SIDE]; SIDE];

/// A lead beyond this is as good as any other.
const HUGE_LEAD: i64 = 100_000;

/// The board, the mover's rack and the score. It has no room for the bag's order or another rack.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub(super) squares: Squares,
    pub(super) rack: Tiles,
    pub(super) players: usize,
    /// The mover's total less the best of the others.
    pub(super) lead: i32,
    pub(super) scoreless: usize,
    /// Whether the mover is known to hold more tiles than `rack`.
    pub(super) is_partial: bool,
}

/// Why a position cannot be.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Impossible {
    /// The text has no board, or no racks.
    #[error(
        "A position is the board, the racks, the scores and the scoreless turns, with spaces between them."
    )]
    Shape,
    /// The board has this many rows.
    #[error("The board needs {SIDE} rows with / between them, and has {0}.")]
    Rows(usize),
    /// A row, counted from one, has this many squares.
    #[error("Row {0} needs {SIDE} squares, and has {1}.")]
    Width(usize, usize),
    /// A row, counted from one, holds something that is no tile.
    #[error(
        "Row {0} holds {1:?}. Use capitals, a small letter for a blank, and numbers for empty squares."
    )]
    Character(usize, char),
    /// A rack cannot be read.
    #[error(transparent)]
    Rack(#[from] NotARack),
    /// The mover has no tiles.
    #[error("The rack of the player to move is empty.")]
    EmptyRack,
    /// There are this many players.
    #[error(
        "Scrabble is for 2 to 4 players, not {0}. Put / between the racks, even if one is not known."
    )]
    Players(usize),
    /// This is not a score for each player.
    #[error("{0:?} is not a whole number for each rack, with / between them.")]
    Scores(String),
    /// This is not a count of scoreless turns.
    #[error("{0:?} is not a number of scoreless turns.")]
    Scoreless(String),
    /// There are this many of a tile.
    #[error("The board and the racks hold {1} of {face}, and the set has {copies}.", face = name(*.0), copies = .0.copies())]
    TooMany(Face, usize),
    /// The bag must be empty, and this many tiles are nowhere.
    #[error(
        "The bag must be empty by now, but the board and the racks lack {0} of the {SET} tiles. Leave out a rack that is not known in full."
    )]
    Missing(usize),
    /// There are tiles, and none in the centre.
    #[error("No tile is on the centre square, H8.")]
    OffCentre,
    /// The board has one tile.
    #[error("The board has one tile, and the first word needs at least two.")]
    OneTile,
    /// This tile is not joined to the centre.
    #[error("The tile on {0} is not joined to the centre.")]
    NotJoined(Square),
    /// Another player has no tiles left.
    #[error("The game is over: another player has gone out.")]
    WentOut,
    /// Nobody has scored for six turns.
    #[error("The game is over: six turns in a row have scored nothing.")]
    Stalled,
    /// An earlier play was only a score.
    #[error("An earlier play was only a score, so the board is not known.")]
    BoardUnknown,
}

fn name(face: Face) -> String {
    if face == Face::BLANK { "the blank".to_owned() } else { face.as_char().to_string() }
}

impl Position {
    /// `lead` is the mover's total less the best of the others, and `scoreless` counts the turns
    /// just before that scored nothing. The rack may be only some of the mover's tiles.
    pub(super) fn checked(
        squares: Squares,
        rack: Tiles,
        players: usize,
        lead: i64,
        scoreless: usize,
    ) -> Result<Self, Impossible> {
        if !PLAYERS.contains(&players) {
            return Err(Impossible::Players(players));
        }
        if rack.is_empty() {
            return Err(Impossible::EmptyRack);
        }
        let lead = lead.clamp(-HUGE_LEAD, HUGE_LEAD) as i32;
        let position = Self { squares, rack, players, lead, scoreless, is_partial: false };
        position.check_counts(&[])?;
        position.check_shape()?;
        if position.unseen().len() < players - 1 {
            return Err(Impossible::WentOut);
        }
        let is_partial = position.unseen().len() > RACK * (players - 1) + position.bag();
        Ok(Self { is_partial, ..position })
    }

    /// The mover's tiles, in alphabetical order.
    pub fn rack(&self) -> Rack {
        self.rack.to_rack()
    }

    /// How many tiles are in the bag.
    pub fn bag(&self) -> usize {
        SET.saturating_sub(self.on_board().count() + RACK * self.players)
    }

    /// Whether two play and the bag is empty, so that the other rack is known.
    pub fn is_endgame(&self) -> bool {
        self.players == 2 && !self.is_partial && self.unseen().len() <= RACK
    }

    /// The board as the engine holds it.
    pub fn grid(&self, lexicon: &Lexicon) -> Grid {
        Grid::new(&self.squares, lexicon)
    }

    /// The rack as the engine holds it.
    pub fn tiles(&self) -> Tiles {
        self.rack
    }

    /// Whether the bag has enough tiles for an exchange.
    pub fn may_exchange(&self) -> bool {
        self.bag() >= RACK
    }

    /// What each part of the rack is worth keeping.
    pub fn leave_values(&self) -> LeaveValues {
        if self.bag() > 0 {
            Leaves::built_in().of(self.rack)
        } else if self.is_partial {
            LeaveValues::NONE
        } else {
            let others = self.unseen().into_iter().map(value).sum();
            LeaveValues::at_the_end(self.rack, others, self.players)
        }
    }

    /// The tiles in the bag and on the other racks, in order.
    pub fn unseen(&self) -> Vec<u8> {
        let seen = self.counts(&[]);
        let left = |face: Face| face.copies().saturating_sub(seen[usize::from(of_face(face))]);
        Face::all().flat_map(|face| std::iter::repeat_n(of_face(face), left(face))).collect()
    }

    /// Checks that the set has the tiles of the board, the rack and `more`.
    pub(super) fn check_counts(&self, more: &[u8]) -> Result<(), Impossible> {
        let counts = self.counts(more);
        let mut counted = Face::all().map(|face| (face, counts[usize::from(of_face(face))]));
        let surplus = counted.find(|&(face, count)| count > face.copies());
        surplus.map_or(Ok(()), |(face, count)| Err(Impossible::TooMany(face, count)))
    }

    fn counts(&self, more: &[u8]) -> [usize; 32] {
        let mut counts = [0; 32];
        let held = self.rack.as_slice().iter().chain(more).copied();
        self.on_board().map(lifted).chain(held).for_each(|tile| counts[usize::from(tile)] += 1);
        counts
    }

    fn on_board(&self) -> impl Iterator<Item = u8> {
        self.squares.as_flattened().iter().copied().filter(|&tile| tile != 0)
    }

    fn check_shape(&self) -> Result<(), Impossible> {
        let (mut left, centre) = (self.squares, (Square::CENTRE.row(), Square::CENTRE.column()));
        match self.on_board().count() {
            0 => return Ok(()),
            _ if left[centre.0][centre.1] == 0 => return Err(Impossible::OffCentre),
            1 => return Err(Impossible::OneTile),
            _ => {}
        }
        let mut reached = vec![centre];
        while let Some((row, column)) = reached.pop() {
            if row < SIDE && column < SIDE && std::mem::take(&mut left[row][column]) != 0 {
                reached.extend([(row + 1, column), (row.wrapping_sub(1), column)]);
                reached.extend([(row, column + 1), (row, column.wrapping_sub(1))]);
            }
        }
        let stray = Square::all().find(|square| left[square.row()][square.column()] != 0);
        stray.map_or(Ok(()), |square| Err(Impossible::NotJoined(square)))
    }
}
