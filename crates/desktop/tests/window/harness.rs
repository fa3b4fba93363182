//! The whole shell with no display: a scratch store, a manual clock, fixed dice and no sound card.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use egui::accesskit::Role;
use egui::{Event, Key, Modifiers, PointerButton, Shape, TouchDeviceId, TouchId, TouchPhase};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use parlour_desktop::{Desktop, open_host};
use parlour_games::GameKind;
use parlour_play::{Host, ManualClock};
use parlour_sound::Speaker;
use parlour_ui::theme::size;
use parlour_ui::{Opening, Shell};
use tempfile::TempDir;

use crate::picture::Textures;

/// Seconds of motion in a frame. Long, so that animations take few frames.
const FRAME: f32 = 0.1;
const MOST_FRAMES: u64 = 40;
const PATIENCE: Duration = Duration::from_secs(60);

/// A running Parlour in the smallest wide window. Every action lets the screen come to rest.
pub(crate) struct Parlour {
    pub(crate) harness: Harness<'static, Option<Shell>>,
    pub(crate) clock: ManualClock,
    pub(crate) textures: Textures,
    folder: TempDir,
}

impl Parlour {
    /// A first run, at the home screen.
    pub(crate) fn home() -> Self {
        Self::prepared(Opening::Home, |_| {})
    }

    /// A first run, at a game.
    pub(crate) fn at(game: GameKind) -> Self {
        Self::prepared(Opening::Game(game), |_| {})
    }

    /// A run on a store that `prepare` has filled: with a player, a setting, a known round.
    pub(crate) fn prepared(opening: Opening, prepare: impl FnOnce(&mut Host)) -> Self {
        Self::start(TempDir::new().unwrap(), ManualClock::default(), opening, prepare)
    }

    /// Ends the program without warning, as a crash would, and starts it on the same data.
    pub(crate) fn restart(self, opening: Opening) -> Self {
        self.restart_after(opening, |_| {})
    }

    /// A [restart](Self::restart), with `meddle` given the data folder in between.
    pub(crate) fn restart_after(self, opening: Opening, meddle: impl FnOnce(&Path)) -> Self {
        drop(self.harness);
        meddle(&self.folder.path().join("data"));
        Self::start(self.folder, self.clock, opening, |_| {})
    }

    fn start(
        folder: TempDir,
        clock: ManualClock,
        opening: Opening,
        prepare: impl FnOnce(&mut Host),
    ) -> Self {
        let mut host = open_host(&folder.path().join("data"), clock.clone()).unwrap().with_dice(1);
        prepare(&mut host);
        let mut parts = Some((host, opening));
        let frame = move |ui: &mut egui::Ui, shell: &mut Option<Shell>| {
            if let Some((host, opening)) = parts.take() {
                *shell = Some(Shell::new(ui, host, Arc::new(Desktop), Speaker::silent(), opening));
            } else if let Some(shell) = shell {
                shell.logic(ui);
                shell.ui(ui);
            }
        };
        let textures = Textures::default();
        let builder = Harness::builder().with_size(size::LEAST_WIDE).renderer(textures.clone());
        let builder = builder.with_step_dt(FRAME).with_max_steps(MOST_FRAMES);
        let mut parlour =
            Self { harness: builder.build_ui_state(frame, None), clock, textures, folder };
        parlour.settle();
        parlour
    }

    /// The shell: for its `host()`, its `speaker()`, and whether it `has_quit()`.
    pub(crate) fn shell(&mut self) -> &mut Shell {
        self.harness.state_mut().as_mut().unwrap()
    }

    /// A path in a scratch folder.
    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Draws until nothing asks for another frame at once, and says whether that came about.
    pub(crate) fn settle(&mut self) -> bool {
        self.harness.run_ok().is_some()
    }

    /// Lets time pass, for rounds and for motion alike.
    pub(crate) fn wait(&mut self, time: Duration) {
        self.clock.advance(time);
        self.harness.input_mut().time = Some(self.harness.ctx.time() + time.as_secs_f64());
        self.harness.step();
        self.harness.input_mut().time = None;
        self.settle();
    }

