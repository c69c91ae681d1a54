//! What the page does for the game, and the screens' host that is made of it.

use std::cell::OnceCell;
use std::path::Path;
use std::time::Duration;

use jiff::tz::{Offset, TimeZone};
use jiff::{Timestamp, ZonedDateTime};
use wasm_bindgen::prelude::*;

use crate::base::clock::{Clock, Instant};
use crate::ui::host::{Copied, Host, Watch};
use crate::ui::sound::Cue;

#[wasm_bindgen(typescript_custom_section)]
const PAGE_TYPE: &str = r#"
/** None of these may call the game before it returns. */
export interface Page {
  /** The page's address, without a `#`. */
  site(): string;
  secondsAheadOfUtc(): number;
  prefersLessMotion(): boolean;
  /** Returns false if there is no clipboard, and the text is shown instead. */
  copy(text: string): boolean;
  /** `notes` are pairs of hertz and milliseconds. They give way to an equal or a higher rank. */
  play(notes: Uint32Array, rank: number): void;
  pickFile(): void;
  download(name: string, contents: Uint8Array): void;
  storedPaths(prefix: string): string[];
  stored(path: string): string | undefined;
  /** With no text, it removes the file. Returns false if the browser refuses. */
  store(path: string, text: string | undefined): boolean;
  /** Returns false if another tab has the lock. */
  lock(name: string): boolean;
  unlock(name: string): void;
  startJob(id: number, job: Uint8Array): void;
  endJob(id: number): void;
}
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Page")]
    pub type Page;

    #[wasm_bindgen(method)]
    fn site(this: &Page) -> String;
    #[wasm_bindgen(method, js_name = secondsAheadOfUtc)]
    fn seconds_ahead_of_utc(this: &Page) -> i32;
    #[wasm_bindgen(method, js_name = prefersLessMotion)]
    fn prefers_less_motion(this: &Page) -> bool;
    #[wasm_bindgen(method)]
    fn copy(this: &Page, text: &str) -> bool;
    #[wasm_bindgen(method)]
    fn play(this: &Page, notes: Vec<u32>, rank: u8);
    #[wasm_bindgen(method, js_name = pickFile)]
    fn pick_file(this: &Page);
    #[wasm_bindgen(method)]
    pub fn download(this: &Page, name: &str, contents: Vec<u8>);
    #[wasm_bindgen(method, js_name = storedPaths)]
    pub fn stored_paths(this: &Page, prefix: &str) -> Vec<String>;
    #[wasm_bindgen(method)]
    pub fn stored(this: &Page, path: &str) -> Option<String>;
    #[wasm_bindgen(method)]
    pub fn store(this: &Page, path: &str, text: Option<&str>) -> bool;
    #[wasm_bindgen(method)]
    pub fn lock(this: &Page, name: &str) -> bool;
    #[wasm_bindgen(method)]
    pub fn unlock(this: &Page, name: &str);
    #[wasm_bindgen(method, js_name = startJob)]
    pub fn start_job(this: &Page, id: u32, job: Vec<u8>);
    #[wasm_bindgen(method, js_name = endJob)]
    pub fn end_job(this: &Page, id: u32);

    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds_since_start() -> f64;
    #[wasm_bindgen(js_namespace = Date, js_name = now)]
    fn milliseconds_since_1970() -> f64;
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(message: &str);
}

thread_local!(static PAGE: OnceCell<Page> = const { OnceCell::new() });

/// Without this, a panic would show in the console as a bare trap.
#[wasm_bindgen(start)]
fn log_panics() {
    std::panic::set_hook(Box::new(|panic| log_error(&panic.to_string())));
}

pub fn connect(page: Page) {
    PAGE.with(|own| _ = own.set(page));
}

/// A worker has no page, and gets the default answer.
pub fn ask<T: Default>(question: impl FnOnce(&Page) -> T) -> T {
    PAGE.with(|page| page.get().map(question).unwrap_or_default())
}

pub fn timestamp() -> Timestamp {
    Timestamp::from_millisecond(milliseconds_since_1970() as i64).unwrap_or_default()
}

pub struct Browser;

impl Clock for Browser {
    fn now(&self) -> Instant {
        Instant::default() + Duration::from_micros((milliseconds_since_start() * 1000.0) as u64)
    }
}

impl Host for Browser {
    fn variable(&self, name: &str) -> Option<String> {
        (name == "COLORTERM").then(|| "truecolor".to_owned())
    }

    fn local_time(&self) -> ZonedDateTime {
        let offset = Offset::from_seconds(ask(Page::seconds_ahead_of_utc)).unwrap_or(Offset::UTC);
        timestamp().to_zoned_datetime(TimeZone::fixed(offset))
    }

    fn watch(&self, _: &Path) -> Option<Watch> {
        None
    }

    fn copy(&self, text: &str) -> Copied {
        if ask(|page| page.copy(text)) { Copied::ToDesktop } else { Copied::Shown }
    }

    fn site(&self) -> Option<String> {
        Some(ask(Page::site))
    }

    fn play(&self, cue: Cue) {
        let notes = cue.notes().iter().flat_map(|&(hertz, milliseconds)| [hertz, milliseconds]);
        ask(|page| page.play(notes.collect(), cue.rank()));
    }

    fn is_browser(&self) -> bool {
        true
    }

    fn pick_file(&self) {
        ask(Page::pick_file);
    }

    fn prefers_less_motion(&self) -> bool {
        ask(Page::prefers_less_motion)
    }
}
