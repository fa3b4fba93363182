//! Wordle's hint, review and statistics.

use egui::{Key, Modifiers};
use parlour_games::GameKind;
use parlour_games::wordle::Variant;
use parlour_play::Host;
use parlour_play::wordle::{Options, Source, Start, WordleAdapter};
use parlour_ui::Opening;

use crate::harness::Parlour;
use crate::rounds::Dealt;
use crate::wordle::{deal_from, guess};

const WORDLE: Opening = Opening::Game(GameKind::Wordle);

/// Deals the current player a ranked round from a list of these words.
fn deal(host: &mut Host, words: &str) -> Dealt<WordleAdapter> {
    let list = crate::lists::list("Few", &words.replace(' ', "\n"));
    deal_from(host, Source::Own(list), false)
}

/// A ranked round of a built-in word, and that word.
fn ranked(before: impl FnOnce(&mut Host)) -> (Parlour, String) {
    let mut answer = String::new();
    let parlour = Parlour::prepared(WORDLE, |host| {
        before(host);
        let table = deal_from(host, Source::Daily(host.today()), false);
        answer = table.session().position().answer().to_string();
    });
    (parlour, answer)
}

#[test]
fn a_hint_asks_first_and_comes_in_steps() {
    let (mut parlour, answer) = ranked(|_| {});
    guess(&mut parlour, "slate");
    parlour.click("Hint");
    parlour.sees("If you take a hint, this round is just for practice");
    parlour.sees("A hint ends your daily streak.");
    parlour.click("Cancel");
    assert!(!parlour.shows("Practice") && !parlour.shows("Hint:"));

    parlour.click("Hint");
    parlour.click("Go ahead");
    parlour.awaits(" left.");
    parlour.sees("Practice");
    assert!(!parlour.shows("best guess"));
    parlour.click("Next Hint");
    parlour.awaits(" is the best guess.");

    let mut parlour = parlour.restart(WORDLE);
    parlour.awaits(" is the best guess.");
    guess(&mut parlour, &answer);
    assert!(!parlour.shows("Hint:"));
}

#[test]
fn typing_goes_on_after_a_hint_taken_by_keyboard() {
    let (mut parlour, _) = ranked(|_| {});
    parlour.node("Hint").focus();
    parlour.settle();
    parlour.press(Key::Enter);
    parlour.press(Key::Enter);
    parlour.awaits(" words left.");
    guess(&mut parlour, "slate");
    parlour.sees("Guess 2 of 6");
    parlour.chord(Modifiers::COMMAND, Key::I);
    parlour.awaits(" left.");
}

#[test]
fn the_review_explains_each_guess_by_touch_and_by_keys() {
    let mut parlour = Parlour::prepared(WORDLE, |host| {
        for misses in [1, 2, 0, 1] {
            let mut table = deal(host, "ZORBO");
            for word in std::iter::repeat_n("CRANE", misses).chain(["ZORBO"]) {
                table.play(host, word.to_string());
            }
        }
        deal_from(host, Source::Word("CYNIC".parse().unwrap()), false);
    });
    for word in ["slant", "crane", "cynic"] {
        guess(&mut parlour, word);
    }
    parlour.wait(std::time::Duration::from_secs(5));
    parlour.click("Review");
    parlour.awaits(" checked");
    let line = |parlour: &Parlour, start: &str| {
        parlour.labels().into_iter().find(|label| label.starts_with(start)).unwrap()
    };
    let (first, second) = (line(&parlour, "Guess 1: SLANT left "), line(&parlour, "Guess 2: "));
    assert!(first.contains("It saves a guess every ") && first.contains("Skill 9"), "{first}");
    assert!(second.contains("A was already grey. N was already yellow in place 4."), "{second}");
    parlour.fits("wordle-review");

    parlour.tap(&first);
    ["Your SLANT", "The coach's ", "(the answer's group)", "CYNIC"]
        .into_iter()
        .for_each(|text| parlour.sees(text));
    parlour.fits("wordle-review-first");
    assert!(!parlour.shows("right right right right absent"));
    parlour.click("Show every group");
    parlour.sees("right right right right absent, 1 word: SLANG");
    parlour.click("Next guess");
    parlour.sees("Guess 2: CRANE");
    parlour.fits("wordle-review-second");
    parlour.press(Key::Escape);
    parlour.node(&second).focus();
    parlour.settle();
    parlour.press(Key::Enter);
    parlour.sees("Your CRANE");
    parlour.press(Key::Escape);

    parlour.click("Coach's game");
    ["You: 3 guesses", "The coach, guess 1: "].into_iter().for_each(|text| parlour.sees(text));
    parlour.fits("wordle-review-games");
    parlour.click("Over time");
    parlour.awaits("Over your last 5 rounds");
    parlour.sees("Round 5 of 5 (this one). Skill ");
    parlour.fits("wordle-review-over-time");
    parlour.press(Key::Escape);
    assert!(!parlour.shows("Over time"));
}

