//! `totike build --watch`

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::cli::console::Console;
use crate::cli::failure::Outcome;
use crate::cli::files;
use crate::disk;
use crate::messages::messages;

messages! {
    enum WatchSays {
        Watching,
    }
}

/// Builds some boards, and then each again whenever its file changes, until the program is ended.
/// Files are read and compared, which also works on shared folders and with editors that replace
/// them.
pub(super) fn run(
    paths: &[PathBuf],
    console: Console,
    mut build: impl FnMut(Vec<Outcome<PathBuf>>) -> Outcome,
) -> ! {
    const PAUSE: Duration = Duration::from_millis(250);
    // A folder without boards is reported once, and watched all the same.
    let _ = console.carry_on(files::expand(paths).into_iter().map(|path| path.map(drop)));
    let mut seen = Seen::default();
    loop {
        let boards = files::expand(paths).into_iter().flatten();
        let changed: Vec<_> = boards.filter(|path| seen.has_changed(path)).map(Ok).collect();
        if !changed.is_empty() {
            // Mistakes have been shown, and are no reason to stop watching.
            let _ = build(changed);
            console.note(WatchSays::Watching);
        }
        std::thread::sleep(PAUSE);
    }
}

/// What each file held at the last look, if it could be read.
#[derive(Default)]
struct Seen(HashMap<PathBuf, Option<Vec<u8>>>);

impl Seen {
    /// A file that has gone is no change, since an editor may be replacing it.
    fn has_changed(&mut self, path: &Path) -> bool {
        let contents = disk::read(&files::completed(path)).ok();
        let has_changed = match self.0.get(path) {
            Some(old) => contents.is_some() && contents != *old,
            None => true,
        };
        self.0.insert(path.to_owned(), contents);
        has_changed
    }
}
