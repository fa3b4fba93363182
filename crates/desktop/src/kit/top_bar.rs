//! The strip of cabinet at the top of every screen.

use egui::{Align, Align2, Color32, Layout, Rect, Ui, UiBuilder, vec2};

use super::{Backdrop, Button, Menu, access, icons, layout, menu, paint, text};
use crate::theme::{Theme, font, size, space};

/// The most of the window's width that the player's button takes.
const PLAYER_SHARE: f32 = 0.24;

/// What was pressed in the top bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BarAction<T> {
    /// "Home".
    Home,
    /// The player's name.
    Player,
    /// "Rules and keys".
    Help,
    /// "Parlour settings".
    Settings,
    /// An item of the screen's own menus.
    Menu(T),
}

/// Home and the menus on the left, the title in the middle, the player and help on the right.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TopBar<'a, T> {
    /// The name of the screen.
    pub title: &'a str,
    /// Whether there is a way home, as there is everywhere else.
    pub home: bool,
    /// The menu bar, which may be empty.
    pub menus: &'a [Menu<T>],
    /// The current player, on screens that one player plays.
    pub player: Option<&'a str>,
}

impl<T: Clone> TopBar<'_, T> {
    /// Draws it across the top of what is left of `ui`.
    pub(crate) fn show(self, ui: &mut Ui) -> Option<BarAction<T>> {
        let wood = Theme::of(ui).colours.wood;
        let spacing = std::mem::take(&mut ui.spacing_mut().item_spacing);
        let (_, bar) = ui.allocate_space(vec2(ui.available_width(), size::BAR));
        ui.spacing_mut().item_spacing = spacing;
        paint_wood(ui, bar);

        let inside =
            Rect::from_center_size(bar.center(), vec2(bar.width() - space::L, size::CONTROL));
        let row = UiBuilder::new().id_salt("top bar").max_rect(inside);
        let ui = &mut ui.new_child(row.layout(Layout::left_to_right(Align::Center)));
        text::set_ink(ui, wood.ink);
        ui.spacing_mut().item_spacing.x = size::STROKE;

        let home = self.home && Button::new("Home").icon(icons::HOUSE).quiet().clicked(ui);
        let picked = menu::show(ui, self.menus).map(BarAction::Menu);
        let left = ui.cursor().left();
        let (right, pressed) =
            layout::right_row(ui, "right", |ui| (ui.cursor().left(), self.right(ui)));

        let title = paint::line(ui.painter(), self.title, font::bold(font::HEADING), right - left);
        let half = title.size().x / 2.0 + space::S;
        let centre = egui::pos2(bar.center().x.min(right - half).max(left + half), bar.center().y);
        let place = Align2::CENTER_CENTER.anchor_size(centre, title.size());
        ui.painter().galley(place.min, title, wood.ink);
        if !self.title.is_empty() {
            access::cell(ui, place, ui.id().with("title"), self.title);
        }
        home.then_some(BarAction::Home).or(picked).or(pressed)
    }

    fn right(&self, ui: &mut Ui) -> Option<BarAction<T>> {
        let player = self.player.is_some_and(|player| {
            let name = format!("Player: {player}");
            let most = ui.content_rect().width() * PLAYER_SHARE;
            let text = paint::line(ui.painter(), player, font::bold(font::BODY), most);
            let width = (text.size().x + size::LARGE_CONTROL).min(most);
            Button::new(player)
                .icon(icons::USER_CIRCLE)
                .named(&name)
                .width(width)
                .quiet()
                .clicked(ui)
        });
        let help = Button::icon_only(icons::QUESTION, "Rules and keys").clicked(ui);
        let settings = Button::icon_only(icons::GEAR_SIX, "Parlour settings").clicked(ui);
        let pressed =
            [(player, BarAction::Player), (help, BarAction::Help), (settings, BarAction::Settings)];
        pressed.into_iter().find_map(|(pressed, action)| pressed.then_some(action))
    }
}

fn paint_wood(ui: &Ui, bar: Rect) {
    let colours = Theme::of(ui).colours;
    Backdrop::Wood.paint(ui.painter(), bar);
    ui.painter().rect_filled(bar.with_min_y(bar.bottom() - size::STROKE), 0.0, colours.brass.fill);
    // The screen's own backdrop is painted later, so the shadow needs a layer above it.
    let above = egui::LayerId::new(egui::Order::Middle, ui.id().with("shadow"));
    let below = bar.with_min_y(bar.bottom()).with_max_y(bar.bottom() + space::S);
    paint::gradient(&ui.layer_painter(above), below, colours.shadow, Color32::TRANSPARENT);
}
