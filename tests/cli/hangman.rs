//! `parlour play hangman`, `play timed-hangman` and `hint hangman`.

use serde_json::{Value, json};

use crate::harness::Parlour;

const QUIZ: &str = "tip,absent letters,hidden string,seconds\nIt purrs,EFGHIJ,cat,600\n";

fn position(state: &Value) -> Value {
    json!([state["status"], state["pattern"], state["chances"]])
}

#[track_caller]
fn check(word: &str, lines: &[&str], status: &str, pattern: &str, chances: usize) {
    let states = Parlour::new().play(&format!("hangman --word \"{word}\""), lines);
    assert_eq!(position(&states[lines.len()]), json!([status, pattern, chances]));
}

#[test]
fn letters_and_whole_words_are_moves() {
    check("COMPRESSION", &[], "in-progress", "___________", 5);
    check("application", &[" application "], "won", "APPLICATION", 5);
    check("application", &["a", "apple"], "lost", "A_____A____", 0);
    check("application", &["x"; 6], "in-progress", "___________", 4);
    check("application", &["x", ":undo"], "in-progress", "___________", 5);
    check("Low-Level Testing", &["l"], "in-progress", "L__-L___L _______", 7);
    check("pe\u{301}remption", &["e"], "in-progress", "_É_E______", 5);
}

#[test]
fn a_save_hides_its_word_and_loads_without_the_word_file() {
    let parlour = Parlour::new();
    parlour.write("words.db", "application\n");
    parlour.play("hangman --words words.db", &["a", "l", "x", "o", ":save round"]);
    std::fs::remove_file(parlour.path("words.db")).unwrap();
    let saved = std::fs::read(parlour.path("round.sav")).unwrap();
    assert!(!String::from_utf8_lossy(&saved).to_lowercase().contains("application"));

    for state in &parlour.play("hangman --load round.sav", &["a", "l", "x", "o"])[1..] {
        assert_eq!(position(state), json!(["in-progress", "A__L__A__O_", 4]));
        assert!(state["refused"].as_str().unwrap().contains("already been tried"));
        assert!(state["answer"].is_null());
    }
    parlour.run("play timed-hangman --load round.sav", "").fails_with("a round of Hangman");
}

#[test]
fn a_byte_order_mark_windows_line_ends_and_empty_lines_change_no_word() {
    let parlour = Parlour::new();
    parlour.write("clean.db", "elephant\nhedgehog\npolar bear\n");
    parlour.write("messy.db", "\u{feff}elephant\r\n\r\nhedgehog\r\n \r\npolar bear\r\n\r\n");
    let dealt = |file: &str| {
        let args = format!("hangman --words {file}");
        let answer = |_| parlour.play(&args, &["wrong"])[1]["answer"].to_string();
        (0..3).map(answer).collect::<std::collections::BTreeSet<_>>()
    };
    let clean = dealt("clean.db");
    assert_eq!((clean.len(), dealt("messy.db")), (3, clean));
}

#[test]
fn players_rank_by_wins_and_then_by_chances_spared() {
    let parlour = Parlour::new();
    parlour.write("words.db", "application\n");
    let rounds: [(&str, &[&str]); 5] = [
        ("North", &["x", "application"]),
        ("South", &["application"]),
        ("West", &["x", "y", "z", "w", "application"]),
        ("West", &["x", "y", "z", "w", "application"]),
        ("North", &[":hint", "application"]),
    ];
    for (name, lines) in rounds {
        parlour.play(&format!("hangman --words words.db --player {name}"), lines);
    }
    let rows = parlour.scores("hangman --pack words");
    let rows: Vec<Value> =
        rows.iter().map(|r| json!([r["player"], r["wins"], r["spared"]])).collect();
    assert_eq!(json!(rows), json!([["West", 2, 2], ["South", 1, 5], ["North", 1, 4]]));
}

#[test]
fn a_pack_s_table_is_found_by_the_file_that_was_played() {
    let parlour = Parlour::new();
    parlour.write("words.db", "application\n");
    parlour.play("hangman --words words.db", &["application"]);
    assert_eq!(parlour.scores("hangman --pack ./words.db")[0]["wins"], 1);
}

#[test]
fn a_refusal_gives_its_reason_once() {
    let states = Parlour::new().play("hangman --word cat", &["12"]);
    assert_eq!(states[1]["refused"], "That cannot be a guess. It needs at least one letter.");
}

