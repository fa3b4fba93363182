//! The colours of a games cabinet in a warm room, by day and by lamplight.

use egui::{Color32, Rgba};

/// A fill, and the colour to write on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swatch {
    /// The background.
    pub fill: Color32,
    /// Text and icons on it.
    pub ink: Color32,
}

/// The colours of one theme.
#[derive(Debug, PartialEq, Eq)]
pub struct Palette {
    /// The page.
    pub paper: Color32,
    /// Cards, dialogs and fields, which lie on the page.
    pub surface: Color32,
    /// Wells, tracks and stripes, which lie below it.
    pub sunken: Color32,
    /// The tint of what is chosen, or is the player's own.
    pub wash: Color32,
    /// Text on any of the four above.
    pub ink: Color32,
    /// Text that matters less.
    pub ink_soft: Color32,
    /// Blue text: under way.
    pub info: Color32,
    /// Green text: won, right.
    pub good: Color32,
    /// Red text: lost, refused.
    pub bad: Color32,
    /// Amber text: take note.
    pub warn: Color32,
    /// Rules and the borders of cards.
    pub line: Color32,
    /// The borders of fields and empty tiles, which must be seen.
    pub outline: Color32,
    /// The main action. Its fill can be read as text, too.
    pub accent: Swatch,
    /// An action that destroys something.
    pub danger: Swatch,
    /// The cabinet.
    pub wood: Swatch,
    /// The card table.
    pub felt: Swatch,
    /// A wooden letter tile.
    pub tile: Swatch,
    /// Trim, medals and badges.
    pub brass: Swatch,
    /// A plain button or an untried key.
    pub key: Swatch,
    /// A letter that is right.
    pub hit: Swatch,
    /// A letter that belongs elsewhere.
    pub near: Swatch,
    /// A letter that is not there.
    pub miss: Swatch,
    /// A passing message.
    pub toast: Swatch,
    /// What dims the screen behind a dialog.
    pub veil: Color32,
    /// Shadows.
    pub shadow: Color32,
}

const fn rgb(hex: u32) -> Color32 {
    let [_, r, g, b] = hex.to_be_bytes();
    Color32::from_rgb(r, g, b)
}

const fn swatch(fill: u32, ink: u32) -> Swatch {
    Swatch { fill: rgb(fill), ink: rgb(ink) }
}

const LIGHT: Palette = Palette {
    paper: rgb(0xF7EFDF),
    surface: rgb(0xFFFCF5),
    sunken: rgb(0xEEE3CE),
    wash: rgb(0xDCEDE4),
    ink: rgb(0x2E241C),
    ink_soft: rgb(0x655545),
    info: rgb(0x1D58AB),
    good: rgb(0x1F6934),
    bad: rgb(0xAD2C22),
    warn: rgb(0x7D5000),
    line: rgb(0xDDCEB3),
    outline: rgb(0x927F64),
    accent: swatch(0x1B6660, 0xFFFFFF),
    danger: swatch(0xB3362B, 0xFFFFFF),
    wood: swatch(0x523222, 0xFBF1DD),
    felt: swatch(0x216345, 0xFBF6E8),
    tile: swatch(0xF1D7A3, 0x33220F),
    brass: swatch(0xE6B450, 0x33220F),
    key: swatch(0xFFFCF5, 0x2E241C),
    hit: swatch(0x2F8148, 0xFFFFFF),
    near: swatch(0xF2C140, 0x33220F),
    miss: swatch(0x58534E, 0xFFFFFF),
    toast: swatch(0xFFF3D1, 0x2E241C),
    veil: Color32::from_rgba_premultiplied(20, 12, 6, 130),
    shadow: Color32::from_rgba_premultiplied(13, 8, 3, 44),
};

const DARK: Palette = Palette {
    paper: rgb(0x241E19),
    surface: rgb(0x312922),
    sunken: rgb(0x1D1814),
    wash: rgb(0x27413B),
    ink: rgb(0xF4EADA),
    ink_soft: rgb(0xC0B19D),
    info: rgb(0x8DB9F7),
    good: rgb(0x86D39A),
    bad: rgb(0xF79B8E),
    warn: rgb(0xEBC063),
    line: rgb(0x4A3F34),
    outline: rgb(0x877764),
    accent: swatch(0x6FCBBC, 0x10241F),
    danger: swatch(0xF08A7C, 0x2A0F0B),
    wood: swatch(0x3F281C, 0xF4EADA),
    felt: swatch(0x194632, 0xF4EEDD),
    tile: swatch(0xDFC28A, 0x2B1C0B),
    brass: swatch(0xDBA944, 0x2B1C0B),
    key: swatch(0x65574A, 0xFBF4E8),
    hit: swatch(0x33814B, 0xFFFFFF),
    near: swatch(0xE0B23B, 0x2B1C0B),
    miss: swatch(0x3F3A37, 0xC9BFB3),
    toast: swatch(0xF4EADA, 0x241E19),
    veil: Color32::from_black_alpha(160),
    shadow: Color32::from_black_alpha(96),
};

