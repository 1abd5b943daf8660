//! Which file a path means, through symbolic and hard links.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::fault::{DiskFault, failure};
use crate::text;

/// Where a path leads once every link is followed, whether or not anything is there yet.
pub(super) fn destination(path: &Path) -> io::Result<PathBuf> {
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
    let file = folder.join(name);
    let Ok(target) = fs::read_link(&file) else { return Ok(file) };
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

/// The device and number of a file, if it has several names.
#[cfg(unix)]
pub(super) fn hard_linked(metadata: &fs::Metadata) -> Option<[u64; 2]> {
    use std::os::unix::fs::MetadataExt;
    (metadata.nlink() > 1).then(|| [metadata.dev(), metadata.ino()])
}

#[cfg(not(unix))]
pub(super) fn hard_linked(_: &fs::Metadata) -> Option<[u64; 2]> {
    None
}
