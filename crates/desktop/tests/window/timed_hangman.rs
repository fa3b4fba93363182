//! Timed Hangman.

use std::time::Duration;

use egui::{Key, Modifiers};
use egui_kittest::kittest::NodeT;
use parlour_games::GameKind;
use parlour_play::hangman::{HangmanAdapter, Lineup, Mode, Start, TimedOptions};
use parlour_ui::Opening;

use crate::hangman::{disabled_keys, items_of, own};
use crate::harness::Parlour;
use crate::rounds::Dealt;

const GAME: GameKind = GameKind::TimedHangman;

/// A ranked round of `answer`, with 45 seconds.
fn playing(answer: &str) -> Parlour {
    let quiz =
        format!("tip,absent letters,hidden string,seconds\nIt purrs,FJUVXZ,\"{answer}\",45\n");
    Parlour::prepared(Opening::Game(GAME), |host| {
        let player = host.current_player();
        let mode = Mode::Timed(TimedOptions::default());
        Dealt::<HangmanAdapter>::new(
            host,
            GAME,
            Start { player, mode, source: own(&quiz), lineup: Lineup::Alone },
        );
    })
}

#[test]
fn the_menus_have_their_items() {
    let mut parlour = Parlour::at(GAME);
    assert_eq!(items_of(&mut parlour, "File"), ["New Game", "Reset Game", "Score Table", "Quit"]);
    assert_eq!(items_of(&mut parlour, "Help"), ["Rules", "About"]);
    parlour.pick("File", "Quit");
    assert!(parlour.shell().has_quit());
}

#[test]
fn the_tip_and_the_absent_letters_show_and_cost_nothing() {
    let mut parlour = playing("cat");
    parlour.sees("Tip: It purrs");
    parlour.sees("Not in string: F, J, U, V, X, Z");
    assert_eq!(disabled_keys(&parlour), "FJUVXZ");
    assert_eq!(parlour.node("J").accesskit_node().description().as_deref(), Some("crossed out"));
    parlour.write("fjuvxz");
    parlour.sees("Chances left: 6");
    parlour.sees("In progress");
}

#[test]
fn arrows_with_enter_or_space_play_the_keys() {
    let mut parlour = playing("we");
    parlour.press(Key::ArrowRight);
    parlour.press(Key::ArrowRight);
    assert_eq!(parlour.focused().as_deref(), Some("W"));
    parlour.press(Key::Enter);
    parlour.press(Key::ArrowRight);
    parlour.press(Key::Space);
    parlour.sees("You WON!");
}

#[test]
fn each_miss_adds_a_part_and_the_sixth_loses() {
    let mut parlour = playing("cat");
    let parts = ["head", "torso", "left arm", "right arm", "left leg", "right leg"];
    for (drawn, miss) in (1..).zip(["b", "d", "e", "g", "h", "i"]) {
        parlour.sees("In progress");
        parlour.write(miss);
        parlour.sees(&format!("Picture: a scarecrow's {}.", parts[..drawn].join(", ")));
    }
    parlour.sees("You LOSE!");
    parlour.sees("No chances are left.");
    parlour.sees("The answer is “cat”");
}

#[test]
fn zero_loses_and_a_reset_gives_the_same_string_with_the_full_time() {
    let mut parlour = playing("cat");
    parlour.write("c");
    parlour.wait(Duration::from_secs(44));
    parlour.sees("Time left 0:01");
    parlour.wait(Duration::from_secs(1));
    parlour.sees("The time is up.");
    parlour.pick("File", "Reset Game");
    for fresh in ["Time left 0:45", "Pattern: 3 blanks", "Tip: It purrs", "Practice: "] {
        parlour.sees(fresh);
    }
}

#[test]
fn the_clock_waits_under_the_rules_and_at_home() {
    let mut parlour = playing("cat");
    parlour.wait(Duration::from_secs(5));
    parlour.press(Key::F1);
    parlour.sees("Paused");
    parlour.wait(Duration::from_secs(60));
    parlour.press(Key::Escape);
    parlour.click("Home");
    parlour.wait(Duration::from_secs(60));
    parlour.restart(Opening::Game(GAME)).sees("Time left 0:40");
}

