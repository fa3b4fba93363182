//! What has happened, in sentences that both front ends show and a screen reader speaks.

use parlour_games::scrabble::{Direction, EntryKind, Line, Move, Play, Scrabble};
use parlour_games::{Game, Outcome, Round, Seat, Word};

use super::adapter::Session;
use crate::count::{and_list, counted};

impl Session {
    /// What the latest entry did. An empty sheet has nothing to tell.
    pub fn news(&self) -> String {
        let sentence = |line: &Line| match line.kind {
            EntryKind::FailedChallenge if line.points == 0 => self.tell_free_challenge(line),
            _ => Some(tell(self.round(), line, self.round().is_computer(line.seat))),
        };
        let sentences = self.position().latest_lines().iter().filter_map(sentence);
        self.verdict().into_iter().chain(sentences).collect::<Vec<_>>().join(" ")
    }

    /// The same, after the player's own move if the latest is the computer's reply to it.
    pub fn news_with_reply(&self) -> String {
        let (round, mut latest) = (self.round(), self.position().lines().iter().rev());
        let reply = latest.find(|line| line.is_turn()).filter(|line| round.is_computer(line.seat));
        let own = reply.and(latest.next()).map(|line| tell(round, line, false));
        own.into_iter().chain([self.news()]).collect::<Vec<_>>().join(" ")
    }

    /// Whose turn it is, or how the game ended.
    pub fn status(&self) -> String {
        let (round, game) = (self.round(), self.position());
        match round.outcome() {
            None => format!("{}’s turn", round.name(game.to_move())),
            Some(Outcome::Won(winner)) => format!("{} wins", round.name(winner)),
            Some(Outcome::Draw) => {
                let names = game.leaders().into_iter().map(|seat| round.name(seat));
                format!("A tie between {}", and_list(&names.collect::<Vec<_>>()))
            }
            Some(Outcome::Lost) if game.level().is_some() => {
                format!("{} gave up", round.name(Seat::FIRST))
            }
            Some(Outcome::Lost) => "This game was not finished".to_owned(),
        }
    }

    /// What each player has. An empty sheet has nothing to tell.
    pub fn totals(&self) -> String {
        let total =
            |seat| format!("{} has {}.", self.round().name(seat), self.position().total(seat));
        let seats = self.seats().filter(|_| !self.position().lines().is_empty());
        seats.map(total).collect::<Vec<_>>().join(" ")
    }

    /// By how much the game was won, or what broke the tie.
    pub fn margin(&self) -> Option<String> {
        let Some(Outcome::Won(winner)) = self.round().outcome() else { return None };
        let others = self.seats().filter(|&seat| seat != winner);
        let second = others.map(|seat: Seat| self.position().total(seat)).max()?;
        Some(match self.position().total(winner) - second {
            0 => "The totals are equal, but the winner led before the leftover tiles were counted."
                .to_owned(),
            lead => format!("By {}.", points(lead)),
        })
    }

    fn verdict(&self) -> Option<String> {
        let Move::Challenge(challenge) = self.round().turns().last()?.mv.bare() else {
            return None;
        };
        Some(match (&challenge.phonies[..], &challenge.words[..]) {
            ([], [word]) => format!("{word} is a word, so the play stands."),
            ([], words) => format!("{} are words, so the play stands.", and_list(words)),
            (phonies, _) => not_words(phonies),
        })
    }

    /// A turn that is lost at once has its own line. One that is lost later has none yet.
    fn tell_free_challenge(&self, line: &Line) -> Option<String> {
        let name = self.round().name(line.seat);
        if self.position().owes_a_turn(line.seat) {
            Some(format!("{name} will miss their next turn."))
        } else {
            let lost =
                self.position().latest_lines().iter().any(|line| line.kind == EntryKind::LostTurn);
            (!lost).then(|| format!("The challenge costs {name} nothing."))
        }
    }
}

/// What a line did. With `says_where`, a placed word comes with its square.
pub(super) fn tell(round: &Round<Scrabble>, line: &Line, says_where: bool) -> String {
    let name = round.name(line.seat);
    let (amount, total) = (points(line.points.abs()), line.total);
    match &line.kind {
        EntryKind::Play(Play { placed: Some(placed), .. }) if says_where => {
            let (word, start) = (&placed.spelling, placed.placement.start);
            let way = match placed.placement.direction {
                Direction::Across => "across",
                Direction::Down => "down",
            };
            format!("{name} plays {word}, {way} from {start}, for {amount}, and has {total}.")
        }
        EntryKind::Play(_) if says_where && !line.annotation.tiles.is_empty() => {
            format!("{name} plays {} for {amount}, and has {total}.", line.label())
        }
        EntryKind::Play(Play { placed: Some(placed), .. }) if placed.score() == line.points => {
            format!("{name} scores {amount} ({}), and has {total}.", placed.breakdown())
        }
        EntryKind::Play(_) => format!("{name} scores {amount}, and has {total}."),
        EntryKind::Pass => format!("{name} passes."),
        EntryKind::Exchange(_) if says_where && !line.annotation.tiles.is_empty() => {
            format!("{name} exchanges {}.", line.annotation.tiles)
        }
        EntryKind::Exchange(count @ 1..) if says_where => {
            format!("{name} exchanges {}.", counted(usize::from(*count), "tile"))
        }
        EntryKind::Exchange(_) => format!("{name} exchanges tiles."),
        EntryKind::LostTurn => format!("{name} loses a turn."),
        EntryKind::Allowed(words) => format!("You allow {}, so the play stands.", and_list(words)),
        EntryKind::Withdrawn(_) if says_where => {
            format!("It is challenged off, and {name} has {total}.")
        }
        EntryKind::Withdrawn(_) => format!("{name} loses {amount}, and has {total}."),
        EntryKind::FailedChallenge if line.points == 0 => format!("{name}’s challenge fails."),
        EntryKind::FailedChallenge => {
            format!("{name} loses {amount} for the challenge, and has {total}.")
        }
        EntryKind::ChallengeBonus => format!("{name} gains {amount}, and has {total}."),
        EntryKind::Adjusted(_) => format!("{name}’s total is changed to {total}."),
        EntryKind::Overtime(_) => format!("{name} loses {amount} for running over time."),
        EntryKind::Rack(_) => format!("{name} loses {amount} for the tiles left."),
        EntryKind::WentOut(_) => format!("{name} gains {amount} for going out."),
    }
}

/// `A is not a word.`, or `A and B are not words.`
pub(super) fn not_words(phonies: &[Word]) -> String {
    match phonies {
        [phony] => format!("{phony} is not a word."),
        _ => format!("{} are not words.", and_list(phonies)),
    }
}

fn points(count: i64) -> String {
    format!("{count} {}", if count == 1 { "point" } else { "points" })
}
