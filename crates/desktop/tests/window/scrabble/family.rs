//! Sums, allowing a word, playing again, and the offer to end.

use egui::Key;
use parlour_games::GameKind;

use super::{after, has, with_board};
use crate::harness::Parlour;

#[test]
fn a_sum_is_added_up_as_it_is_typed() {
    for mut parlour in [after(&[]), with_board(&[])] {
        parlour.write("12+8");
        parlour.node("12 + 8 = 20");
    }
    let mut parlour = after(&[]);
    parlour.submit("12+8");
    parlour.node("North: 20");
}

#[test]
fn a_word_that_came_off_can_be_allowed() {
    let mut parlour = after(&["30"]);
    parlour.click("Challenge");
    parlour.submit("zorb");
    parlour.fits("scrabble-verdict-off");
    parlour.click("We allow it");
    parlour.sees("You allow ZORB, so the play stands.");
    has(&parlour, &["North: 30", "South: 0", "South’s turn"]);
}

#[test]
fn six_scoreless_turns_offer_the_end_and_play_again_keeps_the_wins() {
    let mut parlour = after(&["30", "0", "0", "0", "0", "0"]);
    parlour.submit("0");
    parlour.fits("scrabble-stalled");
    parlour.click("Finish game");
    parlour.press(Key::Enter);
    parlour.sees("North: 30, Best play 30, Average 7.5, Games won 1");
    parlour.click("Play Again");
    has(&parlour, &["North: 0", "South’s turn"]);
}

#[test]
fn the_dictionary_opens_without_a_game_and_shows_hooks_and_blanks() {
    let mut parlour = Parlour::at(GameKind::Scrabble);
    parlour.click("More");
    parlour.click("Dictionary");
    parlour.write("quit");
    parlour.sees("after: E S.");
    parlour.click("Word finder");
    parlour.click("Rack");
    parlour.write("retain?");
    parlour.awaits("RETAINS (S)");
    parlour.fits("scrabble-finder-hooks");
}
