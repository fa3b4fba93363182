//! Rounds, with their seats and logs.

use parlour_games::ranking::Score;
use parlour_games::round::{Entry, Header, Record};
use parlour_games::{GameKind, Player, PlayerId, RoundId, Sitter};
use rusqlite::{Connection, OptionalExtension, Params};
use serde_json::Value;

use super::column::{Json, Millis, Text};
use super::{Result, players, results};
use crate::RoundState;
use crate::error::Fault;

/// Stores what `state` adds to the stored round, and says whether it had any new event or was new.
/// `copy` is the running program that plays it, or none for a round from a backup.
pub(super) fn write(db: &Connection, state: &RoundState, copy: Option<&str>) -> Result<bool> {
    let Record { header, log, clock, .. } = &state.record;
    let known = number_of(db, header.id)?;
    let round = known.map_or_else(|| insert(db, &state.record), Ok)?;
    let stored = log_of(db, round)?;
    let new_entries = log.strip_prefix(stored.as_slice()).ok_or(Fault::Conflict)?;
    let mut append =
        db.prepare_cached("INSERT INTO events (round, number, at_ms, event) VALUES (?, ?, ?, ?)")?;
    for (number, entry) in (stored.len() as i64 + 1..).zip(new_entries) {
        append.execute((round, number, Millis(entry.at), Json(&entry.event)))?;
    }
    db.prepare_cached(
        "UPDATE rounds SET clock_ms = max(clock_ms, ?2), finished_at = ?3, copy = ?4,
             touched = iif(?4 IS NULL, touched, 1 + coalesce((
                 SELECT max(touched) FROM rounds
                 WHERE game = ?5 AND (finished_at IS NULL) = (?3 IS NULL)), 0))
         WHERE number = ?1 AND finished_at IS NULL",
    )?
    .execute((round, Millis(*clock), state.finished_at, copy, header.game.key()))?;
    let grew = known.is_none() || !new_entries.is_empty();
    if grew {
        add_scores(db, round, header, &state.scores)?;
    }
    Ok(grew)
}

fn insert(db: &Connection, record: &Record) -> Result<i64> {
    let header = &record.header;
    db.prepare_cached(
        "INSERT INTO rounds
         (id, game, rules, score_table, occasion, practice, dealt_at, setup, clock_ms, touched)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, 0, 0)",
    )?
    .execute((
        Text(header.id),
        header.game.key(),
        header.rules,
        &header.table,
        &header.occasion,
        header.practice.map(Text),
        header.dealt_at,
        Json(&record.setup),
    ))?;
    let round = db.last_insert_rowid();
    for (seat, sitter) in (0..).zip(&header.seats) {
        let player = resolve(db, sitter)?;
        let name = player.is_none().then_some(sitter.name.as_str());
        db.prepare_cached("INSERT INTO seats (round, seat, player, name) VALUES (?, ?, ?, ?)")?
            .execute((round, seat, player.map(Text), name))?;
    }
    Ok(round)
}

fn resolve(db: &Connection, sitter: &Sitter) -> Result<Option<PlayerId>> {
    let player = sitter.player.map(|id| Player { id, name: sitter.name.clone() });
    player.map(|player| players::resolve(db, &player)).transpose()
}

/// Results go by seat, because a player may have another id here than in the header.
fn add_scores(db: &Connection, round: i64, header: &Header, scores: &[Score]) -> Result<()> {
    if scores.is_empty() {
        return Ok(());
    }
    for (given, stored) in header.seats.iter().zip(seats_of(db, round)?) {
        let score = scores.iter().find(|score| Some(score.player) == given.player);
        if let (Some(score), Some(player)) = (score, stored.player) {
            results::add(db, round, &Score { player, ..*score })?;
        }
    }
    Ok(())
}

pub(super) fn discard(db: &Connection, id: RoundId) -> Result<()> {
    db.execute("DELETE FROM rounds WHERE id = ? AND finished_at IS NULL", [Text(id)])?;
    Ok(())
}

fn number_of(db: &Connection, id: RoundId) -> Result<Option<i64>> {
    let mut query = db.prepare_cached("SELECT number FROM rounds WHERE id = ?")?;
    Ok(query.query_row([Text(id)], |row| row.get(0)).optional()?)
}

