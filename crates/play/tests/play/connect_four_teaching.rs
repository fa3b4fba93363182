//! Connect Four's puzzles, lessons, ratings and analysis board.

use std::collections::HashSet;

use parlour_coach::connect_four::tactics::winning_columns;
use parlour_games::GameKind;
use parlour_games::connect_four::{Column, Goal, Level, Rating};
use parlour_play::connect_four::*;
use parlour_play::{Action, Clock, Opened, Update};

type Rig = crate::room::Room<ConnectFourAdapter>;

fn start_puzzle(rig: &mut Rig, kind: PuzzleKind) -> Update {
    let player = rig.host.current_player();
    rig.act(Action::Start(rig.host.puzzle(player, kind).unwrap())).unwrap()
}

fn solve(rig: &mut Rig) {
    while !rig.session().is_over() {
        let session = rig.session();
        rig.play(session.puzzle().unwrap().next_move(session.moves()).unwrap());
        rig.agree(Action::ComputerMove);
    }
    assert_eq!(rig.session().puzzle_task().unwrap(), "Solved!");
}

fn progress(rig: &mut Rig) -> PuzzleProgress {
    let player = rig.host.current_player();
    rig.host.puzzle_progress(Some(player.id))
}

fn against(rig: &mut Rig, level: Level) -> Start {
    Start::new(Lineup::Alone { player: rig.host.current_player(), level, computer_starts: false })
}

#[test]
fn there_are_a_thousand_different_puzzles_with_one_quickest_win_at_each_step() {
    let mut boards = HashSet::new();
    for grade in 1..=GRADES {
        for puzzle in collection(grade) {
            let (mut board, Goal::Win(line)) = (puzzle.position.board(), &puzzle.goal) else {
                panic!()
            };
            assert!(puzzle.is_playable() && boards.insert(board));
            for (step, &column) in line.iter().enumerate() {
                // `cargo xtask puzzles` has proved the longer ones.
                let left = (line.len() - step).div_ceil(2);
                assert!(step % 2 == 1 || left > 4 || winning_columns(board, left) == [column]);
                board = board.after(column).unwrap();
            }
        }
    }
    assert!(boards.len() >= 1000);
}

#[test]
fn each_lesson_has_a_wrong_move_and_a_right_one_and_leads_to_the_next() {
    let mut rig = Rig::new(GameKind::ConnectFour);
    start_puzzle(&mut rig, PuzzleKind::Lesson(0));
    for index in 0..LESSONS.len() {
        let session = rig.session();
        assert_eq!(session.puzzle_kind(), Some(PuzzleKind::Lesson(index)));
        let is_wrong = |&it: &Column| !session.puzzle().unwrap().accepts(session.moves(), it);
        let wrong = session.board().open_columns().find(is_wrong).unwrap();
        assert!(rig.refusal(wrong).starts_with(&format!("Not column {wrong}. It ")));
        solve(&mut rig);
        rig.agree(Action::Start(rig.session().next_puzzle(&rig.host).unwrap()));
    }
    assert_eq!(rig.session().puzzle_kind(), Some(PuzzleKind::Grade(1)));
    assert_eq!(progress(&mut rig).lessons, [true; LESSONS.len()]);
}

#[test]
fn a_puzzle_leaves_a_game_alone_survives_a_crash_and_is_not_dealt_again() {
    let mut rig = Rig::new(GameKind::ConnectFour);
    let game = against(&mut rig, Level::Easy);
    rig.agree(Action::Start(game));
    rig.play(Column::CENTRE);
    assert_eq!(start_puzzle(&mut rig, PuzzleKind::Grade(3)), Update::Opened(Opened::Dealt));
    let first = rig.session().puzzle().unwrap().clone();
    rig.play(first.next_move(&first.position).unwrap());

    let mut rig = rig.crash();
    assert_eq!(start_puzzle(&mut rig, PuzzleKind::Grade(3)), Update::Opened(Opened::Resumed));
    rig.agree(Action::ComputerMove);
    solve(&mut rig);
    assert_eq!(progress(&mut rig).grades[2].0, 1);
    assert_eq!(
        (
            rig.host.unfinished(GameKind::ConnectFour).len(),
            rig.host.score_tables(GameKind::ConnectFour).len()
        ),
        (1, 0)
    );
    start_puzzle(&mut rig, PuzzleKind::Grade(3));
    assert_ne!(rig.session().puzzle(), Some(&first));
}

