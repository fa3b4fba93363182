//! Asking the disk on another thread, since a network drive may take its time.

use std::sync::{Arc, OnceLock};
use std::thread;

use egui::Context;

/// An answer that may not have come yet.
pub(super) struct Aside<T>(Arc<OnceLock<T>>);

impl<T: Send + Sync + 'static> Aside<T> {
    /// Starts `ask`. A frame is drawn when it has answered.
    pub(super) fn start(ctx: &Context, ask: impl FnOnce() -> T + Send + 'static) -> Self {
        let answer = Arc::new(OnceLock::new());
        let (slot, ctx) = (Arc::clone(&answer), ctx.clone());
        thread::spawn(move || {
            slot.get_or_init(ask);
            ctx.request_repaint();
        });
        Self(answer)
    }

    pub(super) fn get(&self) -> Option<&T> {
        self.0.get()
    }
}
