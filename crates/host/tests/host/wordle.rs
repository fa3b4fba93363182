use parlour_games::round::Practice;
use parlour_games::{GameKind, Player, Word};
use parlour_host::wordle::{
    BadCode, Code, Day, FIRST_DAY, Options, OwnList, Source, Squares, Table, days,
};
use parlour_host::{Date, pack_table};

use crate::room::Room;

/// An allowed guess that is no answer.
pub(crate) const MISS: &str = "XYLYL";

pub(crate) fn deal(room: &mut Room, player: &Player, source: Source) -> Table {
    Table::deal(&mut room.host, player, &Options::default(), source).unwrap()
}

pub(crate) fn win(room: &mut Room, player: &Player, source: Source) -> Table {
    let mut table = deal(room, player, source);
    let answer = table.position().answer().to_string();
    table.guess(&mut room.host, &answer).unwrap();
    table
}

fn day(text: &str) -> Date {
    text.parse().unwrap()
}

/// The puzzle's number and word at a local time, given by a POSIX rule for its zone.
fn puzzle_at(local: &str, zone: &str) -> (u32, Word) {
    let mut room = Room::new();
    let zone = jiff::tz::TimeZone::posix(zone).unwrap();
    room.clock.set_now(local.parse::<jiff::civil::DateTime>().unwrap().to_zoned(zone).unwrap());
    let (north, today) = (room.player("North"), room.host.today());
    let table = deal(&mut room, &north, Source::Daily(today));
    (table.daily().unwrap().1, table.position().answer().clone())
}

#[test]
fn a_guess_in_another_alphabet_costs_no_turn() {
    let mut room = Room::new();
    let north = room.player("North");
    let mut table = deal(&mut room, &north, Source::Word("μάτι".parse().unwrap()));
    let refusal = table.guess(&mut room.host, "mati").unwrap_err();
    assert_eq!(refusal.to_string(), "M is not in this round's alphabet, which is Greek.");
    table.guess(&mut room.host, "γάτα").unwrap();
    assert_eq!(table.position().rows().len(), 1);
}

#[test]
fn the_daily_word_goes_by_the_local_date() {
    let new_york = |local| puzzle_at(local, "EST5EDT,M3.2.0,M11.1.0").0;
    assert_eq!(
        ["2023-01-01T00:30", "2023-03-12T00:30", "2023-03-13T00:30"].map(new_york),
        [1, 71, 72]
    );
    assert_eq!(puzzle_at("2024-06-01T23:30", "PST8"), puzzle_at("2024-06-01T00:30", "NZST-12"));
}

#[test]
fn each_player_has_one_ranked_try_a_day() {
    let mut room = Room::new();
    let (north, south, monday) = (room.player("North"), room.player("South"), day("2024-03-11"));
    deal(&mut room, &north, Source::Daily(monday));
    deal(&mut room, &north, Source::Daily(monday)).guess(&mut room.host, MISS).unwrap();
    assert_eq!(days(&room.host, north.id, FIRST_DAY, monday), [(monday, Day::Begun)].into());

    let first = win(&mut room, &north, Source::Daily(monday));
    assert_eq!((first.position().rows().len(), first.session().round().practice()), (2, None));
    let again = win(&mut room, &north, Source::Daily(monday));
    assert_eq!(again.session().round().practice(), Some(Practice::Replayed));
    assert_eq!(days(&room.host, north.id, FIRST_DAY, monday), [(monday, Day::Won(2))].into());
    assert_eq!(deal(&mut room, &south, Source::Daily(monday)).session().round().practice(), None);
}

#[test]
fn a_day_without_play_does_not_end_a_streak() {
    let mut room = Room::new();
    let north = room.player("North");
    win(&mut room, &north, Source::Daily(day("2024-03-11")));
    win(&mut room, &north, Source::Daily(day("2024-03-13")));
    let tally = room.host.tally(GameKind::Wordle, "", north.id);
    assert_eq!((tally.played, tally.streak), (2, 2));
}

#[test]
fn an_own_word_is_dealt_accepted_and_ranked_apart() {
    let mut room = Room::new();
    let north = room.player("North");
    let words = ["ZORBO", "ZIBBO"].map(|word| word.parse().unwrap());
    let mut table = deal(
        &mut room,
        &north,
        Source::Own(OwnList { name: "Z".into(), words: words.into(), ..OwnList::default() }),
    );
    let answer = table.position().answer().to_string();
    table.guess(&mut room.host, if answer == "ZORBO" { "zibbo" } else { "zorbo" }).unwrap();
    table.guess(&mut room.host, &answer).unwrap();
    assert_eq!(room.host.score_tables(GameKind::Wordle), [pack_table("Z")]);
}

#[test]
fn the_result_grid_gives_nothing_away() {
    let mut room = Room::new();
    let north = room.player("North");
    let mut table =
        deal(&mut room, &north, Source::Code(Code { word: "abbey".parse().unwrap(), hard: true }));
    table.guess(&mut room.host, "babes").unwrap();
    assert_eq!((table.result_grid(Squares::Usual), table.meaning().is_some()), (None, false));
    table.guess(&mut room.host, "abbey").unwrap();
    assert_eq!(
        table.result_grid(Squares::Usual).unwrap(),
        "Parlour Wordle 2/6* (practice)\n\n🟨🟨🟩🟩⬜\n🟩🟩🟩🟩🟩"
    );
}

#[test]
fn a_code_holds_any_word_and_a_slip_in_its_letters_is_caught() {
    let mut dice = fastrand::Rng::with_seed(2);
    for _ in 0..2_000 {
        let alphabet = if dice.bool() { 'A'..='Z' } else { 'К'..='Я' };
        let word: String = (0..dice.usize(4..=8)).map(|_| dice.char(alphabet.clone())).collect();
        let code = Code { word: word.parse().unwrap(), hard: dice.bool() };
        let mut text = code.to_string();
        assert_eq!(text.to_lowercase().replace('0', "o").replace('-', " ").parse(), Ok(code));
        let last = text.pop().unwrap();
        text.push(if last == '7' { '8' } else { '7' });
        assert_eq!(text.parse::<Code>(), Err(BadCode::Mistyped));
    }
}

#[test]
fn any_text_is_a_code_that_reads_back_or_is_refused() {
    let mut dice = fastrand::Rng::with_seed(3);
    for _ in 0..100_000 {
        let text: String = (0..dice.usize(..14)).map(|_| dice.alphanumeric()).collect();
        if let Ok(code) = text.parse::<Code>() {
            assert_eq!(code.to_string().parse(), Ok(code));
        }
    }
    assert_eq!("7K2M-Q9X!".parse::<Code>(), Err(BadCode::Character('!')));
}
