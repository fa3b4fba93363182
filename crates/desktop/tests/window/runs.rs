//! A run through a list, in each word game.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use egui::{DroppedFile, Key, Modifiers};
use parlour_desktop::Desktop;
use parlour_games::GameKind::{self, Hangman, TimedHangman, Wordle};
use parlour_play::Clock;
use parlour_ui::Opening;
use parlour_ui::kit::{self, ChooserDialog, FileRef, FileRequest, System};

use crate::harness::Parlour;
use crate::lists::list;

pub(crate) const WORDS: [(&str, &str); 3] = [
    ("because", "For the reason that"),
    ("friend", "Someone you like to play with"),
    ("island", "Land with water on every side"),
];
pub(crate) const SITE: &str = "https://school.example/parlour/";

/// A platform that is at a site, as a browser is, and notes what it is told to say.
#[derive(Debug, Default)]
pub(crate) struct Browser {
    pub(crate) said: Mutex<Vec<(String, Option<String>)>>,
}

impl System for Browser {
    fn choose_file(&self, request: FileRequest) -> Box<dyn ChooserDialog> {
        Desktop.choose_file(request)
    }

    fn dropped(&self, file: &dyn DroppedFile) -> FileRef {
        Desktop.dropped(file)
    }

    fn open_page(&self, _: &str) -> bool {
        false
    }

    fn can_speak(&self) -> bool {
        true
    }

    fn speak(&self, text: &str, language: Option<&str>) {
        self.said.lock().unwrap().push((text.to_owned(), language.map(str::to_owned)));
    }

    fn site(&self) -> Option<String> {
        Some(SITE.to_owned())
    }
}

impl Parlour {
    /// The home screen, with [`WORDS`] kept as "Week 3".
    pub(crate) fn with_week_3() -> Self {
        let rows = WORDS.map(|(word, clue)| format!("{word},{clue}\n")).concat();
        let words = list("Week 3.csv", &format!("word,clue\n{rows}"));
        Self::prepared(Opening::Home, |host| _ = host.keep_word_list(&words, "Week 3").unwrap())
    }

    pub(crate) fn put_in_browser(&mut self) -> Arc<Browser> {
        let (browser, work) = (Arc::<Browser>::default(), self.shell().host().background().clone());
        kit::install(&self.harness.ctx, browser.clone(), work);
        self.settle();
        browser
    }

    /// The word whose clue is on the screen.
    pub(crate) fn clued_word(&self) -> &'static str {
        let is_shown = |clue| {
            ["Clue", "Tip"].iter().any(|it| self.labels().contains(&format!("{it}: {clue}")))
        };
        let found = WORDS.iter().find(|(_, clue)| is_shown(clue));
        found.unwrap_or_else(|| panic!("no clue is among {:#?}", self.labels())).0
    }

    /// Wins the round by the real keyboard.
    pub(crate) fn find_word(&mut self) -> &'static str {
        let (word, mut tried) = (self.clued_word(), String::new());
        if self.shell().game() == Some(Wordle) {
            self.write(word);
            self.press(Key::Enter);
        } else {
            word.chars()
                .for_each(|letter| tried.extend((!tried.contains(letter)).then_some(letter)));
            self.write(&tried);
        }
        self.wait(Duration::from_secs(3));
        word
    }

    pub(crate) fn guess_whole(&mut self, guess: &str) {
        self.click("Whole word");
        self.submit(guess);
        self.wait(Duration::from_secs(1));
    }
}

fn playing(game: GameKind) -> Parlour {
    let mut parlour = Parlour::with_week_3();
    for button in ["Word Lists", "Play Week 3", &format!("Play in {game}")] {
        parlour.click(button);
    }
    parlour
}

