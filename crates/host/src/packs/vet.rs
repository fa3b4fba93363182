//! Leaving out what a game could not draw or a player could not win.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use parlour_games::{Letter, Word, wordle};
use parlour_words::reading::{Entry, Question as Written, Reading, Report};

use super::Question;
use super::script::{mixed_alphabets, undrawable};

/// From the shortest word that scores to the width of the board.
const SCRABBLE_LENGTHS: RangeInclusive<usize> = 2..=15;

pub(super) fn for_hangman(reading: Reading<String>) -> (Vec<String>, Report) {
    let Reading { entries, mut report } = reading;
    let playable = entries.into_iter().filter(|Entry { line, value }| {
        can_be_hidden(value).map_err(|reason| report.leave_out(*line, value, reason)).is_ok()
    });
    (playable.map(|entry| entry.value).collect(), report)
}

pub(super) fn for_wordle(reading: Reading<String>) -> (Vec<String>, Report) {
    single_words(reading, "Wordle", wordle::LENGTHS)
}

pub(super) fn for_scrabble(reading: Reading<String>) -> (Vec<String>, Report) {
    single_words(reading, "Scrabble", SCRABBLE_LENGTHS)
}

pub(super) fn questions(reading: Reading<Written>) -> (Vec<Question>, Report) {
    let Reading { entries, mut report } = reading;
    let mut questions = Vec::with_capacity(entries.len());
    for Entry { line, value: written } in entries {
        let text = written.answer.clone();
        let completed = can_be_hidden(&text)
            .map_err(|reason| format!("the answer {reason}"))
            .and_then(|()| can_be_drawn(&written.tip).map_err(|reason| format!("the tip {reason}")))
            .and_then(|()| Question::complete(written).map_err(|error| error.to_string()));
        match completed {
            Ok((question, present)) => {
                for letter in present {
                    let reason =
                        format!("is in the answer \"{text:.40}\"; another is shown instead");
                    report.leave_out(line, &format!("absent letter {letter}"), reason);
                }
                questions.push(question);
            }
            Err(reason) => report.leave_out(line, &text, reason),
        }
    }
    (questions, report)
}

fn single_words(
    reading: Reading<String>,
    game: &str,
    lengths: RangeInclusive<usize>,
) -> (Vec<String>, Report) {
    let Reading { entries, mut report } = reading;
    let mut words = Vec::with_capacity(entries.len());
    let mut lines = HashMap::new();
    for Entry { line, value } in entries {
        let word = can_be_hidden(&value).and_then(|()| match value.parse::<Word>() {
            Ok(word) if lengths.contains(&word.len()) => Ok(word),
            Ok(word) => {
                let (length, least, most) = (word.len(), lengths.start(), lengths.end());
                let letters = if length == 1 { "letter" } else { "letters" };
                Err(format!("has {length} {letters}, and {game} takes {least} to {most}"))
            }
            Err(_) => Err(format!("is not a single word of letters alone, which {game} needs")),
        });
        match word {
            Err(reason) => report.leave_out(line, &value, reason),
            Ok(word) => match lines.insert(word, line) {
                Some(earlier) => {
                    report.note(line, &value, format!("has the same letters as line {earlier}"));
                }
                None => words.push(value),
            },
        }
    }
    (words, report)
}

fn can_be_drawn(text: &str) -> Result<(), String> {
    match undrawable(text) {
        Some(c) => Err(format!(
            "holds a character that cannot be drawn (U+{:04X}); Latin, Greek and Cyrillic letters can",
            u32::from(c)
        )),
        None => Ok(()),
    }
}

fn can_be_hidden(text: &str) -> Result<(), String> {
    can_be_drawn(text)?;
    if !text.chars().any(|c| Letter::new(c).is_some()) {
        Err("has no letters".into())
    } else if text.contains('_') {
        Err("holds an underscore, which would look like an empty box".into())
    } else if let Some((one, other)) = mixed_alphabets(text) {
        Err(format!("mixes {one} and {other} letters in one word; type it again"))
    } else {
        Ok(())
    }
}
