//! `parlour scores`.

use std::path::Path;

use anyhow::{Result, bail};
use parlour_games::GameKind;
use parlour_games::connect_four::{Level, table_key};
use parlour_games::ranking::{Cell, Row, ScoreTable};
use parlour_host::{Host, pack_table, wordle};
use serde_json::{Map, Value};

use super::{Answer, game_parser};
use crate::data::{Data, tell_notices};
use crate::output::{columns, say, say_json, tell};

const EXAMPLES: &str = "\
Examples:
  parlour scores wordle
  parlour scores connect-four --level hard --json
  parlour scores hangman --pack \"Week 12\" --csv > class.csv";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The game
    #[arg(value_parser = game_parser(), ignore_case = true)]
    game: GameKind,
    /// Connect Four: the table for this level of the computer, not the one for two players
    #[arg(long, group = "table")]
    level: Option<Level>,
    /// Word games: the table for this own pack, by its name or its file
    #[arg(long, group = "table", value_name = "NAME")]
    pack: Option<String>,
    /// Wordle: the table for words of this length
    #[arg(long, group = "table", value_parser = clap::value_parser!(u8).range(4..=8))]
    length: Option<u8>,
    /// Print a JSON array, best first
    #[arg(long, conflicts_with = "csv")]
    json: bool,
    /// Print CSV with a header
    #[arg(long)]
    csv: bool,
}

pub(crate) fn run(args: &Args, data: &Data) -> Result<Answer> {
    let mut host = data.open()?;
    let name = table_name(args, &host)?;
    let table = host.score_table(args.game, &name);
    if tell_notices(&mut host) {
        bail!("the score table could not be read");
    }
    if let Some(cause) = host.not_saving() {
        tell(format_args!("{cause}. The table shows what could be read."));
    }
    if args.json {
        say_json(
            &places(&table).map(|(place, row)| object(&table, place, row)).collect::<Vec<_>>(),
        )?;
    } else if args.csv {
        say(csv(&table)?.trim_end())?;
    } else {
        say(text(&title(args), &table))?;
        if host.score_tables(args.game).iter().any(|other| *other != name) {
            let options = match args.game {
                GameKind::ConnectFour => "--level",
                GameKind::Wordle => "--pack or --length",
                _ => "--pack",
            };
            tell(format_args!("This game has other tables too, which {options} chooses."));
        }
    }
    Ok(Answer::Yes)
}

fn table_name(args: &Args, host: &Host) -> Result<String> {
    use GameKind::{ConnectFour, Hangman, TimedHangman, Wordle};
    Ok(match (args.game, &args.level, &args.pack, args.length) {
        (_, None, None, None) => String::new(),
        (ConnectFour, Some(level), ..) => table_key(Some(*level)).to_owned(),
        (Wordle, .., Some(length)) => wordle::score_table_for(length.into()),
        (game @ (TimedHangman | Hangman | Wordle), _, Some(pack), _) => {
            // A pack that `play --words` read is named after its file.
            let stem = Path::new(pack).file_stem().and_then(|stem| stem.to_str());
            let mut names = [pack.as_str()].into_iter().chain(stem).map(pack_table);
            names.find(|name| host.score_tables(game).contains(name)).unwrap_or_else(|| {
                tell(format_args!(
                    "No round of {game} has been ranked with a pack called {pack:?}."
                ));
                pack_table(pack)
            })
        }
        (game, Some(_), ..) => bail!("{game} has no table for each level"),
        (game, _, Some(_), _) => bail!("{game} has no table for each pack"),
        (game, ..) => bail!("{game} has no table for each length"),
    })
}

fn places(table: &ScoreTable) -> impl Iterator<Item = (usize, &Row)> {
    (1..).zip(&table.rows)
}

fn number(cell: Cell) -> Value {
    match cell {
        Cell::Blank => Value::Null,
        Cell::Count(count) => count.into(),
        Cell::Mean(mean) => mean.into(),
        Cell::Time(time) => (time.as_millis() as f64 / 1000.0).into(),
    }
}

/// A row's fields, in the order of the CSV columns.
fn fields<'a>(table: &'a ScoreTable, place: usize, row: &'a Row) -> Vec<(&'a str, Value)> {
    let figures =
        table.columns.iter().zip(&row.cells).map(|(column, &cell)| (column.key, number(cell)));
    let mut fields = vec![("rank", place.into()), ("player", row.name.as_str().into())];
    fields.extend(figures);
    fields.push(("target", row.player.is_none().into()));
    fields
}

fn object(table: &ScoreTable, place: usize, row: &Row) -> Map<String, Value> {
    fields(table, place, row).into_iter().map(|(key, value)| (key.to_owned(), value)).collect()
}

fn csv(table: &ScoreTable) -> Result<String> {
    let mut out = csv::Writer::from_writer(Vec::new());
    let figures = table.columns.iter().map(|column| column.key);
    out.write_record(["rank", "player"].into_iter().chain(figures).chain(["target"]))?;
    for (place, row) in places(table) {
        out.write_record(fields(table, place, row).into_iter().map(|(_, value)| match value {
            Value::Null => String::new(),
            // A spreadsheet would run a name that starts like this as a formula.
            Value::String(name) if name.starts_with(['=', '+', '-', '@']) => format!("'{name}"),
            Value::String(name) => name,
            figure => figure.to_string(),
        }))?;
    }
    Ok(String::from_utf8(out.into_inner()?)?)
}

fn title(args: &Args) -> String {
    match (args.game, args.level) {
        (game, Some(level)) => format!("{game} against {level}"),
        (game @ GameKind::ConnectFour, None) => format!("{game} for two players"),
        (game, None) => game.to_string(),
    }
}

fn text(title: &str, table: &ScoreTable) -> String {
    if table.rows.is_empty() {
        return format!("{title}. {}\n\nNobody is here yet. The first place is open.", table.rule);
    }
    let titles = table.columns.iter().map(|column| column.title);
    let mut lines = vec![["", "Player"].into_iter().chain(titles).map(str::to_owned).collect()];
    lines.extend(places(table).map(|(place, row)| {
        let cells = row.cells.iter().map(Cell::to_string);
        [format!("{place:>2}"), row.name.clone()].into_iter().chain(cells).collect()
    }));
    format!("{title}. {}\n\n{}", table.rule, columns(&lines, 2))
}
