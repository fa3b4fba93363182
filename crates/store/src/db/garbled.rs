//! Rounds whose text has been spoilt in a database that is otherwise sound.

use parlour_games::RoundId;
use rusqlite::Connection;

use super::column::Text;
use super::{Result, rounds};
use crate::error::Fault;

/// Those whose setup or events are no longer JSON, which SQLite can tell quickly.
pub(crate) fn find(db: &Connection) -> Result<Vec<RoundId>> {
    let mut query = db.prepare(
        "SELECT id FROM rounds WHERE NOT json_valid(setup)
         OR number IN (SELECT round FROM events WHERE NOT json_valid(event))",
    )?;
    let ids = query.query_map([], |row| row.get(0))?;
    Ok(ids.flatten().map(|Text(id)| id).collect())
}

/// Whether `backup` has any of them whole.
pub(crate) fn any_whole_in(backup: &Connection, garbled: &[RoundId]) -> bool {
    garbled.iter().any(|id| matches!(rounds::by_id(backup, *id), Ok(Some(_))))
}

/// Removes a round if it cannot be read, to make way for a whole copy.
pub(super) fn remove(db: &Connection, id: RoundId) -> Result<()> {
    if rounds::by_id(db, id).as_ref().is_err_and(Fault::is_unreadable_value) {
        db.execute("DELETE FROM rounds WHERE id = ?", [Text(id)])?;
    }
    Ok(())
}
