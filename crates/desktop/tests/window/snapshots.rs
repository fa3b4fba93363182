//! The main screens, compared with the pictures in `tests/snapshots`. To renew those, run
//! `UPDATE_SNAPSHOTS=1 cargo test -p parlour-desktop --test window snapshots`, and look at them.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use egui::Key;
use parlour_desktop::Desktop;
use parlour_games::GameKind;
use parlour_games::scrabble::HouseRules;
use parlour_play::scrabble::{Input, ScrabbleAdapter, Start};
use parlour_play::{Background, BuiltInData, Workers};
use parlour_ui::{Opening, kit};

use crate::fit::{UPRIGHT, WIDE};
use crate::harness::Parlour;
use crate::picture::Picture;
use crate::rounds::Dealt;
use crate::shapes::{hangman, wordle};

/// Pictures keep this many of each colour's 256 levels, which makes their files half as large.
const LEVELS: u8 = 32;
/// Processors round differently, so a pixel may be this far out, and this many may be further.
const TOLERANCE: (u8, usize) = (16, 8);

/// Makes scenery in the frame that asks for it, so that no picture depends on a thread.
#[derive(Debug)]
struct AtOnce;

impl Workers for AtOnce {
    fn run(&self, work: Box<dyn FnOnce() + Send>) {
        work();
    }
}

/// Goes home from a game that has no scenery.
fn go_home(mut parlour: Parlour) -> Parlour {
    let background = Background::new(Arc::new(AtOnce), Arc::new(BuiltInData));
    kit::install(&parlour.harness.ctx, Arc::new(Desktop), background);
    parlour.click("Home");
    parlour
}

#[track_caller]
fn check(mut parlour: Parlour, screen: &str) {
    parlour.harness.remove_cursor();
    parlour.wait(Duration::from_secs(10));
    let mut changed = Vec::new();
    for (shape, size) in [("wide", WIDE), ("upright", UPRIGHT)] {
        parlour.resize(size);
        let (mut picture, name) = (parlour.picture(), format!("{screen}-{shape}.png"));
        let step = u8::MAX / LEVELS + 1;
        picture.bytes.iter_mut().for_each(|byte| *byte = *byte / step * step + step / 2);
        let kept = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/snapshots").join(&name);
        if is_like(&picture, &kept) {
            continue;
        }
        if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
            picture.save(&kept);
        } else {
            let now = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
            picture.save(&now);
            changed.push(format!("{} is now {}", kept.display(), now.display()));
        }
    }
    let advice = "If that is meant, run this test with UPDATE_SNAPSHOTS=1.";
    assert!(changed.is_empty(), "{}\n{advice}", changed.join("\n"));
}

fn is_like(picture: &Picture, kept: &Path) -> bool {
    let Ok(file) = File::open(kept) else { return false };
    let mut reader = png::Decoder::new(BufReader::new(file)).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut bytes).unwrap();
    let differs = |(a, b): &(&[u8], &[u8])| (0..3).any(|i| a[i].abs_diff(b[i]) > TOLERANCE.0);
    bytes.len() == picture.bytes.len()
        && bytes.chunks(3).zip(picture.bytes.chunks(3)).filter(differs).count() <= TOLERANCE.1
}

#[test]
fn the_home_screen() {
    let mut parlour = wordle("crane");
    parlour.submit("slate");
    check(go_home(parlour), "home");
}

#[test]
fn both_hangmans() {
    for game in [GameKind::TimedHangman, GameKind::Hangman] {
        let mut parlour = hangman(game, "Many hands make light work");
        parlour.write("aetbcn");
        check(parlour, game.key());
    }
}

#[test]
fn a_round_of_wordle() {
    let mut parlour = wordle("float");
    parlour.submit("crane");
    parlour.submit("balsa");
    parlour.write("gl");
    check(parlour, "wordle");
}

#[test]
fn a_game_of_connect_four() {
    let mut parlour = go_home(wordle("crane"));
    parlour.click("Play Connect Four");
    parlour.click("Multiplayer");
    parlour.submit("North");
    parlour.submit("South");
    parlour.harness.event(egui::Event::Paste("443553425536".to_owned()));
    parlour.settle();
    parlour.press(Key::Enter);
    check(parlour, "connect-four");
}

#[test]
fn a_game_of_scrabble() {
    let parlour = Parlour::prepared(Opening::Game(GameKind::Scrabble), |host| {
        let players = host.players_named(&["North", "South"]).unwrap();
        let start = Start::new(players, HouseRules { board: true, ..HouseRules::default() });
        let mut sheet = Dealt::<ScrabbleAdapter>::new(host, GameKind::Scrabble, start);
        for play in ["8D WINDY", "7C GALE", "H4 PARTY", "4H PLAQUE"] {
            sheet.play(host, Input::Typed(play.into()));
        }
    });
    check(parlour, "scrabble");
}
