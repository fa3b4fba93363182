use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use fastrand::Rng;
use parlour_games::wordle::{LENGTHS, Row};
use parlour_games::{Letter, Word};

use super::reference::{Reference, allows};
use super::{lists, random_lists, word, words};
use crate::Instructions;
use crate::wordle::lanes::LANES;
use crate::wordle::marks::pattern_of;
use crate::wordle::sheet::Sheet;
use crate::wordle::survey::survey;
use crate::wordle::{ListError, Lists, Mode, Position, Progress, Solution, Solver, mark_all};

fn solve(solver: &Solver, first: &Word) -> Solution {
    solver.solve(first, &AtomicBool::new(false), &Progress::default()).unwrap()
}

/// Words of `length` letters, each drawn evenly from `alphabet`.
fn scattered(rng: &mut Rng, alphabet: &[Letter], length: usize, count: usize) -> Vec<Word> {
    (0..count)
        .map(|_| (0..length).map(|_| alphabet[rng.usize(..alphabet.len())]).collect())
        .collect()
}

/// Checks one random game in every mode, and gives what was found.
fn check_against_brute_force(seed: u64, answers: usize, guesses: usize) -> [Solution; 3] {
    let rng = &mut Rng::with_seed(seed);
    let lists = random_lists(rng, answers, guesses);
    check_first_word(&lists, rng.usize(..lists.guesses().len()), seed)
}

fn check_first_word(lists: &Lists, first: usize, seed: u64) -> [Solution; 3] {
    Mode::ALL.map(|mode| {
        let mut reference = Reference::new(lists, mode);
        let expected = match reference.score_of(reference.start(), first) {
            (0, total) => Solution::Total(total),
            _ => Solution::Impossible,
        };
        for instructions in Instructions::available() {
            for (threads, table_bytes) in [(1, usize::MAX), (3, 4096), (1, 0)] {
                let threads = threads.try_into().unwrap();
                let solver = Solver { lists, mode, threads, instructions, table_bytes };
                let found = solve(&solver, &lists.guesses()[first]);
                assert_eq!(found, expected, "seed {seed}, {mode:?}, {instructions}");
            }
        }
        expected
    })
}

#[test]
fn small_lists_agree_with_brute_force() {
    let found: Vec<_> = (0..200).map(|seed| check_against_brute_force(seed, 13, 4)).collect();
    let count = |test: fn(&&[Solution; 3]) -> bool| found.iter().filter(test).count();
    assert!(count(|both| both[0] == Solution::Impossible) >= 3, "too few that cannot be solved");
    assert!(count(|both| both[0] != both[1]) >= 10, "too few where hard mode matters");
}

#[test]
fn ultra_hard_agrees_with_brute_force_where_it_forbids_useful_guesses() {
    let alphabet: Vec<Letter> = Letter::english().take(12).collect();
    let differ = (0..50).filter(|&seed| {
        let rng = &mut Rng::with_seed(seed);
        let answers = scattered(rng, &alphabet, 2, 16).into_iter();
        let answers = answers.map(|start| word(&format!("{start}ZZ")));
        let lists = Lists::new(answers, scattered(rng, &alphabet, 4, 12)).unwrap();
        let [_, hard, ultra] = check_first_word(&lists, lists.answers().len(), seed);
        hard != ultra
    });
    assert!(differ.count() >= 2, "too few where ultra hard matters");
}

#[test]
fn lists_of_several_blocks_agree_with_brute_force() {
    for seed in 0..4 {
        check_against_brute_force(seed, 45, 30);
    }
}

#[test]
fn every_path_marks_as_the_rules_do() {
    let english: Vec<Letter> = Letter::english().take(4).collect();
    let chinese: Vec<Letter> = ('\u{4e00}'..).filter_map(Letter::new).take(300).collect();
    let rng = &mut Rng::with_seed(1);
    for (length, alphabet) in LENGTHS.map(|length| (length, &english)).chain([(4, &chinese)]) {
        let (answers, guesses) =
            (scattered(rng, alphabet, length, 200), scattered(rng, alphabet, length, 70));
        let lists = Lists::new(answers, guesses).unwrap();
        let by_rule = |answer| {
            let pattern = move |guess: &Word| pattern_of(&Row::marked(guess.clone(), answer).marks);
            lists.guesses().iter().map(pattern)
        };
        let expected: Vec<u16> = lists.answers().iter().flat_map(by_rule).collect();
        for instructions in Instructions::available() {
            let mut found = Vec::new();
            mark_all(&lists, instructions, |patterns| found.extend_from_slice(patterns));
            assert!(found == expected, "{length} letters, {instructions}");
        }
    }
}

