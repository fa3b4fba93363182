//! Placing things that egui lays out only from the top left.

use egui::{Align, Key, Layout, Margin, Modifiers, Rect, ScrollArea, Ui, UiBuilder, Vec2, vec2};

use super::{Shape, focus};
use crate::theme::{size, space};

/// Lays out a column inside `rect`, without moving `ui` on.
pub fn at<R>(ui: &mut Ui, rect: Rect, add: impl FnOnce(&mut Ui) -> R) -> R {
    add(&mut ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Min))))
}

/// A column no wider than `width`, in the middle of what is left.
pub fn column<R>(ui: &mut Ui, width: f32, add: impl FnOnce(&mut Ui) -> R) -> R {
    let room = ui.available_rect_before_wrap();
    let rect = room.shrink2(vec2((room.width() - width).max(0.0) / 2.0, 0.0));
    ui.scope_builder(UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Min)), add)
        .inner
}

/// A [`column`] that is also centred from top to bottom, and scrolls if it is too tall.
pub fn page<R>(ui: &mut Ui, name: &str, width: f32, add: impl FnOnce(&mut Ui) -> R) -> R {
    let room = ui.available_size();
    let scrolled = ScrollArea::vertical().id_salt(name).auto_shrink(false).show(ui, |ui| {
        let margin = Shape::of(ui).margin();
        ui.add_space(((room.y - last_length(ui, name)) / 2.0).max(margin.min(space::L)));
        let top = ui.cursor().top();
        let inner = column(ui, width.min(room.x - 2.0 * margin), add);
        remember_length(ui, name, ui.min_rect().bottom() - top);
        ui.add_space(space::S);
        inner
    });
    scrolled.inner
}

/// Lays out a column in `rect`, centred from top to bottom. `name` tells it from others in `ui`.
pub fn middle<R>(ui: &mut Ui, name: &str, rect: Rect, add: impl FnOnce(&mut Ui) -> R) -> R {
    let spare = (rect.height() - last_length(ui, name)).max(0.0);
    let rect = rect.translate(vec2(0.0, (spare / 2.0).floor()));
    let (inner, height) = at(ui, rect, |ui| (add(ui), ui.min_rect().height()));
    remember_length(ui, name, height);
    inner
}

/// Two columns, of which the first is `width` wide. On an upright phone it is over the second.
pub fn beside<A, B>(
    ui: &mut Ui,
    width: f32,
    first: impl FnOnce(&mut Ui) -> A,
    second: impl FnOnce(&mut Ui) -> B,
) -> (A, B) {
    if Shape::of(ui) == Shape::Upright {
        return (ui.vertical(first).inner, ui.vertical(second).inner);
    }
    let both = ui.horizontal_top(|ui| {
        let first = ui.vertical(|ui| {
            ui.set_width(width);
            first(ui)
        });
        ui.add_space(space::S);
        (first.inner, ui.vertical(second).inner)
    });
    both.inner
}

/// Equal places for `count` things in `rect`, filled row by row.
pub fn grid(rect: Rect, count: usize, columns: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let rows = count.div_ceil(columns);
    let step = (rect.size() + Vec2::splat(gap)) / vec2(columns as f32, rows as f32);
    (0..count).map(move |index| {
        let corner = rect.min + vec2((index % columns) as f32, (index / columns) as f32) * step;
        Rect::from_min_size(corner, step - Vec2::splat(gap))
    })
}

/// A row as tall as a button, with its contents centred from top to bottom.
pub fn row<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    let room = vec2(ui.available_width(), size::CONTROL);
    ui.allocate_ui_with_layout(room, Layout::left_to_right(Align::Center), add).inner
}

/// A [`row`] in the middle of the width. `name` tells it from others in the same `ui`.
pub fn centred_row<R>(ui: &mut Ui, name: &str, add: impl FnOnce(&mut Ui) -> R) -> R {
    aligned_row(ui, name, Align::Center, add)
}

/// A [`row`] against the right edge that is still filled, and tabbed through, from the left.
pub fn right_row<R>(ui: &mut Ui, name: &str, add: impl FnOnce(&mut Ui) -> R) -> R {
    aligned_row(ui, name, Align::Max, add)
}

fn aligned_row<R>(ui: &mut Ui, name: &str, align: Align, add: impl FnOnce(&mut Ui) -> R) -> R {
    let spare = (ui.available_width() - last_length(ui, name)).max(0.0);
    let (inner, width) = row(ui, |ui| {
        ui.add_space((spare * align.to_factor()).floor());
        let left = ui.cursor().left();
        (add(ui), (ui.min_rect().right() - left).max(0.0))
    });
    remember_length(ui, name, width);
    inner
}

/// A column that scrolls once it is taller than `height`, with room for focus rings.
pub fn scrolled<R>(ui: &mut Ui, name: &str, height: f32, add: impl FnOnce(&mut Ui) -> R) -> R {
    let area = ScrollArea::vertical().id_salt(name).auto_shrink([false, true]);
    let area = area.max_height(height).min_scrolled_height(height);
    let padded =
        |ui: &mut Ui| egui::Frame::new().inner_margin(Margin::from(space::XS)).show(ui, add);
    area.show(ui, padded).inner.inner
}

/// Lets Page Up and Page Down scroll a body that has nothing to focus.
pub fn scroll_by_keys(ui: &Ui, height: f32) {
    for (key, direction) in [(Key::PageUp, 1.0), (Key::PageDown, -1.0)] {
        if focus::shortcut(ui, Modifiers::NONE, key) {
            ui.scroll_with_delta(egui::Vec2::Y * direction * (height - size::CONTROL));
        }
    }
}

/// Until it has been measured a thing is taken to fill its room, so it cannot be pushed out of it.
fn last_length(ui: &Ui, name: &str) -> f32 {
    let id = ui.scope_id().with(name);
    ui.data(|data| data.get_temp(id)).unwrap_or(f32::INFINITY)
}

/// A length is known only after layout, so a frame placed by a stale one is thrown away.
fn remember_length(ui: &Ui, name: &str, length: f32) {
    if (last_length(ui, name) - length).abs() > size::HAIRLINE {
        let id = ui.scope_id().with(name);
        ui.data_mut(|data| data.insert_temp(id, length));
        ui.request_discard("measured");
        ui.request_repaint();
    }
}
