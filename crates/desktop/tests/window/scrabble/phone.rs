//! The Scrabble table on a phone, either way up, and the veil over its board.

use egui::{Event, Key, Modifiers, PointerButton, Vec2, vec2};
use parlour_games::scrabble::HouseRules;

use super::seated;
use crate::fit::{SIDEWAYS, UPRIGHT, WIDE};
use crate::harness::Parlour;

const NAMES: [&str; 4] =
    ["Westsouthwest by Western", "South-southeast by South", "Northeast by east a half", "East"];
const PLAYS: [&str; 7] =
    ["8D WINDY", "7C GALE", "H4 PARTY", "4H PLAQUE", "M4 ELBOW", "8M WAX", "F6 VENOM"];
/// The board, and the ends of its squares' coordinates.
pub(super) const SQUARES: &[&str] =
    &["Board", "0: ", "1: ", "2: ", "3: ", "4: ", "5: ", "6: ", "7: ", "8: ", "9: "];

fn on_a_board(players: usize, clock_minutes: Option<u16>, plays: &[&str]) -> Parlour {
    let rules = HouseRules { board: true, clock_minutes, ..HouseRules::default() };
    seated(&NAMES[..players], rules, plays)
}

fn tap(parlour: &mut Parlour, labels: &[&str]) {
    labels.iter().for_each(|label| parlour.click(label));
}

fn drag(parlour: &mut Parlour, label: &str, by: Vec2) {
    let from = parlour.node(label).rect().center();
    let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
    let touch = |pos, pressed| Event::PointerButton { pos, button, pressed, modifiers };
    let moved = |share: f32| Event::PointerMoved(from + by * share);
    for event in [moved(0.0), touch(from, true), moved(0.5), moved(1.0), touch(from + by, false)] {
        parlour.harness.event(event);
    }
    parlour.settle();
}

#[test]
fn a_word_with_a_blank_is_put_down_by_taps_alone() {
    for shape in [UPRIGHT, SIDEWAYS] {
        let mut parlour = on_a_board(2, None, &["8G JOGS"]);
        parlour.resize(shape);
        // The first tap misses by a square, which is easily mended once the board is magnified.
        parlour.click("I9: empty, double letter");
        assert!(parlour.node("J8: S").rect().width() >= 43.5);
        tap(&mut parlour, &["J8: S", "J8: S"]);
        parlour.sees("Direction: J8 down");
        tap(&mut parlour, &["A", "Z", "Backspace", "X"]);
        parlour.node("SAX 26");
        tap(&mut parlour, &["Backspace", "Blank", "X"]);
        parlour.node("SAX 2");
        parlour.click("Submit word score");
        parlour.sees("J10: X, a blank");
        parlour.sees("O15: empty");
        parlour.sees("South-southeast by South: 2");
    }
}

#[test]
fn the_magnified_board_follows_a_long_word_and_can_be_dragged() {
    let mut parlour = on_a_board(2, None, &[]);
    parlour.resize(UPRIGHT);
    parlour.click("Place a word");
    assert!(!parlour.shows("O8: "));
    parlour.write("quizzed");
    parlour.sees("O8: ");
    assert!(!parlour.shows("D8: "));
    drag(&mut parlour, "J7: empty", vec2(170.0, 0.0));
    parlour.sees("E8: ");
    parlour.sees("Direction: H8 across");
}

#[test]
fn real_keys_type_each_letter_once_and_escape_backs_out_a_step_at_a_time() {
    let mut parlour = on_a_board(2, None, &[]);
    parlour.resize(UPRIGHT);
    "jogs".split_inclusive(|_| true).for_each(|letter| parlour.write(letter));
    parlour.press(Key::Backspace);
    parlour.node("JOG 22");
    parlour.press(Key::Escape);
    parlour.node("Blank");
    parlour.press(Key::Escape);
    parlour.node("Place a word");
    parlour.write("jog");
    parlour.press(Key::Enter);
    parlour.sees("Westsouthwest by Western: 22");
}

