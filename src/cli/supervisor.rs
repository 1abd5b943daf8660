//! Runs a search on threads of its own, and stops it on time or at a signal.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use super::args::Effort;
use super::console::Console;
use super::failure::{Failure, Outcome};
use super::gauge::Gauge;
use super::signals;
use crate::limits;
use crate::messages::Message;
use crate::playtest::Progress;

/// As many as were asked for, or else one a core.
pub(super) fn threads(asked: Option<NonZeroUsize>) -> usize {
    const MOST: usize = 256;
    let wanted = asked.or_else(|| std::thread::available_parallelism().ok());
    wanted.map_or(1, NonZeroUsize::get).min(MOST)
}

#[derive(Clone, Copy)]
pub(super) struct Clock {
    begun: Instant,
    limit: Option<Duration>,
}

impl Clock {
    pub fn start(limit: Option<Duration>) -> Self {
        Self { begun: Instant::now(), limit }
    }

    pub fn elapsed(self) -> Duration {
        self.begun.elapsed()
    }

    /// Whether the time has run out, or a signal has come.
    fn is_up(self) -> bool {
        signals::caught().is_some() || self.limit.is_some_and(|limit| self.elapsed() >= limit)
    }

    /// How much of the time has gone, if there is a limit.
    fn share(self) -> f64 {
        self.limit.map_or(0.0, |limit| self.elapsed().div_duration_f64(limit))
    }
}

/// Does some work on a thread of its own, and calls `look` meanwhile.
///
/// The work should stop by itself when the clock is up. But one step of it, such as listing a
/// million moves, can take seconds; so it is left behind if it is late, and the result is `None`.
pub(super) fn supervised<T: Send + 'static>(
    clock: Clock,
    mut look: impl FnMut(),
    work: impl FnOnce() -> T + Send + 'static,
) -> Outcome<Option<T>> {
    const TICK: Duration = Duration::from_millis(25);
    const PATIENCE: Duration = Duration::from_millis(150);
    let (sender, receiver) = channel();
    let thread = std::thread::Builder::new().stack_size(limits::STACK_BYTES);
    let worker = thread.spawn(move || drop(sender.send(work()))).map_err(Failure::of_system)?;
    let mut up_since = None;
    loop {
        match receiver.recv_timeout(TICK) {
            Ok(result) => return Ok(Some(result)),
            Err(RecvTimeoutError::Timeout) => look(),
            Err(RecvTimeoutError::Disconnected) => break,
        }
        if clock.is_up() && up_since.get_or_insert_with(Instant::now).elapsed() >= PATIENCE {
            return Ok(None);
        }
    }
    // Only a panic ends the work without a result.
    if let Err(panic) = worker.join() {
        std::panic::resume_unwind(panic);
    }
    Ok(None)
}

/// How work on a pool ended.
pub(super) struct Finish<T> {
    /// `None` if the work was [left behind](supervised).
    pub result: Option<T>,
    pub was_stopped: bool,
}

/// Runs work on a pool of threads, under a gauge that shows what `done` says of it.
pub(super) fn on_all_cores<T: Send + 'static>(
    console: Console,
    effort: &Effort,
    done: impl Fn(&Progress) -> Message,
    work: impl FnOnce(&Progress) -> T + Send + 'static,
) -> Outcome<Finish<T>> {
    let clock = Clock::start(effort.time);
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(threads(effort.threads))
        .stack_size(limits::STACK_BYTES)
        .build()
        .map_err(Failure::of_system)?;
    let progress = Arc::new(Progress::default());
    let mut gauge = Gauge::new(console);
    let look = || {
        if clock.is_up() {
            progress.stop();
        }
        let share = progress.share().max(clock.share());
        gauge.show((share > 0.0).then_some(share), done(&progress));
    };
    signals::wait_for_results();
    let shared = progress.clone();
    let result = supervised(clock, look, move || pool.install(|| work(&shared)))?;
    Ok(Finish { result, was_stopped: progress.is_stopped() })
}
