//! Own packs, as a teacher would bring them in.

use std::thread;
use std::time::Duration;

use egui::{Event, Key};
use parlour_desktop::Opening;
use parlour_games::GameKind::{self, Hangman, TimedHangman, Wordle};
use parlour_host::hangman::{Length, Options};
use parlour_host::packs::{Document, Pack};
use parlour_host::{Host, pack_table};

use crate::harness::Parlour;

impl Parlour {
    fn paste(&mut self, text: &str) {
        self.harness.event(Event::Paste(text.to_owned()));
        self.settle();
    }

    /// Drops a file, and waits for the thread that reads it.
    fn drop_list(&mut self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.path(name);
        std::fs::write(&path, content).unwrap();
        self.drop_file(&path);
        while self.shows("Reading…") {
            thread::sleep(Duration::from_millis(5));
            self.settle();
        }
        self.settle();
    }

    fn pack_words(&mut self, game: GameKind, name: &str) -> Option<Vec<String>> {
        self.shell().host().pack(game, name).map(|pack| pack.words().to_vec())
    }
}

/// Wordle, with the list of packs open at one called "Week 3".
fn with_a_pack() -> Parlour {
    let mut parlour = Parlour::at(Wordle);
    parlour.drop_list("Week 3.txt", "zorbo\n");
    parlour.click("Keep");
    parlour.sees("Week 3: 1 word");
    parlour
}

#[test]
fn a_pasted_list_is_previewed_played_and_ranked_in_its_own_table() {
    let mut parlour = Parlour::at(Wordle);
    parlour.paste("Week 3 spellings\n1. zorbo\n2. cat\n");
    parlour.sees("1 word to play");
    parlour.sees("Line 3: “cat” has 3 letters, and Wordle takes 4 to 8.");
    parlour.sees("Line 1: “Week 3 spellings” is taken as a title.");
    parlour.click("Keep and play");
    parlour.write("zorbo");
    parlour.press(Key::Enter);
    parlour.wait(Duration::from_secs(3));
    parlour.sees("Solved in 1");
    assert!(parlour.shell().host().score_table(Wordle, "").rows.is_empty());

    let mut parlour = parlour.restart(Opening::Game(Wordle));
    parlour.click("Own Words");
    parlour.sees("My list: 1 word  ·  In use");
    parlour.click("Scores for My list");
    parlour.sees("1. Guest");
}

#[test]
fn a_pack_is_typed_and_kept_by_keyboard_alone() {
    let mut parlour = Parlour::at(Wordle);
    parlour.click("Own Words");
    assert_eq!(parlour.focused().as_deref(), Some("Words"));
    parlour.write("zorbo");
    parlour.press(Key::Enter);
    parlour.write("quexy");
    parlour.press(Key::Escape);
    parlour.sees("Discard what you typed?");
    parlour.press(Key::Escape);
    for _ in 0..8 {
        if parlour.focused().as_deref() != Some("Keep and play") {
            parlour.press(Key::Tab);
        }
    }
    parlour.press(Key::Enter);
    assert_eq!(parlour.pack_words(Wordle, "My list").unwrap(), ["zorbo", "quexy"]);
}

#[test]
fn a_word_file_stays_in_the_game_that_it_is_dropped_on() {
    let mut parlour = Parlour::at(Wordle);
    parlour.drop_list("Week 4.db", "zorbo\n");
    parlour.click("Keep and play");
    assert_eq!(parlour.pack_words(Wordle, "Week 4").unwrap(), ["zorbo"]);
    parlour.click("Score Table");
    assert_eq!(parlour.node("Table").value().as_deref(), Some("Own words: Week 4"));
}

#[test]
fn a_binary_file_is_refused_and_what_was_typed_stays() {
    let mut parlour = Parlour::at(Wordle);
    parlour.click("Own Words");
    parlour.click("Keep");
    parlour.sees("There is nothing to keep yet.");
    parlour.click("Words");
    parlour.write("zorbo");
    parlour.drop_list("words.db", b"SQLite format 3\0");
    parlour.sees("words.db: this is a binary SQLite database");
    parlour.sees("1 word to play");
}

#[test]
fn a_pack_is_edited_and_renamed_but_never_overwritten_by_another() {
    let mut parlour = with_a_pack();
    parlour.drop_list("Week 3.txt", "quexy\n");
    parlour.click("Pack name");
    parlour.submit("week 3");
    parlour.sees("There is already a pack called Week 3.");
    parlour.click("Cancel");

    parlour.click("Edit Week 3");
    parlour.write("blorp");
    parlour.click("Pack name");
    parlour.submit("Week 4");
    assert_eq!(parlour.pack_words(Wordle, "Week 3"), None);
    assert_eq!(parlour.pack_words(Wordle, "Week 4").unwrap(), ["zorbo", "blorp"]);
}

