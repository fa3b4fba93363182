//! Works out the absent letters and the time of every built-in question.

use std::fs;
use std::path::Path;

use anyhow::{Result, bail};
use parlour_games::hangman::{Phrase, absent_letters, seconds_for};
use parlour_words::export::quiz_csv;
use parlour_words::packs::Topic;
use parlour_words::reading::{Document, Question};

pub(crate) fn run() -> Result<()> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates/words/packs/quiz");
    for topic in Topic::ALL {
        let path = folder.join(topic.key()).with_extension("csv");
        let quiz = Document::open(&path)?.quiz()?;
        if let Some(remark) = quiz.report.left_out.iter().chain(&quiz.report.notes).next() {
            bail!("{}:{}: \"{}\": {}", path.display(), remark.line, remark.text, remark.reason);
        }
        let questions = quiz.entries.into_iter().map(|entry| filled(entry.value));
        let questions = questions.collect::<Result<Vec<_>>>()?;
        println!("{}: {} questions", topic.title(), questions.len());
        fs::write(&path, quiz_csv(questions))?;
    }
    Ok(())
}

fn filled(question: Question) -> Result<Question> {
    let answer: Phrase = question.answer.parse()?;
    let (absent, seconds) = (absent_letters(&answer, &[]).to_string(), Some(seconds_for(&answer)));
    Ok(Question { absent, seconds, ..question })
}
