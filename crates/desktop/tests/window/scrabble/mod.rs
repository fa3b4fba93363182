//! The Scrabble score table.

mod board;
mod computer;
mod family;
mod files;
mod phone;
mod scoring;
mod sheet;
mod study;
mod words;

use parlour_games::GameKind;
use parlour_games::scrabble::HouseRules;
use parlour_play::Host;
use parlour_play::scrabble::{Input, ScrabbleAdapter, Start};
use parlour_ui::Opening;

use crate::harness::Parlour;
use crate::rounds::Dealt;

const SCRABBLE: Opening = Opening::Game(GameKind::Scrabble);

fn sheet(
    host: &mut Host,
    names: &[&str],
    rules: HouseRules,
    entries: &[&str],
) -> Dealt<ScrabbleAdapter> {
    let players = host.players_named(names).unwrap();
    let mut sheet = Dealt::new(host, GameKind::Scrabble, Start::new(players, rules));
    entries.iter().for_each(|&entry| sheet.play(host, Input::Typed(entry.into())));
    sheet
}

fn seated(names: &[&str], rules: HouseRules, entries: &[&str]) -> Parlour {
    Parlour::prepared(SCRABBLE, |host| drop(sheet(host, names, rules, entries)))
}

fn after(entries: &[&str]) -> Parlour {
    seated(&["North", "South"], HouseRules::default(), entries)
}

fn with_board(entries: &[&str]) -> Parlour {
    seated(&["North", "South"], HouseRules { board: true, ..HouseRules::default() }, entries)
}

#[track_caller]
fn has(parlour: &Parlour, labels: &[&str]) {
    for label in labels {
        parlour.node(label);
    }
}
