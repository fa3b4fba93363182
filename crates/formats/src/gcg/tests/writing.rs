use super::*;

const ENCODING: &str = "#character-encoding UTF-8\n";

const ANNOTATED: &str = "\
#title Club night
#description The last game,
and the longest.
#id org.example 17
#lexicon NWL23
#player1 n North Pole, who came a very long way for this one game
#player2 s South
#table 4
#note Before the first move.
>n: AGJOQUV 8G JOG +22 22 and no more
#note Safe.

Too safe?
#note A second note.
#clock 24:10
>s: AEINRSS 8G ...S +12 12
>s: AEINRSS -- -12 0
#note Unlucky.
>n: ABCQUVW -QVW +0 22
>s: AEINRSS - +0 0
#rack1 ABCEEOU
";

/// A game that is scored in Parlour. `? stands` and `? off` challenge the latest play.
fn scored(players: usize, rules: HouseRules, entries: &[&str]) -> Round<Scrabble> {
    let mut round = new_round(&["North", "South", "East"][..players], Setup::new(players, rules));
    entries.iter().for_each(|entry| enter(&mut round, entry));
    round
}

fn enter(round: &mut Round<Scrabble>, entry: &str) {
    let game = round.position();
    let mv = match entry.split(' ').collect::<Vec<_>>()[..] {
        ["?", verdict] => {
            let seat = game.latest_play().unwrap().seat;
            let by = Seat::all(game.seats()).find(|&by| by != seat).unwrap();
            let turn = challenge(game, seat, by, verdict == "stands").unwrap();
            return make(round, turn);
        }
        ["pass"] => Move::Pass,
        ["exchange", tiles] => match tiles.parse() {
            Ok(number) => Move::Exchange(number),
            Err(_) => Move::exchange_of(&tiles.parse().unwrap()),
        },
        [rule @ ("home" | "tournament"), ref racks @ ..] => {
            let rule =
                if rule == "home" { SettlementRule::Home } else { SettlementRule::Tournament };
            let racks = racks.iter().map(|rack| rack.parse().unwrap()).collect();
            let settlement = Settlement::of(rule, racks).unwrap();
            Move::Finish(Finish { settlement, minutes_over: Vec::new() })
        }
        [points] => Move::Score(points.parse().unwrap()),
        [place, word, points] => {
            Move::PlaceFor(format!("{place} {word}").parse().unwrap(), points.parse().unwrap())
        }
        _ => Move::Place(entry.parse().unwrap()),
    };
    let seat = game.to_move();
    make(round, (seat, mv));
}

fn costing(failed_challenge: FailedChallenge) -> HouseRules {
    HouseRules { failed_challenge, ..HouseRules::default() }
}

#[test]
fn a_record_is_written_back_whole() {
    let ends = [
        ">n: AGJO 8G JOG +22 22\n>n: A (challenge) +10 32\n>n: (EH) +10 42\n>s: EH (time) -10 -10\n",
        ">n: AGJO 8G JOG +22 22\n>s: EH (EH) -5 -5\n#note Ouch.\n>n: A (A) -1 21\n",
        ">n: AĆLŻ 8G ŻAL +16 16\n>s: AŁ H8 .Ł +4 4\n>s: AŁ -- -4 0\n>n: Ć -Ć +0 16\n>n: (AŁ) +8 24\n",
        "#lexicon FRA24\n>n: AKO 8G KO +22 22\n>n: (W) +20 42\n",
    ];
    let records = ends.map(|events| format!("{PLAYERS_NAMED}{events}"));
    for text in records.iter().map(String::as_str).chain([ANNOTATED]) {
        let written = write(&loaded(text)).text;
        assert_eq!(written, format!("{ENCODING}{text}"));
    }
    assert_eq!(write(&loaded(ANNOTATED)).warnings, [""; 0]);
}

#[test]
fn a_record_keeps_all_that_it_held_as_the_game_goes_on() {
    let mut round = loaded(ANNOTATED);
    enter(&mut round, "H7 B.A");
    let went_on = ANNOTATED.replace("#rack1 ABCEEOU\n", ">n: ABCEEOU H7 B.A +5 27\n");
    assert_eq!(write(&round).text, format!("{ENCODING}{went_on}"));

    let mut quackles = loaded(&ANNOTATED.replace("#rack1", "#incomplete"));
    enter(&mut quackles, "H7 B.A");
    assert_eq!(write(&quackles), write(&round));

    // This challenge costs points, which only Parlour's setup can say.
    enter(&mut round, "? stands");
    let written = write(&round).text;
    assert_eq!(written.matches("#description").count(), 1);
    let again = loaded(&written);
    assert_eq!((again.setup(), again.position().total(Seat::SECOND)), (round.setup(), -5));
    assert_eq!(write(&again).text, written);
}

