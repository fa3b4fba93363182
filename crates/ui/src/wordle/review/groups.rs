//! The groups into which one guess splits the words: as a chart of their sizes, and as a list.

use std::sync::Arc;

use egui::{Rect, Ui, Vec2, pos2, vec2};
use parlour_games::wordle::Mark;
use parlour_play::wordle::coach::{WordGroup, groups_text, list_text, words_text};

use super::parts;
use crate::kit::{access, paint};
use crate::theme::{Theme, font, size, space};

const CHART_HEIGHT: f32 = 64.0;
const WIDEST_BAR: f32 = 22.0;
const SQUARE: f32 = 16.0;
/// How many groups a short list has, and how many words of each.
const FEW: usize = 3;

pub(super) struct Split {
    pub(super) title: String,
    /// The largest first.
    pub(super) groups: Arc<[WordGroup]>,
    /// The marks of the group that holds the answer.
    pub(super) earned: Option<Vec<Mark>>,
}

impl Split {
    /// Whether a short list leaves anything out.
    pub(super) fn is_long(&self) -> bool {
        self.groups.len() > FEW || self.largest() > FEW
    }

    fn largest(&self) -> usize {
        self.groups.first().map_or(0, |group| group.count)
    }

    fn holds_answer(&self, group: &WordGroup) -> bool {
        self.earned.as_ref() == Some(&group.marks)
    }

    /// Draws it to the same scale as `rivals`, among which it is.
    pub(super) fn show(&self, ui: &mut Ui, rivals: &[&Self], shows_all: bool) {
        let (colours, summary) = (Theme::of(ui).colours, groups_text(&self.groups));
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = space::XS;
            parts::styled(ui, &self.title, &self.title, font::bold(font::BODY), colours.ink);
            parts::small_print(ui, &summary);
            self.chart(ui, rivals);
            let few = if shows_all { usize::MAX } else { FEW };
            for (place, group) in self.groups.iter().enumerate() {
                if place < few || self.holds_answer(group) {
                    self.line(ui, group, few);
                }
            }
        });
    }

    /// A bar for each group, as tall as the group is large.
    fn chart(&self, ui: &mut Ui, rivals: &[&Self]) {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), CHART_HEIGHT));
        let (colours, painter, plot) = (Theme::of(ui).colours, ui.painter(), rect.shrink(space::S));
        painter.rect_filled(rect, size::RADIUS, colours.sunken);
        let most =
            |of: fn(&Self) -> usize| rivals.iter().map(|it| of(it)).max().unwrap_or(1) as f32;
        let pitch = (plot.width() / most(|split| split.groups.len())).min(WIDEST_BAR);
        let (gap, tallest) =
            (if pitch > space::XS { size::HAIRLINE } else { 0.0 }, most(Self::largest));
        for (place, group) in self.groups.iter().enumerate() {
            let height = (plot.height() * group.count as f32 / tallest).max(size::HAIRLINE);
            let corner = pos2(plot.left() + place as f32 * pitch, plot.bottom() - height);
            let bar = Rect::from_min_size(corner, vec2(pitch - gap, height));
            let is_marked = self.holds_answer(group);
            painter.rect_filled(
                bar,
                0.0,
                if is_marked { colours.warn } else { colours.accent.fill },
            );
            if is_marked {
                painter.circle_filled(
                    bar.center_top() - Vec2::Y * space::XS,
                    size::LIP,
                    colours.warn,
                );
            }
        }
    }

    /// The marks, and beside them the first `most` words.
    fn line(&self, ui: &mut Ui, group: &WordGroup, most: usize) {
        let (colours, pitch) = (Theme::of(ui).colours, SQUARE + size::STROKE);
        let (indent, words) = (group.marks.len() as f32 * pitch + space::S, list_text(group, most));
        let holds = if self.holds_answer(group) { " (the answer's group)" } else { "" };
        let (font, ink) = match self.holds_answer(group) {
            true => (font::bold(font::SMALL), colours.warn),
            false => (font::regular(font::SMALL), colours.ink),
        };
        let width = ui.available_width();
        let galley = ui.painter().layout(format!("{words}{holds}"), font, ink, width - indent);
        let (id, rect) = ui.allocate_space(vec2(width, galley.size().y.max(SQUARE)));
        for (place, &mark) in group.marks.iter().enumerate() {
            let corner = rect.min + Vec2::X * pitch * place as f32;
            paint::mark_sample(
                ui.painter(),
                Rect::from_min_size(corner, Vec2::splat(SQUARE)),
                mark,
            );
        }
        ui.painter().galley(rect.min + Vec2::X * indent, galley, ink);
        let (marks, count) = (parts::marks_text(&group.marks), words_text(group.count));
        access::passage(ui, rect, id, &format!("{marks}, {count}{holds}: {words}"));
    }
}
