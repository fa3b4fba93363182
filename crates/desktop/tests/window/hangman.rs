//! Hangman, and what Timed Hangman shares with it.

use egui::{Key, Modifiers};
use egui_kittest::kittest::NodeT;
use parlour_games::GameKind;
use parlour_games::hangman::Chances;
use parlour_play::Host;
use parlour_play::hangman::{HangmanAdapter, Input, Lineup, Mode, Options, Source, Start, Topic};
use parlour_ui::Opening;

use crate::fit::{SIDEWAYS, UPRIGHT};
use crate::harness::Parlour;
use crate::rounds::Dealt;

const HERE: Opening = Opening::Game(GameKind::Hangman);

pub(crate) fn own(text: &str) -> Source {
    Source::Own(crate::lists::list("own", text))
}

fn deal(host: &mut Host, source: Source) -> Dealt<HangmanAdapter> {
    let player = host.current_player();
    Dealt::new(
        host,
        GameKind::Hangman,
        Start { player, mode: Mode::Plain(Options::default()), source, lineup: Lineup::Alone },
    )
}

/// A ranked round of `word`.
fn playing(word: &str) -> Parlour {
    Parlour::prepared(HERE, |host| {
        deal(host, own(word));
    })
}

pub(crate) fn disabled_keys(parlour: &Parlour) -> String {
    let is_disabled = |key: &char| parlour.node(&key.to_string()).accesskit_node().is_disabled();
    ('A'..='Z').filter(is_disabled).collect()
}

/// The names that opening `menu` adds to the screen.
pub(crate) fn items_of(parlour: &mut Parlour, menu: &str) -> Vec<String> {
    let before = parlour.labels();
    parlour.click(menu);
    let mut items = parlour.labels();
    items.retain(|label| !before.contains(label));
    parlour.press(Key::Escape);
    items
}

/// Lets the coach's thread finish, which takes as long as it takes.
fn wait_for_coach(parlour: &mut Parlour) {
    while parlour.shows("The coach is thinking") {
        std::thread::sleep(std::time::Duration::from_millis(20));
        parlour.harness.step();
    }
}

#[test]
fn letters_are_clicked_or_typed_and_then_disabled() {
    let mut parlour = playing("application");
    parlour.sees("Chances left: 5");
    parlour.click("A");
    parlour.write("lxxo");
    assert_eq!(disabled_keys(&parlour), "ALOX");
    parlour.sees("Chances left: 4");
    parlour.sees("Pattern: A, 2 blanks, L, 2 blanks, A, 2 blanks, O, blank");
    parlour.sees("Picture: a scarecrow's head.");
}

#[test]
fn the_secret_is_not_in_the_tree_until_the_end() {
    let mut parlour = playing("péremption");
    parlour.write("e");
    parlour.sees("Box 2: É");
    parlour.sees("Box 10: blank");
    assert!(!parlour.shows("Box 11") && !parlour.shows("remption") && !parlour.shows("Box 1: P"));
    parlour.write("abcdf");
    parlour.sees("You LOSE!");
    parlour.sees("Box 1: P, not found");
    parlour.sees("The answer is “péremption”");
    parlour.sees("It is complete.");
}

#[test]
fn the_whole_word_wins_with_a_dialog_or_loses_at_once() {
    let mut parlour = playing("application");
    parlour.chord(Modifiers::COMMAND, Key::G);
    parlour.press(Key::Enter);
    parlour.sees("In progress");
    parlour.submit(" application ");
    parlour.sees("That’s right!");
    parlour.click("OK");
    parlour.sees("You WON!");
    assert!(!parlour.shows("The coach"));
    parlour.click("Ask the Coach");
    parlour.awaits("The coach would have won");
    parlour.sees(", then ");

    let mut parlour = playing("application");
    parlour.click("Whole word");
    parlour.write("applications");
    parlour.click("Guess");
    parlour.sees("That guess was wrong.");
}

#[test]
fn a_listener_is_told_the_topic_the_whole_words_the_misses_and_the_result() {
    let mut parlour = playing("ice cream");
    parlour.write("icex");
    parlour.chord(Modifiers::COMMAND, Key::L);
    parlour
        .sees("own, 8 letters. ice; next word: C, blank, E, 2 blanks. 3 chances left. Missed: X.");
    parlour.write("ram");
    parlour.chord(Modifiers::COMMAND, Key::L);
    parlour.sees("You WON! Found with 3 chances left. The answer is “ice cream”.");
}

