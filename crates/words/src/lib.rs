//! The dictionary, the built-in packs, and reading players' word files.

pub mod dictionary;
pub mod export;
pub mod finder;
mod kept_out;
pub mod packs;
pub mod reading;
mod spelling;
pub mod wordle;

pub use kept_out::is_kept_out;
