//! A message for the public accessors that lend out its English.

use std::hash::{Hash, Hasher};
use std::sync::OnceLock;

use super::{Language, Message};

/// A message that keeps its English once it has been asked for. It compares as the message does.
#[derive(Clone, Debug)]
pub(crate) struct Worded {
    message: Message,
    english: OnceLock<String>,
}

impl Worded {
    pub fn new(message: impl Into<Message>) -> Self {
        Self { message: message.into(), english: OnceLock::new() }
    }

    pub fn message(&self) -> &Message {
        &self.message
    }

    pub fn english(&self) -> &str {
        self.english.get_or_init(|| self.message.word(Language::English))
    }
}

impl PartialEq for Worded {
    fn eq(&self, other: &Self) -> bool {
        self.message == other.message
    }
}

impl Eq for Worded {}

impl Hash for Worded {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.message.hash(state);
    }
}
