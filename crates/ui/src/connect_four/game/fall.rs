//! A disc's fall, by the clock: down with gravity, and one bounce.

use egui::Context;
use parlour_games::connect_four::ROWS;

use crate::kit::Moment;

/// The seconds that the longest fall takes, and its bounce, which the clack's echo is timed to.
const DROP: f32 = 0.28;
const BOUNCE: f32 = 0.12;
/// The height of a bounce, as a share of the fall.
const REBOUND: f32 = 0.05;

#[derive(Clone, Copy, Debug)]
pub(super) struct Fall {
    pub rows: u8,
    began: Moment,
    /// Its age when it was frozen, while it is.
    frozen: Option<f32>,
}

impl Fall {
    pub(super) fn new(ctx: &Context, rows: u8) -> Self {
        Self { rows, began: Moment::now(ctx), frozen: None }
    }

    pub(super) fn freeze(&mut self, ctx: &Context, frozen: bool) {
        if frozen == self.frozen.is_some() {
            return;
        }
        let age = self.age(ctx);
        (self.began, self.frozen) = (Moment::now(ctx).after(-age), frozen.then_some(age));
    }

    /// The seconds for which it has been falling, or has lain since.
    pub(super) fn age(self, ctx: &Context) -> f32 {
        self.frozen.unwrap_or_else(|| self.began.age(ctx))
    }

    /// The age at which it first lands. Time grows as the root of the height.
    pub(super) fn lands_at(self) -> f32 {
        DROP * (f32::from(self.rows) / ROWS as f32).sqrt()
    }

    pub(super) fn rests_at(self) -> f32 {
        self.lands_at() * (1.0 + BOUNCE / DROP)
    }

    /// Its height at `age`, as a share of the fall, until it is at rest.
    pub(super) fn height(self, age: f32) -> Option<f32> {
        let down = age / self.lands_at();
        let hop = (age - self.lands_at()) / (self.rests_at() - self.lands_at());
        if down < 1.0 {
            Some(1.0 - down * down)
        } else {
            (hop < 1.0).then_some(4.0 * REBOUND * hop * (1.0 - hop))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_disc_gathers_speed_bounces_once_and_rests_within_400_ms() {
        for rows in 1..=6 {
            let fall = Fall::new(&Context::default(), rows);
            let heights: Vec<f32> = (0..).map_while(|ms| fall.height(ms as f32 / 1e3)).collect();
            assert!((100..=401).contains(&heights.len()) && heights[0] == 1.0);
            assert!(heights[0] - heights[20] < heights[20] - heights[40]);
            assert_eq!(heights.windows(3).filter(|h| h[1] < h[0] && h[1] <= h[2]).count(), 1);
        }
    }
}
