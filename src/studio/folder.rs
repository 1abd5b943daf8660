//! The board files under one folder: all that the studio can read or write.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use axum::http::StatusCode;
use serde_json::{Value, json};

use super::{Refusal, Reply};
use crate::{disk, limits, syntax, text};

pub(super) struct Folder {
    root: PathBuf,
    /// Held from comparing a file to replacing it.
    saving: Mutex<()>,
}

/// Tells one state of a file from another.
pub(super) fn stamp(bytes: &[u8]) -> String {
    let mut hasher = DefaultHasher::new();
    bytes.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

fn failed(verb: &str, name: &str, error: &io::Error) -> Refusal {
    Refusal(
        StatusCode::INTERNAL_SERVER_ERROR,
        format!("Cannot {verb} {}: {error}.", text::shorten(name, 100)),
    )
}

impl Folder {
    pub fn new(root: &Path) -> io::Result<Self> {
        Ok(Self { root: fs::canonicalize(root)?, saving: Mutex::new(()) })
    }

    pub fn path(&self) -> &Path {
        &self.root
    }

    pub fn names(&self) -> Vec<String> {
        let files = disk::files_under(&self.root, &mut |_, _| {});
        let name = |path: &PathBuf| {
            Some(
                path.strip_prefix(&self.root)
                    .ok()?
                    .to_str()?
                    .replace(std::path::MAIN_SEPARATOR, "/"),
            )
        };
        files
            .iter()
            .filter(|path| disk::is_source(path))
            .filter_map(name)
            .filter(|name| self.find(name).is_ok())
            .collect()
    }

    /// Where a name leads once links are followed, if that is a board source inside the folder.
    fn find(&self, name: &str) -> Reply<PathBuf> {
        let is_plain = |part| matches!(part, Component::Normal(part) if !part.as_encoded_bytes().starts_with(b"."));
        let path = self.root.join(name);
        let real = || match fs::symlink_metadata(&path) {
            Ok(_) => fs::canonicalize(&path).ok().filter(|real| real.is_file()),
            Err(_) => Some(fs::canonicalize(path.parent()?).ok()?.join(path.file_name()?)),
        };
        let is_named_well = disk::is_source(&path)
            && Path::new(name).components().all(is_plain)
            && !name.contains(text::is_unprintable);
        is_named_well
            .then(real)
            .flatten()
            .filter(|real| real.starts_with(&self.root) && disk::is_source(real))
            .ok_or_else(|| {
                let cause = format!(
                    "{} is not a .board file in the studio's folder, or in a folder that exists inside it.",
                    text::quote(name)
                );
                Refusal(StatusCode::FORBIDDEN, cause)
            })
    }

    fn bytes(&self, name: &str) -> Reply<Option<Vec<u8>>> {
        match disk::read(&self.find(name)?) {
            Ok(bytes) if bytes.len() > 2 * limits::SOURCE_BYTES + 2 => {
                Err(syntax::too_long().into())
            }
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            read => read.map(Some).map_err(|error| failed("read", name, &error)),
        }
    }

    /// Both fields are null if there is no such file. A `warning` says if the text may not be what it holds.
    pub fn read(&self, name: &str) -> Reply<Value> {
        let Some(bytes) = self.bytes(name)? else {
            return Ok(json!({ "source": null, "stamp": null }));
        };
        let (source, guess) = syntax::decode(&bytes);
        let mut reply =
            json!({ "source": syntax::with_line_ends_of("", &source), "stamp": stamp(&bytes) });
        if let Some(warning) = reason_to_keep(name, &bytes).or(guess.map(|guess| guess.to_string()))
        {
            reply["warning"] = warning.into();
        }
        Ok(reply)
    }

    /// Saves only over a source that was read whole, in the state that the page has seen.
    pub fn write(&self, name: &str, source: &str, seen: Option<&str>) -> Reply<Value> {
        let _saving = self.saving.lock().unwrap_or_else(PoisonError::into_inner);
        let old = self.bytes(name)?;
        if source.len() > limits::SOURCE_BYTES {
            return Err(syntax::too_long().into());
        }
        if let Some(old) = &old {
            if Some(stamp(old).as_str()) != seen {
                let cause = "The file on disk is not the one that was opened. Open it again, or choose another name.";
                return Err(Refusal(StatusCode::CONFLICT, cause.to_owned()));
            }
            if let Some(reason) = reason_to_keep(name, old) {
                return Err(Refusal(StatusCode::FORBIDDEN, reason));
            }
        }
        let bytes = syntax::encode_like(&old.unwrap_or_default(), source);
        let saved = disk::stage(&self.find(name)?, &bytes).and_then(|file| file.commit());
        saved
            .map(|()| json!({ "stamp": stamp(&bytes) }))
            .map_err(|error| failed("write", name, &error))
    }
}

/// Why saving a text over these bytes would destroy something that the page cannot show.
fn reason_to_keep(name: &str, bytes: &[u8]) -> Option<String> {
    let cause = if let Some(kind) = other_kind(bytes) {
        format!("It is {kind}, and only named like a source")
    } else {
        text::capitalise(syntax::lost_bytes(bytes)?.message())
    };
    Some(format!(
        "The studio will not save over {}. {cause}. Save under another name.",
        text::quote(name)
    ))
}

/// What a file is, if it is plainly no source.
fn other_kind(bytes: &[u8]) -> Option<&'static str> {
    let (text, doubt) = syntax::decode(bytes);
    let text = text.trim();
    if text.starts_with("%PDF-") {
        Some("a PDF")
    } else if doubt.is_some() && text.contains('\0') {
        Some("a picture or some other binary file")
    } else if text.starts_with('{') && text.contains("\"format\"") {
        Some("a board file or a saved game")
    } else if text.starts_with('<') && (text.ends_with("</svg>") || text.ends_with("</html>")) {
        Some("a drawing or a web page")
    } else {
        None
    }
}
