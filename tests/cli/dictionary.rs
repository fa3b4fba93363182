//! `define`, `judge` and `find`.

use serde_json::{Value, json};

use crate::harness::{Parlour, Ran};

fn run(args: &str) -> Ran {
    Parlour::new().run(args, "")
}

#[test]
fn define_names_the_base_of_a_form() {
    let Ran { code, out, .. } = run("define Was");
    assert_eq!(code, 0);
    assert!(out.starts_with("WAS\n\nverb, past tense of BE\n  1. exist"), "{out}");

    let entry: Value = serde_json::from_str(&run("define was --json").out).unwrap();
    assert_eq!((&entry["word"], &entry["valid"]), (&json!("WAS"), &json!(true)));
    let sense = &entry["senses"][0];
    assert_eq!((&sense["type"], &sense["base"]), (&json!("verb"), &json!("BE")));
    assert!(sense["definition"].as_str().unwrap().starts_with("exist"));
}

#[test]
fn define_gives_the_plain_meaning_first() {
    let first = "THUMB\n\nnoun\n  1. the short, thick finger at the side of your hand\n";
    assert!(run("define thumb").out.starts_with(first));
}

#[test]
fn define_says_no_to_what_is_no_word() {
    let Ran { code, out, .. } = run("define zorbo --json");
    assert_eq!(code, 1);
    let entry: Value = serde_json::from_str(&out).unwrap();
    assert_eq!(entry, json!({"word": "ZORBO", "valid": false, "senses": []}));
    assert!(run("define London").out.starts_with("LONDON is not a word"));
}

#[test]
fn judge_accepts_only_if_every_word_counts() {
    assert_eq!(run("judge cats RAN oxen qi").code, 0);
    let Ran { code, out, .. } = run("judge cats dna");
    assert_eq!((code, &*out), (1, "CATS counts\nDNA does not count\n"));
    assert_eq!(run("judge").code, 2);
}

#[test]
fn find_lists_a_word_to_a_line() {
    let Ran { code, out, .. } = run("find c?t");
    assert_eq!((code, &*out), (0, "CAT\nCOT\nCUT\n"));
    assert_eq!(run("find * --rack tac").out, "ACT\nCAT\nAT\nTA\n");
    let Ran { code, out, .. } = run("find zz??q");
    assert_eq!((code, &*out), (1, ""));
    run("find c.t").fails_with("cannot hold '.'");
}
