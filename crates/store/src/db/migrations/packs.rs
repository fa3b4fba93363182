//! Turning format 1's packs, each the text of a CSV file for one game, into word lists.

use std::collections::HashMap;
use std::sync::Arc;

use parlour_formats::lists::Row;
use parlour_games::GameKind;
use rusqlite::Connection;

use crate::db::column::Text;
use crate::db::merge::free_name;
use crate::db::{Result, lists};
use crate::list::id_from;
use crate::{KeptList, ListContent, list_name_key, list_table, pack_table};

/// Of several games' packs with one name, the first keeps it. Each of the others that differs is
/// called "NAME (Game)", which is where that game looks first when it is asked for NAME.
pub(in crate::db) fn migrate(db: &Connection) -> Result<()> {
    let mut query = db.prepare("SELECT game, name, entries FROM packs ORDER BY game")?;
    let packs = query.query_map([], |row| row.try_into())?;
    let packs: Vec<(Text<GameKind>, String, String)> = packs.collect::<rusqlite::Result<_>>()?;
    let mut first_of_name: HashMap<String, KeptList> = HashMap::new();
    let mut namesakes = Vec::new();
    for (Text(game), name, entries) in packs {
        let list = list_of(name, &entries);
        match first_of_name.get(&list_name_key(&list.name)) {
            Some(first) => namesakes.push((game, list, first.clone())),
            None => {
                lists::write(db, &list)?;
                first_of_name.insert(list_name_key(&list.name), list);
            }
        }
    }
    for (game, mut list, first) in namesakes {
        let old_name = list.name.clone();
        if list.content == first.content {
            list = first;
        } else {
            list.id = id_from(&format!("{} {}", list.id, game.key()));
            list.name = free_name(&lists::all(db)?, list.id, &format!("{old_name} ({game})"));
            lists::write(db, &list)?;
            lists::move_rounds(db, game, &pack_table(&old_name), &list_table(list.id))?;
        }
        let names = HashMap::from([(old_name, list.name)]);
        lists::rename_in_settings(db, &names, &format!("{}%", game.key()))?;
        if game == GameKind::Scrabble {
            lists::rename_in_house_rules(db, &names)?;
        }
    }
    for list in first_of_name.values() {
        for game in GameKind::ALL {
            lists::move_rounds(db, game, &pack_table(&list.name), &list_table(list.id))?;
        }
    }
    Ok(db.execute_batch("DROP TABLE packs")?)
}

/// Its id follows from its name and words, so that it is the same in a backup of the same data.
fn list_of(name: String, entries: &str) -> KeptList {
    let mut reader = csv::ReaderBuilder::new().flexible(true).from_reader(entries.as_bytes());
    let rows = reader.records().flatten().filter_map(|record| row_of(&record)).collect();
    let content = ListContent { rows, ..ListContent::default() };
    let id = id_from(&format!("{} {}", list_name_key(&name), content.digest()));
    KeptList { id, name, content: Arc::new(content) }
}

/// A record is `word`, or `tip,absent,answer,seconds`.
fn row_of(record: &csv::StringRecord) -> Option<Row> {
    let cell = |column| {
        let text: &str = record.get(column).filter(|text| !text.is_empty())?;
        // An apostrophe kept a spreadsheet from running the cell.
        let formula = text.strip_prefix('\'').filter(|rest| rest.starts_with(['=', '+', '-', '@']));
        Some(formula.unwrap_or(text).to_owned())
    };
    let Some(word) = cell(2) else { return Some(Row { word: cell(0)?, ..Row::default() }) };
    let clue = cell(0);
    // A plain list was made into a quiz with such tips, and they are made again when it is dealt.
    let first_letter = clue.as_deref().and_then(|tip| tip.strip_prefix("It starts with "));
    if first_letter.is_some_and(|letter| letter.chars().count() == 1) {
        return Some(Row { word, ..Row::default() });
    }
    let seconds = cell(3).and_then(|seconds| seconds.parse().ok());
    Some(Row { word, clue, meaning: None, absent: cell(1), seconds })
}
