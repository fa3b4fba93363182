//! The rules, points and ranking of each game, and [`Round`], which they all share.
//!
//! Nothing here does I/O, reads a clock, rolls dice or opens a dictionary. What those decided is
//! written in a setup or a move, so a round replays the same for ever.

mod alphabet;
pub mod connect_four;
mod game;
pub mod hangman;
mod id;
mod kind;
mod letter;
mod level;
mod name;
pub mod ranking;
pub mod round;
pub mod scrabble;
mod seat;
mod stored;
#[cfg(test)]
mod testing;
pub mod wordle;

pub use alphabet::{Alphabet, Language, Spelling, UnknownLanguage};
pub use game::{Game, Outcome, Turn};
pub use id::{ListId, PlayerId, RoundId};
pub use kind::{GameKind, UnknownGame};
pub use letter::{Letter, NotALetter, Word};
pub use level::UnknownLevel;
pub use name::{NameError, Player, PlayerName};
pub use round::Round;
pub use seat::{Participant, Seat};
