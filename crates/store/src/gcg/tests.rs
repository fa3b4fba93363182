use std::time::Duration;

use parlour_games::round::{Entry, Event, Header};
use parlour_games::scrabble::*;
use parlour_games::{Game, GameKind, Outcome, Round, RoundId, Seat, Sitter};
use proptest::prelude::*;

use super::*;

const PLAYERS_NAMED: &str = "#player1 n North Pole\n#player2 s South\n";

fn recorded(events: &str) -> Result<Recorded, Remark> {
    read(format!("{PLAYERS_NAMED}{events}").as_bytes())
}

fn totals(game: &Recorded) -> Vec<i64> {
    Seat::all(game.names.len()).map(|seat| game.position.total(seat)).collect()
}

#[test]
fn each_kind_of_event_is_replayed() {
    const QUIZ: &str = ">n: AIQUZ 8H QUIZ +44 44\n";
    for (events, expected, over) in [
        (">s: 8i UP +0 0", None, false),
        (">s: AEST L8 SAT +0 0", None, false),
        (">n: AIQUZ -- -44 0\n>s: GJO 8g JOG +22 22 a remark", Some([0, 22]), false),
        (
            ">n: (challenge) +5 49\n>s: AB -AB +0 0\n>n: -3 +0 49\n>s: A - +0 0",
            Some([49, 0]),
            false,
        ),
        (
            ">n: ABC (challenge) +10 54\n#note two\nlines\n>n: OO K8 .OO +12 66",
            Some([66, 0]),
            false,
        ),
        (">n: (HE) +10 54\n>s: EH (time) +-10 -10", Some([54, -10]), true),
        (">n: (HE) +5 49\n>s: EH (EH) -5 -5", Some([49, -5]), true),
        (">n: ? (?) -0 44\n>s: EH (EH) -5 -5", Some([44, -5]), true),
    ] {
        let game = recorded(&format!("{QUIZ}{events}")).ok().filter(|it| it.remarks.is_empty());
        assert_eq!(game.as_ref().map(totals), expected.map(Vec::from), "{events}");
        assert_eq!(game.is_some_and(|game| game.position.outcome().is_some()), over, "{events}");
    }
}

#[test]
fn a_wrong_figure_is_reported_once_with_the_right_one() {
    for (events, remark) in [
        (
            ">n: GJO 8G JOG +20 20\n>s: - +0 0\n>n: S 8G ...S +12 32",
            "line 3: North Pole: 8G JOG is recorded as 20, but comes to 22",
        ),
        (
            ">n: GJO 8G JOG +22 23\n>s: - +0 0\n>n: S 8G ...S +12 35",
            "line 3: North Pole: the total is recorded as 23, but is 22",
        ),
    ] {
        let game = recorded(events).unwrap();
        assert_eq!(game.remarks.iter().map(Remark::to_string).collect::<Vec<_>>(), [remark]);
        assert_eq!(totals(&game), [34, 0]);
    }
}

#[test]
fn an_impossible_record_is_refused_with_its_line() {
    for (events, cause) in [
        (">n: GJO 1A JOG +22 22", "line 3: The first word must cover"),
        ("\n>w: GJO 8G JOG +22 22", "line 4: \"w\" is not one of the players"),
        (">n: GJO 8G JO", "line 3: an event is written as"),
        (">n: GJO -- -22 0", "line 3: A player who has not scored"),
    ] {
        let refusal = recorded(events).unwrap_err().to_string();
        assert!(refusal.starts_with(cause), "{refusal}");
    }
    assert!(read(b"").is_err());
}

#[test]
fn names_are_read_in_any_usual_encoding() {
    let text = "#player1 n Nörd\r\n#player2 s South\r\n";
    let utf16 = [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes);
    for bytes in [
        text.into(),
        format!("\u{feff}#character-encoding UTF-8\n{text}").into_bytes(),
        text.chars().map(|c| c as u8).collect(),
        utf16.collect(),
    ] {
        assert_eq!(read(&bytes).unwrap().names[0].as_str(), "Nörd");
    }
}

#[test]
fn another_languages_game_is_read_as_scores_only() {
    let events = ">n: ŻAL 8G ŻAL +16 16\n>s: AŁ H8 .Ł +4 4\n>s: AŁ -- -4 0\n>n: (AŁ) +8 24";
    let game = recorded(events).unwrap();
    assert_eq!((totals(&game), game.position.board()), (vec![24, 0], None));
    assert_eq!(game.position.outcome(), Some(Outcome::Won(Seat::FIRST)));
    assert!(matches!(&game.remarks[..], [only] if only.text.contains("scores only")));
}

