//! `parlour scores`.

mod print;

use std::path::Path;

use anyhow::{Result, bail};
use parlour_games::GameKind;
use parlour_games::connect_four::{Level, table_key};
use parlour_play::hangman::Difficulty;
use parlour_play::{Host, wordle};
use parlour_store::pack_table;

use super::{Answer, difficulty_parser, game_parser};
use crate::data::{Data, tell_notices};
use crate::output::{say, say_json, tell};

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
    /// Word games: the table for this word list, by its name or its file
    #[arg(long, group = "table", value_name = "NAME")]
    pack: Option<String>,
    /// Wordle: the table for words of this length
    #[arg(long, group = "table", value_parser = clap::value_parser!(u8).range(4..=8))]
    length: Option<u8>,
    /// Timed Hangman: the table for built-in words of this difficulty
    #[arg(long, group = "table", value_parser = difficulty_parser())]
    difficulty: Option<Difficulty>,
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
    if let Some(cause) = host.storage().not_saving() {
        tell(format_args!("{cause}. The table shows what could be read."));
    }
    if args.json {
        say_json(&print::json(&table))?;
    } else if args.csv {
        say(print::csv(&table)?.trim_end())?;
    } else {
        say(print::text(&title(args), &table))?;
        if host.score_tables(args.game).iter().any(|other| *other != name) {
            let options = match args.game {
                GameKind::ConnectFour => "--level",
                GameKind::Wordle => "--pack or --length",
                GameKind::TimedHangman => "--pack or --difficulty",
                _ => "--pack",
            };
            tell(format_args!("This game has other tables too, which {options} chooses."));
        }
    }
    Ok(Answer::Yes)
}

fn table_name(args: &Args, host: &Host) -> Result<String> {
    use GameKind::{ConnectFour, Hangman, TimedHangman, Wordle};
    match (args.game, args.difficulty) {
        (TimedHangman, Some(level)) => return Ok(level.key().to_owned()),
        (game, Some(_)) => bail!("{game} has no table for each difficulty"),
        (_, None) => {}
    }
    Ok(match (args.game, &args.level, &args.pack, args.length) {
        (_, None, None, None) => String::new(),
        (ConnectFour, Some(level), ..) => table_key(Some(*level)).to_owned(),
        (Wordle, .., Some(length)) => wordle::score_table_for(length.into()),
        (game @ (TimedHangman | Hangman | Wordle), _, Some(pack), _) => {
            list_table(host, game, pack)
        }
        (game, Some(_), ..) => bail!("{game} has no table for each level"),
        (game, _, Some(_), _) => bail!("{game} has no table for each word list"),
        (game, ..) => bail!("{game} has no table for each length"),
    })
}

/// The table of the list or file called `name`. Any others of that name are told of.
fn list_table(host: &Host, game: GameKind, name: &str) -> String {
    let stem = Path::new(name).file_stem().and_then(|stem| stem.to_str()).filter(|&it| it != name);
    let named = [name].into_iter().chain(stem).flat_map(|name| host.list_tables(game, name));
    let (ranked, named) = (host.score_tables(game), named.collect::<Vec<_>>());
    let first = named.first().cloned().unwrap_or_else(|| pack_table(name));
    if !ranked.contains(&first) {
        tell(format_args!("No round of {game} has been ranked with a word list called {name:?}."));
    }
    let others = named.iter().skip(1).filter(|it| ranked.contains(it));
    for other in others.filter_map(|table| host.name_of_table(table)) {
        tell(format_args!("Other words have had that name too: see --pack {other:?}."));
    }
    first
}

fn title(args: &Args) -> String {
    match (args.game, args.level) {
        (game, Some(level)) => format!("{game} against {level}"),
        (game @ GameKind::ConnectFour, None) => format!("{game} for two players"),
        (game, None) => game.to_string(),
    }
}
