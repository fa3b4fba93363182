//! Rounds, with their seats and logs.

use std::time::Duration;

use parlour_games::ranking::Score;
use parlour_games::round::{Entry, Header, Record};
use parlour_games::{GameKind, Participant, Player, PlayerId, PlayerName, RoundId};
use rusqlite::{Connection, OptionalExtension, Params};
use serde_json::Value;

use super::column::{Json, Millis, Text};
use super::{Result, players, results};
use crate::RoundState;
use crate::error::Fault;

/// A game under way that a player shares with other people.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SharedRound {
    /// The game.
    pub game: GameKind,
    /// The others, in seat order.
    pub others: Vec<PlayerName>,
}

/// Stores what `state` adds to the stored round, and says whether it had any new event or was new.
/// `copy` is the running program that plays it, or none for a round from a backup.
pub(super) fn write(db: &Connection, state: &RoundState, copy: Option<&str>) -> Result<bool> {
    let Record { header, log, clock, .. } = &state.record;
    let known = number_of(db, header.id)?;
    let round = known.map_or_else(|| insert(db, &state.record), Ok)?;
    let stored = log_of(db, round)?;
    let new_entries = log.strip_prefix(stored.as_slice()).ok_or(Fault::Conflict)?;
    insert_events(db, round, stored.len(), new_entries)?;
    set_progress(db, round, *clock, state.finished_at, copy)?;
    add_scores(db, round, header, &state.scores)?;
    Ok(known.is_none() || !new_entries.is_empty())
}

/// A round's number. It is a conflict unless the round is here with just so many `events`.
pub(super) fn expect(db: &Connection, id: RoundId, events: usize) -> Result<i64> {
    let mut query = db.prepare_cached(
        "SELECT number FROM rounds WHERE id = ?
         AND ? = coalesce((SELECT max(number) FROM events WHERE round = rounds.number), 0)",
    )?;
    query.query_row((Text(id), events as i64), |row| row.get(0)).optional()?.ok_or(Fault::Conflict)
}

pub(super) fn set_progress(
    db: &Connection,
    round: i64,
    clock: Duration,
    finished_at: Option<i64>,
    copy: Option<&str>,
) -> Result<()> {
    db.prepare_cached(
        "UPDATE rounds SET clock_ms = max(clock_ms, ?2), finished_at = ?3, copy = ?4,
             touched = iif(?4 IS NULL, touched, 1 + coalesce((
                 SELECT max(touched) FROM rounds AS other
                 WHERE game = rounds.game AND (finished_at IS NULL) = (?3 IS NULL)), 0))
         WHERE number = ?1 AND finished_at IS NULL",
    )?
    .execute((round, Millis(clock), finished_at, copy))?;
    Ok(())
}

/// Gives the stored round back any of `header`'s players who were removed, and says if there were.
pub(super) fn reseat(db: &Connection, header: &Header) -> Result<bool> {
    let Some(round) = number_of(db, header.id)? else { return Ok(false) };
    let mut reseated = false;
    for (seat, (given, stored)) in (0..).zip(header.seats.iter().zip(seats_of(db, round)?)) {
        if let (Participant::Player(player), Participant::Visitor(_)) = (given, stored) {
            let sql = "UPDATE seats SET player = ?, name = NULL WHERE round = ? AND seat = ?";
            reseated |= db.execute(sql, (Text(players::resolve(db, player)?), round, seat))? > 0;
        }
    }
    Ok(reseated)
}

fn insert(db: &Connection, record: &Record) -> Result<i64> {
    let header = &record.header;
    db.prepare_cached(
        "INSERT INTO rounds
         (id, game, score_table, occasion, practice, dealt_at, setup, clock_ms, touched)
         VALUES (?, ?, ?, ?, ?, ?, ?, 0, 0)",
    )?
    .execute((
        Text(header.id),
        header.game.key(),
        &header.table,
        &header.occasion,
        header.practice.map(Text),
        header.dealt_at,
        Json(&record.setup),
    ))?;
    let round = db.last_insert_rowid();
    insert_seats(db, round, &header.seats)?;
    Ok(round)
}

fn insert_seats(db: &Connection, round: i64, seats: &[Participant]) -> Result<()> {
    for (seat, participant) in (0..).zip(seats) {
        let (player, name) = match participant {
            Participant::Player(player) => (Some(players::resolve(db, player)?), None),
            Participant::Computer => (None, None),
            Participant::Visitor(name) => (None, Some(name.as_str())),
        };
        db.prepare_cached("INSERT INTO seats (round, seat, player, name) VALUES (?, ?, ?, ?)")?
            .execute((round, seat, player.map(Text), name))?;
    }
    Ok(())
}

