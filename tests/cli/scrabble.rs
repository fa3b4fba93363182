use serde_json::{Value, json};

use crate::harness::Parlour;

const TWO: &str = "scrabble --player North --player South";

fn totals(state: &Value) -> Vec<i64> {
    let players = state["players"].as_array().unwrap();
    players.iter().map(|player| player["total"].as_i64().unwrap()).collect()
}

/// The last object of a game in which nothing was refused.
fn end(parlour: &Parlour, args: &str, lines: &[&str]) -> Value {
    let mut states = parlour.play(args, lines);
    assert!(states.iter().all(|state| state["refused"].is_null()), "{states:#?}");
    states.pop().unwrap()
}

#[test]
fn typed_lines_come_to_the_right_totals_and_turn() {
    const DOUBTED: &[&str] = &["0", "100", "30", "challenge North cats"];
    for (options, lines, expected, turn) in [
        ("", DOUBTED, &[30, 70][..], "South"),
        ("--challenge ten", DOUBTED, &[30, 90], "South"),
        ("--challenge turn", DOUBTED, &[30, 100], "North"),
        ("--challenge nothing", DOUBTED, &[30, 100], "South"),
        ("--challenge five", DOUBTED, &[35, 100], "South"),
        ("", &["30", "CHALLENGE north ZORBQ"], &[0, 0], "South"),
        ("", &["30", "challenge North by"], &[30, -30], "South"),
        (
            "--player \"East Wind\"",
            &["30", "challenge North oxen by \"east wind\""],
            &[30, 0, -30],
            "South",
        ),
        ("", &["8G JOG"], &[22, 0], "South"),
        ("", &["8H QUIZ"], &[44, 0], "South"),
        ("", &["8h quiz"], &[44, 0], "South"),
        ("", &["8h qui?z"], &[24, 0], "South"),
        ("", &["8h qi", "8H ..s"], &[22, 11], "North"),
        ("--board", &["8H QUIz", "exchange 3", "pass"], &[24, 0], "South"),
        ("", &["8G JOG", "J8 TOP", "challenge South", "8G JOGS"], &[34, 0], "South"),
        ("", &["10", "0", "20", "0", "30", "correct 1 12"], &[62, 0], "South"),
        ("", &["10", "20", ":undo", ":undo", ":redo"], &[10, 0], "South"),
    ] {
        let state = end(&Parlour::new(), &format!("{TWO} {options}"), lines);
        assert_eq!((&totals(&state)[..], &state["turn"]), (expected, &json!(turn)), "{lines:?}");
    }
}

#[test]
fn finishing_settles_the_racks_if_they_are_given() {
    for (lines, expected, status, winner) in [
        (["300", "305", "finish"], [300, 305], "won", json!("South")),
        (["300", "300", "finish"], [300, 300], "draw", Value::Null),
        (["300", "305", "finish South QA?"], [311, 294], "won", json!("North")),
        (["300", "305", "finish tournament South qa?"], [322, 305], "won", json!("North")),
        (["10", "6", "finish tournament North AE"], [10, 10], "draw", Value::Null),
        (["296", "304", "finish home South H"], [300, 300], "won", json!("South")),
    ] {
        let state = end(&Parlour::new(), TWO, &lines);
        assert_eq!(totals(&state), expected);
        assert_eq!((&state["status"], &state["winner"]), (&json!(status), &winner));
    }
}

#[test]
fn a_refused_line_changes_nothing() {
    let refusals = [
        ("2001", "0 to 2,000"),
        ("-3", "below zero"),
        ("thirty", "whole number"),
        ("WINDY", "a square and a word"),
        ("1A CAT", "not joined"),
        ("8Z CAT", "off the board"),
        ("exchange 8", "1 to 7"),
        ("challenge", "challenge NAME WORD"),
        ("challenge West CAT", "West is not playing"),
        ("challenge South CAT by North", "has not scored"),
        ("challenge North JOG by North", "their own play"),
        ("correct 2 10", "no such turn"),
        ("rack 1 ABCDEFGH", "7 tiles at most"),
        ("note", "the turn's number"),
        ("finish South J", "Too many J tiles"),
        ("finish South", "tiles left"),
        (":define cat", "no dictionary"),
    ];
    let lines: Vec<&str> = ["8G JOG"].into_iter().chain(refusals.map(|(line, _)| line)).collect();
    let states = Parlour::new().play(&format!("{TWO} --look-ups off"), &lines);
    for ((line, reason), state) in refusals.iter().zip(&states[2..]) {
        assert!(state["refused"].as_str().is_some_and(|it| it.contains(reason)), "{line}: {state}");
        assert_eq!((totals(state), &state["turn"]), (vec![22, 0], &json!("South")));
    }
}