#[test]
fn four_boards_have_a_hint_and_a_review_of_each_board() {
    let words = ["LAMP", "TREE", "FISH", "BOOK"];
    let mut parlour = Parlour::prepared(WORDLE, |host| {
        let options = Options { variant: Variant::FourBoards, ..Options::default() };
        let source = Source::Words(words.map(String::from).into());
        let start = Start { player: host.current_player(), options, source, allowed: None };
        Dealt::<WordleAdapter>::new(host, GameKind::Wordle, start);
    });
    parlour.click("Hint");
    parlour.awaits("Each open board has ");
    parlour.fits("wordle-boards-hint");
    parlour.click("Next Hint");
    parlour.awaits(" is a good guess.");
    parlour.fits("wordle-boards-next-hint");
    guess(&mut parlour, "SALT");
    parlour.click("Hint");
    parlour.awaits("Boards 1, 2, 3 and 4 have ");
    parlour.fits("wordle-boards-counts");
    ["TREE", "LAMP", "FISH", "BOOK"].into_iter().for_each(|word| guess(&mut parlour, word));
    parlour.wait(std::time::Duration::from_secs(5));
    parlour.click("Review");
    parlour.awaits("Not all checked");
    parlour.fits("wordle-boards-review");
    let second =
        parlour.labels().into_iter().find(|label| label.starts_with("Guess 2: TREE left "));
    parlour.click(&second.unwrap());
    parlour.click("Show: Board 3");
    parlour.sees("FISH");
    parlour.fits("wordle-boards-review-second");
    parlour.press(Key::Escape);
    parlour.click("Coach's game");
    parlour.click("Show: Board 2");
    parlour.sees("You, guess 2: TREE, right right right right");
    parlour.fits("wordle-boards-review-games");
}

#[test]
fn statistics_count_each_players_ranked_rounds() {
    let (mut parlour, answer) = ranked(|host| {
        host.player_named("South".parse().unwrap());
        for misses in [2, 2, 6, 0] {
            let mut table = deal(host, "ZORBO");
            for word in std::iter::repeat_n("CRANE", misses).chain(["ZORBO"]).take(6) {
                table.play(host, word.to_string());
            }
        }
    });
    guess(&mut parlour, &answer);
    parlour.click("Statistics");
    ["Played: 1", "Won (100%): 1", "In 1: 1"].into_iter().for_each(|text| parlour.sees(text));

    parlour.click("Words");
    parlour.click("few (file)");
    for text in [
        "Played: 4",
        "Won (75%): 3",
        "Streak: 1",
        "Longest streak: 2",
        "Average guesses: 2.33",
        "In 3: 2",
    ] {
        parlour.sees(text);
    }
    parlour.click("Player");
    parlour.click("South");
    parlour.sees("No rounds yet");
}
