//! Connect Four's pages, its board and its coach.

use std::time::Duration;

use egui::{Event, Key, Modifiers};
use egui_kittest::kittest::NodeT;
use parlour_games::GameKind;
use parlour_sound::{Effect, Tune};
use parlour_ui::Opening;

use crate::harness::Parlour;

const GAME: GameKind = GameKind::ConnectFour;
const SECOND: Duration = Duration::from_secs(1);
const DRAWN: &str = "544371246377733255361367224656545126114271";

fn two_players() -> Parlour {
    let mut parlour = Parlour::at(GAME);
    parlour.click("Multiplayer");
    parlour.submit("North");
    parlour.submit("South");
    parlour
}

fn against(level: &str) -> Parlour {
    let mut parlour = Parlour::at(GAME);
    parlour.click("Single Player");
    parlour.write("North");
    parlour.click(&format!("Level: {level}"));
    parlour.click("Start");
    parlour
}

fn discs(parlour: &Parlour) -> usize {
    let labels = parlour.labels();
    labels.iter().filter(|name| name.starts_with("Row ") && !name.ends_with("empty")).count()
}

fn paste(parlour: &mut Parlour, moves: &str) {
    parlour.harness.event(Event::Paste(moves.to_owned()));
    parlour.settle();
    parlour.press(Key::Enter);
}

#[test]
fn the_pages_open_and_close_in_any_order_and_each_place_has_its_music() {
    let mut parlour = Parlour::at(GAME);
    let tune = |parlour: &mut Parlour| parlour.shell().speaker().sounding();
    for page in ["Settings", "High Scores", "Multiplayer", "Single Player", "Settings"] {
        assert_eq!(tune(&mut parlour), Some(Tune::Menu));
        parlour.click(page);
        assert!(!parlour.shows("Quick Game"));
        parlour.click("Back");
    }
    parlour.click("Quick Game");
    assert_eq!(tune(&mut parlour), Some(Tune::Normal));
    for step in ["Menu", "Settings", "Theme: Normal", "Dragon", "Back", "Back", "Continue"] {
        parlour.click(step);
    }
    assert_eq!(tune(&mut parlour), Some(Tune::Dragon));
    for step in ["Menu", "Settings", "Music"] {
        parlour.click(step);
    }
    let mut parlour = parlour.restart(Opening::Game(GAME));
    parlour.click("Continue");
    parlour.sees("Guest, white");
    assert_eq!(tune(&mut parlour), None);
    parlour.press(Key::Escape);
    parlour.click("Exit");
    assert!(parlour.shell().has_quit());
}

#[test]
fn unusable_names_are_refused_with_the_reason() {
    let mut parlour = Parlour::at(GAME);
    parlour.click("Multiplayer");
    parlour.click("Start");
    parlour.sees("A name cannot be empty.");
    parlour.submit("North");
    parlour.submit(" NORTH");
    parlour.sees("is named twice");
    parlour.click("Back");
    parlour.click("Single Player");
    parlour.submit("computer");
    parlour.sees("Computer is the name of your opponent.");
}

#[test]
fn two_players_play_by_mouse_to_a_stored_result() {
    let mut parlour = two_players();
    for column in [1, 2, 1, 2, 1, 2, 1] {
        parlour.wait(SECOND);
        parlour.click(&format!("Column {column}"));
    }
    parlour.sees("North wins! The line runs from column 1, row 1 to column 1, row 4.");
    parlour.sees("North: Score 1");
    parlour.sees("South: Won 0, drawn 0, lost 1");
    let played = parlour.shell().speaker().take_played();
    assert_eq!(played[played.len() - 2..], [Effect::Clack { rows: 3 }, Effect::Win]);
    parlour.write("5");
    assert_eq!(discs(&parlour), 7);
    parlour.click("High Scores");
    parlour.sees("1. North: Time 0:04.0");
    parlour.click("Back");
    parlour.click("New Game");
    parlour.sees("South to move");
}

#[test]
fn arrows_and_digits_drop_discs_and_a_full_column_costs_no_turn() {
    let mut parlour = two_players();
    parlour.press(Key::ArrowLeft);
    assert_eq!(parlour.focused().as_deref(), Some("Column 3"));
    parlour.press(Key::ArrowDown);
    parlour.press(Key::Enter);
    parlour.write("33333");
    parlour.sees("Column 3 is full.");
    parlour.sees("North to move");
    assert_eq!(discs(&parlour), 6);
}

#[test]
fn fast_clicks_drop_one_disc() {
    for mut parlour in [two_players(), against("Hard")] {
        let start = parlour.harness.ctx.time();
        for click in 0..4 {
            let pos = parlour.node("Column 1").rect().center();
            let input = parlour.harness.input_mut();
            input.time = Some(start + 0.05 * f64::from(click + 1));
            input.events.extend([true, false].map(|pressed| Event::PointerButton {
                pos,
                button: egui::PointerButton::Primary,
                pressed,
                modifiers: Modifiers::NONE,
            }));
            parlour.harness.step();
        }
        parlour.harness.step();
        assert_eq!(discs(&parlour), 1);
    }
}

