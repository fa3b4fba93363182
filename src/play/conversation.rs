//! The back and forth of a game in the terminal: a line in, the position out.

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use parlour_games::round::Practice;
use parlour_games::{Game, Outcome, PlayerName, Round};
use parlour_host::Host;
use serde::Serialize;
use serde_json::Value;

use super::Terminal;
use super::input::{Input, Lines};
use crate::data::tell_notices;
use crate::output::{say, say_json, tell};

const TICK: Duration = Duration::from_millis(250);

/// What a line came to: perhaps something to say, or a refusal.
type Reply = Result<Option<String>>;

/// Plays until `:quit` or the end of input.
pub(super) fn hold<T: Terminal>(
    game: &mut T,
    host: &mut Host,
    input: &mut Lines,
    json: bool,
) -> Result<()> {
    let mut told = Told::default();
    let mut reply: Reply = Ok((!json).then(help::<T>));
    loop {
        told.catch_up(game, host);
        if json { print_json(game, host, &reply) } else { print_text(game, &reply) }?;
        let line = loop {
            let was_over = game.session().is_over();
            let next = input.next(TICK);
            game.tick(host);
            match next {
                Input::Line(line) => break Ok(line),
                Input::TooLong => break Err(anyhow!("That line is far too long to be a move.")),
                Input::Silence | Input::End if !json && game.session().is_over() != was_over => {
                    print_text(game, &Ok(None))?;
                }
                Input::Silence => {}
                Input::End => return Ok(()),
            }
        };
        if line.as_ref().is_ok_and(|line| [":quit", ":q"].contains(&line.to_lowercase().as_str())) {
            return if json { print_json(game, host, &Ok(None)) } else { Ok(()) };
        }
        reply = line.and_then(|line| answer(game, host, &line));
    }
}

/// Makes a last try at saving, and says so if play is about to be lost.
pub(super) fn part(host: &mut Host) {
    host.flush();
    tell_notices(host);
    if let Some(cause) = host.not_saving() {
        tell(format_args!("This play was not saved. {cause}."));
    }
}

fn help<T: Terminal>() -> String {
    format!("{}\n{}", T::HOW_TO_MOVE, T::COMMANDS)
}

fn answer<T: Terminal>(game: &mut T, host: &mut Host, line: &str) -> Reply {
    let Some(command) = line.strip_prefix(':') else {
        if line.is_empty() {
            bail!("An empty line is no move. {}", T::HOW_TO_MOVE);
        }
        return game.enter(host, line);
    };
    let (name, rest) = command.split_once(char::is_whitespace).unwrap_or((command, ""));
    match (name.to_lowercase().as_str(), rest.trim()) {
        ("save" | "save!", "") => bail!("Name the file: :save FILE"),
        (verb @ ("save" | "save!"), file) => {
            let path = T::file_for(Path::new(unquoted(file)));
            if verb == "save" && game.session().would_overwrite(&path) {
                bail!("{} already exists. To overwrite it: :save! {file}", path.display());
            }
            game.save(&path)?;
            Ok(Some(format!("Saved as {}.", path.display())))
        }
        ("undo", "") => game.undo(host).map(|()| None),
        ("hint", "") => game.hint(host).map(Some),
        ("help", _) => Ok(Some(help::<T>())),
        (name, rest) => match game.command(host, name, rest) {
            Some(reply) => reply.map(Some),
            None => bail!("There is no command {line:?}. {}", T::COMMANDS),
        },
    }
}

fn unquoted(text: &str) -> &str {
    let inside = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).unwrap_or(text)
}

/// What the player has been told of the round, so that each change is told once.
#[derive(Default)]
struct Told {
    practice: bool,
    not_saving: bool,
}

impl Told {
    fn catch_up<T: Terminal>(&mut self, game: &T, host: &mut Host) {
        tell_notices(host);
        match (host.not_saving(), self.not_saving) {
            (Some(cause), false) => tell(format_args!("Play is not being saved. {cause}.")),
            (None, true) => tell("Saving works again, and nothing was lost."),
            _ => {}
        }
        self.not_saving = host.not_saving().is_some();
        if let Some(why) = game.session().round().practice().filter(|_| !self.practice) {
            tell(format_args!("This round is practice, and not ranked: {}.", why.reason()));
            self.practice = true;
        }
    }
}

/// The fields that every game prints, then its own.
#[derive(Serialize)]
struct State<'a> {
    status: &'static str,
    refused: Option<String>,
    saved: bool,
    winner: Option<&'a PlayerName>,
    practice: Option<Practice>,
    message: Option<&'a str>,
    #[serde(flatten)]
    game: Value,
}

fn print_json<T: Terminal>(game: &T, host: &Host, reply: &Reply) -> Result<()> {
    let round = game.session().round();
    Ok(say_json(&State {
        status: status(round),
        refused: reply.as_ref().err().map(|refusal| format!("{refusal:#}")),
        saved: host.not_saving().is_none(),
        winner: winner(round),
        practice: round.practice(),
        message: reply.as_ref().ok().and_then(Option::as_deref),
        game: game.fields(),
    })?)
}

fn print_text<T: Terminal>(game: &T, reply: &Reply) -> Result<()> {
    match reply {
        Err(refusal) => tell(format_args!("{refusal:#}")),
        Ok(message) => {
            message.as_ref().map(say).transpose()?;
            say(format_args!("\n{}\n", game.board().trim_end()))?;
            let round = game.session().round();
            let ending = match (winner(round), round.outcome()) {
                (_, None) => return Ok(()),
                (Some(winner), _) => format!("{winner} wins."),
                (_, Some(Outcome::Won(_))) => "You won!".to_owned(),
                (_, Some(Outcome::Draw)) => "It is a draw.".to_owned(),
                (_, Some(Outcome::Lost)) => "You lost.".to_owned(),
            };
            say(format_args!("{ending} Type :quit to leave."))?;
        }
    }
    Ok(())
}

/// How it stands for the people playing: the computer's win is their loss.
fn status<G: Game>(round: &Round<G>) -> &'static str {
    let header = round.header();
    match round.outcome() {
        None => "in-progress",
        Some(Outcome::Draw) => "draw",
        Some(Outcome::Won(seat))
            if header.seats[seat.index()].player.is_some() || header.players().count() != 1 =>
        {
            "won"
        }
        Some(Outcome::Won(_) | Outcome::Lost) => "lost",
    }
}

fn winner<G: Game>(round: &Round<G>) -> Option<&PlayerName> {
    match round.outcome() {
        Some(Outcome::Won(seat)) if round.header().seats.len() > 1 => Some(round.name(seat)),
        _ => None,
    }
}
