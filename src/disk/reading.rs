//! Finds files, and reads them without waiting for ever.

use std::fs;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use super::fault::{DiskFault, failure};
use crate::limits;

/// In any case. A hidden file has no ending.
pub(crate) fn has_ending(path: &Path, ending: &str) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    !name.starts_with('.') && name.ends_with(ending)
}

/// Notepad adds `.txt` of its own accord.
pub(crate) fn is_source(path: &Path) -> bool {
    has_ending(path, ".board") || has_ending(path, ".board.txt")
}

/// In the order of their names, without hidden ones. Links to folders are not followed, since they
/// may go round in a circle.
pub(crate) fn files_under(folder: &Path, failed: &mut dyn FnMut(&Path, io::Error)) -> Vec<PathBuf> {
    let listed = fs::read_dir(folder).and_then(Iterator::collect::<io::Result<Vec<_>>>);
    let mut entries = match listed {
        Ok(entries) => entries,
        Err(error) => {
            failed(folder, error);
            return Vec::new();
        }
    };
    entries.retain(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    entries.sort_by_key(fs::DirEntry::file_name);
    let mut files = Vec::new();
    for entry in entries {
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            files.extend(files_under(&entry.path(), failed));
        } else {
            files.push(entry.path());
        }
    }
    files
}

/// Reads a little past the largest limit, so that an endless file is refused and not swallowed.
pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    fs::File::open(path)?.take(limits::BOARD_FILE_BYTES as u64 + 8).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// For a path that is to be written: reading a pipe or a device could wait for ever.
pub(crate) fn read_ordinary(path: &Path) -> io::Result<Vec<u8>> {
    ordinary_metadata(path)?;
    read(path)
}

/// Fails for anything but an ordinary file.
pub(super) fn ordinary_metadata(path: &Path) -> io::Result<fs::Metadata> {
    let metadata = fs::metadata(path)?;
    if metadata.is_dir() {
        Err(ErrorKind::IsADirectory.into())
    } else if metadata.is_file() {
        Ok(metadata)
    } else {
        Err(failure(DiskFault::NotOrdinary))
    }
}
