//! The dictionary, the word finder and challenges.

use egui::{Key, Modifiers};
use parlour_games::scrabble::HouseRules;

use super::{after, has, seated, with_board};

#[test]
fn the_dictionary_judges_and_finds() {
    let mut parlour = after(&[]);
    parlour.click("Word to look up");
    parlour.submit("oXen");
    parlour.sees("OXEN is a word.");
    parlour.chord(Modifiers::COMMAND, Key::A);
    parlour.write("zorbq");
    parlour.sees("ZORBQ is not a word.");
    parlour.click("Word finder");
    parlour.write("qu?z");
    parlour.awaits("1 word fits.");
    parlour.sees("QUIZ");
    parlour.click("Two-letter words");
    parlour.awaits("QI");
    parlour.press(Key::Escape);
    assert_eq!(parlour.focused().as_deref(), Some("Word score"));
}

#[test]
fn a_challenge_is_judged_once_and_keeps_the_turn() {
    let mut parlour = after(&["0", "100", "30"]);
    parlour.click("Challenge");
    parlour.submit("cats");
    parlour.sees("CATS is a word, so the play stands. South loses 30 points");
    parlour.click("OK");
    has(&parlour, &["South: 70", "South’s turn"]);
    parlour.click("Challenge");
    parlour.sees("A play can be challenged once.");
}

#[test]
fn the_third_player_can_be_the_challenger() {
    let mut parlour = seated(&["North", "South", "East"], HouseRules::default(), &["30"]);
    parlour.click("Challenge");
    parlour.write("ran");
    parlour.click("Challenger");
    parlour.click("East");
    parlour.click("Judge it");
    parlour.click("OK");
    has(&parlour, &["South: 0", "East: -30", "South’s turn"]);
}

#[test]
fn whether_a_word_counts_is_told_only_once_it_is_challenged() {
    let told = |word: &str| {
        let mut parlour = with_board(&[]);
        parlour.write(word);
        parlour.press(Key::Enter);
        parlour.click("Challenge");
        let names = parlour.labels().into_iter().filter(|name| !name.contains("8: "));
        names.map(|name| name.replace(word, "…")).collect::<Vec<_>>()
    };
    assert_eq!(told("RAT"), told("RTA"));
}

#[test]
fn typing_goes_on_from_the_end_of_a_pattern_that_was_filled_in() {
    let mut parlour = after(&[]);
    parlour.chord(Modifiers::COMMAND, Key::D);
    parlour.click("Word finder");
    parlour.click("Two-letter words");
    parlour.write("z");
    parlour.awaits("ADZ");
}
