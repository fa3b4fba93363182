use std::sync::atomic::AtomicBool;

use fastrand::Rng;
use parlour_games::Word;
use parlour_games::wordle::{Mark, Row};

use super::reference::{Reference, Score, members};
use super::{lists, random_lists, rows, word};
use crate::wordle::{Advice, Lists, Outlook, Position, PositionError, Review, Step};

const FAMILY: &str = "BAKE CAKE LAKE MAKE";

fn advise(lists: &Lists, hard: bool, rows: &[Row]) -> Option<Advice> {
    Position::new(lists, hard, rows).unwrap().advise(&AtomicBool::new(false))
}

fn reviewed(lists: &Lists, hard: bool, rows: &[Row]) -> Vec<Step> {
    let review = Review::new(lists, hard, rows).unwrap();
    let mut steps = review.steps().to_vec();
    review.refine(&AtomicBool::new(false), |index, verdict| steps[index].verdict = Some(verdict));
    steps
}

#[test]
fn hints_and_reviews_of_random_games_agree_with_brute_force() {
    let mut risky = 0;
    for seed in 0..120 {
        let (rng, hard) = (&mut Rng::with_seed(seed), seed % 2 == 1);
        let lists = random_lists(rng, 13, 4);
        let place = |word: &Word| lists.guesses().iter().position(|other| other == word).unwrap();
        let mut reference = Reference::new(&lists, hard);
        let answer = rng.usize(..lists.answers().len());
        let (mut state, mut turns, mut rows) = (reference.start(), Vec::new(), Vec::<Row>::new());
        while state.left > 0 && !rows.last().is_some_and(Row::is_solved) {
            let guess = rng.choice(members(state.allowed).collect::<Vec<_>>()).unwrap();
            rows.push(Row::marked(lists.guesses()[guess].clone(), &lists.answers()[answer]));
            let next = reference.after(state, guess, answer);
            turns.push((std::mem::replace(&mut state, next), guess));
        }

        for (index, step) in reviewed(&lists, hard, &rows).into_iter().enumerate() {
            let (state, guess) = turns[index];
            let count = members(state.answers).count() as f64;
            let outlook = |(lost, made): Score| Outlook {
                guesses: (made + lost) as f64 / count,
                risk: lost as f64 / count,
            };
            let (played, best) = (reference.score_of(state, guess), reference.score(state));
            let verdict = step.verdict.unwrap();
            assert_eq!(step.before, members(state.answers).count());
            assert_eq!((verdict.played, verdict.proven), (outlook(played), true), "seed {seed}");
            let better =
                verdict.better.map(|(word, seen)| (reference.score_of(state, place(&word)), seen));
            assert_eq!(better, (best < played).then(|| (best, outlook(best))), "seed {seed}");

            let advice = advise(&lists, hard, &rows[..index]).unwrap();
            assert!(
                advice.proven && members(state.allowed).any(|word| word == place(&advice.guess))
            );
            assert_eq!(reference.score_of(state, place(&advice.guess)), best, "seed {seed}");
            risky += usize::from(best.0 > 0);
        }
    }
    assert!(risky >= 10, "too few positions that can be lost");
}

#[test]
fn a_review_counts_words_cost_and_luck() {
    let steps = reviewed(&lists(FAMILY, "CLAM"), false, &rows("LAKE", "BAKE LAKE"));
    let counts: Vec<_> = steps.iter().map(|step| (step.before, step.after, step.luck)).collect();
    // BAKE leaves three words three times in four; LAKE was right one time in three.
    assert_eq!(counts, [(4, 3, Some(1.5 / 4.0)), (3, 0, Some(2.5 / 3.0))]);
    assert_eq!(steps[0].words, super::words("CAKE LAKE MAKE"));
    // After CLAM each word takes two guesses. After BAKE they take 1, 2, 3 and 4.
    let verdict = steps[0].verdict.clone().unwrap();
    assert_eq!((verdict.cost(), verdict.better.unwrap().0), (0.5, word("CLAM")));
}

#[test]
fn of_equal_guesses_the_coach_prefers_one_that_could_win() {
    // CLAM finds each in two; BAKE finds them in one, two and three.
    assert_eq!(advise(&lists("BAKE CAKE LAKE", "CLAM"), false, &[]).unwrap().guess, word("BAKE"));
}

#[test]
fn a_word_that_is_kept_out_counts_but_is_never_named() {
    let hidden = super::words("CLAM CAKE");
    let lists = lists(FAMILY, "CLAM").keeping_out(|word| hidden.contains(word));
    assert_eq!(advise(&lists, false, &[]).unwrap().guess, word("BAKE"));
    let step = &reviewed(&lists, false, &rows("LAKE", "BAKE"))[0];
    assert_eq!((step.after, &step.words), (3, &super::words("LAKE MAKE")));
    assert_eq!(step.verdict.as_ref().unwrap().better, None);
    assert_eq!(advise(&lists, false, &rows("CAKE", "CLAM")), None);
}

#[test]
fn best_is_not_claimed_for_more_words_than_can_be_proven() {
    let rng = &mut Rng::with_seed(4);
    let answers = (0..600).map(|_| word(&(0..6).map(|_| rng.uppercase()).collect::<String>()));
    let lists = Lists::new(answers, []).unwrap();
    let advice = advise(&lists, false, &[]).unwrap();
    assert!(!advice.proven && advice.outlook.is_some());
    let row = Row::marked(advice.guess, &lists.answers()[0]);
    assert!(!reviewed(&lists, false, &[row])[0].verdict.as_ref().unwrap().proven);
}

#[test]
fn a_stopped_coach_says_nothing() {
    let (lists, stop) = (lists(FAMILY, ""), AtomicBool::new(true));
    assert_eq!(Position::new(&lists, false, &[]).unwrap().advise(&stop), None);
    let review = Review::new(&lists, false, &rows("LAKE", "BAKE LAKE")).unwrap();
    review.refine(&stop, |_, verdict| panic!("{verdict:?}"));
}

#[test]
fn marks_that_no_word_fits_name_their_row() {
    let row = Row { word: word("BAKE"), marks: vec![Mark::Grey; 4] };
    let error = Position::new(&lists(FAMILY, ""), false, std::slice::from_ref(&row)).unwrap_err();
    assert_eq!(error.to_string(), "No word fits these marks: none is left after BAKE ----.");
    assert_eq!(error, PositionError::NoneFit(row));
}
