//! Word lists, as a teacher would bring them in.

use std::thread;
use std::time::Duration;

use egui::{Event, Key};
use parlour_formats::lists::{Choices, read};
use parlour_games::GameKind::{self, Hangman, TimedHangman, Wordle};
use parlour_games::Spelling;
use parlour_play::lists::WordList;
use parlour_play::{File, Host};
use parlour_ui::Opening;

use crate::harness::Parlour;

/// The list in a file called `name` that holds `text`.
pub(crate) fn list(name: &str, text: &str) -> WordList {
    let reading = read(&File::new(name, text), &Choices::default()).unwrap();
    WordList::vet(name, reading, Spelling::default(), None).list
}

impl Parlour {
    pub(crate) fn paste(&mut self, text: &str) {
        self.harness.event(Event::Paste(text.to_owned()));
        self.settle();
    }

    /// Drops a file, and waits for the thread that reads it.
    pub(crate) fn drop_list(&mut self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.path(name);
        std::fs::write(&path, content).unwrap();
        self.drop_file(&path);
        while self.shows("Reading…") {
            thread::sleep(Duration::from_millis(5));
            self.settle();
        }
        self.settle();
    }

    pub(crate) fn list_words(&mut self, name: &str) -> Option<Vec<String>> {
        self.shell().host().word_list(name).map(|list| list.words().map(str::to_owned).collect())
    }
}

/// Wordle, with the shelf of lists open at one called "Week 3".
fn with_a_list() -> Parlour {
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
    parlour.sees("Line 1: “Week 3 spellings” is taken as a heading.");
    parlour.click("Keep and play");
    parlour.write("zorbo");
    parlour.press(Key::Enter);
    parlour.wait(Duration::from_secs(3));
    parlour.sees("Solved in 1");
    assert!(parlour.shell().host().score_table(Wordle, "").rows.is_empty());

    let mut parlour = parlour.restart(Opening::Game(Wordle));
    parlour.pick("More", "Word Lists");
    parlour.sees("My list: 2 words  ·  In use");
    parlour.click("Scores for My list");
    parlour.sees("1. Guest");
}

#[test]
fn a_list_is_typed_and_kept_by_keyboard_alone() {
    let mut parlour = Parlour::at(Wordle);
    parlour.pick("More", "Word Lists");
    assert_eq!(parlour.focused().as_deref(), Some("Words"));
    parlour.write("zorbo");
    parlour.press(Key::Enter);
    parlour.write("quexy");
    parlour.press(Key::Escape);
    parlour.sees("Throw away what you typed?");
    parlour.press(Key::Escape);
    for _ in 0..8 {
        if parlour.focused().as_deref() != Some("Keep and play") {
            parlour.press(Key::Tab);
        }
    }
    parlour.press(Key::Enter);
    assert_eq!(parlour.list_words("My list").unwrap(), ["zorbo", "quexy"]);
}

#[test]
fn a_half_typed_list_outlasts_a_crash_until_it_is_kept_or_given_up() {
    let endings: [&dyn Fn(&mut Parlour); 3] = [
        &|parlour| parlour.click("Keep"),
        &|parlour| ["Cancel", "Throw away"].into_iter().for_each(|it| parlour.click(it)),
        &|parlour| {
            parlour.chord(egui::Modifiers::COMMAND, Key::Q);
            parlour.click("Quit anyway");
        },
    ];
    for end in endings {
        let mut parlour = Parlour::home();
        parlour.click("Word Lists");
        parlour.write("zorbo");
        parlour.click("List name");
        parlour.write("Week 3");
        for _ in 0..2 {
            parlour = parlour.restart(Opening::Home);
            parlour.click("Word Lists");
            parlour.sees("Here is the list that you were typing.");
            parlour.sees("1 word to play");
            assert_eq!(parlour.node("List name").value().as_deref(), Some("Week 3"));
        }
        end(&mut parlour);
        let mut parlour = parlour.restart(Opening::Home);
        parlour.click("Word Lists");
        assert!(!parlour.shows("were typing") && !parlour.shows("1 word to play"));
    }
}

#[test]
fn a_word_file_stays_in_the_game_that_it_is_dropped_on() {
    let mut parlour = Parlour::at(Wordle);
    parlour.drop_list("Week 4.db", "zorbo\n");
    parlour.click("Keep and play");
    assert_eq!(parlour.list_words("Week 4").unwrap(), ["zorbo"]);
    parlour.pick("Game", "Score Table");
    assert_eq!(parlour.node("Table").value().as_deref(), Some("Week 4"));
}

