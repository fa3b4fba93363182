//! The menu bar. F10, or Alt with a title's first letter, opens a menu; arrows move; Enter picks.

use egui::{Id, Key, KeyboardShortcut, Modifiers, Ui};

use super::list::{self, Item, Outcome};
use super::{Button, Shape, as_pressed, focus};

/// A title in the menu bar, and what drops from it.
#[derive(Clone, Debug)]
pub struct Menu<T> {
    title: &'static str,
    items: Vec<MenuItem<T>>,
    is_direct: bool,
}

impl<T> Menu<T> {
    /// A menu of `items`.
    pub fn new(title: &'static str, items: impl IntoIterator<Item = MenuItem<T>>) -> Self {
        Self { title, items: items.into_iter().collect(), is_direct: false }
    }

    /// A title that picks `item` as soon as it is pressed. The item is listed only when the title
    /// is reached from an open neighbour.
    pub fn direct(title: &'static str, item: MenuItem<T>) -> Self {
        Self { title, items: vec![item], is_direct: true }
    }

    /// The same menu, returning another kind of intent.
    pub fn map<U>(self, wrap: impl Fn(T) -> U) -> Menu<U> {
        let item = |MenuItem { label, intent, shortcut, enabled }| MenuItem {
            label,
            intent: wrap(intent),
            shortcut,
            enabled,
        };
        Menu {
            title: self.title,
            items: self.items.into_iter().map(item).collect(),
            is_direct: self.is_direct,
        }
    }

    fn mnemonic(&self) -> Option<Key> {
        self.title.get(..1).and_then(Key::from_name)
    }
}

/// A line of a [`Menu`], with the intent that picking it returns.
#[derive(Clone, Debug)]
#[must_use]
pub struct MenuItem<T> {
    label: &'static str,
    intent: T,
    shortcut: Option<KeyboardShortcut>,
    enabled: bool,
}

impl<T> MenuItem<T> {
    /// An enabled item.
    pub fn new(label: &'static str, intent: T) -> Self {
        Self { label, intent, shortcut: None, enabled: true }
    }

    /// Shows a shortcut beside it, which also picks it while the menu is closed.
    pub fn shortcut(self, modifiers: Modifiers, key: Key) -> Self {
        Self { shortcut: Some(KeyboardShortcut::new(modifiers, key)), ..self }
    }

    /// Under another label.
    pub fn labelled(self, label: &'static str) -> Self {
        Self { label, ..self }
    }

    /// A disabled item is listed but cannot be picked.
    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }
}

/// Draws the titles in a row, and the open menu.
pub(super) fn show<T: Clone>(ui: &mut Ui, menus: &[Menu<T>]) -> Option<T> {
    let id = Id::unique("menu bar");
    let titles: Vec<_> = menus.iter().map(|menu| ui.add(Button::new(menu.title).quiet())).collect();
    let was_open: Option<usize> = ui.data_mut(|data| data.remove_temp(id));
    let pointer = ui.input(|input| {
        input.pointer.latest_pos().filter(|_| input.pointer.delta() != egui::Vec2::ZERO)
    });
    let open = match was_open {
        Some(open) => {
            let pointed = |at| titles.iter().position(|title| title.rect.contains(at));
            pointer.and_then(pointed).or(Some(open))
        }
        None => {
            titles.iter().position(|title| title.clicked()).or_else(|| opened_by_key(ui, menus))
        }
    };
    let Some((index, menu)) = open.and_then(|index| Some((index, menus.get(index)?))) else {
        return picked_by_shortcut(ui, menus);
    };
    if menu.is_direct && was_open.is_none() {
        return menu.items.first().map(|item| item.intent.clone());
    }

    // A phone has no keys to press.
    let shown = |item: &MenuItem<T>| item.shortcut.filter(|_| !Shape::of(ui).is_compact());
    let spell = |item: &MenuItem<T>| Some(ui.format_shortcut(&as_pressed(ui, shown(item)?)));
    let shortcuts: Vec<_> = menu.items.iter().map(spell).collect();
    let items = menu.items.iter().zip(&shortcuts).map(|(item, keys)| Item {
        label: item.label,
        shortcut: keys.as_deref().unwrap_or_default(),
        enabled: item.enabled,
        ticked: false,
    });
    let items: Vec<_> = items.collect();
    let next = match list::show(ui, id.with(menu.title), titles[index].rect, &items) {
        Some(Outcome::Picked(item)) => return Some(menu.items[item].intent.clone()),
        Some(Outcome::Closed) => return None,
        Some(Outcome::Sideways(steps)) => focus::step_round(index, steps, menus.len()),
        None => index,
    };
    ui.data_mut(|data| data.insert_temp(id, next));
    None
}

fn opened_by_key<T>(ui: &Ui, menus: &[Menu<T>]) -> Option<usize> {
    if focus::shortcut(ui, Modifiers::NONE, Key::F10) {
        return Some(0);
    }
    let pressed = |key| focus::shortcut(ui, Modifiers::ALT, key);
    menus.iter().position(|menu| menu.mnemonic().is_some_and(pressed))
}

fn picked_by_shortcut<T: Clone>(ui: &Ui, menus: &[Menu<T>]) -> Option<T> {
    let pressed = |keys: KeyboardShortcut| focus::shortcut(ui, keys.modifiers, keys.logical_key);
    let mut items = menus.iter().flat_map(|menu| &menu.items);
    let item = items.find(|item| item.enabled && item.shortcut.is_some_and(pressed))?;
    Some(item.intent.clone())
}
