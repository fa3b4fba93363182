//! Hangman in teams.

use egui::{Key, Modifiers};
use parlour_games::GameKind;
use parlour_games::hangman::Teams;
use parlour_play::hangman::{HangmanAdapter, Lineup, Source, Start};
use parlour_ui::Opening;

use crate::hangman::own;
use crate::harness::Parlour;
use crate::rounds::Dealt;

const HERE: Opening = Opening::Game(GameKind::Hangman);

fn playing(names: &[&str], source: Source) -> Parlour {
    let teams = Teams::new(names.iter().map(|name| name.parse().unwrap()).collect()).unwrap();
    Parlour::prepared(HERE, |host| {
        let remembered = Start::remembered(host, GameKind::Hangman);
        let start = Start { source, lineup: Lineup::Teams(teams), ..remembered };
        Dealt::<HangmanAdapter>::new(host, GameKind::Hangman, start);
    })
}

#[test]
fn a_class_is_split_into_teams_and_plays_the_teachers_words() {
    let mut parlour = Parlour::at(GameKind::Hangman);
    parlour.pick("With Friends", "Teams");
    parlour.click("How many teams: 3");
    parlour.click("Name of team 3");
    parlour.chord(Modifiers::COMMAND, Key::A);
    parlour.submit("owls");
    parlour.sees("owls is named twice.");
    parlour.click("Name of team 3");
    parlour.chord(Modifiers::COMMAND, Key::A);
    parlour.submit("Back row");
    parlour.sees("Back row: 0");

    parlour.pick("With Friends", "Hide a Word");
    parlour.submit("banana");
    parlour.write("a");
    parlour.sees("Foxes: 3 points. Owls to play.");
    parlour.write("x");
    parlour.sees("Back row to play.");
    parlour.chord(Modifiers::COMMAND, Key::G);
    parlour.submit("cabana");
    parlour.sees("That is not the word. 8 chances left.");
    parlour.sees("Foxes to play.");

    let mut parlour = parlour.restart(HERE);
    parlour.sees("8 chances left. Missed: X. Foxes 3, Owls 0, Back row 0. Foxes to play.");
    parlour.write("nb");
    parlour.sees("Owls found it! The answer is “banana”. Foxes 5, Owls 4, Back row 0.");
    parlour.sees("In the lead: Foxes, with 5 points.");
    parlour.click("Next Word");
    parlour.submit("cherry");
    parlour.sees("Pattern: 6 blanks");
    parlour.sees("10 chances left. Foxes 5, Owls 4, Back row 0. Back row to play.");

    parlour.pick("With Friends", "Teams");
    parlour.click("Play alone");
    parlour.sees("In progress");
    assert!(!parlour.restart(HERE).shows("Foxes"));
}

#[test]
fn the_scoreboard_outlasts_a_quit_between_words() {
    let mut parlour = playing(&["Foxes", "Owls"], own("cat"));
    parlour.write("cat");
    parlour.restart(HERE).sees("Foxes 5, Owls 1. Owls to play.");
}

#[test]
fn teams_fit_every_screen() {
    let six = parlour_play::hangman::TEAM_NAMES;
    let long = ["The Mighty Back Row Gang", "Owls"];
    for (name, teams, word, rest) in [
        ("six", &six[..], "caterpillar", "terpl"),
        ("three", &six[..3], "Many hands make light work", "mnyhdskelgtwor"),
        ("two", &long[..], "caterpillar", "terpl"),
    ] {
        let mut parlour = playing(teams, own(word));
        parlour.write("aciz");
        parlour.click("Hint");
        parlour.fits(&format!("teams-{name}"));
        parlour.pick("With Friends", "Teams");
        parlour.fits(&format!("teams-{name}-dialog"));
        parlour.press(Key::Escape);
        parlour.write(rest);
        parlour.fits(&format!("teams-{name}-over"));
    }
}
