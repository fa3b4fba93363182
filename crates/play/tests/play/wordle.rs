//! Wordle.

use std::collections::HashSet;

use parlour_games::round::Practice;
use parlour_games::{GameKind, Player, Word};
use parlour_play::wordle::{
    BadCode, Code, Day, FIRST_DAY, Options, Source, Squares, Start, WordleAdapter, days,
    result_grid,
};
use parlour_play::{Action, Date, Question, Update};

pub(crate) type Room = crate::room::Room<WordleAdapter>;

/// An allowed guess that is no answer.
pub(crate) const MISS: &str = "XYLYL";

pub(crate) fn start(player: &Player, source: Source) -> Start {
    Start { player: player.clone(), options: Options::default(), source, allowed: None }
}

impl Room {
    pub(crate) fn deal(&mut self, player: &Player, source: Source) -> &mut Self {
        self.agree(Action::Start(start(player, source)));
        self
    }

    pub(crate) fn guess(&mut self, word: &str) {
        self.play(word.to_owned());
    }

    pub(crate) fn win(&mut self, player: &Player, source: Source) {
        let answer = self.deal(player, source).position().answer().to_string();
        self.guess(&answer);
    }
}

fn day(text: &str) -> Date {
    text.parse().unwrap()
}

/// The puzzle's number and word at a local time, given by a POSIX rule for its zone.
fn puzzle_at(local: &str, zone: &str) -> (u32, Word) {
    let mut room = Room::new(GameKind::Wordle);
    let zone = jiff::tz::TimeZone::posix(zone).unwrap();
    room.clock.set_now(local.parse::<jiff::civil::DateTime>().unwrap().to_zoned(zone).unwrap());
    let (north, today) = (room.player("North"), room.host.today());
    room.deal(&north, Source::Daily(today));
    (room.session().daily().unwrap().1, room.position().answer().clone())
}

#[test]
fn a_guess_in_another_alphabet_costs_no_turn() {
    let mut room = Room::new(GameKind::Wordle);
    let north = room.player("North");
    room.deal(&north, Source::Word("μάτι".parse().unwrap()));
    let refusal = room.refusal("mati".into());
    assert_eq!(refusal, "M is not in this round's alphabet, which is Greek.");
    room.guess("γάτα");
    assert_eq!(room.position().rows().len(), 1);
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
    let mut room = Room::new(GameKind::Wordle);
    let (north, south, monday) = (room.player("North"), room.player("South"), day("2024-03-11"));
    room.deal(&north, Source::Daily(monday));
    room.deal(&north, Source::Daily(monday)).guess(MISS);
    assert_eq!(days(&room.host, north.id, FIRST_DAY, monday), [(monday, Day::Begun)].into());

    room.win(&north, Source::Daily(monday));
    assert_eq!((room.position().rows().len(), room.practice()), (2, None));
    room.win(&north, Source::Daily(monday));
    assert_eq!(room.practice(), Some(Practice::Replayed));
    assert_eq!(days(&room.host, north.id, FIRST_DAY, monday), [(monday, Day::Won(2))].into());
    assert_eq!(room.deal(&south, Source::Daily(monday)).practice(), None);
}

#[test]
fn a_day_without_play_does_not_end_a_tables_streak() {
    let mut room = Room::new(GameKind::Wordle);
    let north = room.player("North");
    room.win(&north, Source::Daily(day("2024-03-11")));
    room.win(&north, Source::Daily(day("2024-03-13")));
    let tally = room.host.tally(GameKind::Wordle, "", north.id);
    assert_eq!((tally.played, tally.streak), (2, 2));
}

#[test]
fn an_own_word_is_dealt_accepted_and_ranked_apart() {
    let mut room = Room::new(GameKind::Wordle);
    let north = room.player("North");
    room.deal(&north, Source::Own(crate::lists::list("Z", "ZORBO\nZIBBO")));
    let answer = room.position().answer().to_string();
    room.guess(if answer == "ZORBO" { "zibbo" } else { "zorbo" });
    room.guess(&answer);
    assert_eq!(
        room.host.score_tables(GameKind::Wordle),
        room.host.list_tables(GameKind::Wordle, "Z")
    );
}

#[test]
fn the_result_grid_gives_nothing_away() {
    let mut room = Room::new(GameKind::Wordle);
    let north = room.player("North");
    room.deal(&north, Source::Code(Code { word: "abbey".parse().unwrap(), hard: true }));
    room.guess("babes");
    assert_eq!(
        (
            result_grid(room.session().round(), Squares::Usual),
            !room.session().meanings().is_empty()
        ),
        (None, false)
    );
    room.guess("abbey");
    assert_eq!(
        result_grid(room.session().round(), Squares::Usual).unwrap(),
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

#[test]
fn a_replaced_round_is_lost_only_if_it_was_ranked() {
    let mut room = Room::new(GameKind::Wordle);
    let north = room.player("North");
    for (source, counts_as_lost) in
        [(Source::Word("abbey".parse().unwrap()), false), (Source::Random, true)]
    {
        room.deal(&north, source).guess(MISS);
        assert_eq!(room.act(Action::Start(start(&north, Source::Random))).unwrap(), Update::Asked);
        assert_eq!(room.game.question(), Some(&Question::Replace { counts_as_lost }));
        room.answer(true);
        let played = room.host.tally(GameKind::Wordle, "", north.id).played;
        assert_eq!(played == 1, counts_as_lost);
    }
}

#[test]
fn going_on_after_the_end_leaves_the_result_as_it_was() {
    let mut room = Room::new(GameKind::Wordle);
    let north = room.player("North");
    room.win(&north, Source::Random);
    room.agree(Action::Undo);
    room.guess(&room.position().answer().to_string());
    assert_eq!(room.host.tally(GameKind::Wordle, "", north.id).played, 1);
}

#[test]
fn nothing_is_dealt_twice_until_the_list_is_used_up() {
    let list = crate::lists::list("Signals", "ALPHA\nBRAVO\nDELTA\nHOTEL\nTANGO");
    let mut room = Room::new(GameKind::Wordle);
    let north = room.player("North");
    for _ in 0..2 {
        let mut dealt = HashSet::new();
        for _ in 0..5 {
            room = room.crash();
            dealt.insert(room.deal(&north, Source::Own(list.clone())).position().answer().clone());
        }
        assert_eq!(dealt.len(), 5);
    }
}
