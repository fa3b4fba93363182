//! The store, tested by causing each failure.

#![allow(clippy::unwrap_used)]

mod damage;
mod merging;
mod rounds;
mod sav;
mod unsaved;
