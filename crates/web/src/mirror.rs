//! The accessibility tree as elements for `page/mirror.js`, since a canvas tells a screen reader
//! nothing.

use std::collections::{BTreeMap, HashMap};

use egui::Event;
use egui::accesskit::{Action, ActionRequest, Node, NodeId, Role, Toggled, TreeId, TreeUpdate};
use serde::Serialize;

use crate::page;

/// What one node is in the page. Ids are text, since they are too large for its numbers.
#[derive(Clone, PartialEq, Serialize)]
struct Element {
    attributes: BTreeMap<&'static str, String>,
    text: String,
    /// Left, top, width and height, in CSS pixels.
    place: [i32; 4],
    children: Vec<String>,
}

#[derive(Serialize)]
struct Update<'a> {
    changed: BTreeMap<String, &'a Element>,
    removed: Vec<String>,
    root: String,
    focus: String,
    /// What the live region is to say.
    said: Vec<&'a str>,
}

/// What the page has been told.
#[derive(Default)]
pub(crate) struct Mirror {
    elements: HashMap<NodeId, Element>,
    /// What each live node last said.
    live: HashMap<NodeId, String>,
    focus: Option<NodeId>,
}

impl Mirror {
    /// What has changed since the last tree, as JSON, if anything has.
    pub(crate) fn update(&mut self, tree: &TreeUpdate, zoom: f32) -> Option<String> {
        let nodes: HashMap<_, _> = tree.nodes.iter().map(|(id, node)| (*id, node)).collect();
        let shown = tree.nodes.iter().filter(|(_, node)| is_mirrored(node));
        let elements: HashMap<_, _> =
            shown.map(|(id, node)| (*id, element(node, &nodes, zoom.into()))).collect();
        let live = tree.nodes.iter().filter(|(_, node)| node.live().is_some());
        let live: Vec<_> = live.map(|(id, node)| (*id, name(node, &nodes))).collect();

        let changed = elements.iter().filter(|(id, now)| self.elements.get(id) != Some(now));
        let said = live.iter().filter(|(id, words)| self.live.get(id) != Some(words));
        let update = Update {
            changed: changed.map(|(id, element)| (key(id), element)).collect(),
            removed: self
                .elements
                .keys()
                .filter(|id| !elements.contains_key(id))
                .map(key)
                .collect(),
            root: key(&egui::accesskit_root_id().accesskit_id()),
            focus: key(&tree.focus),
            said: said.map(|(_, words)| words.as_str()).collect(),
        };
        let is_same = update.changed.is_empty()
            && update.removed.is_empty()
            && update.said.is_empty()
            && self.focus == Some(tree.focus);
        let json = serde_json::to_string(&update).ok().filter(|_| !is_same);
        *self = Self { elements, live: live.into_iter().collect(), focus: Some(tree.focus) };
        json
    }

    pub(crate) fn has_dialog(&self) -> bool {
        self.elements.values().any(|element| element.attributes.contains_key("aria-modal"))
    }
}

/// What a screen reader has done to the elements.
pub(crate) fn actions() -> impl Iterator<Item = Event> {
    page::take_actions().into_iter().filter_map(|told| {
        let (action, id) = told.split_once(' ')?;
        let action = match action {
            "click" => Action::Click,
            "focus" => Action::Focus,
            "increment" => Action::Increment,
            "decrement" => Action::Decrement,
            _ => return None,
        };
        let (target_tree, target_node) = (TreeId::ROOT, NodeId(id.parse().ok()?));
        let request = ActionRequest { action, target_tree, target_node, data: None };
        Some(Event::AccessKitActionRequest(request))
    })
}

fn key(id: &NodeId) -> String {
    id.0.to_string()
}

/// A run's text is its parent's, and an announcement goes to the live region alone.
fn is_mirrored(node: &Node) -> bool {
    !matches!(node.role(), Role::TextRun | Role::Status)
}

fn name(node: &Node, nodes: &HashMap<NodeId, &Node>) -> String {
    let own = |node: &Node| {
        let text = node.value().filter(|_| node.role() == Role::Label);
        node.label().or(text).map(str::to_owned)
    };
    let by_another = || node.labelled_by().iter().find_map(|id| own(nodes.get(id)?));
    own(node).or_else(by_another).unwrap_or_default()
}

fn element(node: &Node, nodes: &HashMap<NodeId, &Node>, zoom: f64) -> Element {
    let (role, name) = (aria_role(node.role()), name(node, nodes));
    let (label, text) = match role {
        Some("paragraph") | None => (None, name),
        Some("textbox" | "combobox") => (Some(name), node.value().unwrap_or_default().to_owned()),
        Some(_) => (Some(name), String::new()),
    };
    let is_on = node.toggled().map(|toggled| toggled == Toggled::True).or(node.is_selected());
    let state = match role {
        Some("button") => "aria-pressed",
        Some("tab" | "option") => "aria-selected",
        _ => "aria-checked",
    };
    let flag = |is_set: bool| is_set.then(|| true.to_string());
    let number = |number: Option<f64>| number.map(|number| number.to_string());
    let attributes = [
        ("role", role.map(str::to_owned)),
        ("aria-label", label),
        // A browser says by itself that a button is unavailable.
        ("aria-description", node.description().filter(|_| !node.is_disabled()).map(Into::into)),
        (state, is_on.map(|is_on| is_on.to_string())),
        ("aria-disabled", flag(node.is_disabled())),
        ("aria-modal", flag(node.is_modal())),
        ("aria-multiline", flag(node.role() == Role::MultilineTextInput)),
        ("aria-valuenow", number(node.numeric_value())),
        ("aria-valuemin", number(node.min_numeric_value())),
        ("aria-valuemax", number(node.max_numeric_value())),
        ("tabindex", node.supports_action(Action::Focus).then(|| "-1".to_owned())),
    ];
    let bounds = node.bounds().unwrap_or_default();
    let children =
        node.children().iter().filter(|id| nodes.get(id).is_some_and(|it| is_mirrored(it)));
    Element {
        attributes: attributes.into_iter().filter_map(|(name, it)| Some((name, it?))).collect(),
        text,
        place: [bounds.x0, bounds.y0, bounds.width(), bounds.height()]
            .map(|points| (points * zoom).round() as i32),
        children: children.map(key).collect(),
    }
}

fn aria_role(role: Role) -> Option<&'static str> {
    Some(match role {
        Role::Button => "button",
        Role::CheckBox => "checkbox",
        Role::ComboBox => "combobox",
        Role::Dialog => "dialog",
        Role::Heading => "heading",
        Role::Image => "img",
        Role::Label => "paragraph",
        Role::Link => "link",
        Role::ListBoxOption => "option",
        Role::Menu => "menu",
        Role::MenuItem => "menuitem",
        Role::ProgressIndicator => "progressbar",
        Role::RadioButton => "radio",
        Role::Slider => "slider",
        Role::Tab => "tab",
        Role::TextInput | Role::MultilineTextInput | Role::PasswordInput => "textbox",
        _ => return None,
    })
}
