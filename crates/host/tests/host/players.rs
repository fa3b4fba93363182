use parlour_games::{GameKind, NameError};
use parlour_host::wordle::Source;

use crate::room::Room;
use crate::wordle::{deal, win};

fn ranked(room: &Room) -> Vec<String> {
    room.host.score_table(GameKind::Wordle, "").rows.into_iter().map(|row| row.name).collect()
}

#[test]
fn a_known_name_means_that_player_and_the_choice_is_remembered() {
    let mut room = Room::new();
    assert_eq!(room.host.current_player().name.as_str(), "Guest");
    let player = room.player("Équateur");
    assert_eq!(room.player(" e\u{301}QUATEUR").id, player.id);
    room.host.choose_player(&player);
    assert_eq!(room.restart().host.current_player(), player);
}

#[test]
fn scores_follow_a_new_name_and_leave_with_their_player() {
    let mut room = Room::new();
    let (north, south) = (room.player("North"), room.player("South"));
    win(&mut room, &north, Source::Random);
    win(&mut room, &south, Source::Random);
    deal(&mut room, &south, Source::Random);

    assert!(matches!(room.host.rename_player(north.id, "south"), Err(NameError::Taken(_))));
    room.host.rename_player(north.id, "NORTH").unwrap();
    assert_eq!(ranked(&room), ["NORTH", "South"]);
    room.host.remove_player(south.id);
    assert_eq!(ranked(&room), ["NORTH"]);
    assert!(room.host.unfinished(GameKind::Wordle).is_empty());
}
