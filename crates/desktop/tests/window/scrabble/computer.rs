//! Playing the computer, with tiles to type, tap and drag.

use std::time::Duration;

use egui::{Event, Key, Modifiers, PointerButton};
use parlour_games::GameKind;
use parlour_play::dictionary;

use super::has;
use super::phone::SQUARES;
use crate::fit::{SIDEWAYS, UPRIGHT};
use crate::harness::Parlour;

fn against(level: &str) -> Parlour {
    let mut parlour = Parlour::at(GameKind::Scrabble);
    parlour.click("Play the Computer");
    let row = parlour.labels().into_iter().find(|name| name.starts_with(level)).unwrap();
    parlour.click(&row);
    parlour
}

fn tiles(parlour: &Parlour) -> Vec<String> {
    parlour.labels().into_iter().filter(|name| name.starts_with("Tile ")).collect()
}

/// A word of three letters that the rack makes with no blank, and the names of its tiles.
fn word(parlour: &Parlour) -> (&'static str, Vec<String>) {
    let made = |word: &'static str| {
        let mut free = tiles(parlour);
        let mut take = |letter: char| {
            let place = free.iter().position(|name| name.ends_with(&format!(": {letter}")))?;
            Some(free.remove(place))
        };
        Some((word, word.chars().map(&mut take).collect::<Option<_>>()?))
    };
    dictionary::words_of_length(3).find_map(made).unwrap()
}

fn drag(parlour: &mut Parlour, from: &str, to: &str) {
    let [from, to] = [from, to].map(|name| parlour.node(name).rect().center());
    let button = |pos, pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    let half = from.lerp(to, 0.5);
    let moves = [half, to].map(Event::PointerMoved);
    for event in [Event::PointerMoved(from), button(from, true)].into_iter().chain(moves) {
        parlour.harness.event(event);
        parlour.harness.step();
    }
    parlour.burst([button(to, false), Event::PointerGone]);
}

fn is_answered(parlour: &mut Parlour) {
    parlour.wait(Duration::from_secs(1));
    parlour.awaits("Computer plays ");
}

#[test]
fn a_word_is_typed_and_the_computer_answers() {
    let mut parlour = Parlour::at(GameKind::Scrabble);
    parlour.click("Play the Computer");
    assert_eq!(parlour.labels().iter().filter(|name| name.contains(". Averages ")).count(), 6);
    parlour.fits("scrabble-levels");
    parlour.press(Key::Enter);
    has(&parlour, &["Your turn against Beginner", "Bag: 86"]);
    let (word, _) = word(&parlour);
    parlour.write(&word.to_lowercase());
    parlour.fits_but("scrabble-computer-typed", SQUARES);
    parlour.press(Key::Enter);
    is_answered(&mut parlour);
    parlour.sees("Your tiles: ");
    parlour.node(&format!("H8: {}", &word[..1]));
    parlour.fits_but("scrabble-computer", SQUARES);
    let before = tiles(&parlour);
    let parlour = parlour.restart(super::SCRABBLE);
    assert!(tiles(&parlour).len() == before.len() && parlour.shows("Your turn against Beginner"));
}

#[test]
fn tiles_are_dragged_to_the_board_about_it_and_back() {
    let mut parlour = against("Beginner");
    let (word, names) = word(&parlour);
    let first = format!("your {}", &word[..1]);
    drag(&mut parlour, &names[0], "A1: empty, triple word");
    drag(&mut parlour, &format!("A1: {first}"), "H8: empty, double word");
    drag(&mut parlour, &names[1], "I9: empty, double letter");
    parlour.sees("The tiles must all be in one row or one column.");
    drag(&mut parlour, &format!("I9: your {}", &word[1..2]), "Play Word");
    drag(&mut parlour, &names[2], "H10: empty");
    drag(&mut parlour, &names[1], "H9: empty");
    parlour.click("Play Word");
    parlour.node(&format!("H10: {}", &word[2..]));
    is_answered(&mut parlour);

    let (one, seven) = (tiles(&parlour)[0].clone(), tiles(&parlour)[6].clone());
    drag(&mut parlour, &one, &seven);
    parlour.node(&one.replace('1', "7"));
}