#[test]
fn a_question_shows_its_tip_and_absent_letters_and_earns_points() {
    let parlour = Parlour::new();
    parlour.write("quiz.csv", QUIZ);
    let states = parlour.play("timed-hangman --words quiz.csv", &["e", "b", "c", "a", "t"]);
    assert_eq!(json!([states[0]["tip"], states[0]["absent"]]), json!(["It purrs", "EFGHIJ"]));
    assert!(states[1]["refused"].is_string());
    assert_eq!(position(&states[1]), json!(["in-progress", "___", 6]));
    assert_eq!(position(&states[5]), json!(["won", "CAT", 5]));
    let points = 10 * 4 + 20 * 5 + 2 * states[5]["seconds_left"].as_u64().unwrap();
    assert_eq!(parlour.scores("timed-hangman --pack quiz")[0]["points"], points);
}

#[test]
fn the_time_runs_out_while_nothing_is_played() {
    let parlour = Parlour::new();
    parlour.write("quiz.csv", QUIZ.replace("600", "1"));
    let (mut talk, mut state) = parlour.talk("timed-hangman --words quiz.csv");
    while state["status"] == "in-progress" {
        std::thread::sleep(std::time::Duration::from_millis(200));
        state = talk.say(":help");
    }
    assert_eq!(position(&state), json!(["lost", "___", 6]));
    assert_eq!(state["seconds_left"], 0);
}

#[test]
fn an_option_of_the_other_hangman_is_refused() {
    let parlour = Parlour::new();
    parlour.run("play hangman --untimed", "").fails_with("--untimed");
    parlour.run("play timed-hangman --chances 10", "").fails_with("--chances");
    parlour.run("play hangman --word 1066", "").fails_with("at least one letter");
}

#[test]
fn a_hint_takes_a_position_from_elsewhere() {
    let parlour = Parlour::new();
    parlour.write("words.db", "cat\ncot\ncut\ncab\ncoo\n");
    let ran = parlour.run("hint hangman c__ --missed u --words words.db --json", "");
    let advice: Value = ran.out.parse().unwrap();
    assert_eq!(json!([advice["fitting"], advice["odds"], advice["proven"]]), json!([4, 0.5, true]));

    let ran = parlour.run("hint hangman \"C O _\" --words words.db", "");
    assert_eq!(ran.out.trim(), "Try T: it is in the only word that fits.");
    let ran = parlour.run("hint hangman __t --missed u --words words.db", "");
    assert_eq!(ran.out.trim(), "Try C: it is in both words that fit.");

    let ran = parlour.run("hint hangman applicatio_", "");
    assert_eq!((ran.code, ran.out.trim()), (0, "Try N: it is in the only word that fits."));
    let ran = parlour.run("hint hangman applicatio_ --missed n", "");
    assert!(ran.code == 1 && ran.err.contains("No word fits"), "{ran:?}");
    parlour.run("hint hangman c_t --missed t", "").fails_with("both in the pattern");
}

#[test]
fn teams_take_turns_and_are_resumed() {
    let parlour = Parlour::new();
    parlour.play("hangman --word banana --team Foxes --team Owls", &["a"]);
    let states = parlour.play("hangman --resume", &["cabana", "n", "banana"]);
    assert_eq!((&states[0]["team"], &states[1]["team"]), (&json!("Owls"), &json!("Foxes")));
    let teams = json!([{"name": "Foxes", "points": 5}, {"name": "Owls", "points": 4}]);
    assert_eq!((&states[3]["teams"], &states[3]["team"]), (&teams, &Value::Null));
    parlour.run("play hangman --team Foxes", "").fails_with("2 to 6 teams");
    parlour.run("play timed-hangman --team A --team B", "").fails_with("--team is not an option");
}

#[test]
fn timed_hangman_ranks_each_difficulty_apart() {
    let parlour = Parlour::new();
    let tip = &parlour.play("timed-hangman --difficulty easy --topic body", &[])[0]["tip"];
    let has_tip = |word: &&str| {
        let meaning = parlour_words::plain::meaning(word).unwrap().definition;
        meaning.eq_ignore_ascii_case(tip.as_str().unwrap())
    };
    let word = parlour_words::packs::words(None, None).into_iter().find(has_tip).unwrap();
    assert_eq!(parlour.play("timed-hangman --resume", &[word])[1]["status"], "won");
    let rows = |flags: &str| parlour.scores(&format!("timed-hangman {flags}")).len();
    assert_eq!(["--difficulty easy", "--difficulty hard", ""].map(rows), [1, 0, 0]);
}
