use fastrand::Rng;
use proptest::prelude::*;

use super::*;

fn random_move(game: &Scrabble, placing: bool, dice: &mut Rng) -> Option<(Seat, Move)> {
    let seats: Vec<Seat> = Seat::all(game.seats()).collect();
    let (anyone, points) = (*dice.choice(&seats)?, Points::try_from(dice.i64(0..90)).ok()?);
    let mv = match dice.u8(..40) {
        0 => Move::Pass,
        1 => Move::Exchange(dice.u8(..8)),
        2 => return Some((anyone, Move::Adjust(Adjustment::Challenge, dice.i16(-9..9)))),
        3..8 => return challenge(game, *dice.choice(&seats)?, anyone, dice.bool()),
        8 => Move::exchange_of(&"QU".parse().ok()?),
        _ if !placing => Move::Score(points),
        roll => {
            let word = ["AT", "RAIN", "oNE", "TOE"][dice.usize(..4)];
            let text = format!("{}{} {word}", dice.char('E'..'K'), dice.u8(5..11));
            let placed = game.evaluate(&text.parse().ok()?).ok()?.placement;
            if roll == 9 { Move::PlaceFor(placed, points) } else { Move::Place(placed) }
        }
    };
    let mv = match dice.u8(..8) {
        0 => mv.with_rack(&"RETAIN?".parse().ok()?),
        1 => mv.with_note("A note\nof two lines."),
        _ => mv,
    };
    Some((game.to_move(), mv))
}

fn random_round(dice: &mut Rng) -> Round<Scrabble> {
    let names = &["North Pole", "North_Pole", "Süd: 2", ">West"][..dice.usize(PLAYERS)];
    let failed_challenge = dice.choice(FailedChallenge::ALL).unwrap();
    let rules = HouseRules { failed_challenge, ..HouseRules::default() };
    let setup = Setup { first: Seat(dice.u8(..2)), ..Setup::new(names.len(), rules) };
    let (mut round, placing) = (new_round(names, setup), dice.bool());
    for _ in 0..dice.usize(..80) {
        if let Some(turn) = random_move(round.position(), placing, dice) {
            make(&mut round, turn);
        }
    }
    if dice.bool() {
        let out = dice.bool().then_some(Seat::FIRST);
        let racks = [if out.is_some() { "" } else { "J" }, "QV", "7", "K"];
        let racks = racks[..names.len()].iter().map(|rack| rack.parse().unwrap()).collect();
        let rule = dice.choice(SettlementRule::ALL).unwrap();
        let settlement = dice.bool().then(|| Settlement::new(rule, out, racks));
        let finish = Finish { settlement, minutes_over: vec![dice.u32(..2), 0] };
        make(&mut round, (Seat(dice.u8(..2)), Move::Finish(finish)));
    }
    round
}

#[test]
fn what_is_written_reads_back_the_same() {
    let mut dice = Rng::with_seed(3);
    for _ in 0..300 {
        let round = random_round(&mut dice);
        let text = write(&round).text;
        let game = read(text.as_bytes()).unwrap_or_else(|error| panic!("{error}\n{text}"));
        let moves: Vec<_> = round.turns().iter().map(|turn| (turn.seat, turn.mv.clone())).collect();
        assert_eq!((&game.remarks[..], &game.moves), (&[][..], &moves), "{text}");
        assert_eq!((&game.setup, &game.position), (round.setup(), round.position()));
        assert!(game.names.iter().eq(round.header().seats.iter().map(Participant::name)));
    }
}

