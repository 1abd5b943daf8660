//! Reading, finding and replacing files, for the command line and the studio.

#![allow(clippy::disallowed_methods)]

use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use crate::limits;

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
    let mut entries = listed.map_err(|error| failed(folder, error)).unwrap_or_default();
    entries.retain(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    entries.sort_by_key(fs::DirEntry::file_name);
    let files = |entry: &fs::DirEntry| match entry.file_type() {
        Ok(kind) if kind.is_dir() => files_under(&entry.path(), failed),
        _ => vec![entry.path()],
    };
    entries.iter().flat_map(files).collect()
}

/// Reads a little past the largest limit, so that an endless file is refused and not swallowed.
pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    fs::File::open(path)?.take(limits::BOARD_FILE_BYTES as u64 + 8).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Writes a file to the side, to be put in place by `commit`. A link stays a link.
pub(crate) fn stage(path: &Path, bytes: &[u8]) -> io::Result<AtomicWriteFile> {
    let real = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    if real.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    } else if real.exists() && !real.is_file() {
        return Err(io::Error::other("it is not an ordinary file"));
    } else if fs::metadata(&real).is_ok_and(|old| old.permissions().readonly()) {
        return Err(io::Error::other("it is marked read-only"));
    }
    fs::create_dir_all(real.parent().unwrap_or(Path::new("")))?;
    let mut file = AtomicWriteFile::open(real)?;
    file.write_all(bytes).map(|()| file)
}
