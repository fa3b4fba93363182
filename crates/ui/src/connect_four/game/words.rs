//! The game in words, for the status line and for screen readers.

use parlour_games::connect_four::{Board, Column, ConnectFour, Line, Moves, Place, Side};
use parlour_games::{Game, Outcome, PlayerName, Round, Seat};
use parlour_play::connect_four::{Advice, Forecast, Session};

pub(super) fn name_of(round: &Round<ConnectFour>, side: Side) -> &PlayerName {
    round.name(round.position().seat_of(side))
}

/// Who plays whom.
pub(super) fn pairing(session: &Session) -> String {
    if let Some((title, text)) = session.puzzle_heading() {
        return format!("{title}. {text}");
    }
    let [first, second] = [Seat::FIRST, Seat::SECOND].map(|seat| session.round().name(seat));
    let level = session.lineup().level().map(|level| format!(", {level}")).unwrap_or_default();
    format!("{first} against {second}{level}.")
}

/// Whose turn it is, or how the game ended.
pub(super) fn status(session: &Session) -> String {
    let round = session.round();
    if let Some(task) = session.puzzle_task() {
        return task;
    }
    match round.outcome() {
        Some(Outcome::Won(seat)) => format!("{} wins!", round.name(seat)),
        Some(Outcome::Draw) => "It is a draw.".to_owned(),
        Some(Outcome::Lost) => "The game was given up.".to_owned(),
        None if session.is_computers_turn() => "Computer is thinking…".to_owned(),
        None if session.link().is_some() => format!("Send {} the link.", round.name(Seat::SECOND)),
        None => format!("{} to move.", round.name(round.position().to_move())),
    }
}

/// The player's new rating, and whom to play next, once a ranked game against the computer is over.
pub(super) fn rating(session: &Session) -> Option<(String, String)> {
    let (rating, change) = session.rating().zip(session.rating_change())?;
    let change = format!("{change:+}").replace('-', "−");
    let next = format!("{} should give you the closest game.", rating.suggested());
    Some((format!("Your rating is {} ({change})", rating.points()), next))
}

pub(super) fn advice(advice: Advice) -> String {
    match advice {
        Advice::Thinking => "Working out a hint…".to_owned(),
        Advice::Play(_, Forecast::Loss(1)) => "Hint: every column is a loss in 1.".to_owned(),
        Advice::Play(column, loss @ Forecast::Loss(_)) => {
            format!("Hint: column {column} holds out longest, {loss}.")
        }
        Advice::Play(column, forecast) => format!("Hint: column {column}, {forecast}."),
    }
}

/// The move that has just been made, then what follows from it.
pub(super) fn last_move(session: &Session) -> String {
    account(session, "plays")
}

/// The same for a position that has been come back to, where no one has just moved.
pub(in crate::connect_four) fn standing(session: &Session) -> String {
    account(session, "last played")
}

fn account(session: &Session, verb: &str) -> String {
    let (round, board) = (session.round(), session.moves().board());
    let name = name_of(round, board.to_move().other());
    let played = session.moves().last_place().map(|last| format!("{name} {verb} {}.", place(last)));
    let next = (!session.is_computers_turn()).then(|| status(session));
    let lines = board.winning_lines().into_iter().filter_map(|winning| line(&winning));
    let rating = rating(session).map(|(rating, next)| format!("{rating}. {next}"));
    played.into_iter().chain(next).chain(lines).chain(rating).collect::<Vec<_>>().join(" ")
}

fn line(line: &Line) -> Option<String> {
    let (from, to) = (*line.places().first()?, *line.places().last()?);
    Some(format!("The line runs from {} to {}.", place(from), place(to)))
}

pub(super) fn place(place: Place) -> String {
    format!("column {}, row {}", place.column(), place.row() + 1)
}

pub(super) fn hole(round: &Round<ConnectFour>, moves: &Moves, at: Place) -> String {
    let disc = moves.board().at(at).map_or("empty", |side| name_of(round, side).as_str());
    let last = if moves.last_place() == Some(at) { ", played last" } else { "" };
    format!("Row {}, column {}: {disc}{last}", at.row() + 1, at.column())
}

/// What a column holds.
pub(super) fn stack(round: &Round<ConnectFour>, board: Board, column: Column) -> String {
    let discs = Place::in_column(column).filter_map(|place| board.at(place));
    let names: Vec<&str> = discs.map(|side| name_of(round, side).as_str()).collect();
    match board.landing(column) {
        Some(_) if names.is_empty() => "Empty.".to_owned(),
        Some(_) => format!("From the bottom: {}.", names.join(", ")),
        None => format!("Full. From the bottom: {}.", names.join(", ")),
    }
}
