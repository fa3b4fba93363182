//! `parlour scores`.

mod print;

use std::path::Path;

use anyhow::{Result, bail};
use parlour_games::connect_four::{Level, table_key};
use parlour_games::wordle::USUAL_LENGTH;
use parlour_games::{GameKind, scrabble};
use parlour_play::hangman::Difficulty;
use parlour_play::scrabble::wins_table;
use parlour_play::{Host, wordle};
use parlour_store::pack_table;

use super::{Answer, difficulty_parser, game_parser};
use crate::data::{Data, tell_notices};
use crate::output::{say, say_json, tell};
use crate::play::wordle::VariantArgs;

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
    /// Connect Four and Scrabble: the table for this level of the computer, not the one for people
    #[arg(long, group = "table")]
    level: Option<String>,
    /// Scrabble: each person's wins, in place of the top totals
    #[arg(long)]
    wins: bool,
    /// Word games: the table for this word list, by its name or its file
    #[arg(long, group = "table", value_name = "NAME")]
    pack: Option<String>,
    /// Wordle: the table for words of this length
    #[arg(long, group = "table", value_parser = clap::value_parser!(u8).range(4..=8))]
    length: Option<u8>,
    /// Wordle: the streaks and results at the daily word
    #[arg(long, group = "table", conflicts_with = "variant")]
    daily: bool,
    /// Timed Hangman: the table for built-in words of this difficulty
    #[arg(long, group = "table", value_parser = difficulty_parser())]
    difficulty: Option<Difficulty>,
    /// Print a JSON array, best first
    #[arg(long, conflicts_with = "csv")]
    json: bool,
    /// Print CSV with a header
    #[arg(long)]
    csv: bool,
    #[command(flatten, next_help_heading = "Wordle's variants")]
    variant: VariantArgs,
}

pub(crate) fn run(args: &Args, data: &Data) -> Result<Answer> {
    let mut host = data.open()?;
    let name = table_name(args, &host)?;
    let table = match args.game {
        game if args.wins && game != GameKind::Scrabble => bail!("--wins is only for Scrabble"),
        GameKind::Wordle if args.daily => wordle::daily_table(&host),
        game if args.daily => bail!("{game} has no daily word"),
        GameKind::Scrabble if args.wins => wins_table(&host, &name),
        game => host.score_table(game, &name),
    };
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
        say(print::text(&title(args)?, &table))?;
        if host.score_tables(args.game).iter().any(|other| *other != name) {
            let options = match args.game {
                GameKind::ConnectFour | GameKind::Scrabble => "--level",
                GameKind::Wordle => "--pack, --length or a variant's flag",
                GameKind::TimedHangman => "--pack or --difficulty",
                _ => "--pack",
            };
            tell(format_args!("This game has other tables too, which {options} chooses."));
        }
    }
    Ok(Answer::Yes)
}

fn table_name(args: &Args, host: &Host) -> Result<String> {
    use GameKind::{ConnectFour, Hangman, Scrabble, TimedHangman, Wordle};
    let variant = args.variant.chosen();
    match (args.game, args.variant.first_given()) {
        (Wordle, Some(flag)) if args.pack.is_some() => bail!("{flag} cannot be used with --pack"),
        (Wordle, _) | (_, None) => {}
        (game, Some(flag)) => bail!("{flag} is not an option of {}", game.key()),
    }
    match (args.game, args.difficulty) {
        (TimedHangman, Some(level)) => return Ok(level.key().to_owned()),
        (game, Some(_)) => bail!("{game} has no table for each difficulty"),
        (_, None) => {}
    }
    Ok(match (args.game, &args.level, &args.pack, args.length) {
        (Wordle, None, None, length) => {
            wordle::BuiltInTable { length: length.map_or(USUAL_LENGTH, usize::from), variant }.key()
        }
        (_, None, None, None) => String::new(),
        (ConnectFour, Some(level), ..) => table_key(Some(level.parse()?)).to_owned(),
        (Scrabble, Some(level), ..) => level.parse::<scrabble::Level>()?.key().to_owned(),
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
    for other in others.filter_map(|table| host.name_of_table(game, table)) {
        tell(format_args!("Other words have had that name too: see --pack {other:?}."));
    }
    first
}

fn title(args: &Args) -> Result<String> {
    Ok(match (args.game, &args.level) {
        (game @ GameKind::Scrabble, Some(level)) => {
            format!("{game} against {}", level.parse::<scrabble::Level>()?)
        }
        (game, Some(level)) => format!("{game} against {}", level.parse::<Level>()?),
        (game @ GameKind::ConnectFour, None) => format!("{game} for two players"),
        (game, None) if args.daily => format!("{game}: Daily Word"),
        (game, None) if args.variant.chosen().is_classic() => game.to_string(),
        (game, None) => format!("{game}: {}", args.variant.chosen().title()),
    })
}
