//! Checking a word list or a quiz.

use anyhow::Result;
use parlour_games::GameKind;
use parlour_host::packs::{Document, Pack, Question, Report, Vetted};
use serde::Serialize;

use super::Args;
use crate::commands::Answer;
use crate::output::{say, say_json, tell};
use crate::own_words::{tell_losses, tell_notes};

#[derive(Serialize)]
struct Checked<'a> {
    #[serde(flatten)]
    entries: Entries<'a>,
    #[serde(flatten)]
    report: &'a Report,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Entries<'a> {
    Words(&'a [String]),
    Questions(&'a [Question]),
}

pub(super) fn run(args: &Args) -> Result<Answer> {
    let document = Document::open(&args.file)?;
    let likely = if document.is_quiz() { GameKind::TimedHangman } else { GameKind::Hangman };
    let Vetted { pack, report } = Pack::vet(args.game.unwrap_or(likely), &document)?;
    drop(document);

    let entries = match pack.game {
        GameKind::TimedHangman => Entries::Questions(pack.questions()),
        _ => Entries::Words(pack.words()),
    };
    if args.json {
        say_json(&Checked { entries, report: &report })?;
    } else {
        match entries {
            _ if pack.is_empty() => {}
            Entries::Words(words) => say(words.join("\n"))?,
            Entries::Questions(questions) => {
                say(questions.iter().map(described).collect::<Vec<_>>().join("\n\n"))?;
            }
        }
    }
    tell_notes(&args.file, &report);
    tell_losses(&args.file, &report);
    if !args.json {
        let (file, lost) = (args.file.display(), report.left_out.len());
        tell(format_args!("{file}: {} for {}, {lost} left out", pack.size(), pack.game));
    }
    Ok(report.left_out.is_empty().into())
}

fn described(Question { tip, absent, answer, seconds }: &Question) -> String {
    format!("{answer}\n  Tip: {tip}\n  Not in string: {absent}\n  Seconds: {seconds}")
}
