//! The SQL: a file for each kind of thing that is stored.

pub(crate) mod class;
mod column;
pub(crate) mod decks;
pub(crate) mod garbled;
pub(crate) mod history;
pub(crate) mod lists;
mod merge;
mod migrations {
    pub(super) mod packs;
}
pub(crate) mod occasions;
pub(crate) mod open;
pub(crate) mod players;
pub(crate) mod results;
pub(crate) mod rounds;
pub(crate) mod settings;
pub(crate) mod snapshot;

use parlour_games::RoundId;
use rusqlite::{Connection, Transaction, TransactionBehavior};

pub use self::merge::Restored;
pub(crate) use self::merge::{lacks_anything, merge, merge_round};
pub use self::open::SCHEMA_VERSION;
pub use self::rounds::SharedRound;
use crate::error::Fault;
use crate::{Change, RoundState};

pub(crate) type Result<T> = std::result::Result<T, Fault>;

/// Runs `work` in one transaction. With `fsync` it is on the disk itself when this returns; without,
/// it survives any crash of the program, and is synced at the next checkpoint.
pub(crate) fn transact<T>(
    db: &Connection,
    fsync: bool,
    work: impl FnOnce(&Connection) -> Result<T>,
) -> Result<T> {
    db.pragma_update(None, "synchronous", if fsync { "FULL" } else { "NORMAL" })?;
    let transaction = Transaction::new_unchecked(db, TransactionBehavior::Immediate)?;
    let done = work(&transaction)?;
    transaction.commit()?;
    Ok(done)
}

/// The rounds that `changes` have just finished, as they are stored.
pub(crate) fn finished_by(db: &Connection, changes: &[Change]) -> Result<Vec<RoundState>> {
    let ids = changes.iter().filter_map(Change::finished_round);
    ids.filter_map(|id| rounds::state(db, id).transpose()).collect()
}

/// Makes one change, on behalf of the running program `copy`.
pub(crate) fn apply(db: &Connection, change: &Change, copy: &str) -> Result<()> {
    match change {
        Change::Round(state) => {
            rounds::write(db, state, Some(copy))?;
            occasions::settle(db, state.record.header.id)
        }
        Change::Events { round, after, entries, clock, finished_at, scores } => {
            let number = rounds::expect(db, *round, *after)?;
            rounds::insert_events(db, number, *after, entries)?;
            rounds::set_progress(db, number, *clock, *finished_at, Some(copy))?;
            rounds::add_own_scores(db, number, scores)?;
            occasions::settle(db, *round)
        }
        Change::Clock { round, events, clock } => {
            rounds::set_progress(db, rounds::expect(db, *round, *events)?, *clock, None, Some(copy))
        }
        Change::DiscardRound(id) => rounds::discard(db, *id),
        Change::AddPlayer(player) => players::resolve(db, player).map(drop),
        Change::RenamePlayer(player) => players::rename(db, player),
        Change::RemovePlayer(id) => players::remove(db, *id),
        Change::Setting { key, value } => settings::set(db, key, value),
        Change::Dealt { deck, item } => decks::add(db, deck, item),
        Change::Undealt { deck, items } => decks::remove(db, deck, items),
        Change::KeepList(list) => lists::keep(db, list),
        Change::RemoveList(id) => lists::remove(db, *id),
        Change::Class(pupils) => class::set_pupils(db, pupils),
        Change::HandIns(all) => all.iter().try_for_each(|hand_in| class::collect(db, hand_in)),
    }
}

/// Makes a change late. If another copy has moved in the round meanwhile, both ways are kept, and
/// the round's id is returned.
pub(crate) fn replay(db: &Connection, change: &Change, copy: &str) -> Result<Option<RoundId>> {
    match (apply(db, change, copy), change) {
        (Err(Fault::Conflict), Change::Round(state)) => {
            merge_round(db, (**state).clone()).map(|_| Some(state.record.header.id))
        }
        (Err(Fault::Conflict) | Ok(()), _) => Ok(None),
        (Err(fault), _) => Err(fault),
    }
}