#[test]
fn a_pause_freezes_the_disc_the_clock_and_the_computer() {
    let mut parlour = against("Medium");
    parlour.write("4p");
    parlour.wait(60 * SECOND);
    parlour.write("5");
    parlour.sees("Paused");
    assert_eq!((discs(&parlour), parlour.shell().speaker().take_played()), (0, vec![]));
    parlour.click("Resume");
    parlour.awaits("Computer plays column");
    parlour.sees("Computer, yellow: time 0:00");
    assert_eq!(discs(&parlour), 2);
}

#[test]
fn the_position_cannot_be_read_while_anything_stops_the_clock() {
    let stoppers: [fn(&mut Parlour); 4] = [
        |parlour| parlour.write("p"),
        |parlour| parlour.write("h"),
        |parlour| parlour.press(Key::F1),
        |parlour| parlour.chord(Modifiers::COMMAND, Key::N),
    ];
    let tells_of_discs = |parlour: &Parlour| {
        let mut nodes = parlour.harness.root().children_recursive();
        nodes.any(|node| node.accesskit_node().description().is_some_and(|it| it.contains("North")))
    };
    for stop in stoppers {
        let mut parlour = two_players();
        parlour.write("445");
        stop(&mut parlour);
        assert_eq!((discs(&parlour), tells_of_discs(&parlour)), (0, false));
        parlour.press(Key::Escape);
        assert_eq!((discs(&parlour), tells_of_discs(&parlour)), (3, true));
    }
}

#[test]
fn pasting_or_copying_nothing_says_so() {
    let mut parlour = two_players();
    parlour.harness.event(Event::Copy);
    parlour.press(Key::V);
    parlour.sees("There are no moves to copy.");
    assert!(!parlour.shows("Set up a position"));
    parlour.harness.event(Event::ModifiersChanged(Modifiers::COMMAND));
    parlour.harness.event(Event::ModifiersChanged(Modifiers::NONE));
    parlour.harness.key_up(Key::V);
    parlour.settle();
    parlour.sees("There is nothing to paste.");
    parlour.press(Key::Enter);
    parlour.sees("Type at least one column");
}

#[test]
fn the_status_line_grows_with_the_window() {
    let mut parlour = two_players();
    let small = parlour.node("North to move").rect().height();
    parlour.harness.set_size(egui::vec2(1536.0, 864.0));
    parlour.settle();
    assert!(parlour.node("North to move").rect().height() > 1.2 * small);
}

#[test]
fn a_game_goes_on_after_a_crash_and_is_not_replaced_unasked() {
    let mut parlour = two_players();
    parlour.write("445");
    parlour.wait(5 * SECOND);
    let mut parlour = parlour.restart(Opening::Game(GAME));
    parlour.sees("South, yellow: time 0:05");
    parlour.click("New Game");
    parlour.click("Keep playing");
    assert_eq!(discs(&parlour), 3);
}

#[test]
fn help_says_beforehand_that_it_makes_the_round_practice() {
    for help in ["Undo", "Hint", "Forecasts"] {
        let mut parlour = two_players();
        parlour.write(&DRAWN[..30]);
        parlour.click(help);
        parlour.click("Cancel");
        assert!(!parlour.shows("Practice:"));
        parlour.click(help);
        parlour.click("Go ahead");
        parlour.sees("Practice:");
    }
}

#[test]
fn a_pasted_position_gets_a_hint_and_forecasts() {
    let mut parlour = two_players();
    paste(&mut parlour, "4444444");
    parlour.sees("Move 7: Column 4 is full.");
    parlour.submit("121212");
    parlour.write("hf");
    parlour.sees("Hint: column 1, win in 1");
    parlour.sees("Column 1: win in 1, best");
    parlour.awaits("Column 4: loss in 1");
    parlour.write("p");
    parlour.sees("Paused");
    assert!(!parlour.shows("Working out a hint"));
}

#[test]
fn a_finished_game_can_be_taken_back_and_played_again() {
    let mut parlour = two_players();
    parlour.write("1212121");
    parlour.chord(Modifiers::COMMAND, Key::Z);
    parlour.sees("Practice: it has been played before");
    assert_eq!(discs(&parlour), 6);
    parlour.click("Redo");
    parlour.sees("North wins!");
    parlour.sees("North: Won 1, drawn 0, lost 0");
}

#[test]
fn the_review_marks_a_thrown_away_win_and_tries_it_again() {
    let mut parlour = two_players();
    paste(&mut parlour, "12121232");
    parlour.click("Review");
    parlour
        .awaits("threw away a win. Column 1 would have made four. Column 1 was better: win in 1.");
    parlour.sees("Move 7 threw away a win (North)");
    parlour.press(Key::End);
    parlour.sees("South played column 2, and won. The game was decided at move 7.");
    parlour.press(Key::ArrowLeft);
    parlour.click("Try again from here");
    assert_eq!(discs(&parlour), 6);
    parlour.sees("North to move");
}

