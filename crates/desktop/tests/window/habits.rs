//! What is the same in every game: the Game menu and its keys, options, and history.

use egui::accesskit::Role;
use egui::{Key, Modifiers, OutputCommand};
use egui_kittest::kittest::{NodeT, Queryable};
use parlour_games::GameKind::{self, ConnectFour, Hangman, Scrabble, TimedHangman, Wordle};
use parlour_games::connect_four::Column;
use parlour_games::scrabble::HouseRules;
use parlour_play::Host;
use parlour_play::connect_four::{self, ConnectFourAdapter, Lineup};
use parlour_play::hangman::{self, HangmanAdapter};
use parlour_play::scrabble::{self, ScrabbleAdapter};
use parlour_play::wordle::{self, WordleAdapter};
use parlour_ui::Opening;

use crate::harness::Parlour;
use crate::rounds::Dealt;

/// North, who becomes the current player, wins a round of `game`, or only begins one.
pub(crate) fn play(host: &mut Host, game: GameKind, to_the_end: bool) {
    let players = host.players_named(&["North", "South"]).unwrap();
    host.choose_player(&players[0]);
    match game {
        TimedHangman | Hangman => {
            let start = hangman::Start::remembered(host, game);
            let mut round = Dealt::<HangmanAdapter>::new(host, game, start);
            let position = round.session().position();
            let letters = position.alphabet().letters(position.secret().as_str());
            for &letter in letters.iter().take(if to_the_end { usize::MAX } else { 1 }) {
                if round.session().position().known(letter).is_none() {
                    round.play(host, hangman::Input::Letter(letter));
                }
            }
        }
        Wordle => {
            let start = wordle::Start::remembered(host);
            let mut round = Dealt::<WordleAdapter>::new(host, game, start);
            let answer = round.session().position().answer().to_string();
            round.play(host, if to_the_end { answer } else { "xylyl".into() });
        }
        ConnectFour => {
            let start = connect_four::Start::new(Lineup::Pair(players.try_into().unwrap()));
            let mut round = Dealt::<ConnectFourAdapter>::new(host, game, start.in_order());
            for digit in if to_the_end { "1212121" } else { "12" }.chars() {
                round.play(host, Column::from_digit(digit).unwrap());
            }
        }
        Scrabble => {
            let start = scrabble::Start::new(players, HouseRules::default());
            let mut round = Dealt::<ScrabbleAdapter>::new(host, game, start);
            round.play(host, scrabble::Input::Typed("30".into()));
            if to_the_end {
                round.play(host, scrabble::Input::Finish(None));
            }
        }
    }
}

pub(crate) fn begun(game: GameKind) -> Parlour {
    Parlour::prepared(Opening::Game(game), |host| play(host, game, false))
}

pub(crate) fn won(game: GameKind) -> Parlour {
    Parlour::prepared(Opening::Game(game), |host| play(host, game, true))
}

fn ctrl(parlour: &mut Parlour, key: Key) {
    parlour.chord(Modifiers::COMMAND, key);
}

/// Opens the history by its key, and chooses its first round.
fn first_past_round(parlour: &mut Parlour) {
    ctrl(parlour, Key::B);
    parlour.press(Key::Enter);
    parlour.sees("Past round");
}

#[test]
fn every_game_has_the_same_menu_in_the_same_place() {
    const MENU: &str = "New Game, Hint, Undo, Redo, Save Game, Load Game, Options, Score Table, \
                        History, Say How It Stands, Rules, Parlour Settings";
    let place = begun(Wordle).node("Game").rect();
    for game in GameKind::ALL {
        let mut parlour = begun(game);
        assert_eq!(parlour.node("Game").rect(), place, "{game}");
        parlour.click("Game");
        let items = parlour.harness.query_all_by_role(Role::MenuItem);
        let items: Vec<_> = items.filter_map(|item| item.accesskit_node().label()).collect();
        let lacks = match game {
            ConnectFour | Scrabble => "",
            _ => "Undo, Redo, ",
        };
        assert_eq!(items.join(", "), MENU.replace(lacks, ""), "{game}");
    }
}

