//! Players' word lists: checked once, kept once, and played in every game that they suit.

mod clue;
mod english;
mod fit;
mod kept;
mod merge;
mod question;
mod score_tables;
mod script;
mod setups;
mod source;
#[cfg(test)]
mod tests;
mod vet;

use std::sync::{Arc, OnceLock};

use parlour_formats::lists::{ListTable, export};
pub use parlour_formats::lists::{MAX_CHARS, MAX_ROWS, Remark, Report, Row};
use parlour_games::{Alphabet, ListId, Spelling};
use parlour_store::ListContent;
pub use parlour_store::{LIST_NAME_CHARS, ListSummary, list_table};
use unicode_normalization::UnicodeNormalization;

pub(crate) use self::clue::blanked;
use self::english::alphabet_for;
pub(crate) use self::english::alphabet_for_code;
pub use self::fit::{Unsuitable, WORD_GAMES};
pub use self::kept::KeepError;
pub(crate) use self::kept::ListCache;
pub use self::question::Question;
pub(crate) use self::script::alphabet_name;
pub(crate) use self::setups::chosen_alphabet;
pub use self::setups::chosen_secret;
pub use self::source::{EDITABLE_BYTES, Excerpt, Opened, Source, Unread};
pub use self::vet::{Vetted, fault_in_row};
use crate::count::counted;

/// Words with their clues and meanings, and the letters that they are played with. A clone shares
/// them.
#[derive(Clone, Debug)]
pub struct WordList {
    /// What it is called. A file's list has the file's name, less its ending.
    pub name: String,
    /// None until it is kept.
    id: Option<ListId>,
    content: Arc<ListContent>,
    derived: Arc<Derived>,
}

/// What follows from a list's content. Each part is worked out when a game first needs it.
#[derive(Debug, Default)]
struct Derived {
    alphabet: OnceLock<Alphabet>,
    words_digest: OnceLock<u32>,
    wordle_count: OnceLock<usize>,
    scrabble_count: OnceLock<usize>,
    for_wordle: OnceLock<fit::WordleWords>,
    for_scrabble: OnceLock<Arc<[String]>>,
}

impl WordList {
    fn new(name: &str, content: ListContent) -> Self {
        let (name, content) = (name.to_owned(), Arc::new(content));
        Self { name, id: None, content, derived: Arc::default() }
    }

    /// A list of bare words.
    pub fn of_words<'a>(
        name: &str,
        words: impl IntoIterator<Item = &'a str>,
        spelling: Spelling,
    ) -> Self {
        let rows = words.into_iter().map(|word| Row { word: tidied(word), ..Row::default() });
        Self::new(name, ListContent { rows: rows.collect(), spelling, ..ListContent::default() })
    }

    /// Its rows, in order.
    pub fn rows(&self) -> &[Row] {
        &self.content.rows
    }

    /// Each row's word, as it was written.
    pub fn words(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        self.rows().iter().map(|row| row.word.as_str())
    }

    /// Its language, and whether accents count.
    pub fn spelling(&self) -> Spelling {
        self.content.spelling
    }

    /// The other words that Wordle takes as guesses, if it brings any.
    pub fn guesses(&self) -> &[String] {
        &self.content.guesses
    }

    /// The letters that all of its words are played with.
    pub fn alphabet(&self) -> &Alphabet {
        let guesses = self.guesses().iter().map(String::as_str);
        self.derived.alphabet.get_or_init(|| alphabet_for(self.spelling(), self.words(), guesses))
    }

    /// Whether it has no language, and is played as English because most of its words are.
    pub fn is_taken_for_english(&self) -> bool {
        self.spelling().language.is_none()
            && !self.rows().is_empty()
            && self.alphabet().is_english()
    }

    fn words_digest(&self) -> u32 {
        *self.derived.words_digest.get_or_init(|| self.content.words_digest())
    }

    /// Whether it came from the store, and keeping it again replaces what is there.
    pub fn is_kept(&self) -> bool {
        self.id.is_some()
    }

    /// The code of the language to say its words in, if that is known.
    pub fn spoken_language(&self) -> Option<String> {
        let english = || self.alphabet().is_english().then(|| "en".to_owned());
        self.spelling().language.map(|language| language.to_string()).or_else(english)
    }

    pub(crate) fn id(&self) -> Option<ListId> {
        self.id
    }

    /// The same list, to be kept under the id that it has elsewhere.
    pub(crate) fn with_id(self, id: ListId) -> Self {
        Self { id: Some(id), ..self }
    }

    /// Its size, for people: "1 word", "1,200 words".
    pub fn size(&self) -> String {
        counted(self.rows().len(), "word")
    }

    /// The same list with other content. [`fault_in_row`] must have found nothing in `rows`.
    pub fn edited(&self, rows: Vec<Row>, spelling: Spelling, guesses: Vec<String>) -> Self {
        let content = ListContent { rows, spelling, guesses, gap: self.content.gap };
        Self { id: self.id, ..Self::new(&self.name, content) }
    }

    /// The list to deal from when only words with a number of letters that `fits` are wanted. It is
    /// all of it where none has. It has the same keys and scores, and is not for keeping.
    pub fn of_length(&self, fits: impl Fn(usize) -> bool) -> Self {
        let rows = self.rows().iter().filter(|row| fits(self.alphabet().letters(&row.word).len()));
        let rows: Vec<Row> = rows.cloned().collect();
        if rows.is_empty() {
            return self.clone();
        }
        let narrowed = self.edited(rows, self.spelling(), self.guesses().to_vec());
        narrowed.derived.alphabet.get_or_init(|| self.alphabet().clone());
        narrowed.derived.words_digest.get_or_init(|| self.words_digest());
        narrowed
    }

    /// This list as a new version of `kept`, which keeping it then replaces. It takes over the
    /// allowed guesses.
    pub fn in_place_of(&self, kept: &Self) -> Self {
        let list = match kept.guesses() {
            [] => self.clone(),
            guesses => self.edited(self.rows().to_vec(), self.spelling(), guesses.to_vec()),
        };
        Self { id: kept.id, ..list }
    }

    /// Its rows as CSV with a header.
    pub fn csv(&self) -> String {
        export::csv(self.rows())
    }

    /// Its rows as a file called `name`: CSV for a spreadsheet, or under another ending plain
    /// lines, where those read back the same.
    pub fn export(&self, name: &str) -> Vec<u8> {
        if name.to_lowercase().ends_with(".csv") {
            return export::for_spreadsheet(&self.csv());
        }
        let lines: String = self.words().flat_map(|word| [word, "\n"]).collect();
        let file = parlour_formats::File::new(name, lines.as_str());
        let read = ListTable::open_text(&file, &Default::default()).and_then(|table| table.read());
        let is_same = read.is_ok_and(|read| read.entries.iter().map(|it| &it.row).eq(self.rows()));
        if is_same { lines } else { self.csv() }.into_bytes()
    }
}

/// Typed text with single spaces and composed accents.
pub fn tidied(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}

impl PartialEq for WordList {
    fn eq(&self, other: &Self) -> bool {
        (&self.name, self.id, &self.content) == (&other.name, other.id, &other.content)
    }
}

impl Eq for WordList {}
