//! Works out the absent letters and the time of every built-in question.

use std::fs;

use anyhow::{Result, bail};
use parlour_formats::File;
use parlour_formats::lists::{self, Choices, Row, export};
use parlour_games::hangman::{Secret, absent_letters, seconds_for};
use parlour_words::packs::Topic;

pub(crate) fn run() -> Result<()> {
    let folder = crate::root().join("crates/words/packs/quiz");
    for topic in Topic::ALL {
        let path = folder.join(topic.key()).with_extension("csv");
        let quiz = lists::read(&File::new(topic.key(), fs::read(&path)?), &Choices::default())?;
        if let Some(remark) = quiz.report.left_out.iter().chain(&quiz.report.notes).next() {
            bail!("{}:{}: \"{}\": {}", path.display(), remark.line, remark.text, remark.reason);
        }
        let questions = quiz.entries.into_iter().map(|entry| filled(entry.row));
        let questions = questions.collect::<Result<Vec<_>>>()?;
        println!("{}: {} questions", topic.title(), questions.len());
        fs::write(&path, export::csv(&questions))?;
    }
    Ok(())
}

fn filled(question: Row) -> Result<Row> {
    let answer: Secret = question.word.parse()?;
    let (absent, seconds) = (absent_letters(&answer, &[]).to_string(), Some(seconds_for(&answer)));
    Ok(Row { absent: Some(absent), seconds, ..question })
}
