//! The files of the best boards that `invent` has found so far. They are written at once, so that
//! they are there however the program ends.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use crate::cli::failure::{Failure, Outcome};
use crate::cli::write;
use crate::disk;
use crate::invent::Invention;

pub(super) struct Shelf {
    folder: PathBuf,
    stem: String,
    /// What this run wrote. Any other source may be somebody's work, and is never replaced.
    own: HashMap<PathBuf, String>,
    best: Vec<(PathBuf, Invention)>,
    failure: Option<Failure>,
    is_closed: bool,
}

impl Shelf {
    pub fn new(folder: PathBuf, stem: String) -> Self {
        Self {
            folder,
            stem,
            own: HashMap::new(),
            best: Vec::new(),
            failure: None,
            is_closed: false,
        }
    }

    /// The name that a board gets unless it is taken.
    pub fn usual_path(&self, rank: usize) -> PathBuf {
        self.folder.join(format!("{}-{rank:02}.board", self.stem))
    }

    /// Puts these boards, best first, in place of the earlier ones.
    pub fn keep(&mut self, found: Vec<Invention>) {
        if !self.has_failed() && !self.is_closed {
            self.failure = self.restock(found).err();
        }
    }

    pub fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    /// Gives the boards with their files. A search that was left behind can write no more.
    pub fn close(&mut self) -> Outcome<Vec<(PathBuf, Invention)>> {
        self.is_closed = true;
        match self.failure.take() {
            Some(failure) => Err(failure),
            None => Ok(std::mem::take(&mut self.best)),
        }
    }

    fn restock(&mut self, found: Vec<Invention>) -> Outcome {
        let mut best = Vec::new();
        for (rank, invention) in (1..).zip(found) {
            best.push((self.store(rank, &invention.source)?, invention));
        }
        let is_outdone = |path: &PathBuf| best.iter().all(|(kept, _)| kept != path);
        for (path, source) in self.own.extract_if(|path, _| is_outdone(path)) {
            if holds(&path, &source) {
                let _ = std::fs::remove_file(path);
            }
        }
        self.best = best;
        Ok(())
    }

    /// Finds the source under one of its rank's names, or writes it under the first that is free.
    fn store(&mut self, rank: usize, source: &str) -> Outcome<PathBuf> {
        let mut path = self.usual_path(rank);
        let mut number = 1;
        while !holds(&path, source) && !self.write_if_free(&path, source)? {
            number += 1;
            path = self.folder.join(format!("{}-{rank:02}-{number}.board", self.stem));
        }
        Ok(path)
    }

    /// A file is free if it is missing or empty, or still holds what this run wrote there.
    fn write_if_free(&mut self, path: &Path, source: &str) -> Outcome<bool> {
        let seen = self.own.get(path).map_or("", String::as_str);
        if path.exists() && !holds(path, seen) {
            return Ok(false);
        }
        let is_written = disk::replace_unchanged(path, Some(seen.as_bytes()), source.as_bytes())
            .map_err(|error| write::failed(path, &error))?;
        if is_written {
            self.own.insert(path.to_owned(), source.to_owned());
        }
        Ok(is_written)
    }
}

fn holds(path: &Path, source: &str) -> bool {
    disk::read_ordinary(path).is_ok_and(|bytes| bytes == source.as_bytes())
}
