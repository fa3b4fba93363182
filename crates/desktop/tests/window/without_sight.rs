//! What a screen reader is given: announcements on Linux, the focus, and reading the boards.

use egui::accesskit::{Live, Role, Toggled};
use egui::{Event, Key, Modifiers};
use egui_kittest::kittest::NodeT;
use parlour_games::GameKind;
use parlour_play::hangman::{HangmanAdapter, Lineup, Mode, Start, TimedOptions};
use parlour_ui::Opening;
use parlour_ui::kit::access::AnnouncementRelay;

use crate::habits::begun;
use crate::hangman::own;
use crate::harness::Parlour;
use crate::rounds::Dealt;

/// More frames than an announcement ever waits.
const FRAMES: usize = 45;

fn quiz() -> Parlour {
    const GAME: GameKind = GameKind::TimedHangman;
    Parlour::prepared(Opening::Game(GAME), |host| {
        let source = own("tip,absent letters,hidden string,seconds\nIt purrs,FJUVXZ,cat,45\n");
        let (player, mode) = (host.current_player(), Mode::Timed(TimedOptions::default()));
        Dealt::<HangmanAdapter>::new(
            host,
            GAME,
            Start { player, mode, source, lineup: Lineup::Alone },
        );
    })
}

fn connect_four(moves: &str) -> Parlour {
    let mut parlour = Parlour::at(GameKind::ConnectFour);
    parlour.click("Multiplayer");
    parlour.submit("North");
    parlour.submit("South");
    moves.chars().for_each(|column| parlour.write(&column.to_string()));
    parlour
}

fn relayed(mut parlour: Parlour) -> Parlour {
    parlour.harness.ctx.add_plugin(AnnouncementRelay::default());
    parlour.harness.run_steps(FRAMES);
    parlour
}

/// What Orca says of `typed`: each change to the description of what has the focus.
fn spoken(parlour: &mut Parlour, typed: &str) -> Vec<String> {
    let focus = |parlour: &Parlour| {
        let node = parlour.harness.root().accesskit_node().tree_state.focus().unwrap();
        (node.id(), node.description())
    };
    let (mut last, mut said) = (focus(parlour), Vec::new());
    parlour.harness.input_mut().events.push(Event::Text(typed.to_owned()));
    for _ in 0..FRAMES {
        parlour.harness.step();
        let now = focus(parlour);
        if now.0 == last.0 && now.1 != last.1 {
            said.extend(now.1.clone());
        }
        last = now;
    }
    said
}

/// What a screen reader that hears announcements is given.
fn announced(parlour: &Parlour) -> Vec<String> {
    let nodes = parlour.harness.root().children_recursive().map(|node| node.accesskit_node());
    nodes.filter(|node| node.live() != Live::Off).filter_map(|node| node.label()).collect()
}

#[track_caller]
fn tab_to(parlour: &mut Parlour, name: &str) {
    let has_arrived = (0..30).any(|_| {
        parlour.press(Key::Tab);
        parlour.focused().as_deref() == Some(name)
    });
    assert!(has_arrived, "Tab never reaches {name:?}");
}

#[test]
fn a_move_is_said_once_and_a_refusal_each_time() {
    let mut parlour = relayed(quiz());
    assert_eq!(spoken(&mut parlour, "a"), ["A is there. blank, A, blank."]);
    assert!(announced(&parlour).is_empty());
    let refusal = spoken(&mut parlour, "a");
    assert_eq!(refusal.len(), 1);
    assert_eq!(spoken(&mut parlour, "a"), refusal);
}

#[test]
fn a_reader_that_hears_announcements_gets_nothing_else() {
    let mut parlour = relayed(connect_four(""));
    parlour.harness.ctx.with_plugin(|it: &mut AnnouncementRelay| it.hears_announcements = true);
    assert!(spoken(&mut parlour, "4").is_empty());
    assert_eq!(announced(&parlour), ["North plays column 4, row 1. South to move."]);
}

#[test]
fn a_toast_and_an_announcement_never_come_too_close_for_orca() {
    let mut parlour = relayed(begun(GameKind::Wordle));
    parlour.harness.ctx.with_plugin(|it: &mut AnnouncementRelay| it.hears_announcements = true);
    parlour.node("Play as South").click();
    let mut said = String::new();
    for _ in 0..FRAMES {
        parlour.harness.step();
        let now = announced(&parlour);
        assert!(now.len() <= 1, "{now:?}");
        said.extend(now);
    }
    assert!(said.contains("South is playing.") && said.contains("A word of 5 letters."), "{said}");
}

#[test]
fn a_dialog_is_one_dialog() {
    let mut parlour = Parlour::home();
    parlour.click("Player: Guest");
    let nodes = parlour.harness.root().children_recursive();
    assert_eq!(nodes.filter(|node| node.accesskit_node().role() == Role::Dialog).count(), 1);
}

