//! Finds and reads boards.

use std::io;
use std::path::{Path, PathBuf};

use super::console::Console;
use super::failure::{Failure, Outcome, Status};
use super::render;
use crate::messages::{Message, messages};
use crate::{Board, Compilation, disk, gallery, text};

messages! {
    enum InputFault {
        Unreadable { path: String, reason: Message },
        Missing { path: String, reason: Message },
        Misspelt { path: String, reason: Message, guess: &'static str },
        UnreadableFolder { path: String, reason: Message },
        EmptyFolder { path: String },
    }
}

/// A board's bytes, from a file or the gallery.
pub(super) struct Input {
    /// What messages call it.
    pub label: String,
    /// What its outputs are called.
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Input {
    /// A file, that file with `.board` added, or a gallery board, in that order.
    pub fn open(written: &Path) -> Outcome<Self> {
        let path = completed(written);
        if !is_file(&path)
            && let Some(entry) = gallery::find(&written.to_string_lossy())
        {
            let name = entry.name.to_owned();
            return Ok(Self { label: name.clone(), name, bytes: entry.source.into() });
        }
        let bytes = disk::read(&path).map_err(|error| unreadable(&path, &error))?;
        Ok(Self { label: path.to_string_lossy().into_owned(), name: stem(&path), bytes })
    }

    /// The label, safe to show.
    pub fn shown(&self) -> String {
        text::printable(&self.label)
    }

    pub fn compile(&self) -> Compilation {
        crate::read(&self.bytes, &self.name)
    }

    /// The board, for a command that only uses it: warnings are left to `check`.
    pub fn board(&self, console: Console) -> Outcome<Board> {
        sound_board(console, self.compile(), &self.label)
    }

    /// For work on a thread that may be left behind, which can borrow nothing that ends.
    pub fn lasting_board(&self, console: Console) -> Outcome<&'static Board> {
        Ok(Box::leak(Box::new(self.board(console)?)))
    }
}

fn unreadable(file: &Path, error: &io::Error) -> Failure {
    let path = show(file);
    let reason = disk::reason(error);
    if error.kind() != io::ErrorKind::NotFound {
        return Failure::unusable(InputFault::Unreadable { path, reason });
    }
    let names = gallery::entries().iter().map(|entry| entry.name);
    Failure::unusable(match text::nearest(&stem(file), names) {
        Some(guess) => InputFault::Misspelt { path, reason, guess },
        None => InputFault::Missing { path, reason },
    })
}

/// The board, or else its mistakes are shown.
pub(super) fn sound_board(
    console: Console,
    compilation: Compilation,
    label: &str,
) -> Outcome<Board> {
    if compilation.board().is_none() {
        render::report(console, &compilation, label);
    }
    compilation.into_board().map_err(|_| Failure::reported(Status::Rejected))
}

/// A path, safe to show.
pub(super) fn show(path: &Path) -> String {
    text::shorten(&path.to_string_lossy(), 300)
}

/// A file's name without the ending that marks it as a board.
pub(super) fn stem(path: &Path) -> String {
    /// Longest first.
    const ENDINGS: [&str; 5] = [".board.json", ".board.txt", ".board", ".json", ".txt"];
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let lower = name.to_ascii_lowercase();
    let stem = ENDINGS.iter().filter_map(|ending| lower.strip_suffix(ending));
    let length = stem.map(str::len).find(|&length| length > 0).unwrap_or(name.len());
    name[..length].to_owned()
}

/// The path with `.board` added, if only that is a file.
pub(super) fn completed(path: &Path) -> PathBuf {
    let longer = path.with_added_extension("board");
    if !is_file(path) && is_file(&longer) { longer } else { path.to_owned() }
}

fn is_file(path: &Path) -> bool {
    path.exists() && !path.is_dir()
}

/// The boards that some paths name, with a failure for each folder that gives none.
pub(super) fn expand(paths: &[PathBuf]) -> Vec<Outcome<PathBuf>> {
    let boards_at =
        |path: &PathBuf| if path.is_dir() { boards_in(path) } else { vec![Ok(path.clone())] };
    paths.iter().flat_map(boards_at).collect()
}

/// The sources in and under a folder. If it has none, it stands for its board files, or else for
/// the gallery's board of that name.
fn boards_in(folder: &Path) -> Vec<Outcome<PathBuf>> {
    let mut faults = Vec::new();
    let files = disk::files_under(folder, &mut |inner: &Path, error| {
        faults
            .push(InputFault::UnreadableFolder { path: show(inner), reason: disk::reason(&error) });
    });
    let (mut boards, others): (Vec<_>, Vec<_>) =
        files.into_iter().partition(|file| disk::is_source(file));
    if boards.is_empty() {
        boards.extend(others.into_iter().filter(|file| disk::has_ending(file, ".board.json")));
    }
    if boards.is_empty() {
        match gallery::find(&folder.to_string_lossy()) {
            Some(_) => boards.push(folder.to_owned()),
            None => faults.push(InputFault::EmptyFolder { path: show(folder) }),
        }
    }
    let failures = faults.into_iter().map(|fault| Err(Failure::unusable(fault)));
    boards.into_iter().map(Ok).chain(failures).collect()
}
