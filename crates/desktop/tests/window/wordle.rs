//! Wordle.

use std::time::Duration;

use egui::{Key, Modifiers, OutputCommand};
use egui_kittest::kittest::NodeT;
use parlour_games::wordle::Wordle;
use parlour_games::{GameKind, Round};
use parlour_play::Host;
use parlour_play::wordle::{Options, Source, Start, WordleAdapter};
use parlour_sound::Effect;
use parlour_ui::Opening;

use crate::harness::Parlour;
use crate::rounds::Dealt;

const WORDLE: Opening = Opening::Game(GameKind::Wordle);

pub(crate) fn deal_from(host: &mut Host, source: Source, hard: bool) -> Dealt<WordleAdapter> {
    let (player, options) = (host.current_player(), Options { hard, ..Options::default() });
    Dealt::new(host, GameKind::Wordle, Start { player, options, source, allowed: None })
}

fn deal(host: &mut Host, word: &str, hard: bool) -> Dealt<WordleAdapter> {
    deal_from(host, Source::Word(word.parse().unwrap()), hard)
}

fn hiding(word: &str, hard: bool) -> Parlour {
    Parlour::prepared(WORDLE, |host| drop(deal(host, word, hard)))
}

pub(crate) fn answer(parlour: &mut Parlour) -> String {
    let record = &parlour.shell().host().unfinished(GameKind::Wordle)[0];
    Round::<Wordle>::replay(record).unwrap().position().answer().to_string()
}

pub(crate) fn guess(parlour: &mut Parlour, word: &str) {
    parlour.write(word);
    parlour.press(Key::Enter);
}

pub(crate) fn key_says(parlour: &Parlour, letter: &str) -> Option<String> {
    parlour.node(letter).accesskit_node().description()
}

