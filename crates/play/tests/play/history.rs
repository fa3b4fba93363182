//! Past rounds: listing them, saving them and playing them again.

use parlour_games::round::Practice;
use parlour_games::{GameKind, Player};
use parlour_play::wordle::{Source, Squares};
use parlour_play::{Action, HistoryPage, HistoryQuery, Progress, Question, Update};

use crate::wordle::{MISS, Room};

const GAME: GameKind = GameKind::Wordle;

fn page(room: &Room, player: &Player, page: u32) -> HistoryPage {
    room.host.history(HistoryQuery { game: GAME, player: Some(player.id), page }, Squares::Usual)
}

fn word(text: &str) -> Source {
    Source::Word(text.parse().unwrap())
}

#[test]
fn history_is_a_players_own_and_gives_no_word_away() {
    let mut room = Room::new(GAME);
    let (north, south, today) = (room.player("North"), room.player("South"), room.host.today());
    room.win(&north, word("crane"));
    room.win(&south, word("abbey"));
    room.deal(&south, word("house"));
    room.win(&north, Source::Daily(today));
    room.deal(&north, word("plant")).guess(MISS);
    room.deal(&north, word("mouse")).guess(MISS);

    let told = |player| -> Vec<_> {
        let rounds = page(&room, player, 0).rounds.into_iter();
        rounds.map(|it| (format!("{}: {}", it.title, it.result), it.progress)).collect()
    };
    let norths = [
        ("5 letters to find: Not finished", Progress::Unfinished),
        ("PLANT: Given up", Progress::Over),
        ("Daily Word 440: Won in 1 guess", Progress::Won),
        ("CRANE: Won in 1 guess", Progress::Won),
    ];
    assert_eq!(told(&north), norths.map(|(text, progress)| (text.to_owned(), progress)));
    assert_eq!(told(&south), [("ABBEY: Won in 1 guess".to_owned(), Progress::Won)]);
    assert_eq!(page(&room, &north, 0).rounds[0].shared, None);
}

#[test]
fn history_goes_back_to_the_first_round_by_pages() {
    let mut room = Room::new(GAME);
    let north = room.player("North");
    room.win(&north, word("crane"));
    for _ in 0..HistoryQuery::PAGE_SIZE {
        assert!(!page(&room, &north, 0).has_older);
        room.win(&north, word("abbey"));
    }
    let (first, second) = (page(&room, &north, 0), page(&room, &north, 1));
    assert_eq!((first.rounds.len(), first.has_older), (20, true));
    assert_eq!((second.rounds[0].title.as_str(), second.has_older), ("CRANE", false));
}

#[test]
fn history_plays_a_round_again_as_practice_and_asks_before_it_replaces_one() {
    let mut room = Room::new(GAME);
    let north = room.player("North");
    room.win(&north, Source::Random);
    let (won, answer) = (room.session().round().header().id, room.position().answer().clone());
    room.deal(&north, Source::Random).guess(MISS);
    let in_hand = room.session().round().header().id;

    room.agree(Action::Reopen(won));
    assert_eq!(room.act(Action::Replay(won)).unwrap(), Update::Asked);
    assert_eq!(room.game.question(), Some(&Question::Replace { counts_as_lost: true }));
    room.answer(false);
    assert_eq!(room.session().round().header().id, in_hand, "“Keep playing” goes back to it");

    room.agree(Action::Replay(won));
    assert_eq!((room.position().answer(), room.position().rows().len()), (&answer, 0));
    assert_eq!(room.practice(), Some(Practice::Replayed));
    room.guess(&answer.to_string());
    assert_eq!(room.host.tally(GAME, "", north.id).won(), 1);
}

#[test]
fn history_saves_a_round_that_is_not_in_play() {
    let mut room = Room::new(GAME);
    let north = room.player("North");
    room.win(&north, word("crane"));
    let won = room.session().round().header().id;
    room.deal(&north, word("abbey"));
    let Update::Saved(file) = room.agree(Action::SavePast(won, "old.sav".into())) else { panic!() };
    assert_eq!(room.position().answer().to_string(), "ABBEY");
    room.agree(Action::Load(file, vec![north]));
    assert_eq!(room.position().answer().to_string(), "CRANE");
}
