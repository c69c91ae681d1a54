//! The screens' host on a real computer.

use std::path::Path;
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::task::{Wake, Waker};
use std::{env, thread};

use etcetera::BaseStrategy;
use jiff::ZonedDateTime;

use super::clipboard::Clipboard;
use super::disk::Disk;
use super::{speaker, watch};
use crate::base::clock::{Clock, Instant};
use crate::model::files::Files;
use crate::model::job::{JobRequest, Jobs, Requester};
use crate::model::store::{Folders, Store};
use crate::search::solver::Solver;
use crate::search::system::SystemClock;
use crate::ui::host::{Copied, Host, Watch};
use crate::ui::sound::Cue;

pub fn files() -> Files {
    Files::new(Arc::new(Disk))
}

/// The store is under `BEAST_HOME` if that is set, or else in the platform's usual places.
pub fn store(files: Files) -> Store {
    if let Some(home) = env::var_os("BEAST_HOME").filter(|home| !home.is_empty()) {
        return Store::at(files, home.into());
    }
    let folders = etcetera::choose_base_strategy().ok().map(|base| Folders {
        config: base.config_dir().join("beast"),
        data: base.data_dir().join("beast"),
    });
    Store::new(files, folders)
}

pub struct Computer {
    files: Files,
    waker: Arc<LateWaker>,
    /// Absent until there is an event loop.
    speaker: OnceLock<Sender<Cue>>,
    clipboard: Mutex<Clipboard>,
}

/// The first screen may start a job before there is a terminal to wake.
#[derive(Default)]
struct LateWaker(OnceLock<Waker>);

impl Wake for LateWaker {
    fn wake(self: Arc<Self>) {
        self.0.get().inspect(|waker| waker.wake_by_ref());
    }
}

impl Computer {
    /// A process has one terminal, so it has one of these. `files` are those that its jobs read.
    pub fn start(files: Files) -> Arc<Self> {
        static COMPUTER: OnceLock<Arc<Computer>> = OnceLock::new();
        COMPUTER.get_or_init(|| Arc::new(Self::new(files))).clone()
    }

    pub fn get() -> Arc<Self> {
        Self::start(files())
    }

    fn new(files: Files) -> Self {
        Self { files, waker: Arc::default(), speaker: OnceLock::new(), clipboard: Mutex::default() }
    }

    fn waker(&self) -> Waker {
        self.waker.clone().into()
    }

    /// From now on, every waker that was or will be given out wakes `event_loop`. `store` is told
    /// if sound fails.
    pub fn connect(&self, event_loop: Waker, store: Arc<Store>) {
        self.waker.0.get_or_init(|| event_loop.clone());
        _ = self.speaker.set(speaker::start(move || {
            store.report(speaker::NO_DEVICE.to_owned());
            event_loop.wake_by_ref();
        }));
    }

    pub fn clipboard(&self) -> MutexGuard<'_, Clipboard> {
        self.clipboard.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Clock for Computer {
    fn now(&self) -> Instant {
        SystemClock.now()
    }
}

/// Each job has a thread of its own.
impl Jobs for Computer {
    fn start(&self, request: JobRequest, requester: Requester) {
        let (event_loop, files) = (self.waker(), self.files.clone());
        let run = move |request: JobRequest| {
            let solver = Solver { is_cancelled: &|| !requester.is_waiting(), ..Solver::SYSTEM };
            request.run(solver, &files, |news| {
                requester.tell(news);
                event_loop.wake_by_ref();
            });
        };
        // If no thread can be started, the send fails and gives the request back to be run here.
        let ((sender, receiver), run_there) = (mpsc::channel(), run.clone());
        _ = thread::Builder::new().name("job".into()).spawn(move || receiver.recv().map(run_there));
        sender.send(request).unwrap_or_else(|unsent| run(unsent.0));
    }
}

impl Host for Computer {
    fn takes_clicks_and_narrates(&self) -> bool {
        false
    }

    fn variable(&self, name: &str) -> Option<String> {
        env::var(name).ok().filter(|value| !value.is_empty())
    }

    fn local_time(&self) -> ZonedDateTime {
        ZonedDateTime::now()
    }

    fn watch(&self, path: &Path) -> Option<Watch> {
        watch::start(path, self.waker())
    }

    fn copy(&self, text: &str) -> Copied {
        self.clipboard().copy(text)
    }

    fn play(&self, cue: Cue) {
        _ = self.speaker.get().map(|speaker| speaker.send(cue));
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::RecvTimeoutError;
    use std::time::Duration;

    use super::*;
    use crate::Level;
    use crate::model::job::{Job, JobAnswer};
    use crate::testing::ambush;

    struct Bell(Sender<()>);

    impl Wake for Bell {
        fn wake(self: Arc<Self>) {
            self.0.send(()).unwrap();
        }
    }

    #[test]
    fn a_waker_from_before_the_event_loop_still_wakes_it() {
        let ((bell, rings), computer) = (mpsc::channel(), Computer::new(files()));
        let early = computer.waker();
        computer.connect(Arc::new(Bell(bell)).into(), Store::new(files(), None).into());
        early.wake();
        assert_eq!(rings.try_recv(), Ok(()));
    }

    #[test]
    fn an_answer_wakes_the_screen_and_dropping_an_endless_job_ends_its_thread() {
        let (bell, rings) = mpsc::channel();
        let jobs = Computer::new(files());
        jobs.waker.0.get_or_init(|| Arc::new(Bell(bell)).into());
        let solve = |level: Level| {
            let (start, time) = (level.start(), Duration::MAX);
            let request = JobRequest::Solve { start, time, uses_one_thread: false };
            Job::start(&jobs, request, JobAnswer::try_as_solved)
        };
        let (job, ample) = (solve(ambush("")), Duration::from_secs(60));
        assert_eq!(rings.recv_timeout(ample), Ok(()));
        assert_eq!(job.get().unwrap().moves().unwrap().len(), 3);

        drop(solve(Level::load("benches/fields/field-16-1.txt").unwrap()));
        drop(jobs);
        // The job's thread holds the last of the bell.
        assert_eq!(rings.recv_timeout(ample), Err(RecvTimeoutError::Disconnected));
    }
}
