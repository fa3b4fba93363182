//! Ranked results, and the tallies that are kept in step with them.

use std::collections::HashMap;

use parlour_games::ranking::{Figures, Ranking, Score, Tally, TopScore, Verdict};
use parlour_games::{GameKind, Player, PlayerId};
use rusqlite::{Connection, OptionalExtension, Row};

use super::column::{Json, Millis, Text};
use super::{Result, players};

/// Reads a score from the first five columns of `row`.
pub(super) fn from_row(row: &Row<'_>) -> rusqlite::Result<Score> {
    let (Text(player), Text(verdict), figure, highlight, Millis(time)) = row.try_into()?;
    Ok(Score { player, verdict, figures: Figures { figure, highlight }, time })
}

/// The stored round decides the table, and whether it is ranked: while it was in play its list may
/// have been renamed, or an earlier try restored.
pub(super) fn add(db: &Connection, round: i64, score: &Score) -> Result<()> {
    let sql = "SELECT game, score_table FROM rounds WHERE number = ? AND practice IS NULL";
    let ranked = db.prepare_cached(sql)?.query_row([round], |row| row.try_into()).optional()?;
    let Some::<(Text<GameKind>, String)>((Text(game), table)) = ranked else { return Ok(()) };
    let Score { player, verdict, figures, time } = *score;
    let added = db
        .prepare_cached(
            "INSERT OR IGNORE INTO results
             (round, player, game, score_table, verdict, figure, highlight, time_ms)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        )?
        .execute((
            round,
            Text(player),
            game.key(),
            &table,
            Text(verdict),
            figures.figure,
            figures.highlight,
            Millis(time),
        ))?;
    if added > 0 {
        let mut tally = tally(db, game, &table, player)?;
        tally.add(score);
        set_tally(db, game, &table, player, &tally)?;
    }
    Ok(())
}

pub(super) fn of_round(db: &Connection, round: i64) -> Result<Vec<Score>> {
    let mut query = db.prepare_cached(
        "SELECT player, verdict, figure, highlight, time_ms FROM results WHERE round = ?",
    )?;
    Ok(query.query_map([round], from_row)?.collect::<rusqlite::Result<_>>()?)
}

pub(crate) fn tally(db: &Connection, game: GameKind, table: &str, of: PlayerId) -> Result<Tally> {
    let sql = "SELECT tally FROM tallies WHERE game = ? AND score_table = ? AND player = ?";
    let found = db.prepare_cached(sql)?.query_row((game.key(), table, Text(of)), |row| row.get(0));
    Ok(found.optional()?.map(|Json(tally)| tally).unwrap_or_default())
}

pub(crate) fn verdicts(
    db: &Connection,
    game: GameKind,
    of: PlayerId,
) -> Result<Vec<(String, Verdict)>> {
    let mut query = db.prepare_cached(
        "SELECT results.score_table, verdict FROM results JOIN rounds ON round = number
         WHERE results.game = ? AND player = ? ORDER BY finished_at, number",
    )?;
    let read = |row: &Row<'_>| row.try_into().map(|(table, Text(verdict))| (table, verdict));
    Ok(query.query_map((game.key(), Text(of)), read)?.collect::<rusqlite::Result<_>>()?)
}

fn set_tally(db: &Connection, game: GameKind, table: &str, of: PlayerId, to: &Tally) -> Result<()> {
    db.prepare_cached(
        "INSERT INTO tallies (game, score_table, player, tally) VALUES (?, ?, ?, ?)
         ON CONFLICT DO UPDATE SET tally = excluded.tally",
    )?
    .execute((game.key(), table, Text(of), Json(to)))?;
    Ok(())
}

/// Everyone's tally in one table, in the order in which they first played for it.
pub(crate) fn tallies(
    db: &Connection,
    game: GameKind,
    table: &str,
) -> Result<Vec<(Player, Tally)>> {
    let mut query = db.prepare_cached(
        "SELECT id, name, tally FROM tallies JOIN players ON id = player
         WHERE game = ? AND score_table = ? ORDER BY tallies.rowid",
    )?;
    let rows = query.query_map([game.key(), table], |row| {
        Ok((players::from_row(row)?, row.get::<_, Json<Tally>>(2)?.0))
    })?;
    Ok(rows.collect::<rusqlite::Result<_>>()?)
}

/// The highest figures in one table, the earlier first among equals.
pub(crate) fn top(db: &Connection, game: GameKind, table: &str) -> Result<Vec<TopScore>> {
    let mut query = db.prepare_cached(
        "SELECT id, name, figure, highlight FROM results JOIN players ON id = player
         WHERE game = ? AND score_table = ? ORDER BY figure DESC, results.rowid LIMIT ?",
    )?;
    let rows = query.query_map((game.key(), table, Ranking::TOP as u32), |row| {
        let figures = Figures { figure: row.get(2)?, highlight: row.get(3)? };
        Ok(TopScore { player: players::from_row(row)?, figures })
    })?;
    Ok(rows.collect::<rusqlite::Result<_>>()?)
}

/// The oldest comes first.
pub(crate) fn tables(db: &Connection, game: GameKind) -> Result<Vec<String>> {
    let mut query = db.prepare_cached(
        "SELECT score_table FROM tallies WHERE game = ? GROUP BY 1 ORDER BY min(rowid)",
    )?;
    Ok(query.query_map([game.key()], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
}

/// Moves every round and result of one score table to another, which may hold some already.
pub(super) fn move_table(db: &Connection, game: GameKind, from: &str, to: &str) -> Result<()> {
    if from == to {
        return Ok(());
    }
    for rows in ["rounds", "results", "tallies"] {
        let sql = format!(
            "UPDATE OR IGNORE {rows} SET score_table = ? WHERE game = ? AND score_table = ?"
        );
        db.execute(&sql, [to, game.key(), from])?;
    }
    // Only the tallies of players who are in both tables have stayed behind.
    let sql = "DELETE FROM tallies WHERE game = ? AND score_table = ?";
    if db.execute(sql, [game.key(), from])? > 0 { recount(db) } else { Ok(()) }
}

/// Counts every tally afresh, with results in the order that their rounds ended, as streaks need.
pub(super) fn recount(db: &Connection) -> Result<()> {
    let mut tallies: HashMap<(GameKind, String, PlayerId), Tally> = HashMap::new();
    let mut query = db.prepare(
        "SELECT player, verdict, figure, highlight, time_ms, results.game, results.score_table
         FROM results JOIN rounds ON number = round ORDER BY finished_at, results.rowid",
    )?;
    let mut rows = query.query([])?;
    while let Some(row) = rows.next()? {
        let (score, Text(game)) = (from_row(row)?, row.get(5)?);
        tallies.entry((game, row.get(6)?, score.player)).or_default().add(&score);
    }
    db.execute(
        "DELETE FROM tallies WHERE (game, score_table, player)
         NOT IN (SELECT game, score_table, player FROM results)",
        [],
    )?;
    tallies.iter().try_for_each(|((game, table, of), to)| set_tally(db, *game, table, *of, to))
}
