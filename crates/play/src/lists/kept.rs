//! Word lists that are kept.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use parlour_formats::lists::printable;
use parlour_games::{GameKind, ListId};
use parlour_store::{Change, KeptList, list_name_key};

use super::{LIST_NAME_CHARS, ListSummary, MAX_ROWS, WordList, tidied};
use crate::{Host, grouped};

/// Why a list was not kept, worded for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum KeepError {
    /// Its name is empty.
    #[error("Give the word list a name.")]
    NoName,
    /// Its name has more than [`LIST_NAME_CHARS`] characters.
    #[error("A word list's name can have {LIST_NAME_CHARS} characters at most.")]
    LongName,
    /// Its name holds a control code.
    #[error("The name has a hidden symbol in it. Type it again.")]
    UnprintableName,
    /// Another list has its name.
    #[error("There is already a word list called {0}.")]
    NameTaken(String),
    /// It has no rows.
    #[error("There is nothing to keep yet.")]
    Empty,
    /// It has more than [`MAX_ROWS`].
    #[error("A word list can have {} words at most.", grouped(MAX_ROWS))]
    TooLong,
}

/// The lists that have been read, each with its digest: another copy of the program may edit one.
#[derive(Debug, Default)]
pub(crate) struct ListCache(RefCell<HashMap<ListId, (String, WordList)>>);

impl Host {
    /// The kept word lists, by name.
    pub fn word_lists(&self) -> Vec<ListSummary> {
        let mut lists = self.database().lists();
        lists.retain(|list| !list.is_deleted);
        lists
    }

    /// Their names.
    pub fn word_list_names(&self) -> Vec<String> {
        self.word_lists().into_iter().map(|list| list.name).collect()
    }

    /// A kept list, whatever the letter case of `name`.
    pub fn word_list(&self, name: &str) -> Option<WordList> {
        self.read_list(named(&self.word_lists(), name)?)
    }

    pub(crate) fn word_list_with(&self, id: ListId) -> Option<WordList> {
        self.read_list(self.word_lists().iter().find(|list| list.id == id)?)
    }

    /// The kept list that `game` means by a typed name.
    pub fn word_list_for(&self, game: GameKind, name: &str) -> Option<WordList> {
        self.read_list(named_for(&self.word_lists(), game, name)?)
    }

    pub(super) fn read_list(&self, summary: &ListSummary) -> Option<WordList> {
        let ListSummary { id, name, digest, .. } = summary.clone();
        let mut cache = self.lists.0.borrow_mut();
        if cache.get(&id).is_none_or(|(known, _)| *known != digest) {
            cache.insert(id, (digest, WordList::new(&name, self.database().list_content(id)?)));
        }
        Some(WordList { name, id: Some(id), ..cache.get(&id)?.1.clone() })
    }

    /// A name like `wanted` that a new list can have.
    pub fn free_list_name(&self, wanted: &str) -> String {
        const ROOM_FOR_NUMBER: usize = 6;
        let lists = self.word_lists();
        let wanted = tidied(&printable(wanted));
        let stem: String = wanted.chars().take(LIST_NAME_CHARS - ROOM_FOR_NUMBER).collect();
        let numbered = (2..).map(|number| format!("{} ({number})", stem.trim_end()));
        let whole = (wanted.chars().count() <= LIST_NAME_CHARS).then_some(wanted);
        let mut names = whole.into_iter().chain([stem.trim_end().to_owned()]).chain(numbered);
        names.find(|name| named(&lists, name).is_none()).unwrap_or_default()
    }

    /// Keeps `list` under a typed name, and returns it as it is kept. One that was kept before is
    /// replaced, and its scores stay with it.
    pub fn keep_word_list(&mut self, list: &WordList, typed: &str) -> Result<WordList, KeepError> {
        let name = tidied(typed);
        let namesake = named(&self.word_lists(), &name).cloned();
        if list.rows().is_empty() {
            return Err(KeepError::Empty);
        } else if list.rows().len() > MAX_ROWS {
            return Err(KeepError::TooLong);
        } else if name.is_empty() {
            return Err(KeepError::NoName);
        } else if printable(&name) != name {
            return Err(KeepError::UnprintableName);
        }
        match namesake {
            Some(other) if Some(other.id) != list.id => {
                return Err(KeepError::NameTaken(other.name));
            }
            None if name.chars().count() > LIST_NAME_CHARS => return Err(KeepError::LongName),
            _ => {}
        }
        let id = list.id.unwrap_or_else(|| ListId(self.new_id()));
        let change = KeptList { id, name: name.clone(), content: Arc::clone(&list.content) };
        // Another copy of the program may have taken the name just now.
        self.storage_mut()
            .apply(Change::KeepList(change))
            .map_err(|_| KeepError::NameTaken(name.clone()))?;
        let kept = WordList { name, id: Some(id), ..list.clone() };
        if let Some(summary) = self.word_lists().into_iter().find(|summary| summary.id == id) {
            self.lists.0.borrow_mut().insert(id, (summary.digest, kept.clone()));
        }
        Ok(kept)
    }

    /// Keeps a list that was read from a file, unless the same is kept already, so that a game can
    /// go on without the file. It replaces no other list.
    pub fn keep_word_list_once(&mut self, list: &WordList) -> Result<WordList, KeepError> {
        if list.is_kept() {
            return Ok(list.clone());
        }
        let digest = list.content.digest();
        match self.word_lists().into_iter().find(|kept| kept.digest == digest) {
            Some(same) => Ok(WordList { name: same.name, id: Some(same.id), ..list.clone() }),
            None => self.keep_word_list(list, &self.free_list_name(&list.name)),
        }
    }

    /// Deletes a list, and says whether there was one. Its score tables stay.
    pub fn remove_word_list(&mut self, name: &str) -> bool {
        let Some(id) = named(&self.word_lists(), name).map(|list| list.id) else { return false };
        self.lists.0.borrow_mut().remove(&id);
        self.keep(Change::RemoveList(id));
        true
    }
}

fn named<'a>(lists: &'a [ListSummary], name: &str) -> Option<&'a ListSummary> {
    let key = list_name_key(&tidied(name));
    lists.iter().find(|list| list_name_key(&tidied(&list.name)) == key)
}

/// Where format 1 had a pack of one name for each of several games, the others became "NAME (Game)".
pub(super) fn named_for<'a>(
    lists: &'a [ListSummary],
    game: GameKind,
    name: &str,
) -> Option<&'a ListSummary> {
    named(lists, &format!("{name} ({game})")).or_else(|| named(lists, name))
}
