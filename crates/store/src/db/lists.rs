//! Word lists.

use std::collections::HashMap;

use parlour_formats::lists::Row;
use parlour_games::{GameKind, ListId, Spelling};
use rusqlite::{Connection, OptionalExtension};

use super::column::{Json, Text};
use super::{Result, results};
use crate::error::Fault;
use crate::{
    KeptList, ListContent, ListSummary, file_table, list_name_key, list_table, pack_table,
};

fn spelling(language: Option<String>, accents_count: bool) -> Spelling {
    Spelling { language: language.and_then(|code| code.parse().ok()), accents_count }
}

/// Every list by name, the deleted ones last.
pub(crate) fn all(db: &Connection) -> Result<Vec<ListSummary>> {
    let mut query = db.prepare_cached(
        "SELECT id, name, size, language, accents_count, digest, deleted FROM lists
         ORDER BY deleted, name_key, number DESC",
    )?;
    let lists = query.query_map([], |row| {
        let (Text(id), name, size, language, accents_count, digest, is_deleted) = row.try_into()?;
        let (size, spelling): (u32, _) = (size, spelling(language, accents_count));
        Ok(ListSummary { id, name, size: size as usize, spelling, digest, is_deleted })
    })?;
    Ok(lists.collect::<rusqlite::Result<_>>()?)
}

/// What a list holds, unless it is deleted.
pub(crate) fn content(db: &Connection, id: ListId) -> Result<Option<ListContent>> {
    let sql = "SELECT number, language, accents_count, guesses, gap FROM lists
               WHERE id = ? AND NOT deleted";
    let found = db.query_row(sql, [Text(id)], |row| row.try_into()).optional()?;
    let Some((list, language, accents_count, Json(guesses), gap)) = found else { return Ok(None) };
    let mut query = db.prepare_cached(
        "SELECT word, clue, meaning, absent, seconds FROM list_rows WHERE list = ? ORDER BY number",
    )?;
    let rows = query.query_map::<_, [i64; 1], _>([list], |row| {
        let (word, clue, meaning, absent, seconds) = row.try_into()?;
        Ok(Row { word, clue, meaning, absent, seconds })
    })?;
    Ok(Some(ListContent {
        rows: rows.collect::<rusqlite::Result<_>>()?,
        spelling: spelling(language, accents_count),
        guesses,
        gap: Option::map(gap, |Text(gap)| gap),
    }))
}

/// Keeps a list as a player made or edited it. A new one takes over the scores from its file.
pub(super) fn keep(db: &Connection, list: &KeptList) -> Result<()> {
    let (lists, key) = (all(db)?, list_name_key(&list.name));
    let is_other = |other: &&ListSummary| other.id != list.id && !other.is_deleted;
    if lists.iter().filter(is_other).any(|other| list_name_key(&other.name) == key) {
        return Err(Fault::Conflict);
    }
    write(db, list)?;
    match lists.into_iter().find(|old| old.id == list.id) {
        Some(old) => rename_references(db, &HashMap::from([(old.name, list.name.clone())])),
        None => {
            let file = file_table(&list.name, list.content.words_digest());
            GameKind::ALL.into_iter().try_for_each(|game| {
                move_rounds(db, game, &pack_table(&list.name), &list_table(list.id))?;
                move_rounds(db, game, &file, &list_table(list.id))
            })
        }
    }
}

/// Stores a list in place of any with its id.
pub(super) fn write(db: &Connection, KeptList { id, name, content }: &KeptList) -> Result<()> {
    let list: i64 = db.query_row(
        "INSERT INTO lists
         (id, name, name_key, size, language, accents_count, guesses, gap, digest, deleted)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, 0)
         ON CONFLICT (id) DO UPDATE SET
         (name, name_key, size, language, accents_count, guesses, gap, digest, deleted)
         = (?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, 0)
         RETURNING number",
        (
            Text(id),
            name,
            list_name_key(name),
            content.rows.len() as i64,
            content.spelling.language.map(|language| language.to_string()),
            content.spelling.accents_count,
            Json(&content.guesses),
            content.gap.map(Text),
            content.digest(),
        ),
        |row| row.get(0),
    )?;
    db.execute("DELETE FROM list_rows WHERE list = ?", [list])?;
    let mut insert = db.prepare_cached("INSERT INTO list_rows VALUES (?, ?, ?, ?, ?, ?, ?)")?;
    for (number, Row { word, clue, meaning, absent, seconds }) in (1..).zip(&content.rows) {
        insert.execute((list, number, word, clue, meaning, absent, seconds))?;
    }
    Ok(())
}

/// Deletes a list's words. Its name stays, for its score tables.
pub(super) fn remove(db: &Connection, id: ListId) -> Result<()> {
    let sql = "DELETE FROM list_rows WHERE list = (SELECT number FROM lists WHERE id = ?)";
    db.execute(sql, [Text(id)])?;
    db.execute("UPDATE lists SET deleted = 1, size = 0, guesses = '[]' WHERE id = ?", [Text(id)])?;
    Ok(())
}

/// Moves a game's rounds, scores and deck from one list's table to another's.
pub(super) fn move_rounds(db: &Connection, game: GameKind, from: &str, to: &str) -> Result<()> {
    let deck = |table| format!("{} {table}", game.key());
    db.execute("UPDATE OR REPLACE dealt SET deck = ? WHERE deck = ?", [deck(to), deck(from)])?;
    results::move_table(db, game, from, to)
}

/// Settings and Scrabble's house rules choose a list by name, so they follow each change of name.
pub(super) fn rename_references(db: &Connection, names: &HashMap<String, String>) -> Result<()> {
    rename_in_settings(db, names, "%")?;
    rename_in_house_rules(db, names)
}

pub(super) fn rename_in_house_rules(
    db: &Connection,
    names: &HashMap<String, String>,
) -> Result<()> {
    rename_at(db, names, ("rounds", "setup", "$.rules.word_list"), ("game", "scrabble"))
}

/// Changes the list that is chosen in the settings whose keys are like `keys`.
pub(super) fn rename_in_settings(
    db: &Connection,
    names: &HashMap<String, String>,
    keys: &str,
) -> Result<()> {
    rename_at(db, names, ("settings", "value", "$.pack"), ("key", keys))?;
    rename_at(db, names, ("settings", "value", "$.word_list"), ("key", keys))
}

/// All names change in one statement, since two lists may be swapping theirs.
fn rename_at(
    db: &Connection,
    names: &HashMap<String, String>,
    (table, column, path): (&str, &str, &str),
    (filter, pattern): (&str, &str),
) -> Result<()> {
    let sql = format!(
        "UPDATE {table} SET {column} = json_set({table}.{column}, ?1, names.value)
         FROM json_each(?2) AS names
         WHERE {table}.{filter} LIKE ?3
           AND iif(json_valid({table}.{column}), {table}.{column} ->> ?1) = names.key"
    );
    db.execute(&sql, (path, Json(names), pattern))?;
    Ok(())
}
