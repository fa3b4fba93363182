//! Players.

use parlour_games::{GameKind, NameError};
use parlour_play::wordle::Source;

use crate::wordle::Room;

fn ranked(room: &Room) -> Vec<String> {
    room.host.score_table(GameKind::Wordle, "").rows.into_iter().map(|row| row.name).collect()
}

#[test]
fn a_known_name_means_that_player_and_the_choice_is_remembered() {
    let mut room = Room::new(GameKind::Wordle);
    assert_eq!(room.host.current_player().name.as_str(), "Guest");
    let player = room.player("Équateur");
    assert_eq!(room.player(" e\u{301}QUATEUR").id, player.id);
    room.host.choose_player(&player);
    assert_eq!(room.crash().host.current_player(), player);
}

#[test]
fn scores_follow_a_new_name_and_leave_with_their_player() {
    let mut room = Room::new(GameKind::Wordle);
    let (north, south) = (room.player("North"), room.player("South"));
    room.win(&north, Source::Random);
    room.win(&south, Source::Random);
    room.deal(&south, Source::Random);

    assert_eq!(
        room.host.check_new_name(north.id, "south"),
        Err(NameError::Taken(south.name.clone()))
    );
    assert!(matches!(room.host.rename_player(north.id, "south"), Err(NameError::Taken(_))));
    room.host.rename_player(north.id, "NORTH").unwrap();
    assert_eq!(ranked(&room), ["NORTH", "South"]);
    room.host.remove_player(south.id);
    assert_eq!(ranked(&room), ["NORTH"]);
    assert!(room.host.unfinished(GameKind::Wordle).is_empty());
}

#[test]
fn a_player_chosen_in_another_copy_is_not_the_player_here() {
    let mut room = Room::new(GameKind::Wordle);
    let (north, south) = (room.player("North"), room.player("South"));
    room.host.choose_player(&north);
    room.second_copy().host.choose_player(&south);
    assert_eq!(room.host.current_player(), north);
}

#[test]
fn those_chosen_last_are_offered_first_to_switch_to() {
    let mut room = Room::new(GameKind::Wordle);
    for name in ["Centre", "East", "Northeast", "Southwest"] {
        room.player(name);
    }
    for name in ["West", "North", "South", "North", "North"] {
        let player = room.player(name);
        room.host.choose_player(&player);
    }
    let offered = room.crash().host.players_to_switch_to();
    let names: Vec<_> = offered.iter().map(|player| player.name.as_str()).collect();
    assert_eq!(names, ["South", "West", "Centre", "East"]);
}

#[test]
fn once_turns_have_gone_round_the_first_offer_goes_round_with_them() {
    let mut room = Room::new(GameKind::Wordle);
    let table = ["North", "East", "South", "West", "Centre"].map(|name| room.player(name));
    table.iter().chain(&table[..1]).for_each(|player| room.host.choose_player(player));
    for next in table.iter().cycle().skip(1).take(60) {
        assert_eq!(room.host.players_to_switch_to().first(), Some(next));
        room.host.choose_player(next);
    }
}
