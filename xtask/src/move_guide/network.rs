//! The guide's network in floating point, and its gradient descent.

use parlour_coach::connect_four::search::Children;
use parlour_coach::connect_four::search::bits;
use parlour_coach::connect_four::search::guide::{
    Guide, Inputs, OUTPUT_PLANE, PLANE_ROWS, POSITION_PLANES, ROWS, UNIT, WIDTH,
};

use super::lessons::Lesson;

const INITIAL_SPREAD: f32 = 0.1;
const RATE: f32 = 0.0007;
/// How much of a row's mean squared gradient each step replaces (RMSProp).
const FORGETTING: f32 = 0.001;
/// A lesson counts in proportion to this power of its cost.
const WEIGHT_POWER: f32 = 0.15;
/// A row of the output plane that is no cell's. It is added to every output row.
const COMMON_OUTPUT: usize = ROWS - 1;

type Vector = [f32; WIDTH];

#[derive(Clone, Copy)]
struct Row {
    weights: Vector,
    mean_square: f32,
}

/// Each row of the guide is learnt as the sum of a part that both roles share and a part of its
/// own, so that every lesson teaches both.
pub(super) struct Network {
    shared: Vec<Row>,
    own: [Vec<Row>; 2],
}

impl Network {
    pub(super) fn new(dice: &mut fastrand::Rng) -> Self {
        let zero = Row { weights: [0.0; WIDTH], mean_square: 0.01 };
        let mut random = || Row {
            weights: zero.weights.map(|_| (2.0 * dice.f32() - 1.0) * INITIAL_SPREAD),
            ..zero
        };
        Self {
            shared: (0..ROWS).map(|_| random()).collect(),
            own: [vec![zero; ROWS], vec![zero; ROWS]],
        }
    }

    /// One step down the cross-entropy between the softmax of the merits and the lesson's shares.
    /// `pace` falls from one to nothing as training goes on.
    pub(super) fn learn(&mut self, lesson: &Lesson, pace: f32) {
        let moves = lesson.node.safe_moves();
        let inputs =
            Inputs::new(lesson.node, moves, lesson.target, &Children::of(lesson.node, moves));
        let role = inputs.role;
        let position_rows = || rows_of(0, inputs.position);
        let move_rows =
            |cell| rows_of(POSITION_PLANES, inputs.moves.map(|plane| plane[bits::column_of(cell)]));
        let output_row = |cell| rows_of(OUTPUT_PLANE, [cell]);

        let position = self.sum(role, [0.0; WIDTH], position_rows());
        let forward = |cell| {
            let hidden = self.sum(role, position, move_rows(cell)).map(|sum| sum.max(0.0));
            let output = self.sum(role, self.row(role, COMMON_OUTPUT), output_row(cell));
            (cell, hidden, output, dot(&hidden, &output))
        };
        let passes: Vec<_> = bits::each(moves).map(forward).collect();
        let top = passes.iter().map(|&(.., merit)| merit).fold(f32::MIN, f32::max);
        // The floor keeps the gradients out of the slow subnormal numbers.
        let odds = |merit: f32| (merit - top).max(-15.0).exp();
        let total: f32 = passes.iter().map(|&(.., merit)| odds(merit)).sum();

        let weight = ((lesson.least_cost().unwrap_or(0) + 1) as f32).powf(WEIGHT_POWER);
        let (shares, rate) = (lesson.shares(), RATE * pace);
        let (mut for_position, mut for_common) = ([0.0; WIDTH], [0.0; WIDTH]);
        for (cell, hidden, output, merit) in &passes {
            let error = (odds(*merit) / total - shares[bits::column_of(*cell)]) * weight;
            let for_move =
                std::array::from_fn(|i| if hidden[i] > 0.0 { error * output[i] } else { 0.0 });
            let for_output = hidden.map(|value| value * error);
            add(&mut for_position, &for_move, 1.0);
            add(&mut for_common, &for_output, 1.0);
            self.descend(role, move_rows(*cell), &for_move, rate);
            self.descend(role, output_row(*cell), &for_output, rate / 2.0);
        }
        self.descend(role, position_rows(), &for_position, rate);
        self.descend(role, [COMMON_OUTPUT].into_iter(), &for_common, rate / 2.0);
    }

    pub(super) fn write(&self, guide: &mut Guide) {
        let rows = (0..self.own.len()).flat_map(|role| {
            (0..ROWS).map(move |row| {
                let common = (row / PLANE_ROWS == OUTPUT_PLANE).then_some(COMMON_OUTPUT);
                self.sum(role, self.row(role, row), common.into_iter())
            })
        });
        for (bytes, weight) in guide.0.as_chunks_mut().0.iter_mut().zip(rows.flatten()) {
            *bytes = ((weight * UNIT).round() as i16).to_le_bytes();
        }
    }

    fn row(&self, role: usize, row: usize) -> Vector {
        self.sum(role, [0.0; WIDTH], [row].into_iter())
    }

    fn sum(&self, role: usize, mut sum: Vector, rows: impl Iterator<Item = usize>) -> Vector {
        for row in rows {
            add(&mut sum, &self.shared[row].weights, 1.0);
            add(&mut sum, &self.own[role][row].weights, 1.0);
        }
        sum
    }

    fn descend(
        &mut self,
        role: usize,
        rows: impl Iterator<Item = usize>,
        gradient: &Vector,
        rate: f32,
    ) {
        let square = dot(gradient, gradient) / WIDTH as f32;
        for row in rows {
            for (part, rate) in
                [(&mut self.shared[row], rate), (&mut self.own[role][row], rate / 2.0)]
            {
                part.mean_square += (square - part.mean_square) * FORGETTING;
                add(&mut part.weights, gradient, -rate / (part.mean_square + 1e-6).sqrt());
            }
        }
    }
}

/// The rows for the cells of some planes, which follow on from plane number `first`.
fn rows_of<const N: usize>(first: usize, planes: [u64; N]) -> impl Iterator<Item = usize> {
    planes.into_iter().zip(first..).flat_map(|(cells, plane)| {
        bits::each(cells).map(move |cell| plane * PLANE_ROWS + cell.trailing_zeros() as usize)
    })
}

fn add(sum: &mut Vector, other: &Vector, factor: f32) {
    for (sum, other) in sum.iter_mut().zip(other) {
        *sum += other * factor;
    }
}

/// Keeps several running sums, which the compiler may not do by itself with floating point.
fn dot(one: &Vector, other: &Vector) -> f32 {
    let mut sums = [0.0; 8];
    for index in 0..WIDTH {
        sums[index % 8] += one[index] * other[index];
    }
    sums.iter().sum()
}
