use std::sync::atomic::AtomicBool;

use fastrand::Rng;
use parlour_games::Word;
use parlour_games::wordle::{Mark, Row};

use super::reference::{Reference, Score, members};
use super::{lists, random_lists, rows, word};
use crate::wordle::{
    Advice, Lists, Mode, Outlook, Position, PositionError, Review, Rules, Standing, Step,
};

const FAMILY: &str = "BAKE CAKE LAKE MAKE";

fn advise(lists: &Lists, mode: Mode, rows: &[Row]) -> Option<Advice> {
    Position::new(lists, mode, rows).unwrap().advise(&AtomicBool::new(false))
}

fn reviewed(lists: &Lists, mode: Mode, rows: &[Row]) -> Vec<Step> {
    super::reviewed(lists, Rules::from(mode), &[rows.to_vec()])
}

#[test]
fn hints_and_reviews_of_random_games_agree_with_brute_force() {
    let mut risky = 0;
    for seed in 0..150 {
        let (rng, mode) = (&mut Rng::with_seed(seed), Mode::ALL[seed as usize % 3]);
        let lists = random_lists(rng, 13, 4);
        let place = |word: &Word| lists.guesses().iter().position(|other| other == word).unwrap();
        let mut reference = Reference::new(&lists, mode);
        let answer = rng.usize(..lists.answers().len());
        let (mut state, mut turns, mut rows) = (reference.start(), Vec::new(), Vec::<Row>::new());
        while state.left > 0 && !rows.last().is_some_and(Row::is_solved) {
            let guess = rng.choice(members(state.allowed).collect::<Vec<_>>()).unwrap();
            rows.push(Row::marked(lists.guesses()[guess].clone(), &lists.answers()[answer]));
            let next = reference.after(state, guess, answer);
            turns.push((std::mem::replace(&mut state, next), guess));
        }

        for (index, step) in reviewed(&lists, mode, &rows).into_iter().enumerate() {
            let (state, guess) = turns[index];
            let count = members(state.answers).count() as f64;
            let outlook = |(lost, made): Score| Outlook {
                guesses: (made + lost) as f64 / count,
                risk: lost as f64 / count,
            };
            let (played, best) = (reference.score_of(state, guess), reference.score(state));
            let verdict = step.verdict.unwrap();
            assert_eq!(step.boards[0].before(), members(state.answers).count());
            assert_eq!((verdict.played, verdict.proven), (outlook(played), true), "seed {seed}");
            let is_behind = matches!(verdict.standing(), Standing::Behind(_));
            assert_eq!(
                (is_behind, verdict.skill < 99),
                (best < played, best < played),
                "seed {seed}"
            );
            if let Some(coach) = &verdict.coach {
                assert_eq!(reference.score_of(state, place(&coach.guess)), best, "seed {seed}");
                assert_eq!(coach.outlook, Some(outlook(best)), "seed {seed}");
            }

            let advice = advise(&lists, mode, &rows[..index]).unwrap();
            assert!(
                advice.proven && members(state.allowed).any(|word| word == place(&advice.guess))
            );
            assert_eq!(reference.score_of(state, place(&advice.guess)), best, "seed {seed}");
            assert_eq!(verdict.coach.map_or(step.guess, |coach| coach.guess), advice.guess);
            risky += usize::from(best.0 > 0);
        }
    }
    assert!(risky >= 10, "too few positions that can be lost");
}

#[test]
fn a_review_counts_words_skill_and_luck() {
    let steps = reviewed(&lists(FAMILY, "CLAM"), Mode::Normal, &rows("LAKE", "BAKE LAKE"));
    let figures = |step: &Step| (step.boards[0].before(), step.boards[0].left.count, step.luck);
    // BAKE leaves three words three times in four: 1.5 of 4. LAKE was right one time in three: 2.5 of 3.
    assert_eq!(steps.iter().map(figures).collect::<Vec<_>>(), [(4, 3, Some(37)), (3, 0, Some(83))]);
    let first = &steps[0].boards[0];
    assert_eq!(first.left.words, super::words("CAKE LAKE MAKE"));
    let sizes = |guess| first.groups(&word(guess)).iter().map(|g| g.count).collect::<Vec<_>>();
    assert_eq!((sizes("BAKE"), sizes("CLAM")), (vec![3, 1], vec![1; 4]));
    // After CLAM each word takes two guesses. After BAKE they take 1, 3, 3 and 3.
    let verdict = steps[0].verdict.clone().unwrap();
    assert_eq!((verdict.extra_guesses(), verdict.skill), (0.5, 50));
    assert_eq!(verdict.coach.unwrap().guess, word("CLAM"));
}

