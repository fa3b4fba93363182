//! The setup and the moves that a record's events imply.
//!
//! The reader makes these moves. The writer asks for them too, and adds a note of its own only
//! where they are not the moves that were made.

use parlour_games::scrabble::{
    Adjustment, Challenge, FailedChallenge, Finish, HouseRules, Leftover, Move, OVERTIME_PENALTY,
    Points, RACK, ScoredPlay, Scrabble, Settlement, SettlementRule, Setup,
};
use parlour_games::{Game, Letter, Seat, Word};

use super::event::{Event, Kind};

/// The bonus that [`FailedChallenge::GivesFive`] gives.
const USUAL_BONUS: i64 = 5;

pub(super) type Cause = Box<dyn std::error::Error>;

pub(super) fn setup(players: usize, events: &[Event]) -> Setup {
    let mut rules = HouseRules::default();
    if events.iter().any(|event| event.kind == Kind::Challenge) {
        rules.failed_challenge = FailedChallenge::GivesFive;
    }
    let first = events.first().map_or(Seat::FIRST, |event| event.seat);
    Setup { first, ..Setup::new(players, rules) }
}

/// A position, and the events before and after it.
pub(super) struct Inference<'a> {
    pub game: &'a Scrabble,
    pub earlier: &'a [Event],
    pub rest: &'a [Event],
    pub scores_only: bool,
}

impl Inference<'_> {
    /// The move that the next event starts. Only the end of a game can take several.
    pub(super) fn moves(&self) -> Result<Vec<(Seat, Move)>, Cause> {
        let Some(event) = self.rest.first() else { return Ok(Vec::new()) };
        let own = |mv| (event.seat, mv);
        Ok(vec![match event.kind {
            Kind::Placement if !self.scores_only => {
                own(Move::Place(self.game.evaluate(&event.detail.parse()?)?.placement))
            }
            Kind::Placement | Kind::Score => own(Move::Score(event.score.try_into()?)),
            Kind::Pass => own(Move::Pass),
            Kind::Exchange => {
                let tiles = event.exchanged_number().unwrap_or(event.detail.chars().count());
                own(Move::Exchange(tiles.min(RACK).try_into()?))
            }
            Kind::Withdrawal => self.challenge(event.seat, false)?,
            Kind::Challenge if self.is_usual_bonus(event) => self.challenge(event.seat, true)?,
            Kind::Challenge | Kind::Time => adjustment(event)?,
            Kind::RackGained | Kind::RackLost => return self.ending(),
        }])
    }

    /// A record does not say who challenged, so it is taken to be the next player.
    fn after(&self, seat: Seat) -> Seat {
        Seat::all(self.game.seats()).find(|&next| next > seat).unwrap_or(Seat::FIRST)
    }

    fn is_usual_bonus(&self, event: &Event) -> bool {
        event.score == USUAL_BONUS
            && self.game.rules().failed_challenge == FailedChallenge::GivesFive
            && self.game.open_to_challenge(event.seat, self.after(event.seat)).is_ok()
    }

    fn challenge(&self, player: Seat, stands: bool) -> Result<(Seat, Move), Cause> {
        let challenger = self.after(player);
        let line = self.game.open_to_challenge(player, challenger)?;
        let written = || {
            let play = self.earlier.iter().rfind(|it| it.seat == player && it.kind.is_play());
            vec![play.map_or("", Event::word).chars().filter_map(Letter::new).collect::<Word>()]
        };
        let words = line.placed().map_or_else(written, ScoredPlay::plain_words);
        // Nor does it say which word failed, so the main one is blamed.
        let phonies = words.iter().take(usize::from(!stands)).cloned().collect();
        Ok((challenger, Move::Challenge(Challenge { play: line.source, words, phonies })))
    }

    /// One finishing move for the racks and the clocks, after any other points among them.
    fn ending(&self) -> Result<Vec<(Seat, Move)>, Cause> {
        let (mut moves, mut minutes_over) = (Vec::new(), Vec::new());
        for event in self.rest.iter().filter(|event| event.kind.is_adjustment()) {
            let is_first = minutes_over.get(event.seat.index()).is_none_or(|&over| over == 0);
            let is_whole = event.score < 0 && event.score % OVERTIME_PENALTY == 0;
            if event.kind == Kind::Time && is_first && is_whole {
                minutes_over.resize(self.game.seats(), 0);
                minutes_over[event.seat.index()] = (-event.score / OVERTIME_PENALTY).try_into()?;
            } else {
                moves.push(adjustment(event)?);
            }
        }
        let first_loss = self.rest.first().filter(|event| event.kind == Kind::RackLost);
        let seat = first_loss.map_or(self.game.to_move(), |loss| loss.seat);
        let finish = Finish { settlement: Some(self.settlement()?), minutes_over };
        moves.push((seat, Move::Finish(finish)));
        Ok(moves)
    }

    fn settlement(&self) -> Result<Settlement, Cause> {
        let losses = || self.rest.iter().filter(|event| event.kind == Kind::RackLost);
        let mut racks = vec![Leftover::default(); self.game.seats()];
        for loss in losses() {
            racks[loss.seat.index()] = self.leftover(&loss.detail, -loss.score)?;
        }
        let Some(gain) = self.rest.iter().find(|event| event.kind == Kind::RackGained) else {
            // After six scoreless turns Quackle writes the last player's loss alone.
            for seat in Seat::all(racks.len()).filter(|&seat| losses().all(|it| it.seat != seat)) {
                if let Some(rack) = self.rack_kept_by(seat).filter(|_| !self.scores_only) {
                    racks[seat.index()] = Leftover::Tiles(rack.parse()?);
                }
            }
            return Ok(Settlement::new(SettlementRule::Tournament, None, racks));
        };
        if losses().next().is_some() {
            return Ok(Settlement::new(SettlementRule::Home, Some(gain.seat), racks));
        }
        // The others' tiles are written as one, and how they were shared changes no total.
        let tiles: Vec<char> = gain.detail.chars().collect();
        let size = if self.scores_only { tiles.len().max(1) } else { RACK };
        let mut holder = gain.seat;
        for rack in tiles.chunks(size) {
            holder = self.after(holder);
            racks[holder.index()] = self.leftover(&String::from_iter(rack), gain.score / 2)?;
        }
        Ok(Settlement::new(SettlementRule::Tournament, Some(gain.seat), racks))
    }

    /// The rack on a player's last turn, if that turn left it as it was.
    fn rack_kept_by(&self, seat: Seat) -> Option<&str> {
        let last = self.earlier.iter().rfind(|it| it.seat == seat && !it.kind.is_adjustment())?;
        matches!(last.kind, Kind::Pass | Kind::Withdrawal).then_some(last.annotation.rack.as_str())
    }

    fn leftover(&self, tiles: &str, recorded: i64) -> Result<Leftover, Cause> {
        Ok(if self.scores_only {
            Leftover::Worth(Points::try_from(recorded)?)
        } else {
            Leftover::Tiles(tiles.parse()?)
        })
    }
}

fn adjustment(event: &Event) -> Result<(Seat, Move), Cause> {
    let why = if event.kind == Kind::Time { Adjustment::Time } else { Adjustment::Challenge };
    let points = event.score.try_into().map_err(|_| "no bonus or penalty is that large")?;
    Ok((event.seat, Move::Adjust(why, points)))
}
