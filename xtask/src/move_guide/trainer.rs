//! Trains the guide, the network that orders the search's moves, from the search's own experience.

use parlour_coach::connect_four::search::guide::Guide;

use super::lessons::{self, Lesson};
use super::network::Network;

/// Passes over the lessons in each round.
const EPOCHS: usize = 8;

/// Works in rounds: it gathers lessons by searching with the latest guide, then trains a new one on
/// all the lessons so far. It starts from a guide that knows nothing.
pub(super) struct Trainer {
    dice: fastrand::Rng,
    lessons: Vec<Lesson>,
    guide: Box<Guide>,
}

impl Trainer {
    /// A trainer whose every choice follows from `seed`.
    pub(super) fn new(seed: u64) -> Self {
        let guide = Box::new(Guide([0; _]));
        Self { dice: fastrand::Rng::with_seed(seed), lessons: Vec::new(), guide }
    }

    /// Runs a round with `count` new lessons, and returns the bytes of the new guide.
    pub(super) fn round(&mut self, count: usize) -> &[u8] {
        self.lessons.extend(lessons::gather(&self.guide, count, &mut self.dice));
        let mut network = Network::new(&mut self.dice);
        let mut steps_left = EPOCHS * self.lessons.len();
        let steps = steps_left as f32;
        for _ in 0..EPOCHS {
            self.dice.shuffle(&mut self.lessons);
            for &lesson in &self.lessons {
                let lesson = if self.dice.bool() { lesson.mirrored() } else { lesson };
                network.learn(&lesson, steps_left as f32 / steps);
                steps_left -= 1;
            }
        }
        network.write(&mut self.guide);
        &self.guide.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use parlour_coach::connect_four::search::Children;
    use parlour_coach::connect_four::search::bits;

    #[test]
    fn a_little_training_makes_the_first_move_tried_a_cheaper_one() {
        let mut trainer = Trainer::new(1);
        let unseen = lessons::gather(&trainer.guide, 500, &mut fastrand::Rng::with_seed(2));
        let credit = |guide: &Guide| -> f32 {
            let first_tried = |lesson: &Lesson| {
                let (node, moves) = (lesson.node, lesson.node.safe_moves());
                let merits = guide.merits(node, moves, lesson.target, &Children::of(node, moves));
                let columns = bits::each(moves).map(bits::column_of);
                lesson.shares()[columns.max_by_key(|&column| merits[column]).unwrap()]
            };
            unseen.iter().map(first_tried).sum()
        };
        let before = credit(&trainer.guide);
        trainer.round(3000);
        assert!(credit(&trainer.guide) > before);
    }
}
