//! Finds and reads boards.

use std::io;
use std::path::{Path, PathBuf};

use super::output::unusable;
use super::{Status, render};
pub(super) use crate::disk::read;
use crate::{Board, Compilation, disk, gallery, text};

/// Longest first.
const ENDINGS: [&str; 5] = [".board.json", ".board.txt", ".board", ".json", ".txt"];

pub(super) struct Input {
    /// What messages call it.
    pub label: String,
    /// What its outputs are called.
    pub name: String,
    pub bytes: Vec<u8>,
}

pub(super) fn show(path: &Path) -> String {
    text::shorten(&path.to_string_lossy(), 300)
}

/// A file's name without the ending that marks it as a board.
pub(super) fn stem(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let lower = name.to_ascii_lowercase();
    let ending =
        ENDINGS.iter().find(|ending| lower.ends_with(*ending) && lower.len() > ending.len());
    name[..name.len() - ending.map_or(0, |ending| ending.len())].to_owned()
}

/// The boards that some paths name: a folder stands for the sources in and under it, or, if it
/// has none, for its board files.
pub(super) fn expand(paths: &[PathBuf]) -> Vec<Result<PathBuf, Status>> {
    let mut found = Vec::new();
    for path in paths {
        if !path.is_dir() {
            found.push(Ok(path.clone()));
            continue;
        }
        let (mut failures, is_built_in) =
            (Vec::new(), gallery::find(&path.to_string_lossy()).is_some());
        let boards = boards_in(path, &mut failures);
        match boards.is_empty() {
            true if is_built_in => found.push(Ok(path.clone())),
            true => failures.push(format!("there is no .board file in the folder {}", show(path))),
            false => found.extend(boards.into_iter().map(Ok)),
        }
        found.extend(failures.into_iter().map(|failure| Err(unusable(failure))));
    }
    found
}

pub(super) fn boards_in(folder: &Path, failures: &mut Vec<String>) -> Vec<PathBuf> {
    let mut failed = |folder: &Path, error| {
        failures.push(format!("cannot read the folder {}: {error}", show(folder)))
    };
    let (sources, others): (Vec<_>, Vec<_>) =
        disk::files_under(folder, &mut failed).into_iter().partition(|file| disk::is_source(file));
    if sources.is_empty() {
        others.into_iter().filter(|file| disk::has_ending(file, ".board.json")).collect()
    } else {
        sources
    }
}

fn is_file(path: &Path) -> bool {
    path.exists() && !path.is_dir()
}

/// The path with `.board` added, if only that is a file.
pub(super) fn completed(path: &Path) -> PathBuf {
    let longer = path.with_added_extension("board");
    if !is_file(path) && is_file(&longer) { longer } else { path.to_owned() }
}

impl Input {
    /// A file, that file with `.board` added, or a gallery board, in that order.
    pub fn open(path: &Path) -> Result<Self, Status> {
        let (written, path) = (path.to_string_lossy(), &completed(path));
        if let Some(entry) = gallery::find(&written).filter(|_| !is_file(path)) {
            return Ok(Self {
                label: entry.name.to_owned(),
                name: entry.name.to_owned(),
                bytes: entry.source.into(),
            });
        }
        let bytes = read(path).map_err(|error| {
            let similar =
                text::nearest(&stem(path), gallery::entries().iter().map(|entry| entry.name));
            let hint = match (error.kind(), similar) {
                (io::ErrorKind::NotFound, Some(name)) => {
                    format!(". Did you mean the gallery board `{name}`?")
                }
                (io::ErrorKind::NotFound, None) => {
                    ". `totike list` shows the boards that are built in.".to_owned()
                }
                _ => String::new(),
            };
            unusable(format!("cannot read {}: {error}{hint}", show(path)))
        })?;
        Ok(Self { label: path.to_string_lossy().into_owned(), name: stem(path), bytes })
    }

    pub fn compile(&self) -> Compilation {
        crate::read(&self.bytes, &self.name)
    }

    /// For work on a thread that may be left behind, which can borrow nothing that ends.
    pub fn lasting_board(&self) -> Result<&'static Board, Status> {
        Ok(Box::leak(Box::new(self.board()?)))
    }

    /// The board, for a command that only uses it: warnings are left to `check`.
    pub fn board(&self) -> Result<Board, Status> {
        sound_board(self.compile(), &self.label)
    }
}

pub(super) fn sound_board(compilation: Compilation, label: &str) -> Result<Board, Status> {
    if compilation.board().is_none() {
        render::report(&compilation, label, crate::Language::English);
    }
    compilation.into_board().map_err(|_| Status::Rejected)
}
