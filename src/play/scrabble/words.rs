//! Cutting a line into words, where quotes keep a name with spaces whole.

use anyhow::{Context, Result};

/// A quote opens only at the start of a word and closes only at the end of one, so O'Neill needs
/// no escaping.
pub(super) fn split(mut text: &str) -> Result<Vec<&str>> {
    let mut words = Vec::new();
    loop {
        text = text.trim_start();
        let (word, rest) = match text.chars().next() {
            None => return Ok(words),
            Some(quote @ ('"' | '\'')) => {
                let inside = &text[1..];
                let mut ends = inside.match_indices(quote).map(|(at, _)| at);
                let end =
                    ends.find(|at| inside[at + 1..].chars().next().is_none_or(char::is_whitespace));
                let end = end.context("A quoted name has no closing quote.")?;
                (&inside[..end], &inside[end + 1..])
            }
            Some(_) => text.split_once(char::is_whitespace).unwrap_or((text, "")),
        };
        words.push(word);
        text = rest;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_keep_a_name_whole() {
        let words = split(r#" "North Pole"  cat by"#).unwrap();
        assert_eq!(words, ["North Pole", "cat", "by"]);
        assert_eq!(split("'Nor'east Wind' O'East").unwrap(), ["Nor'east Wind", "O'East"]);
        assert!(split("\"North Pole").is_err());
    }
}
