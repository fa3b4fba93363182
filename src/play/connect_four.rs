//! Connect Four in the terminal.

use anyhow::{Context, Result, bail, ensure};
use parlour_games::connect_four::{Column, Level, Line, Moves, Place, ROWS, check_lone_name};
use parlour_games::{Game, Player, PlayerName, Seat};
use parlour_play::connect_four::{
    Advice, ConnectFourAdapter, GRADES, LESSONS, Lineup, PuzzleKind, Session, Start,
};
use parlour_play::{Action, Host, Update};
use serde_json::{Value, json};

use super::Args;
use super::args::first_given;
use super::game::{self, COMMANDS_WITH_REVIEW, TerminalGame, lone_player};

/// Each seat's disc.
const DISCS: [char; 2] = ['X', 'O'];

#[derive(Debug, clap::Args)]
pub(super) struct ConnectFourArgs {
    /// The computer's level: 1 to 10, or a name such as easy, medium, hard or perfect [default: medium].
    /// In Scrabble: 1 to 6, or beginner, casual, keen, club, expert or master
    #[arg(long, conflicts_with_all = ["resume", "load"])]
    pub(super) level: Option<String>,
    /// Let the computer drop the first disc
    #[arg(long, conflicts_with_all = ["resume", "load", "moves"])]
    pub(super) computer_starts: bool,
    /// Play on from a position, such as 4453, for practice
    #[arg(long, conflicts_with_all = ["resume", "load"])]
    moves: Option<Moves>,
    /// Solve a puzzle: daily, own (from your lost games), or a win in 1 to 6
    #[arg(long, value_name = "KIND", value_parser = puzzle_kind, conflicts_with_all = GAMES)]
    puzzle: Option<PuzzleKind>,
    /// Take a lesson, from 1
    #[arg(long, value_name = "N", conflicts_with_all = GAMES, conflicts_with = "puzzle")]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=LESSONS.len() as i64))]
    lesson: Option<u8>,
    /// Start a game by link with the friend of this name
    #[arg(long, value_name = "NAME", conflicts_with_all = ["resume", "load", "level", "computer_starts", "moves"])]
    friend: Option<PlayerName>,
}

/// The options that ask for a game, and so for no puzzle.
const GAMES: [&str; 6] = ["resume", "load", "level", "computer_starts", "moves", "friend"];

fn puzzle_kind(text: &str) -> Result<PuzzleKind, String> {
    match (text.to_lowercase().as_str(), text.parse()) {
        ("daily", _) => Ok(PuzzleKind::Daily),
        ("own", _) => Ok(PuzzleKind::Own),
        (_, Ok(grade @ 1..=GRADES)) => Ok(PuzzleKind::Grade(grade)),
        _ => Err(format!("the kinds are daily, own, and 1 to {GRADES}")),
    }
}

impl ConnectFourArgs {
    pub(super) fn first_given(&self) -> Option<&'static str> {
        first_given(&[
            ("--computer-starts", self.computer_starts),
            ("--moves", self.moves.is_some()),
            ("--puzzle", self.puzzle.is_some()),
            ("--lesson", self.lesson.is_some()),
            ("--friend", self.friend.is_some()),
        ])
    }

    fn about_the_computer(&self) -> Option<&'static str> {
        first_given(&[
            ("--level", self.level.is_some()),
            ("--computer-starts", self.computer_starts),
        ])
    }
}

pub(super) struct ConnectFour;

impl TerminalGame for ConnectFour {
    type Adapter = ConnectFourAdapter;

    const HOW_TO_MOVE: &'static str = "Type a column, 1 to 7. Four in a line wins.";

    const COMMANDS: &'static str = COMMANDS_WITH_REVIEW;

    fn start(host: &mut Host, args: &Args, named: Vec<Player>) -> Result<Start> {
        let ConnectFourArgs { ref level, computer_starts, ref moves, puzzle, lesson, ref friend } =
            args.connect_four;
        if let Some(kind) =
            puzzle.or(lesson.map(|number| PuzzleKind::Lesson(usize::from(number) - 1)))
        {
            ensure!(named.len() < 2, "a puzzle is for one player, and {} were named", named.len());
            let player = lone_player(host, args, named)?;
            return Ok(host.puzzle(player, kind)?);
        }
        if let Some(friend) = friend.clone() {
            ensure!(named.len() < 2, "--friend is the second player; name one with --player");
            let player = lone_player(host, args, named)?;
            PlayerName::distinct(&[player.name.as_str(), friend.as_str()])?;
            return Ok(Start::new(Lineup::Distant { player, friend }));
        }
        let named = if named.is_empty() { vec![host.current_player()] } else { named };
        let lineup = match (&named[..], args.connect_four.about_the_computer()) {
            ([player], _) => {
                check_lone_name(&player.name)?;
                Lineup::Alone {
                    player: player.clone(),
                    level: level.as_deref().map_or(Ok(Level::default()), str::parse)?,
                    computer_starts,
                }
            }
            ([first, second], None) => Lineup::Pair([first.clone(), second.clone()]),
            ([_, _], Some(option)) => {
                bail!("{option} is for a game against the computer; name one player")
            }
            _ => bail!("Connect Four is for one or two players, and {} were named", named.len()),
        };
        let start = Start::new(lineup).in_order();
        Ok(match moves {
            Some(moves) => start.at(moves.clone()),
            None => start,
        })
    }

