//! Word lists that are kept.

use parlour_formats::lists::{Choices, read};
use parlour_games::GameKind::Wordle;
use parlour_games::Spelling;
use parlour_play::lists::{KeepError, WordList};
use parlour_play::wordle::Source;
use parlour_play::{File, Host};

use crate::wordle::Room;

/// The list in a file called `name` that holds `text`.
pub(crate) fn list(name: &str, text: &str) -> WordList {
    let reading = read(&File::new(name, text), &Choices::default()).unwrap();
    WordList::vet(name, reading, Spelling::default(), None).list
}

#[test]
fn a_list_is_kept_under_a_name_of_its_own() {
    let mut room = Room::new(Wordle);
    let words = list("words", "apple\n=sum");
    let kept = room.host.keep_word_list(&words, "Week 3").unwrap();

    let mut host = room.crash().host;
    assert_eq!(host.word_list("WEEK 3").as_ref(), Some(&kept));
    assert_eq!(host.free_list_name("week 3"), "week 3 (2)");
    let mut keep = |list, typed| host.keep_word_list(list, typed).map(|kept| kept.name);
    assert_eq!(keep(&words, " week  3"), Err(KeepError::NameTaken("Week 3".into())));
    assert_eq!(keep(&words, " "), Err(KeepError::NoName));
    assert_eq!(keep(&words, "a\u{1b}"), Err(KeepError::UnprintableName));
    let long = "w".repeat(41);
    assert_eq!(keep(&words, &long), Err(KeepError::LongName));
    assert_eq!(keep(&kept, " week  3"), Ok("week 3".into()));
    assert_eq!(keep(&kept, "Fruit"), Ok("Fruit".into()));
    assert_eq!(host.word_list_names(), ["Fruit"]);
    assert!(host.remove_word_list("FRUIT"));
    assert_eq!(host.word_lists(), []);
}

#[test]
fn a_kept_list_is_read_once_until_any_copy_of_the_program_changes_it() {
    let room = Room::new(Wordle);
    let (reader, mut editor) = (room.second_copy().host, room.second_copy().host);
    let read = || reader.word_list("Pets").unwrap();
    let kept = editor.keep_word_list(&list("Pets", "cat"), "Pets").unwrap();
    assert!(std::ptr::eq(read().rows(), read().rows()));
    editor.keep_word_list(&list("Pets", "dog").in_place_of(&kept), "Pets").unwrap();
    assert!(read().words().eq(["dog"]));
}

#[test]
fn scores_follow_a_renamed_list_even_from_a_round_in_play() {
    let mut room = Room::new(Wordle);
    let north = room.player("North");
    let played = |host: &Host, name| -> Vec<_> {
        let tables = host.list_tables(Wordle, name);
        tables.iter().map(|table| host.tally(Wordle, table, north.id).played).collect()
    };
    let file = list("Week 3.txt", "zorbo");
    room.win(&north, Source::Own(file.clone()));
    let kept = room.host.keep_word_list(&file, "Week 3").unwrap();
    room.win(&north, Source::Own(file));
    let backup = room.host.storage().backup().unwrap();

    room.deal(&north, Source::Own(kept.clone()));
    room.host.keep_word_list(&kept, "Week 4").unwrap();
    room.guess("zorbo");
    room.host.storage_mut().restore("backup.db", &backup).unwrap();
    assert_eq!((played(&room.host, "Week 3"), played(&room.host, "Week 4")), (vec![], vec![3]));
    assert_eq!(room.host.word_list_names(), ["Week 4"]);
}

#[test]
fn files_of_one_name_have_numbered_tables() {
    let mut room = Room::new(Wordle);
    let north = room.player("North");
    for word in ["zorbo", "quexy"] {
        room.win(&north, Source::Own(list("Week 3.txt", word)));
    }
    let tables = room.host.list_tables(Wordle, "Week 3");
    let names: Vec<_> =
        tables.iter().filter_map(|it| room.host.name_of_table(Wordle, it)).collect();
    assert_eq!(names, ["week 3 (file 2)", "week 3 (file)"]);
    assert_eq!(room.host.list_tables(Wordle, "Week 3 (file)"), tables[1..]);
}
