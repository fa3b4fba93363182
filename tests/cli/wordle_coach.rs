//! `solve wordle`, `hint wordle`, and the coach in `play wordle`.

use serde_json::{Value, json};

use crate::harness::Parlour;

/// Seven words that differ in one letter, and two that tell them apart.
const FAMILY: &str = "--answers answers.txt --guesses guesses.txt";

fn with_family() -> Parlour {
    let parlour = Parlour::new();
    parlour.write("answers.txt", "bake\ncake\nfake\nlake\nmake\nrake\nwake\n");
    parlour.write("guesses.txt", "calm\nfrow\n");
    parlour
}

/// The exit code, and the named fields of the JSON.
fn fields(parlour: &Parlour, args: &str, names: &[&str]) -> (i32, Value) {
    let ran = parlour.run(&format!("{args} --json"), "");
    let object: Value = ran.out.parse().unwrap_or_else(|_| panic!("{ran:?}"));
    (ran.code, names.iter().map(|&name| object[name].clone()).collect())
}

#[test]
fn solve_proves_a_total_or_that_six_guesses_are_too_few() {
    let parlour = with_family();
    let solve =
        |args| fields(&parlour, &format!("solve wordle {FAMILY} {args}"), &["total", "proven"]);
    // CALM singles out three words, found in two. FROW then tells the other four apart.
    assert_eq!(solve("--first calm --threads 2"), (0, json!([3 * 2 + 4 * 3, true])));
    assert_eq!(solve("--first bake --hard"), (1, json!([null, true])));
    assert!(parlour.run(&format!("solve wordle {FAMILY} --first calm"), "").out.starts_with("18 "));
}

#[test]
fn solve_finds_the_best_first_word_and_goes_on_from_a_file() {
    let parlour = with_family();
    let solve = |args| {
        fields(&parlour, &format!("solve wordle {FAMILY} {args}"), &["first", "total", "proven"])
    };
    // FROW singles out three words too, but comes later in the lists.
    let best = (0, json!(["CALM", 18, true]));
    assert_eq!(solve("--resume tried.txt"), best);
    let tried = std::fs::read_to_string(parlour.path("tried.txt")).unwrap();
    assert!(tried.lines().count() == 1 + 9 && tried.contains("\nCALM 18\n"), "{tried}");

    parlour.write("tried.txt", &tried[..tried.find("CALM 18").unwrap() + "CALM 1".len()]);
    assert_eq!(solve("--resume tried.txt"), best);
    for other in ["--resume tried.txt --hard", "--resume answers.txt"] {
        parlour.run(&format!("solve wordle {FAMILY} {other}"), "").fails_with("name another file");
    }
    let alone = "solve wordle --ultra --answers answers.txt --guesses answers.txt";
    assert_eq!(
        fields(&parlour, alone, &["first", "total", "proven"]),
        (1, json!([null, null, true]))
    );
}

#[test]
fn solve_takes_a_first_line_that_looks_like_a_heading_as_a_word() {
    let parlour = Parlour::new();
    for list in ["words\nwards\nworks\n", "title\nwords\nclues\n", "wards\nwords\nworks\n"] {
        parlour.write("list.txt", list);
        let args = "solve wordle --first words --answers list.txt --guesses list.txt";
        assert_eq!(fields(&parlour, args, &["answers", "total"]), (0, json!([3, 5])), "{list}");
    }
}

#[test]
fn solve_names_what_is_wrong_with_its_input() {
    let parlour = with_family();
    parlour.write("mixed.txt", "bake\ncakes\n");
    for (args, cause) in [
        ("--first cat", "4 to 8 letters"),
        ("--first zzzzz", "ZZZZZ is not among the words"),
        ("--first crane --answers answers.txt", "answers.txt has no word of 5 letters"),
        ("--first bake --answers mixed.txt", "mixed.txt:2: \"cakes\""),
        ("--first bake --guesses missing.txt", "missing.txt"),
        ("--first bake --threads 0", "--threads"),
    ] {
        parlour.run(&format!("solve wordle {args}"), "").fails_with(cause);
    }
}

#[test]
fn hint_reads_marks_however_they_are_written() {
    let parlour = with_family();
    for row in ["calm=-g--", "CALM:bGbb", "calm .g..", "calm -g--", "calm ⬛🟩⬜⬜"] {
        let hint = fields(
            &parlour,
            &format!("hint wordle {FAMILY} {row}"),
            &["fitting", "guess", "proven"],
        );
        assert_eq!(hint, (0, json!([4, "FROW", true])), "{row}");
    }
    let hard = fields(&parlour, &format!("hint wordle {FAMILY} calm=-g-- --hard"), &["guess"]);
    assert!(hard.1[0].as_str().unwrap().ends_with("AKE"));
}

#[test]
fn hint_says_when_no_word_fits_or_a_row_is_wrong() {
    let parlour = Parlour::new();
    let ran = parlour.run("hint wordle crane=ggggy", "");
    assert!(ran.code == 1 && ran.err.contains("No word fits these marks"), "{ran:?}");
    for (rows, cause) in [
        ("crane", "CRANE has no marks"),
        ("crane=gg", "5 letters, but 2 marks"),
        ("crane=ggqgg", "'q' after CRANE is not a mark"),
        ("crane=----- moss=----", "MOSS has 4 letters"),
    ] {
        parlour.run(&format!("hint wordle {rows}"), "").fails_with(cause);
    }
}

#[test]
fn hint_falls_back_on_rare_words_but_never_names_a_slur() {
    let parlour = Parlour::new();
    assert!(parlour.run("hint wordle xylyl=ggg--", "").out.contains("XYLEM"));
    let ran = parlour.run("hint wordle tipsy=--ggg gusty=g-y-g", "");
    assert!(ran.out.starts_with("1 word left.") && !ran.out.contains("GYPSY"), "{ran:?}");
}

#[test]
fn play_gives_a_hint_in_steps_and_a_review_at_the_end() {
    let parlour = with_family();
    let states = parlour.play("wordle --words answers.txt", &[":review", ":hint", ":hint"]);
    assert!(states[1]["refused"].is_string() && states[1]["practice"].is_null());
    let first = "7 words left. Try a word with A in it. Ask again for a good guess.";
    assert_eq!(states[2]["message"], first);
    assert_eq!(states[2]["practice"], "hint");
    assert!(states[3]["message"].as_str().unwrap().ends_with("is the best guess."));

    parlour.write("one.txt", "zorbo\n");
    let states = parlour.play("wordle --words one.txt --player South", &["zorbo", ":review"]);
    assert!(states[2]["message"].as_str().unwrap().starts_with("ZORBO was right, out of 1 word."));
}

#[test]
fn a_review_in_the_terminal_has_groups_waste_scores_and_the_coachs_game() {
    let parlour = with_family();
    let review = |guesses: &[&str]| {
        let lines = [guesses, &[":review"]].concat();
        let states = parlour.play("wordle --word lamp", &lines);
        states.last().unwrap()["message"].as_str().unwrap().to_owned()
    };
    let text = review(&["late", "lace", "lamp"]);
    for part in [
        "E was already grey.",
        "  LATE: ",
        "  Left: ",
        "  gggg LAMP",
        "This round: Skill ",
        "You: LATE LACE LAMP (3 guesses)",
        "The coach: ",
    ] {
        assert!(text.contains(part), "{part:?} is not in {text}");
    }
    assert!(review(&["late", "lamp"]).contains("Over your last 2 rounds"));
}
