//! `parlour class`: the pupils' names, the link that sets them a list, and their hand-ins.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use parlour_formats::text;
use parlour_games::hangman::Chances;
use parlour_games::{GameKind, PlayerName};
use parlour_play::Host;
use parlour_play::class::link::{self, Rules, Site};

use super::Answer;
use super::packs::kept;
use crate::data::{Data, ensure_saved};
use crate::output::{say, tell};
use crate::play::chances_parser;

const EXAMPLES: &str = "\
Examples:
  parlour class set names.txt
  parlour class share hangman --pack \"Week 5\"
  parlour class collect replies.txt
  parlour report --pack \"Week 5\"";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(Debug, clap::Subcommand)]
enum Action {
    /// Make these names the class
    #[command(after_help = "Example:\n  parlour class set names.txt")]
    Set {
        /// A name to a line [default: standard input]
        file: Option<PathBuf>,
    },
    /// Print the names in the class
    #[command(after_help = "Example:\n  parlour class list")]
    List,
    /// Remember the address of the browser version, for links; an empty one forgets it
    #[command(after_help = "Example:\n  parlour class site https://school.example/parlour/")]
    Site {
        /// The address [default: print the one that is set]
        address: Option<String>,
    },
    /// Print the link that opens a word list in a game, or with no site its code
    #[command(after_help = "Example:\n  parlour class share hangman --pack Autumn --chances 10")]
    Share(Share),
    /// Print the link or code with which a pupil hands in a word list
    #[command(after_help = "Example:\n  parlour class hand-in --pack Autumn --player North")]
    HandIn {
        /// The word list
        #[arg(long, value_name = "NAME")]
        pack: String,
        /// The pupil [default: the last player]
        #[arg(long, value_name = "NAME")]
        player: Option<PlayerName>,
    },
    /// Count the hand-ins in a text, each once
    #[command(after_help = "Example:\n  parlour class collect replies.txt")]
    Collect {
        /// Any text with links or codes in it [default: standard input]
        file: Option<PathBuf>,
    },
}

#[derive(Debug, clap::Args)]
struct Share {
    /// The game
    #[arg(value_parser = word_game_parser(), ignore_case = true)]
    game: GameKind,
    /// The word list
    #[arg(long, value_name = "NAME")]
    pack: String,
    /// The address of the browser version [default: the one that is set]
    #[arg(long, value_name = "ADDRESS")]
    site: Option<Site>,
    /// Whether pupils can hear a word before they try it [default: false only in Timed Hangman]
    #[arg(long, value_name = "BOOL")]
    spoken: Option<bool>,
    /// Hangman: how many misses lose [default: half the word's letters]
    #[arg(long, value_parser = chances_parser())]
    chances: Option<Chances>,
    /// Timed Hangman: play without the clock
    #[arg(long)]
    untimed: bool,
    /// Wordle: hard mode
    #[arg(long)]
    hard: bool,
}

fn word_game_parser() -> impl TypedValueParser<Value = GameKind> {
    PossibleValuesParser::new(Rules::GAMES.map(GameKind::key)).try_map(|key| key.parse())
}

pub(crate) fn run(args: &Args, data: &Data) -> Result<Answer> {
    let host = &mut data.open()?;
    match &args.action {
        Action::Set { file } => {
            let size = host.set_class(&read(file.as_deref(), host)?)?;
            ensure_saved(host)?;
            say(format_args!("Pupils in the class: {size}."))?;
        }
        Action::List => host.pupils().iter().try_for_each(|pupil| say(&pupil.name))?,
        Action::Site { address: Some(address) } => {
            host.set_site(address)?;
            ensure_saved(host)?;
        }
        Action::Site { address: None } => {
            return Ok(host.site().map(say).transpose()?.is_some().into());
        }
        Action::Share(share) => say(share.link(host)?)?,
        Action::HandIn { pack, player } => {
            let list = kept(host, pack)?;
            let player = match player {
                Some(name) => host.players().into_iter().find(|player| player.name == *name),
                None => host.known_player(),
            };
            let Some(link) = player.and_then(|player| host.hand_in(&player, &list)) else {
                tell(format_args!("That player has finished no word of {}.", list.name));
                return Ok(Answer::No);
            };
            say(link.address(host.site().as_ref())?)?;
        }
        Action::Collect { file } => return collect(&read(file.as_deref(), host)?, host),
    }
    Ok(Answer::Yes)
}

impl Share {
    fn link(&self, host: &Host) -> Result<String> {
        let Self { game, chances, untimed, hard, .. } = *self;
        let rules = match (game, chances, untimed, hard) {
            (GameKind::Hangman, _, false, false) => {
                Rules::Hangman { chances: chances.unwrap_or_default() }
            }
            (GameKind::TimedHangman, None, _, false) => Rules::TimedHangman { untimed },
            (GameKind::Wordle, None, false, _) => Rules::Wordle { hard },
            _ => bail!(
                "--chances is for hangman, --untimed for timed-hangman, and --hard for wordle"
            ),
        };
        let list = kept(host, &self.pack)?;
        let link = list.link(rules, self.spoken.unwrap_or_else(|| host.is_spoken(game, &list)))?;
        Ok(link.address(self.site.clone().or_else(|| host.site()).as_ref())?)
    }
}

/// Counts the hand-ins in `text`. It is a plain no if there are none, or any cannot be used.
pub(super) fn collect(text: &str, host: &mut Host) -> Result<Answer> {
    let collection = host.find_hand_ins(text)?;
    for name in collection.strays.iter().map(|stray| stray.name()) {
        tell(format_args!("{name} fits no one pupil in the class, and is kept under that name."));
    }
    let collected = host.collect(collection);
    ensure_saved(host)?;
    collected.problems.iter().for_each(tell);
    say(&collected)?;
    Ok((collected.problems.is_empty() && !collected.lists.is_empty()).into())
}

fn read(file: Option<&Path>, host: &Host) -> Result<String> {
    let name = file.map_or("standard input".into(), Path::to_string_lossy);
    let source: Box<dyn Read> = match file {
        Some(file) => Box::new(File::open(file).with_context(|| name.to_string())?),
        None => Box::new(io::stdin()),
    };
    let mut bytes = Vec::new();
    let most = link::LONGEST_PASTE as u64 + 1;
    source.take(most).read_to_end(&mut bytes).with_context(|| name.to_string())?;
    ensure!(bytes.len() <= link::LONGEST_PASTE, "{name}: it is over the limit of 4 MB");
    let decoded = text::decode(&bytes, None, host.region());
    if !decoded.is_unicode() {
        let encoding = decoded.encoding.name();
        tell(format_args!(
            "{name}: read as {encoding}; if its letters are wrong, save it as UTF-8"
        ));
    }
    Ok(decoded.text.into_owned())
}
