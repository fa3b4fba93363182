//! Connect Four in the terminal.

use anyhow::{Result, bail};
use parlour_games::connect_four::{Column, Level, Line, Moves, Place, ROWS, check_lone_name};
use parlour_games::{Game, Player, Seat};
use parlour_play::connect_four::{Advice, ConnectFourAdapter, Lineup, Session, Start};
use parlour_play::{Action, Host, Update};
use serde_json::{Value, json};

use super::Args;
use super::args::first_given;
use super::game::TerminalGame;

/// Each seat's disc.
const DISCS: [char; 2] = ['X', 'O'];

#[derive(Debug, clap::Args)]
pub(super) struct ConnectFourArgs {
    /// The computer's level: easy, medium, hard or perfect [default: medium].
    /// In Scrabble: 1 to 6, or beginner, casual, keen, club, expert or master
    #[arg(long, conflicts_with_all = ["resume", "load"])]
    pub(super) level: Option<String>,
    /// Let the computer drop the first disc
    #[arg(long, conflicts_with_all = ["resume", "load", "moves"])]
    computer_starts: bool,
    /// Play on from a position, such as 4453, for practice
    #[arg(long, conflicts_with_all = ["resume", "load"])]
    moves: Option<Moves>,
}

impl ConnectFourArgs {
    pub(super) fn first_given(&self) -> Option<&'static str> {
        first_given(&[
            ("--computer-starts", self.computer_starts),
            ("--moves", self.moves.is_some()),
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

    fn start(host: &mut Host, args: &Args, named: Vec<Player>) -> Result<Start> {
        let ConnectFourArgs { ref level, computer_starts, ref moves } = args.connect_four;
        let level = level.as_deref().map(str::parse::<Level>).transpose()?;
        let named = if named.is_empty() { vec![host.current_player()] } else { named };
        let lineup = match (&named[..], args.connect_four.about_the_computer()) {
            ([player], _) => {
                check_lone_name(&player.name)?;
                Lineup::Alone {
                    player: player.clone(),
                    level: level.unwrap_or_default(),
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

    fn describe(session: &Session, update: &Update) -> Result<Option<String>> {
        let round = session.round();
        let replied = round.turns().last().is_some_and(|turn| round.is_computer(turn.seat));
        Ok(match (update, session.advice()) {
            (Update::Played, _) => (session.moves().columns().last().filter(|_| replied))
                .map(|column| format!("Computer plays column {column}.")),
            (Update::Redone, _) => Some("The move is made again.".to_owned()),
            (Update::Hinted, Some(Advice::Play(column, forecast))) => {
                Some(format!("Play column {column}: {forecast}."))
            }
            (Update::Hinted, _) => bail!("The coach has no advice here."),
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
        text.join("\n")
    }

    fn fields(session: &Session) -> Value {
        let (game, round) = (session.position(), session.round());
        json!({
            "moves": game.moves().digits(),
            "turn": round.outcome().is_none().then(|| round.name(game.to_move())),
            "level": round.setup().level,
        })
    }
}
