//! What each game says of a past round.

use parlour_games::connect_four::ConnectFour;
use parlour_games::hangman::{Hangman, Known};
use parlour_games::scrabble::Scrabble;
use parlour_games::wordle::{Variant, Wordle};
use parlour_games::{Game, Outcome, Round, Seat};

use crate::count::counted;
use crate::hangman::scoreboard;
use crate::wordle::{Squares, answers, daily, result_grid};

pub(super) trait Describe: Game {
    fn title(round: &Round<Self>) -> String;

    /// Of a round that was played to its end.
    fn result(round: &Round<Self>, outcome: Outcome) -> String;

    fn shared(round: &Round<Self>, result: &str, _squares: Squares) -> String {
        format!("{}\n{}\n{result}", heading(round), Self::title(round))
    }
}

fn heading<G: Game>(round: &Round<G>) -> String {
    let practice = if round.practice().is_some() { " (practice)" } else { "" };
    format!("Parlour {}{practice}", round.header().game)
}

impl Describe for Hangman {
    fn title(round: &Round<Self>) -> String {
        let secret = round.position().secret().as_str();
        match round.outcome() {
            Some(_) => secret.to_uppercase(),
            None => word_of(round.position().alphabet().letters(secret).len()),
        }
    }

    fn result(round: &Round<Self>, outcome: Outcome) -> String {
        let game = round.position();
        if let Some(teams) = game.teams() {
            return scoreboard(teams);
        }
        match (outcome, game.points()) {
            (Outcome::Won(_), Some(points)) => format!("Won with {} points", points.total()),
            (Outcome::Won(_), None) => {
                format!("Won with {} left", counted(game.chances_left(), "chance"))
            }
            _ => "Not found".to_owned(),
        }
    }

    /// A square for each letter tried, so that a friend can still play the word.
    fn shared(round: &Round<Self>, result: &str, squares: Squares) -> String {
        let hit = if squares == Squares::HighContrast { '🟧' } else { '🟩' };
        let tried = round.position().tried().iter();
        let trail: String =
            tried.map(|&(_, known)| if known == Known::Hit { hit } else { '⬜' }).collect();
        format!("{}\n{result}\n{trail}", heading(round)).trim_end().to_owned()
    }
}

impl Describe for Wordle {
    /// Others who look on may not have had their try at a daily word.
    fn title(round: &Round<Self>) -> String {
        let words = match (daily::of_round(round), round.outcome()) {
            (Some((_, number)), _) => format!("Daily Word {number}"),
            (None, Some(_)) => answers(round).join(", "),
            (None, None) => word_of(round.position().length()),
        };
        match round.position().variant() {
            Variant::Classic => words,
            variant => format!("{}: {words}", variant.title()),
        }
    }

    fn result(round: &Round<Self>, outcome: Outcome) -> String {
        match (outcome, round.position().guesses().len()) {
            (Outcome::Won(_), 1) => "Won in 1 guess".to_owned(),
            (Outcome::Won(_), guesses) => format!("Won in {guesses} guesses"),
            _ => "Not found".to_owned(),
        }
    }

    fn shared(round: &Round<Self>, _: &str, squares: Squares) -> String {
        result_grid(round, squares).unwrap_or_default()
    }
}

impl Describe for ConnectFour {
    fn title(round: &Round<Self>) -> String {
        let [first, second] = [Seat::FIRST, Seat::SECOND].map(|seat| round.name(seat));
        match round.setup().level {
            _ if round.setup().puzzle.is_some() => format!("{first}, puzzle"),
            Some(level) => format!("{first} against {level}"),
            None => format!("{first} against {second}"),
        }
    }

    fn result(round: &Round<Self>, outcome: Outcome) -> String {
        match outcome {
            _ if round.setup().puzzle.is_some() => "Solved".to_owned(),
            Outcome::Won(seat) => format!("{} won", round.name(seat)),
            _ => "A draw".to_owned(),
        }
    }

    fn shared(round: &Round<Self>, result: &str, _: Squares) -> String {
        let (title, moves) = (Self::title(round), round.position().moves());
        format!("{}\n{title}\n{result}\nMoves: {moves}", heading(round))
    }
}

impl Describe for Scrabble {
    fn title(round: &Round<Self>) -> String {
        let game = round.position();
        let total = |seat| format!("{} {}", round.name(seat), game.total(seat));
        game.standings().into_iter().map(total).collect::<Vec<_>>().join(", ")
    }

    fn result(round: &Round<Self>, outcome: Outcome) -> String {
        match outcome {
            Outcome::Won(seat) => format!("{} won", round.name(seat)),
            _ => "A tie".to_owned(),
        }
    }
}

fn word_of(letters: usize) -> String {
    format!("{} to find", counted(letters, "letter"))
}
