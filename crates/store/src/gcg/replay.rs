//! Plays a record's events through the rules, and compares its figures with the rules' own.
//!
//! A move writes lines on the sheet, and each of those is then expected as an event. An event that
//! is not expected starts the next move.

use parlour_games::scrabble::{
    Adjustment, Challenge, FailedChallenge, Finish, HouseRules, Laid, Leftover, Line, Move, Points,
    RACK, Scrabble, Settlement, Settling, Setup,
};
use parlour_games::{Game, Letter, Seat, Turn, Word};

use super::parse::{Event, Item, Kind, Parsed};
use super::write::kind_of;
use super::{Recorded, Remark};

/// The bonus that [`FailedChallenge::GivesFive`] gives.
const USUAL_BONUS: i64 = 5;

type Cause = Box<dyn std::error::Error>;

struct Replay {
    game: Recorded,
    scores_only: bool,
    expected: Vec<Line>,
    /// Each seat's total in the order of the record: as worked out, and as last recorded.
    totals: Vec<(i64, i64)>,
    /// The letters of the latest placement, which a game of scores only has nowhere else.
    latest_word: Word,
}

pub(super) fn replay(parsed: Parsed) -> Result<Recorded, Remark> {
    let Parsed { players, setup, items, foreign } = parsed;
    let setup = setup.unwrap_or_else(|| implied_setup(players.len(), &items));
    let position = Scrabble::start(&setup).map_err(|refusal| Remark::new(1, refusal))?;
    if setup.players != players.len() {
        return Err(Remark::new(1, "its setup is for another number of players than it names"));
    }
    let mut replay = Replay {
        scores_only: foreign.is_some(),
        expected: Vec::new(),
        totals: vec![(0, 0); players.len()],
        latest_word: Word::default(),
        game: Recorded {
            names: players.into_iter().map(|(_, name)| name).collect(),
            setup,
            moves: Vec::new(),
            position,
            remarks: foreign.into_iter().collect(),
        },
    };
    for (index, (line, item)) in items.iter().enumerate() {
        let done = match item {
            Item::Move(seat, mv) => replay.make(*seat, mv.clone()),
            Item::Event(event) => replay.follow(*line, event, &items[index..]),
        };
        done.map_err(|cause| Remark::new(*line, cause))?;
    }
    replay.miss_expected(items.last().map_or(1, |(line, _)| *line));
    Ok(replay.game)
}

fn events(items: &[(usize, Item)]) -> impl Iterator<Item = &Event> + Clone {
    items.iter().filter_map(|(_, item)| match item {
        Item::Event(event) => Some(event),
        Item::Move(..) => None,
    })
}

fn implied_setup(players: usize, items: &[(usize, Item)]) -> Setup {
    let mut rules = HouseRules::default();
    if events(items).any(|event| event.kind == Kind::Challenge) {
        rules.failed_challenge = FailedChallenge::GivesFive;
    }
    Setup { players, first: events(items).next().map_or(Seat::FIRST, |event| event.seat), rules }
}

impl Replay {
    fn follow(&mut self, line: usize, event: &Event, rest: &[(usize, Item)]) -> Result<(), Cause> {
        if self.find_expected(event).is_none() {
            self.miss_expected(line);
            self.start_move(event, rest)?;
        }
        let index = self.find_expected(event).ok_or("this event does not fit those before it")?;
        let worked = self.expected.remove(index);
        let name = &self.game.names[event.seat.index()];
        let (total, recorded) = &mut self.totals[event.seat.index()];
        *total += worked.points;
        if worked.points != event.score {
            let (deed, points, score) = (&worked.deed, worked.points, event.score);
            let text = format!("{name}: {deed} is recorded as {score}, but comes to {points}");
            self.game.remarks.push(Remark::new(line, text));
        }
        // A total that only carries an earlier mistake along is not another mistake.
        if event.total != *total && event.total != *recorded + event.score {
            let text = format!("{name}: the total is recorded as {}, but is {total}", event.total);
            self.game.remarks.push(Remark::new(line, text));
        }
        *recorded = event.total;
        Ok(())
    }

    fn find_expected(&self, event: &Event) -> Option<usize> {
        let fits = |line: &Line| line.seat == event.seat && kind_of(line) == Some(event.kind);
        self.expected.iter().position(fits)
    }

    fn miss_expected(&mut self, line: usize) {
        for Line { seat, deed, points, .. } in self.expected.drain(..).filter(|l| l.points != 0) {
            let name = &self.game.names[seat.index()];
            self.totals[seat.index()].0 += points;
            let text = format!("{name}: {deed} comes to {points}, which the record leaves out");
            self.game.remarks.push(Remark::new(line, text));
        }
    }

