//! Learning a word list, in any word game: runs through it, and practising the misses.
//!
//! Nothing is stored for this but the rounds themselves. A round's occasion gives its place in a
//! run, and the words to practise follow from a player's finished rounds.

mod attempt;
mod entry;
mod misses;
mod run;
mod step;

pub(crate) use self::attempt::wrong_guess;
pub use self::attempt::{Attempt, Verdict};
pub(crate) use self::entry::{EntryKey, EntryKeys};
pub use self::misses::{Misses, NothingDue};
pub(crate) use self::run::Pick;
pub use self::run::{LONGEST_RUN, Run};
pub use self::step::{RunKind, Step};