#[test]
fn a_lone_letter_in_the_field_is_only_tried() {
    let mut parlour = playing("application");
    parlour.chord(Modifiers::COMMAND, Key::G);
    parlour.submit("a");
    parlour.submit("x");
    assert_eq!(disabled_keys(&parlour), "AX");
    parlour.sees("Chances left: 4");
}

#[test]
fn the_file_menu_has_its_four_items() {
    let mut parlour = Parlour::at(GameKind::Hangman);
    assert_eq!(items_of(&mut parlour, "File"), ["New Game", "Save Game", "Load Game", "Exit"]);
}

#[test]
fn a_saved_round_comes_back_whole_and_a_damaged_one_changes_nothing() {
    let mut parlour = playing("compression");
    let (good, bad) = (parlour.path("good.sav"), parlour.path("bad.sav"));
    let mut host =
        parlour_desktop::open_host(&parlour.path("elsewhere"), parlour.clock.clone()).unwrap();
    let mut table = deal(&mut host, own("application"));
    ["a", "l", "x", "o"]
        .iter()
        .for_each(|letter| table.play(&mut host, Input::Typed(letter.to_string())));
    table.save(&mut host, &good);
    std::fs::write(&bad, "not a save").unwrap();

    parlour.write("c");
    parlour.drop_file(&bad);
    parlour.sees("bad.sav");
    parlour.click("OK");
    assert_eq!(disabled_keys(&parlour), "C");

    parlour.drop_file(&good);
    parlour.sees("It will count as lost.");
    parlour.click("Replace");
    assert_eq!(disabled_keys(&parlour), "ALOX");
    parlour.sees("Chances left: 4");
    parlour.sees("Practice: it was loaded from a file");
}

#[test]
fn saving_adds_the_ending_and_asks_before_it_overwrites() {
    let mut parlour = playing("application");
    let (typed, file) = (parlour.path("mine"), parlour.path("mine.sav"));
    std::fs::write(&file, "older").unwrap();
    parlour.chord(Modifiers::COMMAND, Key::S);
    parlour.submit(typed.to_str().unwrap());
    parlour.sees("mine.sav already exists.");
    assert_eq!(std::fs::read_to_string(&file).unwrap(), "older");
    parlour.click("Overwrite");
    let saved = std::fs::read_to_string(&file).unwrap().to_lowercase();
    assert!(saved.starts_with("parlour saved game") && !saved.contains("application"));
}

#[test]
fn quitting_asks_and_cancelling_goes_back_even_from_the_chooser() {
    let mut parlour = playing("application");
    parlour.write("a");
    parlour.chord(Modifiers::COMMAND, Key::Q);
    parlour.click("Cancel");
    parlour.click("File");
    parlour.click("Exit");
    parlour.click("Save and quit");
    parlour.press(Key::Escape);
    assert!(!parlour.shell().has_quit());
    parlour.write("l");
    assert_eq!(disabled_keys(&parlour), "AL");
    parlour.chord(Modifiers::COMMAND, Key::Q);
    parlour.click("Quit");
    assert!(parlour.shell().has_quit());
    assert_eq!(disabled_keys(&parlour.restart(HERE)), "AL");
}

#[test]
fn options_are_remembered_and_deal_an_untouched_round_again() {
    let mut parlour = Parlour::at(GameKind::Hangman);
    parlour.click("Options");
    parlour.click("Chances: Ten");
    parlour.click("Picture: Balloons");
    parlour.click("Close");
    let mut parlour = parlour.restart(HERE);
    assert_eq!(parlour.shell().host().setting::<Options>().chances, Chances::Ten);
    parlour.sees("Chances left: 10");
    parlour.sees("Picture: a bear held up by 10 balloons.");

    parlour.write("e");
    parlour.click("Options");
    parlour.click("Chances: Six");
    parlour.click("Close");
    parlour.click("Finish this one first");
    assert_eq!(disabled_keys(&parlour), "E");
}

