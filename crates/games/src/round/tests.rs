use serde_json::json;

use super::*;
use crate::ranking::Figures;
use crate::{GameKind, Participant, PlayerId};

/// Two seats add numbers in turn, and whoever reaches ten wins.
#[derive(Clone, Debug)]
struct Race(Vec<u8>);

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("one to five")]
struct OutOfRange;

impl Game for Race {
    type Setup = ();
    type Move = u8;
    type Refusal = OutOfRange;

    fn start((): &()) -> Result<Self, OutOfRange> {
        Ok(Self(Vec::new()))
    }

    fn play(&mut self, turn: &Turn<u8>) -> Result<(), OutOfRange> {
        (1..=5).contains(&turn.mv).then(|| self.0.push(turn.mv)).ok_or(OutOfRange)
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.0.iter().sum::<u8>() >= 10).then(|| Outcome::Won(Seat(1 - self.to_move().0)))
    }

    fn kind(&self) -> GameKind {
        GameKind::ConnectFour
    }

    fn seats(&self) -> usize {
        2
    }

    fn to_move(&self) -> Seat {
        Seat(self.0.len() as u8 % 2)
    }

    fn figures(round: &Round<Self>, _: Seat) -> Figures {
        Figures::of(round.turns().len())
    }
}

fn person(name: &str, id: u128) -> Participant {
    Participant::Player(crate::Player { name: name.parse().unwrap(), id: PlayerId(id) })
}

fn against(second: Participant) -> Round<Race> {
    let header = Header {
        id: RoundId(1),
        game: GameKind::ConnectFour,
        seats: vec![person("North", 1), second],
        table: String::new(),
        occasion: None,
        practice: None,
        dealt_at: 0,
    };
    Round::new(header, ()).unwrap()
}

/// Adds `event`, `seconds` after the last.
fn after(
    round: &mut Round<Race>,
    seconds: u64,
    event: Event<u8>,
) -> Result<(), Refused<OutOfRange>> {
    round.append(Entry { at: round.last_event_at() + Duration::from_secs(seconds), event })
}

/// Plays each number after as many seconds.
fn play(round: &mut Round<Race>, numbers: &[u8]) {
    for &mv in numbers {
        let seat = round.position().to_move();
        after(round, mv.into(), Event::Move { seat, mv }).unwrap();
    }
}

fn played(numbers: &[u8]) -> Round<Race> {
    let mut round = against(person("South", 2));
    play(&mut round, numbers);
    round
}

fn verdicts(round: &Round<Race>) -> Vec<(Verdict, u64)> {
    round.scores().iter().map(|score| (score.verdict, score.time.as_secs())).collect()
}

#[test]
fn each_seat_is_timed_on_its_own_turns() {
    let mut round = played(&[4, 1]);
    let at_seven = |seat| round.time_of(seat, Duration::from_secs(7)).as_secs();
    assert_eq!([Seat::FIRST, Seat::SECOND].map(at_seven), [6, 1]);
    assert_eq!(verdicts(&round), []);
    play(&mut round, &[5]);
    assert_eq!(verdicts(&round), [(Verdict::Won, 9), (Verdict::Lost, 1)]);
}

#[test]
fn help_makes_a_round_practice() {
    for (event, why) in [
        (Event::Hint, Practice::Hint),
        (Event::Undo { moves: 1 }, Practice::Undo),
        (Event::Correct { turn: 0, mv: 2 }, Practice::Undo),
        (Event::Reset, Practice::Reset),
    ] {
        let mut round = played(&[1]);
        after(&mut round, 0, event).unwrap();
        play(&mut round, &[5, 5]);
        assert_eq!((round.practice(), verdicts(&round)), (Some(why), vec![]));
    }
}

#[test]
fn undone_moves_can_be_redone_until_another_is_made() {
    let mut round = played(&[1, 2, 3]);
    after(&mut round, 0, Event::Undo { moves: 3 }).unwrap();
    play(&mut round, &[1]);
    assert_eq!(round.next_redo().map(|turn| turn.mv), Some(2));
    play(&mut round, &[4]);
    assert_eq!((round.next_redo(), &round.position().0[..]), (None, &[1, 4][..]));
}

#[test]
fn a_reset_starts_the_time_afresh() {
    let mut round = played(&[3]);
    after(&mut round, 4, Event::Reset).unwrap();
    play(&mut round, &[2]);
    assert_eq!(round.turns(), [Turn { seat: Seat::FIRST, at: Duration::from_secs(2), mv: 2 }]);
    assert_eq!(round.since_reset(Duration::from_secs(10)).as_secs(), 3);
}

