//! Making a round of a file.

use std::collections::BTreeSet;
use std::time::Duration;

use parlour_formats::{File, FileError, sav};
use parlour_games::round::{Impossible, Practice, Record};
use parlour_games::{GameKind, Participant, Player, Round, RoundId};

use super::action::Opened;
use super::adapter::{Adapter, Deal};
use super::new_round::{NewRound, round_of};
use crate::host::Host;

/// The game that a `.sav` file holds a round of.
pub fn saved_game(file: &File) -> Result<GameKind, FileError> {
    Ok(decode(file)?.header.game)
}

fn decode(file: &File) -> Result<Record, FileError> {
    sav::decode(&file.bytes).map_err(|cause| file.error(cause))
}

/// The round in `file`, as practice and under a new id.
pub(super) fn read<A: Adapter>(
    host: &Host,
    game: GameKind,
    file: &File,
    players: Vec<Player>,
) -> Result<NewRound<A>, FileError> {
    let (round, clock, remarks) = match A::import(host, file).transpose()? {
        Some((deal, remarks)) => {
            let deal = Deal { practice: Some(Practice::Loaded), ..deal };
            (round_of(host, deal).map_err(|cause| file.error(cause))?, Duration::ZERO, remarks)
        }
        None => {
            let record = decode(file)?;
            let clock = record.clock;
            let round = reseat(host, game, record, players).and_then(|it| Round::replay(&it));
            (round.map_err(|cause| file.error(cause))?, clock, Vec::new())
        }
    };
    let adapter = A::open(host, &round);
    Ok(NewRound { round, clock, adapter, draw: None, opened: Opened::Loaded(remarks) })
}

fn reseat(
    host: &Host,
    game: GameKind,
    mut record: Record,
    players: Vec<Player>,
) -> Result<Record, Impossible> {
    let header = &mut record.header;
    if header.game != game {
        return Err(Impossible::OtherGame(header.game));
    }
    (header.id, header.practice) = (RoundId(host.new_id()), Some(Practice::Loaded));
    (header.occasion, header.dealt_at) = (None, host.timestamp());
    let (mut given, mut seated) = (players.into_iter(), BTreeSet::new());
    for seat in &mut header.seats {
        let Participant::Player(player) = seat else { continue };
        *player = given.next().unwrap_or_else(|| host.known_or_new_player(&player.name));
        if !seated.insert(player.name.key()) {
            return Err(Impossible::Setup(format!("{} would be in the game twice", player.name)));
        }
    }
    Ok(record)
}
