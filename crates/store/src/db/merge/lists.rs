//! Bringing in a backup's word lists, each apart from any other of the same name.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use parlour_games::{GameKind, ListId};
use rusqlite::Connection;

use super::numbered;
use crate::db::{Result, class, lists};
use crate::list::id_from;
use crate::{KeptList, LIST_NAME_CHARS, ListContent, ListSummary, list_name_key, list_table};

/// Adds the lists that `db` lacks, and counts them. Rounds in `source` are made to refer to their
/// own lists as `db` knows them.
pub(super) fn merge(db: &Connection, source: &Connection) -> Result<usize> {
    let count = || lists::all(db).map(|all| all.iter().filter(|list| !list.is_deleted).count());
    let before = count()?;
    let mut names = HashMap::new();
    for theirs in lists::all(source)? {
        let (id, name) = bring_in(db, source, &theirs)?;
        for game in GameKind::ALL {
            lists::move_rounds(source, game, &list_table(theirs.id), &list_table(id))?;
        }
        class::move_hand_ins(source, theirs.id, id)?;
        // Of a list and a deleted namesake, the name means the one that is kept, which is first.
        names.entry(theirs.name).or_insert(name);
    }
    lists::rename_references(source, &names)?;
    Ok(count()? - before)
}

/// The id and the name that `theirs` has in `db`, where it is added if need be.
fn bring_in(
    db: &Connection,
    source: &Connection,
    theirs: &ListSummary,
) -> Result<(ListId, String)> {
    let here = lists::all(db)?;
    // The same file, brought in under the same name on two computers, is one list.
    let is_twin = |ours: &&ListSummary| {
        ours.digest == theirs.digest && list_name_key(&ours.name) == list_name_key(&theirs.name)
    };
    let ours = here.iter().find(|ours| ours.id == theirs.id).or_else(|| here.iter().find(is_twin));
    let content = || lists::content(source, theirs.id).map(Option::unwrap_or_default);
    let add = |id, content| {
        let name = free_name(&here, id, &theirs.name);
        let list = KeptList { id, name, content: Arc::new(content) };
        lists::write(db, &list).map(|()| (id, list.name))
    };
    match ours {
        None if theirs.is_deleted => {
            let added = add(theirs.id, ListContent::default())?;
            lists::remove(db, theirs.id).map(|()| added)
        }
        None => add(theirs.id, content()?),
        Some(ours) if ours.is_deleted && !theirs.is_deleted => add(ours.id, content()?),
        Some(ours) if theirs.is_deleted || ours.digest == theirs.digest => {
            Ok((ours.id, ours.name.clone()))
        }
        Some(ours) => {
            // It was edited on one side. Rows that only the backup has are kept in a copy.
            let copy = id_from(&format!("{} {}", theirs.id, theirs.digest));
            if let Some(copy) = here.iter().find(|list| list.id == copy && !list.is_deleted) {
                return Ok((ours.id, copy.name.clone()));
            }
            let content = content()?;
            if holds_all(&lists::content(db, ours.id)?.unwrap_or_default(), &content) {
                return Ok((ours.id, ours.name.clone()));
            }
            add(copy, content).map(|(_, name)| (ours.id, name))
        }
    }
}

fn holds_all(ours: &ListContent, theirs: &ListContent) -> bool {
    let rows: HashSet<_> = ours.rows.iter().collect();
    theirs.rows.iter().all(|row| rows.contains(row))
        && (theirs.guesses.is_empty() || theirs.guesses == ours.guesses)
}

/// A deleted list's name is taken too, since an unfinished game of Scrabble may still ask for it.
pub(in crate::db) fn free_name(lists: &[ListSummary], id: ListId, wanted: &str) -> String {
    let others = lists.iter().filter(|other| other.id != id);
    let taken: HashSet<String> = others.map(|other| list_name_key(&other.name)).collect();
    let numbered = (2..).map(|number| numbered(wanted, number, LIST_NAME_CHARS));
    let mut names = std::iter::once(wanted.to_owned()).chain(numbered);
    names.find(|name| !taken.contains(&list_name_key(name))).unwrap_or_default()
}
