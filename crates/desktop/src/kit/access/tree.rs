//! Mends egui's tree on its way to screen readers.

use std::collections::HashMap;

use egui::accesskit::{ActionData, Node, NodeId, Role, TextSelection, TreeUpdate};
use egui::{Context, Event, FullOutput, RawInput};

use crate::kit::file_chooser;

/// Gives each node an id that no node has had before, and words in place of icons.
///
/// egui gives a widget the same id whenever it comes back. A screen reader has by then been told
/// that the id is dead, and keeps its old name and state.
#[derive(Debug, Default)]
pub(crate) struct TreeMender {
    /// The id that screen readers know for each of egui's in the last tree.
    known: HashMap<NodeId, (NodeId, Role)>,
    issued: u64,
}

impl TreeMender {
    fn renumber(&mut self, tree: &mut TreeUpdate) {
        let root = egui::accesskit_root_id().accesskit_id();
        let before = std::mem::take(&mut self.known);
        for (id, node) in tree.nodes.iter().filter(|(id, _)| *id != root) {
            let kept = before.get(id).copied().filter(|&(_, role)| role == node.role());
            let entry = kept.unwrap_or_else(|| {
                self.issued += 1;
                (NodeId(self.issued), node.role())
            });
            self.known.insert(*id, entry);
        }
        // The root stands in for a node that is gone: egui lets the focus rest on one for a frame.
        let theirs = |id| self.known.get(&id).map_or(root, |&(theirs, _)| theirs);
        tree.focus = theirs(tree.focus);
        for (id, node) in &mut tree.nodes {
            *id = theirs(*id);
            relink(node, theirs);
        }
    }

    fn ours(&self, theirs: NodeId) -> NodeId {
        self.known.iter().find(|(_, (id, _))| *id == theirs).map_or(theirs, |(&ours, _)| ours)
    }
}

impl egui::Plugin for TreeMender {
    fn debug_name(&self) -> &'static str {
        "tree mender"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        for event in &mut input.events {
            if let Event::AccessKitActionRequest(request) = event {
                request.target_node = self.ours(request.target_node);
                if let Some(ActionData::SetTextSelection(selection)) = &mut request.data {
                    *selection = moved(*selection, |id| self.ours(id));
                }
            }
        }
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        let output = &mut output.platform_output;
        let most_passes = ctx.options(|options| options.max_passes.get());
        let is_discarded = output.requested_discard() && output.num_completed_passes < most_passes;
        let Some(tree) = output.accesskit_update.as_mut().filter(|_| !is_discarded) else { return };
        self.renumber(tree);
        tree.nodes.iter_mut().for_each(|(_, node)| drop_icons(node));
    }
}

/// Changes every id by which egui has a node refer to another.
fn relink(node: &mut Node, to: impl Fn(NodeId) -> NodeId) {
    let all = |ids: &[NodeId]| ids.iter().map(|&id| to(id)).collect::<Vec<_>>();
    if !node.children().is_empty() {
        node.set_children(all(node.children()));
    }
    if !node.labelled_by().is_empty() {
        node.set_labelled_by(all(node.labelled_by()));
    }
    if let Some(id) = node.previous_on_line() {
        node.set_previous_on_line(to(id));
    }
    if let Some(id) = node.next_on_line() {
        node.set_next_on_line(to(id));
    }
    if let Some(&selection) = node.text_selection() {
        node.set_text_selection(moved(selection, &to));
    }
}

fn moved(mut selection: TextSelection, to: impl Fn(NodeId) -> NodeId) -> TextSelection {
    selection.anchor.node = to(selection.anchor.node);
    selection.focus.node = to(selection.focus.node);
    selection
}

/// The file chooser names its buttons and rows by what is written on them, icons and all.
fn drop_icons(node: &mut Node) {
    if let Some(label) = node.label().filter(|label| label.contains(is_icon)) {
        let words = file_chooser::button_name(label).unwrap_or(label).replace(is_icon, "");
        node.set_label(words.trim());
    }
}

/// Icons are in Unicode's private use area.
fn is_icon(c: char) -> bool {
    ('\u{e000}'..='\u{f8ff}').contains(&c)
}