#[test]
fn the_help_says_what_makes_a_game_practice() {
    let help = Parlour::new().run(&format!("play {TWO}"), "").out;
    assert!(help.contains(":hint") && help.contains("an undo against the computer"), "{help}");
}

#[test]
fn it_takes_two_to_four_players() {
    let parlour = Parlour::new();
    let five = format!("{TWO} --player A --player B --player C");
    for args in ["scrabble", "scrabble --player North", &five] {
        parlour.run(&format!("play {args}"), "").fails_with("2 to 4 players");
    }
}

#[test]
fn the_players_and_house_rules_of_the_last_game_are_remembered() {
    let parlour = Parlour::new();
    end(&parlour, &format!("{TWO} --challenge ten"), &["700", "5", ":undo", "finish"]);
    let state = end(&parlour, "scrabble", &["30", "challenge North cat"]);
    assert_eq!(totals(&state), [30, -10]);
    let leaders = parlour.scores("scrabble");
    assert_eq!((leaders.len(), &leaders[0]["player"]), (10, &json!("North")));
}

#[test]
fn each_player_has_their_own_house_rules() {
    const OTHERS: &str = "scrabble --player South --player North";
    let parlour = Parlour::new();
    end(&parlour, &format!("{TWO} --challenge ten"), &[]);
    end(&parlour, &format!("{OTHERS} --challenge nothing"), &[]);
    assert_eq!(totals(&end(&parlour, TWO, &["30", "challenge North cat"])), [30, -10]);
    assert_eq!(totals(&end(&parlour, OTHERS, &["30", "challenge South cat"])), [30, 0]);
}

#[test]
fn an_own_list_judges_the_game_even_once_its_file_is_gone() {
    let parlour = Parlour::new();
    parlour.write("club.txt", "zorbo\n");
    end(&parlour, &format!("{TWO} --words club.txt"), &["30", "20"]);
    std::fs::remove_file(parlour.path("club.txt")).unwrap();
    let lines = ["challenge South cat", "challenge North zorbo by South"];
    let state = end(&parlour, "scrabble --resume", &lines);
    assert_eq!((totals(&state), &state["word_list"]), (vec![30, -30], &json!("your list “club”")));
}

#[test]
fn a_saved_game_loads_the_same_from_either_format_and_is_not_ranked() {
    let parlour = Parlour::new();
    let lines = ["8D WINDY", "7C GALE", "challenge South", ":save a.gcg", ":save a"];
    let saved = end(&parlour, TWO, &lines);
    for file in ["a.gcg", "a.sav"] {
        let states = parlour.play(&format!("scrabble --load {file}"), &["900", "finish"]);
        assert_eq!(
            (&states[0]["players"], &states[0]["turn"]),
            (&saved["players"], &saved["turn"])
        );
        assert_eq!(totals(&states[2]), [916, 16]);
    }
    assert!(parlour.scores("scrabble").iter().all(|row| row["player"] != "North"));
}

#[test]
fn a_record_keeps_its_racks_and_notes_through_the_store_and_further_play() {
    let parlour = Parlour::new();
    let record = "#title Club night\n#player1 n North\n#player2 s South\n\
                  >n: GJOQUVV 8G JOG +22 22\n#note Keeps the Q.\n>s: IIIU -IIU +0 0\n";
    parlour.write("in.gcg", record);
    end(&parlour, "scrabble --load in.gcg", &["exchange qv"]);
    end(&parlour, "scrabble --resume", &["correct 1 8H JOG", "8H ...S", ":save out.gcg"]);
    let written = std::fs::read_to_string(parlour.path("out.gcg")).unwrap();
    let more =
        ">n: QV -QV +0 22\n#note Parlour: the rack was not recorded.\n>s: S 8H ...S +12 12\n";
    assert_eq!(written, format!("#character-encoding UTF-8\n{}{more}", record.replace("8G", "8H")));
    let checked: Value = parlour.run("check out.gcg --json", "").out.parse().unwrap();
    let first = &checked["plays"][0];
    assert_eq!([&first["rack"], &first["note"]], ["GJOQUVV", "Keeps the Q."]);
}

