//! Each job runs in a worker, which the page ends to cancel it.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use wasm_bindgen::prelude::*;

use super::files::{self, Snapshot};
use super::page::{self, Browser};
use crate::base::wire;
use crate::model::job::{JobNews, JobRequest, Jobs, Requester};
use crate::search::solver::{OneThread, Solver};

thread_local! {
    static RUNNING: RefCell<HashMap<u32, Requester>> = RefCell::default();
    static LATEST_ID: Cell<u32> = Cell::default();
}

impl Jobs for Browser {
    fn start(&self, request: JobRequest, requester: Requester) {
        let id = LATEST_ID.get().wrapping_add(1);
        LATEST_ID.set(id);
        RUNNING.with_borrow_mut(|running| running.insert(id, requester));
        // If it cannot be encoded, the worker fails on it and the player is told.
        let job = wire::encode(&(request, files::snapshot())).unwrap_or_default();
        page::ask(|page| page.start_job(id, job));
    }
}

/// Ends the jobs that nobody waits for.
pub fn end_unwanted() {
    RUNNING.with_borrow_mut(|running| {
        for (id, _) in running.extract_if(|_, requester| !requester.is_waiting()) {
            page::ask(|page| page.end_job(id));
        }
    });
}

/// Passes on what a worker has told the page.
#[wasm_bindgen(js_name = hearOfJob)]
pub fn hear_of_job(id: u32, news: &[u8]) -> Result<(), JsError> {
    let news: JobNews = wire::decode(news).map_err(JsError::from)?;
    // A job that is done is not ended, so that its worker can take another.
    let requester = RUNNING.with_borrow_mut(|running| match news {
        JobNews::Done(_) => running.remove(&id),
        JobNews::Percent(_) => running.get(&id).cloned(),
    });
    requester.inspect(|requester| requester.tell(news));
    Ok(())
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn tell_page(news: Vec<u8>);
}

/// In a worker, runs a job and posts each piece of its news.
#[wasm_bindgen(js_name = runJob)]
pub fn run_job(job: &[u8]) -> Result<(), JsError> {
    let (request, snapshot): (JobRequest, Snapshot) = wire::decode(job).map_err(JsError::from)?;
    let solver = Solver { clock: &Browser, threads: &OneThread, is_cancelled: &|| false };
    let tell = |news| tell_page(wire::encode(&news).unwrap_or_default());
    request.run(solver, &files::of_snapshot(snapshot), tell);
    Ok(())
}
