//! `define`, `judge` and `find`.

use std::process::Command;

use serde_json::{Value, json};

/// The exit code, standard output and standard error.
fn run(args: &[&str]) -> (Option<i32>, String, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_parlour")).args(args).output().expect("it runs");
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    (output.status.code(), text(&output.stdout), text(&output.stderr))
}

#[test]
fn define_names_the_base_of_a_form() {
    let (code, out, _) = run(&["define", "Was"]);
    assert_eq!(code, Some(0));
    assert!(out.starts_with("WAS\n\nverb, past tense of BE\n  1. exist"), "{out}");

    let entry: Value = serde_json::from_str(&run(&["define", "was", "--json"]).1).unwrap();
    assert_eq!((&entry["word"], &entry["valid"]), (&json!("WAS"), &json!(true)));
    let sense = &entry["senses"][0];
    assert_eq!((&sense["type"], &sense["base"]), (&json!("verb"), &json!("BE")));
    assert!(sense["definition"].as_str().unwrap().starts_with("exist"));
}

#[test]
fn define_says_no_to_what_is_no_word() {
    let (code, out, _) = run(&["define", "zorbo", "--json"]);
    assert_eq!(code, Some(1));
    let entry: Value = serde_json::from_str(&out).unwrap();
    assert_eq!(entry, json!({"word": "ZORBO", "valid": false, "senses": []}));
    assert!(run(&["define", "London"]).1.starts_with("LONDON is not a word"));
}

#[test]
fn judge_accepts_only_if_every_word_counts() {
    assert_eq!(run(&["judge", "cats", "RAN", "oxen", "qi"]).0, Some(0));
    let (code, out, _) = run(&["judge", "cats", "dna"]);
    assert_eq!((code, &*out), (Some(1), "CATS counts\nDNA does not count\n"));
    assert_eq!(run(&["judge"]).0, Some(2));
}

#[test]
fn find_lists_a_word_to_a_line() {
    assert_eq!(run(&["find", "c?t"]), (Some(0), "CAT\nCOT\nCUT\n".into(), String::new()));
    assert_eq!(run(&["find", "*", "--rack", "tac"]).1, "ACT\nCAT\nAT\nTA\n");
    let (code, out, _) = run(&["find", "zz??q"]);
    assert_eq!((code, &*out), (Some(1), ""));
    let (code, _, complaint) = run(&["find", "c.t"]);
    assert!(code == Some(2) && complaint.contains("cannot hold '.'"), "{complaint}");
}
