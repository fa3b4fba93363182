//! Wordle's daily word: the home card, the streak and past days.

use std::time::Duration;

use egui::Key;
use egui_kittest::kittest::NodeT;
use parlour_games::GameKind;
use parlour_ui::Opening;

use crate::harness::Parlour;
use crate::wordle::{answer, guess};

fn card_says(parlour: &Parlour) -> String {
    parlour.node("Play Wordle").accesskit_node().description().unwrap().replace('\u{a0}', " ")
}

fn win(parlour: &mut Parlour) -> String {
    let word = answer(parlour);
    guess(parlour, &word);
    word
}

fn pass_to(parlour: &mut Parlour, time: &str) {
    parlour.clock.set_now(format!("2024-03-{time}[UTC]").parse().unwrap());
    parlour.wait(Duration::from_secs(1));
}

#[test]
fn the_card_follows_todays_word_and_the_streak_grows_by_the_day() {
    let mut parlour = Parlour::home();
    assert!(card_says(&parlour).starts_with("Today's word is waiting."));
    parlour.click("Play Wordle");
    parlour.sees("Daily Word 440. A word of 5 letters.");
    win(&mut parlour);
    parlour.sees("1-day streak. Next word in 12 h.");
    parlour.fits("wordle-daily-won");
    parlour.click("Home");
    assert!(
        card_says(&parlour).starts_with("Today's word is done, in 1. The next is due in 12 h.")
    );
    parlour.fits("home-daily-done");
    pass_to(&mut parlour, "15T23:35");
    assert!(card_says(&parlour).contains("due in 25 min."));
    pass_to(&mut parlour, "16T00:00");
    assert!(card_says(&parlour).contains("Keep up your 1-day streak."));
    parlour.fits("home-daily-waiting");

    parlour.click("Play Wordle");
    win(&mut parlour);
    parlour.click("Play Again");
    win(&mut parlour);
    parlour.click("Statistics");
    parlour.sees("Played: 3");
    parlour.press(Key::Escape);
    parlour.click("Daily Word");
    parlour.sees("2-day streak.");
}

#[test]
fn todays_word_and_a_casual_round_wait_for_each_other() {
    let mut parlour = Parlour::at(GameKind::Wordle);
    let word = answer(&mut parlour);
    guess(&mut parlour, "xylyl");
    parlour.click("New Game");
    guess(&mut parlour, "fuzzy");
    guess(&mut parlour, "jumpy");
    parlour.fits("wordle-casual");
    let mut parlour = parlour.restart(Opening::Game(GameKind::Wordle));
    parlour.sees("Guess 3 of 6");
    parlour.click("Today's Word");
    parlour.sees("Row 1, tile 1, X");
    parlour.click("New Game");
    parlour.sees("You have not finished your other round.");
    parlour.click("Keep it");
    parlour.fits("wordle-daily");
    guess(&mut parlour, &word);
    parlour.click("Statistics");
    parlour.sees("Streak: 1");
    parlour.fits("wordle-daily-statistics");
    parlour.press(Key::Escape);
    parlour.click("Continue your other round");
    parlour.sees("Row 2, tile 1, J");
}

#[test]
fn a_past_day_shows_its_words_and_its_review() {
    let mut parlour = Parlour::at(GameKind::Wordle);
    guess(&mut parlour, "crane");
    let word = win(&mut parlour);
    parlour.click("Home");
    pass_to(&mut parlour, "17T09:00");
    parlour.click("Play Wordle");
    guess(&mut parlour, "xylyl");
    parlour.click("Daily Word");
    parlour.click("15 March 2024: won in 2");
    parlour.sees("Guess 1, CRANE: C ");
    parlour.sees(&format!("Guess 2, {word}: "));
    parlour.click("Review");
    parlour.awaits("CRANE left ");
    parlour.press(Key::Escape);
    parlour.click("Today's Word");
    parlour.sees("Row 1, tile 1, X");
}

#[test]
fn a_window_that_is_left_open_overnight_leads_to_the_new_word() {
    let mut parlour = Parlour::at(GameKind::Wordle);
    pass_to(&mut parlour, "16T08:00");
    parlour.sees("Daily Word 441. A word of 5 letters.");
    win(&mut parlour);
    pass_to(&mut parlour, "17T08:00");
    parlour.sees("Solved in 1");
    parlour.fits("wordle-yesterday");
    parlour.press(Key::Enter);
    parlour.sees("Daily Word 442. A word of 5 letters.");
    parlour.sees("1-day streak");
}
