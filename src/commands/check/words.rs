//! Checking a word list or a quiz.

use anyhow::{Result, bail};
use parlour_games::GameKind;
use parlour_play::lists::{Question, Report, Row, Unsuitable, Vetted, WordList};
use serde::Serialize;

use super::Args;
use crate::commands::Answer;
use crate::output::{say, say_json, tell};
use crate::own_words::{tell_language, tell_losses, tell_notes};

#[derive(Serialize)]
struct Checked<'a> {
    #[serde(flatten)]
    entries: Entries<'a>,
    /// Each word with its clue and meaning, as the file gives them.
    rows: Vec<&'a Row>,
    /// The encoding, where the text was not Unicode.
    encoding: Option<&'static str>,
    #[serde(flatten)]
    report: &'a Report,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Entries<'a> {
    Words(Vec<&'a str>),
    Questions(Vec<Question>),
}

pub(super) fn run(args: &Args) -> Result<Answer> {
    let reading = args.list_args.reading(&args.file, args.game)?;
    let encoding = reading.legacy_encoding.map(|encoding| encoding.name());
    let likely = if reading.is_quiz { GameKind::TimedHangman } else { GameKind::Hangman };
    let (game, name) = (args.game.unwrap_or(likely), args.file.to_string_lossy());
    let Vetted { list, report } =
        WordList::vet(&name, reading, args.list_args.spelling(), Some(game));
    if let Err(cause) = list.check_suits(game)
        && cause != Unsuitable::NothingToPlay(game)
    {
        tell_losses(&args.file, &report);
        bail!("{name}: {cause}");
    }

    let entries = match game {
        GameKind::TimedHangman => Entries::Questions(list.questions().collect()),
        _ => Entries::Words(list.playable(game).map(|row| row.word.as_str()).collect()),
    };
    if args.json {
        let rows = list.playable(game).collect();
        say_json(&Checked { entries, rows, encoding, report: &report })?;
    } else {
        match entries {
            _ if list.playable(game).next().is_none() => {}
            Entries::Words(words) => say(words.join("\n"))?,
            Entries::Questions(questions) => {
                say(questions.iter().map(described).collect::<Vec<_>>().join("\n\n"))?;
            }
        }
    }
    tell_notes(&args.file, &report);
    tell_losses(&args.file, &report);
    if !args.json {
        tell_language(&args.file, &list);
        let (file, lost) = (args.file.display(), report.left_out.len());
        tell(format_args!("{file}: {} for {game}, {lost} left out", list.size_for(game)));
    }
    Ok(report.left_out.is_empty().into())
}

fn described(Question { tip, absent, answer, seconds }: &Question) -> String {
    format!("{answer}\n  Tip: {tip}\n  Not in string: {absent}\n  Seconds: {seconds}")
}
