//! The store, tested by causing each failure.

#![allow(clippy::unwrap_used)]

mod backups;
mod damage;
mod journal;
mod lists;
mod losses;
mod merging;
mod rounds;
mod sav;
mod unsaved;