#[test]
fn a_list_is_played_once_through_in_each_word_game_even_across_a_crash() {
    for game in [Hangman, TimedHangman, Wordle] {
        let (mut parlour, mut found) = (playing(game), Vec::new());
        parlour.put_in_browser();
        parlour.node("Word 1 of 3");
        parlour.fits(&format!("run-{}", game.key()));
        found.push(parlour.find_word());
        parlour.fits(&format!("run-{}-word-over", game.key()));
        parlour.click("Next Word");
        found.push(parlour.find_word());

        let mut parlour = parlour.restart(Opening::Game(game));
        parlour.node("Word 3 of 3");
        found.push(parlour.find_word());
        found.sort_unstable();
        assert_eq!(found, WORDS.map(|(word, _)| word));
        parlour.click("See Results");
        parlour.sees("You found all 3 words!");
        assert!(!parlour.shows("Practise My Misses") && !parlour.shows("Hand In"));
        parlour.press(Key::Enter);
        parlour.node("Word 1 of 3");
    }
}

#[test]
fn a_wrong_guess_stands_beside_its_answer_and_the_word_comes_back_until_it_is_known() {
    let mut parlour = playing(Hangman);
    let missed = parlour.clued_word();
    parlour.guess_whole("becos");
    parlour.sees(&format!("The answer is “{missed}”"));
    parlour.sees("You wrote “becos”");
    parlour.fits("run-wrong-guess");
    for button in ["Next Word"; 2] {
        parlour.click(button);
        parlour.find_word();
    }
    parlour.click("See Results");
    parlour.sees("You found 2 of 3");
    parlour.sees(&format!("Missed: {missed}. You wrote becos"));
    parlour.fits("run-results");
    parlour.click("Practise My Misses");
    parlour.node("Word 1 of 1");
    assert_eq!(parlour.find_word(), missed);
    parlour.click("See Results");
    parlour.sees("Your next words come back tomorrow.");
    parlour.fits("run-nothing-due");

    parlour.clock.set_now(parlour.clock.now().tomorrow().unwrap());
    let mut parlour = parlour.restart(Opening::Game(Hangman));
    parlour.click("Practise My Misses");
    assert_eq!(parlour.clued_word(), missed);
}

#[test]
fn a_run_fits_with_a_long_sentence_a_long_clue_and_a_whole_class_of_players() {
    let sentence = "The quick brown fox jumps over the lazy dog and then runs home";
    let clue = "Something long to read, which takes more than one line on the screen of a phone";
    for (game, word) in [(Hangman, sentence), (TimedHangman, sentence), (Wordle, "alphabet")] {
        let rows = &format!("word,clue\n{word},\"{clue}\"\n");
        let mut parlour = Parlour::prepared(Opening::Game(game), |host| {
            let names: String =
                (1..=28).map(|it| format!("Maximiliana-Wilhelmina {it}\n")).collect();
            host.set_class(&names).unwrap();
            host.choose_player(&host.pupils()[0]);
            let words = host.keep_word_list(&list("Long.csv", rows), "Long").unwrap();
            host.take_up(&words, host.rules(game));
        });
        parlour.put_in_browser();
        parlour.node("Word 1 of 1");
        parlour.fits(&format!("run-long-{}", game.key()));
    }
}

#[test]
fn a_word_can_be_skipped_and_new_game_does_not_pass_over_the_results() {
    let mut parlour = playing(Wordle);
    let skipped = parlour.clued_word();
    parlour.click("Word 1 of 3");
    parlour.fits("run-so-far");
    parlour.click("Skip This Word");
    parlour.wait(Duration::from_secs(3));
    parlour.sees(&skipped.to_uppercase());
    parlour.click("Next Word");
    parlour.find_word();
    parlour.click("Next Word");
    let other = if parlour.clued_word() == "because" { "example" } else { "planet" };
    parlour.write(other);
    parlour.press(Key::Enter);
    parlour.chord(Modifiers::COMMAND, Key::N);
    parlour.click("Give up");
    parlour.wait(Duration::from_secs(3));
    parlour.click("See Results");
    parlour.sees("You found 1 of 3");
}

#[test]
fn the_word_is_said_in_its_language_but_a_quiz_keeps_it_until_the_end() {
    let mut parlour = playing(Hangman);
    let browser = parlour.put_in_browser();
    parlour.click("Say the Word");
    let said = (parlour.clued_word().to_owned(), Some("en".to_owned()));
    assert_eq!(*browser.said.lock().unwrap(), [said]);

    let mut parlour = playing(TimedHangman);
    parlour.put_in_browser();
    assert!(!parlour.shows("Say the Word"));
    parlour.find_word();
    parlour.node("Say the Word");
}
