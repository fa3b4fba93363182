//! Announcements for Linux, where Orca 43 ignores live regions.

use std::collections::HashMap;
use std::time::Duration;

use egui::accesskit::{Node, NodeId, Role, TreeUpdate};
use egui::{Context, FullOutput, ViewportId};

use super::focus_settled::FRAMES;
use super::pacer::Pacer;
use super::tree::{final_tree, repaint};

/// How long a screen reader is given to take in a move of the focus: until it has, it may drop what
/// comes next. It is counted in frames too, for a busy machine.
const FOCUS_TIME: Duration = Duration::from_millis(500);
const FOCUS_FRAMES: u64 = 30;

/// Has what live nodes announce spoken once, whether or not the screen reader hears announcements.
///
/// For one that does not, the words become the description of whatever has the focus, since a
/// change to that is spoken. They stay for one frame, or a slow reader would find them there as it
/// named the focus, and say them twice. A newer Orca skips a change so brief, so it is given
/// announcements, one at a time.
///
/// Add it after [`TreeMender`](super::TreeMender), whose ids it goes by.
#[derive(Debug, Default)]
pub struct AnnouncementRelay {
    /// Whether the screen reader speaks live nodes by itself.
    pub hears_announcements: bool,
    /// The names of the live nodes in the last tree.
    live: HashMap<NodeId, String>,
    /// What is still to be said.
    news: Vec<String>,
    /// The frame in which there came to be something to say.
    waiting_since: Option<u64>,
    focused: Option<Focused>,
    pacer: Pacer,
}

/// The node that has the focus.
#[derive(Debug)]
struct Focused {
    id: NodeId,
    /// The time and the frame at which it took the focus.
    since: (f64, u64),
    /// The description that its widget gives it.
    own: String,
    /// The description that screen readers have.
    told: String,
    /// Its words, if it is text.
    text: Option<String>,
    /// Whether those have changed and are still to be said. A newer Orca says them by itself.
    is_reworded: bool,
}

impl AnnouncementRelay {
    fn collect_news(&mut self, tree: &mut TreeUpdate) {
        let before = std::mem::take(&mut self.live);
        let mut found = Vec::new();
        for (id, node) in tree.nodes.iter_mut().filter(|(_, node)| node.live().is_some()) {
            node.clear_live();
            let name = name(node).to_owned();
            if before.get(id) != Some(&name) && !name.is_empty() {
                found.push(name.clone());
            }
            self.live.insert(*id, name);
        }
        // egui lists its nodes in no fixed order.
        found.sort();
        if self.hears_announcements {
            self.pacer.waiting.extend_from_slice(&found);
        }
        self.news.extend(found);
    }

    /// Follows the focus. A window that is not in front has none.
    fn follow_focus(&mut self, tree: &mut TreeUpdate, is_in_front: bool, now: (f64, u64)) {
        let id = tree.focus;
        let own = find(tree, id).and_then(|node| node.description()).unwrap_or_default().to_owned();
        let text = find(tree, id).filter(|node| node.role() == Role::Label);
        let text = text.map(|node| name(node).to_owned());
        if let Some(left) = self.focused.take_if(|focused| focused.id != id || !is_in_front) {
            // Changes are sent before the move, so its own description would be said on leaving.
            describe(tree, left.id, &left.told);
        }
        match &mut self.focused {
            Some(focused) if focused.own != own || focused.text != text => {
                focused.is_reworded |= focused.text != text;
                (focused.own, focused.text) = (own, text);
                self.waiting_since.get_or_insert(now.1);
            }
            None if is_in_front => {
                if self.hears_announcements {
                    self.news.clear();
                }
                let told = own.clone();
                self.focused =
                    Some(Focused { id, since: now, own, told, text, is_reworded: false });
                self.waiting_since = None;
            }
            _ => {}
        }
    }

    /// Says what is due, and returns whether another frame is needed. A change to the focused node's
    /// own description is said only if no news comes with it, since that tells of the same event.
    fn speak(&mut self, tree: &mut TreeUpdate, (time, frame): (f64, u64)) -> bool {
        let Some(focused) = &mut self.focused else {
            self.news.drain(..self.news.len().saturating_sub(1));
            self.waiting_since = None;
            return false;
        };
        if !self.news.is_empty() {
            self.waiting_since.get_or_insert(frame);
        }
        let is_taken_in = time - focused.since.0 >= FOCUS_TIME.as_secs_f64()
            && frame >= focused.since.1 + FOCUS_FRAMES;
        let is_ready = is_taken_in || self.hears_announcements;
        let mut relayed = None;
        if self.waiting_since.take_if(|since| is_ready && frame > *since + FRAMES).is_some() {
            let mut news = std::mem::take(&mut self.news);
            if std::mem::take(&mut focused.is_reworded) {
                news.extend(focused.text.clone());
            }
            focused.told = if news.is_empty() { focused.own.clone() } else { String::new() };
            relayed = (!news.is_empty() && !self.hears_announcements).then(|| news.join(" "));
        }
        describe(tree, focused.id, relayed.as_ref().unwrap_or(&focused.told));
        relayed.is_some() || self.waiting_since.is_some()
    }
}

impl egui::Plugin for AnnouncementRelay {
    fn debug_name(&self) -> &'static str {
        "announcement relay"
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        let Some(tree) = final_tree(ctx, output) else { return };
        let (time, is_in_front) = ctx.input_for(ViewportId::ROOT, |it| (it.time, it.focused));
        let now = (time, ctx.cumulative_frame_nr_for(ViewportId::ROOT));
        self.collect_news(tree);
        self.follow_focus(tree, is_in_front, now);
        if self.speak(tree, now) | self.pacer.announce(tree, time) {
            repaint(ctx, output);
        }
    }
}

fn name(node: &Node) -> &str {
    if node.role() == Role::Label { node.value() } else { node.label() }.unwrap_or_default()
}

fn find(tree: &mut TreeUpdate, id: NodeId) -> Option<&mut Node> {
    tree.nodes.iter_mut().find(|(other, _)| *other == id).map(|(_, node)| node)
}

fn describe(tree: &mut TreeUpdate, id: NodeId, description: &str) {
    match find(tree, id) {
        Some(node) if description.is_empty() => node.clear_description(),
        Some(node) => node.set_description(description),
        None => {}
    }
}