    /// The control with exactly this name, or failing that the text. Of several, the last drawn,
    /// which is the one in a dialog.
    #[track_caller]
    pub(crate) fn node<'a>(&'a self, label: &'a str) -> Node<'a> {
        let is_control = |node: &Node<'_>| {
            !matches!(node.accesskit_node().role(), Role::Label | Role::Status | Role::Dialog)
        };
        let found = self.harness.query_all_by_label(label).max_by_key(is_control);
        found.unwrap_or_else(|| panic!("nothing is called {label:?} among {:#?}", self.labels()))
    }

    /// Every name on the screen, with the latest announcement.
    pub(crate) fn labels(&self) -> Vec<String> {
        self.harness.root().children_recursive().filter_map(|node| name(&node)).collect()
    }

    /// Whether some name contains `text`.
    pub(crate) fn shows(&self, text: &str) -> bool {
        self.labels().iter().any(|label| label.contains(text))
    }

    /// Fails unless some name contains `text`.
    #[track_caller]
    pub(crate) fn sees(&self, text: &str) {
        assert!(self.shows(text), "{text:?} is not among {:#?}", self.labels());
    }

    /// Draws until a search on another thread has come up with `text`.
    #[track_caller]
    pub(crate) fn awaits(&mut self, text: &str) {
        let start = Instant::now();
        while !self.shows(text) && start.elapsed() < PATIENCE {
            std::thread::sleep(Duration::from_millis(20));
            self.settle();
        }
        self.sees(text);
    }

    /// The name of what has the focus.
    pub(crate) fn focused(&self) -> Option<String> {
        self.harness.root().children_recursive().find(Node::is_focused).and_then(|node| name(&node))
    }

    /// Clicks with the pointer, so what is covered or clipped is missed, as it would be.
    #[track_caller]
    pub(crate) fn click(&mut self, label: &str) {
        self.node(label).click();
        self.settle();
    }

    /// Opens a menu or a drop-down, and clicks one of its items.
    #[track_caller]
    pub(crate) fn pick(&mut self, menu: &str, item: &str) {
        self.click(menu);
        self.harness.get_by_role_and_label(Role::MenuItem, item).click();
        self.settle();
    }

    /// Touches with a finger, which does not hover before or afterwards.
    #[track_caller]
    pub(crate) fn tap(&mut self, label: &str) {
        let pos = self.node(label).rect().center();
        for (phase, pressed) in [(TouchPhase::Start, true), (TouchPhase::End, false)] {
            let (device_id, id, modifiers) = (TouchDeviceId(0), TouchId(0), Modifiers::NONE);
            self.harness.input_mut().events.extend([
                Event::Touch { device_id, id, phase, pos, force: None },
                Event::PointerMoved(pos),
                Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers },
            ]);
            self.harness.step();
        }
        self.burst([Event::PointerGone]);
    }

    /// Whether some text that is painted, named or not, contains `text`.
    pub(crate) fn paints(&self, text: &str) -> bool {
        let has =
            |shape: &Shape| matches!(shape, Shape::Text(it) if it.galley.text().contains(text));
        self.harness.output().shapes.iter().any(|clipped| has(&clipped.shape))
    }

    /// Presses a key.
    pub(crate) fn press(&mut self, key: Key) {
        self.chord(Modifiers::NONE, key);
    }

    /// Presses a key with modifiers. Ctrl is `Modifiers::COMMAND`.
    pub(crate) fn chord(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.settle();
    }

    /// Types text, wherever the focus is.
    pub(crate) fn write(&mut self, text: &str) {
        self.harness.event(Event::Text(text.to_owned()));
        self.settle();
    }

    /// Hands one frame all of `events`, as happens when typing outruns the drawing.
    pub(crate) fn burst(&mut self, events: impl IntoIterator<Item = Event>) {
        self.harness.input_mut().events.extend(events);
        self.settle();
    }

    /// Types over all that the focused field holds, and presses Enter.
    pub(crate) fn submit(&mut self, text: &str) {
        self.chord(Modifiers::COMMAND, Key::A);
        self.write(text);
        self.press(Key::Enter);
    }

    /// Drops a file on the window.
    pub(crate) fn drop_file(&mut self, path: &Path) {
        self.harness.input_mut().dropped_files.push(Arc::new(Dropped(path.to_owned())));
        self.settle();
    }
}

pub(crate) fn name(node: &Node<'_>) -> Option<String> {
    let node = node.accesskit_node();
    if node.role() == Role::Label { node.value() } else { node.label() }
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|cause| cause.to_string())
    }
}
