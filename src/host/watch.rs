//! Hearing from the system that a file has changed.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::Waker;

use notify::RecursiveMode::NonRecursive;
use notify::{Event, EventHandler, RecommendedWatcher, Watcher};

use crate::ui::host::Watch;

#[derive(Clone)]
struct Listener {
    file: PathBuf,
    has_changed: Arc<AtomicBool>,
    waker: Waker,
}

pub fn start(file: &Path, waker: Waker) -> Option<Watch> {
    let listener = Listener { file: file.canonicalize().ok()?, has_changed: Arc::default(), waker };
    let mut watcher = listener.watcher();
    watcher.is_some().then_some(Box::new(move || {
        let has_changed = listener.has_changed.swap(false, Ordering::Relaxed);
        // A watch ends with its folder, which the change may have removed or replaced.
        if has_changed {
            watcher = listener.watcher().or(watcher.take());
        }
        has_changed
    }))
}

impl Listener {
    /// It watches the folder, because many editors save by replacing the file. While the file is
    /// missing, it watches every folder above it, since any of them may be made again.
    fn watcher(&self) -> Option<RecommendedWatcher> {
        let mut watcher = notify::recommended_watcher(self.clone()).ok()?;
        if watcher.watch(self.file.parent()?, NonRecursive).is_err() || !self.file.exists() {
            // From the top down, so that a folder that is made meanwhile is not missed.
            for folder in Vec::from_iter(self.file.ancestors().skip(1)).into_iter().rev() {
                _ = watcher.watch(folder, NonRecursive);
            }
        }
        Some(watcher)
    }
}

impl EventHandler for Listener {
    fn handle_event(&mut self, event: notify::Result<Event>) {
        // The game's own reading of the file is an event too.
        let Some(change) = event.ok().filter(|event| !event.kind.is_access()) else { return };
        if change.paths.iter().any(|path| self.file.starts_with(path)) {
            self.has_changed.store(true, Ordering::Relaxed);
            self.waker.wake_by_ref();
        }
    }
}