/// Blue and orange stay apart in the common kinds of colour blindness. Orange is the right place,
/// as colour-blind players know it from the original Wordle.
const LIGHT_CONTRAST: Palette = Palette {
    paper: rgb(0xFFFFFF),
    surface: rgb(0xFFFFFF),
    sunken: rgb(0xEDEDED),
    wash: rgb(0xE0EEFF),
    ink: rgb(0x000000),
    ink_soft: rgb(0x2B2B2B),
    info: rgb(0x003E96),
    good: rgb(0x00521B),
    bad: rgb(0x930C00),
    warn: rgb(0x633E00),
    line: rgb(0x4A4A4A),
    outline: rgb(0x000000),
    accent: swatch(0x003E96, 0xFFFFFF),
    danger: swatch(0x930C00, 0xFFFFFF),
    wood: swatch(0x1A0F08, 0xFFFFFF),
    felt: swatch(0x06361E, 0xFFFFFF),
    tile: swatch(0xFFEBC2, 0x000000),
    brass: swatch(0xFFC940, 0x000000),
    key: swatch(0xFFFFFF, 0x000000),
    hit: swatch(0xFF9A3D, 0x000000),
    near: swatch(0x0052B8, 0xFFFFFF),
    miss: swatch(0x1F1F1F, 0xFFFFFF),
    toast: swatch(0xFFFFFF, 0x000000),
    veil: Color32::from_black_alpha(180),
    ..LIGHT
};

const DARK_CONTRAST: Palette = Palette {
    paper: rgb(0x000000),
    surface: rgb(0x0D0D0D),
    sunken: rgb(0x1F1F1F),
    wash: rgb(0x0C2545),
    ink: rgb(0xFFFFFF),
    ink_soft: rgb(0xDEDEDE),
    info: rgb(0x9CC8FF),
    good: rgb(0x8CF0A8),
    bad: rgb(0xFFA89C),
    warn: rgb(0xFFD966),
    line: rgb(0xA8A8A8),
    outline: rgb(0xFFFFFF),
    accent: swatch(0x9CC8FF, 0x000000),
    danger: swatch(0xFFA89C, 0x000000),
    key: swatch(0x454545, 0xFFFFFF),
    miss: swatch(0x141414, 0xD0D0D0),
    shadow: DARK.shadow,
    ..LIGHT_CONTRAST
};

impl Palette {
    pub(super) const fn of(dark: bool, high_contrast: bool) -> &'static Self {
        match (dark, high_contrast) {
            (false, false) => &LIGHT,
            (true, false) => &DARK,
            (false, true) => &LIGHT_CONTRAST,
            (true, true) => &DARK_CONTRAST,
        }
    }
}

/// The contrast ratio of two opaque colours, from 1 to 21, as WCAG 2 defines it.
pub fn contrast(a: Color32, b: Color32) -> f32 {
    let luminance = |colour| {
        let linear = Rgba::from(colour);
        0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
    };
    let (a, b) = (luminance(a), luminance(b));
    a.max(b) / a.min(b)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each palette with the least contrast for its text: WCAG's AA, and AAA for high contrast.
    const ALL: [(&Palette, f32); 4] =
        [(&LIGHT, 4.5), (&DARK, 4.5), (&LIGHT_CONTRAST, 7.0), (&DARK_CONTRAST, 7.0)];

    #[track_caller]
    fn check(a: Color32, b: Color32, least: f32) {
        assert!(contrast(a, b) >= least, "{a:?} on {b:?} is {}, under {least}", contrast(a, b));
    }

    #[test]
    fn contrast_matches_the_published_figures() {
        assert!((contrast(Color32::BLACK, Color32::WHITE) - 21.0).abs() < 0.01);
        assert!((contrast(rgb(0x767676), Color32::WHITE) - 4.54).abs() < 0.01);
    }

    #[test]
    fn every_ink_can_be_read_on_every_ground() {
        for (p, least) in ALL {
            for ground in [p.paper, p.surface, p.sunken, p.wash] {
                for ink in [p.ink, p.ink_soft, p.info, p.good, p.bad, p.warn, p.accent.fill] {
                    check(ink, ground, least);
                }
            }
            let fittings = [p.accent, p.danger, p.wood, p.felt, p.tile, p.brass, p.toast];
            for Swatch { fill, ink } in fittings.into_iter().chain([p.key, p.hit, p.near, p.miss]) {
                check(ink, fill, least);
            }
        }
    }

    #[test]
    fn outlines_stand_out() {
        for (p, _) in ALL {
            check(p.outline, p.paper, 3.0);
            check(p.outline, p.surface, 3.0);
        }
    }

    #[test]
    fn marks_differ_in_grey() {
        for (p, _) in ALL {
            for (a, b) in [(p.hit, p.near), (p.hit, p.miss), (p.near, p.miss), (p.key, p.miss)] {
                check(a.fill, b.fill, 1.5);
            }
        }
    }
}
