//! The life of a round, run against every game.

use parlour_games::connect_four::Column;
use parlour_games::round::Practice;
use parlour_games::scrabble::HouseRules;
use parlour_games::{Game, GameKind, Letter, RoundId};
use parlour_play::connect_four::{self, ConnectFourAdapter, Lineup};
use parlour_play::hangman::{self, HangmanAdapter};
use parlour_play::scrabble::{self, ScrabbleAdapter};
use parlour_play::wordle::{self, WordleAdapter};
use parlour_play::{Action, Adapter, Attention, Error, Host, Opened, Question, Session, Update};

use crate::room::Room;

/// What the suite needs to know of a game.
trait Sample: Adapter {
    /// A ranked round, in which `name` has the first seat.
    fn start(host: &mut Host, game: GameKind, name: &str) -> Self::Start;
    /// A move that does not end the round. Each `variant` is another.
    fn quiet_move(session: &Session<Self>, variant: usize) -> Self::Input;
}

impl Sample for HangmanAdapter {
    fn start(host: &mut Host, game: GameKind, name: &str) -> Self::Start {
        let player = host.player_named(name.parse().unwrap());
        hangman::Start { player, ..hangman::Start::remembered(host, game) }
    }

    fn quiet_move(session: &Session<Self>, variant: usize) -> Self::Input {
        let game = session.position();
        let is_absent = |letter: &Letter| game.quiz().is_some_and(|it| it.absent.contains(letter));
        let misses = ('A'..='Z').filter_map(Letter::new).filter(|letter| {
            !game.secret().letters().any(|it| it == *letter) && !is_absent(letter)
        });
        hangman::Input::Letter(misses.collect::<Vec<_>>()[variant])
    }
}

impl Sample for WordleAdapter {
    fn start(host: &mut Host, _: GameKind, name: &str) -> Self::Start {
        let player = host.player_named(name.parse().unwrap());
        wordle::Start { player, ..wordle::Start::remembered(host) }
    }

    fn quiet_move(_: &Session<Self>, variant: usize) -> Self::Input {
        ["XYLYL", "BABES", "TREES", "BOATS"][variant].to_owned()
    }
}

impl Sample for ConnectFourAdapter {
    fn start(host: &mut Host, _: GameKind, name: &str) -> Self::Start {
        let players = host.players_named(&[name, "West"]).unwrap();
        connect_four::Start::new(Lineup::Pair(players.try_into().unwrap())).in_order()
    }

    fn quiet_move(_: &Session<Self>, variant: usize) -> Self::Input {
        Column::ALL[variant]
    }
}

impl Sample for ScrabbleAdapter {
    fn start(host: &mut Host, _: GameKind, name: &str) -> Self::Start {
        let rules = HouseRules { clock_minutes: Some(25), ..HouseRules::default() };
        scrabble::Start::new(host.players_named(&[name, "West"]).unwrap(), rules)
    }

    fn quiet_move(_: &Session<Self>, variant: usize) -> Self::Input {
        scrabble::Input::Score((10 + variant).to_string())
    }
}

fn start<A: Sample>(room: &mut Room<A>, name: &str) -> Update {
    let start = A::start(&mut room.host, room.game.game(), name);
    room.act(Action::Start(start)).unwrap()
}

fn quiet_move<A: Sample>(room: &mut Room<A>, variant: usize) -> Result<Update, Error> {
    room.act(Action::Play(A::quiet_move(room.session(), variant)))
}

/// North's round, with one move made.
fn begun<A: Sample>(game: GameKind) -> Room<A> {
    let mut room = Room::new(game);
    assert_eq!(start(&mut room, "North"), Update::Opened(Opened::Dealt));
    assert!(room.game.is_untouched() && room.session().is_ranked());
    assert_eq!(quiet_move(&mut room, 0).unwrap(), Update::Played);
    room
}

fn id<A: Sample>(room: &Room<A>) -> RoundId {
    room.session().round().header().id
}

fn turns<A: Sample>(room: &Room<A>) -> usize {
    room.session().round().turns().len()
}

fn unfinished<A: Sample>(room: &Room<A>) -> usize {
    room.host.unfinished(room.game.game()).len()
}