fn log_of(db: &Connection, round: i64) -> Result<Vec<Entry<Value>>> {
    let mut query =
        db.prepare_cached("SELECT at_ms, event FROM events WHERE round = ? ORDER BY number")?;
    let entries = query.query_map([round], |row| {
        let (Millis(at), Json(event)) = row.try_into()?;
        Ok(Entry { at, event })
    })?;
    Ok(entries.collect::<rusqlite::Result<_>>()?)
}

fn seats_of(db: &Connection, round: i64) -> Result<Vec<Sitter>> {
    let mut query = db.prepare_cached(
        "SELECT player, coalesce(players.name, seats.name)
         FROM seats LEFT JOIN players ON id = player WHERE round = ? ORDER BY seat",
    )?;
    let sitters = query.query_map([round], |row| {
        let (player, Text(name)): (Option<Text<PlayerId>>, _) = row.try_into()?;
        Ok(Sitter { name, player: player.map(|Text(id)| id) })
    })?;
    Ok(sitters.collect::<rusqlite::Result<_>>()?)
}

fn read(db: &Connection, round: i64) -> Result<Record> {
    let (seats, log) = (seats_of(db, round)?, log_of(db, round)?);
    let mut query = db.prepare_cached(
        "SELECT id, game, rules, score_table, occasion, practice, dealt_at, setup, clock_ms
         FROM rounds WHERE number = ?",
    )?;
    Ok(query.query_row([round], |row| {
        let (Text(id), Text(game), rules, table, occasion, practice, dealt_at, setup, clock) =
            row.try_into()?;
        let (Json(setup), Millis(clock)) = (setup, clock);
        let practice = Option::map(practice, |Text(why)| why);
        let header = Header { id, game, rules, seats, table, occasion, practice, dealt_at };
        Ok(Record { header, setup, log, clock })
    })?)
}

/// Calls `each` with every round and its results, in the order that they were dealt.
pub(super) fn for_each(
    db: &Connection,
    mut each: impl FnMut(RoundState) -> Result<()>,
) -> Result<()> {
    let mut query = db.prepare("SELECT number, finished_at FROM rounds ORDER BY number")?;
    for row in query.query_map([], |row| row.try_into())? {
        let (round, finished_at) = row?;
        let (record, scores) = (read(db, round)?, results::of_round(db, round)?);
        each(RoundState { record, finished_at, scores })?;
    }
    Ok(())
}

/// The rounds whose numbers `sql` selects.
fn select(db: &Connection, sql: &str, params: impl Params) -> Result<Vec<Record>> {
    let mut query = db.prepare_cached(sql)?;
    query.query_map(params, |row| row.get(0))?.map(|round| read(db, round?)).collect()
}

pub(crate) fn by_id(db: &Connection, id: RoundId) -> Result<Option<Record>> {
    Ok(select(db, "SELECT number FROM rounds WHERE id = ?", [Text(id)])?.pop())
}

/// Up to `most` of a game's unfinished or finished rounds, the last used first.
pub(crate) fn latest(
    db: &Connection,
    game: GameKind,
    open: bool,
    most: u32,
) -> Result<Vec<Record>> {
    let sql = "SELECT number FROM rounds WHERE game = ? AND (finished_at IS NULL) = ?
               ORDER BY touched DESC, dealt_at DESC LIMIT ?";
    select(db, sql, (game.key(), open, most))
}

/// A player's rounds for the occasions from `first` to `last`, in the order that they were dealt.
pub(crate) fn for_occasions(
    db: &Connection,
    player: PlayerId,
    first: &str,
    last: &str,
) -> Result<Vec<Record>> {
    let sql = "SELECT number FROM rounds CROSS JOIN seats ON round = number
               WHERE occasion BETWEEN ? AND ? AND player = ? ORDER BY +number";
    select(db, sql, (first, last, Text(player)))
}

/// The running program that last wrote a round.
pub(crate) fn copy_of(db: &Connection, id: RoundId) -> Result<Option<String>> {
    let copy = db.query_row("SELECT copy FROM rounds WHERE id = ?", [Text(id)], |row| row.get(0));
    Ok(copy.optional()?.flatten())
}
