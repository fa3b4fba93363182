//! Making samples for Web Audio.
//!
//! The page can be too busy to make them at the last moment. So an effect is made whole when it is
//! asked for, and music a little ahead.

use std::cell::RefCell;
use std::sync::mpsc::Receiver;

use parlour_sound::{Mixer, Request};
use wasm_bindgen::prelude::*;

use crate::page;

/// The frames made at a time: a tenth of a second.
const CHUNK: usize = 4410;

thread_local! {
    static MUSIC: RefCell<Mixer> = RefCell::default();
}

pub(crate) fn serve(requests: &Receiver<Request>) {
    for request in requests.try_iter() {
        match request {
            Request::Set(controls) => {
                MUSIC.with_borrow_mut(|music| music.controls = controls);
                page::start_music();
            }
            Request::Play(effect) => {
                let mut mixer = Mixer::default();
                mixer.controls = MUSIC.with_borrow(|music| music.controls).without_tune();
                mixer.play(effect);
                let chunks: Vec<_> = std::iter::from_fn(|| next_chunk(&mut mixer)).collect();
                page::play_effect(&chunks.concat());
            }
        }
    }
}

/// The next samples of the music, left and right in turn, unless all that follows is silence.
#[wasm_bindgen]
pub fn music() -> Option<Vec<f32>> {
    MUSIC.with_borrow_mut(next_chunk)
}

fn next_chunk(mixer: &mut Mixer) -> Option<Vec<f32>> {
    (!mixer.is_silent()).then(|| {
        let mut frames = vec![[0.0; 2]; CHUNK];
        mixer.fill(&mut frames);
        frames.into_flattened()
    })
}
