//! The daily word: its streak, and how it waits beside other rounds.

use parlour_games::{GameKind, Player};
use parlour_play::wordle::{Day, Entrance, Source, Today, daily_tally, waiting_round};
use parlour_play::{Action, Date, Question, Update};

use crate::wordle::{MISS, Room, start};

fn march(day: i8) -> Date {
    jiff::civil::date(2024, 3, day)
}

fn set_time(room: &Room, day: i8, hour: i8, minute: i8) {
    room.clock
        .set_now(march(day).at(hour, minute, 0, 0).to_zoned(jiff::tz::TimeZone::UTC).unwrap());
}

fn with_north() -> (Room, Player) {
    let mut room = Room::new(GameKind::Wordle);
    let north = room.player("North");
    (room, north)
}

/// Plays one day from 1 March for each step, and gives the streak and the longest on the last.
fn streaks(steps: &str) -> (u32, u32) {
    let (mut room, north) = with_north();
    for (day, step) in (1..).zip(steps.split(' ')) {
        set_time(&room, day, 12, 0);
        let today = Source::Daily(march(day));
        match step {
            "won" => room.win(&north, today),
            "lost" => {
                room.deal(&north, today).guess(MISS);
                room.agree(Action::GiveUp);
            }
            "hinted" => {
                room.deal(&north, today).agree(Action::Hint);
                room.guess(&room.position().answer().to_string());
            }
            "begun" => room.deal(&north, today).guess(MISS),
            "both" => {
                [day - 1, day].into_iter().for_each(|it| room.win(&north, Source::Daily(march(it))))
            }
            "casual" => room.win(&north, Source::Random),
            _ => assert_eq!(step, "-"),
        }
    }
    let tally = daily_tally(&room.host, north.id);
    (tally.streak, tally.best_streak)
}

#[test]
fn a_streak_is_days_in_a_row_that_were_begun_on_the_day_and_won() {
    for (steps, expected) in [
        ("won won won", (3, 3)),
        ("won won -", (2, 2)),
        ("won won - -", (0, 2)),
        ("won won casual won", (1, 2)),
        ("won won lost", (0, 2)),
        ("won won hinted", (0, 2)),
        ("won hinted won", (1, 1)),
        ("won - both", (1, 1)),
        ("won begun both", (3, 3)),
    ] {
        assert_eq!(streaks(steps), expected, "{steps}");
    }
}

#[test]
fn the_daily_word_and_another_round_wait_for_each_other() {
    let (mut room, north) = with_north();
    for source in [Source::Random, Source::Daily(march(15)), Source::Daily(march(14))] {
        assert_ne!(room.act(Action::Start(start(&north, source))).unwrap(), Update::Asked);
        room.guess(MISS);
    }
    room.act(Action::Start(start(&north, Source::Random))).unwrap();
    assert_eq!(room.game.question(), Some(&Question::ReplaceOther { counts_as_lost: true }));
    room.answer(true);
    room.guess(MISS);

    let mut room = room.crash();
    room.win(&north, Source::Daily(march(15)));
    assert_eq!(Today::of(&room.host, Some(north.id)).tried, Some(Day::Won(2)));
    assert_eq!(daily_tally(&room.host, north.id).played, 1);
    room.agree(Action::Reopen(waiting_round(&room.host, north.id).unwrap()));
    assert_eq!((room.session().daily(), room.position().guesses().len()), (None, 1));
}

#[test]
fn days_that_were_only_looked_at_do_not_pile_up() {
    let (mut room, north) = with_north();
    (10..=15).for_each(|day| _ = room.deal(&north, Source::Daily(march(day))));
    assert_eq!(room.host.unfinished(GameKind::Wordle).len(), 1);
}

#[test]
fn todays_word_comes_first_until_the_player_turns_to_another() {
    let (mut room, north) = with_north();
    let entrance = |room: &Room| Entrance::of(&room.host, north.id);
    let here = |room: &Room| Entrance::Resume(room.session().round().header().id);
    assert_eq!(entrance(room.deal(&north, Source::Random)), Entrance::Today);
    room.guess(MISS);
    let (casual, id) = (here(&room), room.session().round().header().id);
    assert_eq!(entrance(&room), casual);

    set_time(&room, 16, 0, 1);
    assert_eq!(entrance(&room), Entrance::Today);
    assert_eq!(entrance(room.deal(&north, Source::Daily(march(16)))), Entrance::Today);
    room.agree(Action::Reopen(id));
    room.guess(MISS);
    assert_eq!(entrance(&room), casual);
    room.deal(&north, Source::Daily(march(16))).guess(MISS);
    assert_eq!(entrance(&room), here(&room));
    room.agree(Action::GiveUp);
    assert_eq!(entrance(&room), casual);
    room.win(&north, Source::Random);
    assert_eq!(entrance(&room), Entrance::New);
}

#[test]
fn the_wait_is_told_in_hours_and_then_in_minutes() {
    let room = Room::new(GameKind::Wordle);
    for (hour, minute, text, minutes_until_it_changes) in
        [(0, 0, "24 h", 60), (18, 20, "6 h", 40), (23, 0, "60 min", 1), (23, 59, "1 min", 1)]
    {
        set_time(&room, 15, hour, minute);
        let today = Today::of(&room.host, None);
        assert_eq!(
            (&*today.wait_text(), today.changes_in().as_secs() / 60),
            (text, minutes_until_it_changes)
        );
    }
}
