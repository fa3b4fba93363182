//! What is in motion on the board, and when each tile moves.

use egui::Context;

use crate::kit::Moment;
use crate::kit::motion::{self, QUICK, SLOW, STEADY};

/// Seconds between one tile's flip and the next.
const FLIP_STAGGER: f32 = 0.14;
/// Seconds between one tile's hop and the next.
const HOP_STAGGER: f32 = 0.07;

/// When things last happened. The default is a board at rest.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Animations {
    pub(super) typed: Moment,
    /// The tile that was typed in then.
    pub(super) typed_at: usize,
    pub(super) refused: Moment,
    pub(super) guessed: Moment,
}

impl Animations {
    /// How far a tile has swollen from being typed in, from 0 to 1 and back.
    pub(super) fn pop(&self, ctx: &Context, place: usize) -> f32 {
        if place == self.typed_at { motion::pulse(self.typed.progress(ctx, QUICK)) } else { 0.0 }
    }

    /// How far the refused row has swung, from -1 to 1.
    pub(super) fn shake(&self, ctx: &Context) -> f32 {
        motion::shake(self.refused.progress(ctx, SLOW))
    }

    /// When a tile of the last guess starts to turn.
    pub(super) fn flip_at(&self, place: usize) -> Moment {
        self.guessed.after(FLIP_STAGGER * place as f32)
    }

    /// How far it has turned, from 0 to 1.
    pub(super) fn flip(&self, ctx: &Context, place: usize) -> f32 {
        self.flip_at(place).progress(ctx, STEADY)
    }

    /// When the last of `length` tiles has turned.
    pub(super) fn revealed_at(&self, length: usize) -> Moment {
        self.flip_at(length.saturating_sub(1)).after(STEADY)
    }

    /// How high a tile of the winning row has hopped, from 0 to 1 and back.
    pub(super) fn hop(&self, ctx: &Context, place: usize, length: usize) -> f32 {
        let start = self.revealed_at(length).after(HOP_STAGGER * place as f32);
        motion::pulse(start.progress(ctx, SLOW))
    }
}
