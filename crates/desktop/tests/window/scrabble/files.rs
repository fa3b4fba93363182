//! Games that are opened from files.

use parlour_games::scrabble::HouseRules;
use parlour_play::scrabble::Input;

use super::{SCRABBLE, after, has, sheet};
use crate::harness::Parlour;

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
