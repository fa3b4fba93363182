//! Wordle's hints and review.

use parlour_games::round::Practice;
use parlour_games::wordle::check_hard_mode;
use parlour_games::{GameKind, Word};
use parlour_play::Action;
use parlour_play::lists::WordList;
use parlour_play::wordle::coach::*;
use parlour_play::wordle::{Options, Source, Start};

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

fn hint(room: &mut Room) -> Hint<'_> {
    room.agree(Action::Hint);
    room.session().hint().unwrap()
}

#[test]
fn a_hint_counts_then_suggests_and_makes_the_round_practice() {
    let mut room = deal(own("ZORBO ZORBA ZORBI CAKE"), false);
    assert_eq!((room.session().hint_step(), room.practice()), (None, None));
    assert_eq!(hint(&mut room).text(), "3 words left.");
    assert_eq!(room.practice(), Some(Practice::Hint));
    assert!(hint(&mut room).text().ends_with(" is the best guess."));

    let mut room = room.crash();
    room.agree(Action::Resume(None));
    assert_eq!(room.session().hint_step(), Some(HintStep::Guess));
    room.guess("ZEBRA");
    assert_eq!(room.session().hint_step(), None);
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
    let texts: Vec<String> = review.steps().iter().map(step_text).collect();
    assert_eq!(
        texts,
        [
            "ЛОЖКА left 2 words of 2. КОШКА was best. Cost 1.00 guesses. A sure thing.".to_owned(),
            format!("{answer} was right, out of 2 words. Yours was best. Cost nothing. Lucky."),
        ]
    );
    assert_eq!((review.cost(), review.is_refining()), (Some((1.0, true)), false));
    assert_eq!(room.practice(), None);
}
