//! What is common to all games: quitting, help, players, settings and files.

use std::time::Duration;

use egui::{Event, Key, Modifiers};
use egui_kittest::kittest::NodeT;
use parlour_games::GameKind;
use parlour_play::Host;
use parlour_sound::Effect;
use parlour_ui::theme::Theme;
use parlour_ui::{Opening, Sound};

use crate::harness::Parlour;

fn two_players(host: &mut Host) {
    let players = host.players_named(&["North", "South"]).unwrap();
    host.choose_player(&players[0]);
}

fn names(parlour: &mut Parlour) -> Vec<String> {
    parlour.shell().host().players().iter().map(|player| player.name.to_string()).collect()
}

fn open_settings(parlour: &mut Parlour, page: &str) {
    parlour.click("Parlour Settings");
    parlour.click(page);
}

/// The events of pressing and releasing each key, with its text if it has one.
fn strokes(keys: &[Key]) -> Vec<Event> {
    let stroke = |&key: &Key| {
        let modifiers = Modifiers::NONE;
        let event =
            |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
        let text = (key.name().len() == 1).then(|| Event::Text(key.name().to_owned()));
        [Some(event(true)), text, Some(event(false))]
    };
    keys.iter().flat_map(stroke).flatten().collect()
}

#[test]
fn keys_that_outrun_the_frames_reach_the_dialog_or_screen_that_they_open() {
    let mut parlour = Parlour::home();
    parlour.node("Player: Guest").focus();
    parlour.settle();
    parlour.burst(strokes(&[Key::Enter, Key::Enter]));
    parlour.sees("A name cannot be empty.");
    parlour.press(Key::Escape);
    parlour.burst(strokes(&[Key::Enter, Key::N, Key::E, Key::Enter, Key::Num3, Key::F, Key::U]));
    parlour.sees("Player: NE");
    parlour.sees("Row 1: F U");
    parlour.burst(strokes(&[
        Key::F1,
        Key::X,
        Key::Escape,
        Key::Z,
        Key::Z,
        Key::Y,
        Key::Enter,
        Key::A,
    ]));
    parlour.sees("Row 1, tile 5, Y");
    parlour.sees("Row 2: A");
}

#[test]
fn a_widget_that_comes_back_is_a_new_one_to_screen_readers() {
    let mut parlour = Parlour::home();
    let id = |parlour: &Parlour, name| parlour.node(name).accesskit_node().id();
    parlour.press(Key::F1);
    let (close, card) = (id(&parlour, "Close"), id(&parlour, "Play Wordle"));
    parlour.press(Key::Escape);
    parlour.press(Key::F1);
    assert_ne!(id(&parlour, "Close"), close);
    assert_eq!(id(&parlour, "Play Wordle"), card);
}

#[test]
fn the_focus_goes_straight_from_one_control_to_the_next() {
    let mut parlour = Parlour::at(GameKind::Hangman);
    parlour.node("Hint").focus();
    parlour.settle();
    let mut stops = Vec::new();
    for key in [Key::Tab, Key::F10, Key::Escape, Key::F1, Key::Tab, Key::Escape] {
        parlour.harness.input_mut().events.extend(strokes(&[key]));
        for _ in 0..5 {
            parlour.harness.step();
            stops.push(parlour.focused().unwrap_or_default());
        }
    }
    stops.dedup();
    assert_eq!(stops, ["Hint", "Home", "New Game", "Home", "Close", "About", "Home"]);
}

#[test]
fn the_same_refusal_is_said_once_for_each_attempt() {
    let mut parlour = Parlour::home();
    parlour.click("Player: Guest");
    let mut said = Vec::new();
    for key in [Key::Enter, Key::End, Key::Enter, Key::Enter] {
        parlour.harness.input_mut().events.extend(strokes(&[key]));
        for _ in 0..4 {
            parlour.harness.step();
            let refusal = "A name cannot be empty.";
            said.extend(
                parlour.shows(refusal).then(|| parlour.node(refusal).accesskit_node().id()),
            );
        }
    }
    said.dedup();
    assert_eq!(said.len(), 3);
}

