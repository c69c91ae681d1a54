//! The screens' host in tests. It has no environment, and only a test changes its date.

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use jiff::tz::TimeZone;
use jiff::{ToSpan, ZonedDateTime};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{TODAY, memory};
use crate::base::clock::{Clock, Instant};
use crate::base::wire;
use crate::model::job::{JobRequest, Jobs, Requester};
use crate::search::solver::{OneThread, Solver};
use crate::ui::host::{Copied, Host, Watch};
use crate::ui::sound::Cue;

#[derive(Default)]
pub struct TestHost {
    pub copied: Mutex<Vec<String>>,
    pub played: Mutex<Vec<Cue>>,
    /// Days after [`TODAY`].
    pub days_on: AtomicU32,
}

impl Clock for TestHost {
    fn now(&self) -> Instant {
        Instant::default()
    }
}

impl Host for TestHost {
    fn variable(&self, _: &str) -> Option<String> {
        None
    }

    fn local_time(&self) -> ZonedDateTime {
        let days = i64::from(self.days_on.load(Ordering::Relaxed)).days();
        TODAY.saturating_add(days).to_zoned_datetime(TimeZone::UTC).unwrap()
    }

    fn watch(&self, path: &Path) -> Option<Watch> {
        let path = path.to_owned();
        let modified = move || memory::files().info(&path).map(|file| file.modified);
        let mut known = modified();
        Some(Box::new(move || std::mem::replace(&mut known, modified()) != known))
    }

    fn copy(&self, text: &str) -> Copied {
        self.copied.lock().unwrap().push(text.to_owned());
        Copied::ToDesktop
    }

    fn play(&self, cue: Cue) {
        self.played.lock().unwrap().push(cue);
    }
}

impl Jobs for TestHost {
    fn start(&self, request: JobRequest, requester: Requester) {
        ManualJobs::of_this_test().start(request, requester);
    }
}

/// A clock that advances only when it is read, by about as much as a search does in between.
#[derive(Default)]
pub struct SteppingClock(AtomicU32);

impl Clock for SteppingClock {
    fn now(&self) -> Instant {
        Instant::default() + Duration::from_micros(50) * self.0.fetch_add(1, Ordering::Relaxed)
    }
}

/// Jobs that run when the test says so, on its own thread.
#[derive(Default)]
pub struct ManualJobs(RefCell<Vec<(JobRequest, Requester)>>);

impl ManualJobs {
    /// The same for all the windows of a test.
    pub fn of_this_test() -> Rc<Self> {
        thread_local!(static JOBS: Rc<ManualJobs> = Rc::default());
        JOBS.with(Rc::clone)
    }

    /// How many have yet to run and are still wanted.
    pub fn wanted(&self) -> usize {
        self.0.borrow_mut().retain(|(_, requester)| requester.is_waiting());
        self.0.borrow().len()
    }

    /// Runs the latest of those. Returns whether there was one.
    pub fn finish_latest(&self) -> bool {
        self.wanted();
        let Some((request, requester)) = self.0.borrow_mut().pop() else { return false };
        let solver = Solver {
            clock: &SteppingClock::default(),
            threads: &OneThread,
            is_cancelled: &|| false,
        };
        sent(request).run(solver, &memory::files(), |news| requester.tell(sent(news)));
        true
    }
}

/// As it arrives in a browser's worker, or from one.
fn sent<T: Serialize + DeserializeOwned>(value: T) -> T {
    wire::decode(&wire::encode(&value).unwrap()).unwrap()
}

impl Jobs for ManualJobs {
    fn start(&self, request: JobRequest, requester: Requester) {
        self.0.borrow_mut().push((request, requester));
    }
}
