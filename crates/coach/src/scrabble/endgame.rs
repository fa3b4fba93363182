//! Two players and an empty bag: alpha-beta search, a turn deeper each time, until it is proven.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use parlour_games::scrabble::SCORELESS_TURNS;
use serde::{Deserialize, Serialize};

use super::generator::Generator;
use super::grid::{Grid, Move};
use super::leaves::{LeaveValues, POINT, sums};
use super::lexicon::Lexicon;
use super::play::Play;
use super::position::Position;
use super::tiles::{Tiles, scatter, value};

/// Beyond any value.
const INFINITY: i32 = 10_000;
/// The depth of a result that rests on no guess.
const PROVEN: u8 = u8::MAX;
/// The slots of the transposition table, which take 4 MB.
const SLOTS: usize = 1 << 18;

/// The best line that was found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solution {
    /// The mover's points less the other's from here on. Going out gains twice the other rack.
    pub value: i64,
    /// Whether no play can do better. If not, the value is an estimate and the line may stop short.
    pub proven: bool,
    /// The plays of both sides, the mover's first.
    pub line: Vec<Play>,
}

/// Why a position cannot be solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotAnEndgame {
    /// There are this many players.
    #[error("An endgame can be solved for two players, not {0}.")]
    Players(usize),
    /// This many tiles are neither on the board nor on the mover's rack.
    #[error(
        "The bag is not empty: {0} tiles are on neither the board nor the mover’s rack, and the other rack holds 7 at most."
    )]
    Unseen(usize),
    /// The mover has more tiles than are told.
    #[error("Some of the mover’s tiles are not known.")]
    PartialRack,
}

/// Searches until the value is proven, or it is told to stop.
pub fn solve(
    lexicon: &Lexicon,
    position: &Position,
    stop: &AtomicBool,
) -> Result<Solution, NotAnEndgame> {
    match position.unseen().len() {
        _ if position.is_endgame() => {}
        _ if position.players != 2 => return Err(NotAnEndgame::Players(position.players)),
        unseen @ 8.. => return Err(NotAnEndgame::Unseen(unseen)),
        _ => return Err(NotAnEndgame::PartialRack),
    }
    let mut generator = Generator::new(lexicon);
    let ranking = rank(&mut generator, position, 1, None, u64::MAX, stop);
    let (mut node, mut line) = (Node::of(position, lexicon), Vec::new());
    let value = ranking.moves[0].equity / POINT;
    let mut to_come = value;
    for mv in &ranking.line {
        line.push(node.grid.describe(&Move { equity: to_come * POINT, ..*mv }, node.own));
        (node, to_come) = (node.after(mv, lexicon), mv.score - to_come);
    }
    Ok(Solution { value: value.into(), proven: ranking.proven, line })
}

/// The best moves of an endgame, each with its value as its equity.
pub(super) struct Ranking {
    /// The best first. The one that was asked about is among them.
    pub(super) moves: Vec<Move>,
    pub(super) proven: bool,
    line: Vec<Move>,
}

/// Values the `most` best moves, and `own`, as deeply as the budget allows.
pub(super) fn rank(
    generator: &mut Generator<'_>,
    position: &Position,
    most: usize,
    own: Option<&Move>,
    budget: u64,
    stop: &AtomicBool,
) -> Ranking {
    let (root, limit) =
        (Node::of(position, generator.lexicon), generator.work().saturating_add(budget));
    let mut search = Search { generator, table: vec![Entry::default(); SLOTS], limit, stop };
    let mut moves = search.moves(&root, 0);
    moves.extend(own.filter(|own| !moves.iter().any(|mv| mv.is(own))));
    let mut ranking = Ranking { moves: Vec::new(), proven: false, line: Vec::new() };
    // The first depth searches nothing, so it always ends.
    for depth in 1..PROVEN {
        let Some(deeper) = search.root(&root, &mut moves, depth, most, own) else { break };
        ranking = deeper;
        if ranking.proven {
            break;
        }
    }
    ranking
}

struct Node {
    grid: Grid,
    own: Tiles,
    other: Tiles,
    /// Whether a pass ends the game. After one pass the other player has the same choice again and
    /// again, so two in a row come to the same as six.
    pass_ends: bool,
}

impl Node {
    fn of(position: &Position, lexicon: &Lexicon) -> Self {
        let (grid, other) = (position.grid(lexicon), position.unseen().into_iter().collect());
        Self {
            grid,
            own: position.rack,
            other,
            pass_ends: position.scoreless + 1 == SCORELESS_TURNS,
        }
    }

    fn after(&self, mv: &Move, lexicon: &Lexicon) -> Self {
        let (own, other) = (self.other, self.own.without(mv.used));
        let mut next = Self { grid: self.grid.clone(), own, other, pass_ends: !mv.is_placement() };
        next.grid.place(mv, lexicon);
        next
    }

    /// For each part kept, the value if the game ended there: truly so for going out or a last pass.
    fn if_it_ended(&self) -> LeaveValues {
        let other = self.other.value();
        let mut values = sums(self.own, value).map(|kept| (other - kept) * POINT);
        values[0] = 2 * other * POINT;
        LeaveValues(values)
    }

    fn is_ended_by(&self, mv: &Move) -> bool {
        if mv.is_placement() { mv.used == self.own.whole() } else { self.pass_ends }
    }

    fn key(&self) -> u64 {
        self.grid.key ^ self.own.key().rotate_left(1) ^ u64::from(self.pass_ends) << 63
    }
}

