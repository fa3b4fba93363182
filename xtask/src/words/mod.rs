//! The chores that derive and measure the word lists.

pub(crate) mod additions;
pub(crate) mod answers;
pub(crate) mod coverage;
mod data_file;
pub(crate) mod everyday;
mod frequency;
pub(crate) mod plainness;
pub(crate) mod schedule;
mod scowl;
