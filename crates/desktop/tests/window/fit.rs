//! Checks that a screen fits: nothing is off it, cut short, overlapping or too small for a finger.

use std::path::Path;

use egui::accesskit::Role;
use egui::emath::Rot2;
use egui::epaint::{ClippedShape, TextShape};
use egui::{LayerId, Rect, Shape, Ui, Vec2, WidgetRect, vec2};
use egui_kittest::kittest::NodeT;
use parlour_games::scrabble::Square;
use parlour_ui::theme::size;

use crate::harness::{Parlour, name};

pub(crate) const WIDE: Vec2 = size::LEAST_WIDE;
pub(crate) const UPRIGHT: Vec2 = size::PHONE;
pub(crate) const SIDEWAYS: Vec2 = vec2(size::PHONE.y, size::PHONE.x);
/// Rounding to pixels moves things by less than this.
const SLACK: f32 = 1.0;

impl Parlour {
    /// Gives the window another size.
    pub(crate) fn resize(&mut self, size: Vec2) {
        self.harness.set_size(size);
        self.harness.run_steps(2);
        self.settle();
    }

    /// Fails unless what is on top fits each of the three shapes. Where `PICTURES` names a folder,
    /// it gets a picture of each under `name`.
    #[track_caller]
    pub(crate) fn fits(&mut self, name: &str) {
        self.fits_but(name, &[]);
    }

    /// As [`fits`](Self::fits), but a control whose name contains one of `small` is part of a
    /// board, and may be smaller than a finger.
    #[track_caller]
    pub(crate) fn fits_but(&mut self, name: &str, small: &[&str]) {
        let (before, mut faults) = (self.harness.ctx.content_rect().size(), Vec::new());
        self.harness.ctx.add_plugin(TopLayer::default());
        self.harness.remove_cursor();
        for (shape, size) in [("upright", UPRIGHT), ("sideways", SIDEWAYS), ("wide", WIDE)] {
            self.resize(size);
            self.keep_picture(&format!("{name}-{shape}"));
            let found = self.faults(small).into_iter();
            faults.extend(found.map(|fault| format!("{name}, {shape}: {fault}")));
        }
        self.resize(before);
        assert!(faults.is_empty(), "{}", faults.join("\n"));
    }

    /// Draws the screen into the folder that `PICTURES` names, if it names one.
    pub(crate) fn keep_picture(&mut self, name: &str) {
        if let Some(folder) = std::env::var_os("PICTURES") {
            self.picture().save(&Path::new(&folder).join(format!("{name}.png")));
        }
    }

    fn faults(&self, small: &[&str]) -> Vec<String> {
        let ctx = &self.harness.ctx;
        let screen = ctx.content_rect();
        let layer = ctx.with_plugin(|top: &mut TopLayer| std::mem::take(top)).unwrap();
        let (mut faults, mut lines) = (Vec::new(), Vec::new());
        let controls = self.controls(&layer.widgets);
        if controls.is_empty() {
            faults.push("no control was found".to_owned());
        }
        let board = self.scrabble_board();
        for (clip, text) in &layer.texts {
            let (name, place) = (text.galley.text(), text.visual_bounding_rect().center());
            // On a board a tile lies over its square's mark, and either may be half out of view.
            let is_on_board = !small.is_empty() && board.contains(clip.clamp(place));
            if is_on_board && name.chars().count() <= 2 {
                continue;
            }
            if text.galley.elided {
                faults.push(format!("the text {name:?} is cut short"));
            }
            for row in &text.galley.rows {
                let ink = row.visuals.mesh_bounds.translate(row.pos.to_vec2());
                let ink = if ink.is_positive() {
                    ink.rotate_bb(Rot2::from_angle(text.angle))
                } else {
                    ink
                };
                let ink = ink.translate(text.pos.to_vec2());
                if ink.is_positive() && !is_within(ink, *clip, screen) {
                    faults.push(format!("the text {name:?} is cut off, at {ink:?}"));
                }
                lines.push((name.to_owned(), ink.intersect(*clip)));
            }
        }
        faults.extend(overlaps("text", &lines));

        for (name, widget) in &controls {
            let (rect, size) = (widget.rect, widget.rect.size());
            let mut clips = layer.texts.iter().map(|(clip, _)| *clip).chain([screen]);
            if !clips.any(|clip| is_within(rect, clip, screen))
                || widget.interact_rect.width() < size.x - SLACK
            {
                faults.push(format!("the control {name:?} is cut off, at {rect:?}"));
            }
            // Ten keys cannot each be a finger wide on a phone, but they can be as tall.
            let is_key = name.chars().count() == 1;
            let least = if is_key { size.y } else { size.min_elem() };
            let is_board = small.iter().any(|part| name.contains(part));
            if screen.size() != WIDE && least < size::CONTROL - SLACK && !is_board {
                faults.push(format!("the control {name:?} is only {size:?}"));
            }
        }
        // A board lies under its own squares.
        let apart = controls.into_iter().filter(|(name, _)| !small.contains(&name.as_str()));
        let seen: Vec<_> = apart.map(|(name, it)| (name, it.interact_rect)).collect();
        faults.extend(overlaps("control", &seen));
        faults
    }

