//! Mends egui's tree on its way to screen readers.

use std::collections::HashMap;
use std::time::Duration;

use egui::accesskit::{ActionData, Node, NodeId, Role, TextSelection, TreeUpdate};
use egui::{Context, Event, FullOutput, RawInput, ViewportId};

/// Gives each node an id that no node has had before, and keeps the focus from flickering.
///
/// egui gives a widget the same id whenever it comes back. A screen reader has by then been told
/// that the id is dead, and keeps its old name and state.
#[derive(Debug, Default)]
pub struct TreeMender {
    /// The id that screen readers know for each of egui's in the last tree.
    known: HashMap<NodeId, (NodeId, Role)>,
    issued: u64,
    /// What had the focus in the last frame, by egui's id.
    focused: Option<NodeId>,
    /// What screen readers were last told has the focus, likewise.
    reported: Option<NodeId>,
}

impl TreeMender {
    /// Reports a move of the focus once it has lasted a frame, and until then returns true.
    ///
    /// A choice that the arrows move to is drawn as chosen only in the next frame. And the focus is
    /// nowhere for a frame as it changes hands, for which a screen reader would name the window.
    fn delay_focus(&mut self, tree: &mut TreeUpdate) -> bool {
        let has_moved = self.focused.replace(tree.focus) != Some(tree.focus);
        let is_there = |last: &NodeId| tree.nodes.iter().any(|(id, _)| id == last);
        if let Some(last) = self.reported.filter(|_| has_moved).filter(is_there) {
            tree.focus = last;
        }
        self.reported = Some(tree.focus);
        self.reported != self.focused
    }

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
        let Some(tree) = final_tree(ctx, output) else { return };
        unwrap_dialogs(tree);
        let lingers = self.delay_focus(tree);
        self.renumber(tree);
        super::groups::gather(tree);
        if lingers {
            repaint(ctx, output);
        }
    }
}

/// egui puts a nameless dialog around each of ours, and a screen reader would read both in full.
fn unwrap_dialogs(tree: &mut TreeUpdate) {
    for (_, node) in &mut tree.nodes {
        if node.role() == Role::Dialog && node.label().is_none() && node.labelled_by().is_empty() {
            node.set_role(Role::GenericContainer);
        }
    }
}

/// The tree of this pass, unless egui will throw it away and draw the frame again.
pub(super) fn final_tree<'a>(
    ctx: &Context,
    output: &'a mut FullOutput,
) -> Option<&'a mut TreeUpdate> {
    let output = &mut output.platform_output;
    let most_passes = ctx.options(|options| options.max_passes.get());
    let is_discarded = output.requested_discard() && output.num_completed_passes < most_passes;
    output.accesskit_update.as_mut().filter(|_| !is_discarded)
}

/// Asks for another frame, after this one's output has been gathered.
pub(super) fn repaint(ctx: &Context, output: &mut FullOutput) {
    if let Some(window) = output.viewport_output.get_mut(&ViewportId::ROOT) {
        window.repaint_delay = Duration::ZERO;
        ctx.request_repaint_of(ViewportId::ROOT);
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
