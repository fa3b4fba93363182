//! Wordle's hints and review.

use parlour_coach::wordle::{Mode, ProvenOpener, Solution, Solver};
use parlour_games::round::Practice;
use parlour_games::wordle::{Variant, check_hard_mode};
use parlour_games::{GameKind, Word};
use parlour_play::lists::WordList;
use parlour_play::wordle::coach::*;
use parlour_play::wordle::{Options, Source, Start};
use parlour_play::{Action, Attention};

use crate::wordle::{Room, start};

fn word(text: &str) -> Word {
    text.parse().unwrap()
}

fn own(words: &str) -> Source {
    Source::Own(WordList::of_words("Own", words.split(' '), Default::default()))
}

fn deal(source: Source, hard: bool) -> Room {
    let mut room = Room::new(GameKind::Wordle);
    let (player, options) = (room.host.current_player(), Options { hard, ..Options::default() });
    room.agree(Action::Start(Start { options, ..start(&player, source) }));
    room
}

fn deal_variant(variant: Variant) -> Room {
    let mut room = Room::new(GameKind::Wordle);
    let (player, options) = (room.host.current_player(), Options { variant, ..Options::default() });
    room.agree(Action::Start(Start { options, ..start(&player, Source::Random) }));
    room
}

fn review(room: &mut Room) -> Review<'_> {
    room.agree(Action::Review(true));
    room.session().review().unwrap()
}

fn hint(room: &mut Room) -> Hint<'_> {
    room.agree(Action::Hint);
    room.session().hint().unwrap()
}

#[test]
fn a_hint_counts_then_suggests_and_makes_the_round_practice() {
    let mut room = deal(own("ZORBO ZORBA ZORBI CAKE"), false);
    assert_eq!((room.session().hint_step(), room.practice()), (None, None));
    assert_eq!(hint(&mut room).text(), "3 words left. Try a word with B in it.");
    assert_eq!(room.practice(), Some(Practice::Hint));
    assert!(hint(&mut room).text().ends_with(" is the best guess."));

    let mut room = room.crash();
    room.agree(Action::Resume(None));
    assert_eq!(room.session().hint_step(), Some(HintStep::Guess));
    room.guess("ZEBRA");
    assert_eq!(room.session().hint_step(), None);
}

#[test]
fn the_first_hints_letter_is_in_the_second_hints_word() {
    // More of the words left have L than any other letter, and the best guess has none.
    let mut room = deal(Source::Word(word("COMFY")), false);
    room.guess("CRANE");
    assert!(hint(&mut room).advice().is_none());
    let first = room.session().hint().unwrap().advice_text();
    let guess = hint(&mut room).advice().unwrap().guess.clone();
    assert!(guess.iter().any(|it| first == format!("Try a word with {it} in it.")), "{first}");
}

#[test]
fn following_the_hints_wins_at_every_length_in_hard_mode() {
    for (answer, first) in [
        ("LAMP", "LATE"),
        ("CYNIC", "CRANE"),
        ("GARDEN", "DANGER"),
        ("KITCHEN", "THINKER"),
        ("ELEPHANT", "RELATION"),
    ] {
        let mut room = deal(Source::Word(word(answer)), true);
        room.guess(first);
        while !room.session().is_over() {
            hint(&mut room);
            let guess = hint(&mut room).advice().unwrap().guess.clone();
            assert_eq!(check_hard_mode(room.position().rows(), &guess), Ok(()));
            room.guess(&guess.to_string());
        }
        assert!(room.position().rows().last().unwrap().is_solved(), "{answer}");
        assert!(room.act(Action::Hint).is_err());
    }
}

#[test]
fn a_word_that_is_kept_out_is_not_hinted_even_when_it_is_the_answer() {
    let mut room = deal(own("GYPSY"), false);
    hint(&mut room);
    assert_eq!(hint(&mut room).text(), "1 word left. The coach has no guess to offer.");
}

#[test]
fn a_review_comes_only_after_the_round_and_copes_with_another_alphabet() {
    let mut room = deal(own("КОШКА МОШКА"), false);
    room.agree(Action::Review(true));
    assert!(room.session().review().is_none());
    let answer = room.position().answer().to_string();
    room.guess("ЛОЖКА");
    room.guess(&answer);

    room.agree(Action::Review(true));
    let review = room.session().review().unwrap();
    assert_eq!(
        review.step_text(0),
        "ЛОЖКА left 2 words of 2. КОШКА was best. It saves a whole guess. Skill 0 of 99: weak. \
         Luck had no part."
    );
    let verdict =
        if answer == "КОШКА" { "Best possible guess" } else { "Just as good as КОШКА" };
    assert_eq!(
        review.step_text(1),
        format!(
            "{answer} was right, out of 2 words. {verdict}. Skill 99 of 99: excellent. \
             Luck 75 of 99: good."
        )
    );
    assert_eq!(review.scores(), Some(Scores { skill: 49, luck: Some(75) }));
    assert!(review.is_proven() && !review.is_refining());
    assert_eq!(room.practice(), None);
}