#[test]
fn every_line_has_a_rack_and_a_stand_in_is_said_to_be_one() {
    let entries =
        ["8G CAT", "? stands", "pass", "exchange QU", "exchange 2", "exchange 0", "8G ...S"];
    let round = scored(2, costing(FailedChallenge::GivesFive), &entries);
    let Written { text, warnings } = write(&round);
    let expected = "\
#player1 North North
#player2 South South
>North: ACT 8G CAT +10 10
>North: A (challenge) +5 15
#note Parlour: the rack was not recorded.
>South: S - +0 0
#note Parlour: the rack was not recorded.
>North: QU -QU +0 15
#note Parlour: the rack was not recorded.
>South: AS -AS +0 0
#note Parlour: which tiles were exchanged was not recorded.
#note Parlour: the rack was not recorded.
>North: A -A +0 15
#note Parlour: how many tiles were exchanged was not recorded.
#note Parlour: the rack was not recorded.
>South: S 8G ...S +6 6
";
    assert!(text.ends_with(expected), "{text}");
    assert_eq!(warnings, [""; 0]);
    assert_eq!(loaded(&text).turns(), round.turns());
}

#[test]
fn an_exchange_of_a_number_of_tiles_is_written_with_some_of_the_rack() {
    let text = write(&loaded(&format!("{PLAYERS_NAMED}>n: QUVWXYZ -3 +0 0"))).text;
    assert!(text.contains(">n: QUVWXYZ -QUV +0 0\n#note Parlour: which tiles"), "{text}");
}

#[test]
fn no_note_can_pass_for_anything_else() {
    for note in ["Parlour: [0,\"pass\"]", "So\n>South: A - +0 0", "So\r#player3 x y", "#1"] {
        let mut round = scored(2, HouseRules::default(), &[]);
        make(&mut round, (Seat::FIRST, Move::Pass.with_note(note)));
        let again = loaded(&write(&round).text);
        let notes: Vec<_> =
            again.position().lines().iter().map(|it| it.annotation.note()).collect();
        assert_eq!(notes, [note.replace('\r', "\n")]);
    }
}

#[test]
fn the_player_is_told_what_other_programs_will_not_take() {
    use FailedChallenge::*;
    let timed = HouseRules { clock_minutes: Some(25), ..HouseRules::default() };
    let usual = HouseRules::default;
    let seven = ["pass"; 7];
    let rows: [(usize, HouseRules, &[&str], &[&str]); 16] = [
        (2, usual(), &["8G CAT", "? off", "pass", "exchange 7"], &[]),
        (2, costing(Turn), &["8G CAT", "? stands"], &[]),
        (2, costing(Nothing), &["8G CAT", "? stands"], &[]),
        (2, costing(GivesFive), &["8G CAT", "? stands"], &[]),
        (2, costing(TenPoints), &["8G CAT", "? stands"], &["failed challenge"]),
        (2, costing(PlayScore), &["8G CAT", "? stands"], &["failed challenge"]),
        (2, usual(), &["30"], &["score without its word"]),
        (3, usual(), &["8G CAT"], &["two players"]),
        (2, usual(), &["8G CAT 11"], &["agreed score"]),
        (2, usual(), &["8G CAT", "home  Q"], &["home rule", "cannot have ended"]),
        (2, usual(), &["8G CAT", "tournament  4"], &["their value", "cannot have ended"]),
        (2, usual(), &["8G CAT", "tournament Z Q"], &["Nobody went out"]),
        (2, usual(), &["8G CAT", "pass", "? off"], &["after a later turn"]),
        (2, usual(), &seven[1..], &[]),
        (2, usual(), &seven, &["six turns"]),
        (2, timed, &["8G CAT"], &["clocks"]),
    ];
    for (players, rules, entries, expected) in rows {
        let warnings = write(&scored(players, rules, entries)).warnings;
        let agree = warnings.iter().zip(expected).all(|(warning, part)| warning.contains(part));
        assert!(agree && warnings.len() == expected.len(), "{entries:?}: {warnings:?}");
    }
    let unheld = write(&loaded(&format!("{PLAYERS_NAMED}>n: ACX 8G CAT +10 10"))).warnings;
    assert!(matches!(&unheld[..], [only] if only.contains("cannot have held")));
}