#[test]
fn ctrl_q_quits_from_under_a_dialog() {
    let mut parlour = Parlour::at(GameKind::Wordle);
    parlour.press(Key::F1);
    parlour.sees("Ctrl+Q");
    parlour.chord(Modifiers::COMMAND, Key::Q);
    assert!(parlour.shell().has_quit());
}

#[test]
fn a_still_screen_asks_for_no_frame() {
    let mut parlour = Parlour::home();
    parlour.click("Player: Guest");
    parlour.wait(Duration::from_secs(10));
    assert!(parlour.settle());
    assert!(!parlour.harness.ctx.has_requested_repaint());
}

#[test]
fn an_open_menu_comes_to_rest_at_any_zoom() {
    let mut parlour = Parlour::at(GameKind::Hangman);
    parlour.press(Key::F10);
    for eighths in 8..=14 {
        let zoom = eighths as f32 / 8.0;
        parlour.harness.set_pixels_per_point(zoom);
        assert!(parlour.settle(), "at {zoom}: {:?}", parlour.harness.ctx.repaint_causes());
    }
}

#[test]
fn a_dialog_takes_the_focus_and_gives_it_back() {
    let mut parlour = Parlour::home();
    parlour.node("Rules and keys").focus();
    parlour.settle();
    parlour.press(Key::Enter);
    assert_eq!(parlour.focused().as_deref(), Some("Close"));
    parlour.press(Key::Tab);
    parlour.press(Key::Enter);
    parlour.sees(concat!("Version ", env!("CARGO_PKG_VERSION")));
    parlour.press(Key::Escape);
    assert!(!parlour.shows("Version"));
    assert_eq!(parlour.focused().as_deref(), Some("Rules and keys"));
}

#[test]
fn a_typed_name_means_the_player_who_has_it() {
    let mut parlour = Parlour::prepared(Opening::Home, two_players);
    parlour.click("Player: North");
    parlour.press(Key::Enter);
    parlour.sees("A name cannot be empty.");
    parlour.submit("  sOUTH ");
    parlour.sees("Player: South");
    assert_eq!(names(&mut parlour), ["North", "South"]);

    let mut parlour = parlour.restart(Opening::Home);
    parlour.click("Player: South");
    parlour.click("North");
    parlour.sees("Player: North");
}

#[test]
fn effects_switch_off_apart_from_music_and_stay_off() {
    let mut parlour = Parlour::home();
    open_settings(&mut parlour, "Sound");
    parlour.click("Sound effects");
    parlour.node("Volume").focus();
    parlour.settle();
    parlour.press(Key::ArrowLeft);

    let mut parlour = parlour.restart(Opening::Home);
    let sound: Sound = parlour.shell().host().setting();
    assert_eq!(sound, Sound { effects: false, music: true, volume: 0.75 });
    parlour.shell().speaker().play(Effect::Hit);
    assert_eq!(parlour.shell().speaker().take_played(), []);
}

#[test]
fn the_look_changes_at_once_and_is_remembered() {
    let mut parlour = Parlour::home();
    open_settings(&mut parlour, "Look");
    parlour.click("Appearance: Dark");
    parlour.click("High contrast with shapes");
    parlour.click("Less motion");
    let theme = Theme::of(&parlour.harness.ctx);
    assert!(theme.dark && theme.high_contrast && theme.less_motion);
    assert_eq!(Theme::of(&parlour.restart(Opening::Home).harness.ctx), theme);
}

#[test]
fn players_are_renamed_and_removed_after_a_question() {
    let mut parlour = Parlour::prepared(Opening::Home, two_players);
    open_settings(&mut parlour, "Players");
    parlour.click("Rename North");
    parlour.submit("south");
    parlour.sees("There is already a player called South.");
    parlour.submit("East");
    parlour.sees("Player: East");

    for stray in [Key::Escape, Key::Enter] {
        parlour.click("Remove South");
        parlour.press(stray);
        assert_eq!(names(&mut parlour), ["East", "South"]);
    }
    parlour.click("Remove South");
    parlour.click("Remove");
    assert_eq!(names(&mut parlour), ["East"]);
}

