//! How a round stands, as text or as JSON.

use anyhow::Result;
use parlour_games::round::Practice;
use parlour_games::{Game, Outcome, PlayerName, Round};
use parlour_play::{Host, Session};
use serde::Serialize;
use serde_json::Value;

use super::game::TerminalGame;
use super::run;
use crate::output::{say, say_json, tell};

/// What a line came to: perhaps something to say, or a refusal.
pub(super) type Reply = Result<Option<String>>;

/// The fields that every game prints, then its own.
#[derive(Serialize)]
struct State<'a> {
    status: &'static str,
    refused: Option<String>,
    saved: bool,
    winner: Option<&'a PlayerName>,
    practice: Option<Practice>,
    message: Option<&'a str>,
    run: Option<Value>,
    #[serde(flatten)]
    game: Value,
}

pub(super) fn json<T: TerminalGame>(
    session: &Session<T::Adapter>,
    reply: &Reply,
    host: &Host,
) -> Result<()> {
    let round = session.round();
    Ok(say_json(&State {
        status: status(round),
        refused: reply.as_ref().err().map(|refusal| format!("{refusal:#}")),
        saved: host.storage().not_saving().is_none(),
        winner: winner(round),
        practice: round.practice(),
        message: reply.as_ref().ok().and_then(Option::as_deref),
        run: session.run(host).as_ref().map(run::fields),
        game: T::fields(session),
    })?)
}

pub(super) fn text<T: TerminalGame>(
    session: &Session<T::Adapter>,
    reply: &Reply,
    host: &Host,
) -> Result<()> {
    match reply {
        Err(refusal) => tell(format_args!("{refusal:#}")),
        Ok(message) => {
            message.as_ref().map(say).transpose()?;
            session.step().map(|step| say(format_args!("\n{step}"))).transpose()?;
            say(format_args!("\n{}\n", T::board(session).trim_end()))?;
            let round = session.round();
            let ending = match (winner(round), round.outcome()) {
                (_, None) => return Ok(()),
                (Some(winner), _) => format!("{winner} wins."),
                (_, Some(Outcome::Won(_))) => "You won!".to_owned(),
                (_, Some(Outcome::Draw)) => "It is a draw.".to_owned(),
                (_, Some(Outcome::Lost)) => "You lost.".to_owned(),
            };
            say(format_args!("{ending} Type :quit to leave."))?;
            session.run(host).map(|it| say(run::ending(&it, host))).transpose()?;
        }
    }
    Ok(())
}

/// How it stands for the people playing: the computer's win is their loss.
fn status<G: Game>(round: &Round<G>) -> &'static str {
    match round.outcome() {
        None => "in-progress",
        Some(Outcome::Draw) => "draw",
        Some(Outcome::Won(seat)) if !round.is_computer(seat) => "won",
        Some(Outcome::Won(_) | Outcome::Lost) => "lost",
    }
}

fn winner<G: Game>(round: &Round<G>) -> Option<&PlayerName> {
    match round.outcome() {
        Some(Outcome::Won(seat)) if round.header().seats.len() > 1 => Some(round.name(seat)),
        _ => None,
    }
}
