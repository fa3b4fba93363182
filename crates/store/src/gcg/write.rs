//! From a round to a record.

use parlour_games::scrabble::{Adjustment, Deed, Laid, Leftover, Line, Move, Play, Scrabble};
use parlour_games::{Game, Round, Seat};
use serde::Serialize;

use super::parse::Kind;
use super::{MOVE_PREFIX, SETUP_PREFIX};

/// The record of a round as it stands. Parlour does not know the racks, so each is given as the
/// tiles that were played from it.
pub fn write(round: &Round<Scrabble>) -> String {
    let game = round.position();
    let nicknames = nicknames(round);
    let mut text = vec![
        "#character-encoding UTF-8".to_owned(),
        format!("{SETUP_PREFIX}{}", json(round.setup())),
    ];
    for (seat, nickname) in Seat::all(game.seats()).zip(&nicknames) {
        text.push(format!("#player{} {nickname} {}", seat.index() + 1, round.name(seat)));
    }
    let by_move = game.lines().chunk_by(|a, b| a.source == b.source);
    let mut by_move = by_move.peekable();
    for (source, turn) in round.turns().iter().enumerate() {
        if !matches!(turn.mv, Move::Score(_) | Move::Place(_) | Move::Pass | Move::Exchange(_)) {
            text.push(format!("{MOVE_PREFIX}{}", json(&(turn.seat, &turn.mv))));
        }
        for line in by_move.next_if(|lines| lines[0].source == source).unwrap_or_default() {
            let Some(kind) = kind_of(line) else { continue };
            let sign = if line.points < 0 || kind == Kind::RackLost { '-' } else { '+' };
            let (nickname, action) = (&nicknames[line.seat.index()], action(game, line));
            text.push(format!(">{nickname}: {action} {sign}{} {}", line.points.abs(), line.total));
        }
    }
    text.join("\n") + "\n"
}

/// The kind of event that a line of the sheet is written as. A challenge that cost no points has
/// none.
pub(super) fn kind_of(line: &Line) -> Option<Kind> {
    Some(match &line.deed {
        Deed::Play(Play { laid: Some(_), .. }) => Kind::Placement,
        Deed::Play(_) => Kind::Score,
        Deed::Pass | Deed::LostTurn => Kind::Pass,
        Deed::Exchange(_) => Kind::Exchange,
        Deed::Withdrawn(_) => Kind::Withdrawal,
        Deed::FailedChallenge if line.points == 0 => return None,
        Deed::FailedChallenge | Deed::ChallengeBonus => Kind::Challenge,
        Deed::Adjusted(Adjustment::Challenge) => Kind::Challenge,
        Deed::Adjusted(Adjustment::Time) | Deed::Overtime(_) => Kind::Time,
        Deed::Rack(_) => Kind::RackLost,
        Deed::WentOut(_) => Kind::RackGained,
    })
}

fn action(game: &Scrabble, line: &Line) -> String {
    match &line.deed {
        Deed::Play(Play { laid: Some(laid), .. }) => format!("{} {}", used(laid), laid.placement),
        Deed::Play(_) => "(score)".to_owned(),
        Deed::Pass | Deed::LostTurn => "-".to_owned(),
        Deed::Exchange(tiles) => format!("-{tiles}"),
        Deed::Withdrawn(_) => {
            let earlier = game.column(line.seat).filter(|play| play.source < line.source);
            let laid = earlier.filter(|line| line.play().is_some()).last().and_then(Line::laid);
            laid.map_or("--".to_owned(), |laid| format!("{} --", used(laid)))
        }
        Deed::FailedChallenge | Deed::ChallengeBonus | Deed::Adjusted(Adjustment::Challenge) => {
            "(challenge)".to_owned()
        }
        Deed::Adjusted(Adjustment::Time) | Deed::Overtime(_) => "(time)".to_owned(),
        Deed::Rack(rack) => format!("{0} ({0})", tiles(rack)).trim_start().to_owned(),
        Deed::WentOut(racks) => format!("({})", racks.iter().map(tiles).collect::<String>()),
    }
}

fn used(laid: &Laid) -> String {
    let mut faces: Vec<char> = laid.tiles.iter().map(|(_, tile)| tile.face().as_char()).collect();
    faces.sort_unstable();
    faces.into_iter().collect()
}

fn tiles(rack: &Leftover) -> String {
    match rack {
        Leftover::Tiles(rack) => rack.to_string(),
        Leftover::Worth(_) => String::new(),
    }
}

/// A nickname ends at a space or a colon, and must differ from the others.
fn nicknames(round: &Round<Scrabble>) -> Vec<String> {
    let mut nicknames: Vec<String> = Vec::new();
    for sitter in &round.header().seats {
        let mut nickname = sitter.name.as_str().replace([' ', ':'], "_");
        while nicknames.contains(&nickname) {
            nickname.push('_');
        }
        nicknames.push(nickname);
    }
    nicknames
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("setups and moves are plain data")
}
