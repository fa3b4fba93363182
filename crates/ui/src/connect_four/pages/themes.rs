//! Choosing a theme by its picture.

use egui::{CursorIcon, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use super::Intent;
use crate::connect_four::board::paint_thumbnail;
use crate::connect_four::preferences::Preferences;
use crate::connect_four::scene::Scene;
use crate::kit::{access, focus, icons, motion, paint, text};
use crate::theme::{Theme, font, size, space};

/// A picture's height as a share of its width, and the same on a small screen.
const SHAPE: f32 = 0.66;
const LOW_SHAPE: f32 = 0.46;
/// The least width at which the pictures stand side by side.
const ABREAST: f32 = 440.0;

pub(super) fn show(ui: &mut Ui, preferences: Preferences, is_low: bool) -> Option<Intent> {
    let is_narrow = ui.available_width() < ABREAST;
    let shape = if is_low || is_narrow { LOW_SHAPE } else { SHAPE };
    let mut picked = None;
    let mut offer = |ui: &mut Ui, scene| {
        if choice(ui, scene, scene == preferences.scene, shape) {
            picked = Some(Intent::Prefer(Preferences { scene, ..preferences }));
        }
    };
    if is_narrow {
        Scene::ALL.into_iter().for_each(|scene| offer(ui, scene));
    } else {
        ui.spacing_mut().item_spacing.x = space::L;
        ui.columns(Scene::ALL.len(), |columns| {
            columns.iter_mut().zip(Scene::ALL).for_each(|(ui, scene)| offer(ui, scene));
        });
    }
    picked
}

fn choice(ui: &mut Ui, scene: Scene, is_chosen: bool, shape: f32) -> bool {
    let (colours, width) = (Theme::of(ui).colours, ui.available_width());
    let (rect, response) = ui.allocate_exact_size(vec2(width, width * shape), Sense::click());
    response
        .widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, scene.title()));
    access::describe(&response, scene.description());
    let hover = motion::towards(ui, response.id, response.hovered());
    let press = f32::from(response.is_pointer_button_down_on());
    let idle = colours.line.lerp_to_gamma(colours.accent.fill, (hover + press) / 2.0);
    let frame = Stroke::new(space::XS, if is_chosen { colours.accent.fill } else { idle });

    let painter = ui.painter();
    paint_thumbnail(&painter.with_clip_rect(rect), rect.shrink(space::XS), scene);
    painter.rect_stroke(rect, size::RADIUS, frame, StrokeKind::Inside);
    if is_chosen {
        let badge = rect.left_top() + Vec2::splat(space::XL);
        painter.circle(
            badge,
            size::CHIP / 2.0,
            colours.accent.fill,
            (size::STROKE, colours.surface),
        );
        paint::letter(painter, badge, icons::CHECK, font::BODY, colours.accent.ink);
    }
    focus::ring(ui, &response, size::RADIUS);
    ui.vertical(|ui| {
        text::subheading(ui, scene.title());
        text::soft(ui, scene.description());
    });
    response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}
