//! The boards that are built in.

/// A built-in board's source.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// The kind of game, such as `rolling`.
    pub family: &'static str,
    /// The name by which commands know it, such as `connect-four`.
    pub name: &'static str,
    /// The text of its `.board` file.
    pub source: &'static str,
}

/// Every built-in board, by family and name.
pub fn entries() -> &'static [Entry] {
    include!(concat!(env!("OUT_DIR"), "/gallery.rs"))
}

/// The built-in board with this name.
pub fn find(name: &str) -> Option<&'static Entry> {
    entries().iter().find(|entry| entry.name.eq_ignore_ascii_case(name))
}
