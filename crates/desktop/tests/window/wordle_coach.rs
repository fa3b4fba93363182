//! Wordle's hint, review and statistics.

use egui::{Key, Modifiers};
use parlour_games::GameKind;
use parlour_play::Host;
use parlour_play::wordle::{Source, WordleAdapter};
use parlour_ui::Opening;

use crate::harness::Parlour;
use crate::rounds::Dealt;
use crate::wordle::deal_from;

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

fn guess(parlour: &mut Parlour, word: &str) {
    parlour.write(word);
    parlour.press(Key::Enter);
}

#[test]
fn a_hint_asks_first_and_comes_in_steps() {
    let (mut parlour, answer) = ranked(|_| {});
    guess(&mut parlour, "slate");
    parlour.click("Hint");
    parlour.sees("If you take a hint, this round is just for practice");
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
fn the_review_tells_of_each_guess_and_claims_no_best_opening() {
    let (mut parlour, answer) = ranked(|_| {});
    guess(&mut parlour, "audio");
    guess(&mut parlour, &answer);
    parlour.click("Review");
    parlour.awaits("Not all checked");
    let line = |start: &str| parlour.labels().into_iter().find(|l| l.starts_with(start)).unwrap();
    let (first, second) = (line("Guess 1: AUDIO left "), line("Guess 2: "));
    assert!(first.contains("looks better. Cost about") && !first.contains("best"), "{first}");
    assert!(
        second.contains(&format!("{answer} was right")) && second.contains("was best"),
        "{second}"
    );
    parlour.press(Key::Escape);
    assert!(!parlour.shows("Guess 1: ") && !parlour.shows("Practice"));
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
    parlour.click("few (file ed24)");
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