fn every_move_survives_a_crash<A: Sample>(game: GameKind) {
    let mut room = begun::<A>(game);
    room.pass(3);
    quiet_move(&mut room, 1).unwrap();
    let before = (id(&room), room.session().round().log().to_vec());
    room.pass(600);
    room.clock.set_now("1999-01-01T00:00[UTC]".parse().unwrap());
    let mut room = room.crash();
    assert_eq!(room.agree(Action::Resume(None)), Update::Opened(Opened::Resumed));
    assert_eq!((id(&room), room.session().round().log().to_vec()), before);
    assert_eq!((room.session().elapsed().as_secs(), room.practice()), (3, None));
}

fn a_closed_round_resumes_with_its_clock_for_its_own_players<A: Sample>(game: GameKind) {
    let mut room = begun::<A>(game);
    room.pass(7);
    room.game.close(&mut room.host);
    room.pass(600);
    let south = room.player("South");
    assert_eq!(room.agree(Action::Resume(Some(vec![south]))), Update::Nothing);
    room.agree(Action::Resume(None));
    assert_eq!((turns(&room), room.session().elapsed().as_secs()), (1, 7));
}

fn a_round_that_has_begun_is_replaced_only_after_a_yes<A: Sample>(game: GameKind) {
    let mut room = begun::<A>(game);
    let (first, loses) = (id(&room), room.session().round().abandoning_loses());
    assert_eq!(start(&mut room, "North"), Update::Asked);
    assert_eq!(room.game.question(), Some(&Question::Replace { counts_as_lost: loses }));
    assert_eq!((room.answer(false), id(&room)), (Update::Nothing, first));

    start(&mut room, "North");
    assert_eq!(room.answer(true), Update::Opened(Opened::Dealt));
    assert_eq!(start(&mut room, "North"), Update::Opened(Opened::Dealt), "it was untouched");
    assert_eq!(unfinished(&room), 1);
    room.agree(Action::Reopen(first));
    assert!(room.session().round().is_abandoned() && turns(&room) == 1);
}

fn other_players_rounds_are_left_alone<A: Sample>(game: GameKind) {
    let mut room = begun::<A>(game);
    assert_eq!(start(&mut room, "South"), Update::Opened(Opened::Dealt));
    assert_eq!(unfinished(&room), 2);
}

fn a_loaded_round_is_practice_and_is_asked_about_like_any_other<A: Sample>(game: GameKind) {
    let mut first = begun::<A>(game);
    let file = first.save("round.sav");
    assert!(first.session().continues_save(&file.bytes));
    let load = |room: &mut Room<A>| room.act(Action::Load(file.clone(), Vec::new())).unwrap();

    let mut room = Room::new(game);
    assert_eq!(load(&mut room), Update::Opened(Opened::Loaded(Vec::new())));
    assert_eq!(room.session().round().log(), first.session().round().log());
    assert_eq!(room.practice(), Some(Practice::Loaded));
    quiet_move(&mut room, 1).unwrap();
    assert_eq!(load(&mut room), Update::Asked);
    assert_eq!(room.game.question(), Some(&Question::Replace { counts_as_lost: false }));
}

fn a_damaged_save_changes_nothing<A: Sample>(game: GameKind) {
    let mut room = begun::<A>(game);
    let (before, mut file) = (id(&room), room.save("round.sav"));
    file.bytes.truncate(file.bytes.len() / 2);
    let refusal = room.act(Action::Load(file, Vec::new())).unwrap_err();
    assert!(refusal.to_string().starts_with("round.sav"), "{refusal}");
    assert_eq!((id(&room), room.game.question(), unfinished(&room)), (before, None, 1));
}

fn undo_asks_before_it_costs_the_ranking_and_redo_follows<A: Sample>(game: GameKind) {
    let mut room = begun::<A>(game);
    assert!(room.act(Action::Redo).is_err());
    if room.position().is_mendable() {
        assert_eq!((room.act(Action::Undo).unwrap(), room.practice()), (Update::Undone, None));
    } else {
        assert_eq!((room.act(Action::Undo).unwrap(), room.practice()), (Update::Asked, None));
        assert_eq!((room.answer(true), room.practice()), (Update::Undone, Some(Practice::Undo)));
    }
    assert!(turns(&room) == 0 && room.act(Action::Undo).is_err());
    assert_eq!((room.act(Action::Redo).unwrap(), turns(&room)), (Update::Redone, 1));
}

