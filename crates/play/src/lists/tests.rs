use parlour_formats::File;
use parlour_formats::lists::{Choices, read};
use parlour_games::GameKind::{self, Hangman, Scrabble, TimedHangman, Wordle};
use parlour_games::hangman::{Chances, absent_letters, seconds_for};

use super::*;

fn vet_file(game: GameKind, file: &File) -> Vetted {
    let reading = read(file, &Choices::default()).unwrap();
    WordList::vet(&file.name, reading, Spelling::default(), Some(game))
}

fn vet(game: GameKind, text: &str) -> Vetted {
    vet_file(game, &File::new("Week 3.db", text))
}

/// Checks which words are played, and the line and cause of each that is not.
#[track_caller]
fn check(game: GameKind, text: &str, played: &[&str], lost: &[(u32, &str)]) {
    let Vetted { list, report } = vet(game, text);
    assert_eq!(list.playable(game).map(|row| &row.word).collect::<Vec<_>>(), played);
    assert_eq!(report.left_out.len(), lost.len(), "{report:?}");
    for (remark, &(line, cause)) in report.left_out.iter().zip(lost) {
        assert!(remark.line == line && remark.reason.contains(cause), "{remark:?}");
    }
}

#[test]
fn hangman_takes_what_can_be_drawn_and_won() {
    check(
        Hangman,
        "péremption\nλόγος\nёжик\nLow-Level Testing\n猫\ncat 🐈\nk\u{43e}ala\nsnake_case",
        &["péremption", "λόγος", "ёжик", "Low-Level Testing"],
        &[(5, "U+732B"), (6, "drawn"), (7, "Latin and Cyrillic"), (8, "underscore")],
    );
}

#[test]
fn wordle_and_scrabble_take_single_words_of_their_lengths_and_the_list_keeps_the_rest() {
    let text = "ZORBO\ncat\nice cream\ncafé\ncafe\nmanœuvre\na";
    let lost = [(2, "3 letters"), (3, "single word"), (6, "9 letters"), (7, "1 letter,")];
    check(Wordle, text, &["ZORBO", "café", "cafe"], &lost);
    let lost = [(3, "single"), (7, "2 to 15")];
    check(Scrabble, text, &["ZORBO", "cat", "café", "cafe", "manœuvre"], &lost);
    assert_eq!(vet(Wordle, text).list.size(), "7 words");
    assert_eq!(vet(Wordle, "cat").list.check_suits(Wordle), Err(Unsuitable::NothingToPlay(Wordle)));
}

#[test]
fn what_a_quiz_leaves_out_is_worked_out() {
    let text = "word,clue,meaning\ncat,A cat purrs,\ndog,,a pet that barks\néclair,,";
    let Vetted { list, report } = vet(TimedHangman, text);
    let questions: Vec<_> = list.questions().collect();
    let tips: Vec<_> = questions.iter().map(|question| &question.tip).collect();
    assert_eq!(tips, ["A _____ purrs", "a pet that barks", "It starts with E"]);
    assert_eq!((questions[0].absent.len(), questions[0].seconds), (6, 45));
    assert_eq!(report.left_out, []);
}

#[test]
fn an_absent_letter_that_is_in_the_answer_is_reported_and_replaced() {
    let Vetted { list, report } = vet(TimedHangman, "tip,absent,answer\nA place,XYZe,café");
    let absent = list.questions().next().unwrap().absent.to_string();
    assert!(absent.len() == 6 && absent.ends_with("XYZ") && !absent.contains('E'), "{absent}");
    assert_eq!((report.left_out[0].line, report.left_out[0].text.as_str()), (2, "absent letter E"));
}

#[test]
fn the_built_in_questions_follow_the_measure() {
    let questions = Question::built_in(None);
    assert_eq!(questions.len(), parlour_words::packs::questions(None).len());
    for Question { absent, answer, seconds, .. } in questions {
        let expected = (absent_letters(&answer, &[]), seconds_for(&answer));
        assert_eq!((absent, seconds), expected, "{answer}: run `cargo xtask fill-quiz`");
    }
}

#[test]
fn every_word_of_a_list_has_the_same_keys() {
    let list = vet(Hangman, "Straße\nMädchen\nGift").list;
    for list in [list.of_length(|letters| letters == 4), list] {
        for row in list.rows() {
            let setup = list.hangman_setup(row, Chances::Six).unwrap();
            let keys: String = setup.alphabet.keys().iter().map(|key| key.as_char()).collect();
            assert_eq!(keys, "ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜ");
        }
    }
}

#[test]
fn a_list_with_no_language_is_english_only_if_its_words_are() {
    for (words, is_english) in [
        ("because,friend,February,ice cream,café", true),
        ("Many hands make light work.", true),
        ("Gift,Hand,Kind,Arm,Straße", false),
        ("perro,libro,pasta,radio", false),
        ("λόγος", false),
    ] {
        let list = WordList::of_words("", words.split(','), Spelling::default());
        assert_eq!(list.alphabet().is_english(), is_english, "{words}");
    }
}

#[test]
fn a_list_reads_back_the_same_from_each_kind_of_export() {
    for text in [
        "café\nice cream\n=sum",
        "word\nword\n\"Ready, steady, go\"",
        "word,clue,meaning\ncat,It purrs,a pet\ndog,,",
        "tip,absent,answer,seconds\n\"Furry, small\",,cat,\n=A pest,XYZ,rat,20",
    ] {
        let list = vet(Hangman, text).list;
        for name in ["Week 3.csv", "Week 3.db", "Week 3.txt"] {
            let bytes = list.export(name);
            assert!(!name.ends_with("csv") || !String::from_utf8_lossy(&bytes).contains("\n="));
            assert_eq!(vet_file(Hangman, &File::new(name, bytes)).list, list, "{name}");
        }
    }
    assert_eq!(vet(Hangman, "1. cat\n2. dog").list.export("pets.txt"), b"cat\ndog\n");
}