#[test]
fn a_turn_takes_a_rack_and_a_note_which_the_sheet_shows() {
    let lines = "30\n20\nrack 1 retain?\nnote 1 Missed QI.\nnote 2 Oh.\nnote 2\ncorrect 1 31\n";
    let out = Parlour::new().run(&format!("play {TWO}"), lines).out;
    let sheet = "\
Turn  Player  Rack     Entry  Points  Total
1     North   RETAIN?  Play      +31     31
      Missed QI.
2     South            Play      +20     20

";
    assert!(out[out.rfind("Turn  Player").unwrap()..].starts_with(sheet), "{out}");
}

#[test]
fn check_gives_its_own_figures_and_says_where_the_record_differs() {
    let parlour = Parlour::new();
    let record = |score| {
        format!(
            "#player1 n North\n#player2 s South\n>n: GJO 8G JOG +{score} {score}\n>s: S 8G ...S +12 12\n>s: S -- -12 0\n"
        )
    };
    for (score, code) in [(22, 0), (20, 1)] {
        parlour.write("game.GCG", record(score));
        let ran = parlour.run("check game.GCG --json", "");
        let checked: Value = ran.out.parse().unwrap();
        assert_eq!((ran.code, totals(&checked)), (code, vec![22, 0]));
        assert_eq!([&checked["plays"][0]["score"], &checked["plays"][1]["score"]], [22, 12]);
        assert_eq!(ran.err.contains("game.GCG:3: North: 8G JOG is recorded as 20"), code == 1);
    }
    parlour.write("empty.gcg", "");
    parlour.run("check empty.gcg", "").fails_with("empty.gcg");
    parlour.run("play scrabble --load missing.gcg", "").fails_with("missing.gcg: there is no such");
}

#[test]
fn a_shared_sheet_cannot_be_given_up() {
    let states = Parlour::new().play(TWO, &["300", ":give-up"]);
    let last = states.last().unwrap();
    assert!(last["refused"].is_string() && last["status"] == "in-progress", "{last}");
}

#[test]
fn the_computer_answers_each_move_and_its_table_is_its_own() {
    let parlour = Parlour::new();
    let states = parlour.play("scrabble --level 2 --player North", &["30", "pass", ":give-up"]);
    assert_eq!((&states[0]["level"], &states[0]["bag"]), (&json!("casual"), &json!(86)));
    assert_eq!(states[0]["rack"].as_str().unwrap().len(), 7);
    assert!(states[1]["refused"].as_str().unwrap().starts_with("Against the computer"));
    assert!(states[2]["message"].as_str().unwrap().starts_with("North passes. Computer "));
    assert_eq!(states[3]["status"], "lost");
    let wins = parlour.scores("scrabble --level casual --wins");
    assert_eq!((&wins[0]["player"], &wins[0]["played"]), (&json!("North"), &json!(1)));
    assert!(parlour.scores("scrabble --wins").is_empty());
}

#[test]
fn a_level_that_cannot_be_played_says_why() {
    for (args, cause) in [
        ("--level perfect", "the levels are 1 to 6"),
        ("--level 1 --player North --player South", "name one player"),
        ("--level 1 --clock 5", "--clock is not an option of a game against the computer"),
    ] {
        Parlour::new().run(&format!("play scrabble {args}"), "").fails_with(cause);
    }
}

#[test]
fn stepping_back_is_free_and_asking_the_coach_is_practice() {
    let lines = [
        "8G AT",
        "note 1 Hm",
        ":show 1",
        ":plays 1",
        ":plays 1 aeinrst",
        "rack 1 AEINRST",
        ":review",
    ];
    let states = Parlour::new().play(TWO, &lines);
    let said = |line: usize| states[line]["message"].as_str().unwrap();
    assert!(
        said(3)
            .ends_with("Move 1 of 1. North plays AT, across from G8, for 4 points, and has 4.\nHm")
    );
    assert!(states[4]["refused"].as_str().unwrap().ends_with(":plays 1 RETAIN?"));
    assert_eq!((&states[4]["practice"], &states[5]["practice"]), (&Value::Null, &json!("hint")));
    assert!(said(5).contains("8G AT (played)") && said(5).contains("Uses every tile"));
    assert!(said(7).contains("Missed bingo: "), "{}", said(7));
}

#[test]
fn a_family_adds_up_allows_a_word_and_plays_again() {
    let lines = ["12 + 8", "challenge North zorb", "allow", "finish", ":again"];
    let states = Parlour::new().play(TWO, &lines);
    assert_eq!(
        states[1..].iter().map(|state| totals(state)[0]).collect::<Vec<_>>(),
        [20, 0, 20, 20, 0]
    );
    assert_eq!(states[5]["turn"], "South");
}
