//! Applies the theme to egui's own widgets: tooltips, scroll bars and text fields.

use egui::style::{ScrollAnimation, ScrollStyle, WidgetVisuals};
use egui::{
    Color32, Context, FontData, FontDefinitions, FontFamily, Margin, Stroke, Style, TextStyle,
    Visuals, vec2,
};

use super::{Theme, font, size, space};

/// The seconds that egui's own widgets take to change.
const HOVER_FADE: f32 = 0.12;

/// Loads the typefaces. They can be used from the next frame on.
pub fn install_fonts(ctx: &Context) {
    let mut fonts = FontDefinitions::default();
    // egui's own faces come last, for the arrows and emoji that Noto Sans lacks.
    let fallbacks = fonts.families.get(&FontFamily::Monospace).cloned().unwrap_or_default();
    let mut add = |name: &str, bytes| {
        fonts.font_data.insert(name.to_owned(), FontData::from_static(bytes).into());
        name.to_owned()
    };
    let icons = add("icons", super::icons::FONT.as_slice());
    let regular = add("regular", notosans::REGULAR_TTF);
    let bold = add("bold", notosans::BOLD_TTF);
    for (family, face) in [(FontFamily::Proportional, regular), (font::bold_family(), bold)] {
        let faces = [face, icons.clone()].into_iter().chain(fallbacks.iter().cloned());
        fonts.families.insert(family, faces.collect());
    }
    ctx.set_fonts(fonts);
}

pub(super) fn apply_theme(style: &mut Style, theme: &Theme) {
    style.text_styles.extend([
        (TextStyle::Small, font::regular(font::SMALL)),
        (TextStyle::Body, font::regular(font::BODY)),
        (TextStyle::Button, font::regular(font::BODY)),
        (TextStyle::Heading, font::bold(font::LEAD)),
    ]);
    style.spacing.item_spacing = vec2(space::S, space::S);
    style.spacing.button_padding = vec2(space::S, space::XS);
    style.spacing.window_margin = Margin::from(space::M);
    style.spacing.menu_margin = Margin::from(space::S);
    style.spacing.tooltip_width = size::PHONE.x - space::XXL;
    style.spacing.scroll = ScrollStyle {
        floating_width: space::XS,
        foreground_color: true,
        dormant_handle_opacity: 0.3,
        active_handle_opacity: 0.45,
        ..ScrollStyle::thin()
    };
    style.interaction.selectable_labels = false;
    style.animation_time = if theme.less_motion { 0.0 } else { HOVER_FADE };
    style.scroll_animation =
        if theme.less_motion { ScrollAnimation::none() } else { ScrollAnimation::default() };
    style.visuals = visuals(theme);
}

fn visuals(theme: &Theme) -> Visuals {
    let colours = theme.colours;
    let line = Stroke::new(size::HAIRLINE, colours.line);
    let widget = |fill: Color32, bg_stroke| WidgetVisuals {
        bg_fill: fill,
        weak_bg_fill: fill,
        bg_stroke,
        corner_radius: (size::RADIUS - space::XS).into(),
        fg_stroke: Stroke::new(size::HAIRLINE, colours.ink),
        expansion: 0.0,
    };
    let mut visuals = if theme.dark { Visuals::dark() } else { Visuals::light() };
    visuals.widgets.noninteractive = widget(colours.surface, line);
    visuals.widgets.inactive = widget(colours.paper, line);
    visuals.widgets.hovered = widget(colours.wash, Stroke::new(size::HAIRLINE, colours.outline));
    visuals.widgets.active = widget(colours.wash, Stroke::new(size::STROKE, colours.accent.fill));
    visuals.widgets.open = widget(colours.sunken, line);
    visuals.selection.bg_fill = colours.accent.fill;
    visuals.selection.stroke = Stroke::new(size::HAIRLINE, colours.accent.ink);
    visuals.weak_text_color = Some(colours.ink_soft);
    visuals.hyperlink_color = colours.info;
    visuals.warn_fg_color = colours.warn;
    visuals.error_fg_color = colours.bad;
    visuals.faint_bg_color = colours.paper;
    visuals.extreme_bg_color = colours.sunken;
    visuals.panel_fill = colours.surface;
    visuals.window_fill = colours.surface;
    visuals.window_stroke = line;
    visuals.window_corner_radius = size::RADIUS.into();
    visuals.menu_corner_radius = size::RADIUS.into();
    visuals.window_shadow = theme.high_shadow();
    visuals.popup_shadow = theme.shadow();
    visuals.text_cursor.stroke = Stroke::new(size::STROKE, colours.accent.fill);
    // A blinking cursor would keep a still screen drawing.
    visuals.text_cursor.blink = false;
    visuals
}