pub(crate) fn copied_by(parlour: &mut Parlour, button: &str) -> String {
    parlour.node(button).click_accesskit();
    parlour.harness.step();
    match parlour.harness.output().platform_output.commands.as_slice() {
        [OutputCommand::CopyText(text)] => text.clone(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_guess_is_marked_and_each_tile_says_why() {
    let mut parlour = hiding("FLOAT", false);
    guess(&mut parlour, "balsa");
    parlour.sees("Row 1, tile 2, A: A is in the word, but somewhere else.");
    parlour.sees("Row 1, tile 5, A: The word has only one A");
    parlour.sees("BALSA: B not in the word, A elsewhere in the word");
    assert!(!parlour.shows("FLOAT"));
}

#[test]
fn the_rows_are_read_from_the_top() {
    let mut parlour = hiding("FLOAT", false);
    guess(&mut parlour, "balsa");
    let labels = parlour.labels();
    let rows = labels.iter().filter_map(|label| label.strip_prefix("Row ")?.chars().next());
    assert_eq!(rows.collect::<String>(), "11111222222");
}

#[test]
fn a_key_that_a_screen_reader_presses_says_its_letter() {
    let mut parlour = hiding("FLOAT", false);
    parlour.node("C").click_accesskit();
    parlour.settle();
    parlour.sees("C typed.");
}

#[test]
fn a_key_keeps_the_best_that_is_known() {
    let mut parlour = hiding("SHAKE", false);
    guess(&mut parlour, "shows");
    guess(&mut parlour, "aside");
    assert_eq!(key_says(&parlour, "S").as_deref(), Some("in the right place"));
    assert_eq!(key_says(&parlour, "W").as_deref(), Some("not in the word"));
    assert_eq!(key_says(&parlour, "Q"), None);
}

#[test]
fn a_refused_guess_costs_no_turn() {
    let mut parlour = hiding("CYNIC", true);
    guess(&mut parlour, "c3e-c");
    parlour.sees("Not enough letters");
    guess(&mut parlour, "qqqq");
    parlour.sees("CECQQ is not in the dictionary.");
    parlour.press(Key::Backspace);
    parlour.click("Backspace");
    guess(&mut parlour, "um");
    guess(&mut parlour, "candy");
    parlour.sees("Hard mode: the guess needs two Cs.");
    parlour.sees("Guess 2 of 6");
}

#[test]
fn a_round_is_won_by_mouse_alone_and_reaches_the_score_table() {
    let mut parlour = Parlour::home();
    parlour.click("Play Wordle");
    let word = answer(&mut parlour);
    for letter in word.chars() {
        parlour.click(&letter.to_string());
    }
    parlour.click("Enter");
    parlour.sees(&format!("First time! The word was {word}"));
    assert_eq!(parlour.shell().speaker().take_played().last(), Some(&Effect::Win));
    assert_eq!(copied_by(&mut parlour, "Copy Result"), "Parlour Wordle 440 1/6\n\n🟩🟩🟩🟩🟩");
    parlour.pick("Game", "Score Table");
    parlour.sees("1. Guest: Wins 1, Average guesses 1.00, Played 1");
}

#[test]
fn the_sixth_miss_shows_the_word_and_enter_deals_another() {
    let mut parlour = hiding("ABBEY", false);
    for _ in 0..6 {
        guess(&mut parlour, "crane");
    }
    parlour.sees("Not this time. The word was ABBEY");
    parlour.sees("Row 6, tile 1, C");
    assert_eq!(parlour.focused().as_deref(), Some("Play Again"));
    parlour.press(Key::Enter);
    parlour.sees("Guess 1 of 6");
    assert!(!parlour.shows("Not enough letters"));
}

#[test]
fn a_held_enter_does_not_skip_the_result() {
    let mut parlour = hiding("ABBEY", false);
    parlour.write("abbey");
    for _ in 0..3 {
        parlour.harness.key_down(Key::Enter);
        parlour.settle();
    }
    parlour.sees("Solved in 1");
}

#[test]
fn the_keys_follow_the_chosen_layout_and_the_alphabet() {
    let mut parlour = hiding("ABBEY", false);
    assert!(parlour.node("Q").rect().top() < parlour.node("A").rect().top());
    parlour.pick("Game", "Parlour Settings");
    parlour.click("On-screen keyboard: AZERTY");
    parlour.click("Done");
    assert!(parlour.node("A").rect().top() < parlour.node("Q").rect().top());

    let mut parlour = hiding("λόγος", false);
    parlour.click("Λ");
    parlour.write("o");
    parlour.sees("O is not in this round's alphabet, which is Greek.");
    parlour.write("όγος");
    parlour.sees("Row 1: Λ Ο Γ Ο Σ");
}

#[test]
fn arrows_press_keys_and_reach_the_tiles() {
    let mut parlour = hiding("ABBEY", false);
    guess(&mut parlour, "babes");
    for key in [Key::ArrowDown, Key::ArrowRight, Key::Space, Key::ArrowDown, Key::Enter] {
        parlour.press(key);
    }
    parlour.sees("Row 2: W A");
    parlour.sees("Row 2, tile 2, A: typed");
    parlour.sees("Row 2, tile 3: empty");
    assert_eq!(parlour.labels().iter().filter(|label| label.contains(", tile ")).count(), 10);
    parlour.sees("A typed.");
    parlour.press(Key::ArrowUp);
    (0..3).for_each(|_| parlour.press(Key::ArrowRight));
    parlour.press(Key::ArrowUp);
    assert_eq!(parlour.focused().as_deref(), Some("Row 2: W A"));
    parlour.press(Key::ArrowUp);
    parlour.press(Key::ArrowLeft);
    assert!(parlour.focused().unwrap().starts_with("Row 1, tile 2, A"));
    guess(&mut parlour, "ter");
    parlour.sees("Guess 3 of 6");
}

#[test]
fn a_letter_can_be_typed_into_any_tile_by_touch_or_by_keys() {
    let mut parlour = hiding("ABBEY", false);
    parlour.tap("Row 1, tile 4: empty");
    parlour.tap("E");
    parlour.sees("Row 1: blank blank blank E");
    parlour.press(Key::Enter);
    parlour.sees("Not enough letters");
    (0..3).for_each(|_| parlour.press(Key::ArrowLeft));
    parlour.sees("Tile 2, empty.");
    for text in ["b", " ", " ", "y"] {
        parlour.write(text);
    }
    parlour.sees("Row 1: blank B blank E Y");
    parlour.fits("wordle-gaps");
    guess(&mut parlour, "ab");
    parlour.sees("Solved in 1");
}

#[test]
fn letters_do_not_reach_the_board_under_a_dialog() {
    let mut parlour = hiding("ABBEY", false);
    parlour.press(Key::F1);
    parlour.write("abc");
    parlour.press(Key::Enter);
    parlour.sees("Row 1: empty");
    assert!(!parlour.shows("How to play") && !parlour.shows("Not enough letters"));
}

#[test]
fn a_round_outlives_a_crash_and_is_lost_only_after_a_question() {
    let mut parlour = Parlour::at(GameKind::Wordle);
    parlour.click("New Game");
    guess(&mut parlour, "fuzzy");
    let mut parlour = parlour.restart(Opening::Home);
    parlour.click("Continue Wordle");
    parlour.chord(Modifiers::COMMAND, Key::N);
    parlour.sees("It will count as lost.");
    parlour.press(Key::Escape);
    parlour.sees("Guess 2 of 6");
    parlour.click("New Game");
    parlour.click("Replace");
    parlour.sees("Guess 1 of 6");
    parlour.pick("Game", "Score Table");
    parlour.sees("1. Guest: Wins 0, Average guesses –, Played 1");
}

#[test]
fn options_deal_an_untouched_round_again() {
    let mut parlour = Parlour::at(GameKind::Wordle);
    parlour.pick("Game", "Options");
    parlour.click("Letters: 8");
    parlour.click("Hard mode");
    parlour.press(Key::Escape);
    assert_eq!(answer(&mut parlour).len(), 8);
    parlour.sees("Hard mode");
}

#[test]
fn an_earlier_day_is_ranked_once() {
    let mut parlour = Parlour::at(GameKind::Wordle);
    parlour.chord(Modifiers::COMMAND, Key::D);
    assert!(parlour.node("16 March 2024: still to come").accesskit_node().is_disabled());
    parlour.click("Previous month");
    parlour.click("29 February 2024: not played");
    parlour.sees("Daily Word 425");
    let word = answer(&mut parlour);
    guess(&mut parlour, &word);

    parlour.click("Daily Word");
    parlour.click("Previous month");
    parlour.click("29 February 2024: won in 1");
    parlour.sees("Another try at this day is just for practice");
    parlour.click("Play Again");
    parlour.sees("Practice: it has been played before");
}

#[test]
fn the_result_of_a_day_can_be_copied_later_in_the_colours_that_are_shown() {
    let mut parlour = Parlour::at(GameKind::Wordle);
    let word = answer(&mut parlour);
    guess(&mut parlour, &word);

    let mut parlour = parlour.restart(WORDLE);
    parlour.pick("Game", "Parlour Settings");
    parlour.click("High contrast with shapes");
    parlour.click("Done");
    parlour.click("Daily Word");
    parlour.click("Today's result");
    parlour.sees("Solved in 1 of 6");
    assert_eq!(copied_by(&mut parlour, "Copy Result"), "Parlour Wordle 440 1/6\n\n🟧🟧🟧🟧🟧");
}

#[test]
fn a_round_that_is_taken_up_says_how_it_stands() {
    let mut parlour = hiding("GARDEN", true);
    guess(&mut parlour, "planet");
    let parlour = parlour.restart(WORDLE);
    parlour.sees("A word of 6 letters, in hard mode. Guess 2 of 6. This round is practice.");
}

#[test]
fn a_listener_can_have_the_round_read_out_again() {
    let mut parlour = hiding("ABBEY", false);
    guess(&mut parlour, "babes");
    parlour.sees("S not in the word. Guess 2 of 6.");
    parlour.write("ab");
    parlour.chord(Modifiers::COMMAND, Key::L);
    parlour.sees("Guess 2 of 6. This round is practice. BABES: B elsewhere in the word, A");
    parlour.sees("S not in the word. Typed: A B.");
}

#[test]
fn an_own_word_is_found_by_plain_letters_and_shows_its_accents() {
    let mut parlour = Parlour::prepared(WORDLE, |host| {
        let source = Source::Own(crate::lists::list("French", "crème"));
        deal_from(host, source, false);
    });
    guess(&mut parlour, "creep");
    assert!(!parlour.shows("È"));
    guess(&mut parlour, "creme");
    parlour.sees("Row 2, tile 3, È");
    parlour.node("Brilliant! The word was CRÈME");
    parlour.chord(Modifiers::COMMAND, Key::T);
    parlour.sees("1. Guest: Wins 1");
}

#[test]
fn a_code_sets_a_friend_the_word_as_practice() {
    let mut parlour = Parlour::at(GameKind::Wordle);
    parlour.click("More");
    parlour.click("Friend's Code");
    parlour.click("Make a code");
    parlour.click("Word");
    parlour.write("garden");
    let code = copied_by(&mut parlour, "Copy code");

    let mut friend = Parlour::at(GameKind::Wordle);
    friend.click("More");
    friend.click("Friend's Code");
    friend.submit(&code[1..]);
    friend.sees("mistyped");
    friend.submit(&code);
    friend.sees("Practice: someone chose");
    assert_eq!(answer(&mut friend), "GARDEN");
}

#[test]
fn a_saved_round_opens_at_its_game() {
    let mut first = Parlour::home();
    let file = first.path("round.sav");
    let mut table = deal(first.shell().host(), "ABBEY", false);
    table.play(first.shell().host(), "babes".to_string());
    table.save(first.shell().host(), &file);

    let parlour = Parlour::prepared(
        Opening::File(std::sync::Arc::new(parlour_desktop::DiskFile(file))),
        |_| {},
    );
    parlour.sees("Row 1, tile 3, B: B is in the right place.");
    parlour.sees("Practice: it was loaded from a file");
}

#[test]
fn loading_a_finished_round_asks_nothing_and_keeps_the_one_in_hand() {
    let mut first = Parlour::home();
    let file = first.path("round.sav");
    let mut table = deal(first.shell().host(), "ABBEY", false);
    table.play(first.shell().host(), "abbey".to_string());
    table.save(first.shell().host(), &file);

    let mut parlour = hiding("FLOAT", false);
    guess(&mut parlour, "balsa");
    parlour.drop_file(&file);
    parlour.sees("Solved in 1");
    parlour.restart(WORDLE).sees("Row 1, tile 1, B");
}

#[test]
fn the_board_comes_to_rest() {
    let mut parlour = hiding("ABBEY", false);
    guess(&mut parlour, "abbey");
    parlour.wait(Duration::from_secs(5));
    assert!(!parlour.harness.ctx.has_requested_repaint());
}
