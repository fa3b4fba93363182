//! Wordle's variants.

use egui::{Key, vec2};
use parlour_games::GameKind;
use parlour_games::wordle::Variant;
use parlour_play::wordle::{Options, Source, Start, WordleAdapter};
use parlour_ui::Opening;

use crate::harness::Parlour;
use crate::rounds::Dealt;
use crate::wordle::{copied_by, guess, key_says};

fn hiding(variant: Variant, words: &str) -> Parlour {
    Parlour::prepared(Opening::Game(GameKind::Wordle), |host| {
        let source = Source::Words(words.split(' ').map(str::to_owned).collect());
        let options = Options { variant, ..Options::default() };
        let start = Start { options, source, ..Start::remembered(host) };
        Dealt::<WordleAdapter>::new(host, GameKind::Wordle, start);
    })
}

#[test]
fn a_variant_is_one_step_away_has_its_own_table_and_is_dealt_again() {
    let mut parlour = Parlour::at(GameKind::Wordle);
    parlour.click("Variants");
    parlour.fits("wordle-variants");
    parlour.click("Evasive. The word dodges, but no mark ever lies.");
    parlour.sees("Evasive. The word dodges");
    (0..6).for_each(|_| guess(&mut parlour, "crane"));
    parlour.sees("Not this time. The word was");
    assert!(copied_by(&mut parlour, "Copy Result").starts_with("Parlour Wordle · Evasive X/6\n"));
    parlour.click("Play Again");
    parlour.sees("Evasive. The word dodges");
    parlour.pick("Game", "Score Table");
    parlour.sees("1. Guest: Wins 0, Average guesses –, Played 1");
    assert_eq!(parlour.shell().host().score_tables(GameKind::Wordle), ["evasive"]);
}

#[test]
fn ultra_hard_says_what_a_guess_ignores() {
    let mut parlour = hiding(Variant::Ultra, "float");
    guess(&mut parlour, "balsa");
    guess(&mut parlour, "later");
    parlour.sees("Ultra hard: letter 2 cannot be A.");
    parlour.sees("Guess 2 of 6");
}

#[test]
fn two_boards_are_marked_and_told_apart() {
    let mut parlour = hiding(Variant::TwoBoards, "abbey moist");
    guess(&mut parlour, "babes");
    parlour.sees("Board 2: S elsewhere in the word. Guess 2 of 7.");
    parlour.sees("Board 1, row 1, tile 3, B: B is in the right place.");
    let both = "board 1 in the right place, board 2 not in the word";
    assert_eq!(key_says(&parlour, "E").as_deref(), Some(both));
    parlour.fits("wordle-two");
    guess(&mut parlour, "abbey");
    parlour.sees("ABBEY. Board 1: solved. Board 2: none of its letters.");
    assert_eq!(key_says(&parlour, "E").as_deref(), Some("not in the word"));
    guess(&mut parlour, "moist");
    parlour.sees("Brilliant! You found both. ABBEY.");
    parlour.fits("wordle-two-won");
}

#[test]
fn four_boards_fit_from_the_first_guess_to_the_ninth() {
    for (words, miss) in
        [("abbey moist crane float", "least"), ("mountain triangle elephant integral", "absolute")]
    {
        let mut parlour = hiding(Variant::FourBoards, words);
        let (second, length) = (words.split(' ').nth(1).unwrap(), miss.len());
        guess(&mut parlour, miss);
        guess(&mut parlour, second);
        parlour.write(&miss[..2]);
        parlour.fits(&format!("wordle-four-{length}"));
        parlour.resize(vec2(1200.0, 800.0));
        parlour.keep_picture(&format!("wordle-four-{length}-large"));
        (0..2).for_each(|_| parlour.press(Key::Backspace));
        (0..6).for_each(|_| guess(&mut parlour, miss));
        parlour.sees("Guess 9 of 9");
        parlour.fits(&format!("wordle-four-{length}-last"));
        guess(&mut parlour, miss);
        parlour.sees("Not this time. You found 1 of 4.");
        parlour.fits(&format!("wordle-four-{length}-lost"));
    }
}

#[test]
fn four_long_boards_take_all_that_the_keys_leave_of_a_sideways_phone() {
    let mut parlour = hiding(Variant::FourBoards, "mountain triangle elephant integral");
    guess(&mut parlour, "absolute");
    parlour.resize(vec2(844.0, 390.0));
    parlour.keep_picture("wordle-four-8-long-phone");
    assert!(parlour.node("Board 4, row 2, tile 8: empty").rect().width() >= 24.0);
}
