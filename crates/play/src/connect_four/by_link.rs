//! A game with a distant friend. Each end keeps a round of its own, and each link holds the whole
//! game, so a link can be checked against all that has been played.

use std::fmt;

use parlour_formats::link::{Link, SharedGame};
use parlour_games::connect_four::{ConnectFour, Move, Moves, Side};
use parlour_games::round::{Entry, Event, Header};
use parlour_games::{Game, PlayerName, Round, RoundId, Seat};
use parlour_store::{Change, RoundState};

use super::adapter::Session;
use super::lineup::Lineup;
use crate::round::round_of;
use crate::{Deal, Error, Host};

/// With the game's id, the occasion of its round at either end.
const OCCASION: &str = "four-link ";

/// How a link stands to the game as it is here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkStanding {
    /// The game is not here yet.
    New,
    /// It adds the friend's next move.
    Next,
    /// It also adds moves of the player's own, which were not made here.
    Ahead,
    /// It has been opened before, and is still the latest.
    Repeated,
    /// It is the latest that the player sent.
    Own,
    /// The game has gone on since.
    Stale,
    /// It differs from the game, first at the move of this number.
    Rewritten(usize),
    /// The game was given up here.
    GivenUp,
}

/// A link that has come, and changed nothing yet. It displays as what the player is to be told.
#[derive(Clone, Debug)]
pub struct Arrival {
    /// How it stands.
    pub standing: LinkStanding,
    shared: SharedGame,
    here: Option<Round<ConnectFour>>,
}

pub(super) fn occasion(game: RoundId) -> String {
    format!("{OCCASION}{game}")
}

/// A round that was loaded or dealt again has no occasion, and is a game of its own.
fn game_id(header: &Header) -> RoundId {
    let named = header.occasion.as_deref().and_then(|it| it.strip_prefix(OCCASION)?.parse().ok());
    named.unwrap_or(header.id)
}

fn standing(link: &Moves, here: &Round<ConnectFour>) -> LinkStanding {
    let (known, is_friends_turn) =
        (here.position().moves(), here.position().to_move() == Seat::SECOND);
    let agreed = link.columns().iter().zip(known.columns()).take_while(|(a, b)| a == b).count();
    match (link.len() - agreed, known.len() - agreed) {
        (1.., 1..) => LinkStanding::Rewritten(agreed + 1),
        (0, 1..) => LinkStanding::Stale,
        _ if here.is_abandoned() => LinkStanding::GivenUp,
        (0, _) if is_friends_turn => LinkStanding::Own,
        (0, _) => LinkStanding::Repeated,
        (1, _) if is_friends_turn => LinkStanding::Next,
        _ => LinkStanding::Ahead,
    }
}

impl Arrival {
    /// Whether it goes on from the game as it is here.
    pub fn adds_moves(&self) -> bool {
        matches!(self.standing, LinkStanding::New | LinkStanding::Next | LinkStanding::Ahead)
    }

    /// What it comes to, in a few words.
    pub fn title(&self) -> &'static str {
        match self.standing {
            LinkStanding::New => "A new game",
            LinkStanding::Next => "Your friend has moved",
            LinkStanding::Ahead => "This link has moves of yours",
            LinkStanding::Repeated => "You have opened this link before",
            LinkStanding::Own => "This is your own link",
            LinkStanding::Stale => "This link is out of date",
            LinkStanding::Rewritten(_) => "This link changes an earlier move",
            LinkStanding::GivenUp => "This game was given up",
        }
    }
}

impl fmt::Display for Arrival {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let friend = self.here.as_ref().map_or(self.shared.sender(), |it| it.name(Seat::SECOND));
        let sent = self.shared.moves.columns();
        let known = self.here.as_ref().map_or(&[][..], |it| it.position().moves().columns());
        match self.standing {
            LinkStanding::New | LinkStanding::Next => {
                sent.last().map_or(Ok(()), |last| write!(f, "{friend} played column {last}."))
            }
            LinkStanding::Ahead => write!(
                f,
                "It goes on to move {}, and your game with {friend} stands at move {}. Take it only \
                 if you made your moves on another device.",
                sent.len(),
                known.len()
            ),
            LinkStanding::Repeated => write!(f, "Your game with {friend} already has its move."),
            LinkStanding::Own => write!(f, "It is for {friend} to open."),
            LinkStanding::Stale => write!(
                f,
                "It stops at move {}, and your game with {friend} has reached move {}.",
                sent.len(),
                known.len()
            ),
            LinkStanding::Rewritten(number) => write!(
                f,
                "Move {number} was column {}, and the link says column {}. Your game with {friend} \
                 stays as it was.",
                known[number - 1],
                sent[number - 1]
            ),
            LinkStanding::GivenUp => write!(f, "Your game with {friend} cannot go on here."),
        }
    }
}

