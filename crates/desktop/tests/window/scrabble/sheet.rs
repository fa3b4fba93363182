//! The sheet: corrections, sums, racks and notes.

use egui::Key;
use parlour_games::GameKind;
use parlour_games::scrabble::HouseRules;

use super::{after, has, seated, with_board};
use crate::harness::Parlour;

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

#[test]
fn a_records_racks_and_notes_are_on_the_sheet() {
    let mut parlour = Parlour::at(GameKind::Scrabble);
    let path = parlour.path("game.gcg");
    let events = ">e: GJOQUVV 8G JOG +22 22\n#note Keeps the Q.\n>w: IIIU -IIU +0 0\n";
    std::fs::write(&path, format!("#player1 e East\n#player2 w West\n{events}")).unwrap();
    parlour.drop_file(&path);
    parlour.sees("East: 8G JOG, 22, total 22, rack GJOQUVV, with a note");
    parlour.sees("West: Exchange IIU, 0, total 0, rack IIIU");
    for label in ["More", "Whole Sheet", "Details"] {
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
    for label in ["More", "Whole Sheet", "Details"] {
        parlour.click(label);
    }
    has(&parlour, &["Turn 1, North: Play, 30, rack RETAIN?", "Lucky draw."]);
}

#[test]
fn a_past_plays_sum_is_reached_without_hovering() {
    const SUM: &str = "Points: SAX 26";
    const TURN: &str = "South: J8 SAX, 26, total 26";
    let mut parlour = with_board(&["8G JOGS", "J8 SAX"]);
    parlour.tap(TURN);
    has(&parlour, &[SUM]);
    for label in ["Cancel", "Finish game", "Show the results", "More", "Whole Sheet"] {
        parlour.click(label);
    }
    assert!(!parlour.paints(SUM));
    parlour.tap(TURN);
    assert!(parlour.paints(SUM));
    parlour.click("Details");
    has(&parlour, &[SUM]);
}