#[test]
fn a_hint_warns_first_and_then_gives_a_clue_a_letter_and_the_odds() {
    let mut parlour = playing("caterpillar");
    parlour.write("caerpil");
    parlour.click("Hint");
    parlour.sees("If you take a hint, this round is just for practice");
    parlour.click("Go ahead");
    parlour.sees("Clue: a long, soft creature that eats leaves");
    assert!(!parlour.shows("Try "));
    parlour.fits("hangman-clue");
    parlour.click("Hint");
    wait_for_coach(&mut parlour);
    parlour.sees("Try T, the coach's best guess. Ask again to see why.");
    parlour.click("Hint");
    parlour.awaits("Try T: it is in the only word that fits.");
    parlour.sees("Practice: a hint was given");
}

#[test]
fn one_player_hides_a_word_for_another() {
    let mut parlour = Parlour::at(GameKind::Hangman);
    parlour.pick("With Friends", "Hide a Word");
    parlour.submit("1066");
    parlour.sees("It needs at least one letter.");
    parlour.submit("Low-Level Testing");
    parlour.sees("Pattern: 3 blanks, -, 5 blanks; next word: 7 blanks");
    parlour.sees("Practice: someone chose");
    parlour.write("lowevtsing");
    parlour.sees("You WON!");
    assert_eq!(parlour.focused().as_deref(), Some("Play Again"));
    parlour.pick("With Friends", "Hide a Word");
    parlour.submit("again");
    assert_ne!(parlour.focused().as_deref(), Some("Hint"));
}

#[test]
fn a_win_reaches_the_score_table_and_the_statistics() {
    let mut parlour = playing("application");
    parlour.write("xaplicton");
    parlour.click("Score Table");
    parlour.sees("1. Guest: Wins 1, Chances left 4, Played 1");
    parlour.click("Statistics");
    parlour.sees("Won (100%): 1");
    parlour.sees("4: 1");
}

#[test]
fn alt_with_a_letter_opens_a_menu_and_tries_no_letter() {
    let mut parlour = Parlour::at(GameKind::Hangman);
    let (key, modifiers) = (Key::O, Modifiers::ALT);
    let press =
        egui::Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers };
    let pattern = |parlour: &Parlour| {
        let is_state =
            |label: &String| label.starts_with("Pattern") || label.starts_with("Chances left");
        parlour.labels().into_iter().filter(is_state).collect::<Vec<_>>()
    };
    let before = pattern(&parlour);
    parlour.burst([press, egui::Event::Text("o".to_owned())]);
    parlour.sees("Word length");
    parlour.click("Close");
    assert_eq!((before.len(), pattern(&parlour)), (2, before));
}

#[test]
fn loading_a_finished_round_asks_nothing_and_keeps_the_one_in_hand() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("won.sav");
    let mut parlour = Parlour::prepared(HERE, |host| {
        let mut won = deal(host, own("tornado"));
        won.play(host, Input::Typed("tornado".into()));
        won.save(host, &file);
        deal(host, own("application")).play(host, Input::Typed("a".into()));
    });
    parlour.drop_file(&file);
    parlour.sees("You WON!");
    parlour.restart(HERE).sees("Box 1: A");
}

#[test]
fn the_coach_is_in_sight_on_a_phone_however_long_the_meaning() {
    let list = format!("word,meaning\ncat,{}\n", ["a small and furry pet"; 8].join(" or "));
    for screen in [UPRIGHT, SIDEWAYS] {
        let mut parlour = playing(&list);
        parlour.write("cat");
        parlour.fits("hangman-long-meaning");
        parlour.resize(screen);
        let row = parlour.node("Play Again").rect();
        assert_eq!(parlour.node("Ask the Coach").rect().y_range(), row.y_range());
        parlour.tap("Ask the Coach");
        parlour.awaits("It would have tried");
        let answer = parlour.labels().into_iter().find(|it| it.starts_with("It would")).unwrap();
        assert!(parlour.node(&answer).rect().bottom() < row.top());
    }
}

#[test]
fn a_long_topic_keeps_to_one_line_even_on_a_phone() {
    let options = Options { topic: Some(Topic::Science), ..Options::default() };
    let mut parlour = Parlour::prepared(HERE, |host| host.set_setting(&options));
    assert!(parlour.paints("Science and space · "));
    parlour.fits("hangman-topic");
    parlour.resize(UPRIGHT);
    assert!(parlour.paints("Science and space · "));
}

#[test]
fn the_first_screen_leaves_scores_and_warnings_for_later() {
    let parlour = playing("application");
    assert!(!parlour.shows("Score Table") && !parlour.shows("practice"));
}