fn random_move(game: &Scrabble, placing: bool, dice: &mut fastrand::Rng) -> Option<(Seat, Move)> {
    let seats: Vec<Seat> = Seat::all(game.seats()).collect();
    let (anyone, points) = (*dice.choice(&seats)?, Points::try_from(dice.i64(0..90)).ok()?);
    let mv = match dice.u8(..40) {
        0 => Move::Pass,
        1 => Move::Exchange(dice.u8(..8)),
        2 => return Some((anyone, Move::Adjust(Adjustment::Challenge, dice.i16(-9..9)))),
        3..8 => {
            let line = game.open_to_challenge(*dice.choice(&seats)?, anyone).ok()?;
            let laid = line.play()?.laid.as_ref();
            let words = laid.map_or(vec!["WORD".parse().ok()?], Laid::plain_words);
            let phonies = words[..dice.usize(..2)].to_vec();
            return Some((
                anyone,
                Move::Challenge(Challenge { play: line.source, words, phonies }),
            ));
        }
        _ if !placing => Move::Score(points),
        roll => {
            let word = ["AT", "RAIN", "oNE", "TOE"][dice.usize(..4)];
            let text = format!("{}{} {word}", dice.char('E'..'K'), dice.u8(5..11));
            let laid = game.lay(&text.parse().ok()?).ok()?.placement;
            if roll == 8 { Move::PlaceFor(laid, points) } else { Move::Place(laid) }
        }
    };
    Some((game.to_move(), mv))
}

fn random_round(dice: &mut fastrand::Rng) -> Round<Scrabble> {
    let names = &["North Pole", "North_Pole", "Süd: 2", ">West"][..dice.usize(PLAYERS)];
    let header = Header {
        id: RoundId(1),
        game: GameKind::Scrabble,
        rules: Scrabble::RULES,
        seats: names.iter().map(|name| Sitter::visitor(name.parse().unwrap())).collect(),
        table: String::new(),
        occasion: None,
        practice: None,
        dealt_at: 0,
    };
    let failed_challenge = dice.choice(FailedChallenge::ALL).unwrap();
    let rules = HouseRules { failed_challenge, ..HouseRules::default() };
    let setup = Setup { players: names.len(), first: Seat(dice.u8(..2)), rules };
    let (mut round, placing) = (Round::new(header, setup).unwrap(), dice.bool());
    let make = |round: &mut Round<Scrabble>, (seat, mv)| {
        round.append(Entry { at: Duration::ZERO, event: Event::Move { seat, mv } }).unwrap();
    };
    for _ in 0..dice.usize(..80) {
        if let Some(turn) = random_move(round.position(), placing, dice) {
            make(&mut round, turn);
        }
    }
    if dice.bool() {
        let racks = ["", "QV", "7", "K"][..names.len()].iter().map(|rack| rack.parse().unwrap());
        let (rule, out) = (dice.choice(Settling::ALL).unwrap(), dice.bool().then_some(Seat::FIRST));
        let settlement = dice.bool().then(|| Settlement { rule, out, racks: racks.collect() });
        let finish = Finish { settlement, minutes_over: vec![dice.u32(..2), 0] };
        make(&mut round, (Seat::FIRST, Move::Finish(finish)));
    }
    round
}

#[test]
fn what_is_written_reads_back_the_same() {
    let mut dice = fastrand::Rng::with_seed(3);
    for _ in 0..300 {
        let round = random_round(&mut dice);
        let text = write(&round);
        let game = read(text.as_bytes()).unwrap_or_else(|error| panic!("{error}\n{text}"));
        let moves: Vec<_> = round.turns().iter().map(|turn| (turn.seat, turn.mv.clone())).collect();
        assert_eq!((&game.remarks[..], &game.moves), (&[][..], &moves), "{text}");
        assert_eq!((&game.setup, &game.position), (round.setup(), round.position()));
        assert!(game.names.iter().eq(round.header().seats.iter().map(|sitter| &sitter.name)));
    }
}

/// A record either reads to totals that its own sheet adds up to, or is refused at a line it has.
fn holds_together(bytes: &[u8]) -> bool {
    match read(bytes) {
        Ok(game) => Seat::all(game.names.len()).all(|seat| {
            game.position.column(seat).map(|line| line.points).sum::<i64>()
                == game.position.total(seat)
        }),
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
        let mut dice = fastrand::Rng::with_seed(seed);
        let mut bytes = write(&random_round(&mut dice)).into_bytes();
        for _ in 0..dice.usize(1..4) {
            let (from, to) = (dice.usize(..bytes.len()), dice.usize(..bytes.len()));
            bytes[to] = bytes[from];
        }
        prop_assert!(holds_together(&bytes));
    }
}
