//! The word-list dialogs, on a phone either way up and in the smallest wide window.

use egui::Key;
use parlour_games::GameKind::{Hangman, TimedHangman, Wordle};

use crate::harness::Parlour;
use crate::list_editing::at_shelf;

const LONGEST: &str = "Autumn term, week 3: the tricky spelling";
const QUIZ: &str = "tip,absent,answer,seconds\nIt purrs,BDE,cat,45\nIt barks,,dog,soon\n";

#[test]
fn the_shelf_fits() {
    let mut parlour = at_shelf(&[(LONGEST, "cat"), ("Pets", "dog")]);
    parlour.fits("lists-shelf");
    parlour.click("Join…");
    parlour.click("Join");
    parlour.fits("lists-join");
}

#[test]
fn the_shelfs_questions_fit() {
    let mut parlour = at_shelf(&[(LONGEST, "cat\nice cream\nhot dog")]);
    for (verb, name) in [("Play", "which-game"), ("Scores for", "scores"), ("Delete", "delete")] {
        parlour.click(&format!("{verb} {LONGEST}"));
        parlour.fits(&format!("lists-{name}"));
        parlour.press(Key::Escape);
    }
}

#[test]
fn the_table_fits() {
    let long: String = (0..30).map(|number| format!("catch-{number}\n")).collect();
    let mut parlour = at_shelf(&[("Long", &long), ("Quiz", QUIZ)]);
    for name in ["Long", "Quiz"] {
        parlour.click(&format!("Edit {name}"));
        parlour.fits(&format!("lists-table-{name}"));
        parlour.press(Key::Escape);
    }
}

#[test]
fn a_new_list_fits() {
    let mut parlour = Parlour::home();
    parlour.click("Word Lists");
    parlour.fits("lists-new");
    parlour.write("because\nfriend\n42");
    parlour.fits("lists-typed");
}

#[test]
fn a_question_about_columns_fits() {
    let mut parlour = Parlour::at(Hangman);
    parlour.drop_list("Tiere.csv", "der Hund,dog\ndie Kuh,cow\ndas Pferd,horse\n");
    parlour.fits("lists-columns");
}

#[test]
fn a_question_about_a_heading_and_an_encoding_fits() {
    let mut parlour = Parlour::at(Hangman);
    parlour.drop_list("Week.txt", b"Spelling\ncaf\xe9\nfriend\n");
    parlour.fits("lists-heading");
}

#[test]
fn a_quiz_fits() {
    let mut parlour = Parlour::at(TimedHangman);
    parlour.drop_list("Pets.csv", QUIZ);
    parlour.fits("lists-quiz");
}

#[test]
fn a_languages_own_keys_fit() {
    for (game, name, text) in [(Wordle, "german", "schön"), (Hangman, "spanish", "montaña")] {
        let mut parlour = Parlour::at(game);
        parlour.drop_list("Words.txt", text);
        parlour.click("Keep and play");
        parlour.fits(&format!("lists-{name}"));
    }
}
