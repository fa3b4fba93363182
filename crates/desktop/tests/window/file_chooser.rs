//! The file chooser, as Hangman opens it.

use std::fs;

use egui::{Key, Modifiers};
use parlour_games::GameKind;

use crate::harness::Parlour;

/// The chooser that `key` opens with Ctrl, in a folder that holds `names`. Folders end in a slash.
fn browsing(key: Key, names: &[&str]) -> Parlour {
    let mut parlour = Parlour::at(GameKind::Hangman);
    let folder = parlour.path("class");
    fs::create_dir(&folder).unwrap();
    for name in names {
        let path = folder.join(name);
        if name.ends_with('/') { fs::create_dir(path) } else { fs::write(path, "old") }.unwrap();
    }
    parlour.chord(Modifiers::COMMAND, key);
    assert_eq!(parlour.focused().as_deref(), Some("File name"));
    parlour.write(folder.to_str().unwrap());
    parlour.press(Key::Enter);
    parlour.awaits(if names.is_empty() { "Nothing here" } else { "Folders and files" });
    parlour
}

fn rows(parlour: &Parlour) -> Vec<String> {
    let is_row = |label: &String| label.ends_with(", file") || label.ends_with(", folder");
    parlour.labels().into_iter().filter(is_row).collect()
}

#[test]
fn folders_come_first_and_only_files_of_the_kind_follow() {
    let names = ["week 10.sav", "Week 9.SAV", "notes.txt", ".hidden.sav", "~$open.sav", "zoo/"];
    let parlour = browsing(Key::O, &names);
    assert_eq!(rows(&parlour), ["zoo, folder", "Week 9.SAV, file", "week 10.sav, file"]);
}

#[test]
fn the_keys_walk_the_list_and_go_in_and_out_of_folders() {
    let mut parlour = browsing(Key::O, &["autumn/", "spring/", "spring/b.sav", "a.sav"]);
    parlour.chord(Modifiers::SHIFT, Key::Tab);
    assert_eq!(parlour.focused().as_deref(), Some("autumn, folder"));
    parlour.press(Key::ArrowDown);
    parlour.press(Key::Enter);
    parlour.awaits("b.sav, file");
    assert_eq!(parlour.focused().as_deref(), Some("b.sav, file"));
    parlour.press(Key::Backspace);
    parlour.awaits("a.sav, file");
    parlour.write("s");
    assert_eq!(parlour.focused().as_deref(), Some("spring, folder"));
    parlour.press(Key::End);
    parlour.press(Key::Enter);
    parlour.sees("a.sav: it is not a Parlour saved game");
}

#[test]
fn a_long_folder_draws_only_what_is_in_sight() {
    let names: Vec<_> = (1..=2000).map(|number| format!("{number}.sav")).collect();
    let mut parlour = browsing(Key::O, &names.iter().map(String::as_str).collect::<Vec<_>>());
    parlour.chord(Modifiers::SHIFT, Key::Tab);
    parlour.press(Key::End);
    assert_eq!(parlour.focused().as_deref(), Some("2000.sav, file"));
    assert!(rows(&parlour).len() < 12);
    parlour.click("1999.sav, file");
    parlour.click("Open");
    parlour.sees("1999.sav: it is not a Parlour saved game");
}

#[test]
fn what_is_not_there_is_named_and_the_chooser_stays() {
    let mut parlour = browsing(Key::O, &["old/", "old/gone/"]);
    parlour.submit("friday");
    parlour.sees("There is no file called friday.");
    parlour.submit("lost/friday.sav");
    parlour.sees("There is no folder called lost.");
    parlour.submit("old/gone");
    fs::remove_dir_all(parlour.path("class/old")).unwrap();
    parlour.click("Parent folder");
    parlour.awaits("This folder cannot be read. It has been moved or removed.");
    parlour.click("Parent folder");
    parlour.awaits("Nothing here");
}

#[test]
fn overwriting_is_asked_once_and_declining_keeps_the_file_and_the_chooser() {
    let mut parlour = browsing(Key::S, &["mine.sav"]);
    let holds = |parlour: &Parlour| fs::read_to_string(parlour.path("class/mine.sav")).unwrap();
    parlour.write("mine.sav");
    parlour.press(Key::Enter);
    parlour.sees("mine.sav already exists.");
    parlour.fits("overwrite");
    parlour.press(Key::Enter);
    assert_eq!((holds(&parlour), parlour.focused()), ("old".into(), Some("File name".into())));
    parlour.press(Key::Enter);
    parlour.click("Overwrite");
    assert!(holds(&parlour).starts_with("Parlour saved game") && !parlour.shows("File name"));
}

#[test]
fn a_file_is_saved_under_the_suggested_name_in_a_new_folder() {
    let mut parlour = browsing(Key::S, &[]);
    parlour.fits("save");
    parlour.click("New folder");
    parlour.fits("new-folder");
    parlour.submit("Friday");
    parlour.click("Save");
    assert!(parlour.path("class/Friday/hangman.sav").is_file());
}
