//! Work that a frame must not wait for, such as reading a long file or a network drive.

use std::sync::{Arc, OnceLock};
use std::thread;

use egui::Context;

/// An answer that may not have come yet.
#[derive(Debug)]
pub(crate) struct Aside<T>(Arc<OnceLock<T>>);

impl<T: Send + Sync + 'static> Aside<T> {
    /// Starts `work` on a thread of its own. A frame is drawn when it has answered.
    pub(crate) fn start(ctx: &Context, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let answer = Arc::new(OnceLock::new());
        let (slot, ctx) = (Arc::clone(&answer), ctx.clone());
        thread::spawn(move || {
            slot.get_or_init(work);
            drop(slot);
            ctx.request_repaint();
        });
        Self(answer)
    }

    pub(crate) fn get(&self) -> Option<&T> {
        self.0.get()
    }

    /// Hands over the answer, or none if the work panicked. While it goes on, gives itself back.
    pub(crate) fn finish(self) -> Result<Option<T>, Self> {
        Arc::try_unwrap(self.0).map(OnceLock::into_inner).map_err(Self)
    }
}
