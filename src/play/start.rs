//! Getting the round that the arguments ask for.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use parlour_games::Player;
use parlour_host::{Host, Replacing, Save};

use super::input::{Input, Lines};
use super::{Args, Terminal};
use crate::output::tell;

/// The round to play, or none if the player would rather keep the one in progress.
pub(super) fn start<T: Terminal>(
    host: &mut Host,
    args: &Args,
    input: &mut Lines,
) -> Result<Option<T>> {
    let named = host.players_named(&args.players)?;
    if let Some(seed) = args.seed {
        host.choose_seed(seed);
    }
    let game = if args.resume {
        let whose = (!named.is_empty()).then_some(named.as_slice());
        let session = host.resume(args.game, whose)?.with_context(|| {
            let whose = if whose.is_some() { " for those players" } else { "" };
            format!("there is no unfinished round of {}{whose}", args.game)
        })?;
        T::take_up(host, args, session)?
    } else {
        let (replacing, players) = match &args.load {
            Some(path) => (replaced_by::<T>(host, args, path, &named), named.clone()),
            None => {
                let players = T::players(host, args, named.clone())?;
                (host.replacing::<T::Rules>(args.game, &players), players)
            }
        };
        if replacing.is_some_and(|replacing| input.is_typed() && !agrees(replacing, input)) {
            tell("The round in progress is kept. Go on with it with --resume.");
            return Ok(None);
        }
        let game = match &args.load {
            Some(path) => T::load(host, args, path, &players)?,
            None => T::deal(host, args, &players)?,
        };
        if let Some(replacing) =
            replacing.filter(|_| !input.is_typed() && !game.session().is_over())
        {
            let lost = if replacing.counts_as_lost { ", and counts as lost" } else { "" };
            tell(format_args!("The round that was in progress has been replaced{lost}."));
        }
        game
    };
    if let Some(first) = named.first() {
        host.choose_player(first);
    }
    Ok(Some(game))
}

/// What loading a file would replace. The players in any but a `.sav` are visitors.
fn replaced_by<T: Terminal>(
    host: &Host,
    args: &Args,
    path: &Path,
    named: &[Player],
) -> Option<Replacing> {
    match Save::read(path) {
        Ok(save) => host.replacing_by_load::<T::Rules>(&save, args.game, named),
        Err(_) => host.replacing::<T::Rules>(args.game, &[]),
    }
}

fn agrees(replacing: Replacing, input: &mut Lines) -> bool {
    let lost = if replacing.counts_as_lost { " It will count as lost." } else { "" };
    tell(format_args!("A round is in progress. Replace it?{lost} [y/N]"));
    let Input::Line(answer) = input.next(Duration::MAX) else { return false };
    ["y", "yes"].contains(&answer.to_lowercase().as_str())
}

/// The one player of a game for one.
pub(super) fn lone_player(host: &mut Host, args: &Args, named: Vec<Player>) -> Result<Vec<Player>> {
    match named.len() {
        0 => Ok(vec![host.current_player()]),
        1 => Ok(named),
        count => bail!("{} is for one player, and {count} were named", args.game),
    }
}

/// Loads a `.sav` file for the players named, or for those that it names.
pub(super) fn load_save<T: Terminal>(
    host: &mut Host,
    args: &Args,
    path: &Path,
    named: &[Player],
) -> Result<T> {
    let session = host.load(&Save::read(path)?, args.game, named)?;
    T::take_up(host, args, session)
}
