use parlour_games::GameKind;
use parlour_games::connect_four::table_key;
use tempfile::TempDir;

use super::*;
use crate::ManualClock;

const GAME: GameKind = GameKind::ConnectFour;
/// A late position, which the solver needs no book for.
const LATE: &str = "544371246377733255361367224656";

struct Rig {
    host: Host,
    clock: ManualClock,
    table: Table,
    _folder: TempDir,
}

impl Rig {
    fn new(lineup: impl FnOnce(&mut Host) -> Lineup) -> Self {
        let (folder, clock) = (TempDir::new().unwrap(), ManualClock::default());
        let mut host = Host::open(folder.path(), clock.clone()).unwrap().with_dice(1);
        let lineup = lineup(&mut host);
        let table = Table::deal(&mut host, lineup, Arc::new(|| {}));
        Self { host, clock, table, _folder: folder }
    }

    fn pair() -> Self {
        Self::new(|host| pair(host, ["North", "South"]))
    }

    fn alone(level: Level, computer_starts: bool) -> Self {
        Self::new(|host| Lineup::Alone { player: host.current_player(), level, computer_starts })
    }

    /// Drops each disc after `seconds` of thought.
    fn play(&mut self, columns: &str, seconds: u64) {
        for column in columns.chars() {
            self.clock.advance(Duration::from_secs(seconds));
            self.table.drop_disc(&mut self.host, Column::from_digit(column).unwrap()).unwrap();
        }
    }

    fn reply(&mut self) {
        self.table.await_reply(&mut self.host).unwrap();
    }

    fn set_up(&mut self, moves: &str) {
        self.table.set_up(&mut self.host, &moves.parse().unwrap());
    }

    fn moves(&self) -> String {
        self.table.moves().digits()
    }

    fn to_move(&self) -> Seat {
        self.table.session().position().to_move()
    }

    fn practice(&self) -> Option<Practice> {
        self.table.session().round().practice()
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
    let starter = |rig: &Rig| rig.table.session().round().name(rig.to_move()).to_string();
    assert_eq!(starter(&rig), "North");
    rig.play("1212121", 1);
    rig.table.next_game(&mut rig.host);
    assert_eq!(starter(&rig), "South");
    rig.play("1212121", 1);
    assert_eq!([Seat::FIRST, Seat::SECOND].map(|seat| rig.table.wins(seat)), [1, 1]);
    let swapped = pair(&mut rig.host, ["South", "North"]);
    rig.table = Table::deal(&mut rig.host, swapped, Arc::new(|| {}));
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
        rig.play(moves, seconds);
        assert_eq!(rig.scores(None), [row]);
        rig.table.next_game(&mut rig.host);
    }
    assert!(rig.scores(Some(Level::Easy)).is_empty());
}

#[test]
fn neither_the_computers_turn_nor_a_pause_is_the_players_time() {
    let mut rig = Rig::alone(Level::Medium, false);
    rig.play("4", 2);
    rig.clock.advance(Duration::from_secs(30));
    rig.reply();
    rig.table.pause(&mut rig.host);
    rig.clock.advance(Duration::from_secs(60));
    rig.table.unpause(&mut rig.host);
    rig.play("4", 1);
    assert_eq!(rig.table.session().time_of(Seat::FIRST), Duration::from_secs(3));
}

#[test]
fn the_player_cannot_move_in_the_computers_turn() {
    let mut rig = Rig::alone(Level::Medium, true);
    let refused = rig.table.drop_disc(&mut rig.host, Column::ALL[0]);
    assert_eq!(refused, Err(Refused::Rule(Refusal::OutOfTurn).into()));
    rig.reply();
    assert_eq!((rig.moves().as_str(), rig.table.can_undo()), ("4", false));
}

#[test]
fn no_stale_move_lands_after_a_pause_an_undo_or_a_new_game() {
    type Interruption = fn(&mut Table, &mut Host);
    let interruptions: [(Interruption, &str); 3] = [
        (Table::pause, "4"),
        (|table, host| table.undo(host).unwrap(), ""),
        (Table::next_game, ""),
    ];
    for (interrupt, moves) in interruptions {
        let mut rig = Rig::alone(Level::Hard, false);
        rig.play("4", 1);
        rig.table.thought.as_mut().unwrap().wait();
        interrupt(&mut rig.table, &mut rig.host);
        rig.reply();
        assert_eq!(rig.moves(), moves);
    }
}

#[test]
fn a_resumed_game_gets_the_reply_that_it_was_waiting_for() {
    let mut rig = Rig::alone(Level::Hard, false);
    rig.play("4", 1);
    rig.table.pause(&mut rig.host);
    let session = rig.host.resume(GAME, None).unwrap().unwrap();
    rig.table = Table::open(&mut rig.host, session, Arc::new(|| {}));
    rig.reply();
    assert_eq!(rig.table.moves().len(), 2);
}

