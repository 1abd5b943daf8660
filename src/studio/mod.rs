//! The studio. Its page draws and takes clicks; every rule runs here.
//!
//! `handle` answers a quick `Request`, and `Task::run` does a long one. Both are pure, so
//! they can run wherever the page does. Only `server` knows of HTTP, threads and the disk.

mod compiled;
mod direct;
mod drawing;
mod forms;
mod gallery;
mod game;
mod handle;
mod paint;
mod print;
mod puzzles;
mod refusal;
mod request;
mod revision;
#[cfg(feature = "cli")]
mod server;
mod solving;
mod stamp;
mod task;
mod trials;
mod variants;
mod watch;
mod words;

pub use direct::answer;
#[cfg(feature = "cli")]
pub(crate) use server::Studio;
