//! Who plays whom, and who starts.

use parlour_coach::scrabble::STRENGTHS;
use parlour_games::connect_four::check_lone_name;
use parlour_games::scrabble::{Bag, HouseRules, Level, Opponent, Scrabble, Setup};
use parlour_games::{Game, Participant, Player, Seat};

use super::adapter::Session;
use crate::{Deal, Host, Refusal, Setting};

/// How a game starts.
#[derive(Clone, Debug)]
pub struct Start {
    players: Vec<Player>,
    pub(super) rules: HouseRules,
    pub(super) level: Option<Level>,
    first: Seat,
}

impl Setting for Level {
    const KEY: &'static str = "scrabble.level";
    const IS_PERSONAL: bool = true;
}

/// The points that the computer has been measured to score in a game at `level`.
pub fn average_of(level: Level) -> u16 {
    STRENGTHS[level as usize].average
}

impl Start {
    /// An empty sheet for these players, in the order of play.
    pub fn new(players: Vec<Player>, rules: HouseRules) -> Self {
        Self { players, rules, level: None, first: Seat::FIRST }
    }

    /// A game against the computer. It has no clocks and no challenges.
    pub fn against(level: Level, player: Player, rules: HouseRules) -> Self {
        let HouseRules { look_ups, settling, word_list, .. } = rules;
        let rules = HouseRules { board: true, look_ups, settling, word_list, ..Default::default() };
        Self { level: Some(level), ..Self::new(vec![player], rules) }
    }

    /// The same game, started by whoever sits in `first`.
    pub fn started_by(self, first: Seat) -> Self {
        Self { first, ..self }
    }

    pub(super) fn deal(self, host: &mut Host) -> Result<Deal<Scrabble>, Refusal> {
        let mut seats: Vec<_> = self.players.iter().map(Participant::from).collect();
        if self.level.is_some() {
            self.players.iter().try_for_each(|player| check_lone_name(&player.name))?;
            seats.push(Participant::Computer);
        }
        let opponent = self
            .level
            .map(|level| Opponent { level, bag: Bag::shuffled(|tiles| host.dice.shuffle(tiles)) });
        let setup = Setup { first: self.first, opponent, ..Setup::new(seats.len(), self.rules) };
        let table = self.level.map_or("", Level::key).to_owned();
        Ok(Deal { table, ..Deal::new(setup, seats) })
    }
}

impl Session {
    /// The same players' next game, which the next of them starts. A game with visitors has none.
    pub fn next_game(&self) -> Option<Start> {
        let (round, game) = (self.round(), self.position());
        let people = round.header().seats.iter().filter(|&seat| *seat != Participant::Computer);
        Some(Start {
            players: people.map(|seat| seat.player().cloned()).collect::<Option<_>>()?,
            rules: game.rules().clone(),
            level: game.level(),
            first: Seat((round.setup().first.0 + 1) % game.seats() as u8),
        })
    }
}
