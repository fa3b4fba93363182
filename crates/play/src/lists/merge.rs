//! Making one list of several.

use std::collections::HashMap;

use parlour_games::Spelling;
use parlour_store::ListContent;

use super::{Row, WordList};

impl WordList {
    /// A new list with the rows of all of `lists`. It has their language if they agree on one.
    ///
    /// Rows become one only where they are spelled alike and say nothing different, so German
    /// "Essen, food" and "essen, to eat" both stay.
    pub fn merged(lists: &[Self]) -> Self {
        let mut merged = ListContent::default();
        let mut places: HashMap<String, Vec<usize>> = HashMap::new();
        for row in lists.iter().flat_map(Self::rows) {
            let alike = places.entry(row.word.to_lowercase()).or_default();
            match alike.iter().find_map(|&place| Some((place, joined(&merged.rows[place], row)?))) {
                Some((place, row)) => merged.rows[place] = row,
                None => {
                    alike.push(merged.rows.len());
                    merged.rows.push(row.clone());
                }
            }
        }
        let mut languages = lists.iter().filter_map(|list| list.spelling().language);
        merged.spelling = Spelling {
            language: languages.next().filter(|&first| languages.all(|other| other == first)),
            accents_count: lists.iter().any(|list| list.spelling().accents_count),
        };
        merged.guesses = lists.iter().flat_map(Self::guesses).cloned().collect();
        merged.guesses.sort_unstable();
        merged.guesses.dedup();
        merged.gap = lists.iter().find_map(|list| list.content.gap);
        Self::new("", merged)
    }
}

/// Two rows with one word as one row, unless they differ in something that both give.
fn joined(a: &Row, b: &Row) -> Option<Row> {
    fn either<T: Clone + PartialEq>(a: &Option<T>, b: &Option<T>) -> Option<Option<T>> {
        (a.is_none() || b.is_none() || a == b).then(|| a.clone().or_else(|| b.clone()))
    }
    Some(Row {
        word: a.word.clone(),
        clue: either(&a.clue, &b.clue)?,
        meaning: either(&a.meaning, &b.meaning)?,
        absent: a.absent.clone().or_else(|| b.absent.clone()),
        seconds: a.seconds.or(b.seconds),
    })
}
