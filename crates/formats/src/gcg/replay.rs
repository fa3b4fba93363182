//! Plays a record's events through the rules, and compares its figures with the rules' own.
//!
//! A move writes lines on the sheet, and each of those is then expected as an event. An event that
//! is not expected starts the next move.

use parlour_games::scrabble::{Annotation, EntryKind, Line, Move, Scrabble, Setup};
use parlour_games::{Game, PlayerName, Seat, Turn};

use super::event::{Event, Kind};
use super::infer::{self, Cause, Inference};
use super::parse::{Item, Parsed};
use super::{Recorded, Remark, players};

struct Replay<'a> {
    events: &'a [Event],
    scores_only: bool,
    names: Vec<PlayerName>,
    /// Without the annotations, which are only known once a move's events have been read.
    position: Scrabble,
    moves: Vec<Made>,
    /// Each with its place among the lines that its move wrote.
    expected: Vec<(usize, Line)>,
    /// Each seat's total in the order of the record: as worked out, and as last recorded.
    totals: Vec<(i64, i64)>,
    remarks: Vec<Remark>,
    /// The line of the record that is being read.
    line: usize,
}

struct Made {
    line: usize,
    seat: Seat,
    mv: Move,
    annotations: Vec<Annotation>,
}

/// With a reason to take the game for a `foreign` one, its plays are read as bare scores.
pub(super) fn replay(parsed: &Parsed, foreign: Option<&Remark>) -> Result<Recorded, Remark> {
    let seats = parsed.players.len();
    let setup = parsed.setup.clone().unwrap_or_else(|| infer::setup(seats, &parsed.events));
    let setup = Setup { preamble: parsed.preamble.clone(), opponent: None, ..setup };
    let mut position = Scrabble::start(&setup).map_err(|refusal| Remark::new(1, refusal))?;
    if setup.players != seats {
        return Err(Remark::new(1, "its setup is for another number of players than it names"));
    }
    let mut replay = Replay {
        events: &parsed.events,
        scores_only: foreign.is_some(),
        names: players::names(&parsed.players),
        position: position.clone(),
        moves: Vec::new(),
        expected: Vec::new(),
        totals: vec![(0, 0); seats],
        remarks: foreign.into_iter().chain(&parsed.remarks).cloned().collect(),
        line: 1,
    };
    for (line, item) in &parsed.items {
        replay.line = *line;
        let done = match item {
            Item::Event(index) => replay.follow(*index),
            Item::Move(seat, mv) => {
                replay.miss_expected();
                replay.make(*seat, mv.clone())
            }
        };
        done.map_err(|cause| Remark::new(*line, cause))?;
    }
    replay.miss_expected();
    replay.miss_racks();

    let mut moves = Vec::new();
    for Made { line, seat, mv, annotations } in replay.moves {
        let turn = Turn { seat, at: Default::default(), mv: mv.annotated(annotations) };
        position.play(&turn).map_err(|refusal| Remark::new(line, refusal))?;
        moves.push((seat, turn.mv));
    }
    Ok(Recorded { names: replay.names, setup, moves, position, remarks: replay.remarks })
}

impl Replay<'_> {
    fn follow(&mut self, index: usize) -> Result<(), Cause> {
        let event = &self.events[index];
        if self.find_expected(event).is_none() {
            self.miss_expected();
            self.start_move(index)?;
        }
        let found = self.find_expected(event).ok_or("this event does not fit those before it")?;
        let (place, worked) = self.expected.remove(found);
        self.compare(event, &worked);
        // The move names the tiles, unless it has only their number or their value.
        let named = Event::of(&worked).is_some_and(|own| match own.kind {
            Kind::Exchange => event.exchanged_number().is_some(),
            _ => !own.detail.is_empty(),
        });
        let tiles = if named { String::new() } else { event.detail.clone() };
        self.moves[worked.source].annotations[place] =
            Annotation { tiles, ..event.annotation.clone() };
        Ok(())
    }

    fn compare(&mut self, event: &Event, worked: &Line) {
        let (Line { kind, points, .. }, score) = (worked, event.score);
        if *points != score {
            self.remark(
                event.seat,
                format!("{kind} is recorded as {score}, but comes to {points}"),
            );
        }
        let (total, recorded) = self.totals[event.seat.index()];
        let total = total + points;
        // A total that only carries an earlier mistake along is not another mistake.
        if event.total != total && event.total != recorded + score {
            let text = format!("the total is recorded as {}, but is {total}", event.total);
            self.remark(event.seat, text);
        }
        self.totals[event.seat.index()] = (total, event.total);
    }

    fn remark(&mut self, seat: Seat, text: String) {
        self.remarks.push(Remark::new(self.line, format!("{}: {text}", self.names[seat.index()])));
    }

    fn find_expected(&self, event: &Event) -> Option<usize> {
        self.expected.iter().position(|(_, line)| line.seat == event.seat && event.kind.fits(line))
    }

    fn miss_expected(&mut self) {
        for (_, Line { seat, kind, points, .. }) in std::mem::take(&mut self.expected) {
            self.totals[seat.index()].0 += points;
            // Quackle leaves a rack to be read from the player's last turn.
            if points != 0 && !matches!(kind, EntryKind::Rack(_)) {
                self.remark(seat, format!("{kind} comes to {points}, which the record leaves out"));
            }
        }
    }

    /// Where nobody went out everybody loses a rack, so one that cannot be told leaves a total open.
    fn miss_racks(&mut self) {
        let Some(Move::Finish(finish)) = self.moves.last().map(|last| &last.mv) else { return };
        let Some(ending) = finish.settlement.clone().filter(|it| it.out.is_none()) else { return };
        for (seat, rack) in Seat::all(ending.racks.len()).zip(ending.racks) {
            if rack.is_empty() {
                let text = "the record does not give the tiles left, so none are counted";
                self.remark(seat, text.to_owned());
            }
        }
    }

    fn start_move(&mut self, index: usize) -> Result<(), Cause> {
        let (earlier, rest) = self.events.split_at(index);
        // Some programs leave out the turn that a failed challenge cost.
        for _ in 0..self.position.seats() {
            if rest[0].kind.is_turn() && self.position.to_move() != rest[0].seat {
                self.make(self.position.to_move(), Move::Pass)?;
            }
        }
        self.expected.clear();
        let (game, scores_only) = (&self.position, self.scores_only);
        let moves = Inference { game, earlier, rest, scores_only }.moves()?;
        moves.into_iter().try_for_each(|(seat, mv)| self.make(seat, mv))
    }

    fn make(&mut self, seat: Seat, mv: Move) -> Result<(), Cause> {
        if self.position.outcome().is_some() || seat.index() >= self.position.seats() {
            return Err("the game is over, or has no such player".into());
        }
        self.position.play(&Turn { seat, at: Default::default(), mv: mv.clone() })?;
        let written = self.position.latest_lines();
        let annotations = vec![Annotation::default(); written.len()];
        let with_events = written.iter().cloned().enumerate();
        self.expected.extend(with_events.filter(|(_, line)| Kind::of(line).is_some()));
        self.moves.push(Made { line: self.line, seat, mv, annotations });
        Ok(())
    }
}
