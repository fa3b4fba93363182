//! A few choices side by side. Each set is one stop for Tab, and left and right move within it.

use egui::accesskit::Role;
use egui::{
    Align2, Color32, CursorIcon, Id, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, WidgetType, vec2,
};

use super::{focus, labelled, paint};
use crate::theme::{Theme, font, size, space};

/// Choices in a well across the width, named "`name`: label". True when `value` changes.
pub(crate) fn segmented<T: Clone + PartialEq>(
    ui: &mut Ui,
    name: &str,
    value: &mut T,
    choices: &[(T, &str)],
) -> bool {
    let colours = Theme::of(ui).colours;
    let (_, well) = ui.allocate_space(vec2(ui.available_width(), size::CONTROL));
    let edge = Stroke::new(size::HAIRLINE, colours.line);
    ui.painter().rect(well, size::RADIUS, colours.sunken, edge, StrokeKind::Inside);
    choose(
        ui,
        ui.id().with(name),
        well.shrink(size::LIP),
        value,
        choices,
        |response, label, is_chosen| {
            if response.has_focus() {
                focus::pass_enter_on(ui, response.id);
            }
            response.widget_info(|| {
                let name = format!("{name}: {label}");
                WidgetInfo::selected(WidgetType::RadioButton, ui.is_enabled(), is_chosen, name)
            });
            if is_chosen || response.hovered() {
                let fill = if is_chosen { colours.accent.fill } else { colours.surface };
                ui.painter().rect_filled(response.rect, size::RADIUS - size::LIP, fill);
            }
            if is_chosen { colours.accent.ink } else { colours.ink }
        },
    )
}

/// [`segmented`] under its name.
pub(crate) fn labelled_segments<T: Clone + PartialEq>(
    ui: &mut Ui,
    name: &str,
    value: &mut T,
    choices: &[(T, &str)],
) -> bool {
    labelled(ui, name, |ui| segmented(ui, name, value, choices))
}

/// The tabs of a card's pages, across the width, named by their labels. True when `page` changes.
pub(crate) fn tabs<T: Clone + PartialEq>(ui: &mut Ui, page: &mut T, pages: &[(T, &str)]) -> bool {
    let colours = Theme::of(ui).colours;
    let (_, strip) = ui.allocate_space(vec2(ui.available_width(), size::CONTROL));
    ui.add_space(space::XS);
    ui.painter().hline(strip.x_range(), strip.bottom(), (size::HAIRLINE, colours.line));
    choose(ui, ui.id().with("tabs"), strip, page, pages, |response, label, is_chosen| {
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, ui.is_enabled(), label));
        ui.accesskit_node_builder(response.id, |node| {
            node.set_role(Role::Tab);
            node.set_selected(is_chosen);
        });
        if is_chosen || response.hovered() {
            let underline = response.rect.with_min_y(strip.bottom() - size::LIP);
            let fill = if is_chosen { colours.accent.fill } else { colours.line };
            ui.painter().rect_filled(underline, size::STROKE, fill);
        }
        if is_chosen { colours.accent.fill } else { colours.ink_soft }
    })
}

/// `dress` names a segment, paints its background and gives the colour of its label.
fn choose<T: Clone + PartialEq>(
    ui: &Ui,
    id: Id,
    strip: Rect,
    value: &mut T,
    choices: &[(T, &str)],
    dress: impl Fn(&Response, &str, bool) -> Color32,
) -> bool {
    let step = strip.width() / choices.len().max(1) as f32;
    let before = choices.iter().position(|(choice, _)| choice == value);
    let (stop, mut chosen) = (before.unwrap_or(0), before);
    for (index, (_, label)) in choices.iter().enumerate() {
        let corner = strip.min + Vec2::X * step * index as f32;
        let rect = Rect::from_min_size(corner, vec2(step, strip.height()));
        let sense = if index == stop { Sense::click() } else { Sense::CLICK };
        let response = ui.interact(rect, id.with(index), sense);
        if response.clicked() {
            chosen = Some(index);
        }
        let ink = dress(&response, label, before == Some(index));
        let (room, bold) = (rect.shrink(space::XS), font::bold(font::BODY));
        paint::fitted(ui.painter(), room, Align2::CENTER_CENTER, label, bold, ink);
        focus::ring(ui, &response, size::RADIUS - size::LIP);
        response.on_hover_cursor(CursorIcon::PointingHand);
    }

    if ui.memory(|memory| memory.has_focus(id.with(stop))) {
        let across = focus::take_sideways(ui);
        if across != 0 {
            chosen = Some(focus::step_round(stop, across, choices.len()));
        }
        if let Some(index) = chosen.filter(|&index| index != stop) {
            ui.memory_mut(|memory| memory.request_focus(id.with(index)));
        }
    }
    let changed = chosen.filter(|_| chosen != before).and_then(|index| choices.get(index));
    changed.map(|(choice, _)| *value = choice.clone()).is_some()
}
