//! Collects mistakes, and remembers which parts of the board they leave in doubt.

use crate::diagnostic::Diagnostic;
use crate::syntax::tree::Topic;

/// The topics in which some statement is wrong. Conclusions from them would mislead.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Doubts(u16);

impl Doubts {
    pub fn add(&mut self, topic: Topic) {
        self.0 |= 1 << topic as u16;
    }

    pub fn has(self, topic: Topic) -> bool {
        self.0 & 1 << topic as u16 != 0
    }

    /// Whether a statement on any of the topics, or one that might have been, is wrong.
    pub fn about(self, topics: &[Topic]) -> bool {
        self.has(Topic::Unknown) || topics.iter().any(|&topic| self.has(topic))
    }
}

pub(super) struct Report {
    pub diagnostics: Vec<Diagnostic>,
    pub doubts: Doubts,
    /// What is being compiled now.
    pub topic: Topic,
    /// Whether some picture has `#` for its gaps, so that the others probably have too.
    pub has_hash_gaps: bool,
}

impl Default for Report {
    fn default() -> Self {
        Self { diagnostics: Vec::new(), doubts: Doubts::default(), topic: Topic::Text, has_hash_gaps: false }
    }
}

impl Report {
    pub fn add(&mut self, diagnostic: Diagnostic) {
        if diagnostic.is_error() {
            self.give_up();
        }
        self.diagnostics.push(diagnostic);
    }

    pub fn ok<T>(&mut self, result: Result<T, Diagnostic>) -> Option<T> {
        result.map_err(|diagnostic| self.add(diagnostic)).ok()
    }

    /// Reports a mistake, unless an earlier one on another topic explains it.
    pub fn add_unless(&mut self, cause: Topic, diagnostic: Diagnostic) {
        if self.doubts.has(cause) { self.give_up() } else { self.add(diagnostic) }
    }

    /// Drops a statement for a reason that is reported elsewhere.
    pub fn give_up(&mut self) {
        self.doubts.add(self.topic);
    }
}

/// Every value, if none is missing. Unlike `collect`, it goes on past a missing one, so that
/// each gets its report.
pub(super) fn all_of<T>(values: impl Iterator<Item = Option<T>>) -> Option<Vec<T>> {
    values.collect::<Vec<_>>().into_iter().collect()
}
