//! `backup` and `restore`, and what the terminal tells of lost data.

use std::fs;

use rusqlite::Connection;

use crate::harness::{Parlour, Talk};

const DATABASE: &str = "data/parlour.db";

fn win(parlour: &Parlour, player: &str) -> String {
    let args = format!("play wordle --daily 2023-01-01 --player {player}");
    let ran = parlour.run(&args, format!("{}\n", parlour_words::wordle::daily(0)));
    assert_eq!(ran.code, 0, "{ran:?}");
    ran.err
}

/// North has won, and that is in `nightly.db`, whose bytes come too.
fn backed_up() -> (Parlour, Vec<u8>) {
    let parlour = Parlour::new();
    win(&parlour, "North");
    assert_eq!(parlour.run("backup nightly.db", "").code, 0);
    let bytes = fs::read(parlour.path("nightly.db")).unwrap();
    (parlour, bytes)
}

#[test]
fn a_forced_backup_of_a_lost_database_leaves_the_old_one() {
    let losses: [fn(&Parlour); 5] = [
        |it| it.write(DATABASE, "not a database at all, but long enough to have a header"),
        |it| it.write(DATABASE, ""),
        |it| fs::remove_file(it.path(DATABASE)).unwrap(),
        |it| fs::remove_dir_all(it.path("data")).unwrap(),
        |it| {
            fs::remove_file(it.path(DATABASE)).unwrap();
            fs::create_dir(it.path(DATABASE)).unwrap();
        },
    ];
    for lose in losses {
        let (parlour, good) = backed_up();
        lose(&parlour);
        // On the later nights the damage is no longer news, and there has been more play.
        for _ in 0..2 {
            parlour.run("backup nightly.db --force", "").fails_with("");
            parlour.run("backup nightly.db --force", "").fails_with("");
            assert!(fs::read(parlour.path("nightly.db")).unwrap() == good);
            win(&parlour, "South");
        }
    }
}

#[test]
fn a_locked_database_is_not_backed_up() {
    let (parlour, good) = backed_up();
    let holder = Connection::open(parlour.path(DATABASE)).unwrap();
    holder.execute_batch("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE").unwrap();
    parlour.run("backup nightly.db --force", "").fails_with("locked");
    assert!(fs::read(parlour.path("nightly.db")).unwrap() == good);
}

#[test]
fn a_mistyped_folder_is_neither_backed_up_nor_made() {
    let (parlour, good) = backed_up();
    parlour.run("backup nightly.db --force --data-dir dtaa", "").fails_with("nothing to back up");
    assert!(fs::read(parlour.path("nightly.db")).unwrap() == good);
    assert!(!parlour.path("dtaa").exists());
}

#[test]
fn a_backup_may_be_replaced_again_once_it_has_been_restored() {
    let (parlour, _) = backed_up();
    parlour.write(DATABASE, "");
    let told = win(&parlour, "South");
    assert!(told.contains("damaged") && told.contains("parlour restore"), "{told}");
    parlour.run("backup nightly.db --force", "").fails_with("Restore it first");

    assert_eq!(parlour.run("restore data/backups/before-damage-1.db", "").code, 0);
    assert_eq!(parlour.scores("wordle").len(), 2);
    assert_eq!(parlour.run("backup nightly.db --force", "").code, 0);
}

#[test]
fn the_database_in_use_is_never_written_over() {
    let (parlour, _) = backed_up();
    for name in ["data/parlour.db", "data/../data/parlour.db", "data/parlour.db-wal"] {
        parlour.run(&format!("backup {name} --force"), "").fails_with("the database in use");
    }
}

#[test]
fn another_programs_database_is_not_taken_for_a_newer_backup() {
    let parlour = Parlour::new();
    let other = Connection::open(parlour.path("notes.db")).unwrap();
    other.execute_batch("CREATE TABLE notes (text); PRAGMA user_version = 7").unwrap();
    parlour.run("restore notes.db", "").fails_with("notes.db: it is not a Parlour backup");
}

#[test]
fn copies_that_start_together_on_a_damaged_database_keep_every_win() {
    let (parlour, _) = backed_up();
    parlour.write(DATABASE, [0xff; 8_192]);
    std::thread::scope(|threads| {
        for player in ["South", "East", "West"] {
            let parlour = &parlour;
            threads.spawn(move || win(parlour, player));
        }
    });
    assert_eq!(parlour.scores("wordle").len(), 3);
    assert!(parlour.path("data/damaged-1.db").exists());
    assert!(!parlour.path("data/damaged-2.db").exists());
}

#[test]
fn a_backup_copied_over_a_killed_database_is_not_mixed_with_its_log() {
    let (parlour, good) = backed_up();
    let args = "play wordle --json --daily 2023-01-01 --player South";
    let (mut game, _) = Talk::start(parlour.command(args));
    assert_eq!(game.say(parlour_words::wordle::daily(0))["saved"], true);
    game.child.kill().unwrap();
    drop(game);
    parlour.write(DATABASE, good);

    let told = win(&parlour, "East");
    assert!(told.contains("replaced") && told.contains("before-damage-1.db"), "{told}");
    assert_eq!(parlour.scores("wordle").len(), 2);
    assert_eq!(parlour.run("restore data/backups/before-damage-1.db", "").code, 0);
    assert_eq!(parlour.scores("wordle").len(), 3);
}