#[test]
fn deleting_asks_first() {
    let mut parlour = with_a_pack();
    parlour.click("Delete Week 3");
    parlour.click("Cancel");
    assert!(parlour.pack_words(Wordle, "Week 3").is_some());
    parlour.click("Delete Week 3");
    parlour.click("Delete");
    assert_eq!(parlour.pack_words(Wordle, "Week 3"), None);
}

#[test]
fn a_greek_pack_has_a_greek_keyboard() {
    let mut parlour = Parlour::at(Wordle);
    parlour.drop_list("Greek.txt", "λόγος\n");
    parlour.click("Keep and play");
    assert!(!parlour.labels().contains(&"Q".to_owned()));
    for key in ["Λ", "Ο", "Γ", "Ο", "Σ", "Enter"] {
        parlour.click(key);
    }
    parlour.wait(Duration::from_secs(3));
    parlour.sees("Solved in 1");
}

#[test]
fn scrabble_takes_a_list_to_judge_by() {
    let mut parlour = Parlour::at(GameKind::Scrabble);
    parlour.click("Start");
    parlour.click("Own word lists");
    parlour.paste("zorbo\nqi\n");
    parlour.click("Keep and use");
    parlour.click("Own word lists");
    parlour.sees("My list: 2 words  ·  In use");
}

#[test]
fn a_cyrillic_pack_is_won_on_its_own_keyboard_in_hangman() {
    let mut parlour = Parlour::at(Hangman);
    parlour.paste("ёжик\nЁжик\n");
    parlour.click("Keep and play");
    assert!(!parlour.labels().contains(&"Q".to_owned()));
    for key in ["Е", "Ж", "И", "К"] {
        parlour.click(key);
    }
    assert_eq!(parlour.shell().host().score_table(Hangman, &pack_table("My list")).rows.len(), 1);
}

#[test]
fn a_dropped_quiz_is_dealt_with_its_tip_and_its_time() {
    let mut parlour = Parlour::at(TimedHangman);
    parlour.drop_list("Pets.csv", "Answer;Clue;Time\ncat;It purrs;0:20\ndog;It barks;soon\n");
    parlour.sees("1 question to play");
    parlour.sees("the time \"soon\" is not a number of seconds");
    parlour.click("Keep and play");
    parlour.sees("Tip: It purrs");
    parlour.sees("0:20");
}

#[test]
fn wordle_deals_every_length_in_a_pack() {
    let mut parlour = Parlour::at(Wordle);
    parlour.paste("zorbo\nbecause\n");
    parlour.click("Keep and play");
    let first_is_long = parlour.shows("7 letters");
    parlour.click("New Game");
    assert_ne!(parlour.shows("7 letters"), first_is_long);
}

#[test]
fn hangman_says_when_its_word_length_would_pass_over_part_of_a_list() {
    let mut parlour = Parlour::at(Hangman);
    parlour.paste("said\nfriend\nembarrass\n");
    parlour.sees("keeps 2 of them from being dealt");
    parlour.click("Deal any length");
    assert!(!parlour.shows("from being dealt"));
    parlour.click("Keep and play");
    assert_eq!(parlour.shell().host().setting::<Options>().length, Length::Any);
}

#[test]
fn a_list_dropped_on_the_home_screen_goes_to_the_game_that_is_chosen() {
    let mut parlour = Parlour::home();
    parlour.drop_list("Week 3.txt", "zorbo\ncat\n");
    parlour.sees("Which game is this list for?");
    parlour.press(Key::Escape);
    assert!(!parlour.shows("Which game"));

    parlour.drop_list("Week 3.txt", "zorbo\ncat\n");
    parlour.click("Wordle");
    parlour.awaits("1 word to play");
    parlour.click("Keep and play");
    assert_eq!(parlour.pack_words(Wordle, "Week 3").unwrap(), ["zorbo"]);
}

#[test]
fn a_game_with_a_long_pack_opens_once_it_is_vetted_and_takes_the_file_that_was_waiting() {
    let long: String = (0..9000).map(|number| format!("catch-{number}\n")).collect();
    let pack = Pack::vet(Hangman, &Document::from_text("Long", &long).unwrap()).unwrap().pack;
    let keep = |host: &mut Host| drop(host.keep_pack_as(&pack, "Long", None).unwrap());
    let mut parlour = Parlour::prepared(Opening::Home, keep).restart(Opening::Home);
    parlour.drop_list("Week 3.txt", "because\n");
    parlour.click("Hangman");
    parlour.awaits("1 word to play");
    assert!(parlour.shell().host().vet_long_packs(Hangman).is_none());
}
