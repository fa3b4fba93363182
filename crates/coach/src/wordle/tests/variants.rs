use std::sync::atomic::AtomicBool;

use fastrand::Rng;
use parlour_games::Word;
use parlour_games::wordle::{Row, evade};

use super::{lists, random_lists, reviewed, rows, word};
use crate::wordle::{Advice, Lists, Mode, Puzzle, Rules, Standing};

const EVASIVE: Rules = Rules { mode: Mode::Normal, guesses: 6, is_evasive: true };
const TWO_BOARDS: Rules = Rules { mode: Mode::Normal, guesses: 7, is_evasive: false };

fn advise(lists: &Lists, rules: Rules, boards: &[Vec<Row>]) -> Advice {
    Puzzle::new(lists, rules, boards).unwrap().advise(&AtomicBool::new(false)).unwrap()
}

/// Whether some run of so many guesses catches the word, by the game's own rule.
fn can_catch(lists: &Lists, words: &[Word], guesses: usize) -> bool {
    guesses > 0
        && (words.len() == 1
            || lists.guesses().iter().any(|g| can_catch(lists, &evade(words, g), guesses - 1)))
}

#[test]
fn following_the_coach_catches_an_evasive_word_as_soon_as_it_says() {
    let mut proofs = 0;
    for seed in 0..60 {
        let lists = random_lists(&mut Rng::with_seed(seed), 16, 6);
        let first = advise(&lists, EVASIVE, &[Vec::new()]);
        let promised = first.outlook.unwrap().guesses as usize;
        if first.proven {
            assert!(!can_catch(&lists, lists.answers(), promised - 1), "seed {seed}");
            proofs += 1;
        }
        let (mut words, mut rows) = (lists.answers().to_vec(), Vec::<Row>::new());
        while rows.len() < 6 && !rows.last().is_some_and(Row::is_solved) {
            let guess = advise(&lists, EVASIVE, &[rows.clone()]).guess;
            words = evade(&words, &guess);
            rows.push(Row::marked(guess, &words[0]));
        }
        if promised <= 6 {
            assert!(rows.len() <= promised && rows.last().unwrap().is_solved(), "seed {seed}");
        }
    }
    assert!(proofs >= 10, "too few runs that are proven");
}

#[test]
fn a_review_of_an_evasive_word_has_skill_but_no_luck() {
    let lists = lists("BAKE CAKE LAKE MAKE", "CLAM");
    let steps = reviewed(&lists, EVASIVE, &[rows("MAKE", "BAKE")]);
    let verdict = steps[0].verdict.clone().unwrap();
    // BAKE takes three guesses to CLAM's two, and leaves three words to its one: 99 × ⅔ × ln(4/3) / ln 4.
    assert_eq!((verdict.extra_guesses(), verdict.skill, verdict.proven), (1.0, 14, true));
    assert_eq!((verdict.coach.unwrap().guess, steps[0].luck), (word("CLAM"), None));
}

#[test]
fn on_two_boards_the_coach_splits_both_then_takes_a_sure_word() {
    let lists = lists("BAKE CAKE LAKE MAKE RAKE", "CLRM");
    let first = advise(&lists, TWO_BOARDS, &[Vec::new(), Vec::new()]);
    assert_eq!((first.guess, first.proven), (word("CLRM"), false));
    let second = advise(&lists, TWO_BOARDS, &[rows("LAKE", "CLRM"), rows("BAKE", "CLRM")]);
    assert_eq!((second.guess, second.proven), (word("LAKE"), true));

    let boards = [rows("LAKE", "CLRM CLRM BAKE LAKE"), rows("BAKE", "CLRM CLRM BAKE")];
    let steps = reviewed(&lists, TWO_BOARDS, &boards);
    let verdicts: Vec<_> = steps.iter().map(|step| step.verdict.clone().unwrap()).collect();
    assert_eq!(verdicts.iter().map(|it| it.skill).collect::<Vec<_>>(), [99, 0, 99, 99]);
    assert_eq!((verdicts[2].standing(), verdicts[2].proven), (Standing::Best, true));
    assert_eq!(steps.iter().map(|step| step.boards.len()).collect::<Vec<_>>(), [2, 2, 2, 1]);
}
