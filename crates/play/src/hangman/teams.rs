//! Which teams play a new round, and how their scoreboard is put into words.

use parlour_games::hangman::{Hangman, Team, Teams};
use parlour_games::{Game, GameKind, Outcome, Player, Round};

use crate::Host;
use crate::count::{and_list, counted};

/// What teams are called until they choose.
pub const TEAM_NAMES: [&str; 6] = ["Foxes", "Owls", "Bears", "Otters", "Lions", "Frogs"];

/// Who plays a round of Hangman. Timed Hangman is always played alone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Lineup {
    /// The player alone.
    #[default]
    Alone,
    /// These teams.
    Teams(Teams),
    /// Whoever played the player's latest round. Teams keep their points, and the turn goes on.
    AsBefore,
}

impl Lineup {
    pub(super) fn teams(self, host: &Host, player: &Player) -> Option<Teams> {
        match self {
            Self::Alone => None,
            Self::Teams(teams) => Some(teams),
            Self::AsBefore => {
                let mut unfinished = host.unfinished(GameKind::Hangman).into_iter();
                let played =
                    || host.database().played(GameKind::Hangman, Some(player.id), 0, 1).pop();
                let latest =
                    unfinished.find(|it| it.header.players().eq([player.id])).or_else(played)?;
                Round::<Hangman>::replay(&latest).ok()?.position().teams().cloned()
            }
        }
    }
}

/// Each team with its points: "Foxes 4, Owls 2".
pub fn scoreboard(teams: &Teams) -> String {
    let each = teams.all().iter().map(|Team { name, points }| format!("{name} {points}"));
    each.collect::<Vec<_>>().join(", ")
}

/// Who found the word, in a game of teams that is over.
pub fn found_by(game: &Hangman, teams: &Teams) -> String {
    match game.outcome() {
        Some(Outcome::Won(_)) => format!("{} found it!", teams.previous().name),
        _ => "Nobody found it.".to_owned(),
    }
}

/// Who is ahead, as a sentence.
pub fn lead(teams: &Teams) -> String {
    let names: Vec<&str> = teams.leaders().map(|team| team.name.as_str()).collect();
    let most = teams.leaders().next().map_or(0, |team| team.points as usize);
    let points = counted(most, "point");
    match names[..] {
        [] => "Nobody has scored yet.".to_owned(),
        [only] => format!("In the lead: {only}, with {points}."),
        _ => format!("In the lead: {}, with {points} each.", and_list(&names)),
    }
}
