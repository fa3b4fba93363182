//! The handle through which the window makes sound.

use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::mixer::Controls;
use crate::{Effect, Tune};

/// What a [`Speaker`] asks of its output.
#[derive(Clone, Copy, Debug)]
pub enum Request {
    /// Sound this effect.
    Play(Effect),
    /// These are the controls from now on.
    Set(Controls),
}

/// Plays effects and a tune. No method waits or fails, and setting what is already set does
/// nothing, so any of them can be called in every frame. Clones share one output.
#[derive(Clone, Debug)]
pub struct Speaker(Arc<Mutex<State>>);

#[derive(Debug)]
struct State {
    controls: Controls,
    sink: Sink,
}

#[derive(Debug)]
enum Sink {
    Output(Sender<Request>),
    Recorded(Vec<Effect>),
}

impl Speaker {
    /// A speaker whose requests go to `output`.
    pub fn new(output: Sender<Request>) -> Self {
        Self::with(Sink::Output(output))
    }

    /// A speaker for tests, which only notes what it would have played.
    pub fn silent() -> Self {
        Self::with(Sink::Recorded(Vec::new()))
    }

    fn with(sink: Sink) -> Self {
        Self(Arc::new(Mutex::new(State { controls: Controls::default(), sink })))
    }

    /// Plays an effect, unless effects are off.
    pub fn play(&self, effect: Effect) {
        let mut state = self.state();
        if state.controls.has_effects() {
            match &mut state.sink {
                Sink::Output(output) => drop(output.send(Request::Play(effect))),
                Sink::Recorded(played) => played.push(effect),
            }
        }
    }

    /// Chooses the tune that plays while music is on, or none.
    pub fn set_tune(&self, tune: Option<Tune>) {
        self.adjust(|controls| controls.tune = tune);
    }

    /// Switches effects on or off, those that are sounding too.
    pub fn set_effects(&self, on: bool) {
        self.adjust(|controls| controls.effects = on);
    }

    /// Switches music on or off.
    pub fn set_music(&self, on: bool) {
        self.adjust(|controls| controls.music = on);
    }

    /// Sets the volume of both, from 0 to 1.
    pub fn set_volume(&self, volume: f32) {
        let volume = if volume.is_nan() { 0.0 } else { volume.clamp(0.0, 1.0) };
        self.adjust(|controls| controls.volume = volume);
    }

    /// Holds the tune where it is, or lets it go on.
    pub fn set_paused(&self, paused: bool) {
        self.adjust(|controls| controls.paused = paused);
    }

    /// The tune that is to be heard now.
    pub fn sounding(&self) -> Option<Tune> {
        self.state().controls.sounding()
    }

    /// The effects that a [silent](Self::silent) speaker was asked for since the last call.
    pub fn take_played(&self) -> Vec<Effect> {
        match &mut self.state().sink {
            Sink::Output(_) => Vec::new(),
            Sink::Recorded(played) => std::mem::take(played),
        }
    }

    fn adjust(&self, change: impl FnOnce(&mut Controls)) {
        let mut state = self.state();
        let before = state.controls;
        change(&mut state.controls);
        if let Sink::Output(output) = &state.sink
            && state.controls != before
        {
            output.send(Request::Set(state.controls)).ok();
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
