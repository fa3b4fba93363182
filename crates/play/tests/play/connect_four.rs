//! Connect Four.

use std::time::Duration;

use parlour_games::connect_four::{Column, Level, table_key};
use parlour_games::round::Practice;
use parlour_games::{Game, GameKind, Outcome, Seat};
use parlour_play::connect_four::*;
use parlour_play::{Action, Host, Opened, Update};

type Rig = crate::room::Room<ConnectFourAdapter>;

const GAME: GameKind = GameKind::ConnectFour;
/// A late position, which the solver needs no book for.
const LATE: &str = "544371246377733255361367224656";

impl Rig {
    fn seated(lineup: impl FnOnce(&mut Host) -> Lineup) -> Self {
        let mut rig = Self::new(GAME);
        let lineup = lineup(&mut rig.host);
        rig.agree(Action::Start(Start::new(lineup)));
        rig
    }

    fn next_game(&mut self) {
        self.agree(Action::Start(self.session().next_game()));
    }

    fn pair() -> Self {
        Self::seated(|host| pair(host, ["North", "South"]))
    }

    fn alone(level: Level, computer_starts: bool) -> Self {
        Self::seated(|host| Lineup::Alone { player: host.current_player(), level, computer_starts })
    }

    /// Drops each disc after `seconds` of thought.
    fn drop_discs(&mut self, columns: &str, seconds: u64) {
        for column in columns.chars() {
            self.pass(seconds);
            self.play(Column::from_digit(column).unwrap());
        }
    }

    fn reply(&mut self) {
        self.game.wait();
        self.agree(Action::ComputerMove);
    }

    fn set_up(&mut self, moves: &str) {
        self.agree(Action::Start(self.session().next_game().at(moves.parse().unwrap())));
    }

    fn moves(&self) -> String {
        self.session().moves().digits()
    }

    fn to_move(&self) -> Seat {
        self.session().position().to_move()
    }

    fn scores(&self, level: Option<Level>) -> Vec<String> {
        let rows = self.host.score_table(GAME, table_key(level)).rows;
        rows.iter().map(|row| format!("{} {}", row.name, row.cells[0])).collect()
    }
}

fn pair(host: &mut Host, names: [&str; 2]) -> Lineup {
    Lineup::Pair(host.players_named(&names).unwrap().try_into().unwrap())
}

#[test]
fn two_players_take_it_in_turns_to_start_whichever_is_named_first() {
    let mut rig = Rig::pair();
    let starter = |rig: &Rig| rig.session().round().name(rig.to_move()).to_string();
    assert_eq!(starter(&rig), "North");
    rig.drop_discs("1212121", 1);
    rig.next_game();
    assert_eq!(starter(&rig), "South");
    rig.drop_discs("1212121", 1);
    assert_eq!([Seat::FIRST, Seat::SECOND].map(|seat| rig.session().wins(seat)), [1, 1]);
    let swapped = pair(&mut rig.host, ["South", "North"]);
    rig.agree(Action::Start(Start::new(swapped)));
    assert_eq!(starter(&rig), "North");
}

#[test]
fn a_winner_has_one_row_that_only_a_shorter_time_replaces() {
    let mut rig = Rig::pair();
    for (moves, seconds, row) in [
        ("1212121", 3, "North 0:12.0"),
        ("71212121", 5, "North 0:12.0"),
        ("1212121", 2, "North 0:08.0"),
    ] {
        rig.drop_discs(moves, seconds);
        assert_eq!(rig.scores(None), [row]);
        rig.next_game();
    }
    assert!(rig.scores(Some(Level::Easy)).is_empty());
}

#[test]
fn neither_the_computers_turn_nor_a_pause_is_the_players_time() {
    let mut rig = Rig::alone(Level::Medium, false);
    rig.drop_discs("4", 2);
    rig.pass(30);
    rig.reply();
    rig.agree(Action::Pause(true));
    rig.pass(60);
    rig.agree(Action::Pause(false));
    rig.drop_discs("4", 1);
    assert_eq!(rig.session().time_of(Seat::FIRST), Duration::from_secs(3));
}

#[test]
fn the_player_cannot_move_in_the_computers_turn() {
    let mut rig = Rig::alone(Level::Medium, true);
    assert_eq!(rig.refusal(Column::ALL[0]), "It is the computer's turn.");
    rig.reply();
    assert_eq!((rig.moves().as_str(), rig.session().can_undo()), ("4", false));
}

#[test]
fn no_stale_move_lands_after_a_pause_an_undo_or_a_new_game() {
    type Interruption = fn(&Session) -> Action<ConnectFourAdapter>;
    let interruptions: [(Interruption, &str); 3] = [
        (|_| Action::Pause(true), "4"),
        (|_| Action::Undo, ""),
        (|session| Action::Start(session.next_game()), ""),
    ];
    for (interrupt, moves) in interruptions {
        let mut rig = Rig::alone(Level::Hard, false);
        rig.drop_discs("4", 1);
        rig.game.wait();
        rig.agree(interrupt(rig.session()));
        rig.reply();
        assert_eq!(rig.moves(), moves);
    }
}

#[test]
fn a_resumed_game_gets_the_reply_that_it_was_waiting_for() {
    let mut rig = Rig::alone(Level::Hard, false);
    rig.drop_discs("4", 1);
    let mut rig = rig.crash();
    rig.agree(Action::Resume(None));
    rig.reply();
    assert_eq!(rig.session().moves().len(), 2);
}

