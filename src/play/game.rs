//! What a game supplies to be played in the terminal: how its lines are read and written.

use anyhow::{Result, bail};
use parlour_games::Player;
use parlour_play::{Action, Adapter, Host, Session, Update};
use serde_json::Value;

use super::Args;

/// What a typed line comes to.
pub(super) enum Line<A: Adapter> {
    /// Something for the match to do.
    Act(Action<A>),
    /// An answer that changes nothing.
    Say(String),
    /// An answer that counts as a hint, in a round that is ranked.
    Advise(String),
}

/// The [commands](TerminalGame::COMMANDS) of a game that has the usual ones and a review.
pub(super) const COMMANDS_WITH_REVIEW: &str = "\
Commands: :hint, :undo, :redo, :review, :give-up, :save FILE, :help, :quit. A hint or an undo makes a \
game practice.";

/// An error from a line is a refusal: it is shown, and play goes on.
pub(super) trait TerminalGame {
    type Adapter: Adapter;

    /// How to type a move, shown once at the start.
    const HOW_TO_MOVE: &'static str;

    /// The commands that the game takes, and what they cost.
    const COMMANDS: &'static str = "Commands: :hint, :undo, :redo, :give-up, :save FILE, :help, \
                                    :quit. A hint or an undo makes a game practice.";

    /// The endings, besides `sav`, of the files that it saves.
    const ENDINGS: &'static [&'static str] = &[];

    /// The new round that `args` ask for. `named` are the players given, which may be none.
    fn start(
        host: &mut Host,
        args: &Args,
        named: Vec<Player>,
    ) -> Result<<Self::Adapter as Adapter>::Start>;

    /// Applies those of `args` that bear on a round however it came into play.
    fn opened(_session: &mut Session<Self::Adapter>, _host: &mut Host, _args: &Args) -> Result<()> {
        Ok(())
    }

    /// Reads a move.
    fn read(session: &Session<Self::Adapter>, line: &str) -> Result<Action<Self::Adapter>>;

    /// Reads a `:name rest` of the game's own, if it has one of that name.
    fn command(
        _session: &Session<Self::Adapter>,
        _name: &str,
        _rest: &str,
    ) -> Option<Result<Line<Self::Adapter>>> {
        None
    }

    /// What to say of `update`, once the computer and the coach have answered.
    fn describe(session: &Session<Self::Adapter>, update: &Update) -> Result<Option<String>>;

    /// The position for a person to read.
    fn board(session: &Session<Self::Adapter>) -> String;

    /// The game's own JSON fields, as an object.
    fn fields(session: &Session<Self::Adapter>) -> Value;
}

/// The one player of a game for one.
pub(super) fn lone_player(host: &mut Host, args: &Args, mut named: Vec<Player>) -> Result<Player> {
    match named.len() {
        0 => Ok(host.current_player()),
        1 => Ok(named.remove(0)),
        count => bail!("{} is for one player, and {count} were named", args.game),
    }
}
