//! The bag, the racks and the end of a game against the computer, and stepping through a game.

use std::time::Duration;

use crate::scrabble::*;
use crate::{Game, Outcome, Seat, Turn};

const PLAYER: Seat = Seat::FIRST;

/// A bag that starts with `first`, and goes on in alphabetical order.
fn bag(first: &str) -> Bag {
    let mut rest = Bag::shuffled(|_| ()).to_string();
    for tile in first.chars() {
        rest = rest.replacen(tile, "", 1);
    }
    format!("{first}{rest}").parse().unwrap()
}

fn dealt(first: &str) -> Scrabble {
    let opponent = Some(Opponent { level: Level::Keen, bag: bag(first) });
    Scrabble::start(&Setup { opponent, ..Setup::new(2, HouseRules::default()) }).unwrap()
}

fn play(game: &mut Scrabble, mv: Move) -> Result<(), Refusal> {
    game.play(&Turn { seat: game.to_move(), at: Duration::ZERO, mv })
}

fn place(text: &str) -> Move {
    Move::Place(text.parse().unwrap())
}

fn exchange(tiles: &str) -> Move {
    Move::exchange_of(&tiles.parse().unwrap())
}

fn rack(game: &Scrabble, seat: Seat) -> String {
    game.rack(seat).unwrap().to_string()
}

#[test]
fn a_play_is_made_from_the_rack_which_is_then_filled() {
    let mut game = dealt("QUIT?XYRETAINSZOO");
    assert_eq!((rack(&game, PLAYER), game.bag()), ("IQTUXY?".into(), Some(86)));
    let before = game.clone();
    for (mv, refusal) in [
        (place("8H QUIZ"), Refusal::NotHeld(Face::new('Z').unwrap())),
        (place("8H qUIz"), Refusal::NotHeld(Face::BLANK)),
        (exchange("QQ"), Refusal::NotHeld(Face::new('Q').unwrap())),
        (Move::Exchange(2), Refusal::ExchangeUnnamed),
        (Move::Score(Points::ZERO), Refusal::NotAgainstComputer),
        (Move::Finish(Finish::default()), Refusal::NotAgainstComputer),
    ] {
        assert_eq!((play(&mut game, mv), &game), (Err(refusal), &before));
    }
    play(&mut game, place("8H QUIz")).unwrap();
    assert_eq!((rack(&game, PLAYER), game.bag()), ("AOOTXYZ".into(), Some(82)));
    assert_eq!(game.lines()[0].annotation.rack, "IQTUXY?");
}

#[test]
fn exchanged_tiles_go_back_after_the_new_ones_are_drawn() {
    let mut game = dealt("QUIT?XYRETAINSZOO");
    play(&mut game, exchange("QXY")).unwrap();
    assert_eq!((rack(&game, PLAYER), game.bag()), ("IOOTUZ?".into(), Some(86)));
}

#[test]
fn a_tile_that_is_put_back_is_as_likely_in_any_part_of_the_bag() {
    let (mut dice, mut quarters) = (fastrand::Rng::with_seed(1), [0; 4]);
    let queue = Face::new('Q').unwrap();
    for _ in 0..2000 {
        let mut bag = Bag::shuffled(|tiles| {
            let place = tiles.iter().position(|&face| face == queue).unwrap();
            tiles.swap(0, place);
            dice.shuffle(&mut tiles[1..]);
        });
        bag.draw(1);
        bag.put_back(queue);
        quarters[bag.to_string().find('Q').unwrap() / 25] += 1;
    }
    assert!(quarters.iter().all(|count| (430..570).contains(count)), "{quarters:?}");
}

#[test]
fn the_computers_tiles_reach_the_sheet_when_six_scoreless_turns_end_the_game() {
    let mut game = dealt("QUIT?XYRETAINSZ");
    for mv in [Move::Pass, exchange("S"), Move::Pass, Move::Pass, Move::Pass] {
        play(&mut game, mv).unwrap();
    }
    assert!(game.column(COMPUTER).all(|line| line.annotation == Annotation::default()));
    assert_eq!(game.outcome(), None);
    play(&mut game, Move::Pass).unwrap();
    let swap = &game.lines()[1].annotation;
    assert_eq!((swap.rack.as_str(), swap.tiles.as_str()), ("AEINRST", "S"));
    assert_eq!([PLAYER, COMPUTER].map(|seat| game.total(seat)), [-25, -16]);
    assert_eq!(game.outcome(), Some(Outcome::Won(COMPUTER)));
}