#[test]
fn a_refused_event_changes_nothing() {
    for (event, refusal) in [
        (Event::Move { seat: Seat::FIRST, mv: 6 }, Refused::Rule(OutOfRange)),
        (Event::Move { seat: Seat(2), mv: 1 }, Refused::NoSuchSeat),
        (Event::Undo { moves: 0 }, Refused::NothingToUndo),
        (Event::Undo { moves: 5 }, Refused::NothingToUndo),
        (Event::Correct { turn: 4, mv: 1 }, Refused::NoSuchTurn),
        (Event::Correct { turn: 0, mv: 5 }, Refused::Over),
    ] {
        let mut round = played(&[1, 3, 3, 1]);
        let before = round.record(Duration::ZERO);
        assert_eq!(after(&mut round, 1, event), Err(refusal));
        assert_eq!((round.record(Duration::ZERO), round.practice()), (before, None));
    }
}

#[test]
fn only_a_fork_goes_on_after_the_end() {
    let mut round = played(&[5, 5]);
    assert_eq!(after(&mut round, 0, Event::Undo { moves: 1 }), Err(Refused::Over));
    let mut fork = round.fork(RoundId(2), Practice::Replayed);
    assert_eq!(after(&mut fork, 0, Event::Hint), Err(Refused::Over));
    after(&mut fork, 0, Event::Undo { moves: 1 }).unwrap();
    let replayed = Round::<Race>::replay(&fork.record(Duration::ZERO)).unwrap();
    assert_eq!((replayed.outcome(), replayed.practice()), (None, Some(Practice::Replayed)));
}

#[test]
fn giving_up_is_a_loss_only_for_a_lone_player_who_had_begun() {
    for (second, moves, expected) in [
        (Participant::Computer, &[1][..], vec![(Verdict::Lost, 1)]),
        (Participant::Computer, &[], vec![]),
        (person("South", 2), &[1], vec![]),
    ] {
        let mut round = against(second);
        play(&mut round, moves);
        after(&mut round, 0, Event::Abandon).unwrap();
        assert_eq!((round.outcome(), verdicts(&round)), (Some(Outcome::Lost), expected));
    }
}

#[test]
fn a_record_that_could_not_have_been_played_is_refused_with_the_cause() {
    let check = |spoil: fn(&mut Record), cause: &str| {
        let mut record = played(&[1, 2]).record(Duration::ZERO);
        spoil(&mut record);
        let refusal = Round::<Race>::replay(&record).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    };
    check(|r| r.header.game = GameKind::Wordle, "a round of Connect Four");
    check(|r| drop(r.header.seats.pop()), "do not fit the seats");
    check(|r| r.setup = json!(3), "its setup is impossible");
    check(|r| r.log[1].at = Duration::ZERO, "event 2 is impossible: The clock runs backwards");
    check(|r| r.log[0].event = Event::Move { seat: Seat::FIRST, mv: json!(9) }, "one to five");
    check(|r| r.log[0].event = Event::Abandon, "The round is over");
}

#[test]
fn the_log_keeps_all_that_happened_and_giving_up_ends_it() {
    let mut round = played(&[1]);
    after(&mut round, 1, Event::Undo { moves: 1 }).unwrap();
    assert!(!round.is_abandoned());
    after(&mut round, 1, Event::Abandon).unwrap();
    assert!(round.is_abandoned());
    let events: Vec<_> = round.log().iter().map(|entry| entry.event.clone()).collect();
    let first = Event::Move { seat: Seat::FIRST, mv: 1 };
    assert_eq!(events, [first, Event::Undo { moves: 1 }, Event::Abandon]);
    assert_eq!(round.name(Seat::SECOND).as_str(), "South");
    assert_eq!(round.practice().map(Practice::reason), Some("a move was taken back"));
}

#[test]
fn a_round_has_begun_once_a_person_has_done_anything_but_give_up() {
    for (event, has_begun) in [
        (Event::Move { seat: Seat::FIRST, mv: 1 }, true),
        (Event::Move { seat: Seat::SECOND, mv: 1 }, false),
        (Event::Hint, true),
        (Event::Abandon, false),
    ] {
        let mut round = against(Participant::Computer);
        after(&mut round, 0, event).unwrap();
        assert_eq!(round.has_begun(), has_begun);
    }
}

#[test]
fn times_are_stored_in_milliseconds() {
    let record = played(&[2]).record(Duration::from_millis(2_500));
    let stored = serde_json::to_value(&record).unwrap();
    assert_eq!((&stored["log"][0]["at_ms"], &stored["clock_ms"]), (&json!(2_000), &json!(2_500)));
    assert_eq!(serde_json::from_value::<Record>(stored).unwrap(), record);
}
