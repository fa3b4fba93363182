//! Connect Four in the terminal.

use std::sync::Arc;

use anyhow::{Result, bail};
use parlour_games::connect_four::{self, Column, Level, Line, Moves, Place, ROWS};
use parlour_games::{Game, Player, Seat};
use parlour_host::connect_four::{Advice, Lineup, Table};
use parlour_host::{Host, Session};
use serde_json::{Value, json};

use super::args::first_given;
use super::{Args, Terminal};

/// Each seat's disc.
const DISCS: [char; 2] = ['X', 'O'];

#[derive(Debug, clap::Args)]
pub(super) struct ConnectFourArgs {
    /// The computer's level: easy, medium, hard or perfect [default: medium]
    #[arg(long, conflicts_with_all = ["resume", "load"])]
    level: Option<Level>,
    /// Let the computer drop the first disc
    #[arg(long, conflicts_with_all = ["resume", "load", "moves"])]
    computer_starts: bool,
    /// Play on from a position, such as 4453, for practice
    #[arg(long, conflicts_with_all = ["resume", "load"])]
    moves: Option<Moves>,
}

impl ConnectFourArgs {
    pub(super) fn first_given(&self) -> Option<&'static str> {
        self.about_the_computer().or(self.moves.as_ref().and(Some("--moves")))
    }

    fn about_the_computer(&self) -> Option<&'static str> {
        first_given(&[
            ("--level", self.level.is_some()),
            ("--computer-starts", self.computer_starts),
        ])
    }
}

pub(super) struct ConnectFour(Table);

impl Terminal for ConnectFour {
    type Rules = connect_four::ConnectFour;

    const HOW_TO_MOVE: &'static str =
        "Type a column, 1 to 7. Four in a line wins. :redo makes again what :undo took back.";

    fn players(host: &mut Host, args: &Args, named: Vec<Player>) -> Result<Vec<Player>> {
        let named = if named.is_empty() { vec![host.current_player()] } else { named };
        match (named.len(), args.connect_four.about_the_computer()) {
            (1, _) => Ok(connect_four::check_lone_name(&named[0].name).map(|()| named)?),
            (2, None) => Ok(named),
            (2, Some(option)) => {
                bail!("{option} is for a game against the computer; name one player")
            }
            (count, _) => bail!("Connect Four is for one or two players, and {count} were named"),
        }
    }

    fn deal(host: &mut Host, args: &Args, players: &[Player]) -> Result<Self> {
        let ConnectFourArgs { level, computer_starts, moves } = &args.connect_four;
        let lineup = match players {
            [first, second] => Lineup::Pair([first.clone(), second.clone()]),
            _ => Lineup::Alone {
                player: players[0].clone(),
                level: level.unwrap_or_default(),
                computer_starts: *computer_starts,
            },
        };
        let mut table = Table::deal_in_order(host, lineup, Arc::new(|| {}));
        if let Some(moves) = moves {
            table.set_up(host, moves);
        }
        table.await_reply(host)?;
        Ok(Self(table))
    }

    fn take_up(host: &mut Host, _: &Args, session: Session<Self::Rules>) -> Result<Self> {
        let mut table = Table::open(host, session, Arc::new(|| {}));
        table.await_reply(host)?;
        Ok(Self(table))
    }

    fn session(&self) -> &Session<Self::Rules> {
        self.0.session()
    }

    fn enter(&mut self, host: &mut Host, line: &str) -> Result<Option<String>> {
        let played = self.0.drop_disc(host, line.parse()?);
        // A refusal too can leave the computer to move, where another copy had played meanwhile.
        let replies = self.0.is_computers_turn();
        self.0.await_reply(host)?;
        played?;
        let reply = self.0.moves().columns().last().filter(|_| replies);
        Ok(reply.map(|column| format!("Computer plays column {column}.")))
    }

    fn undo(&mut self, host: &mut Host) -> Result<()> {
        Ok(self.0.undo(host)?)
    }

    fn hint(&mut self, host: &mut Host) -> Result<String> {
        self.0.ask_for_hint(host)?;
        match self.0.await_advice(host) {
            Some(Advice::Play(column, forecast)) => {
                Ok(format!("Play column {column}: {forecast}."))
            }
            _ => bail!("The coach has no advice here."),
        }
    }

    fn command(&mut self, host: &mut Host, name: &str, rest: &str) -> Option<Result<String>> {
        ((name, rest) == ("redo", "")).then(|| {
            if !self.0.can_redo() {
                bail!("There is nothing to redo.");
            }
            self.0.redo(host)?;
            self.0.await_reply(host)?;
            Ok("The move is made again.".to_owned())
        })
    }

    fn tick(&mut self, host: &mut Host) {
        self.0.tick(host);
    }

    fn leave(&mut self, host: &mut Host) {
        self.0.pause(host);
    }

    /// The last disc stands in round brackets, and a winning line in square ones.
    fn board(&self) -> String {
        let (game, round) = (self.session().position(), self.session().round());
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

    fn fields(&self) -> Value {
        let (game, round) = (self.session().position(), self.session().round());
        json!({
            "moves": game.moves().digits(),
            "turn": round.outcome().is_none().then(|| round.name(game.to_move())),
            "level": round.setup().level,
        })
    }
}