    /// Where the squares of a Scrabble board are, with their coordinates if it can be played on.
    fn scrabble_board(&self) -> Rect {
        let squares: Vec<_> = Square::all().map(|square| format!("{square}: ")).collect();
        let is_part = |name: &str| name == "Board" || squares.iter().any(|at| name.starts_with(at));
        let nodes = self.harness.root().children_recursive();
        let parts = nodes.filter(|node| name(node).is_some_and(|name| is_part(&name)));
        parts.fold(Rect::NOTHING, |all, node| all.union(node.rect()))
    }

    /// Those of `widgets` that a screen reader is told are controls, with their names.
    fn controls(&self, widgets: &[WidgetRect]) -> Vec<(String, WidgetRect)> {
        use Role::{Button, CheckBox, ComboBox, MenuItem, RadioButton, Slider, Tab, TextInput};
        let roles = [Button, CheckBox, ComboBox, MenuItem, RadioButton, Slider, Tab, TextInput];
        let nodes = self.harness.root().children_recursive();
        let nodes = nodes.filter(|node| roles.contains(&node.accesskit_node().role()));
        let named = nodes.filter_map(|node| {
            // Nodes are renumbered on their way to a screen reader, so they are matched by place.
            let place = node.rect();
            let is_there = |it: &&WidgetRect| {
                (it.rect.min - place.min).length() + (it.rect.max - place.max).length() < SLACK
            };
            let widget = widgets.iter().rfind(is_there)?;
            Some((node.accesskit_node().label()?, *widget))
        });
        named.collect()
    }
}

/// Whether all of `rect` can be seen. A clip that is less tall than the screen is taken to scroll.
fn is_within(rect: Rect, clip: Rect, screen: Rect) -> bool {
    let (seen, rect) = (clip.intersect(screen), rect.shrink(SLACK));
    let scrolls = seen.height() < screen.height() - SLACK;
    seen.x_range().contains(rect.left())
        && seen.x_range().contains(rect.right())
        && (scrolls || seen.contains_rect(rect))
}

fn overlaps(kind: &str, things: &[(String, Rect)]) -> Vec<String> {
    let mut faults = Vec::new();
    for (index, (name, rect)) in things.iter().enumerate() {
        // The same words twice are a text and its shadow.
        for (other, place) in things[..index].iter().filter(|(other, _)| other != name) {
            if rect.intersect(*place).size().min_elem() > 2.0 * SLACK {
                faults.push(format!("the {kind} {name:?} overlaps {other:?}"));
            }
        }
    }
    faults
}

/// What the last frame had in its top dialog or menu, or with none open, on the screen itself.
#[derive(Default)]
struct TopLayer {
    texts: Vec<(Rect, TextShape)>,
    widgets: Vec<WidgetRect>,
}

impl egui::Plugin for TopLayer {
    fn debug_name(&self) -> &'static str {
        "top layer"
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        let layer = ui.memory(|memory| memory.top_modal_layer()).unwrap_or(LayerId::background());
        self.widgets = ui.viewport(|it| it.this_pass.widgets.get_layer(layer).copied().collect());
        let text = |clipped: &ClippedShape| match &clipped.shape {
            Shape::Text(text) => Some((clipped.clip_rect, text.clone())),
            _ => None,
        };
        self.texts = ui.graphics(|layers| {
            layers.get(layer).into_iter().flat_map(|it| it.all_entries()).filter_map(text).collect()
        });
    }
}
