use std::time::Duration;

use egui::{Key, Modifiers};
use egui_kittest::kittest::NodeT;
use parlour_games::GameKind;
use parlour_games::scrabble::HouseRules;
use parlour_play::Host;
use parlour_play::scrabble::{Input, ScrabbleAdapter, Start};
use parlour_ui::Opening;

use crate::harness::Parlour;
use crate::rounds::Dealt;

const SCRABBLE: Opening = Opening::Game(GameKind::Scrabble);

fn sheet(
    host: &mut Host,
    names: &[&str],
    rules: HouseRules,
    entries: &[&str],
) -> Dealt<ScrabbleAdapter> {
    let players = host.players_named(names).unwrap();
    let mut sheet = Dealt::new(host, GameKind::Scrabble, Start { players, rules });
    entries.iter().for_each(|&entry| sheet.play(host, Input::Typed(entry.into())));
    sheet
}

pub(crate) fn seated(names: &[&str], rules: HouseRules, entries: &[&str]) -> Parlour {
    Parlour::prepared(SCRABBLE, |host| drop(sheet(host, names, rules, entries)))
}

fn after(entries: &[&str]) -> Parlour {
    seated(&["North", "South"], HouseRules::default(), entries)
}

fn with_board(entries: &[&str]) -> Parlour {
    seated(&["North", "South"], HouseRules { board: true, ..HouseRules::default() }, entries)
}

#[track_caller]
fn has(parlour: &Parlour, labels: &[&str]) {
    for label in labels {
        parlour.node(label);
    }
}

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
    has(&parlour, &["North wins", "North: 610, Best play 400, Average 305.0"]);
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
fn the_dictionary_judges_and_finds() {
    let mut parlour = after(&[]);
    parlour.click("Word to look up");
    parlour.submit("oXen");
    parlour.sees("OXEN is a word.");
    parlour.chord(Modifiers::COMMAND, Key::A);
    parlour.write("zorbq");
    parlour.sees("ZORBQ is not a word.");
    parlour.click("Word finder");
    parlour.write("qu?z");
    parlour.awaits("1 word fits.");
    parlour.sees("QUIZ");
    parlour.click("Two-letter words");
    parlour.awaits("QI");
    parlour.press(Key::Escape);
    assert_eq!(parlour.focused().as_deref(), Some("Word score"));
}

#[test]
fn a_challenge_is_judged_once_and_keeps_the_turn() {
    let mut parlour = after(&["0", "100", "30"]);
    parlour.click("Challenge");
    parlour.submit("cats");
    parlour.sees("CATS is a word, so the play stands. South loses 30 points");
    parlour.click("OK");
    has(&parlour, &["South: 70", "South’s turn"]);
    parlour.click("Challenge");
    parlour.sees("A play can be challenged once.");
}

#[test]
fn the_third_player_can_be_the_challenger() {
    let mut parlour = seated(&["North", "South", "East"], HouseRules::default(), &["30"]);
    parlour.click("Challenge");
    parlour.write("ran");
    parlour.click("Challenger");
    parlour.click("East");
    parlour.click("Judge it");
    parlour.click("OK");
    has(&parlour, &["South: 0", "East: -30", "South’s turn"]);
}

#[test]
fn a_turn_is_corrected_from_the_sheet() {
    let mut parlour = after(&["10", "0", "20", "0", "30"]);
    parlour.click("North: Play, 10, total 10");
    parlour.submit("12");
    has(&parlour, &["North: 62", "South’s turn"]);
    assert!(!parlour.shows("Practice"));
}

#[test]
fn the_whole_sheet_leads_to_a_correction() {
    let mut parlour = with_board(&["8G JOG", "8G JOGS", "pass", "pass", "pass", "pass"]);
    for label in ["More", "Whole Sheet", "North: 8G JOG, 22, total 22"] {
        parlour.click(label);
    }
    parlour.submit("8G DOG");
    has(&parlour, &["North: 10", "South: 6", "G8: D"]);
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
    parlour.click("History");
    let latest = "North 322, South 305. North won. 15 Mar 2024";
    assert_eq!(parlour.focused().as_deref(), Some(latest));
    parlour.click(latest);
    parlour.click("Open");
    has(&parlour, &["North wins", "By 17 points."]);
}

