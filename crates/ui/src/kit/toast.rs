//! Passing messages.

use egui::{Align2, Context, Id, LayerId, Order, Rect, Ui, UiBuilder, Vec2, pos2, vec2};

use super::access;
use super::motion::{self, Moment};
use crate::theme::{Theme, font, size, space};

/// How long a message stays, before the time to read it.
const LEAST_SECONDS: f32 = 1.6;
const SECONDS_A_CHARACTER: f32 = 0.045;

#[derive(Debug)]
struct Toast {
    text: String,
    /// Unknown until it is first drawn, so one raised behind a minimised window is not missed.
    since: Option<Moment>,
    settled: access::FocusSettled,
}

/// The message of the moment. It takes no clicks or keys, and is read out once.
#[derive(Debug, Default)]
pub struct Toasts {
    current: Option<Toast>,
    count: u64,
}

impl Toasts {
    /// Shows `text` in place of the last message.
    pub fn push(&mut self, text: impl Into<String>) {
        self.current = Some(Toast {
            text: text.into(),
            since: None,
            settled: access::FocusSettled::default(),
        });
        self.count += 1;
    }

    /// Takes the message away early.
    pub fn clear(&mut self) {
        self.current = None;
    }

    /// Draws the message over the top bar, where it hides nothing of a game.
    pub fn show(&mut self, ctx: &Context) {
        let Some(toast) = &mut self.current else { return };
        let since = *toast.since.get_or_insert(Moment::now(ctx));
        let stay = LEAST_SECONDS + SECONDS_A_CHARACTER * toast.text.chars().count() as f32;
        let left = stay - since.age(ctx);
        let gone = if left > 0.0 {
            ctx.request_repaint_after_secs(left);
            0.0
        } else {
            since.after(stay).progress(ctx, motion::STEADY)
        };
        if gone >= 1.0 {
            return self.clear();
        }
        let arrived = motion::ease_out(since.progress(ctx, motion::QUICK));

        let (theme, id) = (Theme::of(ctx), Id::unique("toast"));
        let mut ui =
            Ui::new(ctx.clone(), id, UiBuilder::new().layer_id(LayerId::new(Order::Tooltip, id)));
        ui.set_opacity(arrived * (1.0 - gone));
        let swatch = theme.colours.toast;
        let width = size::PAGE.min(ctx.content_rect().width() - 2.0 * space::XL);
        let text =
            ui.painter().layout(toast.text.clone(), font::bold(font::BODY), swatch.ink, width);
        let top = pos2(ctx.content_rect().center().x, space::XS * arrived);
        let padding = vec2(space::L, space::S + size::STROKE);
        let rect: Rect =
            Align2::CENTER_TOP.anchor_size(top, text.size() + Vec2::splat(2.0) * padding);
        ui.painter().add(theme.shadow().as_shape(rect, size::RADIUS));
        ui.painter().rect_filled(rect, size::RADIUS, swatch.fill);
        ui.painter().galley(rect.min + padding, text, swatch.ink);
        if toast.settled.has_come(ctx) {
            // Its name must not keep a tap from the bar under it.
            ui.set_clip_rect(Rect::ZERO);
            access::make_live(&access::cell(&ui, rect, id.with(self.count), &toast.text));
        }
    }
}
