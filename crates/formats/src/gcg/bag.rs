//! Counting the tiles through a game, as the programs that read a record do.

use parlour_games::scrabble::{Face, RACK};

use super::event::{Event, Kind};

/// The course of the bag and the racks, with the English set.
pub(super) struct TileCount {
    /// How things stood before each event.
    pub before: Vec<Count>,
    /// How many tiles each seat holds after the last event.
    pub held: Vec<usize>,
    /// The tiles that are not on the board after the last event.
    pub unseen: Vec<char>,
    /// Whether the counts are true: the set is the English one, and every play was placed.
    pub is_exact: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Count {
    pub bag: usize,
    /// On the rack of the event's player.
    pub held: usize,
    pub someone_is_out: bool,
    /// Whether the event is a play whose tiles stay on the board.
    pub stands: bool,
}

impl TileCount {
    pub(super) fn of(events: &[Event], seats: usize, scores_only: bool) -> Self {
        let mut stands: Vec<bool> = events.iter().map(|event| event.kind.is_play()).collect();
        let mut last_plays = vec![None; seats];
        for (index, event) in events.iter().enumerate() {
            let last = &mut last_plays[event.seat.index()];
            match (event.kind, *last) {
                (Kind::Withdrawal, Some(play)) => stands[play] = false,
                (kind, _) if kind.is_play() => *last = Some(index),
                _ => {}
            }
        }
        let copies = |face: Face| vec![face.as_char(); face.copies()];
        let mut unseen: Vec<char> = Face::all().flat_map(copies).collect();
        let (mut bag, mut held) = (unseen.len() - RACK * seats, vec![RACK; seats]);
        let mut before = Vec::new();
        for (event, stands) in events.iter().zip(stands) {
            let (someone_is_out, own) = (held.contains(&0), &mut held[event.seat.index()]);
            before.push(Count { bag, held: *own, someone_is_out, stands });
            if stands {
                let played = event.tiles_played();
                let count = played.chars().count();
                let drawn = count.min(bag);
                (bag, *own) = (bag - drawn, (*own + drawn).saturating_sub(count));
                remove(&mut unseen, &played);
            }
        }
        let is_exact = !scores_only && events.iter().all(|event| event.kind != Kind::Score);
        Self { before, held, unseen, is_exact }
    }
}

/// Takes one of each of `tiles` out of `pool`, and says whether they were all there.
pub(super) fn remove(pool: &mut Vec<char>, tiles: &str) -> bool {
    let mut all_there = true;
    for tile in tiles.chars() {
        match pool.iter().position(|&there| there == tile) {
            Some(at) => _ = pool.remove(at),
            None => all_there = false,
        }
    }
    all_there
}

/// Whether `rack` has all of `tiles`, in whichever letter case they are written.
pub(super) fn holds(rack: &str, tiles: &str) -> bool {
    remove(&mut rack.to_uppercase().chars().collect(), &tiles.to_uppercase())
}
