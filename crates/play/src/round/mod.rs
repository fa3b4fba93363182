//! The life of a round.

mod action;
mod adapter;
mod game_match;
mod load;
mod new_round;
mod question;
mod runs;
mod session;
mod stopwatch;

pub use self::action::{Action, Attention, Error, Opened, Refusal, Update};
pub(crate) use self::adapter::Imported;
pub use self::adapter::{Adapter, Deal};
pub use self::game_match::Match;
pub use self::load::saved_game;
pub(crate) use self::new_round::round_of;
pub use self::question::Question;
pub use self::session::Session;
