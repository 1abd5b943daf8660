//! Writes outputs so that none replaces a file of another kind, and a failure leaves the old ones
//! whole.

use std::collections::HashMap;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::failure::{Failure, Outcome};
use super::files::show;
use super::kind::FileKind;
use crate::disk::{self, Identity};
use crate::messages::{Message, messages};

messages! {
    enum OutputFault {
        Unwritable { path: String, reason: Message },
        Taken { path: String, found: Message, wanted: Message },
        Linked { first: String, second: String },
    }

    /// What is in the way, if totike did not write it.
    enum ForeignFile {
        Source,
        Other,
    }
}

pub(super) struct OutputFile {
    pub path: PathBuf,
    pub kind: FileKind,
    pub bytes: Vec<u8>,
}

impl OutputFile {
    pub fn new(path: impl Into<PathBuf>, kind: FileKind, bytes: impl Into<Vec<u8>>) -> Self {
        Self { path: path.into(), kind, bytes: bytes.into() }
    }
}

pub(super) fn failed(path: &Path, error: &io::Error) -> Failure {
    Failure::unusable(OutputFault::Unwritable { path: show(path), reason: disk::reason(error) })
}

/// What is at a path, if an output of this kind may take its place.
fn replaceable(path: &Path, kind: FileKind) -> Outcome<Option<Vec<u8>>> {
    let old = match disk::read_ordinary(path) {
        Ok(old) => old,
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        Err(error) => return Err(failed(path, &error)),
    };
    let old_kind = FileKind::of(&old);
    if old.is_empty() || old_kind.is_some_and(|old_kind| kind.may_replace(old_kind)) {
        return Ok(Some(old));
    }
    let found = if disk::is_source(path) {
        ForeignFile::Source.into()
    } else {
        old_kind.map_or(ForeignFile::Other.into(), Message::from)
    };
    Err(Failure::unusable(OutputFault::Taken { path: show(path), found, wanted: kind.into() }))
}

/// For refusing a path before long work, not after it.
pub(super) fn check(path: &Path, kind: FileKind) -> Outcome {
    replaceable(path, kind).map(drop)
}

/// Checks every path, then writes the files to the side, and only then puts them in place.
pub(super) fn all(outputs: &[OutputFile]) -> Outcome {
    /// Each staged file holds two descriptors open.
    const AT_ONCE: usize = 64;
    let mut taken = HashMap::new();
    let mut changed = Vec::new();
    for output in outputs {
        if let Some(other) = taken.insert(Identity::of(&output.path), &output.path) {
            let linked = OutputFault::Linked { first: show(other), second: show(&output.path) };
            return Err(Failure::unusable(linked));
        }
        if replaceable(&output.path, output.kind)?.as_ref() != Some(&output.bytes) {
            changed.push(output);
        }
    }
    for batch in changed.chunks(AT_ONCE) {
        let mut staged = Vec::new();
        for OutputFile { path, bytes, .. } in batch {
            staged.push((path, disk::stage(path, bytes).map_err(|error| failed(path, &error))?));
        }
        for (path, file) in staged {
            file.commit().map_err(|error| failed(path, &error))?;
        }
    }
    Ok(())
}
