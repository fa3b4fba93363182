//! What the tiles kept after a move are worth.

use std::sync::LazyLock;

use parlour_games::scrabble::RACK;

use super::tiles::{BLANK, Tiles, bits, letter, value};

/// Equities are whole numbers, of which this many make a point.
pub const POINT: i32 = 100;
/// The parts that a rack has.
pub(super) const PARTS: usize = 1 << RACK;

/// Each group of up to this many tiles has a weight.
const GROUP: usize = 3;
/// The groups: three tiles in any order, each of 27 kinds or missing.
const GROUPS: usize = 28 * 29 * 30 / 6;
/// So does each count of vowels, consonants and blanks.
const BALANCES: usize = 8 * 8 * 3;
/// With the bag empty, the points lost by not going out, besides twice the tiles kept.
const NOT_OUT: i32 = 10;

/// The weights from which the value of any leave is summed. `cargo xtask scrabble-leaves` finds them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leaves(Vec<i16>);

impl Leaves {
    /// How many weights there are.
    pub const WEIGHTS: usize = GROUPS + BALANCES;

    /// Those that are compiled into the program.
    pub fn built_in() -> &'static Self {
        static BUILT_IN: LazyLock<Leaves> = LazyLock::new(|| {
            let (pairs, _) = include_bytes!("../../data/scrabble.leaves").as_chunks();
            Leaves::new(pairs.iter().map(|&pair| i16::from_le_bytes(pair)))
        });
        &BUILT_IN
    }

    /// These weights, in parts of a [`POINT`]. Any that are missing are zero.
    pub fn new(weights: impl IntoIterator<Item = i16>) -> Self {
        Self(weights.into_iter().chain(std::iter::repeat(0)).take(Self::WEIGHTS).collect())
    }

    /// The weights as they are stored.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.iter().flat_map(|weight| weight.to_le_bytes()).collect()
    }

    /// The places of the weights whose sum is a leave's value. One may come more than once.
    pub fn terms(leave: Tiles) -> impl Iterator<Item = usize> {
        let groups = (1..=leave.whole()).filter(|part| part.count_ones() as usize <= GROUP);
        let balance = leave.as_slice().iter().map(|&tile| balance_step(tile)).sum::<usize>();
        let groups = groups.map(move |part| match *leave.part(part).as_slice() {
            [a, b, c] => group(a, b, c),
            [b, c] => group(0, b, c),
            ref one => group(0, 0, one[0]),
        });
        groups.chain((!leave.is_empty()).then_some(GROUPS + balance))
    }

    /// The value of every part of a rack, while there are tiles to draw.
    pub fn of(&self, rack: Tiles) -> LeaveValues {
        let (tiles, mut values) = (rack.as_slice(), [0; PARTS]);
        let weight = |place: usize| i32::from(self.0[place]);
        for (k, &c) in tiles.iter().enumerate() {
            values[1 << k] = weight(group(0, 0, c));
            for (j, &b) in tiles[..k].iter().enumerate() {
                values[1 << j | 1 << k] = weight(group(0, b, c));
                for (i, &a) in tiles[..j].iter().enumerate() {
                    values[1 << i | 1 << j | 1 << k] = weight(group(a, b, c));
                }
            }
        }
        // Each pass adds to every part the same part without one tile, so that each ends as the sum
        // of all the groups in it.
        for half in (0..RACK).map(|place| 1 << place) {
            for block in values.chunks_exact_mut(2 * half) {
                let (without, with) = block.split_at_mut(half);
                with.iter_mut().zip(without).for_each(|(with, without)| *with += *without);
            }
        }
        let (whole, balances) = (usize::from(rack.whole()), sums(rack, balance_step));
        (1..=whole).for_each(|part| values[part] += weight(GROUPS + balances[part]));
        // Only a pass keeps all. The model has no value for that, and it must not beat an exchange.
        let all_but_one = bits(whole as u32).map(|place| values[whole ^ 1 << place]);
        values[whole] = all_but_one.sum::<i32>() / rack.len().max(1) as i32 - 1;
        LeaveValues(values)
    }
}

/// For each part of a rack, what keeping it is worth.
#[derive(Clone, Debug)]
pub struct LeaveValues(pub(super) [i32; PARTS]);

impl LeaveValues {
    /// Nothing is worth anything, so that equity is the score.
    pub const NONE: Self = Self([0; PARTS]);

    /// With an empty bag, when the other racks hold `others` points.
    pub(super) fn at_the_end(rack: Tiles, others: i32, players: usize) -> Self {
        let mut values = sums(rack, value).map(|points| -(2 * points + NOT_OUT) * POINT);
        // Whoever goes out gains it all, and each of the others loses their share.
        values[0] = others * POINT * players as i32 / (players as i32 - 1);
        Self(values)
    }

    /// The value of what is left when a part of the rack has gone.
    pub(super) fn after(&self, rack: Tiles, used: u8) -> i32 {
        self.0[usize::from(rack.whole() & !used)]
    }
}

/// For each part of a rack, the sum of a number for each of its tiles.
pub(super) fn sums<T>(rack: Tiles, number: impl Fn(u8) -> T) -> [T; PARTS]
where
    T: Copy + Default + std::ops::Add<Output = T>,
{
    let mut sums = [T::default(); PARTS];
    for (place, &tile) in rack.as_slice().iter().enumerate() {
        let ((without, with), number) = (sums.split_at_mut(1 << place), number(tile));
        with.iter_mut().zip(without).for_each(|(with, without)| *with = *without + number);
    }
    sums
}

/// The place of three tiles, which are in order, among all such threes.
fn group(a: u8, b: u8, c: u8) -> usize {
    let (a, b, c) = (usize::from(a), usize::from(b), usize::from(c));
    a + b * (b + 1) / 2 + c * (c + 1) * (c + 2) / 6
}

fn balance_step(tile: u8) -> usize {
    match tile {
        BLANK => 64,
        _ if b"AEIOU".map(letter).contains(&tile) => 8,
        _ => 1,
    }
}
