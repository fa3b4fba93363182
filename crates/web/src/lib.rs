//! What is particular to a browser: the canvas, storage, files, sound and workers.
#![cfg(target_arch = "wasm32")]
