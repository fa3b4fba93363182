//! Choosing a theme by its picture.

use egui::{CursorIcon, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, vec2};

use super::Intent;
use crate::connect_four::board::paint_vignette;
use crate::connect_four::preferences::Preferences;
use crate::connect_four::scene::Scene;
use crate::kit::{access, focus, icons, motion, paint, text};
use crate::theme::{Theme, font, size, space};

/// A picture's height, as a share of its width.
const SHAPE: f32 = 0.66;

pub(super) fn show(ui: &mut Ui, preferences: Preferences) -> Option<Intent> {
    let mut picked = None;
    ui.spacing_mut().item_spacing.x = space::L;
    ui.columns(Scene::ALL.len(), |columns| {
        for (ui, scene) in columns.iter_mut().zip(Scene::ALL) {
            if choice(ui, scene, scene == preferences.scene) {
                picked = Some(Intent::Prefer(Preferences { scene, ..preferences }));
            }
        }
    });
    picked
}

fn choice(ui: &mut Ui, scene: Scene, is_chosen: bool) -> bool {
    let (colours, width) = (Theme::of(ui).colours, ui.available_width());
    let (rect, response) = ui.allocate_exact_size(vec2(width, width * SHAPE), Sense::click());
    response.widget_info(|| {
        WidgetInfo::selected(WidgetType::RadioButton, true, is_chosen, scene.title())
    });
    access::describe(&response, scene.description());
    let hover = motion::towards(ui, response.id, response.hovered());
    let press = f32::from(response.is_pointer_button_down_on());
    let idle = colours.line.lerp_to_gamma(colours.accent.fill, (hover + press) / 2.0);
    let frame = Stroke::new(space::XS, if is_chosen { colours.accent.fill } else { idle });

    let painter = ui.painter();
    paint_vignette(&painter.with_clip_rect(rect), rect.shrink(space::XS), scene);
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