#[test]
fn a_survey_counts_parts_and_pairs_of_few_answers_and_of_many() {
    let alphabet: Vec<Letter> = Letter::english().take(9).collect();
    let rng = &mut Rng::with_seed(2);
    for (count, played, mode) in [
        (255, "", Mode::Hard),
        (300, "", Mode::Hard),
        (900, "AAAAZ", Mode::Hard),
        (900, "ABAZZ ZZCAZ", Mode::Hard),
        (900, "ZAAAC", Mode::Ultra),
    ] {
        let lists = Lists::new(scattered(rng, &alphabet, 5, count), [word("ZZZZZ")]).unwrap();
        let marked = |guess| Row::marked(guess, &word("ACAIH"));
        let rows: Vec<Row> = words(played).into_iter().map(marked).collect();
        let answers = lists.answers().iter().cloned().chain((count > 300).then(|| word("ACAIH")));
        let lists = Lists::new(answers, lists.guesses().to_vec()).unwrap();
        let position = Position::new(&lists, mode, &rows).unwrap();
        let by_rule = |guess: &Word| {
            let mut sizes = HashMap::<_, u32>::new();
            for answer in position.words() {
                *sizes.entry(Row::marked(guess.clone(), answer).marks).or_default() += 1;
            }
            let pairs = sizes.values().map(|size| size * (size - 1) / 2).sum::<u32>();
            allows(mode, &rows, guess).then_some((sizes.len() as u16, pairs))
        };
        let expected: Vec<_> = lists.guesses().iter().map(by_rule).collect();
        for instructions in Instructions::available() {
            let sheet = Sheet::<u8>::whole(&lists, instructions);
            let mut found = vec![None; sheet.blocks() * LANES];
            survey::<true, u8>(&position.node(&sheet), |block, splits| {
                for lane in (0..LANES).filter(|&lane| splits.parts[lane] > 0) {
                    found[block * LANES + lane] = Some((splits.parts[lane], splits.pairs[lane]));
                }
                ControlFlow::Continue(())
            });
            assert!(found[..expected.len()] == expected, "{count} answers, {instructions}");
            survey::<false, u8>(&position.node(&sheet), |block, splits| {
                for (parts, found) in splits.parts.iter().zip(&found[block * LANES..]) {
                    assert_eq!(*parts, found.map_or(0, |(parts, _)| parts));
                }
                ControlFlow::Continue(())
            });
        }
    }
}

#[test]
fn a_family_of_seven_needs_a_word_that_hard_mode_forbids() {
    let lists = lists("BAKE CAKE FAKE LAKE MAKE RAKE WAKE", "CLAM FROW");
    let solver = Solver::new(&lists);
    assert!(matches!(solve(&solver, &word("BAKE")), Solution::Total(_)));
    assert_eq!(solve(&Solver { mode: Mode::Hard, ..solver }, &word("BAKE")), Solution::Impossible);
}

#[test]
fn answers_can_be_guessed_and_repeats_count_once() {
    let lists = lists("КОШКА МОШКА кошка", "");
    let solver = Solver::new(&lists);
    assert_eq!(solve(&solver, &word("КОШКА")), Solution::Total(1 + 2));
    assert_eq!(solve(&solver, &word("SALET")), Solution::Total(2 + 3));
}

#[test]
fn lists_that_make_no_game_are_refused() {
    let error = |answers, guesses| Lists::new(words(answers), words(guesses)).unwrap_err();
    assert_eq!(error("", "CRANE"), ListError::NoAnswers);
    assert_eq!(error("CAT", "").to_string(), "CAT has 3 letters, but a Wordle word has 4 to 8.");
    assert_eq!(error("CRANE", "CAKE").to_string(), "CAKE has 4 letters, but the answers have 5.");
}

#[test]
fn a_search_that_would_take_hours_stops_when_told() {
    let alphabet: Vec<Letter> = Letter::english().collect();
    let lists = Lists::new(scattered(&mut Rng::with_seed(3), &alphabet, 5, 4000), []).unwrap();
    let (stop, progress) = (AtomicBool::new(false), Progress::default());
    std::thread::scope(|scope| {
        let search = scope.spawn(|| Solver::new(&lists).solve(&word("ZZZZZ"), &stop, &progress));
        while progress.marks() == 0 {
            std::thread::yield_now();
        }
        stop.store(true, Relaxed);
        assert_eq!(search.join().unwrap(), Ok(Solution::Stopped));
    });
}