#[test]
fn the_daily_puzzle_is_the_same_for_everyone_and_new_each_day() {
    let [mut here, mut there] = [(); 2].map(|()| Rig::new(GameKind::ConnectFour));
    start_puzzle(&mut there, PuzzleKind::Daily);
    let mut seen = HashSet::new();
    for day in 0..15 {
        assert!(!progress(&mut here).daily);
        start_puzzle(&mut here, PuzzleKind::Daily);
        assert_eq!(here.session().puzzle() == there.session().puzzle(), day == 0);
        assert!(seen.insert(here.session().board()));
        solve(&mut here);
        assert!(progress(&mut here).daily);
        here.clock.set_now(here.clock.now().tomorrow().unwrap());
    }
}

#[test]
fn a_lost_game_gives_its_loser_a_puzzle() {
    let mut rig = Rig::new(GameKind::ConnectFour);
    let pair = ["North", "South"].map(|name| rig.player(name));
    rig.agree(Action::Start(Start::new(Lineup::Pair(pair.clone()))));
    "445513617".chars().for_each(|digit| rig.play(Column::from_digit(digit).unwrap()));
    assert_eq!(rig.session().plainest_mistake(), Some(8));
    assert_eq!(rig.host.puzzle(pair[0].clone(), PuzzleKind::Own).err(), Some(NoPuzzle::NoLosses));

    rig.host.choose_player(&pair[1]);
    assert_eq!(progress(&mut rig).own_waiting, 1);
    start_puzzle(&mut rig, PuzzleKind::Own);
    assert_eq!(rig.session().moves().digits(), "4455136");
    assert_eq!(
        rig.refusal(Column::ALL[0]),
        "Not column 1. It leaves Computer’s three open in column 7."
    );
    rig.play(Column::ALL[6]);
    assert_eq!((rig.session().is_over(), progress(&mut rig).own_waiting), (true, 0));
}

#[test]
fn only_a_ranked_game_against_the_computer_moves_the_rating() {
    let mut rig = Rig::new(GameKind::ConnectFour);
    let (start, player) = (against(&mut rig, Level::Medium), rig.host.current_player().id);
    rig.agree(Action::Start(start.clone().at("44".parse().unwrap())));
    rig.agree(Action::GiveUp);
    assert_eq!(
        (rig.session().rating(), rig.session().rating_change()),
        (Some(Rating::default()), None)
    );

    rig.agree(Action::Start(start));
    rig.play(Column::CENTRE);
    rig.agree(Action::GiveUp);
    assert_eq!(rig.session().rating_change(), Some(-100));
    assert_eq!(rig.crash().host.connect_four_rating(player).points(), Level::Medium.rating() - 100);
}

#[test]
fn the_analysis_board_plays_a_win_out_and_goes_back() {
    let rig = Rig::new(GameKind::ConnectFour);
    let puzzle = collection(4).pop().unwrap();
    let mut board = AnalysisBoard::new(&rig.host, puzzle.position.clone());
    while !board.moves().board().is_over() {
        board.poll();
        match board.best() {
            Some((column, ..)) => board.play(column).unwrap(),
            None => std::thread::yield_now(),
        }
    }
    assert_eq!(board.moves().board().winner(), Some(puzzle.position.board().to_move()));
    assert_eq!(board.tried().len(), 7);
    (0..8).for_each(|_| board.take_back());
    assert_eq!((board.tried().len(), board.moves().len()), (0, puzzle.position.len() - 1));
}