#[test]
fn every_game_has_the_same_keys() {
    for game in GameKind::ALL {
        let scores = match game {
            ConnectFour => "High Scores",
            Scrabble => "Leader Board",
            _ => "Score Table",
        };
        let mut dialogs = vec![(Key::S, "Save Game"), (Key::O, "Load Game"), (Key::P, "Options")];
        dialogs.push((Key::B, "History"));
        dialogs.extend((game != Scrabble).then_some((Key::I, "practice")));
        dialogs.extend((game == ConnectFour).then_some((Key::Z, "practice")));
        let mut parlour = begun(game);
        let is_open = |parlour: &Parlour, title: &str| {
            let mut open = parlour.harness.query_all_by_role(Role::Dialog);
            open.any(|it| it.accesskit_node().label().is_some_and(|label| label.contains(title)))
        };
        for (key, title) in dialogs {
            ctrl(&mut parlour, key);
            assert!(is_open(&parlour, title), "{game}, {key:?}: {:#?}", parlour.labels());
            parlour.press(Key::Escape);
            assert!(!is_open(&parlour, title), "{game}, {key:?}");
        }
        let before = parlour.labels();
        ctrl(&mut parlour, Key::L);
        assert_ne!(parlour.labels(), before, "{game} says how it stands");
        let count = |parlour: &Parlour| parlour.labels().iter().filter(|it| *it == scores).count();
        let before = count(&parlour);
        ctrl(&mut parlour, Key::T);
        assert!(count(&parlour) > before, "{game}: {:#?}", parlour.labels());
    }
}

#[test]
fn new_options_ask_once_about_a_round_that_has_begun() {
    const QUESTION: &str = "Start again with your new options?";
    for (game, option) in [
        (TimedHangman, "Play without the clock"),
        (Hangman, "Chances: Ten"),
        (Wordle, "Hard mode"),
        (Scrabble, "Keep the score: With board"),
    ] {
        for (answer, is_kept) in [("Finish this one first", true), ("Start again", false)] {
            let mut parlour = begun(game);
            ctrl(&mut parlour, Key::P);
            parlour.click(option);
            assert!(!parlour.shows(QUESTION), "{game}");
            parlour.click("Close");
            parlour.sees(QUESTION);
            parlour.click(answer);
            let rounds = parlour.shell().host().unfinished(game);
            assert_eq!((rounds.len(), !rounds[0].log.is_empty()), (1, is_kept), "{game}");
        }
    }
}

#[test]
fn a_new_level_applies_at_once_and_belongs_to_whoever_is_named() {
    let mut parlour = won(ConnectFour);
    parlour.click("Quick Game");
    ctrl(&mut parlour, Key::P);
    parlour.click("Level: Easy");
    parlour.click("Close");
    assert_eq!(parlour.shell().host().unfinished(ConnectFour)[0].header.table, "easy");

    parlour.press(Key::Escape);
    parlour.click("Single Player");
    parlour.chord(Modifiers::COMMAND, Key::A);
    parlour.write("South");
    parlour.click("Level: Hard");
    parlour.click("Start");
    for step in ["Player: South", "North"] {
        parlour.click(step);
    }
    ctrl(&mut parlour, Key::N);
    let latest = &parlour.shell().host().unfinished(ConnectFour)[0].header;
    assert_eq!((latest.seats[0].name().as_str(), latest.table.as_str()), ("North", "easy"));
}

#[test]
fn two_players_keep_their_own_options_and_switch_by_one_tap() {
    let mut parlour = won(Hangman);
    for step in ["Options", "Chances: Ten", "Close", "Home", "Play as South", "Play Hangman"] {
        parlour.click(step);
    }
    assert!(!parlour.shows("Chances left: 10"));
    for step in ["Options", "Chances: Six", "Close", "Home", "Play as North", "Play Hangman"] {
        parlour.click(step);
    }
    ctrl(&mut parlour, Key::N);
    parlour.sees("Player: North");
    parlour.sees("Chances left: 10");
}