#[test]
fn a_binary_file_is_refused_and_what_was_typed_stays() {
    let mut parlour = Parlour::at(Wordle);
    parlour.pick("More", "Word Lists");
    parlour.click("Keep");
    parlour.sees("There is nothing to keep yet.");
    parlour.click("Words");
    parlour.write("zorbo");
    parlour.drop_list("words.db", b"SQLite format 3\0");
    parlour.sees("words.db: this is a binary SQLite database");
    parlour.sees("1 word to play");
}

#[test]
fn a_list_is_edited_and_renamed_but_never_overwritten_by_another() {
    let mut parlour = with_a_list();
    parlour.drop_list("Week 3.txt", "quexy\n");
    parlour.click("List name");
    parlour.submit("week 3");
    parlour.sees("There is already a word list called Week 3.");
    parlour.click("Cancel");

    parlour.click("Edit Week 3");
    parlour.click("Word 2");
    parlour.write("blorp");
    parlour.click("List name");
    parlour.submit("Week 4");
    assert_eq!(parlour.list_words("Week 3"), None);
    assert_eq!(parlour.list_words("Week 4").unwrap(), ["zorbo", "blorp"]);
}

#[test]
fn deleting_asks_first() {
    let mut parlour = with_a_list();
    parlour.click("Delete Week 3");
    parlour.click("Cancel");
    assert!(parlour.list_words("Week 3").is_some());
    parlour.click("Delete Week 3");
    parlour.click("Delete");
    assert_eq!(parlour.list_words("Week 3"), None);
}

#[test]
fn a_greek_list_has_a_greek_keyboard() {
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
    parlour.click("Word Lists");
    parlour.paste("zorbo\nqi\n");
    parlour.click("Keep and use");
    parlour.click("Word Lists");
    parlour.sees("My list: 2 words  ·  In use");
}

#[test]
fn a_cyrillic_list_is_won_on_its_own_keyboard_in_hangman() {
    let mut parlour = Parlour::at(Hangman);
    parlour.paste("ёжик\nЁжик\n");
    parlour.click("Keep and play");
    assert!(!parlour.labels().contains(&"Q".to_owned()));
    for key in ["Е", "Ж", "И", "К"] {
        parlour.click(key);
    }
    let table = parlour.shell().host().list_tables(Hangman, "My list").remove(0);
    assert_eq!(parlour.shell().host().score_table(Hangman, &table).rows.len(), 1);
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
fn wordle_deals_every_length_in_a_list() {
    let mut parlour = Parlour::at(Wordle);
    parlour.paste("zorbo\nbecause\n");
    parlour.click("Keep and play");
    let first_is_long = parlour.shows("7 letters");
    parlour.click("New Game");
    assert_ne!(parlour.shows("7 letters"), first_is_long);
}

#[test]
fn a_list_dropped_on_the_home_screen_is_kept_and_goes_to_the_game_that_is_chosen() {
    let mut parlour = Parlour::home();
    parlour.drop_list("Pets.csv", "word,clue,meaning\ncat,The cat purrs.,a small pet\n");
    parlour.click("Keep and play");
    parlour.sees("Nothing in it can be played in Wordle.");
    parlour.click("Play in Hangman");
    parlour.sees("Clue: The _____ purrs.");
    parlour.write("cat");
    parlour.wait(Duration::from_secs(3));
    parlour.sees("a small pet");

    parlour.click("Home");
    parlour.click("Word Lists");
    parlour.click("Scores for Pets");
    parlour.sees("1. Guest");
    parlour.click("Back");
    parlour.click("Play Pets");
    parlour.click("Play in Scrabble");
    assert_eq!(parlour.node("Word list").value().as_deref(), Some("Pets"));
}

#[test]
fn a_lists_language_is_chosen_in_the_preview_and_decides_its_keys() {
    let mut parlour = Parlour::at(Wordle);
    parlour.paste("word,clue\npapás,parents\n");
    parlour.click("Language");
    parlour.click("Catalan");
    parlour.click("All accents count");
    parlour.click("Keep and play");
    parlour.sees("Clue: parents");
    parlour.write("papas");
    parlour.press(Key::Enter);
    parlour.wait(Duration::from_secs(3));
    parlour.click("Á");
    parlour.press(Key::Backspace);
    parlour.write("papás");
    parlour.press(Key::Enter);
    parlour.wait(Duration::from_secs(3));
    parlour.sees("Solved in 2");
    let language = parlour.shell().host().word_list("My list").unwrap().spelling().language;
    assert_eq!(language, "ca".parse().ok());
}

#[test]
fn scrabble_refuses_a_list_that_would_misjudge() {
    let keep = |host: &mut Host| {
        host.keep_word_list(&list("Food", "pie\nhot dog\nice cream"), "Food").unwrap();
    };
    let mut parlour = Parlour::prepared(Opening::Game(GameKind::Scrabble), keep);
    parlour.click("Start");
    parlour.click("Word Lists");
    parlour.click("Use Food");
    parlour.sees("most of its lines were left out");
}
