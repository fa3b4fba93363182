//! Why a setup or a move is not allowed.

use super::{CLOCK_MINUTES, Face, Misplaced, PLAYERS, RACK};

/// Why a setup or a move is not allowed, worded for the players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The setup has this many players.
    #[error("Scrabble is for {few} to {many} players, not {0}.", few = PLAYERS.start(), many = PLAYERS.end())]
    Players(usize),
    /// The setup gives each clock this many minutes.
    #[error("A clock has {few} to {many} minutes, not {0}.", few = CLOCK_MINUTES.start(), many = CLOCK_MINUTES.end())]
    Clock(u16),
    /// A seat is named that the game does not have, or one is left out.
    #[error("The players named are not those of this game.")]
    Seats,
    /// The sheet has [`MOST_ENTRIES`](super::MOST_ENTRIES).
    #[error("A sheet holds 20,000 entries at most. The game can still be finished.")]
    TooManyEntries,
    /// The game would have more than [`MOST_TEXT`](super::MOST_TEXT).
    #[error("A game holds 1 MB of notes at most.")]
    TooMuchText,
    /// Another seat is to move.
    #[error("It is another player’s turn.")]
    OutOfTurn,
    /// The placement is impossible.
    #[error(transparent)]
    Misplaced(#[from] Misplaced),
    /// A bare score, in a game that is played with the board.
    #[error("This game is played with the board: place the word, as in 8D WINDY.")]
    BoardNeeded,
    /// A placement, after a play whose tiles are not known.
    #[error("An earlier play was only a score, so its tiles are not on the board. Type the score.")]
    BoardUnknown,
    /// More tiles are swapped than a rack holds.
    #[error("You can exchange {RACK} tiles at most.")]
    ExchangeTooBig,
    /// The move needs a tile that its player does not hold.
    #[error("The rack has no {name} for that.", name = .0.name())]
    NotHeld(Face),
    /// An exchange from a real bag does not say which tiles go back.
    #[error("Say which tiles to exchange.")]
    ExchangeUnnamed,
    /// The bag has too few tiles for an exchange.
    #[error("Tiles can be exchanged only while the bag has {RACK} or more.")]
    BagTooLow,
    /// The move is only for a sheet that people keep.
    #[error("Against the computer, place a word, exchange tiles or pass.")]
    NotAgainstComputer,
    /// The challenger made the play.
    #[error("Nobody can challenge their own play.")]
    OwnPlay,
    /// The challenged player has made no play.
    #[error("A player who has not scored cannot be challenged.")]
    NotScored,
    /// The play has been challenged before.
    #[error("That play has been challenged already. A play can be challenged once.")]
    ChallengedBefore,
    /// Another play has been made on the board since.
    #[error("With the board, only the latest play can be challenged.")]
    NotLatest,
    /// The verdict is on other words than the play makes.
    #[error("That would change the words of a play that has been challenged.")]
    OtherWords,
    /// Whoever went out is given tiles.
    #[error("Whoever went out has no tiles left.")]
    OutWithTiles,
    /// Some players are given tiles, and several none.
    #[error("Only one player can have no tiles left. Type the tiles of all the others.")]
    SeveralOut,
    /// The racks hold more of a tile than there can be.
    #[error("Too many {face} tiles: no more than {1} can be left.", face = .0.as_char())]
    RacksImpossible(Face, usize),
}
