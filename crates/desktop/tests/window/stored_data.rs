//! What the window says and offers when stored data is lost, removed, backed up or restored.

use std::fs;

use egui::{Key, Modifiers};
use parlour_games::GameKind;
use parlour_play::Host;
use parlour_ui::Opening;

use crate::harness::Parlour;

const DATABASE: &str = "data/parlour.db";

fn with_north() -> Parlour {
    Parlour::prepared(Opening::Home, |host: &mut Host| {
        let north = host.player_named("North".parse().unwrap());
        host.choose_player(&north);
    })
}

/// Goes through Settings to a file chooser, and picks `family.db`.
fn choose_file(parlour: &mut Parlour, button: &str) {
    for label in ["Parlour Settings", "Backup", button] {
        parlour.click(label);
    }
    parlour.submit(&parlour.path("family.db").to_string_lossy());
}

#[test]
fn an_emptied_database_is_told_as_damage_and_its_backup_offered() {
    let empty = |data: &std::path::Path| fs::write(data.join("parlour.db"), "").unwrap();
    let mut parlour = with_north().restart_after(Opening::Home, empty);
    parlour.sees("emptied, deleted or replaced");
    parlour.fits("rescue");
    parlour.click("Restore");
    parlour.sees("Player: North");
}

#[cfg(unix)]
#[test]
fn a_loss_that_is_found_by_the_key_that_quits_is_shown_first() {
    let mut parlour = with_north();
    fs::remove_file(parlour.path(DATABASE)).unwrap();
    let (key, modifiers) = (Key::Q, Modifiers::COMMAND);
    let (physical_key, pressed, repeat) = (None, true, false);
    parlour.burst([egui::Event::Key { key, physical_key, pressed, repeat, modifiers }]);
    assert!(!parlour.shell().has_quit());
    parlour.sees("Restore the latest backup?");
}

#[test]
fn a_bad_page_that_is_found_while_quitting_is_told_at_the_next_start() {
    let spoil = |data: &std::path::Path| {
        let path = data.join("parlour.db");
        let padding = "CREATE TABLE padding AS SELECT zeroblob(1200000)";
        rusqlite::Connection::open(&path).unwrap().execute(padding, []).unwrap();
        let mut bytes = fs::read(&path).unwrap();
        bytes[200 * 4_096..][..4_096].fill(0xff);
        fs::write(path, bytes).unwrap();
    };
    let mut parlour = with_north().restart_after(Opening::Game(GameKind::Wordle), spoil);
    parlour.write("crane");
    parlour.press(Key::Enter);
    assert!(!parlour.shows("damaged"));
    parlour.chord(Modifiers::COMMAND, Key::Q);

    let mut parlour = parlour.restart(Opening::Home);
    parlour.sees("The database was damaged.");
    parlour.click("Restore");
    parlour.sees("Player: North");
}

#[test]
fn a_backup_that_holds_lost_play_is_not_overwritten() {
    let mut parlour = with_north();
    choose_file(&mut parlour, "Back up…");
    let good = fs::read(parlour.path("family.db")).unwrap();
    let mut parlour =
        parlour.restart_after(Opening::Home, |data| fs::remove_dir_all(data).unwrap());
    choose_file(&mut parlour, "Back up…");
    parlour.click("Overwrite");
    parlour.sees("play that is missing here");
    assert!(fs::read(parlour.path("family.db")).unwrap() == good);
}

#[test]
fn removing_a_player_names_what_others_lose_and_a_backup_brings_it_back() {
    let use_sample = |data: &std::path::Path| {
        let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/formats/1/parlour.db");
        fs::remove_dir_all(data.join("backups")).ok();
        fs::copy(sample, data.join("parlour.db")).unwrap();
    };
    let mut parlour = Parlour::home().restart_after(Opening::Home, use_sample);
    let unfinished = |parlour: &mut Parlour| {
        parlour.shell().host().storage().database().unfinished(GameKind::Scrabble).len()
    };
    choose_file(&mut parlour, "Back up…");
    parlour.click("Players");
    parlour.click("Remove South");
    parlour.sees("North will lose an unfinished game of Scrabble");
    parlour.fits("remove-player");
    parlour.click("Remove");
    assert_eq!(unfinished(&mut parlour), 0);

    parlour.click("Done");
    choose_file(&mut parlour, "Restore…");
    parlour.sees("Restored. New players: 1");
    assert_eq!(unfinished(&mut parlour), 1);

    parlour.click("Done");
    choose_file(&mut parlour, "Restore…");
    parlour.sees("The backup had no new players, rounds or word lists.");
}

#[test]
fn quitting_with_unsaved_play_asks_and_can_save_it_elsewhere() {
    let block = |data: &std::path::Path| {
        fs::remove_dir_all(data).unwrap();
        fs::write(data, "in the way").unwrap();
    };
    let mut parlour = Parlour::home().restart_after(Opening::Game(GameKind::Wordle), block);
    parlour.write("fuzzy");
    parlour.click("Enter");
    parlour.fits("not-saving");
    parlour.chord(Modifiers::COMMAND, Key::Q);
    parlour.fits("unsaved");
    parlour.click("Cancel");
    assert!(!parlour.shell().has_quit());

    parlour.chord(Modifiers::COMMAND, Key::Q);
    parlour.click("Save elsewhere…");
    parlour.submit(&parlour.path("family.db").to_string_lossy());
    assert!(parlour.shell().has_quit());

    let mut parlour = parlour.restart_after(Opening::Home, |data| fs::remove_file(data).unwrap());
    choose_file(&mut parlour, "Restore…");
    parlour.click("Done");
    parlour.click("Continue Wordle");
    parlour.sees("Guess 2 of 6");
}