#[test]
fn a_review_says_what_each_guess_wasted() {
    let mut room = deal(own("LAMP"), false);
    for guess in ["PEAT", "PUTS", "MAMA", "MAIM", "MAIM", "LIMP"] {
        room.guess(guess);
    }
    let review = review(&mut room);
    let wasted: Vec<String> = (0..6).map(|index| review.wasted(index).join(" ")).collect();
    assert_eq!(
        wasted,
        [
            "",
            "T was already grey. P was already yellow in place 1.",
            "Your guess could not be right: it left out the P.",
            "You knew that the word has only one M. You knew that M is not in place 1.",
            "You had already tried MAIM.",
            "I was already grey.",
        ]
    );
}

#[test]
fn a_review_of_two_boards_says_where_a_guess_could_have_been_the_word() {
    let mut room = Room::new(GameKind::Wordle);
    let options = Options { variant: Variant::TwoBoards, ..Options::default() };
    let source = Source::Words(vec!["LAMP".into(), "FISH".into()]);
    let player = room.host.current_player();
    room.agree(Action::Start(Start { options, ..start(&player, source) }));
    ["CAMP", "DAMP", "LAMP", "FISH"].into_iter().for_each(|guess| room.guess(guess));
    let review = review(&mut room);
    assert!(review.step_text(1).contains(" DAMP could have been the word on board 1."));
    assert!(review.chances(0).is_empty() && !review.step_text(2).contains("LAMP could"));
}

#[test]
fn the_built_in_lists_have_their_best_first_word_proven() {
    let lists = lists(familiar_words(5), allowed_words(5)).unwrap();
    for mode in Mode::ALL {
        let best = ProvenOpener::built_in(&lists, mode);
        let expected = parlour_words::wordle::HAS_MORE_GUESSES;
        assert_eq!(best.is_some(), expected, "run `cargo xtask wordle-openers`");
        let Some(best) = best else { continue };
        let solver = Solver { mode, ..Solver::new(&lists) };
        let solved = solver.solve(&best.word, &false.into(), &Default::default());
        assert_eq!(solved, Ok(Solution::Total(best.total)));

        let mut room = match mode {
            Mode::Ultra => deal_variant(Variant::Ultra),
            _ => deal(Source::Random, mode == Mode::Hard),
        };
        hint(&mut room);
        let said = format!(" {} is the best guess.", best.word);
        assert!(hint(&mut room).text().ends_with(&said));
    }
}

#[test]
fn in_each_variant_the_hints_win_and_are_the_coachs_own_game() {
    for variant in Variant::ALL.into_iter().skip(1) {
        let mut room = deal_variant(variant);
        while !room.session().is_over() {
            hint(&mut room);
            let guess = hint(&mut room).advice().unwrap().guess.to_string();
            room.guess(&guess);
        }
        assert!(room.position().boards().iter().all(|board| board.is_solved()), "{variant:?}");
        let review = review(&mut room);
        assert_eq!(review.coachs_game(), Some(review.own_game()), "{variant:?}");
        assert!(review.scores().unwrap().skill >= 95, "{}", review.text());
        assert_eq!(review.history(), (Vec::new(), None));
    }
}

#[test]
fn skill_is_kept_for_each_round_whether_or_not_it_was_reviewed() {
    let mut room = Room::new(GameKind::Wordle);
    let player = room.host.current_player();
    for misses in [1, 2, 0] {
        room.agree(Action::Start(start(&player, own("ZORBO"))));
        (0..misses).for_each(|_| room.guess("CRANE"));
        room.guess("ZORBO");
    }
    review(&mut room);
    room.game.poll(&mut room.host, Attention::Elsewhere);
    while room.session().review().unwrap().is_catching_up() {
        room.game.poll(&mut room.host, Attention::Elsewhere);
    }
    let mut skills: Vec<u8> = review(&mut room).history().0.iter().map(|it| it.skill).collect();
    skills.sort_unstable();
    assert_eq!(skills, [99 / 3, 99 / 2, 99]);
}
