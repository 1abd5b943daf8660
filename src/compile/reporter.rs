//! Collects mistakes, and remembers which parts of the board they leave in doubt.

use rustc_hash::FxHashSet;

use crate::diagnostic::{Code, Diagnostic};
use crate::limits;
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

pub(super) struct Reporter {
    pub diagnostics: Vec<Diagnostic>,
    pub doubts: Doubts,
    /// What is being compiled now.
    pub topic: Topic,
    /// Whether some picture has `#` for its gaps, so that the others probably have too.
    pub has_hash_gaps: bool,
    /// Whether the layout is only a stand-in, so that mistakes which depend on it are not reported.
    pub lacks_layout: bool,
    /// A common rule is compiled once for each player, and finds its mistakes each time.
    seen: FxHashSet<Diagnostic>,
    /// One that lists many cells counts as several.
    errors: usize,
}

impl Default for Reporter {
    fn default() -> Self {
        Self {
            diagnostics: Vec::new(),
            doubts: Doubts::default(),
            topic: Topic::Text,
            has_hash_gaps: false,
            lacks_layout: false,
            seen: FxHashSet::default(),
            errors: 0,
        }
    }
}

fn holds_on_any_layout(code: Code) -> bool {
    use Code::{BadOption, BadValue, RegionLoop, ReservedName, SaidTwice, TooLarge, UnknownName};
    matches!(
        code,
        UnknownName | SaidTwice | ReservedName | BadOption | BadValue | RegionLoop | TooLarge
    )
}

impl Reporter {
    pub fn add(&mut self, diagnostic: Diagnostic) {
        const CELLS_PER_ERROR: usize = 64;
        if diagnostic.is_error() {
            self.give_up();
        }
        let is_beside_the_point = self.lacks_layout && !holds_on_any_layout(diagnostic.code());
        if self.is_full() || is_beside_the_point || !self.seen.insert(diagnostic.clone()) {
            return;
        }
        if diagnostic.is_error() {
            self.errors += 1 + diagnostic.cells().len() / CELLS_PER_ERROR;
        }
        self.diagnostics.push(if self.is_full() {
            diagnostic.as_one_too_many()
        } else {
            diagnostic
        });
    }

    /// Whether there are so many errors that nothing more is compiled.
    pub fn is_full(&self) -> bool {
        self.errors > limits::MISTAKES
    }

    /// Like [`Self::ok`], for work of which one statement may ask for any amount.
    pub fn attempt<T>(&mut self, work: impl FnOnce() -> Result<T, Diagnostic>) -> Option<T> {
        if self.is_full() { None } else { self.ok(work()) }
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
