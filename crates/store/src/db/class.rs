//! The class, and what its pupils have handed in.

use parlour_games::{ListId, Player};
use rusqlite::Connection;

use super::column::{Json, Text};
use super::{Result, players};
use crate::KeptHandIn;

pub(crate) fn pupils(db: &Connection) -> Result<Vec<Player>> {
    let sql = "SELECT id, name FROM players JOIN pupils ON player = id ORDER BY name_key";
    Ok(db
        .prepare_cached(sql)?
        .query_map([], players::from_row)?
        .collect::<rusqlite::Result<_>>()?)
}

pub(super) fn set_pupils(db: &Connection, pupils: &[Player]) -> Result<()> {
    db.execute("DELETE FROM pupils", [])?;
    add_pupils(db, pupils)
}

fn add_pupils(db: &Connection, pupils: &[Player]) -> Result<()> {
    for pupil in pupils {
        db.execute(
            "INSERT OR IGNORE INTO pupils VALUES (?)",
            [Text(players::resolve(db, pupil)?)],
        )?;
    }
    Ok(())
}

/// The hand-ins for one list or for all, in the order that they first came.
pub(crate) fn hand_ins(db: &Connection, list: Option<ListId>) -> Result<Vec<KeptHandIn>> {
    let mut query = db.prepare_cached(
        "SELECT id, name, first_round, list, words FROM hand_ins JOIN players ON player = id
         WHERE ?1 IS NULL OR list = ?1 ORDER BY hand_ins.rowid",
    )?;
    let hand_ins = query.query_map([list.map(Text)], |row| {
        let (Text(first_round), Text(list), Json(words)) = (row.get(2)?, row.get(3)?, row.get(4)?);
        Ok(KeptHandIn { first_round, list, player: players::from_row(row)?, words })
    })?;
    Ok(hand_ins.collect::<rusqlite::Result<_>>()?)
}

/// Keeps a hand-in in place of an earlier one from its device, and says whether it added anything.
pub(super) fn keep(db: &Connection, hand_in: &KeptHandIn) -> Result<bool> {
    let KeptHandIn { first_round, list, player, words } = hand_in;
    let player = players::resolve(db, player)?;
    let written = db.execute(
        "INSERT INTO hand_ins (first_round, list, player, rounds, words) VALUES (?1, ?2, ?3, ?4, ?5)
         ON CONFLICT DO UPDATE SET rounds = ?4, words = ?5 WHERE rounds < ?4",
        (Text(first_round), Text(list), Text(player), hand_in.rounds(), Json(words)),
    )?;
    Ok(written > 0)
}

/// The same, and what was there is now its player's and its list's.
pub(super) fn collect(db: &Connection, hand_in: &KeptHandIn) -> Result<()> {
    keep(db, hand_in)?;
    let player = players::resolve(db, &hand_in.player)?;
    let sql = "UPDATE hand_ins SET player = ?, list = ? WHERE first_round = ?";
    db.execute(sql, (Text(player), Text(hand_in.list), Text(hand_in.first_round)))?;
    Ok(())
}

pub(super) fn move_hand_ins(db: &Connection, from: ListId, to: ListId) -> Result<()> {
    db.execute("UPDATE hand_ins SET list = ? WHERE list = ?", [Text(to), Text(from)])?;
    Ok(())
}

/// Adds the pupils and the hand-ins of `source`, and counts the hand-ins that were news.
pub(super) fn merge(db: &Connection, source: &Connection) -> Result<usize> {
    add_pupils(db, &pupils(source)?)?;
    hand_ins(source, None)?.iter().map(|hand_in| keep(db, hand_in).map(usize::from)).sum()
}
