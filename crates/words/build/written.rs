//! Reads the definitions and forms that were written for Parlour.

use std::collections::BTreeSet;

use anyhow::{Result, bail, ensure};

use crate::entry::{Entry, Form};
use crate::grammar::{PartOfSpeech, Relation};
use crate::word_list::WordList;

const FILES: [(&str, &str); 5] = [
    ("function-words.txt", include_str!("../data/dictionary/function-words.txt")),
    ("two-letter-words.txt", include_str!("../data/dictionary/two-letter-words.txt")),
    ("scrabble-words.txt", include_str!("../data/dictionary/scrabble-words.txt")),
    ("other-words.txt", include_str!("../data/dictionary/other-words.txt")),
    ("forms.txt", include_str!("../data/dictionary/forms.txt")),
];
/// Above any weight that WordNet gives.
const FIRST: u32 = 100_000_000;
const REGULAR: [Relation; 3] = [Relation::Plural, Relation::PastTense, Relation::Comparative];

#[derive(Default)]
pub(crate) struct Written {
    pub(crate) entries: Vec<Entry>,
    pub(crate) forms: Vec<Form>,
    /// The words to which no other source adds.
    pub(crate) complete: BTreeSet<&'static str>,
}

/// A line is `word | type | definition` or `word | relation | base`. A word's lines are all that
/// is said of it, unless it is written `word+`.
pub(crate) fn read(words: &WordList) -> Result<Written> {
    let mut written = Written::default();
    for (file, text) in FILES {
        for (number, line) in (1..).zip(text.lines()) {
            if !line.is_empty() && !line.starts_with('#') {
                written.add(line, words).map_err(|why| why.context(format!("{file}:{number}")))?;
            }
        }
    }
    for &word in &written.complete {
        let own_base = |relation| Form { word: word.into(), relation, base: word.into() };
        written.forms.extend(REGULAR.map(own_base));
    }
    Ok(written)
}

impl Written {
    fn add(&mut self, line: &'static str, words: &WordList) -> Result<()> {
        let [head, label, text] = line.split(" | ").collect::<Vec<_>>()[..] else {
            bail!("a line needs three parts, with ` | ` between them");
        };
        let word = head.trim_end_matches('+');
        ensure!(words.contains(word), "{word} does not count; list it in added.txt");
        if word == head {
            self.complete.insert(word);
        }
        if let Some(kind) = PartOfSpeech::named(label) {
            // Each line weighs less than the last, which keeps a word's senses as they are written.
            let weight = FIRST - self.entries.len() as u32;
            self.entries.push(Entry { word: word.into(), kind, definition: text.into(), weight });
        } else if let Some(relation) = Relation::named(label) {
            ensure!(words.contains(text), "{text} does not count; list it in added.txt");
            self.forms.push(Form { word: word.into(), relation, base: text.into() });
        } else {
            bail!("{label} is neither a type nor a form");
        }
        Ok(())
    }
}
