//! The shell and the word games on a phone, either way up.

use std::time::Duration;

use egui::{Event, Key, Modifiers};
use parlour_games::GameKind;
use parlour_play::Host;
use parlour_play::hangman::{HangmanAdapter, Lineup, Mode, Options, Start, TimedOptions};
use parlour_play::wordle::Source;
use parlour_ui::Opening;

use crate::fit::{SIDEWAYS, UPRIGHT, WIDE};
use crate::hangman::own;
use crate::harness::Parlour;
use crate::rounds::Dealt;
use crate::wordle::deal_from;

/// As long as a name may be.
pub(crate) const NAME: &str = "Maximiliana Featherstone";
/// Sixty letters.
const SENTENCE: &str =
    "The early bird catches the worm, but the second mouse gets all that cheese.";
const TIP: &str = "A saying about why being first is not always the best thing to be";

pub(crate) fn with_long_name(opening: Opening, prepare: impl FnOnce(&mut Host)) -> Parlour {
    Parlour::prepared(opening, |host| {
        let player = host.player_named(NAME.parse().unwrap());
        host.choose_player(&player);
        prepare(host);
    })
}

pub(crate) fn hangman(game: GameKind, secret: &str) -> Parlour {
    let (mode, list) = match game {
        GameKind::Hangman => (Mode::Plain(Options::default()), secret.to_owned()),
        _ => (
            Mode::Timed(TimedOptions::default()),
            format!("tip,absent letters,hidden string,seconds\n{TIP},FJKQXZ,\"{secret}\",90\n"),
        ),
    };
    with_long_name(Opening::Game(game), |host| {
        let start = Start {
            player: host.current_player(),
            mode,
            source: own(&list),
            lineup: Lineup::Alone,
        };
        Dealt::<HangmanAdapter>::new(host, game, start);
    })
}

pub(crate) fn wordle(word: &str) -> Parlour {
    with_long_name(Opening::Game(GameKind::Wordle), |host| {
        deal_from(host, Source::Word(word.parse().unwrap()), false);
    })
}

/// A ranked round of Wordle, won at once.
fn won() -> Parlour {
    let mut answer = String::new();
    let mut parlour = with_long_name(Opening::Game(GameKind::Wordle), |host| {
        answer = deal_from(host, Source::Random, true).session().position().answer().to_string();
    });
    parlour.submit(&answer);
    parlour.wait(Duration::from_secs(5));
    parlour
}

#[test]
fn the_home_screen_and_its_dialogs_fit() {
    let mut parlour = won();
    parlour.click("Home");
    parlour.fits("home");
    parlour.shell().host().player_named("North".parse().unwrap());
    let mut parlour = parlour.restart(Opening::Home);
    parlour.fits("home-players");
    parlour.click(&format!("Player: {NAME}"));
    parlour.fits("who");
    parlour.press(Key::Escape);
    parlour.press(Key::F1);
    parlour.fits("help");
    parlour.click("About");
    parlour.fits("about");
}

#[test]
fn the_settings_and_the_file_chooser_fit() {
    let mut parlour = with_long_name(Opening::Home, |_| {});
    parlour.click("Parlour Settings");
    for page in ["Look", "Sound", "Players", "Backup"] {
        parlour.click(page);
        parlour.fits(&format!("settings-{page}"));
    }
    parlour.click("Back up…");
    let folder = parlour.path("data");
    parlour.submit(&folder.parent().unwrap().display().to_string());
    parlour.awaits("data, folder");
    parlour.fits("file-chooser");
}

#[test]
fn each_games_rules_fit() {
    for game in GameKind::ALL {
        let mut parlour = Parlour::at(game);
        parlour.press(Key::F1);
        parlour.fits(&format!("rules-{}", game.key()));
    }
}

#[test]
fn a_menu_and_a_question_with_three_answers_fit() {
    let mut parlour = hangman(GameKind::Hangman, "application");
    parlour.write("a");
    parlour.click("File");
    parlour.fits("menu");
    parlour.click("Exit");
    parlour.fits("exit");
}

#[test]
fn a_menu_shows_its_keys_except_on_a_phone() {
    let mut parlour = Parlour::at(GameKind::Wordle);
    parlour.click("Game");
    for (size, shows_keys) in [(WIDE, true), (UPRIGHT, false), (SIDEWAYS, false)] {
        parlour.resize(size);
        assert!(parlour.paints("New Game"));
        assert_eq!(parlour.paints("+N"), shows_keys, "{size:?}");
    }
}

#[test]
fn both_hangmans_fit_a_word_and_a_long_sentence() {
    assert_eq!(SENTENCE.chars().filter(|c| c.is_alphabetic()).count(), 60);
    for game in [GameKind::Hangman, GameKind::TimedHangman] {
        for (kind, secret) in [("word", "application"), ("sentence", SENTENCE)] {
            let name = format!("{}-{kind}", game.key());
            let mut parlour = hangman(game, secret);
            parlour.write("atv");
            parlour.fits(&name);
            parlour.click("Hint");
            parlour.press(Key::Enter);
            parlour.awaits("Practice");
            parlour.fits(&format!("{name}-hint"));
            parlour.write(secret);
            parlour.sees("You WON!");
            parlour.fits(&format!("{name}-won"));
        }
    }
}

