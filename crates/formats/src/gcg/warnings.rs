//! What a record of this game cannot say, or says in a way that other programs do not take.

use parlour_games::Game;
use parlour_games::scrabble::{Adjustment, EntryKind, Leftover, Line, RACK, Scrabble};

use super::bag::{TileCount, holds};
use super::event::{Event, Kind};

/// Other programs end a game after this many turns in a row without a score.
const SCORELESS_TURNS: usize = 6;

/// A sentence or two for each kind of trouble that the game has.
pub(super) fn warnings(game: &Scrabble, events: &[Event], count: &TileCount) -> Vec<String> {
    let any_line = |test: fn(&Line) -> bool| game.lines().iter().any(test);
    let any_event = |kind| events.iter().any(|event| event.kind == kind);
    let counted = || events.iter().zip(&count.before).filter(|_| count.is_exact);
    let troubles = [
        (game.seats() > 2, "Macondo and MAGPIE read only games for two players."),
        (
            any_event(Kind::Score),
            "GCG has no line for a score without its word. Parlour will read this file, but other \
             programs will refuse it or get other totals.",
        ),
        (
            any_line(is_challenge_penalty),
            "GCG has no line for points lost by a failed challenge. They are written as a time \
             penalty, which other programs may refuse or leave out of the totals.",
        ),
        (
            any_line(|line| line.placed().is_some_and(|placed| placed.score() != line.points)),
            "A word has an agreed score that is not what its tiles come to. Other programs may \
             refuse it or score it again.",
        ),
        (
            any_event(Kind::RackLost) && any_event(Kind::RackGained),
            "Other programs do not know the home rule for the tiles left at the end: MAGPIE \
             refuses such a record, and Quackle gets other totals.",
        ),
        (
            any_event(Kind::RackLost) && !any_event(Kind::RackGained),
            "Nobody went out, and each player loses their own tiles. Quackle gets other totals for \
             such an ending, and MAGPIE may refuse it.",
        ),
        (
            any_line(has_value_only),
            "The tiles left at the end are known only by their value. Other programs need their \
             letters, and will refuse this file.",
        ),
        (
            counted().any(|(event, now)| {
                let are_unseen = event.detail.len() == count.unseen.len();
                event.kind == Kind::RackGained && !(now.held == 0 && are_unseen)
            }),
            "By the tiles on the board, the game cannot have ended with these racks. Other \
             programs count the tiles, and may refuse the ending.",
        ),
        (
            counted().any(|(event, now)| event.kind == Kind::Exchange && now.bag < RACK),
            "Tiles are exchanged with fewer than seven in the bag, which other programs may refuse.",
        ),
        (
            counted().any(|(event, now)| {
                let (rack, used) = (&event.annotation.rack, event.tiles_used());
                let fits = rack.is_empty() || (holds(rack, &used) && rack.len() <= RACK);
                !fits || used.len() > now.held
            }),
            "A turn uses tiles that its player cannot have held, which other programs may refuse.",
        ),
        (
            counted().any(|(event, now)| {
                let rack = event.annotation.rack.len();
                now.stands && now.bag == 0 && rack == event.tiles_played().len() && rack < now.held
            }),
            "With the bag empty, a rack is recorded only as the tiles played from it. Other \
             programs may take its player to have gone out there.",
        ),
        (
            goes_on_after_scoreless_turns(events)
                || counted().any(|(event, now)| event.kind.is_play() && now.someone_is_out),
            "Play goes on after six turns without a score, or after a player has gone out. Other \
             programs end the game there.",
        ),
        (
            events.windows(2).any(|pair| is_late_challenge(&pair[0], &pair[1])),
            "A play is challenged after a later turn. GCG cannot say which play is meant, so other \
             programs may refuse the challenge or apply it to the wrong one.",
        ),
        (
            game.rules().clock_minutes.is_some() && game.outcome().is_none(),
            "GCG does not hold the time that has been used, so the clocks will start afresh when \
             this file is loaded. A .sav file keeps them.",
        ),
    ];
    troubles.into_iter().filter(|(applies, _)| *applies).map(|(_, text)| text.to_owned()).collect()
}

fn is_challenge_penalty(line: &Line) -> bool {
    use EntryKind::{Adjusted, FailedChallenge};
    line.points < 0 && matches!(line.kind, FailedChallenge | Adjusted(Adjustment::Challenge))
}

fn has_value_only(line: &Line) -> bool {
    let racks = match &line.kind {
        EntryKind::Rack(rack) => std::slice::from_ref(rack),
        EntryKind::WentOut(racks) => racks,
        _ => &[],
    };
    line.annotation.tiles.is_empty() && racks.iter().any(|rack| matches!(rack, Leftover::Worth(_)))
}

fn goes_on_after_scoreless_turns(events: &[Event]) -> bool {
    let (mut scoreless, mut before_play) = (0, 0);
    events.iter().any(|event| {
        let is_late = event.kind.is_turn() && scoreless >= SCORELESS_TURNS;
        match event.kind {
            Kind::Placement | Kind::Score => before_play = std::mem::take(&mut scoreless),
            Kind::Pass | Kind::Exchange => scoreless += 1,
            Kind::Withdrawal => scoreless += before_play + 1,
            _ => {}
        }
        is_late
    })
}

fn is_late_challenge(before: &Event, event: &Event) -> bool {
    let follows_play = before.kind.is_play() || before.kind == Kind::Challenge;
    matches!(event.kind, Kind::Withdrawal | Kind::Challenge)
        && !(follows_play && before.seat == event.seat)
}
