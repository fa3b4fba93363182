//! A player has one ranked try at an occasion, such as a day's word, wherever they play it.

use parlour_games::ranking::Score;
use parlour_games::round::Practice;
use parlour_games::{PlayerId, RoundId};
use rusqlite::Connection;
use serde_json::Value;

use super::column::{Json, Text};
use super::{Result, results};

/// A player's ranked result at an occasion.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OccasionResult {
    /// The occasion.
    pub occasion: String,
    /// What was dealt for it.
    pub setup: Value,
    /// How it went.
    pub score: Score,
}

pub(crate) fn results_of(
    db: &Connection,
    player: PlayerId,
    first: &str,
    last: &str,
) -> Result<Vec<OccasionResult>> {
    let mut query = db.prepare_cached(
        "SELECT player, verdict, figure, highlight, time_ms, occasion, setup
         FROM rounds CROSS JOIN results ON round = number
         WHERE occasion BETWEEN ? AND ? AND player = ? ORDER BY occasion",
    )?;
    let rows = query.query_map((first, last, Text(player)), |row| {
        let Json(setup) = row.get(6)?;
        Ok(OccasionResult { occasion: row.get(5)?, setup, score: results::from_row(row)? })
    })?;
    Ok(rows.collect::<rusqlite::Result<_>>()?)
}

/// Ranks the tries at a round's occasion, if it has one and has ended.
pub(super) fn settle(db: &Connection, id: RoundId) -> Result<()> {
    let sql = "SELECT iif(finished_at IS NOT NULL, occasion) FROM rounds WHERE id = ?";
    match db.prepare_cached(sql)?.query_row([Text(id)], |row| row.get::<_, Option<String>>(0))? {
        Some(occasion) => rank_first_tries(db, Some(&occasion)),
        None => Ok(()),
    }
}

/// Turns into practice every try that was not a player's first to end, at one occasion or at all.
/// A round that was given up untouched is no try.
pub(super) fn rank_first_tries(db: &Connection, occasion: Option<&str>) -> Result<()> {
    let mut query = db.prepare_cached(
        "SELECT DISTINCT later.number
         FROM rounds AS later
         CROSS JOIN seats AS later_seat ON later_seat.round = later.number
         CROSS JOIN rounds AS first ON first.occasion = later.occasion AND +first.game = later.game
         CROSS JOIN seats ON seats.round = first.number AND seats.player = later_seat.player
         WHERE later.occasion BETWEEN ?1 AND ?2 AND later.practice IS NULL
           AND first.practice IS NULL AND first.finished_at IS NOT NULL
           AND (later.finished_at IS NULL
                OR (first.finished_at, first.id) < (later.finished_at, later.id))
           AND EXISTS (SELECT 1 FROM events WHERE round = first.number AND event <> '\"abandon\"')",
    )?;
    let range = occasion.map_or(["", "\u{10ffff}"], |occasion| [occasion; 2]);
    let later =
        query.query_map(range, |row| row.get(0))?.collect::<rusqlite::Result<Vec<i64>>>()?;
    let mut unranked = 0;
    for round in later {
        let replayed = Text(Practice::Replayed);
        db.execute("UPDATE rounds SET practice = ? WHERE number = ?", (replayed, round))?;
        unranked += db.execute("DELETE FROM results WHERE round = ?", [round])?;
    }
    if unranked > 0 { results::recount(db) } else { Ok(()) }
}
