//! Work on another thread, so that the screen never freezes.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::task::Waker;
use std::{io, thread};

/// Dropping it cancels the work.
pub struct Job<T> {
    shared: Arc<Shared<T>>,
}

struct Shared<T> {
    is_cancelled: AtomicBool,
    result: OnceLock<T>,
}

impl<T: Send + Sync + 'static> Job<T> {
    /// `work` is given a way to ask whether it has been cancelled. `waker` is woken at its end.
    pub fn start(
        waker: Waker,
        work: impl FnOnce(&dyn Fn() -> bool) -> T + Send + 'static,
    ) -> io::Result<Self> {
        let shared =
            Arc::new(Shared { is_cancelled: AtomicBool::new(false), result: OnceLock::new() });
        let job = Self { shared: shared.clone() };
        thread::Builder::new().name("job".into()).spawn(move || {
            shared.result.get_or_init(|| work(&|| shared.is_cancelled.load(Ordering::Relaxed)));
            waker.wake();
        })?;
        Ok(job)
    }

    /// A job whose result is known already.
    pub fn done(result: T) -> Self {
        Self {
            shared: Arc::new(Shared {
                is_cancelled: AtomicBool::new(false),
                result: result.into(),
            }),
        }
    }

    pub fn result(&self) -> Option<&T> {
        self.shared.result.get()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.shared.is_cancelled.store(true, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[test]
    fn dropping_a_job_stops_its_work() {
        let (sender, stopped) = mpsc::channel();
        let job = Job::start(Waker::noop().clone(), move |is_cancelled| {
            while !is_cancelled() {
                thread::yield_now();
            }
            sender.send(()).unwrap();
        });
        assert_eq!(job.unwrap().result(), None);
        assert_eq!(stopped.recv_timeout(std::time::Duration::from_secs(30)), Ok(()));
    }
}
