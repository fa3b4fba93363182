//! Connect Four on a phone, either way up.

use std::time::Duration;

use egui::{Event, Key};
use parlour_games::GameKind;

use crate::fit::{SIDEWAYS, UPRIGHT};
use crate::harness::Parlour;

const NAMES: [&str; 2] = ["Westsouthwest by Western", "South-southeast by South"];
/// Seven columns cannot each be a finger wide beside the plates, on a screen 360 points tall.
const COLUMNS: &[&str] = &["Column "];

fn two_players() -> Parlour {
    let mut parlour = Parlour::at(GameKind::ConnectFour);
    parlour.click("Multiplayer");
    NAMES.into_iter().for_each(|name| parlour.submit(name));
    parlour
}

fn paste(parlour: &mut Parlour, moves: &str) {
    parlour.harness.event(Event::Paste(moves.to_owned()));
    parlour.settle();
}

#[test]
fn the_menu_is_drawn_in_a_window_that_is_both_narrow_and_low() {
    let mut parlour = two_players();
    parlour.click("Menu");
    parlour.resize(egui::vec2(288.0, 512.0));
    parlour.sees("Single Player");
}

#[test]
fn every_page_fits() {
    let mut parlour = two_players();
    parlour.click("Column 4");
    parlour.click("Menu");
    parlour.fits("connect-four-menu");
    for page in ["Single Player", "Multiplayer", "Puzzles and Lessons", "High Scores", "Settings"] {
        parlour.click(page);
        parlour.fits(&format!("connect-four-{}", page.to_lowercase().replace(' ', "-")));
        parlour.press(Key::Escape);
    }
    parlour.click("Settings");
    parlour.click("Theme: Normal");
    parlour.fits("connect-four-themes");
}

#[test]
fn a_game_fits_with_its_hint_and_its_forecasts() {
    let mut parlour = two_players();
    parlour.fits_but("connect-four-game", COLUMNS);
    parlour.click("Pause");
    parlour.fits_but("connect-four-paused", COLUMNS);
    parlour.click("Resume");
    paste(&mut parlour, "225257625346224411156");
    parlour.fits("connect-four-set-up");
    parlour.press(Key::Enter);
    parlour.click("Hint");
    parlour.click("Forecasts");
    parlour.awaits("Hint: ");
    parlour.fits_but("connect-four-coach", COLUMNS);
}

#[test]
fn a_finished_game_fits_and_so_does_its_review() {
    let mut parlour = two_players();
    paste(&mut parlour, "211131416572345677654327654322345677654321");
    parlour.press(Key::Enter);
    parlour.fits("connect-four-won");
    parlour.click("Review");
    parlour.awaits("was better");
    parlour.fits_but("connect-four-review", COLUMNS);
}

#[test]
fn a_game_is_played_paused_and_reviewed_by_taps() {
    for shape in [UPRIGHT, SIDEWAYS] {
        let mut parlour = two_players();
        parlour.resize(shape);
        let least = if shape == UPRIGHT { 43.5 } else { 35.0 };
        assert!(parlour.node("Column 1").rect().width() >= least);
        for tap in ["Pause", "Resume"] {
            parlour.click(tap);
        }
        for column in [1, 7, 1, 7, 1, 7, 1] {
            parlour.click(&format!("Column {column}"));
            parlour.wait(Duration::from_secs(1));
        }
        parlour.sees("Westsouthwest by Western wins!");
        for tap in ["Review", "Last move", "Previous move"] {
            parlour.click(tap);
        }
        parlour.sees("South-southeast by South played column 7");
        for tap in ["Back", "New Game"] {
            parlour.click(tap);
        }
        parlour.sees("Row 1, column 1: empty");
    }
}

#[test]
fn a_refusal_below_the_foot_of_the_screen_is_scrolled_to() {
    let mut parlour = two_players();
    parlour.resize(SIDEWAYS);
    parlour.click("Menu");
    parlour.click("Multiplayer");
    parlour.submit("East");
    parlour.submit(" ");
    assert!(parlour.node("A name cannot be empty.").rect().bottom() <= SIDEWAYS.y);
}
