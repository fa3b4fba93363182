use std::fs::File;

use super::{Document, lines, list, refusal, words};
use crate::reading::{Cause, MAX_BYTES};

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_usual_encoding_gives_the_same_words() {
    for bytes in [
        b"caf\xc3\xa9\nl\xe2\x80\x99\xc5\x93uf\n".to_vec(),
        b"\xef\xbb\xbfcaf\xc3\xa9\nl\xe2\x80\x99\xc5\x93uf\n".to_vec(),
        b"caf\xe9\r\nl\x92\x9cuf\r\n".to_vec(),
        b"caf\xc3\xa9\nl\x92\x9cuf\n".to_vec(),
        utf16("\u{feff}café\r\nl’œuf", u16::to_le_bytes),
        utf16("\u{feff}café\r\nl’œuf", u16::to_be_bytes),
        utf16("café\nl’œuf", u16::to_le_bytes),
        utf16("café\nl’œuf", u16::to_be_bytes),
    ] {
        assert_eq!(words(&list("list.db", &bytes)), ["café", "l’œuf"], "{bytes:x?}");
    }
    assert_eq!(
        words(&list("list.db", utf16("кошка\nλόγος", u16::to_le_bytes))),
        ["кошка", "λόγος"]
    );
}

#[test]
fn cyrillic_in_an_old_encoding_is_not_taken_for_french() {
    let message = refusal("list.txt", b"\xea\xee\xf8\xea\xe0\n\xf1\xee\xe1\xe0\xea\xe0\n");
    assert!(message.contains("save it as UTF-8"), "{message}");
}

#[test]
fn other_kinds_of_file_are_refused_as_such() {
    let mut noise = fastrand::Rng::with_seed(1);
    let noise: Vec<u8> = (0..4096).map(|_| noise.u8(..)).collect();
    for (bytes, kind) in [
        (&b"SQLite format 3\0\x10\0apple"[..], "SQLite database"),
        (b"%PDF-1.7\napple", "PDF"),
        (b"{\\rtf1\\ansi apple}", "rich-text"),
        (&[0; 64], "binary file"),
        (&noise, "binary file"),
        (b"PK\x03\x04apple", "damaged"),
        (b"", "no words"),
        (b" \n\r\n", "no words"),
    ] {
        let message = refusal("words.db", bytes);
        assert!(message.starts_with("words.db: ") && message.contains(kind), "{message}");
    }
}

#[test]
fn one_stray_zero_costs_one_line() {
    let reading = list("list.db", "apple\npe\0ar\nplum\n");
    assert_eq!(
        (words(&reading), lines(&reading.report.left_out)),
        (vec!["apple", "plum"], vec![2])
    );
}

#[test]
fn a_missing_file_a_folder_and_a_huge_file_are_refused() {
    let folder = tempfile::tempdir().unwrap();
    let huge = folder.path().join("huge.db");
    let cause = |path| Document::open(path).unwrap_err().cause;
    assert!(matches!(cause(&huge), Cause::Missing));
    assert!(matches!(cause(folder.path()), Cause::Folder));
    File::create(&huge).unwrap().set_len(MAX_BYTES + 1).unwrap();
    assert!(matches!(cause(&huge), Cause::TooLarge));
}

#[test]
fn more_than_a_million_lines_are_refused() {
    assert!(refusal("list.db", "a\n".repeat(1_001_000)).contains("a million"));
}

#[test]
fn a_name_cannot_steer_the_terminal() {
    assert!(refusal("\u{1b}[2J.db", "").starts_with("\\u{1b}[2J.db: "));
}