#[test]
fn the_review_offers_no_step_past_either_end() {
    let unavailable = |parlour: &Parlour| {
        ["Empty board", "Previous move", "Next move", "Last move"]
            .map(|step| parlour.node(step).accesskit_node().is_disabled())
    };
    let mut parlour = two_players();
    paste(&mut parlour, "12121232");
    parlour.click("Review");
    parlour.press(Key::End);
    assert_eq!(unavailable(&parlour), [false, false, true, true]);
    parlour.press(Key::Home);
    assert_eq!(unavailable(&parlour), [true, true, false, false]);
    assert_eq!(parlour.focused().as_deref(), Some("Next move"));
    parlour.press(Key::Enter);
    parlour.sees("1 of 8");
    assert_eq!(unavailable(&parlour), [false; 4]);
}

#[test]
fn trying_a_lost_game_again_gives_the_player_the_move() {
    let mut parlour = against("Medium");
    paste(&mut parlour, "12121232");
    parlour.click("Review");
    parlour.awaits("was better");
    parlour.click("Try again from here");
    parlour.sees("North to move");
    assert_eq!(discs(&parlour), 6);
}

#[test]
fn enter_starts_the_game_from_the_choice_of_level() {
    let mut parlour = Parlour::at(GAME);
    parlour.click("Single Player");
    parlour.write("North");
    for key in [Key::Tab, Key::ArrowLeft, Key::Enter] {
        parlour.press(key);
    }
    parlour.sees("Computer: Level: Novice");
    parlour.sees("North against Computer, Novice. North to move.");
}

#[test]
fn a_held_key_drops_one_disc_and_a_quick_second_press_is_not_lost() {
    for key in [Key::ArrowDown, Key::Space, Key::Enter] {
        let mut parlour = two_players();
        for _ in 0..3 {
            parlour.harness.key_down(key);
            parlour.wait(SECOND);
        }
        assert_eq!(discs(&parlour), 1, "{key:?}");
        parlour.harness.key_up(key);
        parlour.harness.key_press(key);
        parlour.press(key);
        assert_eq!(discs(&parlour), 3, "{key:?}");
    }
}

#[test]
fn a_key_meant_for_a_disc_does_not_sweep_the_result_away() {
    let mut parlour = two_players();
    // Coming to rest could take as long as the key is meant to be ignored.
    parlour.harness.event(egui::Event::Text("1212121".to_owned()));
    parlour.harness.run_steps(4);
    assert_eq!(discs(&parlour), 7);
    parlour.press(Key::Space);
    assert_eq!(discs(&parlour), 7);
    parlour.wait(SECOND);
    assert_ne!(parlour.focused().as_deref(), Some("New Game"), "the result is still being spoken");
    parlour.wait(5 * SECOND);
    assert_eq!(parlour.focused().as_deref(), Some("New Game"));
}

/// A screen reader that meets a known id may read out the name that it had before.
#[test]
fn a_column_is_not_taken_for_that_of_another_game_or_for_a_card() {
    let mut parlour = two_players();
    let id = |parlour: &Parlour, name| parlour.node(name).accesskit_node().id();
    let earlier = id(&parlour, "Column 1");
    parlour.chord(Modifiers::COMMAND, Key::N);
    assert_eq!(parlour.focused().as_deref(), Some("Column 4"));
    let column = id(&parlour, "Column 1");
    assert_ne!(column, earlier);
    parlour.click("Home");
    assert_ne!(id(&parlour, "Play Timed Hangman"), column);
}

#[test]
fn a_pasted_position_does_not_decide_who_starts_the_next_game() {
    let mut parlour = against("Easy");
    paste(&mut parlour, "445");
    let mut parlour = parlour.restart(Opening::Game(GAME));
    parlour.click("New Game");
    parlour.click("Replace");
    parlour.sees("New game. North to move.");
}

#[test]
fn a_game_is_saved_with_its_clock_stopped_and_loads_as_practice() {
    let mut parlour = two_players();
    let path = parlour.path("club");
    parlour.write("445");
    parlour.chord(Modifiers::COMMAND, Key::S);
    assert_eq!(discs(&parlour), 0);
    parlour.submit(path.to_str().unwrap());
    parlour.sees("Saved as club.sav");
    assert!(!parlour.shows("Practice:"));
    parlour.write("3");
    assert_eq!(discs(&parlour), 4);

    parlour.press(Key::Escape);
    parlour.chord(Modifiers::COMMAND, Key::O);
    parlour.submit(path.to_str().unwrap());
    parlour.click("Replace");
    parlour.sees("South to move");
    parlour.sees("Practice:");
    assert_eq!(discs(&parlour), 3);
}

#[test]
fn a_paused_game_stays_paused_after_it_is_saved() {
    let mut parlour = two_players();
    let path = parlour.path("club");
    parlour.write("4p");
    parlour.chord(Modifiers::COMMAND, Key::S);
    parlour.submit(path.to_str().unwrap());
    parlour.sees("Saved as club.sav");
    parlour.click("Resume");
}

#[test]
fn typing_replaces_a_name_that_was_filled_in() {
    let mut parlour = two_players();
    parlour.press(Key::Escape);
    parlour.click("Multiplayer");
    parlour.submit("East");
    parlour.submit("West");
    parlour.sees("East to move");
    parlour.sees("West: Score 0");
}
