//! The SQL: a file for each kind of thing that is stored.

mod column;
pub(crate) mod decks;
mod merge;
pub(crate) mod open;
pub(crate) mod packs;
pub(crate) mod players;
pub(crate) mod results;
pub(crate) mod rounds;
pub(crate) mod settings;

use rusqlite::{Connection, Transaction, TransactionBehavior};

pub use self::merge::Restored;
pub(crate) use self::merge::{absorb, merge};
pub use self::open::SCHEMA_VERSION;
use crate::Change;
use crate::error::Fault;

pub(crate) type Result<T> = std::result::Result<T, Fault>;

/// Runs `work` in one transaction. A `precious` one is on the disk itself when this returns; the
/// others survive any crash of the program, and are synced at the next checkpoint.
pub(crate) fn transact<T>(
    db: &Connection,
    precious: bool,
    work: impl FnOnce(&Connection) -> Result<T>,
) -> Result<T> {
    db.pragma_update(None, "synchronous", if precious { "FULL" } else { "NORMAL" })?;
    let transaction = Transaction::new_unchecked(db, TransactionBehavior::Immediate)?;
    let done = work(&transaction)?;
    transaction.commit()?;
    Ok(done)
}

/// Makes one change, on behalf of the running program `copy`.
pub(crate) fn apply(db: &Connection, change: &Change, copy: &str) -> Result<()> {
    match change {
        Change::Round(state) => rounds::write(db, state, Some(copy)).map(drop),
        Change::DiscardRound(id) => rounds::discard(db, *id),
        Change::AddPlayer(player) => players::resolve(db, player).map(drop),
        Change::RenamePlayer(player) => players::rename(db, player),
        Change::RemovePlayer(id) => players::remove(db, *id),
        Change::Setting { key, value } => settings::set(db, key, value),
        Change::Dealt { deck, item } => decks::add(db, deck, item),
        Change::Undealt { deck, items } => decks::remove(db, deck, items),
        Change::KeepPack(pack) => packs::keep(db, pack),
        Change::ReplacePack { old, pack } => packs::replace(db, old, pack),
        Change::RemovePack { game, name } => packs::remove(db, *game, name),
    }
}
