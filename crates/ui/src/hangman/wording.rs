//! The sentences that are shown and read aloud about a round.

use std::time::Duration;

use parlour_games::hangman::{
    Ending, Glyph, Hangman, Known, Points, Quiz, Setup, Teams, countdown,
};
use parlour_games::{Game, Letter, Outcome};
use parlour_play::counted;
use parlour_play::hangman::{HintStep, Session, found_by, lead, scoreboard};

pub(super) const CLUE_IS_COMING: &str = "The clue is still downloading. Ask again for a letter.";

pub(super) fn status(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        None => "In progress",
        Some(Outcome::Won(_)) => "You WON!",
        Some(_) => "You LOSE!",
    }
}

/// The letters that are crossed out, with `joint` before them.
pub(super) fn absent(quiz: &Quiz, joint: &str) -> String {
    let letters: Vec<String> = quiz.absent.iter().map(Letter::to_string).collect();
    let letters = if letters.is_empty() { "none".to_owned() } else { letters.join(", ") };
    format!("Not in string:{joint}{letters}")
}

/// What the player is told of the word: a question's tip, or the clue of a word list or a hint.
pub(super) fn tip(session: &Session) -> Option<String> {
    let tip = session.position().quiz().map(|quiz| format!("Tip: {}", quiz.tip));
    tip.or_else(|| session.clue().map(|clue| format!("Clue: {clue}")))
}

/// Where the word is from, and after `joint` how long it is.
pub(super) fn origin(setup: &Setup, joint: &str) -> String {
    let letters = counted(setup.alphabet.letters(setup.secret.as_str()).len(), "letter");
    format!("{}{joint}{letters}", setup.origin.as_deref().unwrap_or("Chosen for you"))
}

/// What shows, for reading aloud: "A, 2 blanks, L; next word: 3 blanks". A word that is
/// complete is said, not spelt.
pub(super) fn pattern(game: &Hangman) -> String {
    let glyphs: Vec<Glyph<'_>> = game.secret().glyphs().collect();
    let say_run = |run: &[Glyph<'_>]| match run.len() {
        _ if game.shows(run[0]) => run[0].capital(),
        1 => "blank".to_owned(),
        blanks => format!("{blanks} blanks"),
    };
    let say_word = |word: &[Glyph<'_>]| {
        if word.iter().all(|&glyph| game.shows(glyph)) {
            return word.iter().map(|glyph| glyph.text).collect();
        }
        let runs = word.chunk_by(|&a, &b| !game.shows(a) && !game.shows(b));
        runs.map(say_run).collect::<Vec<_>>().join(", ")
    };
    glyphs.split(|glyph| glyph.is_space()).map(say_word).collect::<Vec<_>>().join("; next word: ")
}

/// The hint, if one was asked for.
pub(super) fn hint(session: &Session) -> Option<String> {
    match (session.hint_step()?, session.hint()) {
        (HintStep::Clue, Some(_)) => Some("Read the clue. Ask again for a letter.".to_owned()),
        (HintStep::Clue, None) => Some(CLUE_IS_COMING.to_owned()),
        (HintStep::Letter | HintStep::Odds, hint) => hint.or_else(|| thinking(session)),
    }
}

pub(super) fn thinking(session: &Session) -> Option<String> {
    session.is_coach_thinking().then(|| "The coach is thinking…".to_owned())
}

/// How the round stands, for a listener.
pub(super) fn standing(session: &Session) -> String {
    if session.is_over() { result(session.position()) } else { opening(session) }
}

/// All that a listener needs to start on a round, or to take it up.
fn opening(session: &Session) -> String {
    let game = session.position();
    let clue = match game.quiz() {
        Some(quiz) => absent(quiz, " "),
        None => origin(session.round().setup(), ", "),
    };
    let (pattern, chances) = (pattern(game), counted(game.chances_left(), "chance"));
    let time = session.time_left().map(|left| format!(" {}", time_left(left))).unwrap_or_default();
    let missed: Vec<String> = game.misses().map(|letter| letter.to_string()).collect();
    let missed =
        if missed.is_empty() { String::new() } else { format!(" Missed: {}.", missed.join(", ")) };
    let tip = tip(session).map(|tip| format!("{}. ", tip.trim_end_matches('.')));
    let tip = tip.unwrap_or_default();
    let teams = game.teams().map(|teams| format!(" {}. {}", scoreboard(teams), turn(teams)));
    format!("{tip}{clue}. {pattern}. {chances} left.{time}{missed}{}", teams.unwrap_or_default())
}

/// All that a listener needs to know of a round that is over.
fn result(game: &Hangman) -> String {
    if let Some(teams) = game.teams() {
        let (found, answer) = (found_by(game, teams), answer(game));
        return format!("{found} {answer}. {}. {}", scoreboard(teams), lead(teams));
    }
    let points = game.points().map(|points| format!(" {} points.", points.total()));
    let (status, ending, answer) =
        (status(game.outcome().or(Some(Outcome::Lost))), ending(game), answer(game));
    format!("{status} {ending} {answer}.{}", points.unwrap_or_default())
}

pub(super) fn time_left(left: Duration) -> String {
    format!("{} left.", counted(countdown(left).as_secs() as usize, "second"))
}

/// What came of trying `letter`.
pub(super) fn tried(game: &Hangman, letter: Letter) -> String {
    match game.known(letter) {
        Some(Known::Hit) => format!("{letter} is there."),
        _ => format!("No {letter}. {} left.", counted(game.chances_left(), "chance")),
    }
}

/// What came of a team's wrong guess at the whole word.
pub(super) fn guessed_wrong(game: &Hangman) -> String {
    format!("That is not the word. {} left.", counted(game.chances_left(), "chance"))
}

/// What follows a team's move: its points, if it `has_scored`, and who is next.
pub(super) fn turn_passed(teams: &Teams, has_scored: bool) -> String {
    let team = teams.previous();
    let points = || format!("{}: {}. ", team.name, counted(team.points as usize, "point"));
    has_scored.then(points).unwrap_or_default() + &turn(teams)
}

fn turn(teams: &Teams) -> String {
    format!("{} to play.", teams.to_play().name)
}

/// The line over a phone's scoreboard.
pub(super) fn team_status(session: &Session) -> String {
    match session.is_over() {
        true => "Points so far".to_owned(),
        false => format!("Chances left: {}", session.position().chances_left()),
    }
}

/// Commas and words keep them from reading as a spelling.
pub(super) fn coachs_letters(coach: &Hangman) -> String {
    let letters: Vec<String> = coach.tried().iter().map(|(letter, _)| letter.to_string()).collect();
    format!("It would have tried {}.", letters.join(", then "))
}

/// How the round ended.
pub(super) fn ending(game: &Hangman) -> String {
    match game.ending() {
        Some(Ending::OutOfChances) => "No chances are left.".to_owned(),
        Some(Ending::WrongGuess) => "That guess was wrong.".to_owned(),
        Some(Ending::OutOfTime) => "The time is up.".to_owned(),
        None => "This round was given up.".to_owned(),
        _ => match game.misses().count() {
            0 => "Found without a miss!".to_owned(),
            _ => format!("Found with {} left.", counted(game.chances_left(), "chance")),
        },
    }
}

pub(super) fn answer(game: &Hangman) -> String {
    format!("The answer is “{}”", game.secret())
}

pub(super) fn points(points: Points, is_timed: bool) -> String {
    let time = if is_timed { format!(", {} for time left", points.time) } else { String::new() };
    format!("{} for difficulty, {} for chances left{time}.", points.difficulty, points.spared)
}
