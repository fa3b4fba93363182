//! `parlour packs`: the word lists that are kept.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use parlour_games::GameKind;
use parlour_play::Host;
use parlour_play::lists::{Vetted, WORD_GAMES, WordList};
use serde_json::json;

use super::Answer;
use crate::data::{Data, ensure_saved, tell_notices};
use crate::output::{columns, say, say_json, tell};
use crate::own_words::{ListArgs, read_guesses, tell_language, tell_losses, tell_notes};

const EXAMPLES: &str = "\
Examples:
  parlour packs add spellings.xlsx --name \"Week 5\"
  parlour packs add palabras.txt --language es --guesses todas.txt
  parlour packs merge \"Week 4\" \"Week 5\" --name Autumn
  parlour play hangman --pack Autumn";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(Debug, clap::Subcommand)]
enum Action {
    /// Keep a file's words as a word list, for every game
    #[command(
        after_help = "Example:\n  parlour packs add spellings.xlsx --name Autumn --language en"
    )]
    Add(Box<Add>),
    /// List the word lists that are kept
    #[command(after_help = "Example:\n  parlour packs list --json")]
    List {
        /// Print a JSON array: name, words, language, accents_count, guesses, games
        #[arg(long)]
        json: bool,
    },
    /// Make a new word list of the words of others, which stay
    #[command(after_help = "Example:\n  parlour packs merge Autumn Spring --name Year")]
    Merge {
        /// The lists, by name
        #[arg(value_name = "LIST", num_args = 2.., required = true)]
        lists: Vec<String>,
        /// What to call the new one
        #[arg(long)]
        name: String,
    },
    /// Print a word list as CSV
    #[command(after_help = "Example:\n  parlour packs export Autumn > autumn.csv")]
    Export {
        /// The list
        name: String,
    },
    /// Delete a word list; its score tables stay
    #[command(after_help = "Example:\n  parlour packs remove Autumn")]
    Remove {
        /// The list
        name: String,
    },
}

#[derive(Debug, clap::Args)]
struct Add {
    /// A text file, a spreadsheet or a document
    file: PathBuf,
    /// What to call it [default: the file's name]
    #[arg(long)]
    name: Option<String>,
    /// Replace the words of the list that has this name, and keep its scores
    #[arg(long)]
    replace: bool,
    /// The only other words that Wordle is to take as guesses
    #[arg(long, value_name = "FILE")]
    guesses: Option<PathBuf>,
    #[command(flatten)]
    list_args: ListArgs,
}

pub(crate) fn run(args: &Args, data: &Data) -> Result<Answer> {
    let mut host = data.open()?;
    let done = match &args.action {
        Action::Add(args) => Some(add(args, &mut host)?),
        Action::Merge { lists, name } => {
            let lists = lists.iter().map(|name| kept(&host, name)).collect::<Result<Vec<_>>>()?;
            Some(describe(&host.keep_word_list(&WordList::merged(&lists), name)?))
        }
        Action::Remove { name } => {
            ensure!(host.remove_word_list(name), missing(name));
            Some(format!("{name} is deleted."))
        }
        Action::Export { name } => {
            say(kept(&host, name)?.csv().trim_end())?;
            None
        }
        Action::List { json } => {
            list(&host, *json)?;
            None
        }
    };
    if let Some(done) = done {
        ensure_saved(&mut host)?;
        say(done)?;
    } else {
        ensure!(!tell_notices(&mut host), "the word lists could not be read");
    }
    Ok(Answer::Yes)
}

pub(crate) fn missing(name: &str) -> String {
    format!("there is no word list called {name:?}; `parlour packs list` names them")
}

pub(crate) fn kept(host: &Host, name: &str) -> Result<WordList> {
    host.word_list(name).with_context(|| missing(name))
}

fn add(args: &Add, host: &mut Host) -> Result<String> {
    let Vetted { mut list, report } = args.list_args.vet(&args.file, None)?;
    tell_notes(&args.file, &report);
    tell_losses(&args.file, &report);
    ensure!(!list.rows().is_empty(), "{}: nothing in it can be played", args.file.display());
    let name = args.name.clone().unwrap_or_else(|| list.name.clone());
    let (mut spelling, mut guesses) = (list.spelling(), Vec::new());
    if let Some(old) = host.word_list(&name) {
        ensure!(
            args.replace,
            "there is already a word list called {}; give another --name, or --replace",
            old.name
        );
        spelling.language = spelling.language.or(old.spelling().language);
        spelling.accents_count |= old.spelling().accents_count;
        (guesses, list) = (old.guesses().to_vec(), list.in_place_of(&old));
    }
    if let Some(file) = &args.guesses {
        guesses = read_guesses(file, spelling.language)?;
    }
    if spelling != list.spelling() || !guesses.is_empty() {
        list = list.edited(list.rows().to_vec(), spelling, guesses);
    }
    tell_language(&args.file, &list);
    Ok(describe(&host.keep_word_list(&list, &name)?))
}

fn games(list: &WordList) -> Vec<&'static str> {
    let suited = WORD_GAMES.into_iter().filter(|&game| list.check_suits(game).is_ok());
    suited.map(GameKind::key).collect()
}

fn describe(list: &WordList) -> String {
    format!("Kept {}: {}, for {}.", list.name, list.size(), games(list).join(", "))
}

fn list(host: &Host, json: bool) -> Result<()> {
    let names = host.word_list_names();
    let lists = names.iter().filter_map(|name| host.word_list(name));
    if json {
        let fields = |list: WordList| {
            json!({
                "name": list.name,
                "words": list.rows().len(),
                "language": list.spelling().language.map(|language| language.to_string()),
                "accents_count": list.spelling().accents_count,
                "guesses": list.guesses().len(),
                "games": games(&list),
            })
        };
        return Ok(say_json(&lists.map(fields).collect::<Vec<_>>())?);
    }
    if names.is_empty() {
        tell("No word list is kept. `parlour packs add FILE` keeps one.");
        return Ok(());
    }
    let cells = |list: WordList| {
        let language = list.spelling().language.map_or("", |language| language.name());
        let size = parlour_play::grouped(list.rows().len());
        vec![list.name.clone(), language.to_owned(), games(&list).join(" "), size]
    };
    let header = ["Name", "Language", "Games", "Words"].map(str::to_owned).to_vec();
    let rows: Vec<_> = [header].into_iter().chain(lists.map(cells)).collect();
    Ok(say(columns(&rows, 3))?)
}