#[test]
fn two_players_undo_a_disc_at_a_time() {
    let mut rig = Rig::pair();
    rig.play("445", 1);
    rig.table.undo(&mut rig.host).unwrap();
    rig.table.undo(&mut rig.host).unwrap();
    assert_eq!((rig.moves().as_str(), rig.to_move()), ("4", Seat::SECOND));
    rig.table.redo(&mut rig.host).unwrap();
    assert_eq!((rig.moves().as_str(), rig.practice()), ("44", Some(Practice::Undo)));
}

#[test]
fn a_lone_player_undoes_and_redoes_the_computers_answer_too() {
    let mut rig = Rig::alone(Level::Easy, false);
    rig.play("4", 1);
    rig.reply();
    let before = rig.moves();
    rig.table.undo(&mut rig.host).unwrap();
    assert_eq!(rig.moves(), "");
    rig.table.redo(&mut rig.host).unwrap();
    assert_eq!((rig.moves(), rig.table.can_redo()), (before, false));
}

#[test]
fn undoing_after_the_end_leaves_the_result_standing() {
    let mut rig = Rig::pair();
    rig.play("1212121", 1);
    rig.table.undo(&mut rig.host).unwrap();
    assert_eq!(rig.practice(), Some(Practice::Replayed));
    rig.play("32", 1);
    assert_eq!(rig.table.session().round().outcome(), Some(Outcome::Won(Seat::SECOND)));
    assert_eq!((rig.scores(None), rig.table.wins(Seat::SECOND)), (vec!["North 0:04.0".into()], 0));
}

#[test]
fn a_hint_is_for_one_position_and_makes_the_round_practice() {
    let mut rig = Rig::pair();
    rig.play("121212", 1);
    rig.table.ask_for_hint(&mut rig.host).unwrap();
    let advice = rig.table.await_advice(&mut rig.host);
    assert_eq!(advice, Some(Advice::Play(Column::ALL[0], Forecast::Win(1))));
    rig.play("1", 1);
    assert_eq!((rig.table.advice(), rig.practice()), (None, Some(Practice::Hint)));
    assert!(rig.scores(None).is_empty());
}

#[test]
fn forecasts_make_one_round_practice() {
    let mut rig = Rig::pair();
    rig.play(LATE, 0);
    assert_eq!(rig.table.forecasts(), None);
    rig.table.show_forecasts(&mut rig.host, true).unwrap();
    rig.table.analyst.wait();
    assert!(rig.table.forecasts().unwrap().is_complete());
    assert_eq!(rig.practice(), Some(Practice::Hint));
    rig.table.next_game(&mut rig.host);
    assert_eq!((rig.table.forecasts(), rig.practice()), (None, None));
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
    rig.table.show_forecasts(&mut rig.host, true).unwrap();
    rig.table.analyst.wait();
    let mut promised = Score::MAX;
    while let Some(scores) = rig.table.forecasts() {
        let column = rig.table.board().open_columns().next().unwrap();
        assert!(scores.score(scores.best()[0]).unwrap() <= promised);
        promised = scores.score(column).unwrap();
        rig.play(&column.to_string(), 0);
        rig.reply();
        rig.table.analyst.wait();
    }
    assert!(rig.table.session().is_over());
}

#[test]
fn only_a_finished_game_has_a_review_and_can_be_tried_again() {
    let mut rig = Rig::pair();
    rig.play("121212", 1);
    rig.table.set_reviewing(&mut rig.host, true);
    assert_eq!(rig.table.review(), None);
    rig.play("32", 1);
    rig.table.set_reviewing(&mut rig.host, true);
    assert_eq!(rig.table.review().unwrap().moves.len(), 8);
    rig.table.try_again(&mut rig.host, 6);
    assert_eq!((rig.moves().as_str(), rig.practice()), ("121212", Some(Practice::Replayed)));
    assert_eq!((rig.table.review(), rig.scores(None).len()), (None, 1));
}

/// Each game is decided by passing a win in one by, which the other side then has.
#[test]
fn a_second_chance_takes_back_a_persons_mistake_and_leaves_the_computers() {
    let check = |mut rig: Rig, moves: &str, decided: usize, chances: [usize; 2]| {
        rig.set_up(moves);
        rig.table.set_reviewing(&mut rig.host, true);
        rig.table.analyst.wait();
        let review = rig.table.review().unwrap();
        assert_eq!(deciding_move(&review), Some(decided), "{moves}");
        let found = [decided, moves.len()].map(|discs| rig.table.second_chance(&review, discs));
        assert_eq!((found, rig.table.second_chance(&review, 0)), (chances, 0), "{moves}");
    };
    check(Rig::pair(), "12121232", 7, [6, 7]);
    check(Rig::alone(Level::Easy, false), "12121232", 7, [6, 6]);
    check(Rig::alone(Level::Easy, false), "121212731", 8, [8, 8]);
    check(Rig::pair(), "121212731", 8, [7, 8]);
}
