//! Stepping through a game, what could have been played, and the review.

use egui::{Key, Modifiers};
use parlour_games::GameKind;
use parlour_games::scrabble::HouseRules;

use super::phone::SQUARES;
use super::{after, has, seated, with_board};
use crate::fit::UPRIGHT;
use crate::harness::Parlour;

const RECORD: &str = "#player1 n North\n#player2 s South\n\
    >n: AEINRST 8G AT +4 4\n#note Far too quick.\n\
    >s: GJOUVVW 9G GO +12 12\n\
    >n: EINQRSU - +0 4\n\
    >s: AEJUVVW (AEJUVVW) -23 -11\n>n: EINQRSU (EINQRSU) -16 -12\n";

fn loaded() -> Parlour {
    let mut parlour = Parlour::at(GameKind::Scrabble);
    let path = parlour.path("game.gcg");
    std::fs::write(&path, RECORD).unwrap();
    parlour.drop_file(&path);
    parlour
}

#[test]
fn a_record_opens_on_the_board_and_is_stepped_through_with_its_racks_and_notes() {
    let mut parlour = loaded();
    has(&parlour, &["Move 1 of 3", "Far too quick.", "Rack: A, E, I, N, R, S, T", "North: 4"]);
    has(&parlour, &["G8: A, of this play", "G9: empty, double letter"]);
    parlour.fits_but("scrabble-step", SQUARES);
    parlour.press(Key::ArrowRight);
    has(&parlour, &["G8: A", "G9: G, of this play", "South: 12"]);
    parlour.press(Key::End);
    has(&parlour, &["The end", "South: -11"]);
    parlour.click("Previous move");
    parlour.sees("North passes.");
    parlour.press(Key::Escape);
    has(&parlour, &["South wins"]);
}

#[test]
fn the_review_leads_to_the_plays_that_were_missed_and_their_meanings() {
    let mut parlour = loaded();
    parlour.click("Review");
    parlour.awaits("Losses are the coach’s estimates");
    parlour.sees("Missed bingo: ");
    parlour.sees("decided the game");
    parlour.fits_but("scrabble-review", SQUARES);
    let first = parlour.labels().into_iter().find(|name| name.starts_with("1. 8G AT for 4"));
    parlour.click(&first.unwrap());
    parlour.click("What could I have played?");
    parlour.awaits("The coach’s first choice is ");
    parlour.sees("8G AT (played)");
    let bingo = parlour.focused().unwrap();
    assert!(bingo.contains("Uses every tile"));
    parlour.press(Key::Enter);
    assert_eq!(parlour.labels().iter().filter(|it| it.ends_with("of this play")).count(), 7);
    parlour.sees(&format!("{}: ", bingo.split([' ', '.']).nth(1).unwrap()));
    parlour.fits_but("scrabble-plays", SQUARES);
}

#[test]
fn a_rack_is_given_afterwards_and_kept_and_the_coach_asks_before_it_helps() {
    let mut parlour = with_board(&["8G JOG"]);
    parlour.chord(Modifiers::COMMAND, Key::G);
    parlour.click("Rack");
    parlour.submit("abc");
    parlour.sees("That turn uses a tile that the rack lacks: G.");
    parlour.fits_but("scrabble-step-rack", SQUARES);
    parlour.submit("jogging");
    parlour.click("What could I have played?");
    parlour.click("Cancel");
    assert!(!parlour.shows("JOGGING"));
    for step in ["What could I have played?", "Go ahead"] {
        parlour.click(step);
    }
    parlour.awaits(" JOGGING. Worth ");
    parlour.sees(". Uses every tile");
    parlour.click("Back");
    parlour.sees("North: 8G JOG, 22, total 22, rack JOGGING");
}

#[test]
fn with_racks_each_turn_may_have_one() {
    let rules = HouseRules { board: true, racks: true, ..HouseRules::default() };
    let mut parlour = seated(&["North", "South"], rules, &[]);
    parlour.click("Rack");
    parlour.submit("jogs");
    parlour.write("jog");
    parlour.fits_but("scrabble-with-racks", SQUARES);
    parlour.press(Key::Enter);
    parlour.click("Pass");
    has(&parlour, &["North: 8H JOG, 22, total 22, rack JOGS", "South: Pass, 0, total 0"]);
}

#[test]
fn an_upright_phone_has_the_question_and_then_three_plays_in_view() {
    let mut parlour = loaded();
    parlour.resize(UPRIGHT);
    let toolbar = parlour.node("Back").rect().top();
    assert!(parlour.node("What could I have played?").rect().bottom() <= toolbar);
    parlour.tap("What could I have played?");
    parlour.awaits("The coach’s first choice is ");
    parlour.settle();
    parlour.keep_picture("scrabble-plays-opened");
    let board = parlour.node("H15: empty, triple word").rect().bottom();
    let in_view = parlour.labels().into_iter().filter(|name| {
        let place = || parlour.node(name).rect();
        name.contains(". Worth ") && place().top() >= board && place().bottom() <= toolbar
    });
    assert!(in_view.count() >= 3);
}

#[test]
fn a_rack_that_is_given_after_the_end_is_kept() {
    let mut parlour = with_board(&["8G JOG"]);
    for step in ["Finish game", "Show the results", "Review", "Rack"] {
        parlour.click(step);
    }
    parlour.sees("Racks are kept in a copy of the game");
    parlour.submit("jogging");
    parlour.click("Back");
    parlour.click("Review");
    parlour.click("Move");
    has(&parlour, &["Rack: J, O, G, G, I, N, G"]);
}

#[test]
fn a_game_of_bare_scores_offers_no_review() {
    let mut parlour = after(&["30"]);
    for step in ["Finish game", "Show the results"] {
        parlour.click(step);
    }
    assert!(parlour.shows("Play Again") && !parlour.shows("Review"));
}
