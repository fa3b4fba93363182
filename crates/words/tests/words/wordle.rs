use std::collections::{HashMap, HashSet};

use parlour_words::dictionary;
use parlour_words::is_kept_out;
use parlour_words::wordle::{HAS_MORE_GUESSES, LENGTHS, allowed, answers, daily, is_allowed};

/// The days that have been released, and their FNV-1a hash. Add a pair when the schedule grows, and
/// never change one.
const RELEASED: [(u32, u64); 1] = [(19_710, 0x1469_2f57_4aba_8439)];

#[test]
fn answers_are_allowed_fit_and_defined() {
    for length in LENGTHS {
        let (answers, guesses) = (answers(length), allowed(length));
        assert!(answers.len() > 1000 && answers.is_sorted_by(|a, b| a < b));
        for word in answers {
            assert!(guesses.binary_search(word).is_ok() && is_allowed(word), "{word}");
            assert!(!is_kept_out(word), "{word}");
            assert!(
                !crate::has_wordnet()
                    || dictionary::Definitions::built_in().look_up(word).summary().is_some(),
                "{word}"
            );
        }
    }
    assert!(answers(5).len() >= 2000 && allowed(5).len() >= 11_000);
    assert!(answers(3).is_empty() && answers(9).is_empty());
}

#[test]
fn no_answer_is_a_plain_plural() {
    for word in LENGTHS.flat_map(answers) {
        let singular = word.strip_suffix('S').filter(|stem| !stem.ends_with('S'));
        assert!(!singular.is_some_and(|stem| answers(stem.len()).contains(&stem)), "{word}");
    }
}

#[test]
fn a_slur_is_accepted_but_kept_out() {
    assert!(is_allowed("gypsy") && is_kept_out("GYPSY"));
    assert!(!is_allowed("zorbo") && !is_allowed("cat"));
}

#[test]
fn rare_guesses_are_taken_and_do_not_count_elsewhere() {
    assert!(HAS_MORE_GUESSES || std::env::var_os("CI").is_none(), "this build lacks word-list");
    for word in ["SOARE", "ROATE", "RAILE"] {
        assert_eq!([is_allowed(word), allowed(5).contains(&word)], [HAS_MORE_GUESSES; 2]);
        assert!(!dictionary::counts(word));
    }
    assert!(allowed(5).is_sorted_by(|a, b| a < b));
}

#[test]
fn released_days_never_change() {
    for (days, expected) in RELEASED {
        let letters = (0..days).flat_map(|day| daily(day).bytes());
        let hash = letters.fold(0xcbf2_9ce4_8422_2325_u64, |hash, letter| {
            (hash ^ u64::from(letter)).wrapping_mul(0x100_0000_01b3)
        });
        assert_eq!(hash, expected);
    }
}

#[test]
fn every_day_has_a_fit_word_that_has_rested() {
    let (days, _) = RELEASED[RELEASED.len() - 1];
    let mut last_seen = HashMap::new();
    for day in 0..days {
        let word = daily(day);
        assert!(word.len() == 5 && is_allowed(word) && !is_kept_out(word), "{word}");
        assert!(last_seen.insert(word, day).is_none_or(|last| day - last > 1000), "{word}");
    }
    let first_pass: HashSet<&str> = (0..).map(daily).take(last_seen.len()).collect();
    assert_eq!(first_pass.len(), last_seen.len());
    assert_eq!(daily(days), daily(0));
}
