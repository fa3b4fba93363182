//! Connect Four with a distant friend.

use parlour_games::connect_four::{Column, Level};
use parlour_games::{GameKind, Outcome, Seat};
use parlour_play::class::link::SharedGame;
use parlour_play::class::{Link, read_link};
use parlour_play::connect_four::*;
use parlour_play::{Action, Opened, Update};

type End = crate::room::Room<ConnectFourAdapter>;

fn inviting(friend: &str) -> End {
    let mut end = End::new(GameKind::ConnectFour);
    invite(&mut end, friend);
    end
}

fn invite(end: &mut End, friend: &str) {
    let lineup = Lineup::Distant { player: end.player("North"), friend: friend.parse().unwrap() };
    assert_eq!(end.act(Action::Start(Start::new(lineup))).unwrap(), Update::Opened(Opened::Dealt));
}

/// Makes a move, and returns its link as the other end reads it.
fn send(end: &mut End, digit: char) -> SharedGame {
    end.play(Column::from_digit(digit).unwrap());
    let Ok(Link::Game(shared)) = read_link(&end.session().link_address().unwrap()) else {
        panic!()
    };
    shared
}

fn open(end: &mut End, link: &SharedGame) -> LinkStanding {
    end.game.close(&mut end.host);
    let arrival = end.host.game_arrival(link.clone());
    let (standing, round) = (arrival.standing, end.host.receive_game(arrival).unwrap());
    end.agree(Action::Reopen(round));
    standing
}

/// The two ends after `digits`, and each link that went between them.
fn exchange(digits: &str) -> ([End; 2], Vec<SharedGame>) {
    let (mut ends, mut links) = ([inviting("South"), End::new(GameKind::ConnectFour)], Vec::new());
    for (turn, digit) in digits.chars().enumerate() {
        links.push(send(&mut ends[turn % 2], digit));
        let expected = if turn == 0 { LinkStanding::New } else { LinkStanding::Next };
        assert_eq!(open(&mut ends[1 - turn % 2], &links[turn]), expected);
    }
    (ends, links)
}

#[test]
fn a_game_is_played_to_its_end_under_both_names() {
    let ([north, mut south], links) = exchange("1212121");
    for (end, winner) in [(&north, Seat::FIRST), (&south, Seat::SECOND)] {
        assert_eq!(end.session().round().outcome(), Some(Outcome::Won(winner)));
        assert_eq!(end.session().names(end.session().board().to_move()), ["South", "North"]);
        assert_eq!(
            (end.host.players().len(), end.host.unfinished(GameKind::ConnectFour).len()),
            (1, 0)
        );
    }
    assert_eq!(south.session().link(), None);
    assert_eq!(open(&mut south, &links[6]), LinkStanding::Repeated);
}

#[test]
fn a_link_that_does_not_go_on_from_the_game_changes_nothing() {
    let ([mut north, mut south], links) = exchange("4455");
    let with = |moves: &str| SharedGame { moves: moves.parse().unwrap(), ..links[0].clone() };
    for (link, expected) in [
        (with("4455"), LinkStanding::Repeated),
        (with("44"), LinkStanding::Stale),
        (with("445"), LinkStanding::Stale),
        (with("4456"), LinkStanding::Rewritten(4)),
        (with("415536"), LinkStanding::Rewritten(2)),
        (with("3"), LinkStanding::Rewritten(1)),
    ] {
        assert_eq!(open(&mut north, &link), expected);
        assert_eq!(north.session().moves().digits(), "4455");
    }
    assert_eq!(open(&mut south, &links[3]), LinkStanding::Own);
    for (end, moves) in [(&north, "44551"), (&north, "445512"), (&south, "445512")] {
        assert_eq!(end.host.game_arrival(with(moves)).standing, LinkStanding::Ahead);
    }
    north.agree(Action::GiveUp);
    assert_eq!(open(&mut north, &with("445512")), LinkStanding::GivenUp);
}

#[test]
fn nobody_moves_for_the_friend_or_takes_a_move_back() {
    let mut north = inviting("South");
    send(&mut north, '4');
    assert!(north.refusal(Column::CENTRE).starts_with("It is South’s turn."));
    for help in [Action::Undo, Action::Reset, Action::Hint, Action::Forecasts(true)] {
        assert!(north.act(help).is_err());
    }
}

#[test]
fn games_by_link_go_on_beside_one_another_and_beside_the_computer() {
    let mut north = inviting("South");
    send(&mut north, '4');
    let alone =
        Lineup::Alone { player: north.player("North"), level: Level::Easy, computer_starts: false };
    assert_eq!(north.act(Action::Start(Start::new(alone))).unwrap(), Update::Opened(Opened::Dealt));
    north.play(Column::CENTRE);
    invite(&mut north, "East");
    send(&mut north, '3');
    assert_eq!(north.crash().host.unfinished(GameKind::ConnectFour).len(), 3);
}

#[test]
fn a_link_with_no_move_or_one_name_is_not_made() {
    let sound = send(&mut inviting("South"), '4');
    let players = ["North", "NORTH"].map(|name| name.parse().unwrap());
    let empty = SharedGame { moves: Default::default(), ..sound.clone() };
    for bad in [empty, SharedGame { players, ..sound }] {
        assert!(Link::Game(bad).code().is_err());
    }
    let overfull = br#"{"id":"1","players":["A","B"],"moves":"4444444"}"#;
    assert!(Link::from_json('C', overfull).is_err());
}
