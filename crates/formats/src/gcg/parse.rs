//! From the text of a record to its players and events, with no rule applied.

use parlour_games::Seat;
use parlour_games::scrabble::{Move, PLAYERS, RACK, Setup};

use super::event::{Event, Kind, Unrecorded, split_nickname};
use super::players::{self, Player};
use super::{OWN_NOTE, Remark, SETUP_MARK, language, split_pragma};
use crate::text::{Decoded, Encoding};

const ENCODING: &str = "#character-encoding";

#[derive(Default)]
pub(super) struct Parsed {
    pub players: Vec<Player>,
    /// What comes before the first event.
    pub preamble: Vec<String>,
    /// The setup, if Parlour wrote it down.
    pub setup: Option<Setup>,
    pub events: Vec<Event>,
    /// The events and the moves that Parlour wrote down, in order, each with its line.
    pub items: Vec<(usize, Item)>,
    pub remarks: Vec<Remark>,
    /// Why the English board and tiles do not apply, if they do not.
    pub foreign: Option<Remark>,
    /// Why they may not.
    pub unknown_lexicon: Option<Remark>,
    /// Where in the preamble the players are named.
    players_at: Option<usize>,
    /// Each seat's total, as last recorded.
    totals: [i64; *PLAYERS.end()],
    last_turn: Option<Seat>,
}

pub(super) enum Item {
    /// By its index.
    Event(usize),
    Move(Seat, Move),
}

/// The encoding that a record says it is in.
pub(super) fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let mut lines = bytes.split(|byte| b"\r\n".contains(byte));
    let label = lines.find_map(|line| line.strip_prefix(ENCODING.as_bytes()))?;
    // A label that could be read as ASCII is not in UTF-16, whatever it says.
    Encoding::for_label(label).map(Encoding::output_encoding)
}

pub(super) fn parse(decoded: &Decoded<'_>) -> Result<Parsed, Remark> {
    let mut parsed = Parsed::default();
    let text = decoded.text.replace("\r\n", "\n").replace('\r', "\n");
    let lines = || (1..).zip(text.lines());
    if let Some((number, _)) = lines().find(|(_, line)| line.contains(char::REPLACEMENT_CHARACTER))
    {
        let text = format!("some of its letters cannot be read as {}", decoded.encoding.name());
        parsed.remarks.push(Remark::new(number, text));
    }
    let declared = lines().filter_map(|(number, line)| Some((Player::parse(line.trim())?, number)));
    let mut declared: Vec<_> = declared.collect();
    declared.sort_by_key(|((place, _), _)| *place);
    if let Some((_, number)) = declared.get(*PLAYERS.end()) {
        return Err(Remark::new(*number, format!("a game has {} players at most", PLAYERS.end())));
    }
    parsed.players = declared.into_iter().map(|((_, player), _)| player).collect();

    let mut lines = lines().peekable();
    while let Some((number, line)) = lines.next() {
        let mut text = line.trim().to_owned();
        let runs_on = matches!(split_pragma(&text).0, "#note" | "#description") && !is_own(&text);
        while let Some((number, more)) = lines.next_if(|(_, it)| runs_on && is_more_text(it)) {
            parsed.check_quotation(number, more.trim());
            text.extend(["\n", more.trim_end()]);
        }
        parsed.take(number, text.trim_end()).map_err(|cause| Remark::new(number, cause))?;
    }
    if !PLAYERS.contains(&parsed.players.len()) {
        return Err(Remark::new(1, "a GCG record names its players with #player1 and #player2"));
    }
    let at = parsed.players_at.unwrap_or(parsed.preamble.len());
    parsed.preamble.splice(at..at, players::lines(&parsed.players));
    if parsed.setup.is_some() {
        parsed.forget_what_parlour_filled_in();
    }
    Ok(parsed)
}

/// Whether a line is one of Parlour's own notes.
pub(super) fn is_own(line: &str) -> bool {
    line.strip_prefix(OWN_NOTE).is_some_and(|note| {
        note.starts_with('[') || Unrecorded::ALL.iter().any(|what| what.note() == note)
    })
}

/// Whether a line after a note is more of it. One that starts with `>` may be a quotation.
fn is_more_text(line: &str) -> bool {
    let line = line.trim();
    !line.starts_with('#') && (line.starts_with("> ") || Event::parse(line).is_none())
}

impl Parsed {
    /// An event that was cut short must not pass for a quotation without a word.
    fn check_quotation(&mut self, number: usize, line: &str) {
        let nickname = split_nickname(line).filter(|_| !line.starts_with("> "));
        if nickname.is_some_and(|(nickname, _)| self.seats_of(nickname).next().is_some()) {
            let text = "this is not a whole event, so it is kept as part of the note above it";
            self.remarks.push(Remark::new(number, text));
        }
    }

