//! The button.

use egui::{
    Color32, CursorIcon, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, Widget, pos2, vec2,
};

use super::{Shape, access, focus, motion, paint, problem};
use crate::theme::{Swatch, Theme, font, size, space};

/// How far a hovered fill moves towards its ink.
const HOVER_TINT: f32 = 0.08;
/// How much of its ink washes a quiet button that is hovered, and again when it is pressed.
pub(super) const QUIET_WASH: f32 = 0.12;
/// How much of its ink a disabled button keeps.
pub(super) const DISABLED_INK: f32 = 0.5;
/// An icon's size, against that of the text beside it.
const ICON_SCALE: f32 = 1.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Plain,
    Primary,
    Danger,
    Quiet,
    Painted(Swatch),
}

/// A raised button that sinks when it is pressed.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Button<'a> {
    label: &'a str,
    name: &'a str,
    icon: Option<&'a str>,
    kind: Kind,
    height: f32,
    width: Option<f32>,
    enabled: bool,
    autofocus: bool,
    flush_left: bool,
}

impl<'a> Button<'a> {
    /// A plain button.
    pub fn new(label: &'a str) -> Self {
        Self {
            label,
            name: label,
            icon: None,
            kind: Kind::Plain,
            height: size::CONTROL,
            width: None,
            enabled: true,
            autofocus: false,
            flush_left: false,
        }
    }

    /// A quiet, square button whose `name` shows as a tooltip.
    pub fn icon_only(icon: &'a str, name: &'a str) -> Self {
        Self::new("").icon(icon).named(name).quiet()
    }

    /// Puts one of [`icons`](super::icons) before the label.
    pub fn icon(self, icon: &'a str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Gives screen readers a fuller name than the label.
    pub fn named(self, name: &'a str) -> Self {
        Self { name, ..self }
    }

    /// The one thing that the player most likely wants.
    pub fn primary(self) -> Self {
        Self { kind: Kind::Primary, ..self }
    }

    /// It destroys something.
    pub fn danger(self) -> Self {
        Self { kind: Kind::Danger, ..self }
    }

    /// Flat until it is hovered, in the ink of its surroundings.
    pub fn quiet(self) -> Self {
        Self { kind: Kind::Quiet, ..self }
    }

    /// Raised, in colours of its own, such as a wooden tile's on felt.
    pub fn painted(self, swatch: Swatch) -> Self {
        Self { kind: Kind::Painted(swatch), ..self }
    }

    /// For a game's own menu.
    pub fn large(self) -> Self {
        Self { height: size::LARGE_CONTROL, ..self }
    }

    /// For a choice among many. On a phone it is still as tall as a finger needs.
    pub fn small(self) -> Self {
        Self { height: size::CHIP + size::LIP, ..self }
    }

    /// Exactly this wide. A longer label is cut short.
    pub fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    /// Starts the label at the left, for a column of buttons of one [width](Self::width).
    pub fn flush_left(self) -> Self {
        Self { flush_left: true, ..self }
    }

    /// A disabled button cannot be clicked or focused.
    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// It takes the focus whenever nothing else has it.
    pub fn autofocus(self) -> Self {
        Self { autofocus: true, ..self }
    }

    /// Draws it, and says whether it was clicked.
    pub fn clicked(self, ui: &mut Ui) -> bool {
        ui.add(self).clicked()
    }

    /// The room that it takes.
    pub fn size(&self, ui: &Ui) -> Vec2 {
        let is_compact = Shape::of(ui).is_compact();
        let is_roomy = self.kind != Kind::Quiet && self.height >= size::CONTROL && !is_compact;
        let padding = 2.0 * if is_roomy { space::L } else { space::M };
        let height = if is_compact { self.height.max(size::CONTROL) } else { self.height };
        let bold = font::bold(self.text_size());
        let label = paint::line(ui.painter(), self.label, bold, f32::INFINITY).size().x;
        let natural = if self.label.is_empty() { height } else { self.lead() + label + padding };
        vec2(self.width.unwrap_or(natural.max(height)), height).ceil()
    }

    /// The width of the icon, with the gap after it.
    fn lead(&self) -> f32 {
        let gap = if self.label.is_empty() { 0.0 } else { space::S };
        self.icon.map_or(0.0, |_| self.text_size() * ICON_SCALE + gap)
    }

    fn text_size(&self) -> f32 {
        match self.height {
            ..size::ROW => font::SMALL,
            size::LARGE_CONTROL.. => font::LEAD,
            _ => font::BODY,
        }
    }

    /// Paints all but the label, and returns where that goes and in what colour.
    fn paint_body(&self, ui: &Ui, response: &Response) -> (Rect, Color32) {
        let (colours, rect) = (Theme::of(ui).colours, response.rect);
        let hover = motion::towards(ui, response.id, self.enabled && response.hovered());
        let pressed = f32::from(self.enabled && response.is_pointer_button_down_on());
        let swatch = match self.kind {
            Kind::Plain => colours.key,
            Kind::Primary => colours.accent,
            Kind::Danger => colours.danger,
            Kind::Painted(swatch) => swatch,
            Kind::Quiet => {
                let ink = ui.visuals().text_color();
                let wash = ink.gamma_multiply(QUIET_WASH * (hover + pressed));
                ui.painter().rect_filled(rect, size::RADIUS, wash);
                return (rect, if self.enabled { ink } else { ink.gamma_multiply(DISABLED_INK) });
            }
        };
        if !self.enabled {
            let edge = Stroke::new(size::HAIRLINE, colours.line);
            ui.painter().rect(rect, size::RADIUS, colours.sunken, edge, StrokeKind::Inside);
            return (rect, colours.ink.gamma_multiply(DISABLED_INK));
        }
        let fill = swatch.fill.lerp_to_gamma(swatch.ink, HOVER_TINT * hover);
        (paint::block(ui.painter(), rect, size::RADIUS, fill, pressed), swatch.ink)
    }
}

impl Widget for Button<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let (icon_size, lead) = (self.text_size() * ICON_SCALE, self.lead());
        let room = self.width.map_or(f32::INFINITY, |width| width - space::L - lead);
        let label = paint::line(ui.painter(), self.label, font::bold(self.text_size()), room);
        let content = lead + label.size().x;

        let sense = if self.enabled { Sense::click() } else { Sense::hover() };
        let response = ui.allocate_response(self.size(ui), sense);
        access::name_button(&response, self.name, self.enabled);
        if self.kind == Kind::Primary && response.clicked() {
            problem::note_attempt(ui);
        }
        if self.autofocus {
            focus::claim_if_free(&response);
        }

        let (face, ink) = self.paint_body(ui, &response);
        let centred = face.center().x - content / 2.0;
        let left = if self.flush_left { centred.min(face.left() + space::M) } else { centred };
        let start = pos2(left, face.center().y);
        if let Some(icon) = self.icon {
            paint::letter(ui.painter(), start + Vec2::X * icon_size / 2.0, icon, icon_size, ink);
        }
        ui.painter().galley(start + vec2(lead, -label.size().y / 2.0), label, ink);
        focus::ring(ui, &response, size::RADIUS);

        let response = if self.enabled {
            response.on_hover_cursor(CursorIcon::PointingHand)
        } else {
            response
        };
        if self.label.is_empty() { response.on_hover_text(self.name) } else { response }
    }
}
