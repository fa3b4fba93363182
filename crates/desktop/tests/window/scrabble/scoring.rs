//! Keeping the score, from naming the players to the results.

use std::time::Duration;

use egui::{Key, Modifiers};
use parlour_games::GameKind;
use parlour_games::scrabble::HouseRules;

use super::{SCRABBLE, after, has, seated, with_board};
use crate::harness::Parlour;

#[test]
fn a_game_goes_from_the_start_menu_to_the_leader_board_by_keys() {
    let mut parlour = Parlour::at(GameKind::Scrabble);
    has(&parlour, &["Start", "Instructions", "Leader Board", "Quit"]);
    parlour.press(Key::Enter);
    for entry in ["North", "South", "400", "0", "210"] {
        parlour.submit(entry);
    }
    has(&parlour, &["North: 610", "South: 0", "South’s turn"]);
    for _ in 0..20 {
        if parlour.focused().as_deref() == Some("Finish game") {
            break;
        }
        parlour.press(Key::Tab);
    }
    parlour.press(Key::Enter);
    parlour.press(Key::Enter);
    has(&parlour, &["North wins", "North: 610, Best play 400, Average 305.0, Games won 1"]);
    has(&parlour, &["Leader Board", "Return To Start", "Quit"]);
    parlour.sees("North: 0, 400, 610.");
    parlour.press(Key::Enter);
    parlour.sees("1. North: Total 610");
    parlour.sees("2. Target");
}

#[test]
fn names_must_be_given_and_differ() {
    let mut parlour = Parlour::at(GameKind::Scrabble);
    parlour.click("Start");
    parlour.click("Number of players: 3");
    parlour.click("Start game");
    parlour.sees("A name cannot be empty.");
    parlour.click("Player 1");
    for name in ["North", "South", " NORTH "] {
        parlour.submit(name);
    }
    parlour.sees("is named twice");
    parlour.submit("East");
    has(&parlour, &["North: 0", "South: 0", "East: 0", "North’s turn"]);
}

#[test]
fn each_field_stands_left_of_its_button() {
    let parlour = after(&[]);
    for (field, button) in [
        ("Word score", "Submit word score"),
        ("Word to look up", "Dictionary"),
        ("Player to challenge", "Challenge"),
    ] {
        let (field, button) = (parlour.node(field).rect(), parlour.node(button).rect());
        assert!(field.right() <= button.left() && field.y_range().contains(button.center().y));
        assert!(button.bottom() < parlour.node("Finish game").rect().top());
    }
}

#[test]
fn a_bad_score_is_refused_and_a_good_one_can_be_undone() {
    let mut parlour = after(&[]);
    parlour.submit("2001");
    parlour.sees("from 0 to 2,000");
    parlour.submit("30");
    parlour.sees("North scores 30 points, and has 30. South’s turn.");
    parlour.click("Undo");
    has(&parlour, &["North: 0", "North’s turn"]);
    parlour.chord(Modifiers::COMMAND, Key::Y);
    has(&parlour.restart(SCRABBLE), &["North: 30", "South’s turn"]);
}

#[test]
fn racks_are_settled_and_the_game_can_be_reopened() {
    let mut parlour = after(&["300", "305"]);
    parlour.click("Finish game");
    parlour.click("Tiles left to South");
    parlour.write("qa?");
    has(&parlour, &["North would end on 311", "South would end on 294"]);
    parlour.click("Settle by: Tournament rule");
    parlour.click("Show the results");
    parlour.click("Return To Start");
    parlour.click("Game");
    parlour.click("History");
    let latest = "North 322, South 305. North won. 15 Mar 2024";
    assert_eq!(parlour.focused().as_deref(), Some(latest));
    parlour.click(latest);
    parlour.click("Open");
    has(&parlour, &["North wins", "By 17 points."]);
}

#[test]
fn clocks_run_stop_and_cost_points() {
    let rules = HouseRules { clock_minutes: Some(1), ..HouseRules::default() };
    let mut parlour = seated(&["North", "South"], rules, &["30", "25"]);
    parlour.wait(Duration::from_secs(61));
    has(&parlour, &["North: 30, 0:01 over", "South: 25, 1:00 left"]);
    parlour.click("Stop the clocks");
    parlour.sees("The clocks are stopped.");
    parlour.wait(Duration::from_secs(600));
    parlour.click("Finish game");
    parlour.click("Show the results");
    has(&parlour, &["South wins", "By 5 points."]);
}