    fn take(&mut self, number: usize, text: &str) -> Result<(), String> {
        let (pragma, value) = split_pragma(text);
        if text.is_empty() || pragma == ENCODING {
            return Ok(());
        } else if text.starts_with('>') {
            return self.take_event(number, text);
        } else if is_own(text) {
            return self.take_own_note(number, &text[OWN_NOTE.len()..]);
        } else if Player::parse(text).is_some() {
            self.players_at.get_or_insert(self.preamble.len());
            return Ok(());
        }
        self.not_english(number, language::foreign_pragma(text));
        if let Some(why) = language::unknown_lexicon(text) {
            self.unknown_lexicon = Some(scores_only(number, &why));
        }
        match self.events.last_mut().map(|event| &mut event.annotation) {
            _ if pragma == "#description" => self.take_description(text)?,
            None => self.preamble.push(text.to_owned()),
            Some(_) if pragma == "#note" && value.is_empty() => {}
            Some(last) if pragma == "#note" => last.notes.push(value.to_owned()),
            Some(last) if text.starts_with('#') => last.pragmas.push(text.to_owned()),
            Some(last) => last.notes.push(text.to_owned()),
        }
        Ok(())
    }

    fn take_description(&mut self, text: &str) -> Result<(), String> {
        let (first, more) = text.split_at(text.find('\n').unwrap_or(text.len()));
        let mut own = first;
        if let Some(at) = first.find(&format!("{SETUP_MARK}{{")) {
            let json = &first[at + SETUP_MARK.len()..];
            self.setup = Some(serde_json::from_str(json).map_err(damaged)?);
            own = first[..at].trim_end();
        }
        if own != "#description" || !more.is_empty() {
            self.preamble.push([own, more].concat());
        }
        Ok(())
    }

    fn take_own_note(&mut self, number: usize, note: &str) -> Result<(), String> {
        match Unrecorded::ALL.into_iter().find(|what| what.note() == note) {
            Some(what) => {
                let Some(last) = self.events.last_mut() else { return Ok(()) };
                last.forget(what);
                // A stand-in says nothing of the game's language.
                let line = self.items.last().map(|(line, _)| *line);
                let is_english = language::foreign_event(last).is_none();
                self.foreign.take_if(|why| is_english && Some(why.line) == line);
            }
            None => {
                let (seat, mv): (Seat, Move) = serde_json::from_str(note).map_err(damaged)?;
                self.items.push((number, Item::Move(seat, mv.bare().clone())));
            }
        }
        Ok(())
    }

    fn take_event(&mut self, number: usize, text: &str) -> Result<(), String> {
        const SHAPE: &str = "an event is written as in \">North: DINNVWY 8D WINDY +32 32\"";
        let (nickname, mut event) = Event::parse(text).ok_or(SHAPE)?;
        if self.seats_of(nickname).next().is_none() && self.players.len() < *PLAYERS.start() {
            self.players.push(Player::called(nickname));
        }
        let seat = self.seats_of(nickname).max_by_key(|&seat| self.likelihood(seat, &event));
        event.seat = seat.ok_or_else(|| format!("{nickname:?} is not one of the players"))?;
        self.not_english(number, language::foreign_event(&event));
        self.totals[event.seat.index()] = event.total;
        if event.kind.is_turn() {
            self.last_turn = Some(event.seat);
        }
        self.items.push((number, Item::Event(self.events.len())));
        self.events.push(event);
        Ok(())
    }

    fn seats_of(&self, nickname: &str) -> impl Iterator<Item = Seat> {
        let seats = Seat::all(self.players.len());
        seats.filter(move |seat| self.players[seat.index()].nickname == nickname)
    }

    /// Players who share a nickname are told apart by their totals, and then by whose turn it is.
    fn likelihood(&self, seat: Seat, event: &Event) -> (bool, bool) {
        let next = self.last_turn.map_or(0, |last| (last.index() + 1) % self.players.len());
        let is_due = match event.kind {
            kind if kind.is_turn() || kind == Kind::RackLost => seat.index() == next,
            _ => Some(seat) == self.last_turn,
        };
        (self.totals[seat.index()] + event.score == event.total, is_due)
    }

    fn not_english(&mut self, number: usize, why: Option<String>) {
        if self.foreign.is_none() {
            self.foreign = why.map(|why| scores_only(number, &why));
        }
    }

    /// Parlour writes the players' lines from their names, and for a play's unknown rack the tiles
    /// played. Read back, those tell nothing.
    fn forget_what_parlour_filled_in(&mut self) {
        if self.preamble == players::lines_for(players::names(&self.players).iter()) {
            self.preamble.clear();
        }
        let mut played = vec![String::new(); self.players.len()];
        for event in &mut self.events {
            let played = &mut played[event.seat.index()];
            if event.kind.is_play() {
                *played = event.tiles_played();
            }
            let is_evident = match (event.kind, &event.annotation.rack) {
                (Kind::Placement | Kind::Withdrawal, rack) => {
                    rack == played && rack.chars().count() < RACK
                }
                (kind, rack) => kind == Kind::RackLost && *rack == event.detail,
            };
            if is_evident {
                event.forget(Unrecorded::Rack);
            }
        }
    }
}

fn scores_only(line: usize, why: &str) -> Remark {
    Remark::new(line, format!("{why}, so the game is read as scores only, which are not checked"))
}

fn damaged(error: serde_json::Error) -> String {
    format!("Parlour's own note is damaged: {error}")
}
