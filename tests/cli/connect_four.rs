//! Connect Four in the terminal.

use serde_json::{Value, json};

use crate::harness::Parlour;

const PAIR: &str = "connect-four --player North --player South";

/// The last object of a game of `args` in which each of `columns` is typed.
fn after(parlour: &Parlour, args: &str, columns: &str) -> Value {
    let lines: Vec<&str> = columns.split_inclusive(|_| true).collect();
    parlour.play(args, &lines).pop().unwrap()
}

#[test]
fn games_end_as_the_rules_say() {
    for (moves, status, winner) in [
        ("211131416572345677654327654322345677654321", "won", json!("South")),
        ("544371246377733255361367224656545126114271", "draw", Value::Null),
        ("1122445", "in-progress", Value::Null),
    ] {
        let end = after(&Parlour::new(), PAIR, moves);
        assert_eq!(
            [&end["moves"], &end["status"], &end["winner"]],
            [&json!(moves), &json!(status), &winner]
        );
    }
}

#[test]
fn a_refused_line_costs_no_turn() {
    for (line, cause) in [("4", "Column 4 is full."), ("8", "not a column"), ("x", "not a column")]
    {
        let end = after(&Parlour::new(), PAIR, &format!("444444{line}"));
        assert!(end["refused"].as_str().unwrap().contains(cause), "{end}");
        assert_eq!([&end["moves"], &end["turn"]], ["444444", "North"]);
    }
}

#[test]
fn medium_and_hard_block() {
    for level in ["medium", "hard"] {
        let args = format!("connect-four --level {level} --moves 4142");
        let end = after(&Parlour::new(), &args, "4");
        assert_eq!([&end["moves"], &end["message"]], ["414244", "Computer plays column 4."]);
    }
}

#[test]
fn the_computer_can_start_and_a_seed_repeats_its_game() {
    let args = "connect-four --level easy --computer-starts --seed 7";
    let [first, again] = [(); 2].map(|()| after(&Parlour::new(), args, "123"));
    assert_eq!((first["moves"].as_str().unwrap().len(), &first), (7, &again));
}

#[test]
fn a_game_is_undone_redone_saved_and_resumed() {
    let parlour = Parlour::new();
    let states = parlour.play(PAIR, &["4", "4", "5", ":undo", ":undo", ":redo", ":save game"]);
    assert_eq!([&states[0]["moves"], &states[5]["moves"], &states[5]["turn"]], ["", "4", "South"]);
    for start in ["--resume", "--load game.sav"] {
        assert_eq!(after(&parlour, &format!("connect-four {start}"), "")["moves"], "44");
    }
}

#[test]
fn each_result_goes_to_its_own_table_and_the_first_named_always_starts() {
    let parlour = Parlour::new();
    let games = [PAIR, PAIR, "connect-four --player South --player North"];
    let winners = games.map(|args| after(&parlour, args, "1212121")["winner"].clone());
    assert_eq!(winners, ["North", "North", "South"]);
    assert_eq!(parlour.scores("connect-four").len(), 2);
    assert_eq!(parlour.scores("connect-four --level easy").len(), 0);
}

#[test]
fn a_hint_names_the_best_column() {
    let states = Parlour::new().play(&format!("{PAIR} --moves 121212"), &[":hint"]);
    assert_eq!(states[1]["message"], "Play column 1: win in 1. It makes four in a line.");
}

#[test]
fn options_that_do_not_fit_are_errors() {
    for (args, cause) in [
        ("--level unbeatable", "1 to 10, or easy, novice, medium"),
        ("--level 11", "1 to 10"),
        ("--puzzle 7", "daily, own, and 1 to 6"),
        ("--puzzle own", "No puzzle is waiting"),
        ("--puzzle 1 --level 3", "cannot be used with"),
        ("--player North --friend north", "named twice"),
        ("--moves 4444444", "move 7"),
        ("--player computer", "the name of your opponent"),
        ("--player North --player South --level hard", "name one player"),
        ("--player North --player South --player East", "one or two players"),
    ] {
        Parlour::new().run(&format!("play connect-four {args}"), "").fails_with(cause);
    }
}

#[test]
fn a_loaded_game_replaces_only_that_of_the_same_players() {
    let elsewhere = Parlour::new();
    elsewhere.play(PAIR, &["4", ":save game"]);
    let parlour = Parlour::new();
    parlour.write("game.sav", std::fs::read(elsewhere.path("game.sav")).unwrap());
    parlour.play("connect-four --player North --level easy", &["4"]);
    let replaces = || {
        let ran = parlour.run("play connect-four --load game.sav", "");
        ran.err.contains("has been replaced")
    };
    assert!(!replaces(), "North's game against the computer is not North and South's");
    assert!(replaces());
}

#[test]
fn a_level_is_chosen_by_its_number_and_a_game_moves_the_rating() {
    let parlour = Parlour::new();
    let states = parlour.play("connect-four --level 8", &["4", ":give-up"]);
    assert_eq!((&states[0]["level"], &states[0]["level_number"]), (&json!("hard"), &json!(8)));
    assert!(states[2]["rating"].as_i64() < states[0]["rating"].as_i64());
    assert_eq!(parlour.play("connect-four --level 1", &[])[0]["rating"], states[2]["rating"]);
}

#[test]
fn a_review_leads_with_the_plainest_mistake() {
    let states = Parlour::new().play(&format!("{PAIR} --moves 445513617"), &[":review"]);
    let review = states[1]["message"].as_str().unwrap();
    assert!(review.starts_with("Move 8: South played column 1 (loss in 1)"), "{review}");
    assert!(review.contains("It leaves North’s three open in column 7."), "{review}");
}

#[test]
fn a_lesson_refuses_a_wrong_move_and_is_solved_by_the_right_ones() {
    let states = Parlour::new().play("connect-four --lesson 4", &["7", "4", "7"]);
    assert_eq!(
        states[1]["refused"],
        "Not column 7. It does not win in 2 moves. Computer would defend with column 4."
    );
    let tasks: Vec<_> = states.iter().map(|state| &state["puzzle"]).collect();
    assert_eq!(tasks, ["Win in 2 moves.", "Win in 2 moves.", "Win in 1 move.", "Solved!"]);
}

#[test]
fn two_friends_play_by_link() {
    let (north, south) = (Parlour::new(), Parlour::new());
    let open = |at: &Parlour, link: &Value| {
        at.run(&format!("open {} --no-window", link.as_str().unwrap()), "")
    };
    let first = after(&north, "connect-four --player North --friend South", "4")["link"].clone();
    assert!(open(&south, &first).out.contains("North played column 4."));
    let reply = after(&south, "connect-four --resume", "5");
    assert_eq!((&reply["moves"], &reply["turn"]), (&json!("45"), &json!("North")));
    assert_eq!(open(&north, &reply["link"]).code, 0);
    for (link, told) in [(&reply["link"], "opened this link before"), (&first, "out of date")] {
        let ran = open(&north, link);
        assert!(ran.code == 1 && ran.err.contains(told), "{ran:?}");
    }
    assert_eq!(after(&north, "connect-four --resume", "4")["moves"], "454");
}
