//! What `parlour play` does for every game, shown with Wordle.

use crate::harness::Parlour;

#[test]
fn every_line_gets_one_object_and_a_refusal_changes_nothing() {
    let states =
        Parlour::new().play("wordle --word abbey", &["", ":what", ":save", "babes", ":quit"]);
    let refused: Vec<bool> = states.iter().map(|state| state["refused"].is_string()).collect();
    assert_eq!(refused, [false, true, true, true, false, false]);
    assert_eq!(states[3]["rows"], states[0]["rows"]);
    assert!(states.iter().all(|state| state["saved"] == true && state["winner"].is_null()));
}

#[test]
fn bytes_that_are_not_text_and_endless_lines_are_refused() {
    let input = [b"\xff\xfe\x1b[2J\n".as_slice(), &[b'a'; 50_000], b"\r\nabbey\r\n"].concat();
    let ran = Parlour::new().run("play wordle --word abbey", input);
    assert_eq!(ran.code, 0);
    assert!(ran.err.contains("too long") && ran.out.contains("You won!"), "{ran:?}");
    assert!(!ran.err.contains('\x1b'));
}

#[test]
fn the_end_of_input_leaves_the_round_to_resume_with_its_own_player() {
    let parlour = Parlour::new();
    parlour.play("wordle --word abbey --player North", &["babes"]);
    parlour.play("wordle --word crane --player South", &["eerie"]);
    assert_eq!(parlour.play("wordle --resume", &[])[0]["rows"][0]["word"], "EERIE");
    assert_eq!(parlour.play("wordle --resume --player NORTH", &["abbey"])[1]["status"], "won");
    parlour.run("play wordle --resume --player North", "").fails_with("no unfinished round");
}

#[test]
fn a_save_comes_back_whole_in_another_store_and_hides_the_word() {
    let (here, there) = (Parlour::new(), Parlour::new());
    let saved = here.play("wordle --word abbey --hard", &["babes", ":save \"my game\""]);
    let text = std::fs::read_to_string(here.path("my game.sav")).unwrap();
    assert!(!text.to_uppercase().contains("ABBEY"));

    there.write("game.sav", text.replace('\n', "\r\n"));
    let loaded = there.play("wordle --load game.sav", &["crane", "abbey"]);
    assert_eq!(loaded[0]["rows"], saved[2]["rows"]);
    assert_eq!(loaded[0]["practice"], "loaded");
    assert!(loaded[1]["refused"].as_str().unwrap().starts_with("Hard mode"));
    assert_eq!(loaded[2]["status"], "won");
    assert!(there.scores("wordle").is_empty());
}

#[test]
fn a_bad_save_is_refused_by_name_and_the_round_in_hand_is_untouched() {
    let parlour = Parlour::new();
    parlour.play("wordle --word abbey", &["babes", ":save good"]);
    let good = std::fs::read_to_string(parlour.path("good.sav")).unwrap();
    parlour.write("cut.sav", &good[..good.len() / 2]);
    parlour.write("newer.sav", good.replace("format 2", "format 99"));
    parlour.write("other.sav", "a shopping list");
    for cause in [
        "cut.sav: it is damaged",
        "newer.sav: it was saved by a newer version",
        "other.sav: it is not a Parlour saved game",
        "missing.sav: there is no such file",
    ] {
        let file = cause.split(':').next().unwrap();
        parlour.run(&format!("play wordle --load {file}"), "").fails_with(cause);
    }
    assert_eq!(parlour.play("wordle --resume", &[])[0]["rows"][0]["word"], "BABES");
}

#[test]
fn unusable_names_and_options_are_errors() {
    let parlour = Parlour::new();
    parlour.run("play wordle --player \" \"", "").fails_with("cannot be empty");
    parlour.run("play wordle --player North --player north", "").fails_with("named twice");
    parlour.run("play wordle --player North --player South", "").fails_with("for one player");
    parlour.run("play connect-four --word abbey", "").fails_with("--word is not an option");
    parlour.run("play chess", "").fails_with("timed-hangman");
}

#[test]
fn an_option_that_another_would_overrule_is_refused() {
    let parlour = Parlour::new();
    for args in [
        "wordle --resume --hard",
        "wordle --resume --length 6",
        "wordle --load game.sav --hard",
        "wordle --load game.sav --length 6",
        "wordle --word abbey --length 6",
        "wordle --pack Own --daily",
        "hangman --pack Own --topic animals",
        "hangman --pack Own --difficulty hard",
    ] {
        parlour.run(&format!("play {args}"), "").fails_with("cannot be used with");
    }
}

#[test]
fn two_copies_never_mix_their_moves() {
    let parlour = Parlour::new();
    let (mut first, _) = parlour.talk("wordle --word abbey");
    let (mut second, _) = parlour.talk("wordle --resume");
    first.say("crane");
    let stale = second.say("slate");
    assert!(stale["refused"].as_str().unwrap().contains("another copy"));
    assert_eq!(stale["rows"][0]["word"], "CRANE");
    assert_eq!(second.say("slate")["rows"][1]["word"], "SLATE");
}

#[test]
fn a_new_round_leaves_alone_one_that_another_copy_is_playing() {
    let parlour = Parlour::new();
    let (mut first, _) = parlour.talk("wordle --word abbey");
    first.say("crane");
    parlour.play("wordle --word those", &["those"]);
    assert_eq!(first.say("abbey")["status"], "won");
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let parlour = Parlour::new();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = parlour.command("play wordle").stdout(writer).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn a_closed_pipe_does_not_turn_a_no_into_a_yes() {
    for command in ["judge qzx", "define qzx"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = Parlour::new().command(command).stdout(writer).output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{command}: {output:?}");
    }
}

#[test]
fn a_save_replaces_its_own_round_and_another_only_when_told_to() {
    let parlour = Parlour::new();
    let first = parlour.play("wordle --word abbey", &[":save game", "babes", ":save game"]);
    assert_eq!(first[3]["message"], "Saved as game.sav.");
    let saved = || std::fs::read(parlour.path("game.sav")).unwrap();
    let before = saved();

    let second = parlour.play("wordle --word crane", &[":save game"]);
    assert!(second[1]["refused"].as_str().unwrap().starts_with("game.sav already exists."));
    assert_eq!(saved(), before);
    parlour.play("wordle --word crane", &[":save! game"]);
    assert_ne!(saved(), before);
}
