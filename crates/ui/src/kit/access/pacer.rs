//! Announcements for Orca 48, which drops one that comes within a tenth of a second of the last.

use egui::accesskit::{Live, Node, NodeId, Role, TreeUpdate};

/// The least seconds between two announcements.
const GAP: f64 = 0.3;
/// Far from the ids that the tree's own nodes and groups are given.
const FIRST_ID: u64 = 1 << 62;

/// Says all that is due as one announcement, and holds back what follows too soon.
#[derive(Debug, Default)]
pub(super) struct Pacer {
    pub(super) waiting: Vec<String>,
    /// The latest announcement, and when it was made.
    latest: Option<(String, f64)>,
    count: u64,
}

impl Pacer {
    /// Puts the latest announcement in `tree`, and returns whether more is waiting.
    pub(super) fn announce(&mut self, tree: &mut TreeUpdate, time: f64) -> bool {
        let is_clear = self.latest.as_ref().is_none_or(|(_, at)| time - at >= GAP);
        if is_clear && !self.waiting.is_empty() {
            self.latest = Some((std::mem::take(&mut self.waiting).join(" "), time));
            self.count += 1;
        }
        let root = egui::accesskit_root_id().accesskit_id();
        let root = tree.nodes.iter_mut().find(|(id, _)| *id == root);
        if let (Some((words, _)), Some((_, root))) = (&self.latest, root) {
            // A live node speaks when it is new.
            let (id, mut node) = (NodeId(FIRST_ID + self.count), Node::new(Role::Status));
            node.set_live(Live::Polite);
            node.set_label(words.as_str());
            root.push_child(id);
            tree.nodes.push((id, node));
        }
        !self.waiting.is_empty()
    }
}