#[test]
fn two_players_undo_a_disc_at_a_time() {
    let mut rig = Rig::pair();
    rig.drop_discs("445", 1);
    rig.agree(Action::Undo);
    rig.agree(Action::Undo);
    assert_eq!((rig.moves().as_str(), rig.to_move()), ("4", Seat::SECOND));
    rig.agree(Action::Redo);
    assert_eq!((rig.moves().as_str(), rig.practice()), ("44", Some(Practice::Undo)));
}

#[test]
fn a_lone_player_undoes_and_redoes_the_computers_answer_too() {
    let mut rig = Rig::alone(Level::Easy, false);
    rig.drop_discs("4", 1);
    rig.reply();
    let before = rig.moves();
    rig.agree(Action::Undo);
    assert_eq!(rig.moves(), "");
    rig.agree(Action::Redo);
    assert_eq!((rig.moves(), rig.session().can_redo()), (before, false));
}

#[test]
fn undoing_after_the_end_leaves_the_result_standing() {
    let mut rig = Rig::pair();
    rig.drop_discs("1212121", 1);
    rig.agree(Action::Undo);
    assert_eq!(rig.practice(), Some(Practice::Replayed));
    rig.drop_discs("32", 1);
    assert_eq!(rig.session().round().outcome(), Some(Outcome::Won(Seat::SECOND)));
    assert_eq!(
        (rig.scores(None), rig.session().wins(Seat::SECOND)),
        (vec!["North 0:04.0".into()], 0)
    );
}

#[test]
fn a_hint_is_for_one_position_and_makes_the_round_practice() {
    let mut rig = Rig::pair();
    rig.drop_discs("121212", 1);
    rig.agree(Action::Hint);
    let advice = rig.session().advice();
    assert_eq!(advice, Some(Advice::Play(Column::ALL[0], Forecast::Win(1))));
    rig.drop_discs("1", 1);
    assert_eq!((rig.session().advice(), rig.practice()), (None, Some(Practice::Hint)));
    assert!(rig.scores(None).is_empty());
}

#[test]
fn forecasts_make_one_round_practice() {
    let mut rig = Rig::pair();
    rig.drop_discs(LATE, 0);
    assert_eq!(rig.session().forecasts(), None);
    rig.agree(Action::Forecasts(true));
    assert!(rig.session().forecasts().unwrap().is_complete());
    assert_eq!(rig.practice(), Some(Practice::Hint));
    rig.next_game();
    assert_eq!((rig.session().forecasts(), rig.practice()), (None, None));
}

#[test]
fn a_pasted_position_is_practice_with_the_player_to_move() {
    let mut rig = Rig::alone(Level::Hard, false);
    for moves in ["445", "4453"] {
        rig.set_up(moves);
        assert_eq!((rig.moves().as_str(), rig.to_move()), (moves, Seat::FIRST));
        assert_eq!(rig.practice(), Some(Practice::Chosen));
    }
}

#[test]
fn perfect_keeps_all_that_the_player_leaves_it() {
    let mut rig = Rig::alone(Level::Perfect, false);
    rig.set_up(LATE);
    rig.agree(Action::Forecasts(true));
    let mut promised = Score::MAX;
    while let Some(scores) = rig.session().forecasts() {
        let column = rig.session().board().open_columns().next().unwrap();
        assert!(scores.score(scores.best()[0]).unwrap() <= promised);
        promised = scores.score(column).unwrap();
        rig.drop_discs(&column.to_string(), 0);
        rig.reply();
    }
    assert!(rig.session().is_over());
}

#[test]
fn only_a_finished_game_has_a_review_and_can_be_tried_again() {
    let mut rig = Rig::pair();
    rig.drop_discs("121212", 1);
    rig.agree(Action::Review(true));
    assert_eq!(rig.session().review(), None);
    rig.drop_discs("32", 1);
    rig.agree(Action::Review(true));
    assert_eq!(rig.session().review().unwrap().moves.len(), 8);
    rig.agree(Action::Start(rig.session().second_try(6)));
    assert_eq!((rig.moves().as_str(), rig.practice()), ("121212", Some(Practice::Replayed)));
    assert_eq!((rig.session().review(), rig.scores(None).len()), (None, 1));
}

/// Each game is decided by passing a win in one by, which the other side then has.
#[test]
fn a_second_chance_takes_back_a_persons_mistake_and_leaves_the_computers() {
    let check = |mut rig: Rig, moves: &str, decided: usize, chances: [usize; 2]| {
        rig.set_up(moves);
        rig.agree(Action::Review(true));
        let review = rig.session().review().unwrap();
        assert_eq!(deciding_move(&review), Some(decided), "{moves}");
        let found = [decided, moves.len()].map(|discs| rig.session().second_chance(&review, discs));
        assert_eq!((found, rig.session().second_chance(&review, 0)), (chances, 0), "{moves}");
    };
    check(Rig::pair(), "12121232", 7, [6, 7]);
    check(Rig::alone(Level::Easy, false), "12121232", 7, [6, 6]);
    check(Rig::alone(Level::Easy, false), "121212731", 8, [8, 8]);
    check(Rig::pair(), "121212731", 8, [7, 8]);
}

#[test]
fn a_position_that_is_over_replaces_nothing() {
    let mut rig = Rig::pair();
    rig.drop_discs("44", 1);
    let over = rig.session().next_game().at("1212121".parse().unwrap());
    assert_eq!(rig.act(Action::Start(over)).unwrap(), Update::Opened(Opened::Dealt));
    rig.agree(Action::Resume(None));
    assert_eq!((rig.moves().as_str(), rig.practice()), ("44", None));
}
