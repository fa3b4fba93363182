//! Settling how a word file is read, in its preview.

use std::io::{Cursor, Write};

use parlour_games::GameKind::Hangman;

use crate::harness::Parlour;

fn dropped(name: &str, content: impl AsRef<[u8]>) -> Parlour {
    let mut parlour = Parlour::at(Hangman);
    parlour.drop_list(name, content);
    parlour
}

fn kept(mut parlour: Parlour, name: &str) -> Vec<String> {
    parlour.click("Keep");
    parlour.list_words(name).unwrap()
}

#[test]
fn columns_in_doubt_are_asked_about_before_the_list_is_kept() {
    for (answer, words) in [
        ("As shown", &["cat", "dog"][..]),
        ("Swap", &["chat", "chien"]),
        ("All are words", &["cat", "chat", "dog", "chien"]),
    ] {
        let mut parlour = dropped("Pets.csv", "cat,chat\ndog,chien\n");
        parlour.sees("Which column has the words?");
        parlour.click("Keep");
        parlour.sees("Answer the question about the list first.");
        parlour.click(answer);
        assert_eq!(kept(parlour, "Pets"), words);
    }
}

#[test]
fn each_column_has_a_choice() {
    let mut parlour = dropped("Pets.csv", "Deutsch,Englisch\nHund,dog\n");
    parlour.sees("Column 2 holds Englisch, dog");
    parlour.pick("Column 2", "Word");
    parlour.sees("2 words to play");
    parlour.pick("Column 1", "Not used");
    assert_eq!(kept(parlour, "Pets"), ["dog"]);
}

#[test]
fn one_week_of_a_term_is_chosen() {
    let mut parlour = dropped("Term.csv", "Week 1,Week 2\nant,bee\ncod,doe\n");
    parlour.sees("4 words to play");
    parlour.pick("List to play", "Week 2");
    assert_eq!(kept(parlour, "Term"), ["bee", "doe"]);
}

#[test]
fn a_first_line_in_doubt_is_asked_about() {
    let mut parlour = dropped("Week.txt", "Spelling\nbecause\n");
    parlour.sees("Is line 1, “Spelling”, a heading?");
    parlour.click("Play it");
    assert_eq!(kept(parlour, "Week"), ["Spelling", "because"]);
}

#[test]
fn an_encoding_that_is_not_unicode_can_be_changed() {
    assert!(!dropped("Plain.txt", "książka").shows("Encoding"));
    for (bytes, encoding) in [
        (b"ksi\xb9\xbfka".to_vec(), "Central European (windows-1250)"),
        ("książka".encode_utf16().flat_map(u16::to_le_bytes).collect(), "Unicode (UTF-16LE)"),
    ] {
        let mut parlour = dropped("Polish.txt", bytes);
        parlour.pick("Encoding", encoding);
        assert_eq!(kept(parlour, "Polish"), ["książka"]);
    }
}

#[test]
fn an_old_encoding_follows_the_chosen_language() {
    let mut parlour = dropped("Czech.txt", b"\xe8aj\n\xf8eka");
    parlour.click("Language");
    parlour.click("Czech");
    assert_eq!(kept(parlour, "Czech"), ["čaj", "řeka"]);
}

#[test]
fn a_list_that_is_taken_for_english_says_so() {
    for (text, language) in [("house\napple", "Looks like English"), ("perro", "Not chosen")] {
        assert_eq!(dropped("A.txt", text).node("Language").value().as_deref(), Some(language));
    }
}

#[test]
fn a_workbook_of_several_lists_asks_for_its_sheet() {
    let sheet = |(name, word)| {
        format!(
            "<table name='{name}'><table-row><table-cell>{word}</table-cell></table-row></table>"
        )
    };
    let content = [("Autumn", "leaf"), ("Winter", "snow")].map(sheet).concat();
    let mut book = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let kind = "application/vnd.oasis.opendocument.spreadsheet";
    for (name, text) in [("mimetype", kind), ("content.xml", content.as_str())] {
        book.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        book.write_all(text.as_bytes()).unwrap();
    }
    let mut parlour = dropped("Year.ods", book.finish().unwrap().into_inner());
    parlour.sees("Which sheet has your list?");
    parlour.pick("Sheet", "Winter");
    parlour.awaits("1 word to play");
    assert_eq!(kept(parlour, "Year"), ["snow"]);
}

#[test]
fn a_file_from_a_mac_shows_its_garbled_word_and_the_way_to_mend_it() {
    let mut parlour = dropped("Spanish.csv", b"perro\nni\x96o");
    parlour.sees("“ni–o” has garbled letters; choose another encoding");
    parlour.fits("lists-encoding");
    parlour.pick("Encoding", "Western, old Mac (macintosh)");
    assert_eq!(kept(parlour, "Spanish"), ["perro", "niño"]);
}

#[test]
fn a_typed_name_takes_the_place_of_the_one_that_is_offered() {
    let mut parlour = dropped("Pets.txt", "cat");
    assert_eq!(parlour.node("List name").value().unwrap_or_default(), "");
    parlour.click("List name");
    parlour.write("Week 3");
    assert_eq!(kept(parlour, "Week 3"), ["cat"]);
}

#[test]
fn a_file_that_gives_no_list_is_named() {
    dropped("Zeros.csv", [0; 8]).sees("Zeros.csv: this is a binary file");
}
