//! Gathers the squares of a board, and the like, under one node.
//!
//! A screen reader is told of each child that a node gains or loses. Hundreds at once keep Orca busy
//! for seconds, and it drops what is said meanwhile. A group comes and goes as one.

use std::collections::HashMap;

use egui::accesskit::{Node, NodeId, Rect, Role, TreeUpdate};

/// The fewest neighbours of one kind that are worth a group.
const MANY: usize = 20;

/// Wraps each long run of labels or of buttons in a nameless section, which is not spoken.
pub(super) fn gather(tree: &mut TreeUpdate) {
    let cells: HashMap<NodeId, (Role, Rect)> = tree
        .nodes
        .iter()
        .filter(|(_, node)| matches!(node.role(), Role::Label | Role::Button))
        .filter_map(|(id, node)| Some((*id, (node.role(), node.bounds()?))))
        .collect();
    let role = |id: &NodeId| cells.get(id).map(|cell| cell.0);
    let mut groups = Vec::new();
    for (_, parent) in tree.nodes.iter_mut().filter(|(_, node)| node.children().len() >= MANY) {
        let mut children = Vec::new();
        for run in parent.children().chunk_by(|a, b| role(a) == role(b)) {
            let bounds = run.iter().filter_map(|id| cells.get(id)).map(|cell| cell.1);
            let Some(bounds) = bounds.reduce(|a, b| a.union(b)).filter(|_| run.len() >= MANY)
            else {
                children.extend_from_slice(run);
                continue;
            };
            // It lasts as long as the last of its children. Ids are issued from 1 up, so this is free.
            let id = NodeId(!run[run.len() - 1].0);
            let mut group = Node::new(Role::Section);
            group.set_children(run.to_vec());
            group.set_bounds(bounds);
            groups.push((id, group));
            children.push(id);
        }
        parent.set_children(children);
    }
    tree.nodes.extend(groups);
}
