//! Runs the shell with no display, as a 60 Hz screen would, and notes what each frame costs.

use std::error::Error;
use std::path::Path;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use egui::accesskit::{Action, Node};
use egui::{Context, Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, Vec2, ViewportId};
use parlour_desktop::{Desktop, open_host};
use parlour_play::ManualClock;
use parlour_sound::Speaker;
use parlour_ui::{Opening, Shell};

use crate::thread_time;

pub(crate) type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

pub(crate) const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);
const WINDOW: Vec2 = Vec2::new(1060.0, 760.0);
/// The most frames that are drawn while waiting for a screen to come to rest.
const LONGEST_MOTION: u32 = 240;
const SWEEP_FRAMES: u16 = 100;
const PATIENCE: Duration = Duration::from_secs(20);

/// Something that a player does.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Step {
    /// Clicks the control with this name.
    Click(&'static str),
    /// Types each character, with Enter for a new line.
    Type(&'static str),
    Press(Key),
    Ctrl(Key),
    /// Waits until some name contains this.
    See(&'static str),
    /// Moves the pointer across the window.
    Sweep,
}

pub(crate) struct Driver {
    ctx: Context,
    shell: Shell,
    clock: ManualClock,
    time: Duration,
    nodes: Vec<Node>,
    /// The thread's CPU time for each frame: logic, layout, the screen reader's tree and triangles.
    pub(crate) costs: Vec<Duration>,
}

impl Driver {
    pub(crate) fn open(data: &Path) -> Result<Self> {
        let (ctx, clock) = (Context::default(), ManualClock::default());
        ctx.enable_accesskit();
        let host = open_host(data, clock.clone())?.with_dice(1);
        let shell = Shell::new(&ctx, host, Arc::new(Desktop), Speaker::silent(), Opening::Home);
        let (nodes, costs) = Default::default();
        let mut driver = Self { ctx, shell, clock, time: Duration::ZERO, nodes, costs };
        driver.settle(Vec::new());
        Ok(driver)
    }

    pub(crate) fn take(&mut self, steps: &[Step]) -> Result {
        steps.iter().try_for_each(|&step| self.step(step))
    }

    fn step(&mut self, step: Step) -> Result {
        match step {
            Step::Click(name) => {
                let pos = self.wait_for(name, |it| it.place(name))?;
                let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
                let button = |pressed| Event::PointerButton { pos, button, pressed, modifiers };
                self.frame(vec![Event::PointerMoved(pos)]);
                self.frame(vec![button(true)]);
                self.settle(vec![button(false)]);
            }
            Step::Type(text) => text.chars().for_each(|typed| self.write(typed)),
            Step::Press(key) => self.press(Modifiers::NONE, key),
            Step::Ctrl(key) => self.press(Modifiers::COMMAND, key),
            Step::See(text) => {
                self.wait_for(text, |it| it.names().any(|name| name.contains(text)).then_some(()))?;
            }
            Step::Sweep => (0..SWEEP_FRAMES).for_each(|frame| {
                let way = f32::from(frame) / f32::from(SWEEP_FRAMES);
                self.frame(vec![Event::PointerMoved((WINDOW * way).to_pos2())]);
            }),
        }
        Ok(())
    }

    fn wait_for<T>(&mut self, name: &str, look: impl Fn(&Self) -> Option<T>) -> Result<T> {
        let began = Instant::now();
        while began.elapsed() < PATIENCE {
            if let Some(found) = look(self) {
                return Ok(found);
            }
            thread::sleep(FRAME);
            self.frame(Vec::new());
        }
        Err(format!("{name:?} is not among {:?}", self.names().collect::<Vec<_>>()).into())
    }

    fn write(&mut self, typed: char) {
        if typed == '\n' {
            return self.press(Modifiers::NONE, Key::Enter);
        }
        let key = Key::from_name(&typed.to_string());
        let event = |pressed| key.map(|key| key_event(Modifiers::NONE, key, pressed));
        self.frame(event(true).into_iter().chain([Event::Text(typed.into())]).collect());
        self.settle(Vec::from_iter(event(false)));
    }

    fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.frame(vec![key_event(modifiers, key, true)]);
        self.settle(vec![key_event(modifiers, key, false)]);
    }

    /// Draws only the frames that are asked for, so that still ones do not flatter the figures.
    fn settle(&mut self, mut events: Vec<Event>) {
        for _ in 0..LONGEST_MOTION {
            if !self.frame(std::mem::take(&mut events)) {
                break;
            }
        }
    }

    /// Says whether another frame is wanted at once.
    fn frame(&mut self, events: Vec<Event>) -> bool {
        self.time += FRAME;
        self.clock.advance(FRAME);
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, WINDOW)),
            time: Some(self.time.as_secs_f64()),
            max_texture_side: Some(4096),
            events,
            ..RawInput::default()
        };
        let began = thread_time();
        let mut output = self.ctx.run_ui(input, |ui| {
            self.shell.logic(ui);
            self.shell.ui(ui);
        });
        std::hint::black_box(self.ctx.tessellate(output.shapes, output.pixels_per_point));
        self.costs.push(thread_time() - began);
        output.textures_delta.clear();
        let tree = output.platform_output.accesskit_update.into_iter();
        self.nodes = tree.flat_map(|tree| tree.nodes).map(|(_, node)| node).collect();
        output.viewport_output.get(&ViewportId::ROOT).is_some_and(|it| it.repaint_delay.is_zero())
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        self.nodes.iter().filter_map(|node| node.label().or(node.value()))
    }

    fn place(&self, name: &str) -> Option<Pos2> {
        let is_it =
            |node: &&Node| node.label() == Some(name) && node.supports_action(Action::Click);
        let bounds = self.nodes.iter().find(is_it)?.bounds()?;
        Some(Pos2::new((bounds.x0 + bounds.x1) as f32, (bounds.y0 + bounds.y1) as f32) / 2.0)
    }
}

fn key_event(modifiers: Modifiers, key: Key, pressed: bool) -> Event {
    Event::Key { key, physical_key: None, pressed, repeat: false, modifiers }
}