/// Lets `upgrade` change the seats, the setup and the events of every round. One that cannot be
/// read stays as it is.
pub(super) fn rewrite_all(db: &Connection, upgrade: impl Fn(&mut Record)) -> Result<()> {
    let mut query = db.prepare("SELECT number FROM rounds")?;
    let numbers = query.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<Vec<i64>>>()?;
    for round in numbers {
        let Ok(old) = read(db, round) else { continue };
        let mut new = old.clone();
        upgrade(&mut new);
        if new == old {
            continue;
        }
        db.execute("UPDATE rounds SET setup = ? WHERE number = ?", (Json(&new.setup), round))?;
        db.execute("DELETE FROM seats WHERE round = ?", [round])?;
        db.execute("DELETE FROM events WHERE round = ?", [round])?;
        insert_seats(db, round, &new.header.seats)?;
        insert_events(db, round, 0, &new.log)?;
    }
    Ok(())
}

pub(super) fn insert_events(
    db: &Connection,
    round: i64,
    after: usize,
    log: &[Entry<Value>],
) -> Result<()> {
    let mut append =
        db.prepare_cached("INSERT INTO events (round, number, at_ms, event) VALUES (?, ?, ?, ?)")?;
    for (number, entry) in (after as i64 + 1..).zip(log) {
        append.execute((round, number, Millis(entry.at), Json(&entry.event)))?;
    }
    Ok(())
}

/// Results go by seat, because a player may have another id here than in the header.
fn add_scores(db: &Connection, round: i64, header: &Header, scores: &[Score]) -> Result<()> {
    if scores.is_empty() {
        return Ok(());
    }
    for (given, stored) in header.seats.iter().zip(seats_of(db, round)?) {
        let score = scores.iter().find(|score| Some(score.player) == given.player_id());
        if let (Some(score), Some(player)) = (score, stored.player_id()) {
            results::add(db, round, &Score { player, ..*score })?;
        }
    }
    Ok(())
}

