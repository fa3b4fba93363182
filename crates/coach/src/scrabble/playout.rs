//! A game that the engine plays with itself, with a bag and every rack.

use std::collections::VecDeque;

use fastrand::Rng;
use parlour_games::scrabble::{Face, PLAYERS, RACK, SCORELESS_TURNS};

use super::generator::Generator;
use super::grid::{Grid, Move};
use super::leaves::{LeaveValues, Leaves};
use super::lexicon::Lexicon;
use super::position::Position;
use super::tiles::{Tiles, of_face};

const SEATS: usize = *PLAYERS.end();

/// A game in progress. Seat 0 moves first.
#[derive(Clone, Debug)]
pub struct Playout {
    grid: Grid,
    /// Seat 0 draws from the front and the others from the back. So two games with one bag stay
    /// alike when a player uses another number of tiles, and comparing them takes fewer games.
    bag: VecDeque<u8>,
    racks: [Tiles; SEATS],
    totals: [i32; SEATS],
    players: usize,
    mover: usize,
    scoreless: usize,
    is_over: bool,
    dice: Rng,
}

impl Playout {
    /// A new game for two to four players.
    pub fn new(players: usize, seed: u64) -> Self {
        let set = Face::all().flat_map(|face| std::iter::repeat_n(of_face(face), face.copies()));
        Self::deal(Grid::EMPTY, Tiles::default(), set.collect(), players, Rng::with_seed(seed))
    }

    /// A game in which seat 0 holds `rack`, and the other tiles are dealt at random.
    pub(super) fn deal(
        grid: Grid,
        rack: Tiles,
        mut unseen: Vec<u8>,
        players: usize,
        mut dice: Rng,
    ) -> Self {
        // `Rng::shuffle` would deal otherwise in a browser, where `usize` is smaller.
        (1..unseen.len()).for_each(|last| unseen.swap(last, dice.u8(..=last as u8).into()));
        let (mut racks, mut bag) = ([Tiles::default(); SEATS], VecDeque::from(unseen));
        racks[0] = rack;
        for seat in (1..players).cycle().take(RACK * (players - 1)) {
            bag.pop_back().into_iter().for_each(|tile| racks[seat].add(tile));
        }
        let totals = [0; SEATS];
        let mut game = Self {
            grid,
            bag,
            racks,
            totals,
            players,
            mover: 0,
            scoreless: 0,
            is_over: false,
            dice,
        };
        game.draw();
        game
    }

    /// The board.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The seat to move, unless the game is over.
    pub fn mover(&self) -> Option<usize> {
        (!self.is_over).then_some(self.mover)
    }

    /// The mover's tiles.
    pub fn rack(&self) -> Tiles {
        self.racks[self.mover]
    }

    /// How many tiles are in the bag.
    pub fn bag(&self) -> usize {
        self.bag.len()
    }

    /// Each seat's points. At the end the racks are settled by the tournament rule for two players,
    /// and by the home rule for more.
    pub fn totals(&self) -> &[i32] {
        &self.totals[..self.players]
    }

    /// What the mover can see.
    pub fn position(&self) -> Position {
        let Self { players, scoreless, mover, .. } = *self;
        let others = (0..players).filter(|&seat| seat != mover).map(|seat| self.totals[seat]);
        let lead = self.totals[mover] - others.max().unwrap_or(0);
        Position {
            squares: self.grid.squares(),
            rack: self.rack(),
            players,
            lead,
            scoreless,
            is_partial: false,
        }
    }

    /// The mover's move of the highest equity.
    pub fn best(&self, generator: &mut Generator<'_>, leaves: &Leaves) -> Move {
        let values = match self.bag.len() {
            0 => LeaveValues::at_the_end(
                self.rack(),
                self.held() - self.rack().value(),
                self.players,
            ),
            _ => leaves.of(self.rack()),
        };
        generator.best(&self.grid, self.rack(), &values, self.bag.len() >= RACK)
    }

    /// Makes a move, draws, and passes the turn.
    pub fn play(&mut self, mv: &Move, lexicon: &Lexicon) {
        self.grid.place(mv, lexicon);
        self.play_off_the_board(mv);
    }

    /// The same, for a last move after which nobody will look at the board.
    pub(super) fn play_off_the_board(&mut self, mv: &Move) {
        let rack = self.rack();
        self.racks[self.mover] = rack.without(mv.used);
        self.totals[self.mover] += mv.score;
        self.draw();
        if !mv.is_placement() {
            for &tile in rack.part(mv.used).as_slice() {
                self.bag.insert(self.dice.u8(..=self.bag.len() as u8).into(), tile);
            }
        }
        self.scoreless = if mv.score == 0 { self.scoreless + 1 } else { 0 };
        if self.rack().is_empty() || self.scoreless >= SCORELESS_TURNS {
            self.settle();
        }
        self.mover = (self.mover + 1) % self.players;
    }

    fn draw(&mut self) {
        for _ in self.rack().len()..RACK {
            let tile = if self.mover == 0 { self.bag.pop_front() } else { self.bag.pop_back() };
            tile.into_iter().for_each(|tile| self.racks[self.mover].add(tile));
        }
    }

    fn held(&self) -> i32 {
        self.racks.iter().map(|rack| rack.value()).sum()
    }

    fn settle(&mut self) {
        self.is_over = true;
        let gain = if self.rack().is_empty() { self.held() } else { 0 };
        if self.players == 2 && self.rack().is_empty() {
            self.totals[self.mover] += 2 * gain;
        } else {
            self.totals[self.mover] += gain;
            self.totals.iter_mut().zip(self.racks).for_each(|(total, rack)| *total -= rack.value());
        }
    }
}
