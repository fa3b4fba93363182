//! The scales of space, size and type, in points.

/// The one spacing scale.
pub mod space {
    /// Between things that belong together.
    pub const XS: f32 = 4.0;
    /// Between neighbours.
    pub const S: f32 = 8.0;
    /// Inside a small control.
    pub const M: f32 = 12.0;
    /// Inside a card, and between groups.
    pub const L: f32 = 16.0;
    /// Around a page, and inside a dialog.
    pub const XL: f32 = 24.0;
    /// Between the parts of a page.
    pub const XXL: f32 = 32.0;
}

/// The sizes of controls and lines.
pub mod size {
    use egui::{Vec2, vec2};

    /// The one corner radius.
    pub const RADIUS: f32 = 10.0;
    /// A border or a rule.
    pub const HAIRLINE: f32 = 1.0;
    /// An outline that must be noticed.
    pub const STROKE: f32 = 2.0;
    /// The edge that shows under a raised button or key.
    pub const LIP: f32 = 3.0;
    /// The height of a chip.
    pub const CHIP: f32 = 28.0;
    /// The height of a row in a list or a table.
    pub const ROW: f32 = 36.0;
    /// The height of a button or a field, and the least that a finger can hit.
    pub const CONTROL: f32 = 44.0;
    /// The height of a menu screen's button.
    pub const LARGE_CONTROL: f32 = 52.0;
    /// The height of the top bar.
    pub const BAR: f32 = 52.0;
    /// The height of the top bar on a phone.
    pub const COMPACT_BAR: f32 = 48.0;
    /// The width of a dialog that asks one thing.
    pub const DIALOG: f32 = 440.0;
    /// The width of a dialog or a column that holds a table or a page of text.
    pub const PAGE: f32 = 620.0;
    /// The smallest window that has the wide layouts.
    pub const LEAST_WIDE: Vec2 = vec2(800.0, 600.0);
    /// The smallest window that every screen fits, either way up.
    pub const PHONE: Vec2 = vec2(360.0, 640.0);
}

/// One family in two weights.
pub mod font {
    use egui::{FontFamily, FontId};

    /// Captions and column headings.
    pub const SMALL: f32 = 13.0;
    /// Running text and controls.
    pub const BODY: f32 = 15.0;
    /// A line that leads.
    pub const LEAD: f32 = 18.0;
    /// The title of a card or a dialog.
    pub const HEADING: f32 = 22.0;
    /// The title of a page.
    pub const TITLE: f32 = 32.0;
    /// A figure or a name to be read from across the room.
    pub const DISPLAY: f32 = 48.0;

    pub(in crate::theme) fn bold_family() -> FontFamily {
        FontFamily::Name("bold".into())
    }

    /// The regular weight. Sizes are rounded, because each one is rasterised apart.
    pub fn regular(size: f32) -> FontId {
        FontId::proportional(size.round().max(1.0))
    }

    /// The bold weight.
    pub fn bold(size: f32) -> FontId {
        FontId::new(size.round().max(1.0), bold_family())
    }
}
