//! Keeps each picture as a texture of exactly the size at which it is shown, so that it is sharp at
//! any scale and costs a frame one quad. Nothing is rasterised on the drawing thread.

use std::sync::{Arc, Mutex, PoisonError};

use egui::{ColorImage, Context, Id, TextureHandle, TextureId, TextureOptions, Vec2};
use parlour_play::Task;

use super::Picture;
use crate::kit::system;

/// The longest side, in pixels, of the first copy of a picture. That sketch is soon made, and is
/// kept to stand in for any size that is not ready.
const SKETCH: f32 = 256.0;
/// Any other texture that has not been shown for this many frames is freed.
const KEPT_FRAMES: u64 = 2;

struct Rendering {
    picture: Picture,
    size: [u16; 2],
    drawing: Task<Option<ColorImage>>,
    texture: Option<TextureHandle>,
    is_sketch: bool,
    shown: u64,
}

impl Rendering {
    /// Has it made in the background, which asks for a frame when it is done.
    fn start(ctx: &Context, picture: Picture, size: [u16; 2], is_sketch: bool) -> Self {
        let drawing = system(ctx).rasterise(ctx, picture.source(), size);
        Self { picture, size, drawing, texture: None, is_sketch, shown: ctx.cumulative_frame_nr() }
    }

    fn poll(&mut self, ctx: &Context) {
        self.drawing.poll();
        if let Some(image) = self.drawing.take().flatten() {
            let name = format!("{:?}", self.picture);
            self.texture = Some(ctx.load_texture(name, image, TextureOptions::LINEAR));
        }
    }

    fn is_ready(&self) -> bool {
        !self.drawing.is_busy()
    }
}

/// The best texture to be had now for showing `picture` at `size` points.
pub(super) fn texture(ctx: &Context, picture: Picture, size: Vec2) -> Option<TextureId> {
    let gallery: Arc<Mutex<Vec<Rendering>>> =
        ctx.data_mut(|data| Arc::clone(data.get_temp_mut_or_default(Id::unique("gallery"))));
    let mut renderings = gallery.lock().unwrap_or_else(PoisonError::into_inner);
    renderings.iter_mut().for_each(|rendering| rendering.poll(ctx));
    let now = ctx.cumulative_frame_nr();
    let longest = ctx.input(|input| input.max_texture_side) as f32;
    let [wanted, sketch] =
        [longest, SKETCH].map(|most| within(size * ctx.pixels_per_point(), most));

    let copies = || renderings.iter().filter(|rendering| rendering.picture == picture);
    // One at a time, so that dragging the window's edge does not start a thread in every frame.
    if copies().all(|rendering| rendering.is_ready() && rendering.size != wanted) {
        let is_first = copies().next().is_none();
        renderings.push(Rendering::start(
            ctx,
            picture,
            if is_first { sketch } else { wanted },
            is_first,
        ));
    }

    let ready = renderings
        .iter_mut()
        .filter(|rendering| rendering.picture == picture && rendering.is_ready());
    let best = ready.min_by_key(|rendering| {
        (rendering.size != wanted, rendering.size[0].abs_diff(wanted[0]))
    })?;
    best.shown = now;
    let id = best.texture.as_ref().map(TextureHandle::id);
    renderings.retain_mut(|rendering| {
        if !rendering.is_ready() {
            rendering.shown = now;
        }
        rendering.is_sketch || rendering.shown + KEPT_FRAMES >= now
    });
    id
}

/// `pixels` as whole numbers, shrunk if need be until neither is above `most`.
fn within(pixels: Vec2, most: f32) -> [u16; 2] {
    let shrunk = pixels * (most / pixels.max_elem()).min(1.0);
    [shrunk.x, shrunk.y].map(|side| (side.round() as u16).max(1))
}
