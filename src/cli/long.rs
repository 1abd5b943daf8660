//! What the commands that take long have in common: threads, progress, and stopping on time.

use std::io::IsTerminal;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::args::Effort;
use super::{Status, output, signals};
use crate::limits;
use crate::playtest::Progress;

pub(super) fn threads(asked: Option<NonZeroUsize>) -> usize {
    asked
        .or_else(|| std::thread::available_parallelism().ok())
        .map_or(1, |threads| threads.get().min(256))
}

#[derive(Clone, Copy)]
pub(super) struct Clock {
    pub begun: Instant,
    limit: Option<Duration>,
}

impl Clock {
    pub fn start(limit: Option<Duration>) -> Self {
        Self { begun: Instant::now(), limit }
    }

    /// Whether the time has run out, or a signal has come.
    fn is_up(self) -> bool {
        signals::caught().is_some() || self.limit.is_some_and(|limit| self.begun.elapsed() >= limit)
    }

    fn share(self) -> f64 {
        self.limit.map_or(0.0, |limit| self.begun.elapsed().div_duration_f64(limit))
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
) -> Result<Option<T>, Status> {
    const TICK: Duration = Duration::from_millis(25);
    const PATIENCE: Duration = Duration::from_millis(150);
    let (sender, receiver) = channel();
    let thread = std::thread::Builder::new().stack_size(limits::STACK_BYTES);
    let worker = thread.spawn(move || drop(sender.send(work()))).map_err(output::unusable)?;
    let mut up_since = None;
    loop {
        match receiver.recv_timeout(TICK) {
            Ok(result) => return Ok(Some(result)),
            Err(RecvTimeoutError::Timeout) => look(),
            Err(RecvTimeoutError::Disconnected) => {
                return worker
                    .join()
                    .map(|()| None)
                    .map_err(|panic| std::panic::resume_unwind(panic));
            }
        }
        if clock.is_up() && up_since.get_or_insert_with(Instant::now).elapsed() >= PATIENCE {
            return Ok(None);
        }
    }
}

/// Shows how some work is going: on a terminal as a bar, and elsewhere as a line now and then.
pub(super) struct Gauge {
    bar: ProgressBar,
    begun: Instant,
    is_terminal: bool,
    quiet_until: Duration,
}

impl Gauge {
    const STEPS: f64 = 1000.0;

    pub fn new() -> Self {
        let is_terminal = std::io::stderr().is_terminal();
        Self {
            bar: ProgressBar::new(Self::STEPS as u64),
            begun: Instant::now(),
            is_terminal,
            quiet_until: Duration::from_millis(if is_terminal { 500 } else { 10_000 }),
        }
    }

    /// `share` is how much is done, if that is known.
    pub fn show(&mut self, share: Option<f64>, words: String) {
        if self.begun.elapsed() < self.quiet_until {
            return;
        }
        if !self.is_terminal {
            output::note(format_args!("{} s, {words}", self.begun.elapsed().as_secs()));
            self.quiet_until += Duration::from_secs(10);
            return;
        }
        let template =
            if share.is_some() { "{bar:30} {msg}, {eta} left" } else { "{elapsed}, {msg}" };
        self.bar.set_style(
            ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar()),
        );
        self.bar.set_message(words);
        self.bar.set_position((share.unwrap_or(0.0) * Self::STEPS) as u64);
    }
}

impl Drop for Gauge {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

/// Runs work on a pool of threads, and stops it at a signal or after some time. Gives its result,
/// unless it was [left behind](supervised), and whether it was told to stop.
pub(super) fn on_all_cores<T: Send + 'static>(
    effort: &Effort,
    words: impl Fn(&Progress) -> String,
    work: impl FnOnce(&Progress) -> T + Send + 'static,
) -> Result<(Option<T>, bool), Status> {
    let clock = Clock::start(effort.time);
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(threads(effort.threads))
        .stack_size(limits::STACK_BYTES);
    let pool = pool.build().map_err(output::unusable)?;
    let progress = Arc::new(Progress::default());
    let mut gauge = Gauge::new();
    let look = || {
        if clock.is_up() {
            progress.stop();
        }
        let share = progress.share().max(clock.share());
        gauge.show((share > 0.0).then_some(share), words(&progress));
    };
    signals::wait_for_results();
    let shared = progress.clone();
    let result = supervised(clock, look, move || pool.install(|| work(&shared)))?;
    Ok((result, progress.is_stopped()))
}