#[test]
fn whatever_covers_the_round_stops_the_clock_and_hides_the_question() {
    let mut parlour = playing("cat");
    parlour.write("bc");
    let covers: [&dyn Fn(&mut Parlour); 6] = [
        &|parlour| parlour.press(Key::F1),
        &|parlour| parlour.pick("Game", "Options"),
        &|parlour| parlour.click("Hide a Word"),
        &|parlour| parlour.click("Hint"),
        &|parlour| parlour.pick("File", "Score Table"),
        &|parlour| parlour.pick("File", "New Game"),
    ];
    for cover in covers {
        cover(&mut parlour);
        parlour.wait(Duration::from_secs(60));
        parlour.sees("Paused");
        for clue in ["It purrs", "Pattern: ", "Box 1", "Not in string", "2 blanks"] {
            assert!(!parlour.shows(clue), "{clue:?} is among {:#?}", parlour.labels());
        }
        assert_eq!(disabled_keys(&parlour), "");
        parlour.press(Key::Escape);
        for clue in ["45 seconds left.", "Tip: It purrs", "Pattern: C, 2 blanks"] {
            parlour.sees(clue);
        }
    }
}

#[test]
fn a_question_dealt_under_options_is_not_read_out_until_its_clock_runs() {
    let mut parlour = Parlour::at(GAME);
    for label in ["Game", "Options", "Play without the clock", "Play without the clock"] {
        parlour.click(label);
    }
    assert!(!parlour.shows("Tip: "));
    parlour.click("Close");
    parlour.sees("6 chances left.");
}

#[test]
fn a_listener_can_have_the_round_read_out_again() {
    let mut parlour = playing("cat");
    parlour.write("cb");
    parlour.wait(Duration::from_secs(5));
    parlour.chord(Modifiers::COMMAND, Key::L);
    parlour.sees("purrs. Not in string: F, J, U, V, X, Z. C, 2 blanks. 5 chances left. 40 seconds");
}

#[test]
fn a_win_earns_points_in_the_score_table() {
    let mut parlour = playing("cat");
    parlour.wait(Duration::from_secs(5));
    parlour.write("bcat");
    parlour.sees("Picture: the scarecrow, down from the gallows and cheering.");
    parlour.sees("40 for difficulty, 100 for chances left, 80 for time left.");
    parlour.pick("File", "Score Table");
    parlour.sees("1. Guest: Points 220");
}

#[test]
fn a_new_game_asks_before_it_replaces_a_round() {
    let mut parlour = playing("cat");
    parlour.write("c");
    parlour.chord(Modifiers::COMMAND, Key::N);
    parlour.click("Keep playing");
    parlour.sees("Tip: It purrs");
    parlour.pick("File", "New Game");
    parlour.click("Replace");
    assert!(!parlour.shows("Tip: It purrs") && parlour.shows("Tip: "));
}

#[test]
fn the_clock_can_be_switched_off_for_practice() {
    let mut parlour = Parlour::at(GAME);
    parlour.pick("Game", "Options");
    parlour.click("Play without the clock");
    parlour.click("Close");
    parlour.wait(Duration::from_secs(3_600));
    parlour.sees("Practice: the clock is off");
    assert!(parlour.shows("In progress") && !parlour.shows("Time left"));
}

#[test]
fn a_long_string_fits_the_smallest_window_above_the_keys() {
    let answer = "Time and tide wait on no man, so set sail early. ".repeat(4);
    let parlour = playing(answer.trim());
    let (tip, foot) = (parlour.node("Tip: It purrs").rect(), parlour.node("Hide a Word").rect());
    for number in 1..=answer.matches(char::is_alphabetic).count() {
        let rect = parlour.node(&format!("Box {number}: blank")).rect();
        assert!(rect.top() >= tip.bottom() && rect.bottom() <= foot.top(), "{number}: {rect:?}");
        assert!(rect.left() >= 0.0 && rect.right() <= 800.0 && rect.width() >= 13.0);
    }
}
