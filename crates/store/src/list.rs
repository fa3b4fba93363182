//! A word list as it is kept.

use std::sync::Arc;

use parlour_formats::lists::Row;
use parlour_games::{ListId, Spelling};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A word list, for every game that it suits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptList {
    /// What its rounds and scores know it by.
    pub id: ListId,
    /// Unique whatever its letter case.
    pub name: String,
    /// What it holds.
    #[serde(serialize_with = "write_shared", deserialize_with = "read_shared")]
    pub content: Arc<ListContent>,
}

fn write_shared<S: Serializer>(content: &ListContent, to: S) -> Result<S::Ok, S::Error> {
    content.serialize(to)
}

fn read_shared<'de, D: Deserializer<'de>>(from: D) -> Result<Arc<ListContent>, D::Error> {
    ListContent::deserialize(from).map(Arc::new)
}

/// All of a word list but its name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListContent {
    /// Its words, with their clues and meanings.
    #[serde(serialize_with = "write_bare")]
    pub rows: Vec<Row>,
    /// Its language, and whether accents count.
    pub spelling: Spelling,
    /// The other words that Wordle takes as guesses, if it brings its own.
    pub guesses: Vec<String>,
    /// Why its rows cannot say that a word is none.
    pub gap: Option<Gap>,
}

/// Without the fields' names, which would be most of a long list's text.
fn write_bare<S: Serializer>(rows: &[Row], to: S) -> Result<S::Ok, S::Error> {
    to.collect_seq(rows.iter().map(|it| (&it.word, &it.clue, &it.meaning, &it.absent, it.seconds)))
}

/// How a list falls short of the words that its file stood for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Gap {
    /// The file is a spell-checker's, which has CAT and leaves CATS to its rules.
    StemsOnly,
    /// Most of the file's lines were left out.
    MostLeftOut,
}

/// What is known of a kept list without reading its rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListSummary {
    /// What its rounds and scores know it by.
    pub id: ListId,
    /// What it is called.
    pub name: String,
    /// How many rows it has.
    pub size: usize,
    /// Its language, and whether accents count.
    pub spelling: Spelling,
    /// It differs wherever the content does.
    pub digest: String,
    /// A deleted list has no rows, and only names its score tables.
    pub is_deleted: bool,
}

impl ListContent {
    /// A hash that is the same in every release and on every computer.
    pub fn digest(&self) -> String {
        let Spelling { language, accents_count } = self.spelling;
        let mut hash = Fnv::default();
        let language = language.map(|language| language.to_string());
        let all = (&self.rows, language, accents_count, &self.guesses, self.gap);
        serde_json::to_writer(&mut hash, &all).expect("hashing cannot fail");
        format!("{:032x}", hash.0)
    }

    /// A short hash of its words alone, in any order.
    pub fn words_digest(&self) -> u32 {
        let hash = |row: &Row| (id_from(&row.word).0 % u128::from(u32::MAX)) as u32;
        self.rows.iter().map(hash).fold(0, u32::wrapping_add)
    }
}

/// An id that follows from `text`, so that doing the same thing twice makes no second list.
pub(crate) fn id_from(text: &str) -> ListId {
    let mut hash = Fnv::default();
    hash.add(text.as_bytes());
    ListId(hash.0)
}

/// 128-bit FNV-1a. The standard hasher may change between releases.
struct Fnv(u128);

impl Default for Fnv {
    fn default() -> Self {
        Self(0x6c62_272e_07bb_0142_62b8_2175_6295_c58d)
    }
}

impl Fnv {
    const PRIME: u128 = (1 << 88) + 0x13b;

    fn add(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u128::from(byte)).wrapping_mul(Self::PRIME);
        }
    }
}

impl std::io::Write for Fnv {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        self.add(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

/// The most characters in a list's name.
pub const LIST_NAME_CHARS: usize = 40;

/// What two names of one list have in common.
pub fn list_name_key(name: &str) -> String {
    name.trim().to_lowercase()
}

/// The score table of a kept list.
pub fn list_table(id: ListId) -> String {
    format!("list:{id}")
}

/// The score table of a list that is played from its file, by its name and its
/// [`words_digest`](ListContent::words_digest).
pub fn file_table(name: &str, words_digest: u32) -> String {
    format!("file:{words_digest:08x}:{}", list_name_key(name))
}

/// The score table of a pack or a file in format 1, which knew both only by name.
pub fn pack_table(name: &str) -> String {
    format!("pack:{}", list_name_key(name))
}

/// The name in a table of either kind, with the digest if it has one.
pub fn file_of_table(table: &str) -> Option<(&str, Option<&str>)> {
    match table.split_once(':')? {
        ("pack", name) => Some((name, None)),
        ("file", rest) => rest.split_once(':').map(|(digest, name)| (name, Some(digest))),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bare_rows_read_back_the_same() {
        let text = |text: &str| Some(text.to_owned());
        let (clue, meaning, absent) = (text("It purrs"), text("a pet"), text("BD"));
        let full = Row { word: "cat".into(), clue, meaning, absent, seconds: Some(9) };
        let content = ListContent { rows: vec![full, Row::default()], ..ListContent::default() };
        let json = serde_json::to_string(&content).unwrap();
        assert_eq!(serde_json::from_str::<ListContent>(&json).unwrap(), content);
    }
}
