//! Stand-ins for the racks and exchanged tiles that other programs need and nobody recorded.
//!
//! Those programs take a rack's tiles from the bag, and end the game when one is played out with
//! the bag empty. So a stand-in is made of tiles that its player goes on to play or is left with,
//! and is whole once the bag is empty.

use std::collections::VecDeque;

use parlour_games::Seat;
use parlour_games::scrabble::RACK;

use super::bag::{TileCount, holds, remove};
use super::event::{Event, Kind, Unrecorded};
use super::split_pragma;

/// A record that stops in mid-game gives the racks by `#rack1` and `#rack2`, or that of the player
/// to move by `#incomplete`. Once the game has gone on, such a rack belongs to the turn played from it.
pub(super) fn take_up_declared(preamble: &mut Vec<String>, events: &mut [Event], seats: usize) {
    take_up("#incomplete", None, preamble, events);
    for seat in Seat::all(seats) {
        take_up(&format!("#rack{}", seat.index() + 1), Some(seat), preamble, events);
    }
}

/// Moves the rack of each `pragma` to the next turn of `seat`, or of anyone, if it fits there.
fn take_up(pragma: &str, seat: Option<Seat>, preamble: &mut Vec<String>, events: &mut [Event]) {
    let gives_rack = |line: &String| matches!(split_pragma(line), (name, rack) if name == pragma && !rack.is_empty());
    let mut declared = preamble.iter().rposition(gives_rack).map(|place| (preamble, place));
    for event in events {
        if event.kind.is_turn()
            && seat.is_none_or(|seat| seat == event.seat)
            && let Some((lines, place)) = declared.take()
        {
            let rack = split_pragma(&lines[place]).1;
            if event.annotation.rack.is_empty() && holds(rack, &event.tiles_used()) {
                event.annotation.rack = rack.to_owned();
                lines.remove(place);
            }
        }
        let lines = &mut event.annotation.pragmas;
        declared = lines.iter().rposition(gives_rack).map(|place| (lines, place)).or(declared);
    }
}

/// Gives every event what it lacks, and marks what is a stand-in.
pub(super) fn fill_in(events: &mut [Event], count: &TileCount) {
    let mut ahead = tiles_ahead(events, count);
    // The tiles of each seat's last play, and the rack that it was made from.
    let mut last_plays = vec![(String::new(), String::new()); ahead.len()];
    for (event, now) in events.iter_mut().zip(&count.before) {
        let seat = event.seat.index();
        // Whoever has gone out holds nothing, and so borrows a tile that is not on the board.
        let spare = count.unseen.first().copied().unwrap_or('?');
        let stand_in = |known: &str, size: usize| {
            let mut pool: Vec<char> = ahead[seat].iter().take(RACK).copied().collect();
            remove(&mut pool, known);
            let more = pool.into_iter().chain(std::iter::repeat(spare));
            let size = size.clamp(1, RACK).max(known.chars().count());
            let mut tiles: Vec<char> = known.chars().chain(more).take(size).collect();
            tiles.sort_unstable();
            String::from_iter(tiles)
        };
        if let Some(number) = event.exchanged_number() {
            let size = number.max(1);
            let from_rack: String = event.annotation.rack.chars().take(size).collect();
            event.detail = stand_in(&from_rack, size);
            event.unrecorded.push(match number {
                0 => Unrecorded::ExchangedNumber,
                _ => Unrecorded::ExchangedTiles,
            });
        }
        let (played, played_from) = &mut last_plays[seat];
        if event.kind.is_play() {
            *played = event.tiles_played();
        }
        let size = if count.is_exact && now.bag == 0 { now.held } else { 1 };
        let rack = match event.kind {
            _ if !event.annotation.rack.is_empty() => None,
            Kind::Score | Kind::RackGained => None,
            Kind::RackLost => Some(event.detail.clone()),
            Kind::Withdrawal if !played_from.is_empty() => Some(played_from.clone()),
            _ => Some(stand_in(&event.tiles_used(), size)),
        };
        if let Some(rack) = rack {
            let is_evident = match event.kind {
                Kind::Placement | Kind::Withdrawal => rack == *played,
                kind => kind == Kind::RackLost,
            };
            event.unrecorded.extend((!is_evident).then_some(Unrecorded::Rack));
            event.annotation.rack = rack;
        }
        if event.kind.is_play() {
            played_from.clone_from(&event.annotation.rack);
        }
        if now.stands {
            ahead[seat].drain(..played.chars().count());
        }
    }
}

/// For each seat, the tiles of its plays that stand, and then those that it is left with.
fn tiles_ahead(events: &[Event], count: &TileCount) -> Vec<VecDeque<char>> {
    let seats = count.held.len();
    let (mut ahead, mut left) = (vec![VecDeque::new(); seats], vec![None; seats]);
    for (event, now) in events.iter().zip(&count.before) {
        let seat = event.seat.index();
        match event.kind {
            _ if now.stands => ahead[seat].extend(event.tiles_played().chars()),
            Kind::RackLost => left[seat] = Some(event.detail.as_str()),
            Kind::RackGained if seats == 2 => left[1 - seat] = Some(event.detail.as_str()),
            _ => {}
        }
    }
    let mut pool = count.unseen.clone();
    left.iter().flatten().for_each(|tiles| _ = remove(&mut pool, tiles));
    let mut pool = pool.into_iter();
    for ((ahead, left), &held) in ahead.iter_mut().zip(left).zip(&count.held) {
        match left {
            Some(tiles) => ahead.extend(tiles.chars()),
            None => ahead.extend(pool.by_ref().take(held)),
        }
    }
    ahead
}
