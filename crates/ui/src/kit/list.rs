//! The list that drops from a menu title or a drop-down.

use egui::accesskit::Role;
use egui::{
    Align, Align2, Area, Context, Id, Key, Modifiers, Order, Rect, Response, ScrollArea, Sense, Ui,
    Vec2, vec2,
};

use super::{Shape, access, card_frame, focus, icons, paint};
use crate::theme::{Theme, font, size, space};

/// The most rows shown before the list scrolls. The Game menu does not.
const MOST_ROWS: f32 = 12.5;

#[derive(Clone, Copy)]
pub(super) struct Item<'a> {
    pub(super) label: &'a str,
    pub(super) shortcut: &'a str,
    pub(super) enabled: bool,
    pub(super) ticked: bool,
}

pub(super) enum Outcome {
    Picked(usize),
    Closed,
    /// Left or right was pressed, which in a menu bar goes to the neighbour.
    Sideways(isize),
}

/// Lists `choices` from a click on `button`, and returns the one that is picked.
pub fn pick_from<T, const N: usize>(button: &Response, choices: [(&str, T); N]) -> Option<T> {
    let picked = drop_down(button, choices.iter().map(|(label, _)| *label), None)?;
    choices.into_iter().nth(picked).map(|(_, choice)| choice)
}

/// Lists `labels` from a click on `button` until one is picked or the list is closed.
pub(super) fn drop_down<'a>(
    button: &Response,
    labels: impl Iterator<Item = &'a str>,
    ticked: Option<usize>,
) -> Option<usize> {
    let (ctx, id) = (&button.ctx, button.id.with("list"));
    if ctx.data_mut(|data| data.remove_temp::<bool>(id)).is_none() && !button.clicked() {
        return None;
    }
    let item =
        |(index, label)| Item { label, shortcut: "", enabled: true, ticked: ticked == Some(index) };
    match show(ctx, id, button.rect, &labels.enumerate().map(item).collect::<Vec<_>>()) {
        Some(Outcome::Picked(index)) => Some(index),
        Some(Outcome::Closed) => None,
        Some(Outcome::Sideways(_)) | None => {
            ctx.data_mut(|data| data.insert_temp(id, true));
            None
        }
    }
}

/// Shows the list under `anchor`, or over it where there is more room.
pub(super) fn show(ctx: &Context, id: Id, anchor: Rect, items: &[Item<'_>]) -> Option<Outcome> {
    let theme = Theme::of(ctx);
    let is_new = focus::hold(ctx, id);
    let (screen, row_height) = (ctx.content_rect(), Shape::of(ctx).row());
    let wanted = row_height * MOST_ROWS.min(items.len() as f32);
    let above = anchor.top() - screen.top() - space::XL;
    let below = screen.bottom() - anchor.bottom() - space::XL;
    let goes_below = below >= wanted.min(above);
    let room = if goes_below { below } else { above };
    // Half a row at the end shows that there are more.
    let cut = ((room / row_height - 0.5).floor() + 0.5).max(1.5) * row_height;
    let height = if wanted <= room { wanted } else { cut };
    let (pivot, corner) = if goes_below {
        (Align2::LEFT_TOP, anchor.left_bottom() + Vec2::Y * space::XS)
    } else {
        (Align2::LEFT_BOTTOM, anchor.left_top() - Vec2::Y * space::XS)
    };
    let area = Area::new(id).order(Order::Foreground).pivot(pivot).fixed_pos(corner).fade_in(false);
    ctx.move_to_top(area.layer());
    ctx.memory_mut(|memory| memory.set_modal_layer(area.layer()));

    let sought: Option<Id> = ctx.data_mut(|data| data.remove_temp::<Option<Id>>(id)).flatten();
    let frame = card_frame(&theme).shadow(theme.high_shadow()).inner_margin(space::XS);
    let shown = area.sense(Sense::CLICK).show(ctx, |ui| {
        let width = widest(ui, items).max(anchor.width() - frame.total_margin().sum().x);
        let width = width.min(screen.width() - space::XL);
        ui.spacing_mut().item_spacing = Vec2::ZERO;
        let scroll = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
        let rows = |ui: &mut Ui| {
            let rows: Vec<_> = items.iter().map(|item| row(ui, item, width)).collect();
            let is_sought = |row: &&Response| sought == Some(row.id) || row.gained_focus();
            rows.iter().filter(is_sought).for_each(|row| row.scroll_to_me(Some(Align::Center)));
            rows
        };
        frame.show(ui, |ui| scroll.show(ui, rows).inner).inner
    });
    // The key or click that opened the list is still in this frame's input.
    if is_new {
        return None;
    }
    if let Some(index) = shown.inner.iter().position(Response::clicked) {
        ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
        return Some(Outcome::Picked(index));
    }
    let escaped = ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape));
    if escaped || shown.response.clicked_elsewhere() {
        return Some(Outcome::Closed);
    }
    let (across, down) = focus::take_arrows(ctx);
    let sought = move_focus(ctx, items, &shown.inner, down);
    ctx.data_mut(|data| data.insert_temp(id, sought));
    (across != 0).then_some(Outcome::Sideways(across))
}

