//! The files of the best boards that `invent` has found so far. They are written at once, so that they
//! are there however the program ends.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::{Outcome, Status, write};
use crate::disk;
use crate::invent::Invention;

pub(super) struct Shelf {
    folder: PathBuf,
    stem: String,
    /// What this run wrote. Any other source may be somebody's work, and is never replaced.
    own: HashMap<PathBuf, String>,
    pub best: Vec<(PathBuf, Invention)>,
    pub written: Outcome,
    pub is_closed: bool,
}

impl Shelf {
    pub fn new(folder: PathBuf, stem: String) -> Self {
        Self {
            folder,
            stem,
            own: HashMap::new(),
            best: Vec::new(),
            written: Ok(()),
            is_closed: false,
        }
    }

    /// The name that a board gets unless it is taken.
    pub fn usual_path(&self, rank: usize) -> PathBuf {
        self.folder.join(format!("{}-{rank:02}.board", self.stem))
    }

    pub fn keep(&mut self, found: Vec<Invention>) -> Outcome {
        if self.written.is_ok() && !self.is_closed {
            self.written = self.restock(found);
        }
        self.written
    }

    fn restock(&mut self, found: Vec<Invention>) -> Outcome {
        let mut best = Vec::new();
        for (rank, invention) in (1..).zip(found) {
            best.push((self.store(rank, &invention.source)?, invention));
        }
        for (path, source) in
            self.own.extract_if(|path, _| best.iter().all(|(kept, _)| kept != path))
        {
            if holds(&path, &source) {
                let _ = std::fs::remove_file(path);
            }
        }
        self.best = best;
        Ok(())
    }

    /// Finds the source under one of its rank's names, or writes it under the first that is free.
    fn store(&mut self, rank: usize, source: &str) -> Result<PathBuf, Status> {
        let mut path = self.usual_path(rank);
        for number in 2.. {
            if holds(&path, source) {
                break;
            }
            let seen = self.own.get(&path).map_or("", String::as_str);
            let is_free = !path.exists() || holds(&path, seen);
            if is_free
                && disk::replace_unchanged(&path, Some(seen.as_bytes()), source.as_bytes())
                    .map_err(|error| write::failed(&path, &error))?
            {
                self.own.insert(path.clone(), source.to_owned());
                break;
            }
            path = self.folder.join(format!("{}-{rank:02}-{number}.board", self.stem));
        }
        Ok(path)
    }
}

fn holds(path: &Path, source: &str) -> bool {
    disk::read_ordinary(path).is_ok_and(|bytes| bytes == source.as_bytes())
}
