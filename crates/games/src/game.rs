//! What a game must supply to be played through a [`Round`].

use std::fmt::Debug;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::ranking::Figures;
use crate::{GameKind, Round, Seat};

/// The rules of one game. A value is a position.
pub trait Game: Clone + Debug {
    /// What was dealt: the word, the options, who starts.
    type Setup: Clone + Debug + Serialize + DeserializeOwned;
    /// One move. The host makes it from a click or a typed line.
    type Move: Clone + Debug + PartialEq + Serialize + DeserializeOwned;
    /// Why a setup or a move is not allowed, worded for the player.
    type Refusal: std::error::Error + Send + Sync + 'static;

    /// The position before any move. A setup may come from a file, so all of it is checked.
    fn start(setup: &Self::Setup) -> Result<Self, Self::Refusal>;

    /// Makes a move, or refuses it and leaves the position as it was. The round has already
    /// checked that the seat exists and that the game is not over.
    fn play(&mut self, turn: &Turn<Self::Move>) -> Result<(), Self::Refusal>;

    /// How the game ended, once it has.
    fn outcome(&self) -> Option<Outcome>;

    /// Which of the games on the home screen this is.
    fn kind(&self) -> GameKind;

    /// Whether undos and corrections only mend a record of play, and so leave a round ranked.
    fn is_mendable(&self) -> bool {
        false
    }

    /// How many seats there are, the computer's included.
    fn seats(&self) -> usize {
        1
    }

    /// Whose turn it is, and so whose clock runs.
    fn to_move(&self) -> Seat {
        Seat::FIRST
    }

    /// Whether `seat` is among those who share the lead, in a game that was drawn.
    fn shares_draw(&self, _seat: Seat) -> bool {
        true
    }

    /// What a seat's result is ranked by, in a round that is over or was given up.
    fn figures(round: &Round<Self>, seat: Seat) -> Figures;
}

/// A move, with who made it and when.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn<M> {
    /// Who made it.
    pub seat: Seat,
    /// The play time since the round was dealt or last reset.
    pub at: Duration,
    /// The move itself.
    pub mv: M,
}

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    /// This seat won, and every other lost.
    Won(Seat),
    /// Nobody won: the lone player failed, or the round was given up.
    Lost,
    /// The lead was shared.
    Draw,
}
