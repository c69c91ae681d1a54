//! Long work, which the host does elsewhere so that the screen never freezes.

mod request;
#[cfg(test)]
mod tests;

use std::cell::{Cell, OnceCell};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Weak};

pub use request::{JobAnswer, JobNews, JobRequest};

pub trait Jobs {
    /// Has the request [run](JobRequest::run) for as long as the requester waits, and wakes the
    /// screen after each piece of news. It returns at once.
    fn start(&self, request: JobRequest, requester: Requester);
}

/// The host's end of a [`Job`].
#[derive(Clone)]
pub struct Requester {
    news: Sender<JobNews>,
    job: Weak<()>,
}

impl Requester {
    pub fn is_waiting(&self) -> bool {
        self.job.strong_count() > 0
    }

    pub fn tell(&self, news: JobNews) {
        _ = self.news.send(news);
    }
}

/// Work whose answer is a `T`. Dropping it cancels the work.
pub struct Job<T> {
    news: Receiver<JobNews>,
    unpack: fn(JobAnswer) -> Option<T>,
    answer: OnceCell<T>,
    percent: Cell<usize>,
    /// The requester waits for as long as this exists.
    alive: Arc<()>,
}

impl<T> Job<T> {
    /// `unpack` takes this request's kind of answer, as [`JobAnswer::try_as_hint`] does.
    pub fn start(jobs: &dyn Jobs, request: JobRequest, unpack: fn(JobAnswer) -> Option<T>) -> Self {
        let (sender, news) = mpsc::channel();
        let job = Self::new(news, unpack);
        jobs.start(request, Requester { news: sender, job: Arc::downgrade(&job.alive) });
        job
    }

    /// A job whose answer is known already.
    pub fn done(answer: T) -> Self {
        Self { answer: answer.into(), ..Self::new(mpsc::channel().1, |_| None) }
    }

    fn new(news: Receiver<JobNews>, unpack: fn(JobAnswer) -> Option<T>) -> Self {
        Self { news, unpack, answer: OnceCell::new(), percent: Cell::new(0), alive: Arc::new(()) }
    }

    /// The answer, once it is ready.
    pub fn get(&self) -> Option<&T> {
        for news in self.news.try_iter() {
            match news {
                JobNews::Percent(percent) => self.percent.set(percent),
                JobNews::Done(answer) => _ = (self.unpack)(*answer).map(|it| self.answer.set(it)),
            }
        }
        self.answer.get()
    }

    /// Like [`Self::get`], but the answer is given only once.
    pub fn take(&mut self) -> Option<T> {
        self.get()?;
        self.answer.take()
    }

    /// How much was done when the answer was last looked for. Only a GIF's job reports it.
    pub fn percent(&self) -> usize {
        self.percent.get()
    }
}

impl<T: Clone> Job<T> {
    /// Gives another screen a copy of the answer, or else the running job, so none runs twice.
    pub fn hand_over(job: &mut Option<Self>) -> Option<Self> {
        job.as_ref()?.get().cloned().map(Self::done).or_else(|| job.take())
    }
}