/// Two players draw from a real bag, and tell Parlour only what they put on the board.
fn real_game(dice: &mut Rng, turns: usize) -> Round<Scrabble> {
    use FailedChallenge::{GivesFive, Nothing, Turn};
    let failed_challenge = dice.choice([GivesFive, Nothing, Turn]).unwrap();
    let rules = HouseRules { failed_challenge, board: true, ..HouseRules::default() };
    let mut round = new_round(&["North", "South"], Setup::new(2, rules));
    let mut bag: Vec<char> = Board::default().unseen_tiles().chars().collect();
    dice.shuffle(&mut bag);
    let mut racks = [(); 2].map(|()| bag.split_off(bag.len() - RACK));
    for turn in 0..turns {
        let seat = round.position().to_move();
        let (rack, other) = (&mut racks[seat.index()], Seat(1 - seat.0));
        // Only every other turn may be scoreless, so that six never come in a row.
        let roll = if turn % 2 == 0 { dice.u8(..12) } else { dice.u8(3..12) };
        if roll < 2 {
            let swaps = roll == 1 && bag.len() >= RACK;
            make(&mut round, (seat, if swaps { Move::Exchange(dice.u8(..8)) } else { Move::Pass }));
            continue;
        }
        let placed = std::iter::repeat_with(|| try_tiles(round.position(), rack, dice));
        let placed = placed.flatten().next().unwrap();
        make(&mut round, (seat, Move::Place(placed.placement)));
        if roll < 5 {
            let challenge = challenge(round.position(), seat, other, roll > 2).unwrap();
            make(&mut round, challenge);
        }
        if roll > 2 {
            rack.drain(..placed.tiles.len());
            rack.extend(bag.drain(..placed.tiles.len().min(bag.len())));
        }
        if rack.is_empty() {
            let racks = racks.iter().map(|rack| String::from_iter(rack).parse().unwrap()).collect();
            let settlement = Settlement::of(SettlementRule::Tournament, racks).unwrap();
            let finish = Finish { settlement, minutes_over: vec![dice.u32(..2), dice.u32(..2)] };
            make(&mut round, (other, Move::Finish(finish)));
            break;
        }
    }
    round
}

/// The first few tiles of `rack` somewhere on the board, if they can go there.
fn try_tiles(game: &Scrabble, rack: &[char], dice: &mut Rng) -> Option<ScoredPlay> {
    let tiles = rack[..dice.usize(1..=rack.len())].iter();
    let word: String = tiles.map(|&tile| if tile == '?' { 'e' } else { tile }).collect();
    let (column, row) = (dice.char('A'..='O'), dice.u8(1..=15));
    let place = if dice.bool() { format!("{column}{row}") } else { format!("{row}{column}") };
    let placed = game.evaluate(&format!("{place} {word}").parse().ok()?).ok()?;
    (placed.tiles.len() == word.len()).then_some(placed)
}

/// Follows a record as Macondo, MAGPIE and Quackle do: each rack is one to seven tiles that are
/// not on the board, holds the tiles used, and is played out only by whoever ends the game.
fn assert_racks_are_possible(text: &str) {
    let without = |pool: &str, tiles: &str| {
        tiles.chars().fold(pool.to_owned(), |pool, tile| {
            assert!(pool.contains(tile), "no {tile} in {pool}\n{text}");
            pool.replacen(tile, "", 1)
        })
    };
    let (mut unseen, mut last_played) = (Board::default().unseen_tiles(), String::new());
    let mut is_over = false;
    for line in text.lines().filter(|line| line.starts_with('>')) {
        let words: Vec<&str> = line.split(' ').collect();
        let (rack, action) = (words[1], &words[2..words.len() - 2]);
        let used = match action {
            [] => {
                assert!(is_over && without(&unseen, rack.trim_matches(['(', ')'])).is_empty());
                continue;
            }
            ["--"] => {
                (unseen, is_over) = (unseen + &last_played, false);
                last_played.clone()
            }
            ["(challenge)" | "(time)"] => String::new(),
            [swap] => swap.strip_prefix('-').unwrap().to_owned(),
            _ => action[1].replace('.', "").replace(char::is_lowercase, "?"),
        };
        assert!((1..=RACK).contains(&rack.len()), "{line}");
        without(&unseen, rack);
        let leave = without(rack, &used);
        if action.len() == 2 {
            assert!(!is_over, "{line} comes after a rack was played out\n{text}");
            is_over = leave.is_empty() && unseen.len() <= 2 * RACK;
            (unseen, last_played) = (without(&unseen, &used), used);
        }
    }
}

