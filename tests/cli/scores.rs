//! `parlour scores`, `backup` and `restore`.

use serde_json::json;

use crate::harness::Parlour;

/// Wins a ranked round of Wordle for `player` on the last of `guesses`.
fn win(parlour: &Parlour, player: &str, day: u32, guesses: usize) {
    let mut lines = vec!["xylyl"; guesses - 1];
    lines.push(parlour_words::wordle::daily(day - 1));
    let states =
        parlour.play(&format!("wordle --daily 2023-01-{day:02} --player \"{player}\""), &lines);
    assert_eq!(states[guesses]["status"], "won");
}

#[test]
fn wins_rank_first_and_then_the_mean() {
    let parlour = Parlour::new();
    win(&parlour, "East", 1, 2);
    win(&parlour, "South", 1, 1);
    win(&parlour, "North", 1, 6);
    win(&parlour, " NORTH ", 2, 5);
    let rows = parlour.scores("wordle");
    assert_eq!(
        rows.iter().map(|row| &row["player"]).collect::<Vec<_>>(),
        ["North", "South", "East"]
    );
    assert_eq!((&rows[0]["wins"], &rows[0]["mean_guesses"]), (&json!(2), &json!(5.5)));
}

#[test]
fn the_leader_board_starts_with_ten_targets() {
    let rows = Parlour::new().scores("scrabble");
    assert_eq!(rows.len(), 10);
    assert!(rows.iter().all(|row| row["target"] == true && row["total"].as_i64().unwrap() <= 600));
}

#[test]
fn names_stay_text_in_sql_and_csv() {
    let parlour = Parlour::new();
    win(&parlour, "=1+1,'); DROP TABLE players;--", 1, 1);
    assert_eq!(
        parlour.run("scores wordle --csv", "").out,
        "rank,player,wins,mean_guesses,played,target\n\
         1,\"'=1+1,'); DROP TABLE players;--\",1,1.0,1,false\n"
    );
}

#[test]
fn restoring_merges_and_twice_doubles_nothing() {
    let (home, school) = (Parlour::new(), Parlour::new());
    win(&home, "North", 1, 2);
    win(&school, "north", 2, 4);
    win(&school, "South", 2, 1);
    assert_eq!(school.run(&format!("backup \"{}\"", home.path("school.db").display()), "").code, 0);

    assert!(home.run("restore school.db", "").out.contains("players: 1, rounds: 2"));
    let merged = home.scores("wordle");
    assert_eq!((&merged[0]["player"], &merged[0]["mean_guesses"]), (&json!("North"), &json!(3.0)));
    assert!(home.run("restore school.db", "").out.contains("players: 0, rounds: 0"));
    assert_eq!(home.scores("wordle"), merged);
}

#[test]
fn what_is_not_a_backup_is_refused_by_name() {
    let parlour = Parlour::new();
    parlour.write("words.db", "apple\nbanana\n".repeat(50));
    parlour.write("empty.db", "");
    parlour.run("restore words.db", "").fails_with("words.db: it is not a Parlour backup");
    parlour.run("restore empty.db", "").fails_with("empty.db: it is not a Parlour backup");
    parlour.run("restore missing.db", "").fails_with("missing.db: there is no such file");
}

#[test]
fn a_backup_replaces_a_file_only_by_force() {
    let parlour = Parlour::new();
    parlour.play("wordle", &[]);
    parlour.write("essay.db", "precious");
    parlour.run("backup essay.db", "").fails_with("essay.db already exists");
    assert_eq!(std::fs::read(parlour.path("essay.db")).unwrap(), b"precious");
    assert_eq!(parlour.run("backup essay.db --force", "").code, 0);
    assert_eq!(parlour.run("restore essay.db", "").code, 0);
}
