//! Replaces a file whole or not at all.

use std::fs;
use std::io::{self, ErrorKind, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::{PoisonError, RwLock};
use std::time::{Duration, Instant};

use atomic_write_file::AtomicWriteFile;

use super::fault::{DiskFault, failure, reason};
use super::links::{destination, hard_linked};
use super::reading::{ordinary_metadata, read_ordinary};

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
    match ordinary_metadata(&path) {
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
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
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

/// This cannot be atomic, so a copy of the old contents lies beside the file until it is whole.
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

/// Replaces a file only if it is missing or still holds what was `seen` in it. Says whether it did.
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
    stage(&real, bytes)?.commit()?;
    Ok(true)
}

/// Keeps other runs from writing between a comparison and its replacement. The lock is on the
/// folder, as the file is replaced; and it is not waited for long, as another program may hold it.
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