/// The rules know no words, so each turn lays its rack along the next row.
#[test]
fn going_out_ends_the_game_and_a_low_bag_allows_no_exchange() {
    let mut game = dealt("");
    for row in (8..=15).chain((2..=7).rev()) {
        assert_eq!(game.can_exchange(), game.bag() >= Some(7));
        let tiles = rack(&game, game.to_move());
        if !game.can_exchange() {
            assert_eq!(play(&mut game, exchange(&tiles[..1])), Err(Refusal::BagTooLow));
        }
        play(&mut game, place(&format!("{row}H {}", tiles.replace('?', "e")))).unwrap();
    }
    assert_eq!((game.bag(), rack(&game, PLAYER)), (Some(0), "??".into()));
    assert!(game.outcome().is_some());
    assert!(matches!(game.latest_lines()[1].kind, EntryKind::WentOut(_)));
}

#[test]
fn a_bag_is_the_whole_set_and_the_computer_has_one_opponent() {
    let whole = bag("").to_string();
    for text in [&whole[1..], &whole.replace('Q', "E"), &whole.replace('?', "!")] {
        assert_eq!(text.parse::<Bag>(), Err(NotABag));
    }
    let opponent = Some(Opponent { level: Level::Keen, bag: bag("") });
    let three = Setup { opponent, ..Setup::new(3, HouseRules::default()) };
    assert_eq!(Scrabble::start(&three).err(), Some(Refusal::Seats));
}

#[test]
fn a_level_goes_by_its_name_or_its_number() {
    for (number, level) in (1..).zip(Level::ALL) {
        assert_eq!([level.title().parse(), format!("{number}").parse()], [Ok(level), Ok(level)]);
        assert_eq!(serde_json::to_value(level).unwrap(), level.key());
    }
    assert!("7".parse::<Level>().is_err());
}

#[test]
fn each_step_has_the_board_that_its_player_saw() {
    let mut game = Scrabble::start(&Setup::new(2, HouseRules::default())).unwrap();
    let words = vec!["JOGT".parse().unwrap()];
    let challenge = Challenge { play: 1, words: words.clone(), phonies: words };
    for mv in [place("8G JOG"), place("8G ...T"), Move::Challenge(challenge), Move::Pass] {
        play(&mut game, mv).unwrap();
    }
    assert_eq!(game.scoreless_turns(), 2);
    let racks = vec![Leftover::default(), "Q".parse().unwrap()];
    let settlement = Settlement::of(SettlementRule::Home, racks).unwrap();
    play(&mut game, Move::Finish(Finish { settlement, ..Finish::default() })).unwrap();
    let told = |it: Step| (it.turn, it.lines, 100 - it.board.unseen_tiles().len(), it.totals);
    assert_eq!(
        game.steps().into_iter().map(told).collect::<Vec<_>>(),
        [
            (Some(0), 0..1, 0, vec![22, 0]),
            (Some(1), 1..3, 3, vec![22, 0]),
            (Some(3), 3..4, 3, vec![22, 0]),
            (None, 4..6, 3, vec![32, -10]),
        ]
    );
}

#[test]
fn a_play_that_is_withdrawn_late_takes_its_own_tiles_from_the_steps() {
    let mut game = Scrabble::start(&Setup::new(2, HouseRules::default())).unwrap();
    let words = vec!["JOG".parse().unwrap()];
    let challenge = Move::Challenge(Challenge { play: 0, words: words.clone(), phonies: words });
    for mv in [place("8G JOG"), Move::Score(12_i64.try_into().unwrap()), Move::Pass, challenge] {
        play(&mut game, mv).unwrap();
    }
    assert_eq!(game.steps().pop().unwrap().board.unseen_tiles().len(), 100);
}

#[test]
fn loose_tiles_are_a_play_if_they_lie_in_one_line() {
    let mut game = Scrabble::start(&Setup::new(2, HouseRules::default())).unwrap();
    play(&mut game, place("8G JOG")).unwrap();
    let read = |tiles: &[(usize, usize, char)]| {
        let tile = |&(row, column, c)| (Square::new(row, column).unwrap(), Tile::new(c).unwrap());
        let placement = Placement::of_tiles(&tiles.iter().map(tile).collect::<Vec<_>>())?;
        Ok(game.board().unwrap().evaluate(&placement)?.placement.to_string())
    };
    assert_eq!(read(&[(8, 7, 'T'), (6, 7, 'h')]), Ok("H7 h.T".to_owned()));
    assert_eq!(read(&[(7, 9, 'S')]), Ok("8G ...S".to_owned()));
    assert_eq!(read(&[(8, 7, 'T'), (9, 8, 'O')]), Err(Misplaced::NotInLine));
    assert!(matches!(read(&[(8, 7, 'T'), (10, 7, 'O')]), Err(Misplaced::Gap(_))));
    assert_eq!(read(&[]), Err(Misplaced::NothingNew));
}