/// The focus follows the arrows and a moving pointer, and starts on the ticked row. Returns the row
/// to scroll to, if any: a list that a finger or a wheel has moved must stay where it was left.
fn move_focus(ctx: &Context, items: &[Item<'_>], rows: &[Response], down: isize) -> Option<Id> {
    let live: Vec<_> = items.iter().zip(rows).filter(|(item, _)| item.enabled).collect();
    let focused = live.iter().position(|(_, row)| ctx.memory(|memory| memory.has_focus(row.id)));
    let has_moved = ctx.input(|input| input.pointer.delta() != Vec2::ZERO);
    let pointed = live.iter().position(|(_, row)| has_moved && row.hovered());
    let wanted = match (pointed, focused) {
        (Some(pointed), _) => pointed,
        (_, Some(focused)) => focus::step_round(focused, down, live.len()),
        (_, None) => live.iter().position(|(item, _)| item.ticked).unwrap_or(0),
    };
    let (_, row) = live.get(wanted).filter(|_| focused != Some(wanted))?;
    row.request_focus();
    ctx.request_repaint();
    pointed.is_none().then_some(row.id)
}

fn widest(ui: &Ui, items: &[Item<'_>]) -> f32 {
    let width = |text| paint::line(ui.painter(), text, font::regular(font::BODY), size::DIALOG);
    let widths =
        items.iter().map(|item| width(item.label).size().x + width(item.shortcut).size().x);
    widths.fold(0.0, f32::max) + 2.0 * space::XXL
}

fn row(ui: &mut Ui, item: &Item<'_>, width: f32) -> Response {
    let colours = Theme::of(ui).colours;
    let sense = if item.enabled { Sense::click() } else { Sense::hover() };
    let (rect, response) = ui.allocate_exact_size(vec2(width, Shape::of(ui).row()), sense);
    access::name_button(&response, item.label, item.enabled);
    access::set_role(&response, Role::MenuItem);
    if item.ticked && item.enabled {
        access::describe(&response, "chosen");
    }

    let (mut ink, mut soft) = (colours.ink, colours.ink_soft);
    if response.has_focus() {
        ui.painter().rect_filled(rect, size::RADIUS - space::XS, colours.accent.fill);
        (ink, soft) = (colours.accent.ink, colours.accent.ink);
    } else if !item.enabled {
        (ink, soft) = (colours.outline, colours.outline);
    }
    let inside = rect.shrink2(vec2(space::M, 0.0));
    let aside = if item.ticked { icons::CHECK } else { item.shortcut };
    let (body, small) = (font::regular(font::BODY), font::regular(font::SMALL));
    paint::fitted(ui.painter(), inside, Align2::LEFT_CENTER, item.label, body, ink);
    paint::fitted(ui.painter(), inside, Align2::RIGHT_CENTER, aside, small, soft);
    response
}
