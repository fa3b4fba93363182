use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use fastrand::Rng;
use parlour_games::Word;

use super::reference::Reference;
use super::{lists, random_lists, word};
use crate::wordle::{Lists, Mode, Progress, ProvenOpener, Solution, Solver};

/// Plays out every first word in full.
fn by_brute_force(lists: &Lists, mode: Mode) -> (Option<Word>, Solution) {
    let mut reference = Reference::new(lists, mode);
    let scores = (0..lists.guesses().len())
        .map(|first| (reference.score_of(reference.start(), first), first));
    match scores.min().unwrap() {
        ((0, total), first) => (Some(lists.guesses()[first].clone()), Solution::Total(total)),
        _ => (None, Solution::Impossible),
    }
}

#[test]
fn the_best_first_word_agrees_with_brute_force() {
    let mut impossible = 0;
    for seed in 0..150 {
        let (answers, guesses) = if seed < 2 { (30, 15) } else { (13, 4) };
        let lists = random_lists(&mut Rng::with_seed(seed), answers, guesses);
        for mode in Mode::ALL {
            let expected = by_brute_force(&lists, mode);
            for threads in [1, 3] {
                let threads = threads.try_into().unwrap();
                let (solver, progress) =
                    (Solver { mode, threads, ..Solver::new(&lists) }, Progress::default());
                let found = solver.best_opener(&[], &false.into(), &progress, &|_| ());
                assert_eq!(found, expected, "seed {seed}, {mode:?}");
                assert_eq!(progress.settled(), lists.guesses().len());
            }
            impossible += usize::from(expected.1 == Solution::Impossible);
        }
    }
    assert!(impossible >= 3, "too few that cannot be solved");
}

#[test]
fn a_stopped_search_claims_nothing_and_goes_on_from_its_trials() {
    let lists = random_lists(&mut Rng::with_seed(1), 40, 25);
    let solver = Solver { threads: 1.try_into().unwrap(), ..Solver::new(&lists) };
    let (stop, trials) = (AtomicBool::new(false), Mutex::new(Vec::new()));
    let stopped = solver.best_opener(&[], &stop, &Progress::default(), &|trial| {
        trials.lock().unwrap().push(trial);
        stop.store(trials.lock().unwrap().len() == 3, Relaxed);
    });
    let earlier = trials.into_inner().unwrap();
    assert_eq!((stopped, earlier.len()), ((None, Solution::Stopped), 3));

    let resumed = solver.best_opener(&earlier, &false.into(), &Progress::default(), &|trial| {
        assert!(earlier.iter().all(|old| old.word != trial.word));
    });
    assert_eq!(resumed, by_brute_force(&lists, Mode::Normal));
}

#[test]
fn a_proof_holds_only_for_its_own_lists_and_mode() {
    let (own, mode) = (lists("BAKE CAKE", "CLAM"), Mode::Hard);
    let proof = ProvenOpener { lists: own.fingerprint(), mode, word: word("BAKE"), total: 3 };
    let find = |lists: &Lists, mode| ProvenOpener::find(&proof.to_string(), lists, mode);
    assert_eq!(find(&lists("CAKE BAKE", "BAKE CLAM"), mode).as_ref(), Some(&proof));
    assert_eq!(find(&own, Mode::Normal), None);
    for (answers, guesses) in [("BAKE CAKE", "CALM"), ("BAKE CLAM", "CAKE"), ("BAKE CAKE", "")] {
        assert_eq!(find(&lists(answers, guesses), mode), None);
    }
}
