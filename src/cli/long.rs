//! What the commands that take long have in common: threads, progress, and Ctrl-C.

use std::io::IsTerminal;
use std::num::NonZeroUsize;
use std::sync::Once;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::args::Effort;
use super::{Status, output};
use crate::playtest::{self, Progress};

pub(super) static INTERRUPTED: AtomicBool = AtomicBool::new(false);
/// How many pieces of work can be stopped now. With none, Ctrl-C ends the program.
static STOPPABLE: AtomicUsize = AtomicUsize::new(0);

pub(super) fn threads(asked: Option<NonZeroUsize>) -> usize {
    asked.or_else(|| std::thread::available_parallelism().ok()).map_or(1, |threads| threads.get().min(256))
}

/// During some work, Ctrl-C only sets [`INTERRUPTED`]. A second one ends the program all the same.
pub(super) fn stoppable<T>(work: impl FnOnce() -> T) -> T {
    static HANDLER: Once = Once::new();
    HANDLER.call_once(|| {
        let _ = ctrlc::set_handler(|| {
            if INTERRUPTED.swap(true, Relaxed) || STOPPABLE.load(Relaxed) == 0 {
                std::process::exit(130);
            }
        });
    });
    STOPPABLE.fetch_add(1, Relaxed);
    let result = work();
    STOPPABLE.fetch_sub(1, Relaxed);
    result
}

/// Shows how some work is going: on a terminal as a bar, and elsewhere as a line now and then.
/// `look` gives the share that is done, if that is known, and some words.
pub(super) fn watched<T>(look: impl Fn() -> (Option<f64>, String) + Sync, work: impl FnOnce() -> T) -> T {
    const STEPS: f64 = 1000.0;
    let (begun, is_terminal, bar) = (Instant::now(), std::io::stderr().is_terminal(), ProgressBar::new(STEPS as u64));
    let mut quiet_until = Duration::from_millis(if is_terminal { 500 } else { 10_000 });
    let show = || match look() {
        _ if begun.elapsed() < quiet_until => {}
        (share, words) if is_terminal => {
            let template = if share.is_some() { "{bar:30} {msg}, {eta} left" } else { "{elapsed}, {msg}" };
            bar.set_style(ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar()));
            bar.set_message(words);
            bar.set_position((share.unwrap_or(0.0) * STEPS) as u64);
        }
        (_, words) => {
            output::note(format_args!("{} s, {words}", begun.elapsed().as_secs()));
            quiet_until += Duration::from_secs(10);
        }
    };
    let result = playtest::watched(show, || stoppable(work));
    bar.finish_and_clear();
    result
}

/// Runs work on a pool of threads, and stops it at Ctrl-C or after some time.
pub(super) fn on_all_cores<T: Send>(
    &Effort { threads: asked, time }: &Effort,
    words: impl Fn(&Progress) -> String + Sync,
    work: impl FnOnce(&Progress) -> T + Send,
) -> Result<(T, bool), Status> {
    let pool =
        rayon::ThreadPoolBuilder::new().num_threads(threads(asked)).stack_size(crate::limits::STACK_BYTES).build();
    let (pool, progress, begun) = (pool.map_err(output::unusable)?, Progress::default(), Instant::now());
    let look = || {
        if INTERRUPTED.load(Relaxed) || time.is_some_and(|time| begun.elapsed() >= time) {
            progress.stop();
        }
        let of_time = time.map_or(0.0, |time| begun.elapsed().div_duration_f64(time));
        (Some(progress.share().max(of_time)).filter(|&share| share > 0.0), words(&progress))
    };
    Ok((watched(look, || pool.install(|| work(&progress))), progress.is_stopped()))
}

/// Reads `--time`.
pub(super) fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or_else(|| "give a number of seconds, like 30 or 0.5".to_owned())
}
