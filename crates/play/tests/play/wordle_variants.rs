//! Wordle's variants: dealing, dodging, tables and results.

use parlour_games::wordle::{Row, Variant};
use parlour_games::{GameKind, Outcome, Word};
use parlour_play::Action;
use parlour_play::wordle::{Options, Source, Squares, Start, WordleAdapter, result_grid};

use crate::lists::list;
use crate::wordle::{Room, start};

fn starting(room: &mut Room, variant: Variant, source: Source) -> Action<WordleAdapter> {
    let options = Options { variant, ..Options::default() };
    Action::Start(Start { options, ..start(&room.player("North"), source) })
}

fn playing(variant: Variant, source: Source) -> Room {
    let mut room = Room::new(GameKind::Wordle);
    let action = starting(&mut room, variant, source);
    room.agree(action);
    room
}

#[test]
fn each_variant_is_ranked_in_a_table_of_its_own_and_outlives_a_crash() {
    for (variant, table) in
        Variant::ALL.into_iter().zip(["", "ultra", "two-boards", "four-boards", "evasive"])
    {
        let mut room = playing(variant, Source::Random);
        while !room.session().is_over() {
            let before = room.position().clone();
            room = room.crash();
            room.agree(Action::Resume(None));
            assert_eq!(*room.position(), before);
            let open = before.boards().iter().find(|board| !board.is_solved()).unwrap();
            room.guess(&open.answer().to_string());
        }
        assert_eq!(room.host.score_tables(GameKind::Wordle), [table]);
    }
}

#[test]
fn the_evasive_word_keeps_as_many_words_as_it_can_and_contradicts_no_mark() {
    let all: Vec<Word> =
        parlour_words::wordle::answers(5).iter().map(|it| it.parse().unwrap()).collect();
    let mut dice = fastrand::Rng::with_seed(4);
    for _ in 0..3 {
        let (mut room, mut left) = (playing(Variant::Evasive, Source::Random), all.clone());
        while !room.session().is_over() {
            let guess = dice.choice(&left).unwrap().clone();
            let mut marks: Vec<_> =
                left.iter().map(|word| Row::marked(guess.clone(), word).marks).collect();
            marks.sort();
            let largest = marks.chunk_by(|a, b| a == b).map(<[_]>::len).max();
            let was_cornered = left.len() == 1;
            room.guess(&guess.to_string());
            left.retain(|word| room.position().rows().last().unwrap().fits(word));
            assert_eq!(Some(left.len()), largest);
            assert!(left.contains(room.position().answer()));
            assert_eq!(
                matches!(room.session().round().outcome(), Some(Outcome::Won(_))),
                was_cornered
            );
        }
    }
}

#[test]
fn a_win_against_the_evasive_word_cannot_be_typed_again_for_the_table() {
    let mut room = playing(Variant::Evasive, Source::Random);
    let mut line = Vec::new();
    while !room.session().is_over() {
        (0..2).for_each(|_| _ = room.agree(Action::Hint));
        line.push(room.session().hint().unwrap().advice().unwrap().guess.to_string());
        room.guess(line.last().unwrap());
    }
    let again = |room: &mut Room| {
        let action = starting(room, Variant::Evasive, Source::Random);
        room.agree(action);
    };
    // That was practice, so the line is still good for one ranked win.
    again(&mut room);
    line.iter().for_each(|guess| room.guess(guess));
    assert!(matches!(room.session().round().outcome(), Some(Outcome::Won(_))));

    again(&mut room);
    assert!(room.refusal(line[0].clone()).starts_with("You have already won by starting with"));
    let mut room = room.crash();
    room.agree(Action::Resume(None));
    assert!(room.refusal(line[0].clone()).ends_with("Try another first word."));
    room.guess(&line[1]);
    room.guess(&line[0]);
    assert_eq!(room.position().guesses().len(), 2);
}

#[test]
fn a_list_gives_boards_of_one_length_as_practice_and_tells_them_as_it_writes_them() {
    let words = list("Deutsch", "groß\nschön\nHaus\nStraße");
    let mut room = playing(Variant::TwoBoards, Source::Own(words.clone()));
    let mut answers = room.session().answers();
    answers.sort();
    assert_eq!(answers, ["GROß", "SCHÖN"]);
    assert!(room.practice().is_some() && room.session().step().is_none());
    let four = starting(&mut room, Variant::FourBoards, Source::Own(words));
    assert_eq!(
        room.act(four).unwrap_err().to_string(),
        "Deutsch does not have 4 different words of one length."
    );
}

#[test]
fn boards_are_shared_side_by_side() {
    let mut room = playing(Variant::TwoBoards, Source::Words(vec!["abbey".into(), "crane".into()]));
    ["abbey", "crane"].into_iter().for_each(|word| room.guess(word));
    assert_eq!(
        result_grid(room.session().round(), Squares::Usual).unwrap(),
        "Parlour Wordle · Two boards 2/7 (practice)\n\n🟩🟩🟩🟩🟩 🟨⬜⬜🟨⬜\n⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩"
    );
}
