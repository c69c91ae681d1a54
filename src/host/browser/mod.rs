//! The program in a browser. The page in `assets/web` gives it events, and shows its frames.

mod ansi;
mod files;
mod game;
mod jobs;
mod page;