#[test]
fn an_equal_guess_is_called_equal_and_a_wasted_turn_has_no_skill() {
    let lists = lists("BAKE CAKE", "MOSS");
    let last = |guesses| {
        let steps = reviewed(&lists, Mode::Normal, &rows("CAKE", guesses));
        steps.last().unwrap().verdict.clone().unwrap()
    };
    let (own, other) = (last("BAKE"), last("CAKE"));
    assert_eq!((own.standing(), own.skill, other.skill), (Standing::Best, 99, 99));
    assert!(matches!(other.standing(), Standing::Equal(coach) if coach.guess == word("BAKE")));
    for wasted in ["MOSS", "BAKE MOSS", "MOSS MOSS MOSS MOSS MOSS MOSS"] {
        assert_eq!(last(wasted).skill, 0, "{wasted}");
    }
}

#[test]
fn of_equal_guesses_the_coach_prefers_one_that_could_win() {
    // CLAM finds each in two; BAKE finds them in one, two and three.
    assert_eq!(
        advise(&lists("BAKE CAKE LAKE", "CLAM"), Mode::Normal, &[]).unwrap().guess,
        word("BAKE")
    );
}

#[test]
fn a_word_that_is_kept_out_counts_but_is_never_named() {
    let hidden = super::words("CLAM CAKE");
    let lists = lists(FAMILY, "CLAM").keeping_out(|word| hidden.contains(word));
    assert_eq!(advise(&lists, Mode::Normal, &[]).unwrap().guess, word("BAKE"));
    let step = &reviewed(&lists, Mode::Normal, &rows("LAKE", "BAKE"))[0];
    let board = &step.boards[0];
    assert_eq!((board.before(), board.left.count), (4, 3));
    assert_eq!(board.left.words, super::words("LAKE MAKE"));
    assert_eq!(board.groups(&step.guess)[0], board.left);
    assert_eq!(step.verdict.as_ref().unwrap().coach, None);
    assert_eq!(advise(&lists, Mode::Normal, &rows("CAKE", "CLAM")), None);
}

#[test]
fn best_is_not_claimed_for_more_words_than_can_be_proven() {
    let rng = &mut Rng::with_seed(4);
    let answers = (0..600).map(|_| word(&(0..6).map(|_| rng.uppercase()).collect::<String>()));
    let lists = Lists::new(answers, []).unwrap();
    let advice = advise(&lists, Mode::Normal, &[]).unwrap();
    assert!(!advice.proven && advice.outlook.is_some());
    let row = Row::marked(advice.guess, &lists.answers()[0]);
    assert!(!reviewed(&lists, Mode::Normal, &[row])[0].verdict.as_ref().unwrap().proven);
}

#[test]
fn a_stopped_coach_says_nothing() {
    let (lists, stop) = (lists(FAMILY, ""), AtomicBool::new(true));
    assert_eq!(Position::new(&lists, Mode::Normal, &[]).unwrap().advise(&stop), None);
    let mut review =
        Review::new(&lists, Mode::Normal.into(), &[rows("LAKE", "BAKE LAKE")]).unwrap();
    review.refine(&stop, |_, verdict| panic!("{verdict:?}"));
}

#[test]
fn marks_that_no_word_fits_name_their_row() {
    let row = Row { word: word("BAKE"), marks: vec![Mark::Grey; 4] };
    let error =
        Position::new(&lists(FAMILY, ""), Mode::Normal, std::slice::from_ref(&row)).unwrap_err();
    assert_eq!(error.to_string(), "No word fits these marks: none is left after BAKE ----.");
    assert_eq!(error, PositionError::NoneFit(row));
}