#[test]
fn house_rules_and_an_own_list_are_remembered() {
    let mut parlour = Parlour::at(GameKind::Scrabble);
    let list = parlour.path("club.txt");
    std::fs::write(&list, "zorbo\nqi\n").unwrap();
    parlour.click("Start");
    parlour.drop_file(&list);
    parlour.click("Keep and use");
    parlour.click("A failed challenge");
    parlour.click("Costs ten points");
    parlour.click("Dictionary during play");
    parlour.click("Player 1");
    for entry in ["North", "South", "30"] {
        parlour.submit(entry);
    }
    parlour.chord(Modifiers::COMMAND, Key::N);
    parlour.click("Start game");
    parlour.click("Replace");
    has(&parlour, &["North: 0", "Judged by your list “club”"]);
    parlour.submit("30");
    parlour.click("Dictionary");
    assert!(!parlour.shows("Word finder"));
    parlour.click("Challenge");
    parlour.submit("zorbo");
    parlour.sees("South loses 10 points");
}

#[test]
fn escape_takes_back_what_is_typed_and_then_backs_out_a_page_at_a_time() {
    for (mut parlour, typed, field) in
        [(after(&["30"]), "12", "Word score"), (with_board(&["8G JOG"]), "ax", "Board")]
    {
        parlour.write(typed);
        parlour.press(Key::Escape);
        parlour.sees("Cleared.");
        assert_eq!(parlour.focused().as_deref(), Some(field));
        parlour.press(Key::Escape);
        parlour.sees("Start menu.");
        parlour.press(Key::Enter);
        parlour.sees("South has 0. South’s turn.");
        parlour.press(Key::Escape);
        parlour.press(Key::Escape);
        has(&parlour, &["Play Wordle"]);
    }
}

#[test]
fn known_players_are_offered_for_the_next_seat_and_narrowed_by_what_is_typed() {
    let mut parlour = Parlour::prepared(SCRABBLE, |host| {
        host.players_named(&["North", "South", "West"]).unwrap();
    });
    parlour.click("Start");
    parlour.write("we");
    assert!(!parlour.shows("Player 1: North"));
    parlour.click("Player 1: West");
    assert!(!parlour.shows("Player 2: West"));
    parlour.click("Player 2: North");
    parlour.press(Key::Enter);
    has(&parlour, &["West’s turn", "North: 0"]);
}

#[test]
fn a_key_finishes_the_game_once() {
    let mut parlour = after(&["30"]);
    parlour.chord(Modifiers::COMMAND, Key::F);
    parlour.press(Key::Enter);
    has(&parlour, &["North wins"]);
    parlour.chord(Modifiers::COMMAND, Key::F);
    assert!(!parlour.shows("Finish the game?"));
}

#[test]
fn what_is_typed_after_a_refusal_replaces_the_refused_text() {
    let rows: [(Parlour, &[&str], &str, &str, &str); 6] = [
        (after(&[]), &[], "2001", "30", "North: 30"),
        (with_board(&[]), &[], "q", "qi", "North: 22"),
        (with_board(&[]), &[], "1A JOG", "8G JOG", "North: 22"),
        (with_board(&[]), &["Word to place"], "1A JOG", "8G JOG", "North: 22"),
        (after(&["10"]), &["Correct"], "-1", "12", "North: 12"),
        (after(&["10"]), &["Challenge"], "c4t", "cat", "The play stands"),
    ];
    for (mut parlour, buttons, refused, next, result) in rows {
        buttons.iter().for_each(|button| parlour.click(button));
        for typed in [refused, refused, next] {
            typed.chars().for_each(|c| parlour.write(&c.to_string()));
            parlour.press(Key::Enter);
        }
        has(&parlour, &[result]);
    }
    let mut parlour = after(&[]);
    for typed in ["2001", "30"] {
        parlour.write(typed);
        parlour.click("Submit word score");
    }
    has(&parlour, &["North: 30"]);
}
