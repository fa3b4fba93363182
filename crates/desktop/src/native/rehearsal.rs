//! What another thread gets ready while the window system and the graphics driver load.
//!
//! It opens the data, and draws the home screen where nobody sees it. The letters and
//! pictures that this makes are then waiting for the first real frame.

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use egui::{Context, FullOutput, Pos2, RawInput, Rect, TexturesDelta, Theme, ViewportId};
use parlour_host::Host;
use parlour_sound::Speaker;

use super::placement::{LARGEST, Placement, zoom};
use super::portal;
use crate::shell::{Opening, Shell};

/// A picture is sketched for one frame and made sharp for a later one, so there are a few.
const FRAMES: usize = 4;
const BETWEEN_FRAMES: Duration = Duration::from_millis(10);

/// The open data, and the desktop's theme if it has told one.
pub(super) struct Ready {
    pub(super) host: Host,
    pub(super) theme: Option<Theme>,
}

/// The thread at work.
pub(super) struct Rehearsal {
    work: JoinHandle<Result<Ready, String>>,
    /// Dropping this ends the thread's wait for pictures.
    waiting: Sender<()>,
}

impl Rehearsal {
    /// Also gives the window's placement, which is sent as soon as it has been read.
    pub(super) fn begin(
        ctx: &Context,
        open: impl FnOnce() -> Result<Host, String> + Send + 'static,
        is_for_home: bool,
    ) -> (Self, Receiver<Placement>) {
        let (ctx, (place, placed), (waiting, wait)) = (ctx.clone(), channel(), channel());
        let work = thread::spawn(move || {
            let theme = thread::spawn(portal::preferred_theme);
            let host = open()?;
            // Nobody waits for it if the display has refused.
            let _ = place.send(host.setting());
            let ready = Ready { host, theme: theme.join().ok().flatten() };
            Ok(if is_for_home { rehearse(&ctx, ready, &wait) } else { ready })
        });
        (Self { work, waiting }, placed)
    }

    /// Ends it, after the frame that it is drawing.
    pub(super) fn finish(self) -> Result<Ready, String> {
        drop(self.waiting);
        self.work.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

fn rehearse(ctx: &Context, Ready { host, theme }: Ready, wait: &Receiver<()>) -> Ready {
    let window = host.setting::<Placement>().size_on(LARGEST);
    let mut shell = Shell::new(ctx, host, Speaker::silent(), Opening::Home);
    portal::adopt(ctx, theme);
    shell.dress(ctx);
    // The zoom is passed as the display's scale, because setting it would change the window's size.
    let scale = zoom(window, shell.text_size().zoom());
    let mut input = RawInput {
        screen_rect: Some(Rect::from_min_size(Pos2::ZERO, window / scale)),
        max_texture_side: Some(super::TEXTURE_SIDE),
        ..RawInput::default()
    };
    input.viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point = Some(scale);
    let mut textures = TexturesDelta::default();
    for _ in 0..FRAMES {
        textures.append(ctx.run_ui(input.clone(), |ui| shell.ui(ui)).textures_delta);
        if wait.recv_timeout(BETWEEN_FRAMES) != Err(RecvTimeoutError::Timeout) {
            break;
        }
    }
    ctx.add_plugin(Unsent(textures));
    Ready { host: shell.into_host(), theme }
}

/// The rehearsal's textures, which go to the driver with the next frame's.
struct Unsent(TexturesDelta);

impl egui::Plugin for Unsent {
    fn debug_name(&self) -> &'static str {
        "unsent textures"
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        if !self.0.is_empty() {
            std::mem::swap(&mut self.0, &mut output.textures_delta);
            output.textures_delta.append(std::mem::take(&mut self.0));
        }
    }
}

/// If the window never opened, there is nothing to send them to.
impl Drop for Unsent {
    fn drop(&mut self) {
        self.0.clear();
    }
}

#[cfg(test)]
mod tests {
    use parlour_host::ManualClock;

    use super::*;

    #[test]
    fn the_first_real_frame_brings_every_texture_that_the_rehearsal_made() {
        let (data, ctx) = (tempfile::tempdir().unwrap(), Context::default());
        let host = Host::open(data.path(), ManualClock::default()).unwrap();
        rehearse(&ctx, Ready { host, theme: None }, &channel().1);
        let textures = ctx.tex_manager();
        let made: Vec<_> = textures.read().allocated().map(|(&id, _)| id).collect();

        let mut sent = ctx.run_ui(RawInput::default(), |_| ()).textures_delta;
        assert!(made.len() > 5);
        assert!(made.iter().all(|id| sent.set[id][0].is_whole()));
        sent.clear();
    }
}
