//! From a round to a record.

use parlour_games::scrabble::{Scrabble, Setup};
use parlour_games::{Game, Round, Seat};
use serde::Serialize;

use super::bag::TileCount;
use super::event::{Event, Kind};
use super::infer::{self, Inference};
use super::parse::is_own;
use super::players::{self, Player};
use super::warnings::warnings;
use super::{LARGEST, OWN_NOTE, SETUP_MARK, language, racks, split_pragma};

/// A record, and what the player should be told before it goes into a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    /// The record.
    pub text: String,
    /// What GCG cannot say of this game, or other programs will not take, in plain sentences.
    pub warnings: Vec<String>,
}

/// The record of a round as it stands.
pub fn write(round: &Round<Scrabble>) -> Written {
    let game = round.position();
    let (mut events, starts) = events(round);
    let mut preamble = preamble(round, &events);
    let scores_only = is_scores_only(game, &preamble, &events);
    let mut own_notes = own_notes(round, &events, &starts, scores_only).into_iter().peekable();

    racks::take_up_declared(&mut preamble, &mut events, game.seats());
    let count = TileCount::of(&events, game.seats(), scores_only);
    let mut warnings = warnings(game, &events, &count);
    racks::fill_in(&mut events, &count);

    let players: Vec<_> = preamble.iter().filter_map(|line| Player::parse(line)).collect();
    let mut lines = vec!["#character-encoding UTF-8".to_owned()];
    lines.extend(preamble);
    for (index, event) in events.iter().enumerate() {
        while let Some((_, note)) = own_notes.next_if(|(before, _)| *before == index) {
            lines.push(note);
        }
        lines.push(event.line(&players[event.seat.index()].1.nickname));
        lines.extend(event.unrecorded.iter().map(|what| format!("{OWN_NOTE}{}", what.note())));
        lines.extend(event.annotation.notes.iter().flat_map(|note| note_lines(note)));
        lines.extend(event.annotation.pragmas.iter().cloned());
    }
    lines.extend(own_notes.map(|(_, note)| note));
    let text = lines.join("\n") + "\n";
    if text.len() as u64 > LARGEST {
        warnings.push(format!("The record is over {} MB, more than Parlour opens.", LARGEST >> 20));
    }
    Written { text, warnings }
}

/// The events, and for each move how many come before its own.
fn events(round: &Round<Scrabble>) -> (Vec<Event>, Vec<usize>) {
    let (mut events, mut starts) = (Vec::<Event>::new(), Vec::new());
    let mut lines = round.position().lines().iter().peekable();
    for (source, turn) in round.turns().iter().enumerate() {
        let start = events.len();
        while let Some(line) = lines.next_if(|line| line.source == source) {
            events.extend(Event::of(line));
        }
        // The racks are counted round the table, from whoever ended the game.
        for losses in events[start..].split_mut(|event| event.kind != Kind::RackLost) {
            losses.sort_by_key(|loss| loss.seat < turn.seat);
        }
        starts.push(start);
    }
    (events, starts)
}

/// The lines before the first event: those of the record that the game came from, or else the
/// players. The setup is added, unless it is a record's and the events imply it.
fn preamble(round: &Round<Scrabble>, events: &[Event]) -> Vec<String> {
    // A record has its racks, and must not give away the order of the bag.
    let mut setup = Setup { opponent: None, ..round.setup().clone() };
    let mut lines = std::mem::take(&mut setup.preamble);
    // The setup also tells the reader that a withdrawn play's tiles only stand in for its rack.
    let lacks_rack = |it: &Event| it.kind == Kind::Withdrawal && it.annotation.rack.is_empty();
    let is_implied = !lines.is_empty()
        && !events.iter().any(lacks_rack)
        && setup == infer::setup(setup.players, events);
    if lines.iter().filter_map(|line| Player::parse(line)).count() != setup.players {
        lines.retain(|line| Player::parse(line).is_none());
        lines.extend(players::lines_for(Seat::all(setup.players).map(|seat| round.name(seat))));
    }
    if !is_implied {
        describe(&mut lines, &setup);
    }
    lines
}

/// Other programs keep one description, so the setup joins the record's own if it has one.
fn describe(lines: &mut Vec<String>, setup: &Setup) {
    let mark = format!(" {SETUP_MARK}{}", json(setup));
    match lines.iter_mut().find(|line| split_pragma(line).0 == "#description") {
        Some(text) => text.insert_str(text.find('\n').unwrap_or(text.len()), &mark),
        None => lines.insert(0, format!("#description{mark}")),
    }
}

fn is_scores_only(game: &Scrabble, preamble: &[String], events: &[Event]) -> bool {
    let mut unplaced = game.lines().iter().filter(|line| line.placed().is_none());
    unplaced.any(|line| Kind::of(line) == Some(Kind::Placement))
        || preamble.iter().any(|line| language::foreign_pragma(line).is_some())
        || events.iter().any(|event| language::foreign_event(event).is_some())
}

/// A note for each move that its events do not imply, with the index of the event that it precedes.
fn own_notes(
    round: &Round<Scrabble>,
    events: &[Event],
    starts: &[usize],
    scores_only: bool,
) -> Vec<(usize, String)> {
    const PLAYED: &str = "the round has played these moves from this setup";
    let (mut game, mut notes) = (Scrabble::start(round.setup()).expect(PLAYED), Vec::new());
    for (index, (turn, &start)) in round.turns().iter().zip(starts).enumerate() {
        let end = starts.get(index + 1).copied().unwrap_or(events.len());
        let (earlier, rest) = events[..end].split_at(start);
        let implied = Inference { game: &game, earlier, rest, scores_only }.moves();
        let made = (turn.seat, turn.mv.bare().clone());
        if !implied.is_ok_and(|implied| implied == std::slice::from_ref(&made)) {
            notes.push((start, format!("{OWN_NOTE}{}", json(&made))));
        }
        game.play(turn).expect(PLAYED);
    }
    notes
}

/// A note runs on over plain lines. One that could be taken for an event or a pragma is made a
/// note of its own.
fn note_lines(note: &str) -> impl Iterator<Item = String> {
    note.split(['\n', '\r']).enumerate().map(|(index, line)| {
        let marked = format!("#note {line}");
        match line.trim_start().chars().next() {
            _ if index == 0 && is_own(marked.trim_end()) => format!("#note  {line}"),
            Some('>' | '#') => marked,
            _ if index == 0 => marked,
            _ => line.to_owned(),
        }
    })
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("setups and moves are plain data")
}
