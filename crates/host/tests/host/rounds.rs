//! What holds for a round of any game, shown with Wordle.

use std::collections::HashSet;
use std::time::Duration;

use parlour_games::GameKind;
use parlour_games::wordle::Wordle;
use parlour_host::Replacing;
use parlour_host::wordle::{OwnList, Source, Table};

use crate::room::Room;
use crate::wordle::{MISS, deal, win};

#[test]
fn a_round_goes_on_where_it_stood_with_its_clock() {
    let mut room = Room::new();
    let north = room.player("North");
    deal(&mut room, &north, Source::Random).guess(&mut room.host, MISS).unwrap();
    let mut session = room.host.resume::<Wordle>(GameKind::Wordle, None).unwrap().unwrap();
    room.clock.advance(Duration::from_millis(2_500));
    session.tick(&mut room.host);
    session.pause(&mut room.host);
    room.clock.advance(Duration::from_secs(600));
    room.clock.set_now("1999-01-01T00:00[UTC]".parse().unwrap());

    let room = room.restart();
    let table = Table::resume(&room.host, &north).unwrap().unwrap();
    assert_eq!((table.position().rows().len(), table.session().elapsed().as_millis()), (1, 2_500));
}

#[test]
fn replacing_a_ranked_round_loses_it_only_once_it_has_begun() {
    let mut room = Room::new();
    let players = [room.player("North")];
    let north = &players[0];
    let replacing = |room: &Room| room.host.replacing::<Wordle>(GameKind::Wordle, &players);
    let played = |room: &Room| room.host.tally(GameKind::Wordle, "", north.id).played;

    deal(&mut room, north, Source::Random);
    assert_eq!(replacing(&room), None);
    deal(&mut room, north, Source::Word("abbey".parse().unwrap()))
        .guess(&mut room.host, MISS)
        .unwrap();
    assert_eq!(replacing(&room), Some(Replacing { counts_as_lost: false }));
    deal(&mut room, north, Source::Random).guess(&mut room.host, MISS).unwrap();
    assert_eq!((replacing(&room), played(&room)), (Some(Replacing { counts_as_lost: true }), 0));

    let south = room.player("South");
    deal(&mut room, &south, Source::Random);
    assert_eq!(played(&room), 0);
    deal(&mut room, north, Source::Random);
    assert_eq!((played(&room), room.host.unfinished(GameKind::Wordle).len()), (1, 2));
}

#[test]
fn going_on_after_the_end_leaves_the_result_as_it_was() {
    let mut room = Room::new();
    let north = room.player("North");
    let mut table = win(&mut room, &north, Source::Random);
    table.undo(&mut room.host).unwrap();
    let answer = table.position().answer().to_string();
    table.guess(&mut room.host, &answer).unwrap();
    assert_eq!(room.host.tally(GameKind::Wordle, "", north.id).played, 1);
}

#[test]
fn nothing_is_dealt_twice_until_the_pack_is_used_up() {
    let words = ["ALPHA", "BRAVO", "DELTA", "HOTEL", "TANGO"].map(|word| word.parse().unwrap());
    let list = OwnList { name: "Signals".to_owned(), words: words.into(), ..OwnList::default() };
    let mut room = Room::new();
    let north = room.player("North");
    for _ in 0..2 {
        let mut dealt = HashSet::new();
        for _ in 0..5 {
            room = room.restart();
            dealt.insert(
                deal(&mut room, &north, Source::Own(list.clone())).position().answer().clone(),
            );
        }
        assert_eq!(dealt.len(), 5);
    }
}