/// It is a conflict if one is for a player who has no seat in the stored round under that id.
pub(super) fn add_own_scores(db: &Connection, round: i64, scores: &[Score]) -> Result<()> {
    for score in scores {
        if !seats_of(db, round)?.iter().any(|seat| seat.player_id() == Some(score.player)) {
            return Err(Fault::Conflict);
        }
        results::add(db, round, score)?;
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

fn seats_of(db: &Connection, round: i64) -> Result<Vec<Participant>> {
    let mut query = db.prepare_cached(
        "SELECT player, coalesce(players.name, seats.name)
         FROM seats LEFT JOIN players ON id = player WHERE round = ? ORDER BY seat",
    )?;
    let participants = query.query_map([round], |row| {
        Ok(match row.try_into()? {
            (Some(Text(id)), Some(Text(name))) => Participant::Player(Player { id, name }),
            (None, Some(Text(name))) => Participant::Visitor(name),
            (_, None) => Participant::Computer,
        })
    })?;
    Ok(participants.collect::<rusqlite::Result<_>>()?)
}

fn read(db: &Connection, round: i64) -> Result<Record> {
    let (seats, log) = (seats_of(db, round)?, log_of(db, round)?);
    let mut query = db.prepare_cached(
        "SELECT id, game, score_table, occasion, practice, dealt_at, setup, clock_ms
         FROM rounds WHERE number = ?",
    )?;
    Ok(query.query_row([round], |row| {
        let (Text(id), Text(game), table, occasion, practice, dealt_at, setup, clock) =
            row.try_into()?;
        let (Json(setup), Millis(clock)) = (setup, clock);
        let practice = Option::map(practice, |Text(why)| why);
        let header = Header { id, game, seats, table, occasion, practice, dealt_at };
        Ok(Record { header, setup, log, clock })
    })?)
}

/// Every round with its results, or why it cannot be read, in the order that they were stored.
pub(super) fn all(db: &Connection) -> Result<impl Iterator<Item = Result<RoundState>>> {
    let mut query = db.prepare("SELECT number FROM rounds ORDER BY number")?;
    let numbers = query.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<Vec<_>>>()?;
    Ok(numbers.into_iter().map(|round| read_state(db, round)))
}

pub(crate) fn is_finished(db: &Connection, id: RoundId) -> Result<bool> {
    let sql = "SELECT 1 FROM rounds WHERE id = ? AND finished_at IS NOT NULL";
    Ok(db.prepare_cached(sql)?.exists([Text(id)])?)
}

pub(crate) fn state(db: &Connection, id: RoundId) -> Result<Option<RoundState>> {
    number_of(db, id)?.map(|round| read_state(db, round)).transpose()
}

fn read_state(db: &Connection, round: i64) -> Result<RoundState> {
    let mut query = db.prepare_cached("SELECT finished_at FROM rounds WHERE number = ?")?;
    let finished_at = query.query_row([round], |row| row.get(0))?;
    Ok(RoundState { record: read(db, round)?, finished_at, scores: results::of_round(db, round)? })
}

/// The rounds whose numbers `sql` selects.
fn select(db: &Connection, sql: &str, params: impl Params) -> Result<Vec<Record>> {
    let mut query = db.prepare_cached(sql)?;
    query.query_map(params, |row| row.get(0))?.map(|round| read(db, round?)).collect()
}

pub(crate) fn by_id(db: &Connection, id: RoundId) -> Result<Option<Record>> {
    Ok(select(db, "SELECT number FROM rounds WHERE id = ?", [Text(id)])?.pop())
}

/// A game's unfinished rounds, the last used first.
pub(crate) fn unfinished(db: &Connection, game: GameKind) -> Result<Vec<Record>> {
    // The condition is written as the index has it.
    let sql = "SELECT number FROM rounds WHERE game = ? AND (finished_at IS NULL) = 1
               ORDER BY touched DESC, dealt_at DESC";
    select(db, sql, [game.key()])
}

/// A page of the rounds in which anything has happened: the unfinished first, then the newest.
pub(crate) fn played(
    db: &Connection,
    game: GameKind,
    player: Option<PlayerId>,
    skipped: u32,
    most: u32,
) -> Result<Vec<Record>> {
    let sql = "SELECT number FROM rounds WHERE game = ?1
               AND (?2 IS NULL OR EXISTS (SELECT 1 FROM seats WHERE round = number AND player = ?2))
               AND (finished_at NOTNULL OR EXISTS (SELECT 1 FROM events WHERE round = rounds.number))
               ORDER BY finished_at NOTNULL, dealt_at DESC, number DESC LIMIT ?3 OFFSET ?4";
    select(db, sql, (game.key(), player.map(Text), most, skipped))
}

/// A player's rounds for the occasions from `first` to `last`, first tries before replays.
pub(crate) fn for_occasions(
    db: &Connection,
    player: PlayerId,
    first: &str,
    last: &str,
) -> Result<Vec<Record>> {
    let sql = "SELECT number FROM rounds CROSS JOIN seats ON round = number
               WHERE occasion BETWEEN ? AND ? AND player = ?
               ORDER BY practice IS 'replayed', +number";
    select(db, sql, (first, last, Text(player)))
}

pub(crate) fn latest_occasion(
    db: &Connection,
    (game, table): (GameKind, &str),
    player: PlayerId,
    (first, last): (&str, &str),
) -> Result<Option<Record>> {
    let sql = "SELECT number FROM rounds CROSS JOIN seats ON round = number
               WHERE occasion BETWEEN ? AND ? AND +game = ? AND score_table = ? AND player = ?
                 AND practice IS NOT 'replayed'
               ORDER BY dealt_at DESC, number DESC LIMIT 1";
    Ok(select(db, sql, (first, last, game.key(), table, Text(player)))?.pop())
}

pub(crate) fn finished_for(
    db: &Connection,
    table: &str,
    player: Option<PlayerId>,
) -> Result<Vec<Record>> {
    let sql = "SELECT number FROM rounds WHERE score_table = ?1 AND finished_at NOTNULL
               AND (?2 IS NULL OR EXISTS (SELECT 1 FROM seats WHERE round = number AND player = ?2))
               ORDER BY finished_at, number";
    select(db, sql, (table, player.map(Text)))
}

/// The begun and unfinished rounds that `player` shares with other people.
pub(crate) fn shared_by(db: &Connection, player: PlayerId) -> Result<Vec<SharedRound>> {
    let sql = "SELECT number FROM rounds JOIN seats ON round = number
               WHERE player = ? AND finished_at IS NULL ORDER BY number";
    let begun = select(db, sql, [Text(player)])?.into_iter().filter(|it| !it.log.is_empty());
    let shared = begun.map(|Record { header, .. }| {
        let others = header.seats.into_iter().filter_map(|participant| match participant {
            Participant::Player(other) => (other.id != player).then_some(other.name),
            Participant::Visitor(name) => Some(name),
            Participant::Computer => None,
        });
        SharedRound { game: header.game, others: others.collect() }
    });
    Ok(shared.filter(|round| !round.others.is_empty()).collect())
}

/// The running program that last wrote a round.
pub(crate) fn copy_of(db: &Connection, id: RoundId) -> Result<Option<String>> {
    let copy = db.query_row("SELECT copy FROM rounds WHERE id = ?", [Text(id)], |row| row.get(0));
    Ok(copy.optional()?.flatten())
}
