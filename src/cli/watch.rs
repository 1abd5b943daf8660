//! `totike build --watch`

use std::collections::HashMap;
use std::path::PathBuf;
use std::time::Duration;

use super::files;
use super::{Outcome, output};

/// Builds some boards, and then each again whenever its file changes, until the program is ended.
/// Files are read and compared, which also works on shared folders and with editors that replace them.
pub(super) fn run(paths: &[PathBuf], mut build: impl FnMut(Vec<PathBuf>) -> Outcome) -> Outcome {
    let mut known: HashMap<PathBuf, Option<Vec<u8>>> = HashMap::new();
    let mut listed: Vec<PathBuf> = files::expand(paths).into_iter().flatten().collect();
    loop {
        let is_changed = |path: &PathBuf| {
            let contents = files::read(&files::completed(path)).ok();
            known
                .insert(path.clone(), contents.clone())
                .is_none_or(|old| old != contents && contents.is_some())
        };
        let changed: Vec<PathBuf> = listed.into_iter().filter(is_changed).collect();
        if !changed.is_empty() {
            // Mistakes have been shown, and are no reason to stop watching.
            let _ = build(changed);
            output::note("Watching for changes; Ctrl-C stops.");
        }
        std::thread::sleep(Duration::from_millis(250));
        listed = paths
            .iter()
            .flat_map(|path| {
                if path.is_dir() {
                    files::boards_in(path, &mut Vec::new())
                } else {
                    vec![path.clone()]
                }
            })
            .collect();
    }
}
