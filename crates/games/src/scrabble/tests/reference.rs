//! Random plays, judged by the rules and by a plain reference that rescans the whole board.

use std::collections::BTreeMap;

use crate::scrabble::*;

type Grid = BTreeMap<(usize, usize), char>;

const VALUES: [(&str, i64); 7] =
    [("AEILNORSTU", 1), ("DG", 2), ("BCMP", 3), ("FHVWY", 4), ("K", 5), ("JX", 8), ("QZ", 10)];
const BAG: &str = "AAAAAAAAABBCCDDDDEEEEEEEEEEEEFFGGGHHIIIIIIIIIJKLLLLMMNNNNNNOOOOOOOOPPQRRRRRR\
                   SSSSTTTTTTUUUUVVWWXYYZes";

/// The factors for the letter and the word, from the square's distances to the centre.
fn factors((row, column): (usize, usize)) -> (i64, i64) {
    let (down, across) = (row.abs_diff(7), column.abs_diff(7));
    match (down.min(across), down.max(across)) {
        (0 | 7, 7) => (1, 3),
        (0, 0) | (3, 3) | (4, 4) | (5, 5) | (6, 6) => (1, 2),
        (2, 2 | 6) => (3, 1),
        (1, 1 | 5) | (0, 4) | (4, 7) => (2, 1),
        _ => (1, 1),
    }
}

fn is_one_piece(grid: &Grid) -> bool {
    let (mut reached, mut edge) = (Vec::new(), vec![(7usize, 7usize)]);
    while let Some((r, c)) = edge.pop() {
        if grid.contains_key(&(r, c)) && !reached.contains(&(r, c)) {
            reached.push((r, c));
            edge.extend([(r + 1, c), (r, c + 1), (r.wrapping_sub(1), c), (r, c.wrapping_sub(1))]);
        }
    }
    reached.len() == grid.len()
}

fn score(before: &Grid, after: &Grid) -> Option<i64> {
    let added = after.len() - before.len();
    let same = |a: char, b: char| a == b || (a.is_lowercase() && b.is_lowercase());
    let in_set = |&c: &char| {
        after.values().filter(|&&d| same(c, d)).count() <= BAG.matches(|d| same(c, d)).count()
    };
    if !(1..=7).contains(&added) || after.len() < 2 || !is_one_piece(after) {
        return None;
    }
    after.values().all(in_set).then_some(())?;
    let rows = (0..15).map(|r| (0..15).map(|c| (r, c)).collect::<Vec<_>>());
    let columns = (0..15).map(|c| (0..15).map(|r| (r, c)).collect::<Vec<_>>());
    let mut total = if added == 7 { 50 } else { 0 };
    for line in rows.chain(columns) {
        for word in line.split(|place| !after.contains_key(place)) {
            if word.len() > 1 && word.iter().any(|place| !before.contains_key(place)) {
                let factors = |p| if before.contains_key(p) { (1, 1) } else { factors(*p) };
                let value = |p| VALUES.iter().find(|v| v.0.contains(after[p])).map_or(0, |v| v.1);
                let sum: i64 = word.iter().map(|p| value(p) * factors(p).0).sum();
                total += sum * word.iter().map(|p| factors(p).1).product::<i64>();
            }
        }
    }
    Some(total)
}

#[test]
fn random_plays_score_as_the_reference_does() {
    let mut dice = fastrand::Rng::with_seed(15);
    let (mut made, mut refused) = (0, 0);
    for _ in 0..30 {
        let (mut board, mut grid) = (Board::default(), Grid::new());
        for _ in 0..200 {
            let start = Square::new(dice.usize(..SIDE), dice.usize(..SIDE)).unwrap();
            let direction = if dice.bool() { Direction::Across } else { Direction::Down };
            let mut after = grid.clone();
            let squares = start.onwards(direction).take(dice.usize(1..10));
            let tiles = squares.map(|square| {
                let drawn = char::from(BAG.as_bytes()[dice.usize(..BAG.len())]);
                Tile::new(*after.entry((square.row(), square.column())).or_insert(drawn))
            });
            let placement = Placement { start, direction, tiles: tiles.collect() };
            let placed = board.evaluate(&placement);
            assert_eq!(
                placed.as_ref().ok().map(ScoredPlay::score),
                score(&grid, &after),
                "{placement}"
            );
            let Ok(placed) = placed else {
                refused += 1;
                continue;
            };
            let standard = placed.placement.to_string().parse().unwrap();
            assert_eq!(board.evaluate(&standard).as_ref(), Ok(&placed));
            board.put(&placed.tiles);
            (grid, made) = (after, made + 1);
        }
    }
    assert!(made > 500 && refused > 500, "{made} made, {refused} refused");
}
