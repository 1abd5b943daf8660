//! Reading, finding and replacing files, for the command line and the studio.

#![allow(clippy::disallowed_methods)]

use std::io::{self, ErrorKind, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::{PoisonError, RwLock};
use std::time::{Duration, Instant};
use std::{fmt, fs};

use atomic_write_file::AtomicWriteFile;

use crate::messages::{Language, Message, messages};
use crate::{limits, text};

messages! {
    /// Each is the reason in a sentence such as "cannot write FILE: REASON".
    enum DiskFault {
        NotOrdinary,
        LeadsNowhere { target: String },
        ReadOnly,
        HalfWritten { reason: Message, copy: String },
    }
}

/// Carries a message through an [`io::Error`], so that it can be worded later.
#[derive(Debug)]
struct Unworded(Message);

impl fmt::Display for Unworded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.word(Language::English))
    }
}

impl std::error::Error for Unworded {}

/// An error of our own, for [`reason`] to word.
pub(crate) fn failure(message: impl Into<Message>) -> io::Error {
    io::Error::other(Unworded(message.into()))
}

/// Why something failed: our own message, or else the system's words.
pub(crate) fn reason(error: &io::Error) -> Message {
    match error.get_ref().and_then(|inner| inner.downcast_ref()) {
        Some(Unworded(message)) => message.clone(),
        None => Message::verbatim(error),
    }
}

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

/// For a path that is to be written: reading a pipe or a device could wait for ever.
pub(crate) fn read_ordinary(path: &Path) -> io::Result<Vec<u8>> {
    ordinary(path)?;
    read(path)
}

fn ordinary(path: &Path) -> io::Result<fs::Metadata> {
    let metadata = fs::metadata(path)?;
    if metadata.is_dir() {
        Err(ErrorKind::IsADirectory.into())
    } else if metadata.is_file() {
        Ok(metadata)
    } else {
        Err(failure(DiskFault::NotOrdinary))
    }
}

/// Where a path leads once every link is followed, whether or not anything is there yet.
fn destination(path: &Path) -> io::Result<PathBuf> {
    let missing = match fs::canonicalize(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => error,
        found => return found,
    };
    let path = std::path::absolute(path)?;
    let Some(folder) = path.parent() else { return Err(missing) };
    let folder = destination(folder)?;
    let Some(name) = path.file_name() else {
        // It ends in `..`, after a folder that is yet to be made.
        return Ok(folder.parent().unwrap_or(&folder).to_owned());
    };
    let place = folder.join(name);
    let Ok(target) = fs::read_link(&place) else { return Ok(place) };
    let target = folder.join(target);
    // A link into a missing folder is more likely a drive that is not mounted than a wish for one.
    if !target.parent().is_some_and(Path::is_dir) {
        return Err(failure(DiskFault::LeadsNowhere { target: target.display().to_string() }));
    }
    destination(&target)
}

/// Is equal for two paths that lead to one file.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Identity {
    Path(PathBuf),
    /// The device and number of a file with several names.
    Shared([u64; 2]),
}

impl Identity {
    pub fn of(path: &Path) -> Self {
        if let Some(numbers) = fs::metadata(path).ok().as_ref().and_then(hard_linked) {
            return Self::Shared(numbers);
        }
        Self::Path(destination(path).unwrap_or_else(|_| path.to_owned()))
    }

    /// As on a file system that ignores case.
    pub fn caseless(path: &Path) -> Self {
        match Self::of(path) {
            Self::Path(real) => Self::Path(text::fold(&real.to_string_lossy()).into()),
            shared => shared,
        }
    }
}

#[cfg(unix)]
fn hard_linked(metadata: &fs::Metadata) -> Option<[u64; 2]> {
    use std::os::unix::fs::MetadataExt;
    (metadata.nlink() > 1).then(|| [metadata.dev(), metadata.ino()])
}

#[cfg(not(unix))]
fn hard_linked(_: &fs::Metadata) -> Option<[u64; 2]> {
    None
}

