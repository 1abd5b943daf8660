//! Writes outputs so that none replaces a file of another kind, and a failure leaves the old ones whole.

use std::collections::HashMap;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::files::show;
use super::kind::Kind;
use super::output::unusable;
use super::{Outcome, Status};
use crate::disk::{self, Identity};

pub(super) struct Output {
    pub path: PathBuf,
    pub kind: Kind,
    pub bytes: Vec<u8>,
}

impl Output {
    pub fn new(path: impl Into<PathBuf>, kind: Kind, bytes: impl Into<Vec<u8>>) -> Self {
        Self { path: path.into(), kind, bytes: bytes.into() }
    }
}

pub(super) fn failed(path: &Path, error: &io::Error) -> Status {
    unusable(format!("cannot write {}: {error}", show(path)))
}

/// What is at a path, if an output of this kind may take its place.
fn replaceable(path: &Path, kind: Kind) -> Result<Option<Vec<u8>>, Status> {
    let old = match disk::read_ordinary(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        read => read.map_err(|error| failed(path, &error))?,
    };
    let found = match Kind::of(&old) {
        _ if old.is_empty() => return Ok(Some(old)),
        Some(found) if kind.may_replace(found) => return Ok(Some(old)),
        _ if disk::is_source(path) => "a board's source".to_owned(),
        Some(found) => found.to_string(),
        None => "a file that totike did not write".to_owned(),
    };
    Err(unusable(format!(
        "{} is {found}, and was not replaced with {kind}; choose another name or folder, or move that file away",
        show(path)
    )))
}

/// For refusing a path before long work, not after it.
pub(super) fn check(path: &Path, kind: Kind) -> Outcome {
    replaceable(path, kind).map(drop)
}

/// Checks every path, then writes the files to the side, and only then puts them in place.
pub(super) fn all(outputs: &[Output]) -> Outcome {
    /// Each staged file holds two descriptors open.
    const AT_ONCE: usize = 64;
    let mut taken = HashMap::new();
    let mut changed = Vec::new();
    for output in outputs {
        if let Some(other) = taken.insert(Identity::of(&output.path), &output.path) {
            let both = format!("{} and {}", show(other), show(&output.path));
            return Err(unusable(format!(
                "{both} are linked to one file, which cannot hold both; remove the link"
            )));
        }
        if replaceable(&output.path, output.kind)?.as_ref() != Some(&output.bytes) {
            changed.push(output);
        }
    }
    for batch in changed.chunks(AT_ONCE) {
        let mut staged = Vec::new();
        for Output { path, bytes, .. } in batch {
            staged.push((path, disk::stage(path, bytes).map_err(|error| failed(path, &error))?));
        }
        for (path, file) in staged {
            file.commit().map_err(|error| failed(path, &error))?;
        }
    }
    Ok(())
}
