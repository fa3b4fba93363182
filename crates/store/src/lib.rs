//! Everything that is kept: the database with its backups, and game files.
//!
//! All SQL for players' data is here. One [`Change`] is one transaction.

mod backups;
mod change;
mod copies;
mod db;
mod error;
pub mod file;
pub mod gcg;
mod notice;
pub mod sav;
mod store;

pub use change::{Change, KeptPack, RoundState};
pub use db::packs::pack_table;
pub use db::{Restored, SCHEMA_VERSION};
pub use error::{Conflict, Error};
pub use notice::Notice;
pub use store::{DATABASE, Store};
