//! The strip of cabinet at the top of every screen.

use egui::{Align, Align2, Color32, Layout, Rect, Ui, UiBuilder, vec2};

use super::list::{self, Item, Outcome};
use super::{Backdrop, Button, Menu, Shape, access, icons, layout, menu, paint, text};
use crate::theme::{Theme, font, size, space};

/// The most of the window's width that the player's button takes.
const PLAYER_SHARE: f32 = 0.3;
const HELP: &str = "Rules and keys";
const SETTINGS: &str = "Parlour settings";

/// What was pressed in the top bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BarAction<T> {
    /// "Home".
    Home,
    /// "Word Lists", which the home screen has in its place.
    Lists,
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
///
/// As room runs short it does without the word "Home", the player's surname, their name and then
/// the title, and at last keeps help and the settings under one button.
#[derive(Clone, Copy, Debug)]
pub struct TopBar<'a, T> {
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
    pub fn show(self, ui: &mut Ui) -> Option<BarAction<T>> {
        let wood = Theme::of(ui).colours.wood;
        let shape = Shape::of(ui);
        let (height, margin, title_size) = if shape.is_compact() {
            (size::COMPACT_BAR, space::XS, font::LEAD)
        } else {
            (size::BAR, space::L, font::HEADING)
        };
        let spacing = std::mem::take(&mut ui.spacing_mut().item_spacing);
        let (_, bar) = ui.allocate_space(vec2(ui.available_width(), height));
        ui.spacing_mut().item_spacing = spacing;
        paint_wood(ui, bar);

        let inside =
            Rect::from_center_size(bar.center(), vec2(bar.width() - margin, size::CONTROL));
        let row = UiBuilder::new().id_salt("top bar").max_rect(inside);
        let ui = &mut ui.new_child(row.layout(Layout::left_to_right(Align::Center)));
        text::set_ink(ui, wood.ink);
        ui.spacing_mut().item_spacing.x = if shape.is_compact() { 0.0 } else { size::STROKE };

        let home = match shape {
            Shape::Wide => Button::new("Home").icon(icons::HOUSE).quiet(),
            _ => Button::icon_only(icons::HOUSE, "Home"),
        };
        let home = self.home && home.clicked(ui);
        let lists = !self.home && lists_button(bar.width()).clicked(ui);
        let picked = menu::show(ui, self.menus).map(BarAction::Menu);
        let left = ui.cursor().left();
        let title = paint::line(ui.painter(), self.title, font::bold(title_size), f32::INFINITY);
        let (room, half) = (inside.right() - left, title.size().x / 2.0 + space::S);
        let (right, pressed) = layout::right_row(ui, "right", |ui| {
            (ui.cursor().left(), self.right(ui, room, 2.0 * half))
        });

        if !self.title.is_empty() && 2.0 * half <= right - left {
            let across = bar.center().x.min(right - half).max(left + half);
            let centre = egui::pos2(across, bar.center().y);
            let place = Align2::CENTER_CENTER.anchor_size(centre, title.size());
            ui.painter().galley(place.min, title, wood.ink);
            access::cell(ui, place, ui.scope_id().with("title"), self.title);
        }
        home.then_some(BarAction::Home).or(lists.then_some(BarAction::Lists)).or(picked).or(pressed)
    }

    fn right(&self, ui: &mut Ui, room: f32, title: f32) -> Option<BarAction<T>> {
        let icon = size::CONTROL + ui.spacing().item_spacing.x;
        let player = self.player.is_some_and(|player| {
            let name = format!("Player: {player}");
            let most = (room - 2.0 * icon - title).min(ui.content_rect().width() * PLAYER_SHARE);
            let labels = [player].into_iter().chain(player.split(' ').next());
            let mut buttons = labels
                .map(|label| Button::new(label).icon(icons::USER_CIRCLE).named(&name).quiet());
            let fitting = buttons.find(|button| button.size(ui).x < most);
            fitting.unwrap_or(Button::icon_only(icons::USER_CIRCLE, &name)).clicked(ui)
        });
        let pressed = if room < icon * (2.0 + f32::from(self.player.is_some())) {
            more(ui)
        } else {
            let help = Button::icon_only(icons::QUESTION, HELP).clicked(ui);
            let settings = Button::icon_only(icons::GEAR_SIX, SETTINGS).clicked(ui);
            help.then_some(BarAction::Help).or(settings.then_some(BarAction::Settings))
        };
        player.then_some(BarAction::Player).or(pressed)
    }
}

/// One button that lists help and the settings.
fn more<T>(ui: &mut Ui) -> Option<BarAction<T>> {
    let button = ui.add(Button::icon_only(icons::DOTS_THREE_VERTICAL, "Help and settings"));
    let id = button.id.with("list");
    if ui.data_mut(|data| data.remove_temp::<bool>(id)).is_none() && !button.clicked() {
        return None;
    }
    let item = |label| Item { label, shortcut: "", enabled: true, ticked: false };
    match list::show(ui, id, button.rect, &[HELP, SETTINGS].map(item)) {
        Some(Outcome::Picked(0)) => Some(BarAction::Help),
        Some(Outcome::Picked(_)) => Some(BarAction::Settings),
        Some(Outcome::Closed) => None,
        Some(Outcome::Sideways(_)) | None => {
            ui.data_mut(|data| data.insert_temp(id, true));
            None
        }
    }
}

fn lists_button(room: f32) -> Button<'static> {
    let (label, icon) = ("Word Lists", icons::LIST_PLUS);
    if room < size::DIALOG {
        Button::icon_only(icon, label)
    } else {
        Button::new(label).icon(icon).quiet()
    }
}

fn paint_wood(ui: &Ui, bar: Rect) {
    let colours = Theme::of(ui).colours;
    Backdrop::Wood.paint(ui.painter(), bar);
    ui.painter().rect_filled(bar.with_min_y(bar.bottom() - size::STROKE), 0.0, colours.brass.fill);
    // The screen's own backdrop is painted later, so the shadow needs a layer above it.
    let above = egui::LayerId::new(egui::Order::Middle, ui.scope_id().with("shadow"));
    let below = bar.with_min_y(bar.bottom()).with_max_y(bar.bottom() + space::S);
    paint::gradient(&ui.layer_painter(above), below, colours.shadow, Color32::TRANSPARENT);
}
