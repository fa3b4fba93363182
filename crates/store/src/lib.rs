//! Everything that is kept: the database with its backups, and files written whole.
//!
//! All SQL for players' data is here. One [`Change`] is one transaction. Play reaches it through
//! [`Storage`], which is a [`Store`] on a disk or a browser's [`JournalStore`](journal::JournalStore).

mod change;
mod database;
mod db;
mod error;
pub mod file;
mod hand_in;
pub mod journal;
mod list;
mod notice;
mod storage;
mod store;

pub use change::{Change, RoundState};
pub use database::Database;
pub use db::occasions::OccasionResult;
pub use db::{Restored, SCHEMA_VERSION, SharedRound};
pub use error::{Conflict, Error};
pub use hand_in::KeptHandIn;
pub use list::{
    Gap, KeptList, LIST_NAME_CHARS, ListContent, ListSummary, file_of_table, file_table,
    list_name_key, list_table, pack_table,
};
pub use notice::Notice;
pub use storage::Storage;
pub use store::{DATABASE, Store};