#[test]
fn a_word_is_scored_as_it_goes_down() {
    let mut parlour = with_board(&[]);
    parlour.write("quiz");
    has(&parlour, &["QUIZ 44"]);
    parlour.click("K8: empty");
    has(&parlour, &["QUIZ 24"]);
    parlour.click("Submit word score");
    has(&parlour, &["North: 24", "K8: Z, a blank"]);
    parlour.click("Unseen tiles");
    has(&parlour, &["Q: 0 of 1", "Z: 1 of 1", "Blank: 1 of 2"]);
}

#[test]
fn a_word_is_placed_by_keys_through_tiles_that_are_there() {
    for typed in ["sax", "ax"] {
        let mut parlour = with_board(&["8G JOGS"]);
        for key in [Key::ArrowRight, Key::ArrowRight, Key::Space] {
            parlour.press(key);
        }
        parlour.sees("J8: S. Down.");
        parlour.write(typed);
        parlour.press(Key::Enter);
        has(&parlour, &["South: 26", "J10: X"]);
    }
}

#[test]
fn an_impossible_word_is_refused_and_a_phony_comes_off() {
    let mut parlour = with_board(&["8G JOG"]);
    parlour.click("A1: empty, triple word");
    parlour.write("top");
    parlour.press(Key::Enter);
    parlour.sees("not joined");
    parlour.click("Word to place");
    parlour.submit("j8 top");
    parlour.click("Challenge");
    parlour.sees("TOP, JOGT");
    parlour.click("Judge it");
    parlour.sees("JOGT is not a word.");
    parlour.click("OK");
    has(&parlour, &["South: 0", "J8: empty"]);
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
fn a_record_opens_as_practice_and_a_damaged_one_changes_nothing() {
    let mut parlour = after(&["30"]);
    let path = parlour.path("game.gcg");
    std::fs::write(&path, "#player1 e East\n#player2 w West\n>e: GJO 1A JOG +22 22\n").unwrap();
    parlour.drop_file(&path);
    parlour.sees("game.gcg: line 3: The first word must cover");
    parlour.click("OK");
    has(&parlour, &["North: 30"]);
    std::fs::write(&path, "#player1 e East\n#player2 w West\n>e: GJO 8G JOG +20 20\n").unwrap();
    parlour.drop_file(&path);
    parlour.sees("recorded as 20, but comes to 22");
    parlour.click("OK");
    has(&parlour, &["East: 22", "H8: O", "Practice: it was loaded from a file"]);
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
fn the_smallest_window_shows_several_rows_of_the_sheet_beside_the_board() {
    let names = ["Westsouthwest by Western", "South", "East", "West"];
    for (players, clock_minutes, rows) in
        [(2, None, 6), (2, Some(25), 6), (4, None, 5), (4, Some(25), 4)]
    {
        let rules = HouseRules { board: true, clock_minutes, ..HouseRules::default() };
        let mut entries = vec!["8G JOG"];
        entries.resize(players * rows, "pass");
        let parlour = seated(&names[..players], rules, &entries);
        let first = parlour.node("Westsouthwest by Western: 8G JOG, 22, total 22").rect();
        let [above, below] = ["Correct", "Finish game"].map(|name| parlour.node(name).rect());
        let heading = 30.0;
        assert!(first.top() >= above.bottom() + heading, "{players} players: {first:?}");
        assert!(first.top() + first.height() * rows as f32 <= below.top());
    }
}

/// A screen reader would break off the news to read the board's name and instructions again.
#[test]
fn the_board_keeps_the_focus_through_a_play() {
    let mut parlour = with_board(&[]);
    parlour.write("jog");
    parlour.harness.key_down(Key::Enter);
    for _ in 0..5 {
        parlour.harness.step();
        assert_eq!(parlour.focused().as_deref(), Some("Board"));
    }
    parlour.sees("North scores 22 points");
}

#[test]
fn turning_the_word_by_its_button_is_announced() {
    let mut parlour = with_board(&[]);
    parlour.click("Direction: H8 across");
    has(&parlour, &["H8: empty, double word. Down.", "Direction: H8 down"]);
}

#[test]
fn whether_a_word_counts_is_told_only_once_it_is_challenged() {
    let told = |word: &str| {
        let mut parlour = with_board(&[]);
        parlour.write(word);
        parlour.press(Key::Enter);
        parlour.click("Challenge");
        let names = parlour.labels().into_iter().filter(|name| !name.contains("8: "));
        names.map(|name| name.replace(word, "…")).collect::<Vec<_>>()
    };
    assert_eq!(told("RAT"), told("RTA"));
}

#[test]
fn loading_a_finished_game_asks_nothing_for_it_replaces_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("finished.sav");
    let mut parlour = Parlour::prepared(SCRABBLE, |host| {
        let mut finished = sheet(host, &["North", "South"], HouseRules::default(), &["50"]);
        finished.play(host, Input::Finish(None));
        finished.save(host, &path);
        sheet(host, &["North", "South"], HouseRules::default(), &["30"]);
    });
    parlour.drop_file(&path);
    has(&parlour, &["North wins"]);
    parlour.click("Return To Start");
    parlour.click("Continue");
    has(&parlour, &["North: 30"]);
}

/// A live node speaks when it is new.
#[test]
fn a_word_that_is_refused_again_on_the_board_is_told_of_again() {
    let mut parlour = with_board(&[]);
    parlour.press(Key::ArrowUp);
    parlour.write("jog");
    let [first, second] = [(); 2].map(|()| {
        parlour.press(Key::Enter);
        parlour.node("The first word must cover the centre square, H8.").accesskit_node().id()
    });
    assert_ne!(first, second);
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
fn typing_goes_on_from_the_end_of_a_pattern_that_was_filled_in() {
    let mut parlour = after(&[]);
    parlour.chord(Modifiers::COMMAND, Key::D);
    parlour.click("Word finder");
    parlour.click("Two-letter words");
    parlour.write("z");
    parlour.awaits("ADZ");
}

#[test]
fn a_square_and_a_word_can_be_typed_wherever_a_pop_up_leaves_the_focus() {
    for (buttons, typed) in [
        (&["Challenge", "Judge it", "OK"][..], "9G EAU"),
        (&["Unseen tiles", "Close"], "9g eau"),
        (&[], "9G EAu"),
    ] {
        let mut parlour = with_board(&["8G BAN"]);
        buttons.iter().for_each(|button| parlour.click(button));
        for c in typed.chars() {
            if c == ' ' {
                parlour.press(Key::Space);
            }
            parlour.write(&c.to_string());
        }
        parlour.press(Key::Enter);
        let last = if typed == "9G EAu" { "I9: U, a blank" } else { "I9: U" };
        has(&parlour, &["G9: E", "H9: A", last, "Direction: H8 across"]);
    }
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

#[test]
fn a_records_racks_and_notes_are_on_the_sheet() {
    let mut parlour = Parlour::at(GameKind::Scrabble);
    let path = parlour.path("game.gcg");
    let events = ">e: GJOQUVV 8G JOG +22 22\n#note Keeps the Q.\n>w: IIIU -IIU +0 0\n";
    std::fs::write(&path, format!("#player1 e East\n#player2 w West\n{events}")).unwrap();
    parlour.drop_file(&path);
    parlour.sees("East: 8G JOG, 22, total 22, rack GJOQUVV, with a note");
    parlour.sees("West: Exchange IIU, 0, total 0, rack IIIU");
    for label in ["More", "Whole Sheet", "Racks and notes"] {
        parlour.click(label);
    }
    has(&parlour, &["Turn 1, East: 8G JOG, 22, rack GJOQUVV", "Keeps the Q."]);
}

#[test]
fn a_turn_is_given_its_rack_and_a_note_by_correcting_it() {
    let mut parlour = after(&["30"]);
    for (part, typed) in [("Rack", "retain?"), ("Note", "Lucky"), ("Note", " draw.")] {
        parlour.click("Correct");
        parlour.click(&format!("Part to correct: {part}"));
        parlour.write(typed);
        parlour.press(Key::Enter);
    }
    for label in ["More", "Whole Sheet", "Racks and notes"] {
        parlour.click(label);
    }
    has(&parlour, &["Turn 1, North: Play, 30, rack RETAIN?", "Lucky draw."]);
}