#[test]
fn a_game_on_the_board_fits_with_four_long_names_and_clocks() {
    let mut parlour = on_a_board(4, Some(25), &PLAYS);
    parlour.fits_but("scrabble-board", SQUARES);
    for tab in ["Sheet", "Actions"] {
        parlour.resize(UPRIGHT);
        parlour.click(tab);
        parlour.fits_but(&format!("scrabble-{}", tab.to_lowercase()), SQUARES);
    }
    parlour.click("Unseen tiles");
    parlour.fits("scrabble-unseen");
    tap(&mut parlour, &["Close", "Whole board", "Challenge the last play"]);
    parlour.fits("scrabble-challenge");
    parlour.click("Judge it");
    parlour.fits("scrabble-verdict");
    tap(&mut parlour, &["OK", "D9: empty"]);
    parlour.write("to");
    parlour.fits_but("scrabble-close-up", SQUARES);
}

#[test]
fn a_game_of_bare_scores_fits_and_so_do_its_dialogs() {
    let rules = HouseRules { clock_minutes: Some(25), ..HouseRules::default() };
    let mut parlour = seated(&NAMES, rules, &["30", "100", "24", "0", "18", "exchange", "76"]);
    parlour.resize(UPRIGHT);
    parlour.fits("scrabble-scores");
    parlour.click("Word score");
    parlour.submit("2001");
    parlour.fits("scrabble-refusal");
    parlour.click("Correct");
    parlour.fits("scrabble-correction");
    parlour.click("Part to correct: Rack");
    parlour.submit("RETAIN?");
    parlour.click("Dictionary");
    parlour.write("oxen");
    parlour.fits("scrabble-dictionary");
    tap(&mut parlour, &["Word finder", "Two-letter words"]);
    parlour.awaits("words fit.");
    parlour.fits("scrabble-finder");
    tap(&mut parlour, &["Close", "Finish game", "Tiles left to East"]);
    parlour.write("qa?");
    parlour.fits("scrabble-finish");
}

#[test]
fn the_results_and_the_pages_around_a_game_fit() {
    let mut parlour = on_a_board(4, None, &PLAYS);
    parlour.resize(UPRIGHT);
    tap(&mut parlour, &["Finish game", "Show the results"]);
    for pane in ["Totals", "Chart", "Sheet", "Board"] {
        parlour.click(&format!("Show: {pane}"));
        parlour.fits_but(&format!("scrabble-results-{}", pane.to_lowercase()), SQUARES);
    }
    for (button, page) in
        [("Leader Board", "leaders"), ("Return To Start", "menu"), ("Start", "seating")]
    {
        parlour.click(button);
        parlour.fits(&format!("scrabble-{page}"));
    }
}

#[test]
fn the_board_is_veiled_while_a_ranked_games_clocks_are_stopped() {
    for shape in [WIDE, UPRIGHT, SIDEWAYS] {
        let mut parlour = on_a_board(2, Some(25), &["8G JOG"]);
        parlour.resize(shape);
        parlour.sees("G8: J");
        parlour.click("Stop the clocks");
        parlour.sees("The tiles are hidden");
        assert!(!parlour.shows("G8: J"));
        parlour.press(Key::ArrowLeft);
        assert!(!parlour.shows("G8: J"));
        parlour.click("Start the clocks");
        parlour.sees("G8: J");
        parlour.click("Finish game");
        assert!(!parlour.shows("G8: J"));
    }
}

#[test]
fn the_whole_sheet_fits_with_its_racks() {
    let mut parlour = on_a_board(4, None, &PLAYS);
    tap(&mut parlour, &["Correct", "Part to correct: Rack"]);
    parlour.submit("EMNOV?T");
    tap(&mut parlour, &["More", "Whole Sheet"]);
    parlour.fits("scrabble-whole-sheet");
    parlour.click("Details");
    parlour.fits("scrabble-racks");
}

/// The check of fit must be able to fail.
#[test]
#[should_panic(expected = "upright: the control \"A1: empty, triple word\" is only")]
fn the_whole_boards_squares_are_smaller_than_a_finger() {
    on_a_board(2, None, &[]).fits("scrabble-squares");
}
