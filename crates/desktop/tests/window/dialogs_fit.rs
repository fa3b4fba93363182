//! The games' dialogs and passing messages on a phone, either way up.

use std::sync::Arc;
use std::time::Duration;

use egui::{Key, Modifiers};
use parlour_desktop::Desktop;
use parlour_games::GameKind::{self, Hangman, Scrabble, TimedHangman, Wordle};
use parlour_ui::Opening;
use parlour_ui::kit::{self, ChooserDialog, FileRef, FileRequest, System};

use crate::fit::{SIDEWAYS, UPRIGHT, WIDE};
use crate::habits::{begun, won};
use crate::harness::Parlour;
use crate::shapes::{NAME, hangman, with_long_name, wordle};

/// A desktop on which no page can be opened.
#[derive(Debug)]
struct NoBrowser;

impl System for NoBrowser {
    fn choose_file(&self, request: FileRequest) -> Box<dyn ChooserDialog> {
        Desktop.choose_file(request)
    }

    fn dropped(&self, file: &dyn egui::DroppedFile) -> FileRef {
        Desktop.dropped(file)
    }

    fn open_page(&self, _: &str) -> bool {
        false
    }
}

#[test]
fn every_games_options_scores_and_questions_fit() {
    for game in GameKind::ALL {
        let mut parlour = won(game);
        for (key, name) in [(Key::P, "options"), (Key::T, "scores")] {
            parlour.chord(Modifiers::COMMAND, key);
            parlour.fits(&format!("{name}-{}", game.key()));
            parlour.press(Key::Escape);
        }
    }
    let mut parlour = won(Hangman);
    parlour.chord(Modifiers::COMMAND, Key::T);
    parlour.click("Statistics");
    parlour.fits("hangman-statistics");

    let mut parlour = begun(Hangman);
    for (key, name) in [(Key::N, "replace"), (Key::I, "practice")] {
        parlour.chord(Modifiers::COMMAND, key);
        parlour.fits(&format!("question-{name}"));
        parlour.press(Key::Escape);
    }
    for label in ["Options", "Chances: Ten", "Close"] {
        parlour.click(label);
    }
    parlour.fits("question-options");
}

#[test]
fn a_score_tables_rows_are_one_line_tall_where_all_the_figures_fit() {
    let mut parlour = won(Hangman);
    parlour.chord(Modifiers::COMMAND, Key::T);
    parlour.resize(SIDEWAYS);
    let row = parlour.labels().into_iter().find(|name| name.starts_with("1. North")).unwrap();
    assert_eq!(parlour.node(&row).rect().height(), 32.0);
}

#[test]
fn hiding_a_word_and_each_way_of_ending_hangman_fit() {
    for game in [Hangman, TimedHangman] {
        let mut parlour = hangman(game, "application");
        if game == Hangman {
            parlour.click("With Friends");
            parlour.fits("hangman-friends");
        }
        parlour.click("Hide a Word");
        parlour.press(Key::Enter);
        parlour.sees("at least one letter");
        parlour.fits(&format!("{}-hide", game.key()));
        parlour.submit("cat");
        parlour.write("bdefghijklmnop");
        parlour.click("Ask the Coach");
        parlour.awaits("It would have tried");
        parlour.fits(&format!("{}-lost", game.key()));
    }
    let mut parlour = hangman(Hangman, "application");
    parlour.click("Whole word");
    parlour.submit("application");
    parlour.fits("hangman-guessed");
}

#[test]
fn a_past_day_and_a_friends_code_fit() {
    let mut parlour = Parlour::at(Wordle);
    parlour.click("Daily Word");
    parlour.press(Key::Enter);
    (0..6).for_each(|_| parlour.submit("xylyl"));
    parlour.wait(Duration::from_secs(5));
    parlour.fits("wordle-lost");
    parlour.click("Share Word");
    parlour.fits("wordle-share");
    parlour.press(Key::Escape);
    parlour.click("Daily Word");
    parlour.press(Key::Enter);
    parlour.sees("Another try");
    parlour.fits("wordle-past-day");
}

#[test]
fn scrabbles_instructions_fit() {
    let mut parlour = Parlour::at(Scrabble);
    let background = kit::background(&parlour.harness.ctx);
    kit::install(&parlour.harness.ctx, Arc::new(NoBrowser), background);
    parlour.click("Instructions");
    parlour.awaits("No browser could be opened.");
    parlour.fits("scrabble-instructions");
}

#[test]
fn renaming_and_a_message_fit() {
    let mut parlour = with_long_name(Opening::Home, |_| {});
    let path = parlour.path("a saved game with rather a long name, from last week.sav");
    std::fs::write(&path, "{").unwrap();
    parlour.drop_file(&path);
    parlour.fits("message");
    for label in ["OK", "Parlour Settings", "Players", &format!("Rename {NAME}")] {
        parlour.click(label);
    }
    parlour.submit("Computer");
    parlour.fits("rename-player");
}

#[test]
fn a_toast_is_on_the_screen_and_clear_of_the_board() {
    const TOAST: &str = "QQQQQQQQ is not in the dictionary.";
    for (shape, size) in [("upright", UPRIGHT), ("sideways", SIDEWAYS), ("wide", WIDE)] {
        let mut parlour = wordle("elephant");
        parlour.resize(size);
        parlour.submit("qqqqqqqq");
        parlour.keep_picture(&format!("toast-{shape}"));
        let toast = parlour.node(TOAST).rect();
        assert!(parlour.harness.ctx.content_rect().contains_rect(toast), "{shape}: {toast:?}");
        assert!(toast.bottom() <= parlour.node("Row 1, tile 1, Q: typed").rect().top(), "{shape}");
    }
}