#[test]
fn a_past_round_of_any_game_opens_and_is_played_again() {
    for (game, end) in [
        (TimedHangman, "You WON!"),
        (Hangman, "You WON!"),
        (Wordle, "Solved in 1"),
        (ConnectFour, "North wins"),
        (Scrabble, "North wins"),
    ] {
        let mut parlour = won(game);
        assert!(!parlour.shows(end), "{game}");
        first_past_round(&mut parlour);
        parlour.press(Key::Enter);
        parlour.sees(end);
        assert!(!parlour.shows("Guess 2 of 6") && !parlour.shows(" to move"), "{game}");

        first_past_round(&mut parlour);
        parlour.click("Play Again, for Practice");
        assert!(!parlour.shows("Past round"), "{game}");
        let mut rounds = parlour.shell().host().unfinished(game);
        // Today's word waits beside it.
        rounds.retain(|round| round.header.occasion.is_none());
        assert!(rounds.len() == 1 && rounds[0].header.practice.is_some(), "{game}");
    }
}

#[test]
fn a_round_that_was_given_up_opens_as_over() {
    for game in GameKind::ALL {
        let mut parlour = Parlour::prepared(Opening::Game(game), |host| {
            play(host, game, false);
            play(host, game, false);
        });
        ctrl(&mut parlour, Key::B);
        let row = parlour.labels().into_iter().find(|it| it.contains("Given up")).unwrap();
        parlour.click(&row);
        parlour.click("Open");
        assert!(!parlour.shows("In progress") && !parlour.shows("Past round"), "{game}");
    }
}

#[test]
fn a_past_round_is_reviewed_copied_and_saved() {
    let mut parlour = won(ConnectFour);
    first_past_round(&mut parlour);
    parlour.node("Copy Result").click();
    parlour.harness.step();
    let text = "Parlour Connect Four\nNorth against South\nNorth won\nMoves: 1212121";
    let copied = &parlour.harness.output().platform_output.commands;
    assert!(copied.contains(&OutputCommand::CopyText(text.into())), "{copied:?}");

    parlour.click("Save Game");
    let path = parlour.path("won.sav");
    parlour.submit(path.to_str().unwrap());
    assert!(path.exists());
    parlour.click("Review");
    parlour.sees("Review");
    assert!(!parlour.shows("Past round") && !parlour.shows("Quick Game"));
}

#[test]
fn a_players_page_covers_every_game_and_leads_to_its_history() {
    let mut parlour = Parlour::prepared(Opening::Home, |host| {
        for game in [Hangman, Wordle, Wordle, ConnectFour, Scrabble] {
            play(host, game, true);
        }
    });
    parlour.click("North’s page");
    parlour.sees("North has won 5 of 5 rounds.");
    parlour.sees("Timed Hangman. Not played yet.");
    parlour.sees("Scrabble. Won 1 of 1.");
    parlour.click("Wordle. Won 2 of 2 · Longest streak 2.");
    assert_eq!(parlour.labels().iter().filter(|it| it.contains("Won in 1 guess")).count(), 2);
    for step in ["Close", "Player: North", "South", "Player: South", "My Page"] {
        parlour.click(step);
    }
    parlour.sees("South has won 0 of 2 rounds.");
}

#[test]
fn the_history_and_the_players_page_fit_a_phone() {
    let mut parlour = Parlour::prepared(Opening::Home, |host| {
        GameKind::ALL.into_iter().for_each(|game| play(host, game, true));
    });
    parlour.fits("home-players");
    parlour.click("North’s page");
    parlour.fits("my-page");
    let row = parlour.labels().into_iter().find(|it| it.starts_with("Connect Four. Won")).unwrap();
    parlour.click(&row);
    parlour.fits("history");
    parlour.click("North against South. North won. 15 Mar 2024");
    parlour.fits("past-round");
}
