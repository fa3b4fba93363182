//! The sentences that are shown and read aloud about a round.

use std::time::Duration;

use parlour_games::hangman::{Ending, Hangman, Known, Points, Quiz, Setup, countdown};
use parlour_games::{Letter, Outcome};

use super::boxes;

pub(super) fn status(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        None => "In progress",
        Some(Outcome::Won(_)) => "You WON!",
        Some(_) => "You LOSE!",
    }
}

fn count(n: usize, thing: &str) -> String {
    format!("{n} {thing}{}", if n == 1 { "" } else { "s" })
}

pub(super) fn absent(quiz: &Quiz) -> String {
    let letters: Vec<String> = quiz.absent.iter().map(Letter::to_string).collect();
    let letters = if letters.is_empty() { "none".to_owned() } else { letters.join(", ") };
    format!("Not in string: {letters}")
}

/// Where the word is from, and how long it is.
pub(super) fn origin(setup: &Setup) -> String {
    let letters = count(setup.secret.letters().count(), "letter");
    format!("{} · {letters}", setup.pack.as_deref().unwrap_or("Chosen for you"))
}

/// All that a listener needs to start on a round, or to take it up.
pub(super) fn opening(game: &Hangman, time: Option<Duration>) -> String {
    let quiz = game
        .quiz()
        .map(|quiz| format!("Tip: {}. {}. ", quiz.tip.trim_end_matches('.'), absent(quiz)));
    let time = time.map(|left| format!(" {}", time_left(left)));
    let (pattern, chances) = (boxes::spoken(game), count(game.chances_left(), "chance"));
    format!("{}{pattern}. {chances} left.{}", quiz.unwrap_or_default(), time.unwrap_or_default())
}

pub(super) fn time_left(left: Duration) -> String {
    format!("{} left.", count(countdown(left).as_secs() as usize, "second"))
}

/// What came of trying `letter`.
pub(super) fn tried(game: &Hangman, letter: Letter) -> String {
    match game.known(letter) {
        Some(Known::Hit) => format!("{letter} is there. {}.", boxes::spoken(game)),
        _ => format!("No {letter}. {} left.", count(game.chances_left(), "chance")),
    }
}

/// How the round ended.
pub(super) fn ending(game: &Hangman) -> String {
    match game.ending() {
        Some(Ending::OutOfChances) => "No chances are left.".to_owned(),
        Some(Ending::WrongGuess) => "That guess was wrong.".to_owned(),
        Some(Ending::OutOfTime) => "The time is up.".to_owned(),
        _ => match game.misses().count() {
            0 => "Found without a miss!".to_owned(),
            _ => format!("Found with {} to spare.", count(game.chances_left(), "chance")),
        },
    }
}

pub(super) fn answer(game: &Hangman) -> String {
    format!("The answer is “{}”", game.secret())
}

pub(super) fn points(points: Points, is_timed: bool) -> String {
    let time = if is_timed { format!(", {} for time left", points.time) } else { String::new() };
    format!("{} for difficulty, {} for misses spared{time}.", points.difficulty, points.spared)
}