/// Shared by all who are putting a file in place.
static WRITES: RwLock<()> = RwLock::new(());

/// Waits for the files that are being put in place, and keeps any more from it.
pub(crate) fn hold_writes() -> impl Sized {
    WRITES.write().unwrap_or_else(PoisonError::into_inner)
}

/// A file that is ready to be put in place.
pub(crate) enum Staged {
    /// Written to the side, to be renamed.
    Beside(AtomicWriteFile),
    /// Renaming would part a file from its other names, so it is written over.
    Shared { path: PathBuf, file: fs::File, bytes: Vec<u8> },
}

/// Changes nothing at the path until `commit`. Links, symbolic or hard, stay links.
pub(crate) fn stage(path: &Path, bytes: &[u8]) -> io::Result<Staged> {
    let path = destination(path)?;
    match ordinary(&path) {
        Ok(old) if old.permissions().readonly() => {
            return Err(failure(DiskFault::ReadOnly));
        }
        Ok(old) if hard_linked(&old).is_some() => {
            let file = fs::File::options().write(true).open(&path)?;
            return Ok(Staged::Shared { path, file, bytes: bytes.to_vec() });
        }
        Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
        _ => {}
    }
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    Ok(Staged::Beside(file))
}

impl Staged {
    pub fn commit(self) -> io::Result<()> {
        let _writing = WRITES.read().unwrap_or_else(PoisonError::into_inner);
        match self {
            Self::Beside(file) => file.commit(),
            Self::Shared { path, mut file, bytes } => write_over(&path, &mut file, &bytes),
        }
    }
}

/// This cannot be atomic, so a copy of the old contents lies beside the file until it is whole again.
fn write_over(path: &Path, file: &mut fs::File, bytes: &[u8]) -> io::Result<()> {
    let mut fill = |bytes: &[u8]| {
        file.rewind()?;
        file.write_all(bytes)?;
        file.set_len(bytes.len() as u64)?;
        file.sync_all()
    };
    let old = fs::read(path)?;
    let copy_path = path.with_added_extension(format!("{}.old", std::process::id()));
    let mut copy = fs::File::create_new(&copy_path)?;
    let copied = copy
        .set_permissions(fs::metadata(path)?.permissions())
        .and_then(|()| copy.write_all(&old))
        .and_then(|()| copy.sync_all());
    if let Err(error) = copied {
        return fs::remove_file(&copy_path).and(Err(error));
    }
    let written = fill(bytes);
    if let Err(error) = &written
        && fill(&old).is_err()
    {
        let copy = copy_path.display().to_string();
        return Err(failure(DiskFault::HalfWritten { reason: reason(error), copy }));
    }
    fs::remove_file(&copy_path).and(written)
}

/// Replaces a file only if it is missing or still holds what was `seen` in it, and says whether it did.
pub(crate) fn replace_unchanged(
    path: &Path,
    seen: Option<&[u8]>,
    bytes: &[u8],
) -> io::Result<bool> {
    let real = destination(path)?;
    let folder = real.parent().unwrap_or(&real);
    fs::create_dir_all(folder)?;
    let _turn = take_turn(folder);
    match read_ordinary(&real) {
        Ok(old) if seen.is_some() && old == bytes => return Ok(true),
        Ok(old) if seen != Some(&old) => return Ok(false),
        Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
        _ => {}
    }
    stage(&real, bytes)?.commit().map(|()| true)
}

/// Keeps other runs from writing between a comparison and its replacement. The lock is on the folder,
/// as the file is replaced; and it is not waited for long, as a program that is not ours may hold it.
fn take_turn(folder: &Path) -> Option<fs::File> {
    const PATIENCE: Duration = Duration::from_secs(5);
    let folder = fs::File::open(folder).ok()?;
    let begun = Instant::now();
    while matches!(folder.try_lock(), Err(fs::TryLockError::WouldBlock))
        && begun.elapsed() < PATIENCE
    {
        std::thread::sleep(Duration::from_millis(2));
    }
    Some(folder)
}