#[test]
fn on_a_phone_a_tap_magnifies_the_board_and_tiles_are_tapped_on_to_it() {
    for shape in [UPRIGHT, SIDEWAYS] {
        let mut parlour = against("Beginner");
        parlour.resize(shape);
        let (word, names) = word(&parlour);
        parlour.tap("G8: empty");
        assert!(parlour.node("G8: empty").rect().width() >= 39.0);
        names.iter().for_each(|name| parlour.tap(name));
        parlour.fits_but("scrabble-computer-close-up", SQUARES);
        parlour.tap("Play Word");
        parlour.node(&format!("I8: {}", &word[2..]));
        parlour.node("A1: empty, triple word");
    }
}

#[test]
fn tiles_are_exchanged_and_a_pass_asks_first() {
    let mut parlour = against("Beginner");
    let first = tiles(&parlour)[0].to_lowercase();
    parlour.click("Exchange");
    parlour.press(Key::Enter);
    parlour.sees("Say which tiles to exchange.");
    let name =
        parlour.labels().into_iter().find(|it| it.to_lowercase() == format!("exchange {first}"));
    parlour.click(&name.unwrap());
    parlour.fits("scrabble-exchange");
    parlour.click("Exchange them");
    is_answered(&mut parlour);
    parlour.click("Pass");
    parlour.fits("scrabble-pass");
    parlour.press(Key::Escape);
    parlour.sees("Your turn");
}

#[test]
fn a_blank_asks_for_its_letter() {
    let mut parlour = against("Beginner");
    while !tiles(&parlour).iter().any(|name| name.ends_with("blank")) {
        parlour.chord(Modifiers::COMMAND, Key::N);
        parlour.press(Key::Enter);
    }
    parlour.click(&tiles(&parlour)[6]);
    parlour.fits("scrabble-blank");
    parlour.click("Q");
    parlour.node("H8: your Q, a blank");
    parlour.press(Key::Escape);
    parlour.node("H8: empty, double word");
}

#[test]
fn a_hint_makes_the_game_practice_and_its_play_can_be_made() {
    let mut parlour = against("Beginner");
    parlour.click("Dictionary");
    assert!(!parlour.shows("Word finder"));
    parlour.press(Key::Escape);
    parlour.click("Hint");
    parlour.resize(UPRIGHT);
    parlour.click("Go ahead");
    parlour.awaits("Play It");
    parlour.settle();
    parlour.keep_picture("scrabble-hint-opened");
    parlour.tap("Play It");
    is_answered(&mut parlour);
    parlour.sees("Practice: a hint was given");
    parlour.fits_but("scrabble-computer-practice", SQUARES);
}

#[test]
fn a_game_that_is_given_up_is_lost_on_that_levels_table() {
    let mut parlour = against("Casual");
    parlour.write(word(&parlour).0);
    parlour.press(Key::Enter);
    is_answered(&mut parlour);
    for step in ["Give Up", "Give up"] {
        parlour.click(step);
    }
    parlour.sees("Games won 1");
    parlour.fits_but("scrabble-computer-results", SQUARES);
    parlour.click("Leader Board");
    parlour.sees("1. Guest: Wins 0, Ties 0, Played 1");
    parlour.fits("scrabble-computer-leaders");
    for step in ["Table", "Between people"] {
        parlour.click(step);
    }
    assert!(!parlour.shows("Guest: Wins"));
}

#[test]
fn a_tall_phone_has_the_sheet_over_the_board() {
    let mut parlour = against("Beginner");
    parlour.resize(egui::vec2(390.0, 700.0));
    parlour.write(word(&parlour).0);
    parlour.press(Key::Enter);
    is_answered(&mut parlour);
    parlour.keep_picture("scrabble-computer-phone");
    assert!(!parlour.shows(", total "));
    parlour.resize(egui::vec2(390.0, 844.0));
    parlour.keep_picture("scrabble-computer-tall-phone");
    parlour.sees("Guest: 8H ");
}
