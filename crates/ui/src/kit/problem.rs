//! Why something was refused, in words that stay beside the field.

use egui::{Context, Id, Response, Ui};

use super::{access, focus, icons, text};
use crate::theme::Theme;

/// The pass in which the player last sent something in.
#[derive(Clone, Copy)]
struct Attempt(u64);

/// The passes in which a refusal was last said and last drawn.
#[derive(Clone, Copy)]
struct Saying {
    words: Id,
    said: u64,
    drawn: u64,
}

/// Notes that the player has sent something in. A refusal that outlasts it is said again.
pub fn note_attempt(ctx: &Context) {
    let attempt = Attempt(ctx.cumulative_pass_nr());
    ctx.data_mut(|data| data.insert_temp(Id::NULL, attempt));
}

/// Shows a refusal. It is read out, and scrolled to, when it appears, and after each attempt that meets it again.
pub fn problem(ui: &mut Ui, reason: &str) -> Response {
    let (id, words, now) = (ui.next_auto_id(), Id::unique(reason), ui.cumulative_pass_nr());
    let (last, attempt) = ui.data(|data| (data.get_temp::<Saying>(id), data.get_temp(Id::NULL)));
    let is_met_again = |said| {
        attempt.is_some_and(|Attempt(at)| said < at && at + 1 == now) && focus::is_uncovered(ui)
    };
    let standing = last.filter(|last| last.words == words && last.drawn + 1 == now);
    let said = standing.map(|last| last.said).filter(|&said| !is_met_again(said)).unwrap_or(now);
    ui.data_mut(|data| data.insert_temp(id, Saying { words, said, drawn: now }));

    // A live node speaks when it is new, so a new id lets the same words be said twice.
    let colour = Theme::of(ui).colours.bad;
    let shown = ui.push_id(said, |ui| text::with_icon(ui, icons::WARNING_CIRCLE, reason, colour));
    access::make_live(&shown.inner);
    if said == now && !ui.clip_rect().contains_rect(shown.inner.rect) {
        shown.inner.scroll_to_me(None);
    }
    shown.inner
}
