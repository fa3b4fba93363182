//! What only Windows does with files.

use std::fs::{self, File};
use std::os::windows::fs::OpenOptionsExt;

use crate::harness::Parlour;

const DAILY: &str = "wordle --daily 2023-01-01";

#[test]
fn a_name_that_is_no_file_on_windows_is_refused() {
    let parlour = Parlour::new();
    let states = parlour.play(DAILY, &["xylyl", ":save nul", ":save con.sav", ":save at 10:30"]);
    for state in &states[2..] {
        assert!(state["refused"].as_str().unwrap().ends_with("choose another name"), "{state}");
    }
    parlour.run("backup aux.db --force", "").fails_with("Windows keeps the name AUX");
    assert_eq!(fs::read_dir(parlour.path("")).unwrap().count(), 1);
}

#[test]
fn a_file_that_another_program_holds_is_left_whole() {
    const OTHERS_MAY_ONLY_READ: u32 = 1;
    let parlour = Parlour::new();
    parlour.write("held.sav", "old");
    let mut options = File::options();
    let held = options.read(true).share_mode(OTHERS_MAY_ONLY_READ).open(parlour.path("held.sav"));
    let (mut game, _) = parlour.talk(DAILY);
    assert_eq!(game.say(":save! held")["refused"], "held.sav: another program has it open");
    assert_eq!(fs::read(parlour.path("held.sav")).unwrap(), b"old");

    drop(held.unwrap());
    assert!(game.say(":save! held")["refused"].is_null());
    assert_eq!(fs::read_dir(parlour.path("")).unwrap().count(), 2);
}

#[test]
fn the_database_in_use_is_known_in_any_letter_case() {
    let parlour = Parlour::new();
    parlour.play(DAILY, &["xylyl"]);
    for name in [r"data\PARLOUR.DB", r"DATA\Parlour.db-WAL", r"data\parlour.db."] {
        parlour.run(&format!("backup {name} --force"), "").fails_with("the database in use");
    }
}

#[test]
fn a_damaged_database_that_cannot_be_moved_yet_is_told_of_once() {
    let parlour = Parlour::new();
    parlour.play(DAILY, &["xylyl"]);
    parlour.write("data/parlour.db", [0xff; 8_192]);
    const OTHERS_MAY_READ_AND_WRITE: u32 = 3;
    let mut options = File::options();
    options.read(true).share_mode(OTHERS_MAY_READ_AND_WRITE);
    let held = options.open(parlour.path("data/parlour.db")).unwrap();
    let (mut game, _) = parlour.talk("wordle --daily 2023-01-02");
    assert_eq!(game.say("xylyl")["saved"], false);
    assert_eq!(game.say("crane")["saved"], false);

    drop(held);
    assert_eq!(game.say(parlour_words::wordle::daily(1))["saved"], true);
    let stderr = game.child.stderr.take().unwrap();
    drop(game);
    let told = std::io::read_to_string(stderr).unwrap();
    assert!(told.matches("damaged-1.db").count() == 1 && !told.contains("replaced"), "{told}");
}
