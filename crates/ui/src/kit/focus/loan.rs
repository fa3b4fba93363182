//! Lending the focus to a dialog or a menu, and handing it back when that closes.

use egui::{Context, Id};

use super::clear;
use crate::kit::type_ahead;

/// Something that has borrowed the focus.
#[derive(Clone, Copy)]
struct Hold {
    by: Id,
    from: Option<Id>,
    seen: bool,
}

fn with_holds<R>(ctx: &Context, change: impl FnOnce(&mut Vec<Hold>) -> R) -> R {
    let window = ctx.viewport_id().0;
    ctx.data_mut(|data| change(data.get_temp_mut_or_default(window)))
}

/// Borrows the focus for as long as it is called every frame. True on the first.
pub(in crate::kit) fn hold(ctx: &Context, by: Id) -> bool {
    let from = ctx.memory(|memory| memory.focused());
    let is_new = with_holds(ctx, |holds| {
        let known = holds.iter_mut().find(|hold| hold.by == by).map(|hold| hold.seen = true);
        if known.is_none() {
            holds.push(Hold { by, from, seen: true });
        }
        known.is_none()
    });
    if is_new {
        clear(ctx);
        type_ahead::hold_back(ctx);
        ctx.request_repaint();
    }
    is_new
}

/// Gives the focus back from whatever has closed. Call it last in each window's frame.
pub fn return_borrowed(ctx: &Context) {
    let returned = with_holds(ctx, |holds| {
        // One that closes under another leaves it the debt: a menu item that opens a dialog.
        let mut debt = None;
        holds.retain_mut(|hold| {
            let from = debt.take().unwrap_or(hold.from);
            hold.from = from;
            debt = (!hold.seen).then_some(from);
            std::mem::take(&mut hold.seen)
        });
        debt
    });
    if let Some(to) = returned {
        // The lender may have gone meanwhile, and screen readers fail on a focus that is nowhere.
        if let Some(to) = to.filter(|&to| ctx.viewport(|it| it.this_pass.widgets.contains(to))) {
            ctx.memory_mut(|memory| memory.request_focus(to));
        }
        ctx.request_repaint();
    }
}