#[test]
fn a_backup_gets_its_ending_and_asks_before_it_overwrites() {
    let mut parlour = Parlour::prepared(Opening::Home, two_players);
    let (typed, file) = (parlour.path("family"), parlour.path("family.db"));
    std::fs::write(&file, "precious").unwrap();
    open_settings(&mut parlour, "Backup");
    parlour.click("Back up…");
    parlour.submit(typed.to_str().unwrap());
    parlour.sees("family.db already exists");
    assert_eq!(std::fs::read(&file).unwrap(), b"precious");
    parlour.click("Overwrite");

    let mut other = Parlour::home();
    let bytes = std::fs::read(&file).unwrap();
    assert_eq!(other.shell().host().storage_mut().restore("family.db", &bytes).unwrap().players, 2);
}

#[test]
fn the_latest_backup_is_offered_for_a_damaged_database() {
    let damage =
        |data: &std::path::Path| std::fs::write(data.join("parlour.db"), [7; 4096]).unwrap();
    let parlour = Parlour::prepared(Opening::Home, two_players);
    let mut parlour = parlour.restart_after(Opening::Home, damage);
    parlour.sees("The database was damaged.");
    parlour.click("Restore");
    assert_eq!(names(&mut parlour), ["North", "South"]);
}

#[test]
fn a_file_that_cannot_be_opened_is_named() {
    let mut parlour = Parlour::home();
    for name in ["torn.sav", "photo.png"] {
        std::fs::write(parlour.path(name), "{").unwrap();
        parlour.drop_file(&parlour.path(name));
        parlour.sees("The file cannot be opened");
        parlour.sees(name);
        parlour.press(Key::Enter);
        assert!(!parlour.shows(name));
    }
}

#[test]
fn arrows_walk_a_dialog_and_enter_confirms_from_a_choice() {
    let mut parlour = Parlour::at(GameKind::Wordle);
    parlour.pick("Game", "Options");
    parlour.press(Key::ArrowUp);
    assert_eq!(parlour.focused().as_deref(), Some("Hard mode"));
    for key in [Key::ArrowUp, Key::ArrowRight] {
        parlour.press(key);
    }
    assert_eq!(parlour.focused().as_deref(), Some("Letters: 6"));
    parlour.press(Key::Enter);
    assert!(parlour.shows("6 letters") && !parlour.shows("Letters: 6"));
}

#[test]
fn escape_closes_a_list_then_its_dialog_then_the_game() {
    let mut parlour = Parlour::at(GameKind::Wordle);
    parlour.pick("Game", "Score Table");
    parlour.click("Table");
    parlour.press(Key::ArrowDown);
    assert_eq!(parlour.focused().as_deref(), Some("6 letters"));
    for (gone, left) in [("6 letters", "No scores yet"), ("No scores yet", "Guess 1 of 6")] {
        parlour.press(Key::Escape);
        assert!(!parlour.shows(gone));
        parlour.sees(left);
    }
    parlour.press(Key::Escape);
    assert_eq!(parlour.focused().as_deref(), Some("Play Wordle"));
}

#[test]
fn play_goes_on_with_a_notice_while_nothing_can_be_saved() {
    let block = |data: &std::path::Path| {
        std::fs::remove_dir_all(data).unwrap();
        std::fs::write(data, "in the way").unwrap();
    };
    let mut parlour = Parlour::home().restart_after(Opening::Game(GameKind::Wordle), block);
    parlour.sees("Not being saved");
    parlour.write("fuzzy");
    parlour.click("Enter");
    parlour.sees("Guess 2 of 6");
}

#[test]
fn wordles_card_shows_the_streak_once_todays_word_is_done() {
    let mut parlour = Parlour::at(GameKind::Wordle);
    let word = crate::wordle::answer(&mut parlour);
    crate::wordle::guess(&mut parlour, &word);
    parlour.click("Home");
    assert!(parlour.paints("1 day") && !parlour.paints("Next in"));
    assert!(parlour.node("Play Wordle").accesskit_node().description().unwrap().ends_with("1 day"));
}

#[test]
fn the_rules_are_one_passage_for_a_screen_reader() {
    let mut parlour = Parlour::at(GameKind::Hangman);
    parlour.press(Key::F1);
    let rules = parlour.labels().into_iter().find(|it| it.starts_with("A word is hidden")).unwrap();
    assert!(rules.ends_with("Practice does not go on the score table."));
}
