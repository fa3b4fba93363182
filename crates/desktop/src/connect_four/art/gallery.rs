//! Keeps each picture as a texture of exactly the size at which it is shown, so that it is sharp at
//! any scale and costs a frame one quad.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::thread;

use egui::{Context, Id, TextureHandle, TextureId, TextureOptions, Vec2};

use super::{Picture, svg};

/// The longest side, in pixels, that is rasterised within a frame. A larger picture is made on
/// another thread, and another size of it stands in meanwhile.
const SKETCH: f32 = 256.0;
/// A texture that has not been shown for this many frames is freed.
const KEPT_FRAMES: u64 = 2;

struct Print {
    picture: Picture,
    size: [u16; 2],
    texture: Arc<OnceLock<Option<TextureHandle>>>,
    shown: u64,
}

/// The best texture to be had now for showing `picture` at `size` points.
pub(super) fn texture(ctx: &Context, picture: Picture, size: Vec2) -> Option<TextureId> {
    let gallery: Arc<Mutex<Vec<Print>>> =
        ctx.data_mut(|data| Arc::clone(data.get_temp_mut_or_default(Id::new("gallery"))));
    let mut prints = gallery.lock().unwrap_or_else(PoisonError::into_inner);
    let now = ctx.cumulative_frame_nr();
    let longest = ctx.input(|input| input.max_texture_side) as f32;
    let [wanted, sketch] =
        [longest, SKETCH].map(|most| within(size * ctx.pixels_per_point(), most));

    let copies = || prints.iter().filter(|print| print.picture == picture);
    let is_known = copies().any(|print| print.size == wanted);
    // One at a time, so that dragging the window's edge does not start a thread in every frame.
    let is_busy = copies().any(|print| print.texture.get().is_none());
    if copies().next().is_none() || (wanted == sketch && !is_known) {
        let texture = Arc::new(OnceLock::from(make(ctx, picture, sketch)));
        prints.push(Print { picture, size: sketch, texture, shown: now });
    }
    if wanted != sketch && !is_known && !is_busy {
        let texture = Arc::<OnceLock<_>>::default();
        prints.push(Print { picture, size: wanted, texture: Arc::clone(&texture), shown: now });
        let ctx = ctx.clone();
        thread::spawn(move || {
            texture.get_or_init(|| make(&ctx, picture, wanted));
            ctx.request_repaint();
        });
    }

    let ready = prints.iter_mut().filter(|print| print.picture == picture);
    let ready = ready.filter(|print| print.texture.get().is_some());
    let best =
        ready.min_by_key(|print| (print.size != wanted, print.size[0].abs_diff(wanted[0])))?;
    best.shown = now;
    let id = best.texture.get()?.as_ref().map(TextureHandle::id);
    prints.retain_mut(|print| {
        if print.texture.get().is_none() {
            print.shown = now;
        }
        print.shown + KEPT_FRAMES >= now
    });
    id
}

/// `pixels` as whole numbers, shrunk if need be until neither is above `most`.
fn within(pixels: Vec2, most: f32) -> [u16; 2] {
    let shrunk = pixels * (most / pixels.max_elem()).min(1.0);
    [shrunk.x, shrunk.y].map(|side| (side.round() as u16).max(1))
}

fn make(ctx: &Context, picture: Picture, size: [u16; 2]) -> Option<TextureHandle> {
    let image = svg::rasterise(picture.source(), size)?;
    Some(ctx.load_texture(format!("{picture:?}"), image, TextureOptions::LINEAR))
}
