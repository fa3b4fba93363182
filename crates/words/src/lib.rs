//! The dictionary and the built-in packs.

pub mod dictionary;

pub mod finder;
mod kept_out;
pub mod packs;
pub mod plain;

mod spelling;
pub mod wordle;

pub use kept_out::is_kept_out;