    fn read(_: &Session, line: &str) -> Result<Action<ConnectFourAdapter>> {
        Ok(Action::Play(line.parse()?))
    }

    fn command(
        session: &Session,
        name: &str,
        rest: &str,
    ) -> Option<Result<game::Line<ConnectFourAdapter>>> {
        let review = session.is_over().then_some(game::Line::Act(Action::Review(true)));
        ((name, rest) == ("review", ""))
            .then(|| review.context("A game is reviewed once it is over."))
    }

    fn describe(session: &Session, update: &Update) -> Result<Option<String>> {
        let round = session.round();
        let replied = round.turns().last().is_some_and(|turn| round.is_computer(turn.seat));
        Ok(match (update, session.advice()) {
            (Update::Played, _) => (session.moves().columns().last().filter(|_| replied))
                .map(|column| format!("Computer plays column {column}.")),
            (Update::Redone, _) => Some("The move is made again.".to_owned()),
            (Update::Hinted, Some(Advice::Play(column, forecast))) => {
                let why = session.hint_explained().map(|why| format!(" {why}"));
                Some(format!("Play column {column}: {forecast}.{}", why.unwrap_or_default()))
            }
            (Update::Hinted, _) => bail!("The coach has no advice here."),
            (Update::Review(true), _) => Some(mistakes(session)),
            _ => None,
        })
    }

    /// The last disc stands in round brackets, and a winning line in square ones.
    fn board(session: &Session) -> String {
        let (game, round) = (session.position(), session.round());
        let lines = game.board().winning_lines();
        let hole = |place: Place| {
            let disc = game.board().at(place).map_or('.', |side| DISCS[game.seat_of(side).index()]);
            if lines.iter().flat_map(Line::places).any(|&lit| lit == place) {
                format!("[{disc}]")
            } else if game.moves().last_place() == Some(place) {
                format!("({disc})")
            } else {
                format!(" {disc} ")
            }
        };
        let row = |row| Column::ALL.iter().filter_map(move |&column| Place::new(column, row));
        let mut text: Vec<String> = (0..ROWS)
            .rev()
            .map(|at| format!("|{}|", row(at).map(hole).collect::<String>()))
            .collect();
        text.push(format!("  {}\n", Column::ALL.map(|column| column.to_string()).join("  ")));
        text.extend(Seat::all(DISCS.len()).map(|seat| {
            let to_move = round.outcome().is_none() && game.to_move() == seat;
            let turn = if to_move { ", to move" } else { "" };
            format!("{} {}{turn}", DISCS[seat.index()], round.name(seat))
        }));
        text.extend(notes(session));
        text.join("\n")
    }

    fn fields(session: &Session) -> Value {
        let (game, round) = (session.position(), session.round());
        json!({
            "moves": game.moves().digits(),
            "turn": round.outcome().is_none().then(|| round.name(game.to_move())),
            "level": round.setup().level,
            "level_number": round.setup().level.map(Level::number),
            "rating": session.rating().map(|rating| rating.points()),
            "suggested_level": session.rating().map(|rating| rating.suggested().number()),
            "puzzle": session.puzzle_task(),
            "link": session.link_address(),
        })
    }
}

/// The lines under the board: a puzzle's task, the link to send, or a new rating.
fn notes(session: &Session) -> impl Iterator<Item = String> {
    let puzzle = session.puzzle_heading().zip(session.puzzle_task());
    let puzzle = puzzle.map(|((title, text), task)| format!("\n{title}. {text}\n{task}"));
    let friend = session.round().name(Seat::SECOND);
    let link = session.link_address().map(|link| format!("\nSend this to {friend}:\n{link}"));
    let rating = session.rating().zip(session.rating_change()).map(|(rating, change)| {
        let (points, next) = (rating.points(), rating.suggested());
        format!(
            "\nYour rating is {points} ({change:+}). Try {next} next: --level {}",
            next.number()
        )
    });
    [puzzle, link, rating].into_iter().flatten()
}

/// A line for each mistake, the plainest first.
fn mistakes(session: &Session) -> String {
    let (review, plainest) = (session.review().unwrap_or_default(), session.plainest_mistake());
    let mut found: Vec<_> =
        (1..).zip(&review.moves).filter(|(_, it)| it.mistake.is_some()).collect();
    found.sort_by_key(|&(number, _)| Some(number) != plainest);
    let lines =
        found.iter().map(|(number, it)| format!("Move {number}: {}", session.account_of(it)));
    if found.is_empty() {
        "No move was a mistake.".to_owned()
    } else {
        lines.collect::<Vec<_>>().join("\n")
    }
}