    fn make(&mut self, seat: Seat, mv: Move) -> Result<(), Cause> {
        let position = &mut self.game.position;
        if position.outcome().is_some() || seat.index() >= position.seats() {
            return Err("the game is over, or has no such player".into());
        }
        position.play(&Turn { seat, at: Default::default(), mv: mv.clone() })?;
        let written = position.latest_lines().iter().filter(|line| kind_of(line).is_some());
        self.expected.extend(written.cloned());
        self.game.moves.push((seat, mv));
        Ok(())
    }

    fn start_move(&mut self, event: &Event, rest: &[(usize, Item)]) -> Result<(), Cause> {
        let mv = match event.kind {
            Kind::Placement => {
                Move::Place(self.game.position.lay(&event.detail.parse()?)?.placement)
            }
            Kind::Score => {
                let word = event.detail.split(' ').next_back().unwrap_or_default();
                self.latest_word = word.chars().filter_map(Letter::new).collect();
                Move::Score(event.score.try_into()?)
            }
            Kind::Pass => Move::Pass,
            Kind::Exchange => {
                let tiles = event.detail.parse().unwrap_or(event.detail.chars().count());
                Move::Exchange(tiles.min(RACK).try_into()?)
            }
            Kind::Withdrawal => return self.challenge(event.seat, false),
            Kind::Challenge if self.is_usual_bonus(event) => {
                return self.challenge(event.seat, true);
            }
            Kind::Challenge | Kind::Time => return self.adjust(event),
            Kind::RackGained | Kind::RackLost => return self.finish(rest),
        };
        // Some programs leave out the turn that a failed challenge cost.
        for _ in 0..self.game.position.seats() {
            if self.game.position.to_move() != event.seat {
                self.make(self.game.position.to_move(), Move::Pass)?;
            }
        }
        self.expected.clear();
        self.make(event.seat, mv)
    }

    /// A record does not say who challenged, so it is taken to be the next player.
    fn after(&self, seat: Seat) -> Seat {
        Seat::all(self.game.position.seats()).find(|&next| next > seat).unwrap_or(Seat::FIRST)
    }

    fn is_usual_bonus(&self, event: &Event) -> bool {
        let position = &self.game.position;
        event.score == USUAL_BONUS
            && position.rules().failed_challenge == FailedChallenge::GivesFive
            && position.open_to_challenge(event.seat, self.after(event.seat)).is_ok()
    }

    fn challenge(&mut self, player: Seat, stands: bool) -> Result<(), Cause> {
        let challenger = self.after(player);
        let line = self.game.position.open_to_challenge(player, challenger)?;
        let laid = line.laid();
        let words = laid.map_or_else(|| vec![self.latest_word.clone()], Laid::plain_words);
        // Nor does it say which word failed, so the main one is blamed.
        let phonies = words.iter().take(usize::from(!stands)).cloned().collect();
        self.make(challenger, Move::Challenge(Challenge { play: line.source, words, phonies }))
    }

    fn adjust(&mut self, event: &Event) -> Result<(), Cause> {
        let why = if event.kind == Kind::Time { Adjustment::Time } else { Adjustment::Challenge };
        let points = event.score.try_into().map_err(|_| "no bonus or penalty is that large")?;
        self.make(event.seat, Move::Adjust(why, points))
    }

    /// Makes one finishing move of all the rack events, after any penalties that stand among them.
    fn finish(&mut self, rest: &[(usize, Item)]) -> Result<(), Cause> {
        for event in events(rest).filter(|e| matches!(e.kind, Kind::Challenge | Kind::Time)) {
            self.adjust(event)?;
        }
        let gain = events(rest).find(|event| event.kind == Kind::RackGained);
        let mut racks = vec![Leftover::default(); self.game.position.seats()];
        let mut rule = Settling::Tournament;
        for loss in events(rest).filter(|event| event.kind == Kind::RackLost) {
            racks[loss.seat.index()] = self.leftover(&loss.detail, -loss.score)?;
            rule = Settling::Home;
        }
        if let (Some(gain), Settling::Tournament) = (gain, rule) {
            // The others' tiles are written as one, and how they were shared changes no total.
            let tiles: Vec<char> = gain.detail.chars().collect();
            let size = if self.scores_only { tiles.len().max(1) } else { RACK };
            let mut holder = gain.seat;
            for rack in tiles.chunks(size) {
                holder = self.after(holder);
                racks[holder.index()] = self.leftover(&String::from_iter(rack), gain.score / 2)?;
            }
        }
        let settlement = Some(Settlement { rule, out: gain.map(|gain| gain.seat), racks });
        let finish = Finish { settlement, minutes_over: Vec::new() };
        self.make(self.game.position.to_move(), Move::Finish(finish))
    }

    fn leftover(&self, tiles: &str, recorded: i64) -> Result<Leftover, Cause> {
        Ok(if self.scores_only {
            Leftover::Worth(Points::try_from(recorded)?)
        } else {
            Leftover::Tiles(tiles.parse()?)
        })
    }
}
