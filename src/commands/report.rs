//! `parlour report`: who has found and missed which words of a list.

use anyhow::{Result, ensure};
use parlour_games::PlayerName;
use parlour_play::class::link::WordResult;
use parlour_play::class::{ClassReport, PupilResults, WordSummary};
use serde_json::json;

use super::{Answer, packs};
use crate::data::{Data, tell_notices};
use crate::output::{columns, say, say_json};

const EXAMPLES: &str = "\
Examples:
  parlour report --pack \"Week 5\"
  parlour report --pack \"Week 5\" --grid > week-5.csv";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The word list
    #[arg(long, value_name = "NAME")]
    pack: String,
    /// Print a JSON array: player, word, played, wins, helped, guess
    #[arg(long, group = "form")]
    json: bool,
    /// Print CSV with a row for each player and word played: player, word, played, wins
    #[arg(long, group = "form")]
    csv: bool,
    /// Print CSV with a row for each pupil and a column for each word, the hardest first
    #[arg(long, group = "form")]
    grid: bool,
}

pub(crate) fn run(args: &Args, data: &Data) -> Result<Answer> {
    let mut host = data.open()?;
    let list = packs::kept(&host, &args.pack)?;
    let report = host.class_report(&list);
    ensure!(!tell_notices(&mut host), "the results could not be read");
    if args.json {
        let row = |(player, result): (&PlayerName, &WordResult)| {
            let WordResult { word, clue, played, wins, helped, guess } = result;
            let mut row = json!({
                "player": player, "word": word, "played": played, "wins": wins,
                "helped": helped, "guess": guess,
            });
            if let Some(clue) = clue {
                row["clue"] = json!(clue);
            }
            row
        };
        say_json(&report.rows().map(row).collect::<Vec<_>>())?;
    } else if args.csv {
        say(report.rows_csv().trim_end())?;
    } else if args.grid {
        say(report.grid_csv().trim_end())?;
    } else if report.rows().next().is_none() {
        say(format_args!("Nobody has played {} yet.", list.name))?;
    } else {
        say(format_args!("{}\n\n{}\n\n{}", list.name, words(&report), pupils(&report)))?;
    }
    Ok(Answer::Yes)
}

fn words(report: &ClassReport) -> String {
    let line = |WordSummary { word, tried_by, missed_by, guesses }: &WordSummary| {
        vec![word.clone(), format!("{missed_by} of {tried_by}"), guesses.join(", ")]
    };
    table(["Word", "Missed by", "Wrong guesses"], report.words.iter().map(line))
}

fn pupils(report: &ClassReport) -> String {
    let line = |pupil: &PupilResults| {
        let missed = pupil.results.iter().filter(|result| result.wins < result.played);
        let missed: Vec<_> = missed.map(WordResult::label).collect();
        let found = match pupil.score() {
            (0, _) => "nothing yet".to_owned(),
            (played, found) => format!("{found} of {played}"),
        };
        vec![pupil.name.to_string(), found, missed.join(", ")]
    };
    table(["Pupil", "Found", "Has missed"], report.pupils.iter().map(line))
}

fn table(header: [&str; 3], rows: impl Iterator<Item = Vec<String>>) -> String {
    let rows: Vec<_> = [header.map(str::to_owned).to_vec()].into_iter().chain(rows).collect();
    columns(&rows, header.len())
}