#[test]
fn the_player_is_told_of_a_recorded_rack_that_would_end_the_game_too_soon() {
    let text = write(&real_game(&mut Rng::with_seed(1), 200)).text;
    // Without Parlour's marks, the racks are a record's own. Each is cut to the tiles played.
    let cut = text.lines().filter(|line| !line.contains("Parlour")).map(|line| {
        let mut words: Vec<String> = line.split(' ').map(str::to_owned).collect();
        if line.starts_with('>') && words.len() == 6 {
            words[1] = words[3].replace('.', "").replace(char::is_lowercase, "?");
        }
        words.join(" ") + "\n"
    });
    let warnings = write(&loaded(&cut.collect::<String>())).warnings;
    assert!(matches!(&warnings[..], [only] if only.contains("gone out there")), "{warnings:?}");
}

#[test]
fn a_game_on_the_board_is_written_as_other_programs_need_it() {
    let (mut dice, mut finished) = (Rng::with_seed(5), 0);
    for _ in 0..60 {
        let turns = dice.usize(25..80);
        let round = real_game(&mut dice, turns);
        let Written { text, warnings } = write(&round);
        assert_eq!(warnings, [""; 0], "{text}");
        assert_racks_are_possible(&text);
        assert_eq!(write(&loaded(&text)).text, text);
        finished += usize::from(round.outcome().is_some());
    }
    assert!((10..60).contains(&finished), "{finished} were played to the end");
}

/// A record is refused at a line that it has, or is read, written and read again to one result.
fn holds_together(bytes: &[u8]) -> bool {
    match read(bytes) {
        Ok(game) => {
            let names: Vec<&str> = game.names.iter().map(PlayerName::as_str).collect();
            let mut round = new_round(&names, game.setup.clone());
            game.moves.iter().for_each(|turn| make(&mut round, turn.clone()));
            read(write(&round).text.as_bytes()).is_ok_and(|again| totals(&again) == totals(&game))
        }
        Err(refusal) => refusal.line <= bytes.len() + 1,
    }
}

proptest! {
    #[test]
    fn any_bytes_are_read_or_refused(bytes: Vec<u8>) {
        prop_assert!(holds_together(&bytes));
    }

    #[test]
    fn any_events_are_read_or_refused(
        events in r"(>[ns]: ([A-Z?Ż]{1,3} )?(8H [A-Za-z.]{1,4}|H[78] [A-Z.]{1,4}|--?|-[A-Z0-9]{1,9}|\([A-Z?]{0,9}\)|\(time\)|\(challenge\)|\(score\)) [+-]{1,2}[0-9]{1,6} -?[0-9]{1,3}\n){0,6}"
    ) {
        let text = [PLAYERS_NAMED, &events].concat();
        prop_assert!(holds_together(text.as_bytes()));
    }

    #[test]
    fn a_damaged_record_is_read_or_refused(seed: u64) {
        let mut dice = Rng::with_seed(seed);
        let mut bytes = write(&random_round(&mut dice)).text.into_bytes();
        for _ in 0..dice.usize(1..4) {
            let (from, to) = (dice.usize(..bytes.len()), dice.usize(..bytes.len()));
            bytes[to] = bytes[from];
        }
        prop_assert!(holds_together(&bytes), "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn two_events_on_one_line_are_refused() {
    let joined = ">n: AINR 8H RAIN +8 8>n: AINR -- -8 0\n";
    let refusal = read([PLAYERS_NAMED, joined].concat().as_bytes()).err().unwrap();
    assert!(refusal.text.starts_with("an event is written as"), "{refusal}");
}

#[test]
fn a_stand_in_rack_is_not_counted_at_the_end() {
    let events = ">n: AINR 8H RAIN +8 8\n>s: L8 AT +7 7\n>s: -- -7 0\n>n: J (J) -8 0\n";
    assert!(holds_together(["#title Ours\n", PLAYERS_NAMED, events].concat().as_bytes()));
}
