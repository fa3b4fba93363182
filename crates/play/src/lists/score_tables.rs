//! Which score table a word list's rounds count for.

use parlour_games::GameKind;
use parlour_games::round::Header;
use parlour_store::{file_of_table, file_table, list_name_key, list_table};

use super::WordList;
use super::kept::named_for;
use crate::Host;

const DELETED: &str = " (deleted)";

impl Host {
    /// The score table that rounds from `list` count for. A file has one for its name and words,
    /// unless a list with the same of both is kept.
    pub fn table_of(&self, game: GameKind, list: &WordList) -> String {
        let is_same = |kept: &WordList| kept.words_digest() == list.words_digest();
        let id = list.id.or_else(|| self.word_list_for(game, &list.name).filter(is_same)?.id);
        id.map_or_else(|| file_table(&list.name, list.words_digest()), list_table)
    }

    /// The kept list that a round was dealt from. A save of format 1 knows it only by name.
    pub(crate) fn word_list_of(&self, Header { game, table, .. }: &Header) -> Option<WordList> {
        match file_of_table(table) {
            Some((name, digest)) => self
                .word_list_for(*game, name)
                .filter(|list| digest.is_none() || file_table(name, list.words_digest()) == *table),
            None => {
                self.read_list(self.word_lists().iter().find(|it| list_table(it.id) == *table)?)
            }
        }
    }

    /// The score tables that `game` may mean by `name`, the likeliest first: a kept list's, those of
    /// files from the newest, and a deleted list's. Each also goes by its
    /// [full name](Self::name_of_table).
    pub fn list_tables(&self, game: GameKind, name: &str) -> Vec<String> {
        let (key, all) = (list_name_key(name), self.database().lists());
        let is_meant = |table: &String| {
            file_of_table(table).is_some_and(|(file, _)| file == key)
                || self.name_of_file_table(game, table).as_ref() == Some(&key)
        };
        let files = self.database().score_tables(game).into_iter().rev().filter(is_meant);
        let (deleted, kept): (Vec<_>, Vec<_>) = all.into_iter().partition(|it| it.is_deleted);
        let table_among = |lists, name| named_for(lists, game, name).map(|it| list_table(it.id));
        let deleted = table_among(&deleted, key.strip_suffix(DELETED).unwrap_or(name));
        table_among(&kept, name).into_iter().chain(files).chain(deleted).collect()
    }

    /// The name of the list that `table` ranks, if it is a list's.
    pub fn name_of_table(&self, game: GameKind, table: &str) -> Option<String> {
        match self.database().lists().into_iter().find(|list| list_table(list.id) == table) {
            Some(list) if list.is_deleted => Some(list.name + DELETED),
            Some(list) => Some(list.name),
            None => self.name_of_file_table(game, table),
        }
    }

    /// "week 3 (file)", and "week 3 (file 2)" for the next file of that name with other words.
    fn name_of_file_table(&self, game: GameKind, table: &str) -> Option<String> {
        let (name, _) = file_of_table(table)?;
        let is_namesake = |other: &&String| file_of_table(other).is_some_and(|it| it.0 == name);
        let tables = self.database().score_tables(game);
        Some(match tables.iter().take_while(|other| *other != table).filter(is_namesake).count() {
            0 => format!("{name} (file)"),
            earlier => format!("{name} (file {})", earlier + 1),
        })
    }
}
