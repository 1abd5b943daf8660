//! Finds and reads boards, and writes files so that a failure leaves the old ones whole.

use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::output::unusable;
use super::{Outcome, Status, render};
use crate::{Board, Compilation, gallery, limits, text};

/// Longest first. Notepad adds `.txt` of its own accord.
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
    let ending = ENDINGS.iter().find(|ending| lower.ends_with(*ending) && lower.len() > ending.len());
    name[..name.len() - ending.map_or(0, |ending| ending.len())].to_owned()
}

fn has_ending(path: &Path, endings: &[&str]) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    !name.starts_with('.') && endings.iter().any(|ending| name.ends_with(ending))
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
        let mut files = Vec::new();
        walk(path, &mut files, &mut found);
        let with = |endings: &[&str]| {
            files.iter().filter(|file| has_ending(file, endings)).cloned().map(Ok).collect::<Vec<_>>()
        };
        let boards = [with(&ENDINGS[1..3]), with(&ENDINGS[..1])].into_iter().find(|boards| !boards.is_empty());
        found.extend(boards.unwrap_or_else(|| match gallery::find(&path.to_string_lossy()) {
            Some(_) => vec![Ok(path.clone())],
            None => vec![Err(unusable(format!("there is no .board file in the folder {}", show(path))))],
        }));
    }
    found
}

/// Links to folders are not followed, since they may go round in a circle.
fn walk(folder: &Path, files: &mut Vec<PathBuf>, failures: &mut Vec<Result<PathBuf, Status>>) {
    match fs::read_dir(folder).and_then(Iterator::collect::<io::Result<Vec<_>>>) {
        Err(error) => failures.push(Err(unusable(format!("cannot read the folder {}: {error}", show(folder))))),
        Ok(mut entries) => {
            entries.sort_by_key(fs::DirEntry::file_name);
            for entry in entries.iter().filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b".")) {
                match entry.file_type() {
                    Ok(kind) if kind.is_dir() => walk(&entry.path(), files, failures),
                    _ => files.push(entry.path()),
                }
            }
        }
    }
}

/// Reads a little past the largest limit, so that an endless file is refused and not swallowed.
pub(super) fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    fs::File::open(path)?.take(limits::BOARD_FILE_BYTES as u64 + 8).read_to_end(&mut bytes)?;
    Ok(bytes)
}

impl Input {
    /// A file, that file with `.board` added, or a gallery board, in that order.
    pub fn open(path: &Path) -> Result<Self, Status> {
        let written = path.to_string_lossy();
        let completed = PathBuf::from(format!("{written}.board"));
        let is_file = |path: &Path| path.exists() && !path.is_dir();
        let path = if !is_file(path) && is_file(&completed) { &completed } else { path };
        if let Some(entry) = gallery::find(&written).filter(|_| !is_file(path)) {
            return Ok(Self { label: entry.name.to_owned(), name: entry.name.to_owned(), bytes: entry.source.into() });
        }
        let bytes = read(path).map_err(|error| {
            let similar = text::nearest(&stem(path), gallery::entries().iter().map(|entry| entry.name));
            let hint = match (error.kind(), similar) {
                (io::ErrorKind::NotFound, Some(name)) => format!(". Did you mean the gallery board `{name}`?"),
                (io::ErrorKind::NotFound, None) => ". `totike list` shows the boards that are built in.".to_owned(),
                _ => String::new(),
            };
            unusable(format!("cannot read {}: {error}{hint}", show(path)))
        })?;
        Ok(Self { label: path.to_string_lossy().into_owned(), name: stem(path), bytes })
    }

    pub fn compile(&self) -> Compilation {
        crate::read(&self.bytes, &self.name)
    }

    /// The board, for a command that only uses it: warnings are left to `check`.
    pub fn board(&self) -> Result<Board, Status> {
        sound_board(self.compile(), &self.label)
    }
}

pub(super) fn sound_board(compilation: Compilation, label: &str) -> Result<Board, Status> {
    if compilation.board().is_none() {
        render::report(&compilation, label);
    }
    compilation.into_board().map_err(|_| Status::Rejected)
}

/// Writes all the files to the side first, and only then puts them in place.
pub(super) fn write_all(files: &[(PathBuf, Vec<u8>)]) -> Outcome {
    /// Each staged file holds two descriptors open.
    const AT_ONCE: usize = 64;
    let failed = |path: &Path, error: io::Error| unusable(format!("cannot write {}: {error}", show(path)));
    for batch in files.chunks(AT_ONCE) {
        let stage = |(path, bytes): &(PathBuf, Vec<u8>)| {
            fs::create_dir_all(path.parent().unwrap_or(Path::new("")))?;
            if path.is_dir() {
                return Err(io::ErrorKind::IsADirectory.into());
            }
            let mut file = AtomicWriteFile::open(path)?;
            file.write_all(bytes).map(|()| file)
        };
        let changed =
            batch.iter().filter(|(path, bytes)| !path.is_file() || !read(path).is_ok_and(|old| old == *bytes));
        let staged =
            changed.map(|file| stage(file).map(|staged| (&file.0, staged)).map_err(|error| failed(&file.0, error)));
        for (path, file) in staged.collect::<Result<Vec<_>, _>>()? {
            file.commit().map_err(|error| failed(path, error))?;
        }
    }
    Ok(())
}