impl Host {
    /// Compares a link with the game that it belongs to.
    pub fn game_arrival(&self, shared: SharedGame) -> Arrival {
        let (database, occasion) = (self.database(), occasion(shared.id));
        let players = self.players().into_iter();
        let received =
            players.flat_map(|player| database.occasions(player.id, &occasion, &occasion));
        let records = database.round(shared.id).into_iter().chain(received);
        let mut rounds = records.filter_map(|record| Round::<ConnectFour>::replay(&record).ok());
        let here = rounds.find(|round| round.setup().by_link);
        let standing = here.as_ref().map_or(LinkStanding::New, |it| standing(&shared.moves, it));
        Arrival { standing, shared, here }
    }

    /// Stores the moves that a link adds, if it adds any, and returns the game's round. That is then
    /// the one to be resumed. A new game goes to the player whom the link names.
    pub fn receive_game(&mut self, arrival: Arrival) -> Result<RoundId, Error> {
        let (adds_moves, Arrival { shared, here, .. }) = (arrival.adds_moves(), arrival);
        let mut round = match here {
            Some(round) if round.outcome().is_some() => return Ok(round.header().id),
            Some(round) => round,
            None => self.first_round(&shared)?,
        };
        if adds_moves {
            for &column in &shared.moves.columns()[round.turns().len()..] {
                let event =
                    Event::Move { seat: round.position().to_move(), mv: Move::Drop(column) };
                let entry = Entry { at: round.last_event_at(), event };
                round.append(entry).map_err(|refused| Error::Refused(refused.into()))?;
            }
        }
        let (record, finished_at) =
            (round.record(round.last_event_at()), round.outcome().map(|_| self.timestamp()));
        let state = RoundState { record, finished_at, scores: Vec::new() };
        self.storage.apply(Change::Round(Box::new(state))).map_err(|_| Error::Reloaded)?;
        Ok(round.header().id)
    }

    fn first_round(&mut self, shared: &SharedGame) -> Result<Round<ConnectFour>, Error> {
        let player = self.player_named(shared.recipient().clone());
        if self.chosen_player().is_none() {
            self.choose_player(&player);
        }
        let starts = shared.moves.board().to_move() == Side::First;
        let lineup = Lineup::Distant { player, friend: shared.sender().clone() };
        let deal = lineup.deal(if starts { Seat::FIRST } else { Seat::SECOND });
        round_of(self, Deal { occasion: Some(occasion(shared.id)), ..deal })
    }
}

impl Session {
    /// The distant friend, while it is their turn.
    pub fn awaited_friend(&self) -> Option<&PlayerName> {
        let is_waiting = !self.is_over() && self.position().to_move() == Seat::SECOND;
        (self.round().setup().by_link && is_waiting).then(|| self.round().name(Seat::SECOND))
    }

    /// What there is to send to a distant friend, while the last move is the player's.
    pub fn link(&self) -> Option<SharedGame> {
        let (round, game) = (self.round(), self.position());
        let is_due = round.setup().by_link && game.to_move() == Seat::SECOND;
        (is_due && !round.is_abandoned() && !self.moves().is_empty()).then(|| SharedGame {
            id: game_id(round.header()),
            players: [Side::First, Side::Second].map(|side| round.name(game.seat_of(side)).clone()),
            moves: self.moves().clone(),
        })
    }

    /// That as an address at the site that has been given, or else as a code.
    pub fn link_address(&self) -> Option<String> {
        Link::Game(self.link()?).address(self.adapter.site.as_ref()).ok()
    }
}
