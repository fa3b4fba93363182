//! The dictionary, the built-in packs, and reading players' word files.

pub mod export;
pub mod packs;
pub mod reading;
