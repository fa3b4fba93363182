//! Putting words down on the board.

use egui::Key;
use egui_kittest::kittest::NodeT;

use super::{has, with_board};

#[test]
fn a_word_is_scored_as_it_goes_down() {
    let mut parlour = with_board(&[]);
    parlour.write("quiz");
    has(&parlour, &["QUIZ 44"]);
    parlour.click("K8: empty");
    has(&parlour, &["QUIZ 24"]);
    parlour.click("Submit word score");
    has(&parlour, &["North: 24", "K8: Z, a blank"]);
    parlour.click("Unseen tiles");
    has(&parlour, &["Q: 0 of 1", "Z: 1 of 1", "Blank: 1 of 2"]);
}

#[test]
fn a_word_is_placed_by_keys_through_tiles_that_are_there() {
    for typed in ["sax", "ax"] {
        let mut parlour = with_board(&["8G JOGS"]);
        for key in [Key::ArrowRight, Key::ArrowRight, Key::Space] {
            parlour.press(key);
        }
        parlour.sees("J8: S. Down.");
        parlour.write(typed);
        parlour.press(Key::Enter);
        has(&parlour, &["South: 26", "J10: X"]);
    }
}

#[test]
fn an_impossible_word_is_refused_and_a_phony_comes_off() {
    let mut parlour = with_board(&["8G JOG"]);
    parlour.click("A1: empty, triple word");
    parlour.write("top");
    parlour.press(Key::Enter);
    parlour.sees("not joined");
    parlour.click("Word to place");
    parlour.submit("j8 top");
    parlour.click("Challenge");
    parlour.sees("TOP, JOGT");
    parlour.click("Judge it");
    parlour.sees("JOGT is not a word.");
    parlour.click("OK");
    has(&parlour, &["South: 0", "J8: empty"]);
}

/// A screen reader would break off the news to read the board's name and instructions again.
#[test]
fn the_board_keeps_the_focus_through_a_play() {
    let mut parlour = with_board(&[]);
    parlour.write("jog");
    parlour.harness.key_down(Key::Enter);
    for _ in 0..5 {
        parlour.harness.step();
        assert_eq!(parlour.focused().as_deref(), Some("Board"));
    }
    parlour.sees("North scores 22 points");
}

#[test]
fn turning_the_word_by_its_button_is_announced() {
    let mut parlour = with_board(&[]);
    parlour.click("Direction: H8 across");
    has(&parlour, &["H8: empty, double word. Down.", "Direction: H8 down"]);
}

/// A live node speaks when it is new.
#[test]
fn a_word_that_is_refused_again_on_the_board_is_told_of_again() {
    let mut parlour = with_board(&[]);
    parlour.press(Key::ArrowUp);
    parlour.write("jog");
    let [first, second] = [(); 2].map(|()| {
        parlour.press(Key::Enter);
        parlour.node("The first word must cover the centre square, H8.").accesskit_node().id()
    });
    assert_ne!(first, second);
}

#[test]
fn a_square_and_a_word_can_be_typed_wherever_a_pop_up_leaves_the_focus() {
    for (buttons, typed) in [
        (&["Challenge", "Judge it", "OK"][..], "9G EAU"),
        (&["Unseen tiles", "Close"], "9g eau"),
        (&[], "9G EAu"),
    ] {
        let mut parlour = with_board(&["8G BAN"]);
        buttons.iter().for_each(|button| parlour.click(button));
        for c in typed.chars() {
            if c == ' ' {
                parlour.press(Key::Space);
            }
            parlour.write(&c.to_string());
        }
        parlour.press(Key::Enter);
        let last = if typed == "9G EAu" { "I9: U, a blank" } else { "I9: U" };
        has(&parlour, &["G9: E", "H9: A", last, "Direction: H8 across"]);
    }
}