#[test]
fn wordle_fits_from_the_first_guess_to_the_review() {
    for (word, guess) in [("crane", "slate"), ("elephant", "triangle")] {
        let mut parlour = wordle(word);
        parlour.submit(guess);
        parlour.fits(&format!("wordle-{word}"));
        parlour.click("Hint");
        parlour.awaits(" left.");
        parlour.click("Next Hint");
        parlour.awaits(" guess.");
        parlour.fits(&format!("wordle-{word}-hint"));
        parlour.submit(word);
        parlour.wait(Duration::from_secs(5));
        parlour.fits(&format!("wordle-{word}-won"));
        parlour.click("Review");
        parlour.awaits("Skill for this round");
        parlour.fits(&format!("wordle-{word}-review"));
    }
}

#[test]
fn wordles_dialogs_fit() {
    let mut parlour = won();
    for (menu, dialog) in [
        ("More", "Daily Word"),
        ("More", "Friend's Code"),
        ("Game", "Options"),
        ("Game", "Score Table"),
        ("More", "Statistics"),
    ] {
        parlour.pick(menu, dialog);
        parlour.fits(&format!("wordle-{}", dialog.replace([' ', '\''], "")));
        parlour.press(Key::Escape);
    }
}

#[test]
fn a_round_is_played_by_tapping_either_way_up() {
    for size in [UPRIGHT, SIDEWAYS] {
        let mut parlour = wordle("crane");
        parlour.resize(size);
        for key in ["C", "R", "A", "N", "E", "Enter"] {
            parlour.click(key);
        }
        parlour.awaits("Solved in 1");

        let mut parlour = hangman(GameKind::TimedHangman, "cat");
        parlour.resize(size);
        for key in ["C", "A", "T"] {
            parlour.click(key);
        }
        parlour.sees("You WON!");
    }
}

#[test]
fn a_tap_shows_what_hovering_would() {
    let mut parlour = wordle("float");
    parlour.resize(UPRIGHT);
    parlour.submit("balsa");
    assert!(!parlour.paints("A is in the word"));
    parlour.tap("Row 1, tile 2, A: A is in the word, but somewhere else.");
    assert!(parlour.paints("A is in the word"));
    parlour.click("Q");
    assert!(!parlour.paints("A is in the word"));
}

#[test]
fn connect_fours_keys_work_by_their_place_on_other_keyboards() {
    let mut parlour = Parlour::at(GameKind::ConnectFour);
    parlour.click("Multiplayer");
    parlour.submit("North");
    parlour.submit("South");
    let mut press = |place: Key, text: &str| {
        let (physical_key, modifiers) = (Some(place), Modifiers::NONE);
        let key =
            |pressed| Event::Key { key: place, physical_key, pressed, repeat: false, modifiers };
        parlour.burst([key(true), Event::Text(text.to_owned()), key(false)]);
        parlour.wait(Duration::from_secs(2));
        parlour.labels()
    };
    let discs = |labels: Vec<String>| {
        labels.iter().filter(|name| name.starts_with("Row ") && !name.ends_with("empty")).count()
    };
    assert_eq!(discs(press(Key::Num1, "&")), 1, "French");
    assert_eq!(discs(press(Key::Num4, "č")), 2, "Czech");
    assert!(press(Key::P, "з").iter().any(|name| name.contains("Paused")), "Russian");
    assert!(!press(Key::P, "π").iter().any(|name| name == "Paused"), "Greek");
}

#[test]
fn a_crowded_bar_still_leads_to_the_settings_and_the_rules() {
    let mut parlour = Parlour::at(GameKind::Hangman);
    parlour.resize(UPRIGHT);
    parlour.pick("Game", "Parlour Settings");
    parlour.sees("Appearance");
    parlour.press(Key::Escape);
    parlour.pick("Game", "Rules");
    parlour.sees("How to play Hangman");
}

#[test]
fn the_game_menu_shows_whole_where_it_can_and_else_follows_the_keys() {
    for size in [crate::fit::WIDE, UPRIGHT, SIDEWAYS] {
        let mut parlour = Parlour::at(GameKind::ConnectFour);
        parlour.resize(size);
        parlour.click("Game");
        assert_eq!(
            parlour.paints("Parlour Settings")
                && parlour.node("Parlour Settings").rect().bottom() <= size.y,
            size != SIDEWAYS
        );
        parlour.press(Key::ArrowUp);
        parlour.click("Parlour Settings");
        parlour.sees("Appearance");
    }
}

#[test]
fn keys_spread_across_a_phone() {
    for game in [GameKind::TimedHangman, GameKind::Hangman, GameKind::Wordle] {
        for size in [UPRIGHT, SIDEWAYS] {
            let mut parlour = Parlour::at(game);
            parlour.resize(size);
            // The last row of Wordle's has Enter and Backspace too.
            let last = if game == GameKind::Wordle { 35.0 } else { 44.0 };
            for (key, least) in [("Q", 35.0), ("A", 39.0), ("Z", last)] {
                let width = parlour.node(key).rect().width();
                assert!(width >= least - 0.5, "{game}, {size:?}: {key} is {width} wide");
            }
        }
    }
}