/// A value, or a bound if it is outside the window that was asked for.
#[derive(Clone, Copy)]
struct Outcome {
    value: i32,
    proven: bool,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    value: i16,
    best: u16,
    depth: u8,
    is_lower_bound: bool,
    is_upper_bound: bool,
}

/// A short name for a move. Two that share it only spoil the order of a search.
fn name(mv: &Move) -> u16 {
    let word = u128::from_le_bytes(mv.word);
    let place = u64::from(mv.line) << 8 | u64::from(mv.start);
    scatter(scatter(word as u64) ^ (word >> 64) as u64 ^ place) as u16 | 1
}

struct Search<'a, 'l> {
    generator: &'a mut Generator<'l>,
    table: Vec<Entry>,
    limit: u64,
    stop: &'a AtomicBool,
}

impl Search<'_, '_> {
    /// Values the moves at one depth, and leaves them in the best order for the next.
    fn root(
        &mut self,
        root: &Node,
        moves: &mut [Move],
        depth: u8,
        most: usize,
        own: Option<&Move>,
    ) -> Option<Ranking> {
        let mut ranking = Ranking { moves: Vec::new(), proven: true, line: Vec::new() };
        for mv in moves.iter_mut() {
            let is_own = own.is_some_and(|own| own.is(mv));
            let last = ranking.moves.get(most.max(1) - 1).filter(|_| !is_own);
            let alpha = last.map_or(-INFINITY, |last| last.equity / POINT);
            let mut line = Vec::new();
            let outcome =
                self.try_move(root, mv, depth, (alpha, INFINITY), last.is_some(), &mut line)?;
            ranking.proven &= outcome.proven;
            mv.equity = outcome.value * POINT;
            if outcome.value > alpha {
                let place = ranking.moves.partition_point(|other| other.equity >= mv.equity);
                ranking.moves.insert(place, *mv);
                if place == 0 {
                    ranking.line = [*mv].into_iter().chain(line).collect();
                }
            }
        }
        moves.sort_by_key(|mv| -mv.equity);
        Some(ranking)
    }

    /// The value of a move. One that is `doubted` is first only tested against alpha.
    fn try_move(
        &mut self,
        node: &Node,
        mv: &Move,
        depth: u8,
        (alpha, beta): (i32, i32),
        doubted: bool,
        line: &mut Vec<Move>,
    ) -> Option<Outcome> {
        line.clear();
        if depth == 1 || node.is_ended_by(mv) {
            let value = mv.score + node.if_it_ended().after(node.own, mv.used) / POINT;
            return Some(Outcome { value, proven: node.is_ended_by(mv) });
        }
        let next = node.after(mv, self.generator.lexicon);
        let mut within = |beta: i32| {
            let reply = self.value(&next, depth - 1, (mv.score - beta, mv.score - alpha), line)?;
            Some(Outcome { value: mv.score - reply.value, ..reply })
        };
        if doubted && beta > alpha + 1 {
            let test = within(alpha + 1)?;
            if test.value <= alpha || test.value >= beta {
                return Some(test);
            }
        }
        within(beta)
    }

    /// None if the search was stopped. `line` gets the best line, if the value is within the window.
    fn value(
        &mut self,
        node: &Node,
        depth: u8,
        (alpha, beta): (i32, i32),
        line: &mut Vec<Move>,
    ) -> Option<Outcome> {
        let (key, slot) = (node.key(), node.key() as usize % SLOTS);
        let known = Some(self.table[slot]).filter(|entry| entry.key == key).unwrap_or_default();
        let value = i32::from(known.value);
        let settles =
            (known.is_lower_bound && value >= beta) || (known.is_upper_bound && value <= alpha);
        if settles && known.depth >= depth {
            return Some(Outcome { value, proven: known.depth == PROVEN });
        }
        if self.generator.work() > self.limit || self.stop.load(Relaxed) {
            return None;
        }
        let moves = match depth {
            // The top move alone is far quicker to find, but proves nothing of the others.
            1 => vec![self.generator.best(&node.grid, node.own, &node.if_it_ended(), false)],
            _ => self.moves(node, known.best),
        };
        let (mut best, mut best_name, mut proven, mut rest) = (-INFINITY, 0, depth > 1, Vec::new());
        for (place, mv) in moves.iter().enumerate() {
            let outcome =
                self.try_move(node, mv, depth, (alpha.max(best), beta), place > 0, &mut rest)?;
            proven &= outcome.proven;
            if outcome.value > best {
                (best, best_name) = (outcome.value, name(mv));
                if best >= beta {
                    // One move that is good enough is a proof, whatever the others were worth.
                    proven = outcome.proven;
                    break;
                } else if best > alpha {
                    *line = [*mv].into_iter().chain(rest.drain(..)).collect();
                }
            }
        }
        self.table[slot] = Entry {
            key,
            value: best as i16,
            best: best_name,
            depth: if proven { PROVEN } else { depth },
            is_lower_bound: best > alpha,
            is_upper_bound: best < beta,
        };
        Some(Outcome { value: best, proven })
    }

    /// Those that end the game, which cost nothing to try, then the one named, then the rest by equity.
    fn moves(&mut self, node: &Node, first: u16) -> Vec<Move> {
        let mut moves =
            self.generator.all(&node.grid, node.own, &node.if_it_ended(), false).to_vec();
        moves.sort_by_cached_key(|mv| (!node.is_ended_by(mv), name(mv) != first, -mv.equity));
        moves
    }
}
