//! Switching player from inside a game.

use egui::Key;
use egui::accesskit::Role;
use egui_kittest::kittest::Queryable;
use parlour_games::GameKind::{self, ConnectFour, Hangman, Scrabble, TimedHangman, Wordle};
use parlour_ui::Opening;

use crate::fit::{SIDEWAYS, UPRIGHT, WIDE};
use crate::habits::{begun, play};
use crate::harness::{Parlour, name};
use crate::shapes::{NAME, with_long_name};

fn playing(parlour: &mut Parlour) -> String {
    parlour.shell().host().current_player().name.to_string()
}

/// Thirty players, of whom the one with the long name played last but one.
fn class(game: GameKind) -> Parlour {
    with_long_name(Opening::Game(game), |host| {
        let names: Vec<_> = (1..30).map(|number| format!("Desk {number}")).collect();
        let desks = host.players_named(&names).unwrap();
        host.choose_player(&desks[0]);
    })
}

#[test]
fn one_tap_switches_in_every_game_and_shape_and_another_switches_back() {
    for game in GameKind::ALL {
        let mut parlour = class(game);
        parlour.fits(&format!("class-{}", game.key()));
        for shape in [WIDE, UPRIGHT, SIDEWAYS] {
            parlour.resize(shape);
            for name in [NAME, "Desk 1"] {
                parlour.tap(&format!("Play as {name}"));
                assert_eq!(playing(&mut parlour), name, "{game}, {shape:?}");
            }
        }
    }
}

#[test]
fn a_first_screen_stays_plain_however_many_play() {
    let limits =
        [(TimedHangman, 9), (Hangman, 11), (Wordle, 12), (ConnectFour, 11), (Scrabble, 10)];
    for (game, most) in limits {
        let mut parlour = class(game);
        parlour.resize(egui::vec2(1920.0, 1080.0));
        let controls = [Role::Button, Role::TextInput].into_iter();
        let controls = controls.flat_map(|role| parlour.harness.query_all_by_role(role));
        let is_key = |name: &String| name.len() == 1 || name == "Enter" || name == "Backspace";
        let names: Vec<_> = controls.filter_map(|it| name(&it)).filter(|it| !is_key(it)).collect();
        assert!(names.contains(&format!("Play as {NAME}")), "{game}: {names:?}");
        assert!(names.len() <= most, "{game}: {names:?}");
    }
}

#[test]
fn the_end_of_a_round_offers_the_whole_family() {
    let mut parlour = Parlour::prepared(Opening::Game(Wordle), |host| {
        host.players_named(&["East", "West"]).unwrap();
        play(host, Wordle, false);
    });
    parlour.resize(egui::vec2(1100.0, 800.0));
    let offered =
        |it: &Parlour| it.labels().iter().filter(|name| name.starts_with("Play as")).count();
    assert_eq!(offered(&parlour), 1);
    for _ in 0..5 {
        parlour.submit("xylyl");
    }
    assert_eq!(offered(&parlour), 3);
}

#[test]
fn each_player_comes_back_to_their_own_round() {
    for game in [TimedHangman, Hangman, Wordle] {
        let mut parlour = begun(game);
        let boxes = |parlour: &Parlour| {
            let is_box = |name: &String| name.starts_with("Box ") || name.starts_with("Row 1, ");
            parlour.labels().into_iter().filter(is_box).collect::<Vec<_>>()
        };
        let norths = boxes(&parlour);
        parlour.click("Play as South");
        assert_ne!(boxes(&parlour), norths, "{game}");
        parlour.click("Play as North");
        assert_eq!(boxes(&parlour), norths, "{game}");
    }
}

#[test]
fn nobody_is_offered_beside_a_board_whose_players_are_seated() {
    for game in [ConnectFour, Scrabble] {
        let mut parlour = begun(game);
        assert!(!parlour.shows("Play as"), "{game}");
        parlour.press(Key::Escape);
        parlour.sees("Play as South");
    }
}

#[test]
fn an_upright_phone_names_who_is_playing_and_who_is_next_in_full() {
    for game in GameKind::ALL {
        let mut parlour = Parlour::prepared(Opening::Game(game), |host| {
            let players = host.players_named(&["Rosa", "Martin"]).unwrap();
            players.iter().for_each(|player| host.choose_player(player));
        });
        parlour.resize(UPRIGHT);
        parlour.keep_picture(&format!("bar-{}", game.key()));
        assert!(parlour.paints("To Rosa") && parlour.paints("Martin"), "{game}");
    }
}

#[test]
fn a_wide_bar_with_room_to_spare_names_who_is_next_in_full() {
    let mut parlour = Parlour::prepared(Opening::Game(Wordle), |host| {
        let players = host.players_named(&["Reserve", "North"]).unwrap();
        players.iter().for_each(|player| host.choose_player(player));
    });
    parlour.resize(WIDE);
    assert!(parlour.paints("To Reserve"));
}

#[test]
fn a_crowded_bar_still_leads_to_every_player() {
    let mut parlour = class(Hangman);
    parlour.resize(UPRIGHT);
    parlour.click("Player: Desk 1");
    parlour.fits("who-class");
    parlour.click("Desk 12");
    assert_eq!(playing(&mut parlour), "Desk 12");
}

#[test]
fn the_home_screen_brings_the_players_own_name_into_view() {
    for desk in [20, 29] {
        let mut parlour = Parlour::prepared(Opening::Home, |host| {
            let names: Vec<_> = (10..30).map(|number| format!("Desk {number}")).collect();
            let desks = host.players_named(&names).unwrap();
            host.choose_player(&desks[desk - 10]);
        });
        // The width changes in two frames running, as when a window is dragged narrower.
        parlour.harness.set_size(SIDEWAYS);
        parlour.harness.run_steps(1);
        parlour.resize(UPRIGHT);
        let place = parlour.node(&format!("Desk {desk}’s page")).rect();
        assert!(place.left() >= 0.0 && place.right() <= UPRIGHT.x, "{place:?}");
    }
}

#[test]
fn a_game_with_no_ranked_result_is_not_called_unplayed() {
    let mut parlour = begun(Wordle);
    for step in ["Player: North", "My Page"] {
        parlour.click(step);
    }
    parlour.sees("Wordle. Played, but no score yet.");
}
