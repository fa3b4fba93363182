//! Connect Four's reasons, analysis board, puzzles, ratings and games by link.

use std::time::Duration;

use egui::{Event, Key};
use parlour_games::{GameKind, RoundId};
use parlour_play::class::Link;
use parlour_play::class::link::SharedGame;

use crate::harness::Parlour;

const COLUMNS: &[&str] = &["Column "];
const SECOND: Duration = Duration::from_secs(1);

fn two_players(moves: &str) -> Parlour {
    let mut parlour = Parlour::at(GameKind::ConnectFour);
    parlour.click("Multiplayer");
    parlour.submit("North");
    parlour.submit("South");
    parlour.write(moves);
    parlour
}

fn open_link(parlour: &mut Parlour, moves: &str) {
    let players = ["North", "South"].map(|name| name.parse().unwrap());
    let link = Link::Game(SharedGame { id: RoundId(7), players, moves: moves.parse().unwrap() });
    parlour.burst([Event::Paste(link.code().unwrap())]);
}

#[test]
fn a_hint_says_why_and_moves_the_waiting_disc() {
    let mut parlour = two_players("5566");
    assert_eq!(parlour.focused().as_deref(), Some("Column 6"));
    parlour.click("Hint");
    parlour.click("Go ahead");
    parlour.awaits("Why column 4? It makes two threats, in columns 3 and 7.");
    parlour.fits_but("connect-four-reason", COLUMNS);
    assert_eq!(parlour.focused().as_deref(), Some("Column 4"));
}

#[test]
fn a_hint_with_no_threat_in_it_shows_its_lines() {
    let mut parlour = two_players("4444321613");
    parlour.click("Hint");
    parlour.click("Go ahead");
    parlour.awaits("Why column ");
    parlour.fits_but("connect-four-quiet-reason", COLUMNS);
}

#[test]
fn a_review_opens_at_the_plainest_mistake_and_moves_can_be_tried_there() {
    let mut parlour = two_players("445513617");
    parlour.click("Review");
    parlour.awaits("It leaves North’s three open in column 7.");
    parlour.awaits("Move 4 threw away");
    let listed: Vec<_> =
        parlour.labels().into_iter().filter(|it| it.starts_with("Move ")).collect();
    assert!(listed[0].starts_with("Move 8 "), "{listed:?}");
    parlour.fits_but("connect-four-mistake", COLUMNS);

    parlour.click("Column 2");
    parlour.sees("Columns tried after move 8: 2");
    parlour.awaits("South’s best is column");
    for _ in 0..5 {
        parlour.press(Key::ArrowLeft);
    }
    parlour.awaits("North’s best is column 3: win in 2.");
    parlour.fits_but("connect-four-analysis", COLUMNS);
    parlour.click("Watch");
    for tried in ["3", "3, 2", "3, 2, 6"] {
        parlour.awaits(&format!("Columns tried after move 4: {tried}"));
        parlour.wait(4 * SECOND);
    }
    parlour.sees("North has four in a line.");
    parlour.press(Key::Escape);
    parlour.sees("8 of 9");
    parlour.click("Column 7");
    parlour.sees("Columns tried after move 7: 7");
}

#[test]
fn a_lesson_is_solved_by_taps_and_marked_as_done() {
    let mut parlour = Parlour::at(GameKind::ConnectFour);
    for tap in ["Puzzles and Lessons", "Learn"] {
        parlour.tap(tap);
    }
    parlour.fits("connect-four-lessons");
    parlour.tap("Two threats at once. Lesson 4.");
    parlour.fits_but("connect-four-lesson", COLUMNS);
    parlour.tap("Column 1");
    parlour.sees("Not column 1. It does not win in 2 moves. It leaves Computer time to defend.");
    parlour.tap("Column 4");
    parlour.wait(SECOND);
    parlour.awaits("Computer plays column 3, row 1. Win in 1 move.");
    parlour.wait(SECOND);
    parlour.tap("Column 7");
    parlour.sees("Solved!");
    parlour.tap("Next");
    parlour.sees("Lesson 5: The open two");
    parlour.press(Key::Escape);
    parlour.sees("Two threats at once. Lesson 4, done.");
    parlour.press(Key::Escape);
    parlour.sees("Quick Game");
}

#[test]
fn a_defence_that_is_found_shows_the_danger() {
    let mut parlour = Parlour::at(GameKind::ConnectFour);
    for tap in ["Puzzles and Lessons", "Learn", "The hole above. Lesson 3.", "Column 7"] {
        parlour.tap(tap);
    }
    parlour.wait(SECOND);
    parlour.sees("Why not column 2? It gives Computer the hole above, which makes four.");
    parlour.fits_but("connect-four-averted", COLUMNS);
    parlour.press(Key::Escape);
    parlour.sees("The hole above. Lesson 3, done.");
}

#[test]
fn the_end_of_a_game_gives_a_rating_and_the_next_opponent() {
    let mut parlour = Parlour::at(GameKind::ConnectFour);
    parlour.click("Single Player");
    parlour.write("North");
    parlour.click("Level: Hard");
    parlour.click("Start");
    for column in "1717262".chars() {
        while !parlour.shows("Your rating is") && parlour.shows("Computer is thinking") {
            parlour.wait(SECOND);
        }
        parlour.write(&column.to_string());
    }
    parlour.wait(SECOND);
    parlour.awaits("Medium should give you the closest game.");
    parlour.fits("connect-four-rated");
    parlour.click("Try Medium");
    parlour.sees("Computer: Level: Medium");
    for page in ["Menu", "Single Player"] {
        parlour.click(page);
    }
    parlour.sees("Try Medium next.");
    parlour.fits("connect-four-suggested");
}

#[test]
fn a_game_by_link_is_started_from_multiplayer_and_listed_there() {
    let mut parlour = Parlour::at(GameKind::ConnectFour);
    parlour.click("Multiplayer");
    parlour.submit("North");
    parlour.write("South");
    for step in ["Where: By link", "Start", "Column 4"] {
        parlour.click(step);
    }
    parlour.sees("Send South the link");
    parlour.fits("connect-four-by-link");
    parlour.click("Send Link");
    parlour.sees("Send this code to South.");
    parlour.fits("connect-four-send");
    for step in ["Close", "Menu", "Multiplayer", "Where: By link"] {
        parlour.click(step);
    }
    parlour.fits("connect-four-link-games");
    parlour.click("North against South. South to make move 2.");
    parlour.sees("Row 1, column 4: North");
}

#[test]
fn a_friends_link_goes_on_with_the_game_and_a_wrong_one_is_told() {
    let mut parlour = Parlour::home();
    open_link(&mut parlour, "1");
    parlour.sees("South to move");
    parlour.write("2");
    open_link(&mut parlour, "121");
    parlour.sees("Row 2, column 1: North");
    for (moves, told) in [
        ("121", "You have opened this link before"),
        ("1", "This link is out of date"),
        ("13121", "Move 2 was column 2, and the link says column 3."),
    ] {
        open_link(&mut parlour, moves);
        parlour.sees(told);
        parlour.click("OK");
        parlour.sees("Row 2, column 1: North, played last");
    }
    for (answer, shown) in [("Leave it", "South to move"), ("Take it", "North wins!")] {
        open_link(&mut parlour, "1212121");
        parlour.sees("This link has moves of yours");
        parlour.click(answer);
        parlour.sees(shown);
    }
}
