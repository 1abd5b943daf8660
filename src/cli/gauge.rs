//! Shows how some work is going: on a terminal as a bar, and elsewhere as a line now and then.

use std::io::IsTerminal;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::console::Console;
use crate::messages::{Message, messages};

messages! {
    enum GaugeLine {
        Logged { seconds: u64, done: Message },
        Elapsed { time: RoughTime, done: Message },
        Remaining { done: Message, time: RoughTime },
    }

    enum RoughTime {
        Seconds { count: u64 },
        Minutes { count: u64 },
        Hours { count: u64 },
    }
}

impl From<Duration> for RoughTime {
    fn from(time: Duration) -> Self {
        let seconds = time.as_secs();
        match seconds {
            0..90 => Self::Seconds { count: seconds },
            90..5400 => Self::Minutes { count: (seconds + 30) / 60 },
            _ => Self::Hours { count: seconds.saturating_add(1800) / 3600 },
        }
    }
}

pub(super) struct Gauge {
    console: Console,
    bar: ProgressBar,
    begun: Instant,
    is_terminal: bool,
    quiet_until: Duration,
}

impl Gauge {
    const STEPS: f64 = 1000.0;
    /// Work that is over sooner shows no bar.
    const BAR_AFTER: Duration = Duration::from_millis(500);
    const LINE_EVERY: Duration = Duration::from_secs(10);

    pub fn new(console: Console) -> Self {
        let is_terminal = std::io::stderr().is_terminal();
        Self {
            console,
            bar: ProgressBar::new(Self::STEPS as u64),
            begun: Instant::now(),
            is_terminal,
            quiet_until: if is_terminal { Self::BAR_AFTER } else { Self::LINE_EVERY },
        }
    }

    /// `share` is how much of the whole is `done`, if that is known.
    pub fn show(&mut self, share: Option<f64>, done: Message) {
        let elapsed = self.begun.elapsed();
        if elapsed < self.quiet_until {
            return;
        }
        if !self.is_terminal {
            self.console.note(GaugeLine::Logged { seconds: elapsed.as_secs(), done });
            self.quiet_until += Self::LINE_EVERY;
            return;
        }
        let (template, line) = match share {
            Some(_) => {
                ("{bar:30} {msg}", GaugeLine::Remaining { done, time: self.bar.eta().into() })
            }
            None => ("{msg}", GaugeLine::Elapsed { time: elapsed.into(), done }),
        };
        if let Ok(style) = ProgressStyle::with_template(template) {
            self.bar.set_style(style);
        }
        self.bar.set_message(self.console.word(line));
        self.bar.set_position((share.unwrap_or(0.0) * Self::STEPS) as u64);
    }
}

impl Drop for Gauge {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