fn a_hint_asks_once_and_makes_the_round_practice<A: Sample>(game: GameKind) {
    let mut room = begun::<A>(game);

    assert_eq!(room.act(Action::Hint).unwrap(), Update::Asked);
    assert_eq!((room.answer(false), room.practice()), (Update::Nothing, None));
    room.act(Action::Hint).unwrap();
    assert_eq!((room.answer(true), room.practice()), (Update::Hinted, Some(Practice::Hint)));
    assert_eq!(room.act(Action::Hint).unwrap(), Update::Hinted);
}

fn only_a_lone_player_can_give_up_and_is_asked_first<A: Sample>(game: GameKind) {
    let mut room = begun::<A>(game);
    if matches!(game, GameKind::ConnectFour | GameKind::Scrabble) {
        assert!(matches!(room.act(Action::GiveUp), Err(Error::Refused(_))));
        return assert!(!room.session().is_over());
    }
    assert_eq!(room.act(Action::GiveUp).unwrap(), Update::Asked);
    assert_eq!(room.answer(true), Update::GaveUp);
    assert!(quiet_move(&mut room, 1).is_err());
    assert_eq!(room.crash().agree(Action::Resume(None)), Update::Nothing);
}

fn of_two_copies_the_later_takes_up_the_earlier_ones_move<A: Sample>(game: GameKind) {
    let mut first = begun::<A>(game);
    let mut second = first.second_copy();
    second.agree(Action::Resume(None));
    quiet_move(&mut first, 1).unwrap();
    assert!(matches!(quiet_move(&mut second, 2), Err(Error::Reloaded)));
    assert_eq!(second.session().round().log(), first.session().round().log());
    quiet_move(&mut second, 2).unwrap();
    drop(first);
    let mut room = second.crash();
    room.agree(Action::Resume(None));
    assert_eq!(turns(&room), 3);
}

fn a_new_round_leaves_alone_one_that_another_copy_is_playing<A: Sample>(game: GameKind) {
    let mut first = begun::<A>(game);
    assert_eq!(start(&mut first.second_copy(), "North"), Update::Opened(Opened::Dealt));
    assert_eq!(quiet_move(&mut first, 1).unwrap(), Update::Played);
}

fn time_counts_with_nobody_polling<A: Sample>(game: GameKind) {
    let mut room = begun::<A>(game);
    for variant in 1..4 {
        room.pass(5);
        quiet_move(&mut room, variant).unwrap();
    }
    assert_eq!(room.session().round().last_event_at().as_secs(), 15);
}

fn a_ranked_board_is_concealed_whenever_its_clock_stands_still<A: Sample>(game: GameKind) {
    let mut room = begun::<A>(game);
    for attention in [Attention::Reference, Attention::Elsewhere, Attention::Board] {
        for paused in [true, false] {
            room.agree(Action::Pause(paused));
            room.attend(attention);
            let before = room.session().elapsed();
            room.pass(1);
            assert_eq!(room.session().elapsed() == before, room.session().is_concealed());
        }
    }
    assert!(room.session().is_running());
}

macro_rules! for_every_game {
    ($($test:ident),* $(,)?) => {$(
        mod $test {
            use super::*;
            for_every_game!(@ $test, timed_hangman, HangmanAdapter, TimedHangman);
            for_every_game!(@ $test, hangman, HangmanAdapter, Hangman);
            for_every_game!(@ $test, wordle, WordleAdapter, Wordle);
            for_every_game!(@ $test, connect_four, ConnectFourAdapter, ConnectFour);
            for_every_game!(@ $test, scrabble, ScrabbleAdapter, Scrabble);
        }
    )*};
    (@ $test:ident, $name:ident, $adapter:ty, $game:ident) => {
        #[test]
        fn $name() {
            $test::<$adapter>(GameKind::$game);
        }
    };
}

for_every_game!(
    every_move_survives_a_crash,
    a_closed_round_resumes_with_its_clock_for_its_own_players,
    a_round_that_has_begun_is_replaced_only_after_a_yes,
    other_players_rounds_are_left_alone,
    a_loaded_round_is_practice_and_is_asked_about_like_any_other,
    a_damaged_save_changes_nothing,
    undo_asks_before_it_costs_the_ranking_and_redo_follows,
    a_hint_asks_once_and_makes_the_round_practice,
    only_a_lone_player_can_give_up_and_is_asked_first,
    of_two_copies_the_later_takes_up_the_earlier_ones_move,
    a_new_round_leaves_alone_one_that_another_copy_is_playing,
    time_counts_with_nobody_polling,
    a_ranked_board_is_concealed_whenever_its_clock_stands_still,
);
