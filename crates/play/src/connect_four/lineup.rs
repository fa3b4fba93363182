//! Who plays whom, and who starts.

use parlour_games::connect_four::{COMPUTER, ConnectFour, Level, Setup, table_key};
use parlour_games::round::Practice;
use parlour_games::{Participant, Player, PlayerId, PlayerName, Round, Seat};
use serde::{Deserialize, Serialize};

use crate::{Deal, Host, Setting};

/// Who plays.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lineup {
    /// One player against the computer.
    Alone {
        /// The player.
        player: Player,
        /// How well the computer plays.
        level: Level,
        /// Whether the computer drops the first disc.
        computer_starts: bool,
    },
    /// Two players, who take it in turns to start.
    Pair([Player; 2]),
    /// A player here, and a friend whose moves come by link.
    Distant {
        /// The player.
        player: Player,
        /// The friend.
        friend: PlayerName,
    },
}

/// For the pairs who played most lately: who started their last game, and who did not.
#[derive(Default, Serialize, Deserialize)]
struct Starters(Vec<[PlayerId; 2]>);

impl Starters {
    const KEPT: usize = 100;
}

impl Setting for Starters {
    const KEY: &'static str = "connect-four.starters";
}

impl Lineup {
    /// The people who play here, in seat order.
    pub fn players(&self) -> &[Player] {
        match self {
            Self::Alone { player, .. } | Self::Distant { player, .. } => {
                std::slice::from_ref(player)
            }
            Self::Pair(players) => players,
        }
    }

    /// The computer's level, if it plays.
    pub fn level(&self) -> Option<Level> {
        match self {
            Self::Alone { level, .. } => Some(*level),
            Self::Pair(_) | Self::Distant { .. } => None,
        }
    }

    /// Who sits in a stored round. A seat whose player has been removed goes to one of that name.
    pub(super) fn of(host: &Host, round: &Round<ConnectFour>) -> Self {
        let player = |seat: Seat| match &round.header().seats[seat.index()] {
            Participant::Player(player) => player.clone(),
            other => host.known_or_new_player(other.name()),
        };
        let Setup { level, starter, by_link, .. } = *round.setup();
        // Who opened a chosen position follows from its length, and is no wish for the next game.
        let is_chosen = round.header().practice == Some(Practice::Chosen);
        match level {
            Some(level) => Self::Alone {
                player: player(Seat::FIRST),
                level,
                computer_starts: starter == COMPUTER && !is_chosen,
            },
            None if by_link => Self::Distant {
                player: player(Seat::FIRST),
                friend: round.name(Seat::SECOND).clone(),
            },
            None => Self::Pair([Seat::FIRST, Seat::SECOND].map(player)),
        }
    }

    /// Who starts where earlier games do not count.
    pub(super) fn first_starter(&self) -> Seat {
        if matches!(self, Self::Alone { computer_starts: true, .. }) {
            COMPUTER
        } else {
            Seat::FIRST
        }
    }

    /// Who starts the next game.
    pub(super) fn starter(&self, host: &Host) -> Seat {
        match self {
            Self::Pair([first, second])
                if host.setting::<Starters>().0.contains(&[first.id, second.id]) =>
            {
                Seat::SECOND
            }
            _ => self.first_starter(),
        }
    }

    /// Remembers that `starter` has opened a game, so that the other player opens the next.
    pub(super) fn note_start(&self, host: &mut Host, starter: Seat) {
        let Self::Pair(players) = self else { return };
        let mut order = players.each_ref().map(|player| player.id);
        order.rotate_left(starter.index());
        let Starters(mut pairs) = host.setting();
        pairs.retain(|pair| !pair.iter().all(|player| order.contains(player)));
        pairs.insert(0, order);
        pairs.truncate(Starters::KEPT);
        host.set_setting(&Starters(pairs));
    }

    pub(super) fn deal(&self, starter: Seat) -> Deal<ConnectFour> {
        let setup = Setup::new(self.level(), starter);
        if let Self::Distant { player, friend } = self {
            let seats = vec![player.into(), Participant::Visitor(friend.clone())];
            let deal = Deal::new(Setup { by_link: true, ..setup }, seats);
            return Deal { practice: Some(Practice::Untimed), ..deal };
        }
        let people = self.players().iter().map(Participant::from);
        let seats = people.chain(self.level().map(|_| Participant::Computer)).collect();
        Deal { table: table_key(self.level()).to_owned(), ..Deal::new(setup, seats) }
    }
}
