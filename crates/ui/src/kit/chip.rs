//! Chips: a word or a figure on a small pill.

use std::borrow::Cow;
use std::time::Duration;

use egui::{Response, Sense, Stroke, StrokeKind, Ui, Vec2, Widget, vec2};
use parlour_games::ranking::clock_face;
use parlour_games::round::Practice;

use super::{access, bubble, icons, is_pointed, paint};
use crate::theme::{Swatch, Theme, font, size, space};

/// What a chip's colour says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    /// Nothing.
    #[default]
    Plain,
    /// Chosen, or the player's own.
    Accent,
    /// Won.
    Good,
    /// Lost, or nearly out.
    Bad,
    /// Worth a look.
    Brass,
}

/// A fact that cannot be pressed. It brings its own background, so it can stand on anything.
#[derive(Clone, Debug)]
#[must_use]
pub struct Chip<'a> {
    text: Cow<'a, str>,
    name: Option<String>,
    icon: Option<&'a str>,
    tone: Tone,
    text_size: f32,
}

impl<'a> Chip<'a> {
    /// A plain chip.
    pub fn new(text: impl Into<Cow<'a, str>>) -> Self {
        Self {
            text: text.into(),
            name: None,
            icon: None,
            tone: Tone::Plain,
            text_size: font::SMALL,
        }
    }

    /// The badge of a round that is not ranked. Its name is "Practice: " and the reason.
    pub fn practice(why: Practice) -> Self {
        let chip = Self::new("Practice").icon(icons::GRADUATION_CAP).tone(Tone::Brass);
        chip.named(format!("Practice: {}", why.reason()))
    }

    /// A clock. Its name is `what` and the time: "Time left 0:45".
    pub fn clock(what: &str, time: Duration) -> Self {
        let face = clock_face(time);
        Self::new(face.clone()).icon(icons::TIMER).named(format!("{what} {face}"))
    }

    /// Puts one of [`icons`] before the text.
    pub fn icon(self, icon: &'a str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Colours it.
    pub fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    /// Says more to the pointer and to screen readers.
    pub fn named(self, name: String) -> Self {
        Self { name: Some(name), ..self }
    }

    /// For a fact that is watched while playing.
    pub fn large(self) -> Self {
        Self { text_size: font::LEAD, ..self }
    }

    fn swatch(&self, theme: &Theme) -> Swatch {
        let colours = theme.colours;
        let on_surface = |ink| Swatch { fill: colours.surface, ink };
        match self.tone {
            Tone::Plain => Swatch { fill: colours.sunken, ink: colours.ink },
            Tone::Accent => Swatch { fill: colours.wash, ink: colours.accent.fill },
            Tone::Good => on_surface(colours.good),
            Tone::Bad => on_surface(colours.bad),
            Tone::Brass => colours.brass,
        }
    }
}

impl Widget for Chip<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        const EDGE_INK: f32 = 0.2;
        let Swatch { fill, ink } = self.swatch(&Theme::of(ui));
        let icon_size = self.text_size + size::STROKE;
        let lead = self.icon.map_or(0.0, |_| icon_size + space::XS);
        let room = ui.max_rect().width() - lead - 2.0 * space::M;
        let text = paint::line(ui.painter(), &self.text, font::bold(self.text_size), room);
        let height = size::CHIP * self.text_size / font::SMALL;
        let extent = vec2(lead + text.size().x + 2.0 * space::M, height);
        let (rect, response) = ui.allocate_exact_size(extent.ceil(), Sense::hover());

        let edge = Stroke::new(size::HAIRLINE, fill.lerp_to_gamma(ink, EDGE_INK));
        ui.painter().rect(rect, height / 2.0, fill, edge, StrokeKind::Inside);
        let start = rect.left_center() + Vec2::X * space::M;
        if let Some(icon) = self.icon {
            let centre = start + Vec2::X * (icon_size / 2.0 - size::HAIRLINE);
            paint::letter(ui.painter(), centre, icon, icon_size, ink);
        }
        ui.painter().galley(start + vec2(lead, -text.size().y / 2.0), text, ink);

        access::name_label(&response, self.name.as_deref().unwrap_or(&self.text));
        if let Some(name) = self.name.filter(|_| is_pointed(&response)) {
            bubble(ui, rect, &name);
        }
        response
    }
}
