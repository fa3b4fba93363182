//! The page's end of its Web Workers.
//!
//! Without special headers a worker shares no memory, so no flag can stop it. A search that is no
//! longer wanted is stopped by ending its worker.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::atomic::Ordering::Relaxed;

use parlour_play::{Job, Replies, Workers};
use wasm_bindgen::prelude::*;

use crate::page;

thread_local! {
    static JOBS: RefCell<BTreeMap<u32, Replies<String>>> = RefCell::default();
}

#[derive(Debug)]
pub(crate) struct WebWorkers;

impl Workers for WebWorkers {
    /// A closure cannot cross to a worker, so it runs between frames.
    fn run(&self, work: Box<dyn FnOnce() + Send>) {
        wasm_bindgen_futures::spawn_local(async move {
            page::next_task().await;
            work();
        });
    }

    fn search(&self, job: Job) {
        let (name, (request, replies)) = (job.name, job.into_json());
        let id = page::start_search(name, &request);
        JOBS.with_borrow_mut(|jobs| jobs.insert(id, replies));
    }
}

pub(crate) fn stop_unwanted() {
    JOBS.with_borrow_mut(|jobs| {
        jobs.extract_if(.., |_, replies| replies.stop().load(Relaxed))
            .for_each(|(id, _)| page::stop_search(id));
    });
}

/// Takes a worker's reply, or with none the end of its search.
#[wasm_bindgen(js_name = searchReplied)]
pub fn search_replied(id: u32, reply: Option<String>) {
    JOBS.with_borrow_mut(|jobs| match (jobs.get(&id), reply) {
        (Some(replies), Some(reply)) => replies.send(reply),
        _ => drop(jobs.remove(&id)),
    });
}
