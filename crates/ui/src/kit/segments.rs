//! A few choices side by side. Each set is one stop for Tab, and left and right move within it.

use egui::{
    Align2, Color32, CursorIcon, Id, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, vec2,
};

use super::{focus, labelled, paint};
use crate::theme::{Theme, font, size, space};

/// Choices in a well across the width, named "`name`: label". True when `value` changes.
pub fn segmented<T: Clone + PartialEq>(
    ui: &mut Ui,
    name: &str,
    value: &mut T,
    choices: &[(T, &str)],
) -> bool {
    let colours = Theme::of(ui).colours;
    let (well, places) = allocate(ui, choices);
    let edge = Stroke::new(size::HAIRLINE, colours.line);
    ui.painter().rect(well, size::RADIUS, colours.sunken, edge, StrokeKind::Inside);
    choose(ui, ui.scope_id().with(name), &places, value, choices, |response, label, is_chosen| {
        if response.has_focus() {
            focus::pass_enter_on(ui, response.id);
        }
        response.widget_info(|| {
            let name = format!("{name}: {label}");
            WidgetInfo::selected(Role::RadioButton, ui.is_enabled(), is_chosen, name)
        });
        if is_chosen || response.hovered() {
            let fill = if is_chosen { colours.accent.fill } else { colours.surface };
            let face = response.rect.intersect(well.shrink(size::LIP));
            ui.painter().rect_filled(face, size::RADIUS - size::LIP, fill);
        }
        if is_chosen { colours.accent.ink } else { colours.ink }
    })
}

/// [`segmented`] under its name.
pub fn labelled_segments<T: Clone + PartialEq>(
    ui: &mut Ui,
    name: &str,
    value: &mut T,
    choices: &[(T, &str)],
) -> bool {
    labelled(ui, name, |ui| segmented(ui, name, value, choices))
}

/// The tabs of a card's pages, across the width, named by their labels. True when `page` changes.
pub fn tabs<T: Clone + PartialEq>(ui: &mut Ui, page: &mut T, pages: &[(T, &str)]) -> bool {
    let colours = Theme::of(ui).colours;
    let (strip, places) = allocate(ui, pages);
    ui.add_space(space::XS);
    ui.painter().hline(strip.x_range(), strip.bottom(), (size::HAIRLINE, colours.line));
    choose(ui, ui.scope_id().with("tabs"), &places, page, pages, |response, label, is_chosen| {
        response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), label));
        ui.accesskit_node_builder(response.id, |node| {
            node.set_role(Role::Tab);
            node.set_selected(is_chosen);
        });
        if is_chosen || response.hovered() {
            let underline = response.rect.with_min_y(response.rect.bottom() - size::LIP);
            let fill = if is_chosen { colours.accent.fill } else { colours.line };
            ui.painter().rect_filled(underline, size::STROKE, fill);
        }
        if is_chosen { colours.accent.fill } else { colours.ink_soft }
    })
}

/// Takes room for `choices`, and returns it with the place of each. They are equally wide where
/// that holds every label, then as wide as their labels need, and then go on to further lines.
fn allocate<T>(ui: &mut Ui, choices: &[(T, &str)]) -> (Rect, Vec<Rect>) {
    let need = |(_, label): &(T, &str)| {
        let label = paint::line(ui.painter(), label, font::bold(font::BODY), f32::INFINITY);
        (label.size().x + space::M).max(size::CONTROL)
    };
    let (needs, width): (Vec<f32>, _) = (choices.iter().map(need).collect(), ui.available_width());
    let fit = |&each: &usize| needs.chunks(each).all(|line| line.iter().sum::<f32>() <= width);
    let each = (1..=needs.len()).map(|lines| needs.len().div_ceil(lines)).find(fit).unwrap_or(1);
    let lines = needs.chunks(each);
    let (_, whole) = ui.allocate_space(vec2(width, size::CONTROL * lines.len().max(1) as f32));
    let mut places = Vec::new();
    for (down, line) in lines.enumerate() {
        let equal = width / line.len() as f32;
        let extra = equal - line.iter().sum::<f32>() / line.len() as f32;
        let are_equal = line.iter().all(|&need| need <= equal);
        let mut corner = whole.min + Vec2::Y * size::CONTROL * down as f32;
        for need in line {
            let width = if are_equal { equal } else { need + extra };
            places.push(Rect::from_min_size(corner, vec2(width, size::CONTROL)));
            corner.x += width;
        }
    }
    (whole, places)
}

/// `paint_segment` names a segment, paints its background and gives the colour of its label.
fn choose<T: Clone + PartialEq>(
    ui: &Ui,
    id: Id,
    places: &[Rect],
    value: &mut T,
    choices: &[(T, &str)],
    paint_segment: impl Fn(&Response, &str, bool) -> Color32,
) -> bool {
    let before = choices.iter().position(|(choice, _)| choice == value);
    let (stop, mut chosen) = (before.unwrap_or(0), before);
    for (index, ((_, label), &rect)) in choices.iter().zip(places).enumerate() {
        let sense = if index == stop { Sense::click() } else { Sense::CLICK };
        let response = ui.interact(rect, id.with(index), sense);
        if response.clicked() {
            chosen = Some(index);
        }
        let ink = paint_segment(&response, label, before == Some(index));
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
