use parlour_games::GameKind::{self, Hangman, Scrabble, TimedHangman, Wordle};
use parlour_games::hangman::{absent_letters, seconds_for};

use super::{Document, NameError, Pack, Question, Vetted};
use crate::wordle::{Options, Source, Table};
use crate::{Host, SystemClock, pack_table};

fn vet(game: GameKind, text: &str) -> Vetted {
    Pack::vet(game, &Document::from_text("Week 3.db", text).unwrap()).unwrap()
}

/// Checks which words stay, and the line and cause of each that does not.
fn check(game: GameKind, text: &str, kept: &[&str], lost: &[(u32, &str)]) {
    let Vetted { pack, report } = vet(game, text);
    assert_eq!(pack.words(), kept);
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
fn wordle_and_scrabble_take_single_words_of_their_lengths() {
    let text = "ZORBO\ncat\nice cream\ncafé\ncafe\nelephants\na";
    let lost = [(2, "3 letters"), (3, "single word"), (6, "4 to 8"), (7, "1 letter,")];
    check(Wordle, text, &["ZORBO", "café"], &lost);
    check(Scrabble, text, &["ZORBO", "cat", "café", "elephants"], &[(3, "single"), (7, "2 to 15")]);
}

#[test]
fn what_a_quiz_leaves_out_is_worked_out() {
    let Vetted { pack, report } = vet(TimedHangman, "tip,answer\nA pet,cat");
    let question = &pack.questions()[0];
    assert_eq!((question.absent.len(), question.seconds), (6, 45));
    assert_eq!(report.left_out, []);
}

#[test]
fn an_absent_letter_that_is_in_the_answer_is_reported_and_replaced() {
    let Vetted { pack, report } = vet(TimedHangman, "tip,absent,answer\nA place,XYZe,café");
    let absent = pack.questions()[0].absent.to_string();
    assert!(absent.len() == 6 && absent.ends_with("XYZ") && !absent.contains('E'), "{absent}");
    assert_eq!((report.left_out[0].line, report.left_out[0].text.as_str()), (2, "absent letter E"));
}

#[test]
fn a_file_with_nothing_to_play_is_refused_with_the_first_cause() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("short.db");
    std::fs::write(&path, "cat\ndog").unwrap();
    let message = Pack::from_file(Wordle, &path).unwrap_err().to_string();
    assert!(message.contains("short.db") && message.contains("line 1, \"cat\""), "{message}");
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
fn packs_are_kept_by_name_for_each_game() {
    let folder = tempfile::tempdir().unwrap();
    let open = || Host::open(folder.path(), SystemClock::default()).unwrap();
    let words = vet(Hangman, "apple\nword\n=sum\nReady, steady, go").pack;
    let quiz = vet(TimedHangman, "tip,answer\n\"Furry, small\",cat").pack;
    let mut host = open();
    host.keep_pack(&words);
    host.keep_pack(&quiz);
    drop(host);

    let mut host = open();
    assert_eq!(host.pack(Hangman, "WEEK 3").as_ref(), Some(&words));
    assert_eq!(host.pack(Wordle, "Week 3"), None);
    assert_eq!(host.packs(Hangman)[0].size, "4 words");
    assert_eq!(host.free_pack_name(Hangman, "week 3"), "week 3 (2)");
    let mut keep = |typed, old| host.keep_pack_as(&words, typed, old);
    assert_eq!(keep(" week  3", None), Err(NameError::Taken("Week 3".into())));
    assert_eq!(keep(" ", None), Err(NameError::Empty));
    assert_eq!(keep("a\u{1b}", None), Err(NameError::Undrawable('\u{1b}')));
    assert_eq!(keep(" week  3", Some("Week 3")), Ok("week 3".into()));

    host.keep_pack_as(&words, "Fruit", Some("week 3")).unwrap();
    assert_eq!(host.pack_names(Hangman), ["Fruit"]);
    host.remove_pack(Hangman, "FRUIT");
    assert_eq!(host.packs(Hangman), []);
    assert_eq!(host.pack(TimedHangman, "Week 3"), Some(quiz));
}

#[test]
fn a_pack_reads_back_the_same_from_the_editor_and_from_each_kind_of_export() {
    let folder = tempfile::tempdir().unwrap();
    for (game, text) in [
        (Hangman, "café\nice cream\n=sum"),
        (Hangman, "word\nword\n\"Ready, steady, go\""),
        (TimedHangman, "tip,absent,answer,seconds\n\"Furry, small\",,cat,\n=A pest,XYZ,rat,20"),
    ] {
        let pack = vet(game, text).pack;
        assert_eq!(vet(game, &pack.to_text()).pack, pack);
        for name in ["Week 3.csv", "Week 3.db", "Week 3.txt"] {
            let path = folder.path().join(name);
            pack.export(&path).unwrap();
            assert_eq!(Pack::from_file(game, &path).unwrap().pack, pack, "{name}");
            assert!(
                !name.ends_with("csv") || !std::fs::read_to_string(path).unwrap().contains("\n=")
            );
        }
    }
}

#[test]
fn the_editor_leaves_out_what_would_be_worked_out_again() {
    assert_eq!(
        vet(TimedHangman, "tip,answer\nA pet,cat").pack.to_text(),
        "tip,absent,answer,seconds\nA pet,,cat,\n"
    );
    assert_eq!(vet(Hangman, "1. cat\n2. dog").pack.to_text(), "cat\ndog\n");
}

#[test]
fn a_plain_list_makes_a_quiz() {
    let Vetted { pack, report } = vet(TimedHangman, "éclair\nbecause");
    let tips: Vec<_> = pack.questions().iter().map(|question| &question.tip).collect();
    assert_eq!(tips, ["It starts with E", "It starts with B"]);
    assert_eq!((report.notes.len(), report.left_out.len()), (1, 0));
}

#[test]
fn a_kept_pack_is_vetted_once_until_any_copy_of_the_program_changes_it() {
    let folder = tempfile::tempdir().unwrap();
    let open = || Host::open(folder.path(), SystemClock::default()).unwrap();
    let (reader, mut editor) = (open(), open());
    let read = || reader.pack(Hangman, "Week 3").unwrap();
    editor.keep_pack(&vet(Hangman, "cat").pack);
    let (first, second) = (read(), read());
    assert!(std::ptr::eq(first.words(), second.words()));
    editor.keep_pack(&vet(Hangman, "dog").pack);
    assert_eq!(read().words(), ["dog"]);
}

#[test]
fn scores_follow_a_renamed_pack_even_from_a_round_in_play() {
    let folder = tempfile::tempdir().unwrap();
    let mut host = Host::open(&folder.path().join("data"), SystemClock::default()).unwrap();
    let north = host.player_named("North".parse().unwrap());
    let pack = vet(Wordle, "zorbo").pack;
    let deal = |host: &mut Host, name: &str| {
        let source = Source::Own(Pack { name: name.to_owned(), ..pack.clone() }.into());
        Table::deal(host, &north, &Options::default(), source).unwrap()
    };
    let played = |host: &Host, name| host.tally(Wordle, &pack_table(name), north.id).played;

    host.keep_pack(&pack);
    deal(&mut host, "Week 3").guess(&mut host, "zorbo").unwrap();
    deal(&mut host, "Autumn").guess(&mut host, "zorbo").unwrap();
    let backup = folder.path().join("backup.db");
    host.back_up(&backup).unwrap();
    let mut in_play = deal(&mut host, "Week 3");
    host.keep_pack_as(&pack, "Week 4", Some("Week 3")).unwrap();
    in_play.guess(&mut host, "zorbo").unwrap();
    assert_eq!((played(&host, "Week 3"), played(&host, "Week 4")), (0, 2));

    host.keep_pack_as(&pack, "Autumn", Some("Week 4")).unwrap();
    host.restore(&backup).unwrap();
    assert_eq!(host.score_tables(Wordle), [pack_table("Autumn")]);
    assert_eq!(played(&host, "Autumn"), 3);
}

#[test]
fn only_long_packs_are_vetted_ahead_and_each_once() {
    let folder = tempfile::tempdir().unwrap();
    let mut host = Host::open(folder.path(), SystemClock::default()).unwrap();
    host.keep_pack(&vet(Hangman, "cat").pack);
    assert!(host.vet_long_packs(Hangman).is_none());

    let long: String = (0..9000).map(|number| format!("catch-{number}\n")).collect();
    host.keep_pack(&vet(Hangman, &long).pack);
    assert!(host.vet_long_packs(Wordle).is_none());
    host.vet_long_packs(Hangman).unwrap().wait();
    assert!(host.vet_long_packs(Hangman).is_none());
    assert_eq!(host.pack(Hangman, "Week 3").unwrap().len(), 9000);
}

#[test]
fn an_export_never_replaces_a_backup() {
    let folder = tempfile::tempdir().unwrap();
    let mut host = Host::open(&folder.path().join("data"), SystemClock::default()).unwrap();
    let backup = folder.path().join("family.db");
    host.back_up(&backup).unwrap();
    let refusal = vet(Hangman, "cat").pack.export(&backup).unwrap_err();
    assert!(refusal.to_string().contains("it is a database"));
    assert!(host.restore(&backup).is_ok());
}
