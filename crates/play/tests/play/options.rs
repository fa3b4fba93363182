//! Options, which belong to the player.

use parlour_games::{GameKind, Player};
use parlour_play::wordle::Options;
use parlour_store::Change;

use crate::wordle::Room;

fn choose_length(room: &mut Room, player: &Player, length: usize) {
    room.host.choose_player(player);
    room.host.set_setting(&Options { length, ..room.host.setting() });
}

fn length_of(room: &mut Room, name: &str) -> usize {
    let player = room.player(name);
    room.host.choose_player(&player);
    room.host.setting::<Options>().length
}

#[test]
fn options_of_the_first_release_are_where_every_player_starts() {
    let mut room = Room::new(GameKind::Wordle);
    let (north, south) = (room.player("North"), room.player("South"));
    let (key, value) = ("wordle".into(), r#"{"length":6,"hard":true,"pack":null}"#.into());
    room.host.storage_mut().apply(Change::Setting { key, value }).unwrap();
    choose_length(&mut room, &north, 4);
    choose_length(&mut room, &south, 7);

    let mut room = room.crash();
    assert_eq!(["North", "South", "East"].map(|name| length_of(&mut room, name)), [4, 7, 6]);
    assert!(room.host.setting_of::<Options>(north.id).hard);
}

#[test]
fn options_chosen_before_giving_a_name_are_kept_with_it() {
    let mut room = Room::new(GameKind::Wordle);
    room.host.set_setting(&Options { length: 7, ..Options::default() });
    assert_eq!(length_of(&mut room, "North"), 7);
}

#[test]
fn options_leave_with_their_player_and_come_back_from_a_backup() {
    let mut room = Room::new(GameKind::Wordle);
    let north = room.player("North");
    choose_length(&mut room, &north, 4);
    let backup = room.host.storage().backup().unwrap();

    room.host.remove_player(north.id);
    assert_eq!(room.host.setting_of::<Options>(north.id).length, 5);
    room.host.set_setting(&Options { length: 6, ..Options::default() });
    assert_eq!(["Guest", "East"].map(|name| length_of(&mut room, name)), [6, 5]);
    room.host.storage_mut().restore("backup.db", &backup).unwrap();
    assert_eq!(length_of(&mut room, "North"), 4);

    let mut elsewhere = Room::new(GameKind::Wordle);
    assert_eq!(length_of(&mut elsewhere, "north"), 5);
    elsewhere.host.storage_mut().restore("backup.db", &backup).unwrap();
    assert_eq!(length_of(&mut elsewhere, "north"), 4);
}
