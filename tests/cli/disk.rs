//! A full disk and a read-only folder, both caused in the middle of play.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use crate::harness::{Parlour, Talk};

/// Lets a running game write no file past `bytes`.
fn limit_files(game: &Talk, bytes: &str) {
    let (process, limit) = (format!("--pid={}", game.child.id()), format!("--fsize={bytes}:"));
    assert!(Command::new("prlimit").args([process, limit]).status().unwrap().success());
}

#[test]
fn on_a_full_disk_play_goes_on_and_is_saved_once_there_is_room() {
    let parlour = Parlour::new();
    let (mut game, _) = parlour.talk("wordle --daily 2023-01-01");
    game.say("xylyl");
    game.say(":save old");
    let old = fs::read(parlour.path("old.sav")).unwrap();

    limit_files(&game, "100");
    let won = game.say(parlour_words::wordle::daily(0));
    assert!(won["status"] == "won" && won["saved"] == false, "{won}");
    assert!(game.say(":save old")["refused"].as_str().unwrap().starts_with("old.sav: "));
    assert_eq!(fs::read(parlour.path("old.sav")).unwrap(), old);

    limit_files(&game, "unlimited");
    assert_eq!(game.say(":help")["saved"], true);
    assert_eq!(parlour.scores("wordle")[0]["mean_guesses"], 2.0);
}

fn set_mode(path: &Path, mode: u32) {
    if path.is_dir() {
        fs::read_dir(path).unwrap().for_each(|entry| set_mode(&entry.unwrap().path(), mode));
    }
    fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
}

#[test]
fn in_a_read_only_folder_play_goes_on_and_is_saved_once_it_is_not() {
    const NOBODY: u32 = 65_534;
    let parlour = Parlour::new();
    parlour.play("wordle --daily 2023-01-01", &["xylyl"]);
    set_mode(&parlour.path(""), 0o755);
    set_mode(&parlour.path("data"), 0o555);

    // Nothing is read-only to root, and another user may not reach the build folder.
    let program = parlour.path("parlour");
    let copied = Command::new("cp").arg(env!("CARGO_BIN_EXE_parlour")).arg(&program).status();
    assert!(copied.unwrap().success());
    let mut command = parlour.command_of(&program, "play wordle --resume --json");
    if fs::metadata(&program).unwrap().uid() == 0 {
        command.uid(NOBODY).gid(NOBODY);
    }
    let (mut game, first) = Talk::start(command);
    assert!(first["rows"][0]["word"] == "XYLYL" && first["saved"] == false, "{first}");
    assert_eq!(game.say("xylyl")["saved"], false);

    set_mode(&parlour.path("data"), 0o777);
    assert_eq!(game.say(parlour_words::wordle::daily(0))["saved"], true);
    assert_eq!(parlour.scores("wordle")[0]["mean_guesses"], 3.0);
}
