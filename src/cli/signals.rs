//! Ctrl-C, `kill` and a closed terminal. Each ends the program, once a search has handed in what
//! it has.

use std::ffi::c_int;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

use crate::disk;

/// For searches to watch.
pub(super) static INTERRUPTED: AtomicBool = AtomicBool::new(false);
/// The number of the signal that came, or 0.
static CAUGHT: AtomicUsize = AtomicUsize::new(0);
static HAS_RESULTS: AtomicBool = AtomicBool::new(false);

/// A signal that the caller chose to ignore, as `nohup` does, stays ignored.
pub(super) fn listen() {
    let ignored = ignored_signals();
    let mut signals = vec![SIGINT, SIGTERM];
    // Where the system does not tell, a hang-up is left to do whatever the caller arranged.
    #[cfg(unix)]
    if ignored.is_some() {
        signals.push(signal_hook::consts::SIGHUP);
    }
    let is_ignored = |signal: c_int| ignored.is_some_and(|mask| mask & (1 << (signal - 1)) != 0);
    signals.retain(|&signal| !is_ignored(signal));
    for signal in signals {
        // Without a handler the signal still ends the program, only less gently.
        let _ = flag::register_usize(signal, &CAUGHT, signal as usize);
        let _ = flag::register(signal, &INTERRUPTED);
    }
}

/// One bit a signal, from the lowest. Only Linux tells this to safe code.
fn ignored_signals() -> Option<u128> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    u128::from_str_radix(mask.trim(), 16).ok()
}

pub(super) fn caught() -> Option<c_int> {
    let signal = CAUGHT.load(Relaxed) as c_int;
    (signal != 0).then_some(signal)
}

/// From here on the command answers a signal itself, by writing what it has and returning.
pub(super) fn wait_for_results() {
    HAS_RESULTS.store(true, Relaxed);
}

pub(super) fn has_results() -> bool {
    HAS_RESULTS.load(Relaxed)
}

/// Ends with the code 128 + the signal's number, but never in the middle of replacing a file.
pub(super) fn exit(signal: c_int) -> ! {
    let _no_more_writes = disk::hold_writes();
    std::process::exit(128 + signal)
}

/// Dies of the signal itself. A shell shows the same code, and also leaves the loop that it is in.
pub(super) fn die(signal: c_int) -> ! {
    let _no_more_writes = disk::hold_writes();
    let _ = low_level::emulate_default_handler(signal);
    std::process::exit(128 + signal)
}
