use super::{chosen, lines, list, refusal, words};
use crate::lists::{Choices, MAX_BYTES};
use crate::text::{Encoding, Region};

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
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
fn more_than_a_million_lines_are_refused() {
    assert!(refusal("list.db", "a\n".repeat(1_001_000)).contains("a million"));
}

#[test]
fn a_name_cannot_steer_the_terminal() {
    assert!(refusal("\u{1b}[2J.db", "").starts_with("\\u{1b}[2J.db: "));
}

#[test]
fn unicode_is_read_without_a_word_about_its_encoding() {
    for bytes in [
        "café\nl’œuf\n".into(),
        "\u{feff}café\nl’œuf\n".into(),
        utf16("\u{feff}café\r\nl’œuf", u16::to_le_bytes),
        utf16("\u{feff}café\r\nl’œuf", u16::to_be_bytes),
    ] {
        let reading = list("list.db", &bytes);
        assert_eq!((words(&reading), reading.legacy_encoding), (vec!["café", "l’œuf"], None));
    }
}

#[test]
fn an_old_encoding_follows_the_region_is_named_and_can_be_changed() {
    let read = |bytes: &[u8], locale, label: &str| {
        let (region, encoding) = (Region::of_locale(locale), Encoding::for_label(label.as_bytes()));
        let reading =
            chosen("list.csv", bytes, &Choices { region, encoding, ..Choices::default() });
        (words(&reading).join(" "), reading.legacy_encoding.map_or("", Encoding::name))
    };
    let polish = b"ksi\xb9\xbfka\r\nr\xeaka\r\n";
    assert_eq!(read(polish, "pl-PL", ""), ("książka ręka".into(), "windows-1250"));
    assert_eq!(read(polish, "en-GB", "cp1250"), ("książka ręka".into(), "windows-1250"));
    assert_eq!(read(b"caf\xe9\r\nl\x92\x9cuf", "fr-FR", ""), ("café l’œuf".into(), "windows-1252"));
    let unmarked = utf16("café\nкошка", u16::to_le_bytes);
    assert!(refusal("list.db", &unmarked).contains("binary"));
    assert_eq!(read(&unmarked, "C", "utf-16le"), ("café кошка".into(), ""));
}

#[test]
fn a_file_past_the_limit_is_refused() {
    assert!(refusal("list.db", vec![b'a'; MAX_BYTES + 1]).contains("the limit is 32 MB"));
}

fn in_britain() -> Choices {
    Choices { region: Region::of_locale("en-GB"), ..Choices::default() }
}

#[test]
fn a_macs_letters_are_left_out_as_garbled_until_its_encoding_is_chosen() {
    let mac = Choices { encoding: Some(encoding_rs::MACINTOSH), ..Choices::default() };
    for word in ["niño", "español", "canción", "café", "für", "città", "não"] {
        let text = format!("perro\n{word}");
        let bytes = encoding_rs::MACINTOSH.encode(&text).0;
        let misread = chosen("list.csv", &bytes, &in_britain());
        assert_eq!((words(&misread), lines(&misread.report.left_out)), (vec!["perro"], vec![2]));
        assert_eq!(words(&chosen("list.csv", &bytes, &mac)), ["perro", word]);
    }
}

#[test]
fn windows_own_letters_and_punctuation_are_kept() {
    for text in [
        "niño\n¿qué?",
        "don’t\no’clock\ngirls’",
        "l’œuf\ncœur",
        "Äpfel\nGröße",
        "say “hello” now\nsay ‘bye’ now",
        "wait…",
        "to be—or not\nto be",
        "cost–benefit\nBose–Einstein",
    ] {
        let bytes = encoding_rs::WINDOWS_1252.encode(text).0;
        assert_eq!(words(&chosen("list.db", bytes, &in_britain())).join("\n"), text);
    }
}
