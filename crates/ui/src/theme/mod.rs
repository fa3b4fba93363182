//! Every colour, size, typeface and shadow, and the player's choices among them.

pub mod icons;
mod key_layout;
mod metrics;
mod palette;
mod style;
mod zoom;

use egui::{Context, Id, Shadow};
use serde::{Deserialize, Serialize};

pub use self::key_layout::KeyLayout;
pub use self::metrics::{font, size, space};
pub use self::palette::{Palette, Swatch, contrast};
pub use self::style::install_fonts;
pub use self::zoom::zoom;

/// Whether the window is light or dark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Appearance {
    /// As the desktop is.
    #[default]
    System,
    /// Always light.
    Light,
    /// Always dark.
    Dark,
}

/// How large everything is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TextSize {
    /// As designed.
    #[default]
    Normal,
    /// A quarter larger.
    Large,
    /// Half as large again.
    Largest,
}

impl TextSize {
    /// What it multiplies every length by.
    pub const fn zoom(self) -> f32 {
        match self {
            Self::Normal => 1.0,
            Self::Large => 1.25,
            Self::Largest => 1.5,
        }
    }
}

/// What the player has chosen about how the window looks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Look {
    /// Light or dark.
    pub appearance: Appearance,
    /// Stronger colours, outlines, and larger shapes on marks.
    pub high_contrast: bool,
    /// Everything arrives at once.
    pub less_motion: bool,
    /// The zoom.
    pub text_size: TextSize,
    /// The order of the on-screen keys.
    pub key_layout: KeyLayout,
}

/// The look in force.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Theme {
    /// Whether it is a dark one.
    pub dark: bool,
    /// Whether the player asked for high contrast with shapes.
    pub high_contrast: bool,
    /// Whether the player asked for less motion. `kit::motion` heeds it already.
    pub less_motion: bool,
    /// The order of the on-screen keys.
    pub key_layout: KeyLayout,
    /// Its colours.
    pub colours: &'static Palette,
}

impl Theme {
    /// The theme that `look` gives on a desktop that is dark, or not.
    pub fn new(look: Look, system_is_dark: bool) -> Self {
        let dark = match look.appearance {
            Appearance::System => system_is_dark,
            Appearance::Light => false,
            Appearance::Dark => true,
        };
        let Look { high_contrast, less_motion, key_layout, .. } = look;
        let colours = Palette::of(dark, high_contrast);
        Self { dark, high_contrast, less_motion, key_layout, colours }
    }

    /// The theme last applied. A `&Ui` will do for `ctx`.
    pub fn of(ctx: &Context) -> Self {
        Self::applied(ctx).unwrap_or_else(|| Self::new(Look::default(), false))
    }

    fn applied(ctx: &Context) -> Option<Self> {
        ctx.data(|data| data.get_temp(Id::NULL))
    }

    /// Makes this the theme of every window.
    pub fn apply(self, ctx: &Context) {
        if Self::applied(ctx) != Some(self) {
            ctx.data_mut(|data| data.insert_temp(Id::NULL, self));
            ctx.all_styles_mut(|egui_style| style::apply_theme(egui_style, &self));
            ctx.request_repaint();
        }
    }

    /// The shadow of something that lies on the table: a card, a board.
    pub fn shadow(&self) -> Shadow {
        Shadow { offset: [0, 3], blur: 12, spread: 0, color: self.colours.shadow }
    }

    /// The shadow of something that floats: a dialog, a menu, a lifted card.
    pub fn high_shadow(&self) -> Shadow {
        Shadow { offset: [0, 10], blur: 32, spread: 2, color: self.colours.shadow }
    }
}