#[test]
fn a_board_comes_and_goes_as_one_node() {
    let parlour = connect_four("");
    let parent = |name| parlour.node(name).accesskit_node().parent().unwrap();
    let group = parent("Row 1, column 1: empty");
    assert_eq!(group.role(), Role::Section);
    assert_eq!(group.id(), parent("Row 6, column 7: empty").id());
}

#[test]
fn a_disc_is_said_without_the_column_that_it_changes() {
    let mut parlour = relayed(connect_four(""));
    assert_eq!(spoken(&mut parlour, "4"), ["North plays column 4, row 1. South to move."]);
    assert_eq!(spoken(&mut parlour, "2"), ["South plays column 2, row 1. North to move."]);
    parlour.press(Key::ArrowRight);
    parlour.press(Key::ArrowRight);
    let column = parlour.node("Column 4").accesskit_node().description();
    assert_eq!(column.as_deref(), Some("From the bottom: North."));
}

#[test]
fn a_choice_is_chosen_by_the_time_that_it_has_the_focus() {
    let mut parlour = Parlour::at(GameKind::ConnectFour);
    parlour.click("Single Player");
    parlour.click("Level: Easy");
    tab_to(&mut parlour, "Level: Easy");
    let (key, modifiers) = (Key::ArrowRight, Modifiers::NONE);
    let press = Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers };
    parlour.harness.input_mut().events.push(press);
    while parlour.focused().as_deref() == Some("Level: Easy") {
        assert!(parlour.harness.ctx.cumulative_frame_nr() < 1000);
        parlour.harness.step();
    }
    assert_eq!(parlour.focused().as_deref(), Some("Level: Novice"));
    assert_eq!(parlour.node("Level: Novice").accesskit_node().toggled(), Some(Toggled::True));
}

#[test]
fn the_tip_and_the_pattern_take_the_focus_and_letters_still_play() {
    let mut parlour = quiz();
    tab_to(&mut parlour, "Tip: It purrs");
    tab_to(&mut parlour, "Pattern: 3 blanks");
    parlour.write("t");
    assert_eq!(parlour.focused().as_deref(), Some("Pattern: 2 blanks, T"));
}

#[test]
fn a_pattern_that_has_the_focus_is_read_once_by_either_kind_of_reader() {
    let mut parlour = relayed(quiz());
    tab_to(&mut parlour, "Pattern: 3 blanks");
    parlour.harness.run_steps(FRAMES);
    assert_eq!(spoken(&mut parlour, "t"), ["T is there. Pattern: 2 blanks, T"]);
    parlour.harness.ctx.with_plugin(|it: &mut AnnouncementRelay| it.hears_announcements = true);
    assert!(spoken(&mut parlour, "a").is_empty());
    assert_eq!(announced(&parlour), ["A is there."]);
    assert_eq!(parlour.focused().as_deref(), Some("Pattern: blank, A, T"));
}

#[test]
fn the_row_being_typed_takes_the_focus_and_enter_still_sends_it() {
    let mut parlour = Parlour::at(GameKind::Wordle);
    parlour.write("xylem");
    tab_to(&mut parlour, "Row 1: X Y L E M");
    parlour.press(Key::Enter);
    parlour.sees("Guess 2 of 6");
}

#[test]
fn connect_four_is_read_by_row_column_and_diagonal() {
    let mut parlour = connect_four("233445");
    parlour.press(Key::ArrowLeft);
    let first = "Row 1, from the left: empty, North, South, South, South, 2 empty.";
    let second = "Row 2, from the left: 2 empty, North, North, 3 empty.";
    for (key, reading) in [
        (Key::A, "Row 3, from the left: 7 empty."),
        (Key::B, &format!("{first} {second}")),
        (Key::C, "Column 4, from the bottom: South, North, 4 empty."),
        (Key::D, "Rising diagonal, from column 2, row 1: North, North, 4 empty."),
        (Key::D, "Falling diagonal, from column 1, row 6: 6 empty."),
    ] {
        parlour.press(key);
        parlour.sees(reading);
    }
}

#[test]
fn the_arrows_walk_the_holes_and_drop_no_disc() {
    let mut parlour = connect_four("34");
    for (key, focused) in [
        (Key::ArrowUp, "Row 2, column 4: empty"),
        (Key::ArrowDown, "Row 1, column 4: South, played last"),
        (Key::ArrowDown, "Row 1, column 4: South, played last"),
        (Key::ArrowLeft, "Row 1, column 3: North"),
        (Key::Enter, "Column 3"),
    ] {
        parlour.press(key);
        assert_eq!(parlour.focused().as_deref(), Some(focused));
    }
    parlour.sees("Row 2, column 3: empty");
    parlour.sees("Row 2, column 4: empty");
}
